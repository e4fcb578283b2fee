import pytest

from nlp.assembly import Paragraph, Piece, assemble
from nlp.document import Box
from nlp.facts.header.header import read_header
from nlp.records import replace
from tests.nlp.facts.texts import MOTTO, facts_of

TOP = f"ỦY BAN NHÂN DÂN\nTỈNH AN BÌNH\nSố: 12/QĐ-UBND\n{MOTTO}\nAn Bình, ngày 05 tháng 3 năm 2026\nQUYẾT ĐỊNH"
SUBJECT = "Về việc ban hành quy chế làm việc"


@pytest.mark.parametrize(
    "below",
    [
        "\nCHỦ TỊCH ỦY BAN NHÂN DÂN\nTỈNH AN BÌNH\nCăn cứ Luật Đất đai;",
        "\nCHỦ TỊCH\nỦY BAN NHÂN DÂN TỈNH AN BÌNH\nCăn cứ Luật Đất đai;",
        "\nỦY BAN NHÂN DÂN TỈNH\n--------\n- Căn cứ Luật Đất đai;",
        "\nCHỦ TỊCH UBND TỈNH AN BÌNH\nThực hiện chỉ đạo của cấp trên;",
    ],
)
def test_a_subject_in_capitals_stops_before_the_one_who_decides(below):
    assert facts_of(f"{TOP}\n{SUBJECT.upper()}{below}").header.subject.text == SUBJECT.upper()


def test_the_one_who_decides_may_share_the_subjects_line():
    assert facts_of(f"{TOP}\n{SUBJECT} CHỦ TỊCH UBND TỈNH\nCăn cứ Luật Đất đai;").header.subject.text == SUBJECT


def test_an_office_that_the_subject_names_stays_in_it():
    text = f"{TOP}\nVỀ VIỆC BỔ NHIỆM\nGIÁM ĐỐC SỞ Y TẾ\nCHỦ TỊCH ỦY BAN NHÂN DÂN TỈNH\nCăn cứ Luật Cán bộ, công chức;"
    assert facts_of(text).header.subject.text == "VỀ VIỆC BỔ NHIỆM GIÁM ĐỐC SỞ Y TẾ"


def scanned_header(text):
    """A word that starts with ~ is doubtful."""
    lines = (
        [Piece(word.lstrip("~"), Box(0, 0, 0, 1, 1), word[0] == "~") for word in line.split()]
        for line in text.split("\n")
    )
    return read_header(replace(assemble((Paragraph(tuple(line)) for line in lines), "image"), ocr_pages=(0,)))


@pytest.mark.parametrize("stamp", ["~8 ~Ti HỌC ~Ô.NG ", "~VP ~UBNĐ ~Tl\n", "CÔNG VĂN ĐẾN\nSố: ~1z4\nChuyển: ....\n"])
def test_the_remains_of_a_stamp_are_no_part_of_a_scans_subject(stamp):
    body = "gian qua, " + "các đơn vị đã làm tốt công tác này, " * 10
    assert scanned_header(f"{TOP}\n{stamp}{SUBJECT}\n{body}").subject.text == SUBJECT


def test_a_scan_without_a_legible_subject_asks_for_one():
    header = scanned_header(f"{TOP}\n~Vv ~lll ~hnh\nCăn cứ Luật Đất đai;")
    assert header.subject is None
    assert "subject" in header.doubtful


def test_a_stamp_that_is_level_with_the_subject_is_told_by_its_place():
    stamp, title = Box(0, 0.05, 0, 0.2, 1), Box(0, 0.3, 0, 0.8, 1)
    rows = [
        ("Ngày: 07/3/2026", stamp),
        ("Về việc ban hành", title),
        ("CHẾT mướn", stamp, True),
        ("quy chế làm việc", title),
    ]
    paragraphs = [
        *(Paragraph((Piece(line),)) for line in TOP.split("\n")),
        Paragraph(tuple(Piece(*row) for row in rows)),
    ]
    assert read_header(assemble(paragraphs, "image")).subject.text == SUBJECT
