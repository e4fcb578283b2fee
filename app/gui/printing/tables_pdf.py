"""Tables across A4, with their headings on every page. No row is split and no word is broken."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPdfWriter, QPen, QTextOption

from app.gui.printing.paper import DOTS_PER_POINT, font, pdf

Progress = Callable[[int, int], object]

_LEAST_POINTS = 5.0  # to which a word shrinks before it is broken
_PADDING = 3 * DOTS_PER_POINT
_FOOT = 20 * DOTS_PER_POINT
_ROOM_TO_BEGIN = 100 * DOTS_PER_POINT  # for a caption, the headings and a row; with less, a table starts a new page
_UNBROKEN = re.compile(r"[^\s/-]+[/-]?")  # what stays on one line in a cell of running text


@dataclass(frozen=True, slots=True)
class Table:
    columns: dict[str, float]  # each heading with its share of the width
    rows: Sequence[Sequence[str]]
    centred: tuple[int, ...] = ()  # the columns of numbers and dates
    caption: str = ""
    numbered: bool = False  # the columns are numbered under their headings, as in the decree's forms
    points: float = 10.0


def draw_tables(
    title: str, above: Sequence[str], tables: Sequence[Table], progress: Progress = lambda *_: None
) -> bytes:
    """Returns the PDF. `above` has the lines that head its first page, with the title among them."""
    return pdf(title.capitalize(), partial(_draw, title, above, tables, progress), landscape=True)


def _draw(title: str, above: Sequence[str], tables: Sequence[Table], progress: Progress, writer: QPdfWriter) -> None:
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter)
        for line in above:
            style = font(14 if line == title else 12, bold=line.isupper(), italic=not line.isupper())
            pages.write(line, style, centred=True)
        for table in tables:
            grid = _Grid(pages, table)
            grid.begin()
            for number, texts in enumerate(table.rows):
                progress(number, len(table.rows))
                grid.add(texts)


class _Pages:
    """Numbers the pages, and knows how far down the present one is filled."""

    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self.writer, self.painter = writer, painter
        self.top, self.bottom = 0.0, writer.height() - _FOOT
        self._number = 1
        painter.setPen(QPen(Qt.GlobalColor.black, DOTS_PER_POINT / 2))
        self._write_number()

    def turn(self) -> None:
        self.writer.newPage()
        self._number, self.top = self._number + 1, 0.0
        self._write_number()

    def write(self, text: str, style: QFont, *, centred: bool) -> None:
        width, option = self.writer.width(), _option(centred=centred)
        self.painter.setFont(style)
        height = self.painter.boundingRect(QRectF(0, 0, width, 0), text, option).height() + 2 * _PADDING
        self.painter.drawText(QRectF(0, self.top, width, height), text, option)
        self.top += height

    def _write_number(self) -> None:
        self.painter.setFont(font(9))
        foot = QRectF(0, self.bottom + _FOOT / 3, self.writer.width(), _FOOT)
        self.painter.drawText(foot, f"Trang {self._number}", _option(centred=True))


class _Grid:
    """Draws one table."""

    def __init__(self, pages: _Pages, table: Table) -> None:
        self._pages, self._painter, self._table = pages, pages.painter, table
        scale = pages.writer.width() / sum(table.columns.values())
        self._edges = list(pairwise(accumulate((width * scale for width in table.columns.values()), initial=0.0)))
        self._room = 0.0  # for rows, on a page without titles
        self._width_of = lru_cache(4096)(QFontMetricsF(font(table.points), pages.writer).horizontalAdvance)

    def begin(self) -> None:
        pages = self._pages
        if pages.top + _ROOM_TO_BEGIN > pages.bottom:
            pages.turn()
        if self._table.caption:
            pages.top += 3 * _PADDING
            pages.write(self._table.caption, font(12, bold=True), centred=False)
        self._head()

    def add(self, texts: Sequence[str]) -> None:
        """A row that is taller than a page is set in smaller type."""
        points = self._table.points
        while True:
            styles = self._styles(texts, points)
            height = self._measure(texts, styles)
            if height <= self._room or points <= 1:
                break
            points *= 0.8
        if self._pages.top + height > self._pages.bottom:
            self._pages.turn()
            self._head()
        self._row(texts, styles, height)

    def _head(self) -> None:
        table, start = self._table, self._pages.top
        rows = [(list(table.columns), font(table.points, bold=True))]
        if table.numbered:
            numbers = [f"({number})" for number in range(1, len(table.columns) + 1)]
            rows.append((numbers, font(table.points - 1, italic=True)))
        for texts, style in rows:
            styles = [style] * len(texts)
            self._row(texts, styles, self._measure(texts, styles), heading=True)
        self._room = self._pages.bottom - (self._pages.top - start)

    def _styles(self, texts: Sequence[str], points: float) -> list[QFont]:
        """Each cell's type, made smaller where a number, a date or a word would otherwise break in two."""
        usual, styles = font(points), []
        for number, (text, (left, right)) in enumerate(zip(texts, self._edges, strict=True)):
            words = text.split() if number in self._table.centred else _UNBROKEN.findall(text)
            widest = max(map(self._width_of, words), default=1)
            room = right - left - 2 * _PADDING - DOTS_PER_POINT
            fitting = max(_LEAST_POINTS, self._table.points * room / max(widest, 1))
            styles.append(font(fitting) if fitting < points else usual)
        return styles

    def _measure(self, texts: Sequence[str], styles: list[QFont]) -> float:
        height, option = 0.0, _option(centred=False)
        for text, style, (left, right) in zip(texts, styles, self._edges, strict=True):
            if text:
                self._painter.setFont(style)
                room = QRectF(0, 0, right - left - 2 * _PADDING, 0)
                height = max(height, self._painter.boundingRect(room, text, option).height())
        return height + 2 * _PADDING

    def _row(self, texts: Sequence[str], styles: list[QFont], height: float, *, heading: bool = False) -> None:
        for number, (text, (left, right)) in enumerate(zip(texts, self._edges, strict=True)):
            box = QRectF(left, self._pages.top, right - left, height)
            self._painter.drawRect(box)
            self._painter.setFont(styles[number])
            inner = box.adjusted(_PADDING, _PADDING, -_PADDING, 0)
            self._painter.drawText(inner, text, _option(centred=heading or number in self._table.centred))
        self._pages.top += height


def _option(*, centred: bool) -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
