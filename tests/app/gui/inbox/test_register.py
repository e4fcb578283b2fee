import csv
import json
from datetime import date

import openpyxl
import pypdfium2
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from app.gui.printing.register_pdf import draw_register
from app.gui.reports.charts import stretches
from app.office.dispatch import orders
from app.office.reports.register import COLUMNS, TITLE, Line
from tests.app.gui.inbox.conftest import text_of
from tests.app.office.desks import CULTURE, ECONOMY, letter


def go_to(clerk, key):
    clerk.window.page_actions[key].trigger()
    clerk.settle()
    return clerk.window.page(key)


def test_the_days_register_is_shown_and_exported_in_every_form(clerk, tmp_path):
    clerk.drop(letter(1), letter(2))
    clerk.press("Return")
    orders.annotate(clerk.workspace, clerk.entry(1), received_by="Nguyễn Văn A", note="=1+1")
    page, today = go_to(clerk, "register"), f"{date.today():%d/%m/%Y}"
    assert page.grid.rows[0][:2] + page.grid.rows[0][6:] == [today, "1", CULTURE, today, "Nguyễn Văn A", "=1+1"]
    assert page.grid.rows[1][6:] == [""] * 4

    names = ("sổ.pdf", "sổ.xlsx", "thực thể.csv", "quyết định.csv", "tất cả.jsonl")
    starts = (page.pdf.click, page.xlsx.click, *(each.trigger for each in page.data.findChild(QMenu).actions()))
    for name, start in zip(names, starts, strict=True):
        start()
        clerk.pick_files(tmp_path / name)
        assert name in page.saved.text()
    printed = text_of((tmp_path / "sổ.pdf").read_bytes())
    assert TITLE in printed
    assert "2/SYT-NVY" in printed
    assert "=1+1" in printed
    cell = openpyxl.load_workbook(tmp_path / "sổ.xlsx").active["J5"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    decisions = csv.DictReader((tmp_path / "quyết định.csv").read_text("utf-8-sig").splitlines())
    assert [each["lead"] for each in decisions] == [CULTURE, ""]
    assert len([json.loads(line) for line in (tmp_path / "tất cả.jsonl").read_text("utf-8").splitlines()]) == 2

    page.first.setText("+1")
    page.first.editingFinished.emit()
    clerk.settle()
    assert page.trouble.isVisible()
    assert page.preset.currentText() == "Tự chọn"


def test_a_long_register_repeats_its_headings_and_cuts_no_line():
    day = date(2026, 3, 5)
    lines = [Line(day, number, "Sở Y tế", f"{number}/SYT", day, "Công văn", "", None, None, "") for number in range(60)]
    lines[30] = lines[30]._replace(summary="rất dài " * 900 + "HẾT")
    printed = draw_register([TITLE], lines, lambda *_: None)
    text = text_of(printed)
    assert text.count(next(iter(COLUMNS))) == len(pypdfium2.PdfDocument(printed)) > 2
    assert all(f" {number}/SYT" in text for number in range(60))
    assert text.count("05/03/2026") == 120
    assert "HẾT" in text


def test_the_overview_and_the_history_tell_of_a_changed_suggestion(clerk):
    clerk.drop(letter(1), letter(2), letter(3))
    clerk.press("Return", "Ctrl+G")
    clerk.type("kinh te")
    clerk.press("Return")
    page = go_to(clerk, "overview")
    assert [page.tiles[key].figure.text() for key in ("arrived", "desk", "changed")] == ["3", "1", "50%"]
    assert {bar.name: bar.figure for bar in page.by_change.bars} == {CULTURE: "0/1", ECONOMY: "1/1"}
    assert not page.grab().isNull()

    page = go_to(clerk, "history")
    [(number, row)] = ((number, row) for number, row in enumerate(page.grid.rows) if "thay cho gợi ý" in row[3])
    assert row[1:3] == [clerk.workspace.person.name, "Số đến 2"]
    assert len(row) == 4
    assert "mô hình" in page.grid.model().index(number, 3).data(Qt.ItemDataRole.ToolTipRole)
    page.grid.activated.emit(page.grid.model().index(number, 0))
    clerk.settle()
    assert clerk.page.isVisible()
    assert clerk.shown.number == 2


def test_arrivals_are_counted_by_month_over_a_long_period():
    assert stretches(date(2026, 1, 9), date(2026, 3, 5)) == {
        "01/2026": (date(2026, 1, 9), date(2026, 1, 31)),
        "02/2026": (date(2026, 2, 1), date(2026, 2, 28)),
        "03/2026": (date(2026, 3, 1), date(2026, 3, 5)),
    }
