"""What a clerk sees of a file that may be secret, and does about it."""

from app.office.arrival import intake
from app.store import queue
from tests.app.gui.conftest import PATIENCE
from tests.app.office.arrival.test_secrets import ARCHIVE, stored, traces
from tests.app.office.desks import letter


def test_an_attachment_that_cannot_be_looked_into_is_named_and_the_clerk_decides(clerk):
    clerk.page.adding.add([clerk.file(letter()), clerk.file(ARCHIVE, "phụ lục.rar")], together=True)
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "unreadable")

    clerk.choose("Vẫn vào sổ…")
    assert stored(clerk.workspace) == (0, 0)
    assert "phụ lục.rar" in clerk.answer("Không mật, vào sổ")
    clerk.wait_for(lambda: clerk.shown.status == "review")  # it asks about the file that it could not read

    clerk.choose("Đính kèm tệp…")
    clerk.pick_files(clerk.file(ARCHIVE + b"2", "bổ sung.rar"))
    assert "bổ sung.rar" in clerk.answer("Tôi đã xem: không mật, đính kèm")
    assert stored(clerk.workspace) == (3, 3)


def test_marking_an_entry_secret_clears_it_from_the_screen_and_the_disk(clerk):
    clerk.drop(letter(body="zuluzulu"))
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "routed")

    clerk.choose("Đánh dấu mật…")
    clerk.form.go.click()
    clerk.settle()

    assert "không xóa được" in clerk.answer()
    assert (clerk.shown.number, clerk.shown.subject, traces(clerk.workspace)) == (1, None, [])
    assert clerk.page.pane.view.review.analysis.document.text == ""


def test_the_desk_opens_the_first_letter_while_a_scan_before_it_is_screened(clerk):
    scan, _ = intake.add(clerk.workspace, [clerk.file(letter(1)), clerk.file(letter(2))])
    with clerk.workspace.database.writing() as connection:
        queue.put(connection, scan, "admit_long_scan", "another desk")

    clerk.page.refresh()
    clerk.qtbot.waitUntil(lambda: bool(clerk.shown), timeout=PATIENCE)

    assert (clerk.shown.number, clerk.shown.symbol) == (1, "2/SYT-NVY")
