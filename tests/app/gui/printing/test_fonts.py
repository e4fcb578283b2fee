"""Whatever type this machine has is spaced out to the width of Times, of DejaVu Serif, and of something wider still."""

from datetime import date

import pypdfium2
import pytest
from PySide6.QtGui import QFont

from app.gui.document.findings.checklist import _printed
from app.gui.printing import paper
from app.gui.printing.register_pdf import draw_register
from app.office.reports.register import COLUMNS, TITLE, Line
from nlp.extraction import Excerpt, Paper, Procedure

DAY = date(2026, 3, 25)


@pytest.fixture(autouse=True, params=[1.0, 1.2, 1.6])
def wide_type(request, qapp, monkeypatch):
    face, spacing = paper._face, 100 * request.param * paper.scale()

    def spaced():
        made = face()
        made.setLetterSpacing(QFont.SpacingType.PercentageSpacing, spacing)
        return made

    monkeypatch.setattr(paper, "_face", spaced)
    paper.scale.cache_clear()
    yield
    paper.scale.cache_clear()


def lines_of(pdf):
    """Without spaces, which a reader of PDF finds between letters that stand far apart."""
    [page] = pypdfium2.PdfDocument(pdf)
    return [line.replace(" ", "") for line in page.get_textpage().get_text_range().splitlines()]


def broken(pdf, *pieces):
    lines = lines_of(pdf)
    return [piece for piece in pieces if not any(piece.replace(" ", "") in line for line in lines)]


def test_the_register_breaks_no_heading_number_or_date():
    line = Line(DAY, 123456, "SỞ NÔNG NGHIỆP", "12345/BNNMT-KHTC", date(2025, 12, 30), "Công văn", "", None, "", "")
    printed = draw_register([TITLE], [line, line._replace(number="2026-00123")], lambda *_: None)

    headings = " ".join(COLUMNS).split()
    assert not broken(printed, *headings, "123456", "2026-00123", "25/03/2026", "30/12/2025", "BNNMT", "NGHIỆP")


def test_a_long_name_of_the_office_pushes_the_registers_title_down():
    def top_of_title(office):
        [page] = pypdfium2.PdfDocument(draw_register([office, "#"], [], lambda *_: None))
        text = page.get_textpage()
        return text.get_charbox(text.search("#").get_next()[0])[3]

    assert top_of_title("ỦY BAN NHÂN DÂN " * 12) < top_of_title("ỦY BAN NHÂN DÂN") - 6


def test_the_checklist_breaks_no_heading():
    html = _printed(Procedure(papers=(Paper(Excerpt("Tờ khai đăng ký " * 9, 0, 1), 1, 2),)), [False])

    assert not broken(paper.pdf("", lambda device: paper.print_html(html, device, (12,))), "STT", "chính", "sao")
