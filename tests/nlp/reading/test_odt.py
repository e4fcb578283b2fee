from nlp.reading.read import read
from tests.nlp.reading.office_files import cells, lines, odt, odt_markup


def test_packed_and_flat_files_read_alike():
    text = "<text:h>Thông báo</text:h><text:p>Gửi<text:s/><text:a><text:span>Sở Y</text:span> tế</text:a>.</text:p>"
    document = read(odt(text))
    assert (lines(document), document.format, document.blocks[0].kind) == (
        ["Thông báo", "Gửi Sở Y tế."],
        "odt",
        "heading",
    )
    assert read(odt_markup(text).encode()) == document


def test_deletions_and_comments_are_left_out_and_boxes_and_notes_moved():
    text = (
        "<text:tracked-changes><text:deletion><text:p>Đã xóa</text:p></text:deletion></text:tracked-changes>"
        "<text:p>Điều 5<text:note><text:note-citation>1</text:note-citation>"
        "<text:note-body><text:p>Ghi chú</text:p></text:note-body></text:note>"
        "<draw:frame><draw:text-box><text:p>KHẨN</text:p></draw:text-box></draw:frame>"
        "<office:annotation><text:p>Góp ý</text:p></office:annotation> của Luật.</text:p>"
    )
    assert lines(read(odt(text))) == ["Điều 5 của Luật.", "KHẨN", "Ghi chú"]


def test_lists_are_numbered_and_can_continue():
    styles = (
        '<text:list-style style:name="L">'
        '<text:list-level-style-number text:level="1" style:num-prefix="Điều " '
        'style:num-suffix="." style:num-format="1"/>'
        '<text:list-level-style-number text:level="2" style:num-suffix=")" style:num-format="a"/></text:list-style>'
    )
    item = "<text:list {}><text:list-item><text:p>Mục</text:p>{}</text:list-item></text:list>"
    text = item.format('text:style-name="L"', item.format("", "")) + item.format(
        'text:style-name="L" text:continue-numbering="true"', ""
    )
    assert lines(read(odt(text, styles))) == ["Điều 1. Mục", "a) Mục", "Điều 2. Mục"]


def test_a_merged_cell_keeps_the_columns_below_it():
    text = (
        "<table:table><table:table-row>"
        '<table:table-cell table:number-rows-spanned="2"><text:p>A</text:p></table:table-cell>'
        "<table:table-cell><text:p>B</text:p></table:table-cell></table:table-row>"
        "<table:table-row><table:covered-table-cell/>"
        "<table:table-cell><text:p>C</text:p></table:table-cell></table:table-row></table:table>"
    )
    assert cells(read(odt(text))) == [("A", (0, 0, 0, 2, 1)), ("B", (0, 0, 1, 1, 1)), ("C", (0, 1, 1, 1, 1))]
