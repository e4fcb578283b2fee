from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QFont, QTextCursor

from app.gui.document.reader.sheet import Sheet, sheet_ranges
from nlp.assembly import Paragraph, Piece, assemble
from nlp.document import Cell

small = st.integers(0, 3)
cells = st.builds(Cell, st.integers(0, 1), small, small, st.integers(1, 3), st.integers(1, 3))
paragraphs = st.builds(
    lambda text, cell: Paragraph((Piece(text),), cell=cell), st.text("aệ 😀𝐀<&", max_size=8), st.none() | cells
)


def whole(*paragraphs):
    document = assemble(paragraphs, "docx")
    return document, Sheet(document, range(len(document.blocks)), QFont())


@given(st.lists(paragraphs, max_size=12))
def test_every_offset_points_at_the_same_letter_in_qt(paragraphs):
    document, sheet = whole(*paragraphs)
    for block in document.blocks:
        for offset in range(block.start, block.end):
            cursor = QTextCursor(sheet)
            cursor.setPosition(sheet.position(offset))
            cursor.setPosition(sheet.position(offset + 1), QTextCursor.MoveMode.KeepAnchor)
            assert cursor.selectedText() == document.text[offset]
            assert (sheet.offset(cursor.anchor()), sheet.offset(cursor.position())) == (offset, offset + 1)


def test_a_table_is_a_real_table_with_its_merged_cells():
    document, sheet = whole(
        Paragraph((Piece("Thời hạn"),), cell=Cell(0, 0, 0, column_span=2)),
        Paragraph((Piece("Trực tiếp"),), cell=Cell(0, 1, 0)),
        Paragraph((Piece("5 ngày"),), cell=Cell(0, 1, 1)),
    )
    [table] = sheet.rootFrame().childFrames()
    assert table.cellAt(0, 0).columnSpan() == 2
    assert table.cellAt(1, 1).firstPosition() == sheet.position(document.text.index("5 ngày"))


def test_a_long_table_is_cut_between_rows():
    row_cells = (Cell(0, row, column) for row in range(900) for column in range(3))
    document = assemble((Paragraph((Piece("ô"),), cell=cell) for cell in row_cells), "docx")
    ranges = sheet_ranges(document)
    assert len(ranges) > 1
    assert [index for each in ranges for index in each] == list(range(2700))
    assert {document.blocks[each.start].cell.column for each in ranges} == {0}


def test_a_narrow_table_breaks_no_word():
    words = ("STT", "Rà soát toàn bộ hồ sơ " * 20, "Nghiêm", "1.200.000", "Trưởng thôn")
    document, sheet = whole(*(Paragraph((Piece(text),), cell=Cell(0, 0, place)) for place, text in enumerate(words)))
    sheet.fit(260)
    sheet.setTextWidth(260)
    sheet.size()
    for word in ("STT", "Nghiêm", "1.200.000", "Trưởng"):
        start = document.text.index(word)
        assert len(sheet.line_areas(start, start + len(word))) == 1
