"""The page's charts, painted in the window's colours."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from app.gui.widgets.theme import colours
from training.benchmark.reporting.plots import Axis, Point, apart, shades

_Align = Qt.AlignmentFlag
_MOST_DOTS = 40


class Chart(QWidget):
    """Points without names are joined as a curve. `limit` is an upright dashed line."""

    def __init__(self, title: str, limit: float | None = None) -> None:
        super().__init__()
        self.title = title
        self.points: Sequence[Point] = ()
        self._limit = limit
        self._reach = 0.0
        self.setAccessibleName(title)
        self.setMinimumSize(220, 170)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_points(self, points: Sequence[Point], reach: float = 0) -> None:
        """The horizontal axis runs at least to `reach`."""
        self.points, self._reach = points, reach
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self.fontMetrics().height()
        names = max((self.fontMetrics().horizontalAdvance(point.name) for point in self.points), default=0)
        area = QRectF(self.rect()).adjusted(3 * line, 2 * line, -24 - names, -2 * line)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours().text))
            painter.drawText(QRectF(self.rect()), _Align.AlignTop, self.title)
            if self.points:
                self._paint_points(painter, area, line)
            else:
                painter.setPen(QColor(colours().muted))
                painter.drawText(area, _Align.AlignCenter, self.tr("Chưa có số liệu"))

    def _paint_points(self, painter: QPainter, area: QRectF, line: int) -> None:
        across = Axis.covering(0, max(self._reach, self._limit or 0, *(point.x for point in self.points)))
        up = Axis.covering(min(point.y for point in self.points), max(point.y for point in self.points))

        def place(x: float, y: float) -> QPointF:
            return QPointF(area.left() + area.width() * across.share(x), area.bottom() - area.height() * up.share(y))

        for tick in up.ticks:
            painter.setPen(QColor(colours().border))
            painter.drawLine(start := place(0, tick), place(across.ticks[-1], tick))
            painter.setPen(QColor(colours().muted))
            painter.drawText(QRectF(0, start.y() - line / 2, area.left() - 6, line), _Align.AlignRight, f"{tick:g}")
        for tick in across.ticks:
            box = QRectF(place(tick, 0).x() - 40, area.bottom() + 4, 80, line)
            painter.drawText(box, _Align.AlignHCenter, f"{tick:g}")
        if self._limit:
            painter.setPen(QPen(QColor(colours().danger), 1, Qt.PenStyle.DashLine))
            painter.drawLine(place(self._limit, up.ticks[0]), place(self._limit, up.ticks[-1]))
        places = [place(point.x, point.y) for point in self.points]
        if self.points[0].name:
            for point, at, height in zip(self.points, places, apart([at.y() for at in places], line), strict=True):
                painter.setPen(QColor(colours().disabled))
                painter.drawLine(at, QPointF(at.x() + 16, height))
                painter.setPen(QColor(colours().text))
                painter.drawText(QPointF(at.x() + 19, height + line / 4), point.name)
        painter.setPen(QPen(QColor(colours().accent), 2))
        painter.setBrush(QColor(colours().accent))
        if not self.points[0].name:
            painter.drawPolyline(places)
        for at in places if len(places) <= _MOST_DOTS else ():
            painter.drawEllipse(at, 2.5, 2.5)


class Matrix(QWidget):
    """A CRF's transition scores, from the row's tag to the column's."""

    def __init__(self, tags: list[str], values: list[list[float]]) -> None:
        super().__init__()
        self._tags, self._values = tags, values
        self._width = max(self.fontMetrics().horizontalAdvance(text) for text in (*tags, "-00.00")) + 12
        self._height = self.fontMetrics().height() + 8
        self.setMinimumSize(self._width * (len(tags) + 1), self._height * (len(tags) + 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().text))
            for row, (tag, values, shares) in enumerate(
                zip(self._tags, self._values, shades(self._values), strict=True), 1
            ):
                painter.drawText(self._cell(row, 0), _Align.AlignCenter, tag)
                painter.drawText(self._cell(0, row), _Align.AlignCenter, tag)
                for column, (value, share) in enumerate(zip(values, shares, strict=True), 1):
                    colour = QColor(colours().accent if share > 0 else colours().danger)
                    colour.setAlphaF(abs(share) / 2)
                    painter.fillRect(self._cell(row, column).adjusted(1, 1, 0, 0), colour)
                    painter.drawText(self._cell(row, column), _Align.AlignCenter, f"{value:z.2f}")

    def _cell(self, row: int, column: int) -> QRectF:
        return QRectF(column * self._width, row * self._height, self._width, self._height)
