"""The incoming register as a PDF: ten columns across A4, with the headings on every page."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache, partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPdfWriter, QPen, QTextOption

from app.gui.printing.paper import DOTS_PER_POINT, font, pdf
from app.gui.widgets.days import day_text
from app.office.reports.register import COLUMNS, TITLE, Line

_POINTS = 9.0
_LEAST_POINTS = 5.0  # to which a word shrinks before it is broken
_WIDTHS = (56, 44, 92, 76, 56, 162, 102, 56, 52, 61)  # in points
_PADDING = 3 * DOTS_PER_POINT
_FOOT = 20 * DOTS_PER_POINT
_UNBROKEN = re.compile(r"[^ /-]+[/-]?")  # what stays on one line in a cell of running text
_CENTRED = {Line._fields.index(name) for name in ("arrived", "number", "issued", "sent_on")}


def cells(line: Line) -> list[str]:
    return [day_text(value) if isinstance(value, date) else str(value or "") for value in line]


def draw_register(titles: Sequence[str], lines: Sequence[Line], progress: Callable[[int, int], object]) -> bytes:
    return pdf(TITLE.capitalize(), partial(_draw, titles, lines, progress), landscape=True)


def _draw(
    titles: Sequence[str], lines: Sequence[Line], progress: Callable[[int, int], object], writer: QPdfWriter
) -> None:
    with QPainter(writer) as painter:
        sheet = _Sheet(writer, painter)
        sheet.begin(titles)
        for number, line in enumerate(lines):
            progress(number, len(lines))
            sheet.add(cells(line))


class _Sheet:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        scale = writer.width() / sum(_WIDTHS)
        self._edges = list(pairwise(accumulate((width * scale for width in _WIDTHS), initial=0.0)))
        self._bottom = writer.height() - _FOOT
        self._top = 0.0
        self._room = 0.0  # for rows, on a page without titles
        self._page = 0
        self._width_of = lru_cache(4096)(QFontMetricsF(font(_POINTS), writer).horizontalAdvance)
        painter.setPen(QPen(Qt.GlobalColor.black, DOTS_PER_POINT / 2))

    def begin(self, titles: Sequence[str] = ()) -> None:
        painter, width = self._painter, self._writer.width()
        self._page, self._top = self._page + 1, 0.0
        for title in titles:
            painter.setFont(font(14 if title == TITLE else 12, bold=title.isupper(), italic=not title.isupper()))
            height = painter.boundingRect(QRectF(0, 0, width, 0), title, _option(centred=True)).height() + 2 * _PADDING
            painter.drawText(QRectF(0, self._top, width, height), title, _option(centred=True))
            self._top += height
        painter.setFont(font(_POINTS))
        foot = QRectF(0, self._bottom + _FOOT / 3, width, _FOOT)
        painter.drawText(foot, f"Trang {self._page}", _option(centred=True))
        start, headings = self._top, list(COLUMNS)
        for texts, style in (
            (headings, font(_POINTS, bold=True)),
            (_numbers(), font(_POINTS - 1, italic=True)),
        ):
            styles = [style] * len(texts)
            self._row(texts, styles, self._measure(texts, styles), heading=True)
        self._room = self._bottom - (self._top - start)

    def add(self, texts: list[str]) -> None:
        """A row is never split or cut. One that is taller than a page is set in smaller type."""
        points = _POINTS
        while (height := self._measure(texts, styles := self._styles(texts, points))) > self._room and points > 1:
            points *= 0.8
        if self._top + height > self._bottom:
            self._writer.newPage()
            self.begin()
        self._row(texts, styles, height)

    def _styles(self, texts: list[str], points: float) -> list[QFont]:
        """Each cell's type, made smaller where a number, a date or a word would otherwise break in two."""
        usual, styles = font(points), []
        for number, (text, (left, right)) in enumerate(zip(texts, self._edges, strict=True)):
            pieces = text.split() if number in _CENTRED else _UNBROKEN.findall(text)
            widest = max(map(self._width_of, pieces), default=1)
            fitting = max(_LEAST_POINTS, _POINTS * (right - left - 2 * _PADDING - DOTS_PER_POINT) / max(widest, 1))
            styles.append(font(fitting) if fitting < points else usual)
        return styles

    def _measure(self, texts: list[str], styles: list[QFont]) -> float:
        height, option = 0.0, _option(centred=False)
        for text, style, (left, right) in zip(texts, styles, self._edges, strict=True):
            if text:
                self._painter.setFont(style)
                room = QRectF(0, 0, right - left - 2 * _PADDING, 0)
                height = max(height, self._painter.boundingRect(room, text, option).height())
        return height + 2 * _PADDING

    def _row(self, texts: list[str], styles: list[QFont], height: float, *, heading: bool = False) -> None:
        for number, (text, (left, right)) in enumerate(zip(texts, self._edges, strict=True)):
            box = QRectF(left, self._top, right - left, height)
            self._painter.drawRect(box)
            self._painter.setFont(styles[number])
            inner = box.adjusted(_PADDING, _PADDING, -_PADDING, 0)
            self._painter.drawText(inner, text, _option(centred=heading or number in _CENTRED))
        self._top += height


def _numbers() -> list[str]:
    return [f"({number})" for number in range(1, len(COLUMNS) + 1)]


def _option(*, centred: bool) -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
