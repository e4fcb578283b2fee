import shutil

import pytest

from app.office.dispatch import orders
from app.office.entries import review
from app.office.reports import register
from app.office.upkeep import backup
from app.office.workspace import Workspace
from app.store import history
from tests.app.office.desks import CULTURE, ECONOMY, Desk, letter, span_of
from tests.app.office.released import DAY, FOLDER


@pytest.mark.parametrize("revision", sorted(path.stem for path in FOLDER.glob("????.zip")))
def test_a_workspace_of_each_released_format_opens_and_goes_on(revision, home, readers, tmp_path):
    shutil.unpack_archive(FOLDER / f"{revision}.zip", home)

    with Workspace.open(login="quantri") as workspace:
        desk = Desk(workspace, readers, tmp_path / "đến")
        assert backup.check(workspace).problems == ()
        assert desk.found(text="lang giang") == [1]
        assert desk.destination(CULTURE).email == "vhxh@example.org"
        assert register.lines(workspace, DAY, DAY)[0].recipients == f"{CULTURE}; {ECONOMY} (phối hợp)"

        first, bundle = review.load(workspace, 1), review.load(workspace, 2)
        assert (span_of(first, "ca bệnh").label, first.analysis.extraction.header.urgency) == ("ĐT", "khẩn")
        assert first.analysis.decision.lead.reasons
        assert (len(bundle.analysis.part_decisions), bool(bundle.analysis.document.stretches)) == (3, True)
        assert [each.entry_id for each in review.reviewed_documents(workspace)] == [1]
        assert f"Giao {CULTURE} chủ trì" in [event.text for event in history.history(workspace.database, 1)]
        redone = review.redo(workspace, first).entry
        assert (redone.subject, orders.recall(workspace, redone).status) == ("đã hoàn tác", "review")

        assert desk.receive(letter(6, "họp chợ phiên"), arrived=DAY).lead_name == ECONOMY
        assert desk.found(text="5/SYT-NVY") == [4]
        assert desk.found(text="6/SYT-NVY") == [5]
