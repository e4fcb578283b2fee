from PySide6.QtWidgets import QPushButton

from app.office.arrival import intake
from tests.app.office.arrival.test_annexes import COUNTING, DAY, merged_xlsx
from tests.app.office.desks import letter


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
