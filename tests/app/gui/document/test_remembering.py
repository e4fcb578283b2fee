"""From an officer's correction to the next document, the admin's list and the lists for reviewing."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from app.gui.models.reviewing import ReviewLists
from app.gui.widgets.form import Form
from app.office.setup.tables.remembered import RememberedTable
from tests.app.gui.document.test_correcting import select
from tests.app.office.reviews import NAME


def shown(view):
    return [view.opened.analysis.document.text[span.start : span.end] for span in view.highlights.spans]


def test_a_labelled_name_is_marked_in_the_next_file_until_the_admin_forgets_it(window, read, press, settle, tmp_path):
    (other := tmp_path / "khác.txt").write_text(f"Tài liệu được lưu ở {NAME}.", encoding="utf-8")
    assert NAME not in shown(read(other))
    view = read(f"Năm nay {NAME} đã có nhiều cố gắng.")
    press(window, "Ctrl+E")
    select(view, NAME)
    press(window, "Ctrl+1")
    press(window, "Ctrl+PgUp")
    settle(window)
    assert (view.opened.original, shown(view)) == (other, [NAME])

    page = window.show_page("admin")
    page.tabs.setCurrentWidget(editor := page.editors[RememberedTable])
    settle(window)
    assert [line[:4] for line in editor.grid.rows] == [[NAME, "Gán nhãn", "CQ", "Mọi nơi"]]
    editor.grid.selectRow(0)
    editor.grid.setFocus()
    press(window, "Del")
    settle(window)
    window.findChild(Form).accept()
    settle(window)
    window.show_page("reading")
    settle(window)
    assert (editor.grid.rows, NAME in shown(view)) == ([], False)


def test_a_begun_document_is_offered_and_then_listed_as_reviewed_and_each_row_opens_it(
    window, read, press, settle, qtbot
):
    def open_first(grid):
        settle(window)
        grid.selectRow(0)
        qtbot.keyClick(grid, Qt.Key.Key_Return)
        settle(window)
        view = window.page("inbox").pane.view
        assert (view.isVisible(), shown(view)) == (True, [NAME])
        return view

    view = read(f"Năm nay {NAME} đã có nhiều cố gắng.")
    press(window, "Ctrl+E")
    select(view, NAME)
    press(window, "Ctrl+1")
    settle(window)
    next(each for each in window.findChildren(QAction) if each.text() == "Văn bản nên soát, đã soát…").trigger()
    open_first(window.findChild(ReviewLists).offered)
    press(window, "Ctrl+E")
    press(window, "Ctrl+R")
    settle(window)

    page = window.show_page("models")
    page.tabs.setCurrentWidget(page.reviewing)
    assert open_first(page.reviewing.reviewed).review.reviewed
    assert page.reviewing.offered.rows == []
