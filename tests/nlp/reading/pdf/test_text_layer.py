import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.reading.pdf.read import read_pdf
from tests.nlp.reading.pdf_files import FONTS, FULL, HEIGHT, LEFT, WIDTH, Page, paragraphs, pdf


def raised(before, mark, after):
    x = LEFT + 6 * len(before)
    return Page().text(LEFT, 200, before).text(x, 196, mark, size=8).text(x + 4 * len(mark), 200, after)


@pytest.mark.parametrize(
    ("before", "mark", "after", "text"),
    [
        ("số 126/2024/NĐ-CP", "1", ", Sở", "số 126/2024/NĐ-CP, Sở"),
        ("năm 2024", "12", " và", "năm 2024 và"),
        ("Điều 5", "[3]", ".", "Điều 5."),
        ("rộng 50 m", "2", " đất", "rộng 50 m² đất"),
        ("lúc 8h", "30", " sáng", "lúc 8h30 sáng"),
        ("kinh độ 105", "0", " Đông", "kinh độ 105° Đông"),
    ],
)
def test_footnote_marks_are_dropped_and_other_raised_text_is_kept(before, mark, after, text):
    assert paragraphs(raised(before, mark, after)) == [text]


def test_syllable_with_a_false_space_is_joined():
    page = Page().text(LEFT, 200, "Quy ").text(LEFT + 18.3, 200, "ết định của Ủy ban")
    assert paragraphs(page) == ["Quyết định của Ủy ban"]


def test_real_space_is_closed_only_where_the_parts_are_no_words():
    text = "Ngh ị định quy đị nh tại điểm b ở trên"
    assert paragraphs(Page().text(LEFT, 200, text)) == ["Nghị định quy định tại điểm b ở trên"]


def test_decomposed_text_gives_the_same_as_composed():
    assert paragraphs(Page().text(LEFT, 200, unicodedata.normalize("NFD", FULL))) == [FULL]


def test_accent_drawn_after_its_line_goes_on_its_letter():
    page = Page().text(LEFT, 200, "đươc cấp phép")
    page.content[-1] = page.content[-1].replace(" <", " [<").replace("Tj", "5250 <0323>] TJ")
    assert paragraphs(page) == ["được cấp phép"]


@pytest.mark.parametrize(
    ("layer", "font", "text"),
    [
        ("Thñ t−íng ChÝnh phñ quyÕt ®Þnh", "Times", "Thủ tướng Chính phủ quyết định"),
        ("céng hoµ x∙ héi chñ nghÜa", "VnTimeH", "CỘNG HOÀ XÃ HỘI CHỦ NGHĨA"),
        ("UÛy ban nhaân daân tænh quyeát ñònh", "Times", "Ủy ban nhân dân tỉnh quyết định"),
        ("CỘNG HÕA, VĂN PHÕNG, VÕ VĂN A, HẠNH PHÖC", "Times", "CỘNG HÒA, VĂN PHÒNG, VÕ VĂN A, HẠNH PHÚC"),
        ("Bộ Công Thƣơng", "Times", "Bộ Công Thương"),
    ],
)
def test_layer_is_respelt_as_the_page_shows_it(layer, font, text):
    assert paragraphs(Page().text(LEFT, 200, layer, font=font)) == [text]


def test_letter_that_the_layer_lacks_is_guessed_and_doubtful():
    document = read_pdf(pdf(Page().text(LEFT, 200, "TỔ CHỨC, BI\ufffdN CHẾ của số 1\ufffd5")))
    assert document.text == "TỔ CHỨC, BIÊN CHẾ của số 1\ufffd5"
    assert [stretch.doubtful for stretch in document.stretches] == [False, False, True, False, False, False, True]


def test_stray_word_from_a_font_with_no_table_of_letters_is_doubtful():
    document = read_pdf(pdf(Page().lines(LEFT, 200, FULL, "6ӕ 12")))
    assert [document.text[s.start : s.end] for s in document.stretches if s.doubtful] == ["6ӕ"]


def test_box_of_a_word_is_where_it_is_drawn():
    box = read_pdf(pdf(Page().text(100, 200, "Sở Tài chính"))).stretches[1].box
    assert (box.left * WIDTH, box.right * WIDTH) == pytest.approx((118, 136), abs=2)
    assert 185 < box.top * HEIGHT < 195 < 200 < box.bottom * HEIGHT < 205


@pytest.mark.parametrize(("rotate", "corner"), [(0, (0, 0)), (90, (1, 0)), (180, (1, 1)), (270, (0, 1))])
def test_rotated_page_is_read_upright_with_boxes_as_displayed(rotate, corner):
    document = read_pdf(pdf(Page(rotate=rotate).lines(LEFT, 150, FULL, "từng hộ dân.")))
    box = document.stretches[0].box
    assert document.text == f"{FULL} từng hộ dân."
    assert (round(box.left), round(box.top)) == corner


def test_table_drawn_sideways_on_an_upright_page_keeps_its_cells():
    page = Page(matrix=f"0 1 -1 0 {HEIGHT} 0").table((72, 200, 400), 300, [["Phí", "Không\nthu"]])
    document = read_pdf(pdf(page))
    assert document.text == "Phí\nKhông thu"
    assert [block.cell.column for block in document.blocks] == [0, 1]


def test_watermark_and_text_up_the_margin_stay_out_of_sentences():
    page = Page().lines(LEFT, 300, FULL, "từng hộ dân.").text(200, 320, "BẢN XEM", 40, direction=".7 .7 -.7 .7")
    page.text(30, 320, "Mã lưu trữ", direction="0 1 -1 0")
    assert paragraphs(page) == [f"{FULL} từng hộ dân.", "Mã lưu trữ"]


WORDS = st.sampled_from(["Sở", "Nơi nhận:", "CỘNG HÒA XÃ HỘI", "-", "/", "12/NĐ-", "1.", "ngày", "a)", "2", "…", "("])


@given(st.lists(st.tuples(st.integers(0, 590), st.integers(0, 840), WORDS, st.integers(5, 20)), max_size=25))
def test_any_page_gives_ordered_stretches_that_cover_its_text(placings):
    page = Page().table((72, 200, 400), 300, [["Phí", "Không"]])
    for placing in placings:
        page.text(*placing)
    document = read_pdf(pdf(page))
    covered = "".join(document.text[stretch.start : stretch.end] for stretch in document.stretches)
    assert covered == "".join(document.text.split())
    assert all(0 <= s.box.left <= s.box.right <= 1 and 0 <= s.box.top <= s.box.bottom <= 1 for s in document.stretches)


@pytest.mark.parametrize("line", ["Sở Tài chính gửi phương án ở xã", "ỦY BAN NHÂN DÂN TỈNH"])
def test_letters_that_a_second_font_fills_in_afterwards_go_into_their_words(line):
    page = Page()
    for font, western in (("Times", True), ("Times-Bold", False)):
        placed = [(index, letter) for index, letter in enumerate(line) if (letter <= "\xff") == western]
        steps = [
            500 * (before + 1 - index) for (before, _), (index, _) in zip([(-1, ""), *placed], placed, strict=False)
        ]
        shown = "".join(f"{step} <{ord(letter):04x}>" for step, (_, letter) in zip(steps, placed, strict=True))
        page.content.append(f"BT /F{FONTS.index(font)} 12 Tf 72 700 Td [{shown}] TJ ET")
    assert paragraphs(page) == [line]
