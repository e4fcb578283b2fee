import pytest

from nlp.reading.pdf.read import read_pdf
from tests.nlp.reading.pdf_files import FULL, LEFT, Page, paragraphs, pdf


def full(ending):
    return f"{FULL[: len(FULL) - len(ending) - 1].strip()} {ending}"


def test_wrapped_lines_are_one_paragraph_and_a_short_line_ends_it():
    page = Page().lines(LEFT, 200, FULL, "Sở Tài chính.", "Thông báo này có hiệu lực ngay.")
    assert paragraphs(page) == [f"{FULL} Sở Tài chính.", "Thông báo này có hiệu lực ngay."]


def test_an_indent_starts_a_paragraph_after_a_full_line():
    page = Page().lines(LEFT, 200, FULL, full("xong.")).text(LEFT + 30, 229, "Trân trọng.")
    assert paragraphs(page) == [f"{FULL} {full('xong.')}", "Trân trọng."]


def test_paragraph_goes_on_past_a_page_number():
    first = Page().text(LEFT, 750, FULL).centred(297, 800, "1")
    second = Page().centred(297, 40, "- 2 -").text(LEFT, 80, "Sở Tài chính.")
    assert paragraphs(first, second) == [f"{FULL} Sở Tài chính."]


@pytest.mark.parametrize(
    ("ending", "start", "whole"),
    [
        ("số 126/2024/NĐ-", "CP ngày", "số 126/2024/NĐ-CP ngày"),
        ("số 126/", "2024/NĐ-CP", "số 126/2024/NĐ-CP"),
        ("số 126/2024", "/NĐ-CP", "số 126/2024/NĐ-CP"),
        ("số 126/2024/NĐ", "-CP ngày", "số 126/2024/NĐ-CP ngày"),
        ("số 126/2024/N", "Đ-CP ngày", "số 126/2024/NĐ-CP ngày"),
        ("số 126/2024/NĐ-CP", "ngày 08", "số 126/2024/NĐ-CP ngày 08"),
        ("Sở Lao động -", "Thương binh", "Sở Lao động - Thương binh"),
        ("Sở Lao động", "- Thương binh", "Sở Lao động - Thương binh"),
        ("nơi thườ", "ng trú", "nơi thường trú"),
        ("điểm b và", "c khoản 2", "điểm b và c khoản 2"),
        ("ở TP.", "Hà Nội", "ở TP. Hà Nội"),
    ],
)
def test_what_a_line_break_cuts_is_whole_again(ending, start, whole):
    (paragraph,) = paragraphs(Page().lines(LEFT, 200, full(ending), start))
    assert paragraph.endswith(whole)


def test_each_half_of_a_broken_number_keeps_its_own_box():
    document = read_pdf(pdf(Page().lines(LEFT, 200, full("126/2024/NĐ-"), "CP ngày")))
    start = document.text.index("126/")
    upper, lower = document.stretches_in(start, start + len("126/2024/NĐ-CP"))
    assert upper.box.left > 0.7 > 0.2 > lower.box.right
    assert upper.box.top < lower.box.top


@pytest.mark.parametrize("item", ["- Sở Nội vụ;", "b) Sở Nội vụ;", "2. Sở Nội vụ", "Điều 2. Hiệu lực", "Bước 2: Nộp"])
def test_list_item_starts_a_paragraph_even_after_a_full_line(item):
    assert paragraphs(Page().lines(LEFT, 200, full("các xã;"), item)) == [full("các xã;"), item]


def test_bold_lines_are_a_heading():
    page = Page().text(LEFT, 200, "I. Mục đích", font="Times-Bold").text(LEFT, 215, "Nêu ở dưới.")
    assert [block.kind for block in read_pdf(pdf(page)).blocks] == ["heading", "paragraph"]


def test_a_body_whose_capital_is_under_a_stamp_does_not_join_the_title():
    page = Page().centred(297, 100, "Về việc tăng cường công tác phòng cháy", "trên địa bàn tỉnh")
    page.text(LEFT + 60, 129, "gian qua các xã đã làm tốt").lines(LEFT, 143, FULL, FULL, FULL, "toàn dân.")
    assert paragraphs(page)[0] == "Về việc tăng cường công tác phòng cháy trên địa bàn tỉnh"


@pytest.mark.parametrize(
    "broken", ["số \n118/2025/NĐ-CP", "số 118/\n2025/NĐ-CP", "số 118/2025/\nNĐ-CP", "số 118/2025/NĐ-\nCP"]
)
def test_a_citation_is_whole_even_where_its_line_was_broken_short(broken):
    text = f"Theo Nghị định {broken} của Chính phủ."
    page = Page().lines(LEFT, 100, *text.replace("Đ", "Ð").splitlines()).lines(LEFT, 160, FULL, FULL, "toàn dân.")
    assert paragraphs(page)[0] == text.replace("\n", "")
