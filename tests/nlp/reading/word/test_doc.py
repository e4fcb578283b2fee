from struct import pack

from nlp.reading.read import read
from tests.nlp.reading import binary_doc as word
from tests.nlp.reading.binary_doc import doc
from tests.nlp.reading.office_files import cells, lines
from tests.nlp.reading.old_fonts import tcvn3


def in_cell(text):
    return f"{text}\x07", b"", word.IN_TABLE


def test_pieces_of_either_width_come_in_the_order_of_the_text():
    document = read(doc("Giao ", "Sở Y tế", " xem xét.\r", "Hết.\r"))
    assert (lines(document), document.format) == (["Giao Sở Y tế xem xét.", "Hết."], "doc")


def test_deleted_and_hidden_text_and_field_codes_are_left_out():
    data = doc("Giao ", ("Sở Y tế\r", word.DELETED), ("ẩn", word.HIDDEN), "\x13HYPERLINK x\x14Sở Nội vụ\x15.\r")
    assert read(data).text == "Giao Sở Nội vụ."


def test_automatic_numbers_are_written_out():
    body = [("Mục\r", b"", word.in_list(depth)) for depth in (0, 1, 1, 0)]
    assert lines(read(doc(*body, levels=[("Điều \0.", 0), ("\1)", 4)]))) == [
        "Điều 1. Mục",
        "a) Mục",
        "b) Mục",
        "Điều 2. Mục",
    ]


def test_merged_cells_have_their_spans():
    first = in_cell("Phí"), in_cell("Mức thu"), word.row_end([1000, 3010])
    second = in_cell(""), in_cell("Cá nhân"), in_cell("Tổ chức"), word.row_end([1000, 2000, 3000], continuing=[0])
    assert cells(read(doc(*first, *second, "Hết\r"))) == [
        ("Phí", (0, 0, 0, 2, 1)),
        ("Mức thu", (0, 0, 1, 1, 2)),
        ("Cá nhân", (0, 1, 1, 1, 1)),
        ("Tổ chức", (0, 1, 2, 1, 1)),
    ]


def test_a_nested_table_is_a_table_of_its_own():
    nested = ("Trong\r", b"", word.ENDS_NESTED_CELL), ("\r", b"", word.ENDS_NESTED_ROW)
    assert cells(read(doc(*nested, in_cell("Ngoài"), word.row_end([1000])))) == [
        ("Trong", (1, 0, 0, 1, 1)),
        ("Ngoài", (0, 0, 0, 1, 1)),
    ]


def test_a_text_box_follows_its_paragraph_and_notes_come_last():
    document = read(doc("Số: 12\x08/UBND\x02\r", "Hết.\r", box="HỎA TỐC\r", footnotes="\x02 Đã sửa đổi.\r"))
    assert lines(document) == ["Số: 12/UBND", "HỎA TỐC", "Hết.", "Đã sửa đổi."]
    assert document.blocks[-1].kind == "footnote"


def test_the_capital_font_of_tcvn3_gives_capitals():
    data = doc((tcvn3("bộ tài chính\r"), word.font(1)), tcvn3("Căn cứ Nghị định\r"), fonts=[".VnTime", ".VnTimeH"])
    assert lines(read(data)) == ["BỘ TÀI CHÍNH", "Căn cứ Nghị định"]


def test_word_95_gives_its_text():
    text = tcvn3("Căn cứ Nghị định\rHết.\r").encode("latin-1")
    head = pack("<HH20xI24xI", 0xA5DC, 104, 768, len(text)).ljust(768, b"\0")
    assert lines(read(word.compound_file({"WordDocument": head + text}))) == ["Căn cứ Nghị định", "Hết."]


def test_a_page_break_inside_a_numbered_paragraph_takes_no_number():
    texts = ("Giao Sở Y tế \x0cchủ trì.\r", "\x0cKinh phí.\r", "Hiệu lực.\r")
    data = doc(*((text, b"", word.in_list(0)) for text in texts), levels=[("Điều \0.", 0)])
    assert lines(read(data)) == ["Điều 1. Giao Sở Y tế chủ trì.", "Điều 2. Kinh phí.", "Điều 3. Hiệu lực."]
