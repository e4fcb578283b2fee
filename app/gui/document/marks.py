"""How a citation looks whose law has ended, will end or is suspended. It has words and a line, not only a colour."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from app.gui.widgets.theme import Colours


@dataclass(frozen=True, slots=True)
class Cited:
    """One citation in the text, whether or not it is a span."""

    start: int
    end: int
    tag: str = ""  # empty where no end is known
    verdict: str = ""
    ended: bool = False  # beyond doubt, and by today

    def colour(self, palette: Colours) -> QColor:
        return QColor(palette.danger if self.ended else palette.warning)


def paint_mark(painter: QPainter, area: QRectF, cited: Cited, palette: Colours) -> None:
    """Frames one line of a marked citation, and strikes it through if its law has ended."""
    colour = cited.colour(palette)
    wash = QColor(colour)
    wash.setAlpha(22)
    painter.setPen(QPen(colour, 1))
    painter.setBrush(wash)
    painter.drawRoundedRect(area, 3, 3)
    if cited.ended:
        colour.setAlpha(150)
        painter.setPen(QPen(colour, 1))
        middle = round(area.center().y()) + 1.5
        painter.drawLine(QLineF(area.left() + 1, middle, area.right() - 1, middle))


def paint_words(painter: QPainter, area: QRectF, cited: Cited, palette: Colours, indent: float, right: float) -> None:
    """Writes its words just above `area`, `indent` from its left, or before it where they would pass `right`."""
    width = painter.fontMetrics().horizontalAdvance(cited.tag)
    left = area.left() + indent
    if left + width > right:
        left = area.left() - width - 4
    painter.setPen(cited.colour(palette))
    painter.drawText(QPointF(left, area.top() - 2.5), cited.tag)
