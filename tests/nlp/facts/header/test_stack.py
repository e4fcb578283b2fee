import pytest

from nlp.facts.interpret import interpret
from nlp.reading.read import read
from nlp.records import replace
from tests.nlp.reading.pdf_files import FULL, Page, headed, pdf
from tests.nlp.reading.post import letter_page


def second_page():
    return Page().lines(72, 100, FULL, FULL.lower())


def numbers(*pages, scanned=False):
    document = read(pdf(*pages))
    if scanned:
        document = replace(document, ocr_pages=tuple(range(len(pages))))
    return [part.header.number and part.header.number.text for part in interpret(document, ()).letters]


def test_each_letter_of_a_stack_is_a_part_with_its_own_header():
    pages = (
        letter_page("12"),
        second_page(),
        letter_page("13", "V/v tiêm chủng"),
        Page(),
        letter_page("7", symbol="SYT"),
    )
    whole = interpret(read(pdf(*pages)), ())
    first, second, third = whole.parts
    assert [part.header.number.text for part in whole.parts] == ["12/UBND-VP", "13/UBND-VP", "7/SYT"]
    assert (second.header.subject.text, second.header.issuer.text) == ("V/v tiêm chủng", "ỦY BAN NHÂN DÂN TỈNH LÀO CAI")
    assert (first.start, first.end + 1, third.end) == (0, second.start, whole.end)
    assert whole.header == first.header


@pytest.mark.parametrize("scanned", [False, True])
@pytest.mark.parametrize(
    "later",
    [
        second_page,
        lambda: letter_page("12"),
        lambda: letter_page("45").text(400, 40, "Mẫu số 01"),
        lambda: letter_page("45").text(72, 150, "DỰ THẢO"),
        lambda: headed("Số: ....../UBND-VP", "......, ngày ... tháng ... năm ......").text(72, 170, "Kính gửi: ......"),
        lambda: headed("", "").centred(300, 150, "QUY CHẾ", "Làm việc", "(Kèm theo Quyết định số 12/UBND-VP)"),
        lambda: letter_page("99", symbol="QĐ-UBND"),
    ],
    ids=["next page", "second copy", "sample", "draft", "blank form", "annex", "enclosure"],
)
def test_what_belongs_to_a_letter_starts_no_other(later, scanned):
    first = letter_page("12").text(72, 230, "Xin gửi Quyết định số 99/QĐ-UBND để thực hiện.")
    assert numbers(first, later(), scanned=scanned) == []


def test_a_scanned_letter_whose_number_is_illegible_is_told_apart():
    assert numbers(letter_page("12"), letter_page("#"), scanned=True) == ["12/UBND-VP", "…/UBND-VP"]


def test_a_short_last_page_does_not_borrow_the_next_letters_head():
    pages = letter_page("12"), Page().text(400, 100, "GIÁM ĐỐC"), letter_page("13")
    document = replace(read(pdf(*pages)), ocr_pages=(0, 1, 2))
    assert [letter.first_page for letter in interpret(document, ()).letters] == [0, 2]


def test_a_scanned_letter_whose_motto_is_illegible_is_told_apart():
    page = Page().centred(150, 70, "UBND TỈNH LÀO CAI", "SỞ Y TẾ", "Số: 13/SYT-NVY", "V/v tiêm chủng")
    assert numbers(letter_page("12"), page, scanned=True) == ["12/UBND-VP", "13/SYT-NVY"]
