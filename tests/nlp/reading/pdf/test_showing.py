import re

import pytest
from PIL import Image

from nlp.reading.read import read
from tests.nlp.reading.pdf_files import FULL, Page, headed, paragraphs, pdf

OLD, NEW = "Han: 18/3/2026 nop", "Han: 25/3/2026 nop"
DATE = (101, 88, 157, 104)  # where the date of these lines stands


def typed():
    return Page().inked(72, 100, OLD)


def wide(text):
    return f"<feff{text.encode('utf-16-be').hex()}>"


@pytest.mark.parametrize(
    "page",
    [
        typed().box(*DATE).inked(102, 100, "25/3/2026"),
        typed().box(101, 88, 114, 104).inked(102, 100, "25"),
        typed().box(60, 88, 300, 104).inked(72, 100, NEW),
        typed().box(*DATE, colour=".9 .9 .8 rg").inked(102, 100, "25/3/2026"),
        typed().picture(Image.new("L", (9, 9), 255), *DATE).inked(102, 100, "25/3/2026"),
        Page(rotate=90).inked(72, 100, OLD).box(*DATE).inked(102, 100, "25/3/2026"),
    ],
)
def test_what_is_whited_out_gives_way_to_what_is_typed_over_it(page):
    assert paragraphs(page) == [NEW]


def test_a_word_that_is_typed_again_over_its_cover_stands_once():
    assert paragraphs(typed().box(60, 88, 300, 104).inked(72, 100, OLD)) == [OLD]


def test_an_annotation_whites_out_too():
    assert paragraphs(typed().white_annotation(*DATE).field(101, 100, "25/3/2026")) == [NEW]
    assert "2026" not in " ".join(paragraphs(typed().white_annotation(*DATE)))


@pytest.mark.parametrize(
    "page",
    [
        Page().box(*DATE, colour="1 1 0 rg").inked(72, 100, OLD),
        typed().box(*DATE, colour="/Marker gs 1 1 0 rg"),
        typed().draw("q 0 0 5 5 re W n").box(*DATE).draw("Q"),
        Page().box(60, 88, 300, 104, colour="0 0 .5 rg").draw("1 g").inked(72, 100, OLD),
    ],
)
def test_shading_a_marker_a_clipped_box_and_white_on_blue_hide_nothing(page):
    assert paragraphs(page) == [OLD]


@pytest.mark.parametrize("ink", ["1 g", "/Clear gs"])
def test_white_and_clear_ink_are_left_out(ink):
    assert paragraphs(typed().draw(ink).inked(72, 200, "77/QD-UBND")) == [OLD]


def test_what_is_clipped_away_is_left_out():
    assert paragraphs(typed().draw("q 0 0 5 5 re W n").inked(72, 200, "77/QD-UBND").draw("Q")) == [OLD]
    assert paragraphs(Page().draw("q 0 0 183 842 re W n").inked(72, 100, f"{OLD} 77/QD-UBND").draw("Q")) == [OLD]


@pytest.mark.parametrize(("state", "shown"), [(b"OFF", [OLD]), (b"ON", [OLD, NEW])])
def test_a_layer_is_read_only_if_it_is_switched_on(state, shown):
    data = pdf(typed().draw("/OC /Layer BDC").inked(72, 200, NEW).draw("EMC"))
    data = data.replace(b"/Pages 2 0 R>>", b"/Pages 2 0 R/OCProperties<</OCGs[90 0 R]/D<</%s[90 0 R]>>>>>>" % state)
    data = data.replace(b"/Resources<<", b"/Resources<</Properties<</Layer 90 0 R>>")
    data = data.replace(b"xref\n0", b"90 0 obj\n<</Type/OCG/Name(a)>>\nendobj\nxref\n0")
    assert read(data).text.split() == " ".join(shown).split()


@pytest.mark.parametrize(("blending", "shown"), [("", [OLD]), ("/Marker gs", [OLD, NEW])])
def test_a_large_picture_hides_the_text_under_it_unless_that_shows_through(blending, shown):
    page = typed().inked(72, 300, NEW).draw(blending).picture(Image.new("L", (9, 9), 230), 40, 200, 560, 400)
    assert paragraphs(page) == shown


def test_invisible_text_is_left_out_of_a_typed_page_however_much_it_is():
    assert paragraphs(typed().text(72, 200, FULL, hidden=True)) == [OLD]


def test_invisible_text_on_a_small_scan_stays():
    page = typed().picture(Image.new("L", (9, 9), 200), 60, 180, 560, 210).text(72, 200, FULL, hidden=True)
    assert paragraphs(page) == [OLD, FULL]


@pytest.mark.parametrize("offsets", [[(0, 0)], [(0.4, 0)], [(0.5, -0.5)], [(-0.3, 0), (0, 0.3), (0.3, 0.3)]])
def test_a_page_that_is_drawn_again_for_bold_reads_once(offsets):
    page = headed().lines(72, 200, FULL, "các hộ dân.")
    once, content = paragraphs(page), " ".join(page.content)
    for right, up in offsets:
        page.draw(f"q 1 0 0 1 {right} {up} cm {content} Q")
    assert paragraphs(page) == once


@pytest.mark.parametrize(
    "entries", ["/Subtype/Widget/FT/Tx/T(a)/V", "/Subtype/Widget/F 4/FT/Ch/T(a)/V", "/Subtype/FreeText/Contents"]
)
def test_a_value_with_no_appearance_stands_in_its_blank(entries):
    page = (
        Page().text(72, 100, "Giao").text(200, 100, "chủ trì.").annotation(100, 88, 196, 104, entries + wide("Sở Y tế"))
    )
    assert paragraphs(page) == ["Giao Sở Y tế chủ trì."]


@pytest.mark.parametrize("entries", ["/F 2/FT/Tx/V(12)", "/FT/Btn/V/Yes"])
def test_a_hidden_field_and_a_tick_add_no_words(entries):
    assert paragraphs(typed().annotation(200, 88, 260, 104, f"/Subtype/Widget{entries}")) == [OLD]


@pytest.mark.parametrize(
    "text", ["Ủy ban nhân dân xã đề nghị kiểm tra những hồ chứa ở thôn", "HỘI ĐỒNG NHÂN DÂN XÃ HÒA AN"]
)
def test_spaces_that_take_no_room_round_accented_letters_are_no_spaces(text):
    page = Page()
    for place, letter in enumerate(text):
        if letter.isascii():
            page.text(72 + 6 * place, 100, letter)
        else:
            codes = f"<0020> 500 <{ord(letter):04x}0020> 500"
            page.draw(f"BT /F0 12 Tf {72 + 6 * place} 742 Td [{codes}] TJ ET")
    assert paragraphs(page) == [text]


def test_zero_width_space_characters_are_dropped():
    page = Page().text(72, 100, "ki\u200b").text(84, 100, "ể\u200b").text(90, 100, "m tra")
    assert paragraphs(page) == ["kiểm tra"]


def test_a_widget_shows_the_value_of_its_field():
    data = pdf(Page().text(72, 100, "Số:").annotation(100, 88, 196, 104, "/Subtype/Widget/Parent 90 0 R"))
    widget = re.search(rb"(\d+) 0 obj\n<</Type/Annot", data)[1]
    data = data.replace(b"/Pages 2 0 R>>", b"/Pages 2 0 R/AcroForm<</NeedAppearances true/Fields[90 0 R]>>>>")
    data = data.replace(b"xref\n0", b"90 0 obj\n<</FT/Tx/T(a)/V(215)/Kids[%s 0 R]>>\nendobj\nxref\n0" % widget)
    assert read(data).text == "Số: 215"
