"""The incoming register as a PDF: ten columns across A4, with the headings on every page."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPdfWriter, QPen, QTextOption

from app.gui.printing.paper import DOTS_PER_POINT, font, pdf
from app.gui.widgets.days import day_text
from app.office.reports.register import COLUMNS, TITLE, Line

_POINTS = 9.0
_WIDTHS = (56, 36, 92, 76, 56, 170, 102, 56, 52, 61)  # in points
_WIDEST_DATE = "00/00/0000"
_PADDING = 3 * DOTS_PER_POINT
_FOOT = 20 * DOTS_PER_POINT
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
        self._points = self._fitting_points()
        painter.setPen(QPen(Qt.GlobalColor.black, DOTS_PER_POINT / 2))

    def begin(self, titles: Sequence[str] = ()) -> None:
        painter, width = self._painter, self._writer.width()
        self._page, self._top = self._page + 1, 0.0
        for title in titles:
            painter.setFont(font(14 if title == TITLE else 12, bold=title.isupper(), italic=not title.isupper()))
            height = painter.fontMetrics().height() * 1.4
            painter.drawText(QRectF(0, self._top, width, height), title, _option(centred=True))
            self._top += height
        painter.setFont(font(self._points))
        foot = QRectF(0, self._bottom + _FOOT / 3, width, _FOOT)
        painter.drawText(foot, f"Trang {self._page}", _option(centred=True))
        start, headings = self._top, list(COLUMNS)
        for texts, style in (
            (headings, font(self._points, bold=True)),
            (_numbers(), font(self._points - 1, italic=True)),
        ):
            self._row(texts, self._measure(texts, style), heading=True)
        self._room = self._bottom - (self._top - start)

    def add(self, texts: list[str]) -> None:
        """A row is never split or cut. One that is taller than a page is set in smaller type."""
        points = self._points
        while (height := self._measure(texts, font(points))) > self._room and points > 1:
            points *= 0.8
        if self._top + height > self._bottom:
            self._writer.newPage()
            self.begin()
            self._painter.setFont(font(points))
        self._row(texts, height)

    def _fitting_points(self) -> float:
        """The size at which a date stays on one line. A stand-in for Times may be much wider than Times."""
        left, right = self._edges[Line._fields.index("arrived")]
        room = right - left - 2 * _PADDING - DOTS_PER_POINT
        needed = QFontMetricsF(font(_POINTS), self._writer).horizontalAdvance(_WIDEST_DATE)
        return _POINTS * min(1.0, room / needed)

    def _measure(self, texts: list[str], style: QFont) -> float:
        self._painter.setFont(style)
        option = _option(centred=False)
        heights = (
            self._painter.boundingRect(QRectF(0, 0, right - left - 2 * _PADDING, 0), text, option).height()
            for text, (left, right) in zip(texts, self._edges, strict=True)
            if text
        )
        return max(heights, default=0) + 2 * _PADDING

    def _row(self, texts: list[str], height: float, *, heading: bool = False) -> None:
        for number, (text, (left, right)) in enumerate(zip(texts, self._edges, strict=True)):
            box = QRectF(left, self._top, right - left, height)
            self._painter.drawRect(box)
            inner = box.adjusted(_PADDING, _PADDING, -_PADDING, 0)
            self._painter.drawText(inner, text, _option(centred=heading or number in _CENTRED))
        self._top += height


def _numbers() -> list[str]:
    return [f"({number})" for number in range(1, len(COLUMNS) + 1)]


def _option(*, centred: bool) -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option
