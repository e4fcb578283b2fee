import shutil
import zipfile
from contextlib import closing
from datetime import date

import pytest

from app.office.arrival import dates
from app.office.dispatch import orders
from app.office.entries import editing, review
from app.office.reports import register
from app.office.upkeep import backup, restore
from app.office.workspace import Workspace
from app.store import schema
from app.store.copies.transfer import copy_database
from app.store.database import Database
from app.store.location import DATABASE, Location
from app.store.rows import history
from tests.app.office.conftest import share
from tests.app.office.desks import CULTURE, ECONOMY, Desk, letter, span_of
from tests.app.office.released import DAY, FOLDER


def unpack(revision, home, request):
    shutil.unpack_archive(FOLDER / f"{revision}.zip", home)


def restore_its_backup(revision, home, request):
    assert restore.restore_home(FOLDER / f"{revision}-backup.zip").lost == ()
    with zipfile.ZipFile(FOLDER / f"{revision}.zip") as workspace:  # the units' folders are in no backup
        workspace.extractall(Location.of(home).folder, [name for name in workspace.namelist() if "outbox/" in name])


def put_on_a_server(revision, home, request):
    """In its own format, as that release's `vanthu move` left it."""
    unpack(revision, folder := home.with_name("dùng chung"), request)
    share(home, folder, request.getfixturevalue("server").new_database())
    with closing(Database.sqlite(folder / DATABASE)) as old, closing(Location.of(home).connect()) as new:
        schema.upgrade(new, revision)
        copy_database(old, new)


@pytest.mark.parametrize("arrive", [unpack, restore_its_backup, put_on_a_server])
@pytest.mark.parametrize("revision", sorted(path.stem for path in FOLDER.glob("????.zip")))
def test_a_workspace_of_each_released_format_opens_and_goes_on(revision, arrive, home, readers, tmp_path, request):
    arrive(revision, home, request)

    with Workspace.open(login="quantri") as workspace:
        desk = Desk(workspace, readers, tmp_path / "đến")
        assert backup.check(workspace).problems == ()
        assert desk.found(text="lang giang") == [1]
        assert desk.destination(CULTURE).email == "vhxh@example.org"
        assert register.lines(workspace, DAY, DAY)[0].recipients == f"{CULTURE}; {ECONOMY} (phối hợp)"

        first, bundle = review.load(workspace, 1), review.load(workspace, 2)
        assert (span_of(first, "ca bệnh").label, first.analysis.extraction.header.urgency) == ("ĐT", "khẩn")
        assert [span.label for span in workspace.context().remembered.amend("Có 3 ca bệnh mới.", ())] == ["ĐT"]
        assert first.analysis.decision.lead.reasons
        assert (len(bundle.analysis.part_decisions), bool(bundle.analysis.document.stretches)) == (3, True)
        assert [each.entry.id for each in review.reviewed_documents(workspace)] == [1]
        assert f"Giao {CULTURE} chủ trì" in [event.text for event in history.history(workspace.database, 1)]
        redone = editing.redo(workspace, first).entry
        assert (redone.subject, orders.recall(workspace, redone).status) == ("đã hoàn tác", "review")

        for day in (date.today(), DAY):  # this register grows older with every run
            dates.confirm(workspace, day)
        assert desk.receive(letter(6, "họp chợ phiên"), arrived=DAY).lead_name == ECONOMY
        assert desk.found(text="5/SYT-NVY") == [4]
        assert desk.found(text="6/SYT-NVY") == [5]
