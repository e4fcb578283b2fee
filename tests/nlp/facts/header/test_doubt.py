from datetime import date

import pytest

from nlp.assembly import Paragraph, Piece, assemble
from nlp.document import Box
from nlp.facts.header.doubt import cross_checked
from nlp.facts.header.header import read_header
from nlp.records import replace

DAY = date(2026, 3, 5)


def scan(number="1417 /QĐ-UBND", day="05", signed_on=()):
    """Words after a tilde are doubtful, and a symbol follows its serial without a space."""
    lines = ["SỞ TÀI CHÍNH", f"Số: {number}", f"~Lào Cai, ngày {day} tháng 3 năm 2026", "QUYẾT ĐỊNH", "Về việc thu phí"]
    box = Box(0, 0, 0, 1, 1)
    paragraphs = [
        Paragraph(tuple(Piece(word.lstrip("~"), box, word[0] == "~", "/" in word) for word in line.split()))
        for line in lines
    ]
    return replace(assemble(paragraphs, "pdf"), ocr_pages=(0,), signed_on=signed_on)


def doubts(document, name="", received=None):
    return cross_checked(document, read_header(document), name, received).doubtful


def test_only_the_fields_with_a_doubtful_word_are_marked():
    assert doubts(scan()) == ()
    assert doubts(scan("~1417 /QĐ-UBND")) == ("number",)
    assert doubts(scan(day="~05")) == ("issued",)


@pytest.mark.parametrize(
    ("number", "name", "doubtful"),
    [
        ("~1417 /QĐ-UBND", "QD 1417.signed.pdf", False),
        ("~14 /QĐ-UBND", "14_QĐ-UBND.pdf", False),
        ("~14 /QĐ-UBND", "scan 14.pdf", True),
        ("~1417 /QĐ-UBND", "20260314170.pdf", True),
        ("~2026 /QĐ-UBND", "ke hoach 2026.pdf", True),
        ("~1417 ~/QĐ-UBND", "1417.pdf", True),
        ("1417 /QĐ-UBND", "1117-QD-UBND.pdf", True),
        ("1417 /QĐ-UBND", "scan0032.pdf", False),
    ],
)
def test_file_name_bears_out_a_serial_or_speaks_against_it(number, name, doubtful):
    assert ("number" in doubts(scan(number), name)) == doubtful


def test_signature_of_the_same_day_settles_the_date_and_an_earlier_one_raises_a_doubt():
    assert doubts(scan(day="~05", signed_on=(DAY,))) == ()
    assert doubts(scan(day="~05", signed_on=(date(2026, 3, 6),))) == ("issued",)
    assert doubts(scan(signed_on=(date(2026, 3, 4),))) == ("issued",)


def test_date_after_the_arrival_is_doubtful():
    assert doubts(scan(), received=DAY) == ()
    assert doubts(scan(), received=date(2026, 3, 4)) == ("issued",)


def test_date_is_found_where_a_scans_title_was_read_before_its_right_column():
    lines = ["SỞ Y TẾ", "Số: 66/TB-SYT", "THÔNG BÁO", "Độc lập - Tự do - Hạnh phúc", "Huế, ngày 05 tháng 3 năm 2026"]
    paragraphs = [Paragraph((Piece(line, Box(0, 0, 0, 1, 1)),)) for line in lines]
    assert read_header(replace(assemble(paragraphs, "image"), ocr_pages=(0,))).issued == DAY
