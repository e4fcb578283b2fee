"""A restore issues no number or id twice, loses no line of the register, and brings back nothing that was erased."""

import shutil
import zipfile
from datetime import date

import openpyxl
import pytest

from app.office.arrival import holds, intake, numbering, secrecy
from app.office.dispatch import orders
from app.office.entries import deletion, editing, inbox, review
from app.office.reports import register
from app.office.setup import routing_tables
from app.office.upkeep import backup, restore
from app.store.files import StorageError
from app.store.location import DATABASE, Location
from app.store.rows.entry import Conflict
from app.store.rows.routing_tables import DESTINATIONS
from nlp.messages import UserError
from nlp.records import replace
from nlp.tagging.card import BUNDLED
from tests.app.office.desks import CULTURE, draw_slip, holding, letter, only_postgresql, only_sqlite

TODAY = date.today()


@pytest.fixture(autouse=True)
def admin_at_the_keyboard(monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "quantri")


def numbers(entries):
    return [each.number for each in entries]


def lose_database(desk, request):
    """On PostgreSQL the admin makes an empty one in its place."""
    location = desk.workspace.location
    desk.workspace.close()
    if location.address:
        Location(location.home, location.folder, request.getfixturevalue("server").new_database()).remember()
    for path in location.folder.glob(f"{DATABASE}*"):
        path.unlink()


@only_postgresql
def test_a_backup_restores_on_another_pc_with_its_model(desk, open_desk, tmp_path):
    before = review.load(desk.workspace, orders.confirm(desk.workspace, desk.receive(), draw_slip).id)
    shutil.copytree(BUNDLED, desk.workspace.models / "mới")
    desk.workspace.activate_model("mới")
    made = backup.back_up(desk.workspace, tmp_path)

    other = open_desk("nguoimoi", home=tmp_path / "máy mới")
    restored = restore.restore(other.workspace, made.path)

    assert (other.workspace.person.role, other.workspace.active_model()) == ("admin", "mới")
    assert review.load(other.workspace, before.entry.id).analysis == before.analysis
    assert "đặt lại số đến tiếp theo" in " ".join(restored.report())
    assert backup.check(other.workspace).problems == ()


def test_what_came_or_left_since_stays_and_the_rest_goes_back(desk, open_desk):
    workspace, window = desk.workspace, open_desk(host="may-2")
    corrected, sent, untouched = (desk.receive(letter(n)) for n in (1, 2, 3))
    made = backup.back_up(workspace)
    editing.correct_header(workspace, review.load(workspace, corrected.id), {"subject": "sửa nhầm"})
    orders.confirm(workspace, sent, draw_slip)
    later = review.load(workspace, desk.receive(letter(4, body="Ổ dịch ở thôn Zuluzulu.")).id)
    later = editing.correct_header(workspace, later, {"urgency": "khẩn"})
    holds.dismiss(workspace, dismissed := desk.receive(letter(4)))
    desk.destination(CULTURE, email="sau@example.org")
    seen, lines = window.workspace.changes(), register.lines(workspace, TODAY, TODAY)

    plan = restore.preview(workspace, made.path)
    assert (numbers(plan.reverted), numbers(plan.kept), workspace.changes()) == (["1"], ["2", "4"], seen)
    restored = restore.restore(workspace, made.path)

    assert restored.plan == plan
    assert window.workspace.changes() > seen
    assert (inbox.get(workspace, corrected.id).subject, window.destination(CULTURE).email) == (untouched.subject, "")
    assert register.lines(workspace, TODAY, TODAY)[1:] == lines[1:]
    assert review.load(workspace, later.entry.id).analysis.extraction == later.analysis.extraction
    assert window.found(text="zuluzulu") == [4]
    following = window.receive(letter(5))
    assert (following.number, following.id > dismissed.id) == (5, True)

    restore.restore(workspace, restored.before)
    assert (inbox.get(workspace, corrected.id).subject, desk.found()) == ("sửa nhầm", [5, 4, 3, 2, 1])
    assert backup.check(workspace).problems == ()


@pytest.mark.parametrize(("kind", "is_lost"), [("sqlite", True), ("postgresql", False)])
def test_a_stale_form_never_acts_on_a_restored_row(desk, open_desk, request, is_lost):
    entry = desk.receive()
    made = backup.back_up(desk.workspace)
    shown = editing.correct_header(desk.workspace, review.load(desk.workspace, entry.id), {"subject": "trên mẫu"}).entry
    desk.destination(CULTURE, email="a@example.org")
    row = next(row for row in routing_tables.rows(desk.workspace, DESTINATIONS) if row.value.name == CULTURE)
    if is_lost:
        lose_database(desk, request)

    restore.restore_home(made.path)

    desk = open_desk()
    for subject in ("khác", "khác nữa"):
        with pytest.raises(Conflict):
            orders.confirm(desk.workspace, shown, draw_slip)
        with pytest.raises(Conflict):
            routing_tables.save(desk.workspace, DESTINATIONS, [replace(row, value=replace(row.value, email=""))])
        editing.correct_header(desk.workspace, review.load(desk.workspace, entry.id), {"subject": subject})
        desk.destination(CULTURE, email=f"{len(subject)}@example.org")


def test_the_ledger_gives_back_the_numbers_of_a_lost_database(desk, open_desk, request):
    erased = desk.receive(letter(1, body="Ổ dịch ở thôn Zuluzulu."))
    made = backup.back_up(desk.workspace, desk.tray.parent)
    scanned, paper = desk.receive(letter(2)), intake.add_without_file(desk.workspace, {"subject": "giấy mời"})
    deletion.delete_document(desk.workspace, erased)
    [queued] = intake.add(desk.workspace, [desk.file(letter(9))])
    lose_database(desk, request)

    plans = []
    restore.restore_home(made.path, announce=plans.append)

    desk = open_desk()
    assert [(numbers(plan.recovered), numbers(plan.erased)) for plan in plans] == [(["2", "3"], ["1"])]
    assert (desk.fresh(scanned).number, desk.fresh(scanned).symbol) == (2, "2/SYT-NVY")
    assert "nhập lại theo bản giấy" in desk.fresh(paper).note
    assert (desk.fresh(erased).status, holding(desk.workspace.folder, "uluzulu")) == ("deleted", [])
    following = desk.receive(letter(4))
    assert (following.number, following.id > queued) == (4, True)
    assert backup.check(desk.workspace).problems == ()


@only_sqlite
@pytest.mark.parametrize("last", [2, 3])
def test_an_old_database_that_is_copied_in_by_hand_issues_no_number_again(desk, open_desk, home, last):
    desk.receive(letter(1))
    made = backup.back_up(desk.workspace)
    for number in range(2, last + 1):
        desk.receive(letter(number))
    desk.workspace.close()
    zipfile.ZipFile(made.path).extract(DATABASE, home)

    desk = open_desk()
    with pytest.raises(StorageError, match=r"Số đến 2 .* đã được cấp"):
        intake.add_without_file(desk.workspace, {"subject": "giấy mời"})
    restore.restore(desk.workspace, made.path)

    assert (desk.receive(letter(4)).number, desk.found(text=f"{last}/SYT-NVY")) == (last + 1, [last])


@only_sqlite
def test_a_number_that_never_reached_its_commit_is_issued_after_all(desk, workspace):
    desk.receive(letter(1))
    note = workspace.database.before_commit

    def note_and_die(connection):
        note(connection)
        raise KeyboardInterrupt

    workspace.database.before_commit = note_and_die
    with pytest.raises(KeyboardInterrupt):
        intake.add_without_file(workspace, {"subject": "giấy mời"})
    workspace.database.before_commit = note

    assert intake.add_without_file(workspace, {"subject": "giấy mời"}).number == 2


@only_sqlite
def test_what_was_deleted_since_does_not_come_back(desk, tmp_path):
    entry = desk.receive(letter(1, body="Ổ dịch ở thôn Zuluzulu."))
    copy = desk.receive(letter(1, body="Bản khác của Zuluzulu."))
    made = backup.back_up(desk.workspace, tmp_path)
    holds.dismiss(desk.workspace, copy)
    deletion.delete_document(desk.workspace, entry)

    restored = restore.restore(desk.workspace, made.path)

    assert [each.id for each in restored.plan.erased] == [entry.id, copy.id]
    assert [each.status for each in inbox.page(desk.workspace, inbox.Query()).entries] == ["deleted"]
    assert desk.found(text="zuluzulu") == holding(desk.workspace.folder, "uluzulu") == []


@only_sqlite
@pytest.mark.parametrize("is_lost", [False, True])
def test_what_was_marked_secret_since_does_not_come_back(desk, open_desk, request, is_lost):
    text = letter(1, "phòng, chống dịch bệnh ở thôn Zuluzulu")
    entry = desk.receive(text)
    made = backup.back_up(desk.workspace, desk.tray.parent)
    secrecy.mark_secret(desk.workspace, entry)
    if is_lost:
        lose_database(desk, request)

    restore.restore_home(made.path)

    desk = open_desk()
    assert (desk.fresh(entry).subject, holding(desk.workspace.folder, "uluzulu")) == (None, [])
    assert desk.receive(text).status == "secret"


@only_sqlite
def test_the_entries_of_another_register_are_named_and_set_aside(desk, open_desk, tmp_path):
    desk.receive(letter(1))
    other = open_desk(home=tmp_path / "máy mới")
    other.receive(letter(7)), other.receive(letter(8))

    restored = restore.restore(other.workspace, backup.back_up(desk.workspace).path)

    assert [each.title[:9] for each in restored.plan.dropped] == ["7/SYT-NVY", "8/SYT-NVY"]
    sheet = openpyxl.load_workbook(restored.set_aside / "Sổ văn bản đến.xlsx").active
    assert [cell.value for cell in sheet["D"]][-2:] == ["7/SYT-NVY", "8/SYT-NVY"]
    again = other.take_in(*sorted(restored.set_aside.glob("*.txt")))
    assert [(each.id, each.number, each.symbol) for each in again] == [(3, 3, "7/SYT-NVY"), (4, 4, "8/SYT-NVY")]


@only_sqlite
def test_a_damaged_backup_is_refused_and_a_damaged_database_is_replaced(desk, open_desk, home, tmp_path):
    desk.receive(letter(1))
    good = backup.back_up(desk.workspace, tmp_path).path
    desk.receive(letter(2))
    (cut := tmp_path / "cụt.zip").write_bytes(good.read_bytes()[:-200])
    with zipfile.ZipFile(foreign := tmp_path / "lạ.zip", "w") as archive:
        archive.writestr(DATABASE, "không phải cơ sở dữ liệu" * 99)
    desk.workspace.close()
    (home / DATABASE).write_bytes(b"garbage" * 999)

    for bad in (cut, foreign):
        with pytest.raises(UserError, match="không phải bản sao lưu"):
            restore.restore_home(bad)
    with pytest.raises(StorageError, match="vanthu restore"):
        open_desk()
    restored = restore.restore_home(good)

    assert open_desk().receive(letter(3)).number == 3
    assert holding(restored.before, "garbagegarbage")


@only_sqlite
def test_rows_that_a_damaged_database_still_has_are_kept(desk, open_desk, home):
    desk.receive(letter(1))
    made = backup.back_up(desk.workspace)
    sent = orders.confirm(desk.workspace, desk.receive(letter(2)), draw_slip)
    with desk.workspace.database.reading() as connection:
        page = connection.exec_driver_sql(
            "SELECT rootpage FROM sqlite_master WHERE name = 'ix_entries_meeting'"
        ).scalar()
    desk.workspace.close()
    with (home / DATABASE).open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(StorageError, match="bị hỏng"):
        backup.back_up(damaged := open_desk().workspace)
    damaged.close()

    assert numbers(restore.restore_home(made.path).plan.kept) == ["2"]

    desk = open_desk()
    assert (desk.fresh(sent).status, backup.check(desk.workspace).problems) == ("dispatched", ())


@pytest.mark.parametrize("is_lost", [False, True])
@only_sqlite
def test_a_number_that_was_voided_after_the_backup_stays_void(desk, open_desk, request, is_lost):
    today = date.today()
    entry = desk.receive(arrived=date(today.year - 1, 12, 30))
    made = backup.back_up(desk.workspace, desk.tray.parent)
    numbering.set_arrival(desk.workspace, entry, today, other_book=True)
    if is_lost:
        lose_database(desk, request)

    assert restore.restore_home(made.path).plan.dropped == []

    desk = open_desk()
    lines = {(each.year, each.number): each for each in inbox.page(desk.workspace, inbox.Query()).entries}
    assert (lines[today.year, 1].id, lines[today.year - 1, 1].status) == (entry.id, "deleted")
    assert [desk.receive(letter(number), arrived=day).number for number, day in ((2, today), (3, entry.arrived))] == [
        2,
        2,
    ]
