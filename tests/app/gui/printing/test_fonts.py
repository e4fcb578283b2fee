"""Whatever type this machine has is spaced out to the width of Times, of DejaVu Serif, and of something wider still."""

from datetime import date

import pypdfium2
import pytest
from PySide6.QtGui import QFont

from app.gui.document.findings.checklist import _printed
from app.gui.printing import paper
from app.gui.printing.register_pdf import draw_register
from app.gui.printing.slip import TITLE as SLIP_TITLE
from app.gui.printing.slip import draw_slip
from app.office.dispatch.division import Order, Share, Slip
from app.office.reports.register import COLUMNS, TITLE, Line
from nlp.extraction import Excerpt, Paper, Procedure
from nlp.records import replace
from tests.app.gui.inbox.test_slip import BLANK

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


def test_the_slip_keeps_to_one_sheet_with_its_headings_whole():
    entry = replace(BLANK, arrived=DAY, number=123456, subject="chủ động ứng phó " * 12, instruction="Làm ngay. " * 30)
    order = Order(Share("a", "Phòng Kinh tế", DAY), (Share("b", "Phòng Văn hóa - Xã hội", DAY),) * 3)
    printed = draw_slip(Slip("Ủy ban nhân dân xã Bảo Thắng", entry, order, (), "Nguyễn Văn A", DAY))

    headings = ("CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM", "ỦY BAN NHÂN DÂN", SLIP_TITLE)
    assert not broken(printed, *headings, "Số đến: 123456", "Ngày đến: 25/03/2026")
