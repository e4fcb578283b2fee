from nlp.document import Cell
from nlp.reading.pdf.read import read_pdf
from tests.nlp.reading.pdf_files import LEFT, Page, cells, paragraphs, pdf

XS = (72, 120, 300, 520)
HEADING = ["STT", "Tên", "Cơ quan"]


def test_cells_are_whole_and_stand_between_the_text_around_them():
    page = Page().text(LEFT, 180, "Trước.").table(XS, 200, [["1", "Cấp giấy phép\nxây dựng", "Ủy ban\nnhân dân xã"]])
    page.text(LEFT, 270, "Sau.")
    assert paragraphs(page) == ["Trước.", "1", "Cấp giấy phép xây dựng", "Ủy ban nhân dân xã", "Sau."]


def test_merged_cells_have_their_spans():
    page = Page().table(XS, 200, [["I. Đất đai", None, None]]).table(XS[:2], 240, [["1"]], height=80)
    page.table(XS[1:], 240, [["Cấp mới", "Xã"], ["Cấp lại", "Tỉnh"]])
    places = [block.cell for block in read_pdf(pdf(page)).blocks]
    assert places == [Cell(0, 0, 0, 1, 3), Cell(0, 1, 0, 2), Cell(0, 1, 1), Cell(0, 1, 2), Cell(0, 2, 1), Cell(0, 2, 2)]


def test_row_cut_by_a_page_is_joined_and_the_repeated_heading_dropped():
    first = Page().table(XS, 680, [HEADING, ["1", "Cấp giấy phép", "Sở Xây dựng"]])
    second = Page().table(XS, 90, [HEADING, ["", "xây dựng", ""], ["2", "Gia hạn", "Xã"]])
    assert cells(first, second)[3:] == [
        (0, 1, 0, "1"),
        (0, 1, 1, "Cấp giấy phép xây dựng"),
        (0, 1, 2, "Sở Xây dựng"),
        (0, 2, 0, "2"),
        (0, 2, 1, "Gia hạn"),
        (0, 2, 2, "Xã"),
    ]


def test_number_cut_by_a_page_in_the_first_column_is_joined():
    first = Page().table((72, 160, 400), 720, [["79/2022/TT-", "Thông tư"]])
    second = Page().table((72, 160, 400), 90, [["BTC", ""]])
    assert cells(first, second) == [(0, 0, 0, "79/2022/TT-BTC"), (0, 0, 1, "Thông tư")]


def test_new_row_on_the_next_page_stays_a_row_though_the_margins_are_mirrored():
    first = Page().table(XS, 720, [["1", "Cấp mới", "Xã"]])
    second = Page().table([x - 30 for x in XS], 90, [["2", "cấp lại", "Tỉnh"]])
    assert cells(first, second)[3:] == [(0, 1, 0, "2"), (0, 1, 1, "cấp lại"), (0, 1, 2, "Tỉnh")]


def test_table_without_an_outer_border_is_found():
    page = Page().rule(72, 220, 400, 220).rule(200, 200, 200, 240)
    page.text(80, 214, "Phí").text(210, 214, "Không").text(80, 234, "Hạn").text(210, 234, "05 ngày")
    assert cells(page) == [(0, 0, 0, "Phí"), (0, 0, 1, "Không"), (0, 1, 0, "Hạn"), (0, 1, 1, "05 ngày")]


def test_frame_is_no_table():
    assert cells(Page().table((72, 200), 200, [["DỰ THẢO"]])) == []


def unruled(page, top, rows):
    for number, row in enumerate(rows):
        for left, text in zip(XS, row, strict=False):
            page.lines(left, top + 40 * number if number else top + 15, *text.split("\n"))
    return page


def test_a_numbered_table_needs_no_ruling_lines_and_goes_on_overleaf():
    first = unruled(Page(), 700, [HEADING, ["1", "Cấp giấy phép\nxây dựng", "Ủy ban\nnhân dân xã"]])
    second = unruled(Page(), 90, [["2", "Gia hạn", "Sở Xây dựng"]])
    second.text(LEFT, 135, "Các cơ quan có tên trong bảng này tổ chức thực hiện theo đúng thời hạn.")
    assert [cell[1:] for cell in cells(first, second)[3:]] == [
        (1, 0, "1"),
        (1, 1, "Cấp giấy phép xây dựng"),
        (1, 2, "Ủy ban nhân dân xã"),
        (2, 0, "2"),
        (2, 1, "Gia hạn"),
        (2, 2, "Sở Xây dựng"),
    ]
    assert paragraphs(first, second)[-1].startswith("Các cơ quan có tên")
