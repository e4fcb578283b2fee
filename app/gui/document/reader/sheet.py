"""Sets a stretch of a Document as Qt rich text, and converts between our offsets and Qt's positions.

Qt takes many seconds to lay out hundreds of pages of tables, so a long document is shown a sheet at a time.
"""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from math import sqrt

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
    QTextTableFormat,
)

from nlp.document import Block, Cell, Document, Stretch

_SHEET_CHARACTERS = 30_000
_SHEET_BLOCKS = 700
_TAG_ROOM = 11
_WORDS_MEASURED = 20  # of a column's longest
_MARGIN, _CELL_PADDING = 20, 5
_WORD = re.compile(r"(?<![^\s/-])[^\s/-]{1,12}(?:[/-]|(?!\S))")  # what is longer, such as a dotted line, may be broken
# Both read well in either look.
_RULING = QColor(128, 137, 153, 110)
_UNSURE = QColor(220, 80, 60)
# Qt takes these for the edges of frames and for embedded objects.
_RESERVED = dict.fromkeys((0xFDD0, 0xFDD1, 0xFFFC, 0x2029), "\ufffd")


def sheet_ranges(document: Document) -> list[range]:
    """Each sheet's blocks. A sheet ends between table rows, unless one row alone is too long."""
    blocks, starts = document.blocks, [0]
    for index, block in enumerate(blocks[1:], 1):
        first = starts[-1]
        fullness = max((block.start - blocks[first].start) / _SHEET_CHARACTERS, (index - first) / _SHEET_BLOCKS)
        before = blocks[index - 1].cell
        in_row = block.cell and before and (block.cell.table, block.cell.row) == (before.table, before.row)
        if fullness >= (2 if in_row else 1):
            starts.append(index)
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], len(blocks)], strict=True)]


@dataclass(frozen=True, slots=True)
class _Column:
    least: int  # the width of its longest word
    weight: float  # its share of the table's width


class Sheet(QTextDocument):
    def __init__(self, document: Document, indices: range, font: QFont) -> None:
        super().__init__()
        self._text = document.text
        self.blocks = document.blocks[indices.start : indices.stop]
        self._tables: list[tuple[QTextTable, list[_Column]]] = []
        self._width = 0
        self.setUndoRedoEnabled(False)
        self.setDefaultFont(font)
        self.setDocumentMargin(_MARGIN)
        self._paragraph = QTextBlockFormat()
        minimum = QTextBlockFormat.LineHeightTypes.MinimumHeight.value
        self._paragraph.setLineHeight(QFontMetrics(font).height() + _TAG_ROOM, minimum)
        self._paragraph.setBottomMargin(2)

        cursor = QTextCursor(self)
        cursor.beginEditBlock()
        for table, run in groupby(enumerate(self.blocks), key=lambda item: item[1].cell and item[1].cell.table):
            if table is None:
                for index, block in run:
                    self._write(cursor, index, block)
            else:
                self._write_table(cursor, [(index, block, block.cell) for index, block in run if block.cell])
        cursor.endEditBlock()

        self._paragraphs: dict[int, QTextBlock] = {}
        paragraph = self.begin()
        while paragraph.isValid():
            if paragraph.userState() >= 0:
                self._paragraphs[paragraph.userState()] = paragraph
            paragraph = paragraph.next()
        if document.ocr_pages and self.blocks:
            self._underline_unsure(document.stretches_in(self.blocks[0].start, self.blocks[-1].end))

    def fit(self, width: int) -> None:
        """Shares this width among each table's columns, so that no word is broken. A wider table scrolls sideways."""
        if width == self._width or not self._tables:
            return
        self._width, cursor = width, QTextCursor(self)
        cursor.beginEditBlock()
        for table, columns in self._tables:
            widths = _shared(columns, width - 2 * _MARGIN - len(columns) - 2)
            look = table.format()
            look.setColumnWidthConstraints([QTextLength(QTextLength.Type.FixedLength, each) for each in widths])
            table.setFormat(look)
        cursor.endEditBlock()

    def holds(self, offset: int) -> bool:
        return bool(self.blocks) and self.blocks[0].start <= offset <= self.blocks[-1].end

    def position(self, offset: int) -> int:
        """Qt's position for an offset; the nearest one, if the offset is on another sheet."""
        if not self.blocks:
            return 0
        index = max(0, bisect_right(self.blocks, offset, key=lambda block: block.start) - 1)
        return self._paragraphs[index].position() + self._units(self.blocks[index], offset)

    def offset(self, position: int) -> int:
        """The offset of one of Qt's positions. An empty cell counts as the end of the text before it."""
        paragraph = self.findBlock(position)
        while paragraph.isValid() and paragraph.userState() < 0:
            paragraph = paragraph.previous()
        if not paragraph.isValid():
            return self.blocks[0].start if self.blocks else 0
        block = self.blocks[paragraph.userState()]
        units = self._text[block.start : block.end].encode("utf-16-le")[: 2 * (position - paragraph.position())]
        return block.start + len(units.decode("utf-16-le", "ignore"))

    def paragraph_areas(self) -> list[tuple[Block, QRectF]]:
        layout = self.documentLayout()
        return [(block, layout.blockBoundingRect(self._paragraphs[index])) for index, block in enumerate(self.blocks)]

    def line_areas(self, start: int, end: int) -> list[QRectF]:
        """A rectangle for each line that the stretch runs over on this sheet."""
        areas = []
        first = bisect_right(self.blocks, start, key=lambda block: block.end)
        for index in range(first, bisect_left(self.blocks, end, key=lambda block: block.start)):
            paragraph, block = self._paragraphs[index], self.blocks[index]
            origin = self.documentLayout().blockBoundingRect(paragraph).topLeft()
            layout, begin, stop = paragraph.layout(), self._units(block, start), self._units(block, end)
            for number in range(layout.lineForTextPosition(begin).lineNumber(), layout.lineCount()):
                line = layout.lineAt(number)
                if line.textStart() >= stop:
                    break
                left = line.cursorToX(max(begin, line.textStart()))[0]  # type: ignore[index]
                right = line.cursorToX(min(stop, line.textStart() + line.textLength()))[0]  # type: ignore[index]
                right = min(right, line.naturalTextRect().right())
                areas.append(QRectF(left - 1, line.y() + 1, right - left + 2, line.height() - 1).translated(origin))
        return areas

    def _units(self, block: Block, offset: int) -> int:
        """Qt counts UTF-16 units where we count code points."""
        return len(self._text[block.start : min(offset, block.end)].encode("utf-16-le")) // 2

    def _underline_unsure(self, stretches: tuple[Stretch, ...]) -> None:
        """Words that OCR was not sure of."""
        look, cursor = QTextCharFormat(), QTextCursor(self)
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setUnderlineColor(_UNSURE)
        for stretch in stretches:
            if stretch.doubtful:
                cursor.setPosition(self.position(stretch.start))
                cursor.setPosition(self.position(stretch.end), QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(look)

    def _write(self, cursor: QTextCursor, index: int, block: Block) -> None:
        look = QTextCharFormat()
        if block.kind == "heading":
            look.setFontWeight(QFont.Weight.DemiBold)
        look.setFontItalic(block.kind == "footnote")
        if cursor.block().userState() >= 0:
            cursor.insertBlock()
        cursor.setBlockFormat(self._paragraph)
        cursor.insertText(self._text[block.start : block.end].translate(_RESERVED), look)
        cursor.block().setUserState(index)

    def _write_table(self, cursor: QTextCursor, run: list[tuple[int, Block, Cell]]) -> None:
        # Rows and columns in which nothing starts are left out.
        rows = sorted({cell.row for _, _, cell in run})
        columns = sorted({cell.column for _, _, cell in run})
        table = cursor.insertTable(len(rows), len(columns), _table_look())
        self._tables.append((table, self._columns(run, columns)))
        places = {cell: (bisect_left(rows, cell.row), bisect_left(columns, cell.column)) for _, _, cell in run}
        taken = set(places.values())
        for cell, (row, column) in places.items():
            below = bisect_left(rows, cell.row + cell.row_span)
            beyond = bisect_left(columns, cell.column + cell.column_span)
            covered = {(y, x) for y in range(row, below) for x in range(column, beyond)} - {(row, column)}
            if covered and not covered & taken:
                table.mergeCells(row, column, below - row, beyond - column)
                taken |= covered
        for index, block, cell in run:
            self._write(table.cellAt(*places[cell]).lastCursorPosition(), index, block)
        cursor.movePosition(QTextCursor.MoveOperation.End)

    def _columns(self, run: list[tuple[int, Block, Cell]], columns: list[int]) -> list[_Column]:
        """Qt would share the width evenly, and so make a column of long paragraphs very tall."""
        letters: Counter[Cell] = Counter()
        words: dict[int, set[str]] = {column: set() for column in columns}
        for _, block, cell in run:
            letters[cell] += block.end - block.start
            if cell.column_span == 1:
                words[cell.column].update(_WORD.findall(self._text[block.start : block.end]))
        weights = dict.fromkeys(columns, 1.0)
        for cell, count in letters.items():
            covered = [column for column in columns if cell.column <= column < cell.column + cell.column_span]
            for column in covered:
                weights[column] = max(weights[column], 2 + sqrt(count) / len(covered))
        strong = self.defaultFont()
        strong.setWeight(QFont.Weight.DemiBold)
        measure, found = QFontMetrics(strong).horizontalAdvance, []
        for column in columns:
            longest = sorted(words[column], key=len)[-_WORDS_MEASURED:]
            found.append(_Column(max(map(measure, longest), default=0) + 2 * _CELL_PADDING + 4, weights[column]))
        return found


def _shared(columns: list[_Column], room: float) -> list[float]:
    """Each column's share by its weight. One that would be too narrow gets its least, and the others share the rest."""
    widths, weight = [0.0] * len(columns), sum(each.weight for each in columns)
    for number, column in sorted(enumerate(columns), key=lambda item: item[1].weight / item[1].least):
        widths[number] = max(column.least, room * column.weight / weight)
        room, weight = room - widths[number], weight - column.weight
    return widths


def _table_look() -> QTextTableFormat:
    look = QTextTableFormat()
    look.setBorder(1)
    look.setBorderBrush(_RULING)
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    look.setBorderCollapse(True)
    look.setCellSpacing(0)
    look.setCellPadding(_CELL_PADDING)
    look.setTopMargin(6)
    return look
