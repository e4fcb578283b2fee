from datetime import date

from PySide6.QtWidgets import QLabel, QPushButton

from app.gui.inbox.actions.task_shares import TaskShares
from app.gui.widgets.days import DayEdit
from app.office.arrival import intake
from app.office.dispatch import orders
from tests.app.gui.inbox.conftest import text_of
from tests.app.office.arrival.test_annexes import ARRANGING, COUNTING, DAY, HEADS, US, merged_xlsx, xlsx
from tests.app.office.desks import letter
from tests.app.office.work.plans import pieces


def test_a_workbooks_tasks_are_shown_and_it_opens_outside_as_an_unread_file_does(clerk):
    paths = [clerk.file(letter(1)), clerk.file(merged_xlsx(), "a.xlsx"), clerk.file(b"%PDF-1.4 cut short", "b.pdf")]
    intake.add(clerk.workspace, paths, together=True, accept_unreadable=True)
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "review" and clerk.shown.due == DAY)
    files = clerk.page.pane.view.files

    for tab, buttons, has_text in ((1, 1, True), (2, 1, False), (0, 0, False)):
        files.tabs.setCurrentIndex(tab)
        offered = [each for each in files.findChildren(QPushButton) if each.text() == "Mở bằng chương trình khác"]
        assert (sum(each.isVisible() for each in offered), files.attachment.isVisible()) == (buttons, has_text)
    assert COUNTING in files.attachment.text.toPlainText()


def attach_late(clerk, content, name):
    """To an entry that has been dispatched, and has left the desk."""
    clerk.drop(letter(1))
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "routed")
    clerk.press("Return")
    clerk.wait_for(lambda: clerk.entry(1).status == "dispatched" and not clerk.listed)
    paths = [clerk.file(content, name)]
    intake.attach(clerk.workspace, clerk.window.session.readers, clerk.entry(1), paths, waived=["unreadable"])
    clerk.wait_for(lambda: clerk.shown and clerk.shown.has_late_work and clerk.listed == [1])
    return " ".join(each.text() for each in clerk.page.pane.view.side.card.findChildren(QLabel))


def test_the_tasks_of_an_annex_that_comes_after_the_dispatch_are_shown_and_given(clerk):
    card = attach_late(clerk, xlsx(HEADS, (1, COUNTING, US, DAY), (2, ARRANGING, US, DAY)), "pl.xlsx")
    assert "2 việc mới hoặc đổi hạn, hạn sớm nhất là 12/04/2026" in card

    clerk.press("Return")
    clerk.form.findChild(TaskShares).lines[1][1].setCurrentText("(không giao)")
    clerk.press("Return")
    assert [(each.task, each.due) for each in pieces(clerk.workspace)] == [(COUNTING, DAY), (None, None)]
    assert (clerk.listed, clerk.entry(1).due) == ([], DAY)


def test_a_task_can_be_typed_for_a_late_file_that_cannot_be_read(clerk):
    assert "Không đọc được tệp đính kèm “b.pdf”" in attach_late(clerk, b"%PDF-1.4 cut short", "b.pdf")

    clerk.press("Return")
    clerk.type(COUNTING)
    clerk.form.findChild(DayEdit).setText("12/04/2026")
    clerk.press("Return")
    assert (pieces(clerk.workspace)[0].task, clerk.entry(1).due, clerk.listed) == (COUNTING, DAY, [])


def test_a_corrected_annex_is_shown_as_a_new_deadline_and_the_slip_keeps_the_first_work(clerk):
    later = date(2026, 4, 22)
    attach_late(clerk, xlsx(HEADS, (1, COUNTING, US, DAY)), "pl.xlsx")
    clerk.press("Return")
    clerk.press("Return")
    paths = [clerk.file(xlsx(HEADS, (1, COUNTING, US, later)), "sửa.xlsx")]
    intake.attach(clerk.workspace, clerk.window.session.readers, clerk.entry(1), paths)
    clerk.wait_for(lambda: clerk.shown and clerk.shown.has_late_work and clerk.listed == [1])

    clerk.press("Return")
    said = [each.text() for each in clerk.form.findChildren(QLabel)]
    assert f"Đã giao cho {clerk.entry(1).lead_name}, hạn 12/04/2026" in said
    clerk.press("Return")
    assert [(each.task, each.due) for each in pieces(clerk.workspace)] == [(COUNTING, later), (None, None)]
    slip = text_of(orders.assignments_of(clerk.workspace, clerk.entry(1))[0].slip.read_bytes())
    assert f"Việc 1: Chủ trì giải quyết văn bản Việc 2: {COUNTING} (hạn 22/04/2026)" in slip
