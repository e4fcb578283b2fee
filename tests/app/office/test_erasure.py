"""A document that has lived its whole life leaves no word in the workspace or its backups once it is erased."""

import shutil
import zipfile
from datetime import date
from threading import Event

import pytest

from app.office.arrival import dates, intake
from app.office.arrival.secrecy import mark_secret
from app.office.dispatch import amending, orders
from app.office.entries import editing, inbox, review
from app.office.entries.deletion import delete_document
from app.office.upkeep import backup, daily_backup, restore
from app.office.work import closing, handling, requests
from app.office.workspace import Workspace
from app.store import schema
from app.store.database import Database
from app.store.location import DATABASE
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite
from tests.app.office.released import DAY, FOLDER
from tests.app.office.work.plans import PLAN, answer, pieces

REPEAL = "Quyết định số 77/2020/QĐ-UBND ngày 01/02/2020 về zuluzulu hết hiệu lực kể từ ngày ký.\nNơi nhận:"


def traces(folder, word="uluzulu", spared=()):
    """The files that have the word in their names or their bytes, or in those of a file inside them."""
    found = []
    for path in folder.rglob("*"):
        contents = [path.name.encode(), path.read_bytes() if path.is_file() else b""]
        if path.suffix == ".zip":
            with zipfile.ZipFile(path) as archive:
                contents += map(archive.read, archive.namelist())
        if path.relative_to(folder).parts[0] not in spared and any(word.encode() in each for each in contents):
            found.append(path)
    return found


def live_a_life(desk, subject):
    workspace = desk.workspace
    text = (
        PLAN.replace("Phòng, chống dịch bệnh", subject).replace("lăng quăng", "zuluzulu").replace("Nơi nhận:", REPEAL)
    )
    entry = desk.receive(text, "zuluzulu.txt")
    entry = desk.fresh(intake.attach(workspace, desk.readers, entry, [desk.file("Phụ lục zuluzulu", "zuluzulu 2.txt")]))
    shown = editing.correct_header(workspace, review.load(workspace, entry.id), {"subject": f"{subject} năm tới"})
    shown = editing.edit_task(workspace, shown, shown.analysis.decision.tasks[1], None)
    entry = orders.record_instruction(workspace, shown.entry, "Chủ tịch", "Làm theo zuluzulu")
    entry = orders.confirm(workspace, entry, draw_slip, desk.order(CULTURE))
    entry = orders.recall(workspace, entry, "nhầm zuluzulu")
    entry = orders.confirm(workspace, entry, draw_slip, desk.order(ECONOMY, CULTURE))
    amending.supplement(workspace, entry, draw_slip, instruction="Thêm zuluzulu")
    handling.add_note(workspace, pieces(workspace)[:1], "Đang làm zuluzulu")
    requests.add_task(workspace, pieces(workspace)[:1], "Việc zuluzulu", desk.order(CULTURE).lead, draw_slip)
    file = closing.screen_answer(workspace, desk.readers, desk.file(answer() + "zuluzulu", "trả lời zuluzulu.txt"))
    closing.close(workspace, pieces(workspace)[:1], closing.Reply("12/UBND-VX", date.today(), file))
    desk.receive(letter(9, "phòng, chống sốt xuất huyết"))
    return inbox.get(workspace, entry.id)


@pytest.mark.parametrize(
    ("erase", "subject", "spared"),
    [(mark_secret, "Phòng, chống zuluzulu", ()), (delete_document, "Phòng, chống", ("outbox",))],
)
@only_sqlite
def test_no_word_outlasts_an_erasure(desk, workspace, erase, subject, spared):
    entry = live_a_life(desk, subject)
    assert restore.restore(workspace, daily_backup.back_up_now(workspace, Event()).path).lost == ()
    assert len(traces(workspace.folder / "backups")) > 4

    erase(workspace, inbox.get(workspace, entry.id))
    daily_backup.Daily(workspace).poll(Event())

    assert traces(workspace.folder, spared=spared) == []
    assert restore.restore(workspace, daily_backup.back_up_now(workspace, Event()).path).lost == ()
    assert backup.check(workspace).problems == ()


def test_the_copy_from_before_an_upgrade_keeps_its_format_until_it_must_lose_an_entry(home, tmp_path):
    def format_of(copy):
        database = Database.sqlite(zipfile.ZipFile(copy).extract(DATABASE, tmp_path))
        revision = schema.revision_of(database)
        database.close()
        return revision

    shutil.unpack_archive(FOLDER / "0001.zip", home)
    with Workspace.open(login="quantri") as workspace:
        [copy] = (home / "backups").glob("before-upgrade-*.zip")
        for day in (date.today(), DAY):
            dates.confirm(workspace, day)
        mark_secret(workspace, intake.add_without_file(workspace, {"subject": "giấy"}, arrived=DAY))
        daily_backup.Daily(workspace).poll(Event())
        first = inbox.get(workspace, 1)
        assert (format_of(copy), copy in traces(home, first.file_name)) == ("0001", True)

        mark_secret(workspace, first)
        daily_backup.Daily(workspace).poll(Event())

        assert copy not in traces(home, first.file_name)
