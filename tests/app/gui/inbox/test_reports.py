"""The reports, and a day with many documents, in the real window."""

from datetime import date, timedelta
from pathlib import Path

import docx
import openpyxl
import pytest
from icalendar import Calendar
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from app.gui.widgets.basic import Label, Link
from app.office.arrival import intake
from app.office.reports import follow_up
from tests.app.gui.inbox.conftest import text_of
from tests.app.gui.inbox.test_register import go_to
from tests.app.office.desks import CULTURE, ECONOMY, letter
from tests.app.office.reports.plans import TODAY, invitation

LATE = "Đề nghị báo cáo kết quả về Sở Y tế trước ngày 20/3/2026."


@pytest.fixture
def opened(monkeypatch):
    paths = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: paths.append(Path(url.toLocalFile())) or True)
    return paths


def shown_in(widget):
    return [label.text() for label in widget.findChildren(Label) if label.isVisible()]


def test_late_work_is_followed_up_from_the_overview_to_the_draft_of_its_answer(clerk, opened, tmp_path):
    clerk.drop(letter(1, body=LATE), letter(2))
    clerk.press("Return")
    page = go_to(clerk, "overview")
    page.preset.setCurrentIndex(page.preset.findData("last year"))
    clerk.settle()
    assert page.tiles["arrived"].figure.text() == "0"
    assert page.tiles["overdue"].figure.text() == str(len(page.matters.grid.rows)) != "0"
    assert {row[3] for row in page.matters.grid.rows} == {CULTURE}
    page.tiles["desk"].click()
    clerk.settle()
    assert [row[1] for row in page.matters.grid.rows] == ["2/SYT-NVY"]
    cell = page.units.visualRect(page.units.model().index(0, 2)).center()
    clerk.qtbot.mouseClick(page.units.viewport(), Qt.MouseButton.LeftButton, pos=cell)
    clerk.settle()
    assert page.matters.title.text() == f"Quá hạn · {CULTURE}"
    clerk.press("Ctrl+P")
    assert f"quá hạn {(TODAY - date(2026, 3, 20)).days} ngày" in text_of(opened.pop().read_bytes())

    page.matters.grid.activated.emit(page.matters.grid.model().index(0, 0))
    clerk.settle()
    assert not clerk.page.pane.view.side.card.verticalScrollBar().maximum()
    clerk.press("Ctrl+Shift+R")
    clerk.pick_files(tmp_path / "trả lời.docx")
    assert docx.Document(opened.pop()).paragraphs[1].text.startswith("Phúc đáp Công văn số 1/SYT-NVY")

    page = go_to(clerk, "register")
    page.books.setCurrentIndex(1)
    clerk.settle()
    for name, export in (("sổ.pdf", page.pdf), ("sổ.xlsx", page.xlsx)):
        export.click()
        clerk.pick_files(tmp_path / name)
    assert follow_up.TITLE in text_of((tmp_path / "sổ.pdf").read_bytes())
    assert openpyxl.load_workbook(tmp_path / "sổ.xlsx").active.max_row == 4 + len(page.followed.rows)


def test_the_week_shows_prints_and_exports_a_meeting_with_its_hour_and_place(clerk, opened, tmp_path):
    clerk.drop(invitation(TODAY + timedelta(7)))
    page = go_to(clerk, "week")
    assert page.week == []
    clerk.press("Alt+Right", "Ctrl+P")
    assert "Họp 08:30" in shown_in(page)
    assert any("Hội trường tầng 3" in text for text in shown_in(page))
    assert "Hội trường tầng 3" in text_of(opened.pop().read_bytes())
    page.export.click()
    clerk.pick_files(tmp_path / "lịch.ics")
    [event] = Calendar.from_ical((tmp_path / "lịch.ics").read_bytes()).walk("VEVENT")
    assert event["location"].startswith("Hội trường tầng 3")


def test_several_documents_go_to_one_unit_and_keep_their_deadlines(clerk):
    clerk.drop(letter(1, body=LATE), letter(2))
    assert not clerk.page.moves["together"].isEnabled()
    clerk.press("Ctrl+A", "Ctrl+Shift+G")
    clerk.type("kinh te")
    clerk.press("Return")
    given = [(each.status, each.lead_name, each.due) for each in map(clerk.entry, (1, 2))]
    assert given == [("dispatched", ECONOMY, date(2026, 3, 20)), ("dispatched", ECONOMY, None)]


def test_a_search_opens_the_attachment_in_which_it_matched_and_a_narrow_window_holds_it(clerk):
    annex = "Danh mục.\nCấp 05 thùng <b>hóa chất</b> Permethrin cho trạm y tế."
    intake.add(clerk.workspace, [clerk.file(letter(1)), clerk.file(annex, "phụ lục.txt")], together=True)
    clerk.wait_for(lambda: clerk.shown and clerk.shown.status == "routed")
    clerk.press("Ctrl+Shift+F")
    clerk.type("5 thung")
    clerk.press("Return")
    view = clerk.page.pane.view
    files, table = view.files, clerk.page.table
    assert (files.tabs.currentIndex(), files.tabs.tabText(1)) == (1, "phụ lục.txt (1)")
    assert "Permethrin" in files.attachment.text.toPlainText()
    table.grab()
    clerk.settle()
    snippet = table.listing.snippets.of(clerk.shown)
    assert (snippet.attachment, [text for text, matched in snippet.passage.runs if matched]) == (
        "phụ lục.txt",
        ["05 thùng"],
    )
    [passage] = (each for each in clerk.page.pane.details.findChildren(Link) if "Permethrin" in each.text())
    assert "&lt;b&gt;hóa chất" in passage.text()

    view.point_at(0, 4, None)
    assert view.reader.isVisible()
    clerk.qtbot.mouseClick(passage, Qt.MouseButton.LeftButton)
    assert files.attachment.isVisible()
    clerk.page.filters.show_view("all")
    clerk.settle()
    assert files.tabs.tabText(1) == "phụ lục.txt"

    for key in clerk.window.page_actions:
        clerk.window.show_page(key)
    clerk.window.show_page("inbox")
    clerk.window.resize(700, 700)
    clerk.settle()
    assert clerk.window.width() <= 800
    assert view.splitter.orientation() == Qt.Orientation.Vertical
