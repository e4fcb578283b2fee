"""How the five kinds of entity look. Each has a colour, an underline and a tag, so colour is never the only sign."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from app.gui.language import tr
from app.gui.widgets.theme import Colours
from nlp.spans import DOUBTFUL_BELOW, LABELS, Span

_DASHES: tuple[list[float], ...] = ([], [5, 2], [1, 1.5], [5, 1.5, 1, 1.5], [2.5, 2.5])


def kind_name(label: str) -> str:
    names = (tr("Cơ quan"), tr("Văn bản pháp luật"), tr("Thời gian"), tr("Số lượng"), tr("Đối tượng"))
    return dict(zip(LABELS, names, strict=True)).get(label, label)


def kind_colour(label: str, palette: Colours) -> QColor:
    return QColor(palette.series[LABELS.index(label)] if label in LABELS else palette.muted)


def is_doubtful(span: Span) -> bool:
    return span.confidence < DOUBTFUL_BELOW


def describe(span: Span) -> str:
    name = f"{span.label} · {kind_name(span.label)}"
    if is_doubtful(span):
        return tr("{kind} (chưa chắc chắn, {percent}%)").format(kind=name, percent=int(span.confidence * 100))
    return name


def paint_span(painter: QPainter, area: QRectF, label: str, palette: Colours, *, strong: bool = False) -> None:
    """The wash and underline of one line of a span."""
    colour = kind_colour(label, palette)
    wash = QColor(colour)
    wash.setAlpha(72 if strong else 34)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wash)
    painter.drawRoundedRect(area, 3, 3)
    pen = QPen(colour, 2 if area.height() >= 15 else 1, c=Qt.PenCapStyle.FlatCap)
    if label in LABELS and (dashes := _DASHES[LABELS.index(label)]):
        pen.setDashPattern(dashes)
    painter.setPen(pen)
    bottom = round(area.bottom()) - 1
    painter.drawLine(QLineF(area.left() + 1, bottom, area.right() - 1, bottom))


def tag_font(base: QFont, pixels: int = 9) -> QFont:
    font = QFont(base)
    font.setPixelSize(pixels)
    font.setBold(True)
    return font


def paint_tag(painter: QPainter, area: QRectF, span: Span, palette: Colours) -> None:
    """The label, just above `area`, with a question mark where the model is in doubt."""
    painter.setPen(kind_colour(span.label, palette))
    painter.drawText(QPointF(area.left() + 1, area.top() - 2.5), span.label + (" ?" if is_doubtful(span) else ""))


def paint_chip(painter: QPainter, left: float, middle: float, label: str, palette: Colours, width: float = 0) -> QRectF:
    """A sample of a kind with its label inside, for the legend and the list."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(tag_font(painter.font(), 10))
    area = QRectF(left, middle - 9, width or chip_width(painter.font(), label), 18)
    painter.fillRect(area.adjusted(1, 1, -1, -1), QColor(palette.surface))
    paint_span(painter, area, label, palette)
    painter.setPen(kind_colour(label, palette))
    painter.drawText(area.adjusted(0, 0, 0, -2), Qt.AlignmentFlag.AlignCenter, label)
    painter.restore()
    return area


def chip_width(font: QFont, label: str) -> float:
    return QFontMetricsF(tag_font(font, 10)).horizontalAdvance(label) + 10


def paint_found(painter: QPainter, area: QRectF, palette: Colours, *, strong: bool = False) -> None:
    """A match of a search or, when `strong`, the stretch that was jumped to."""
    painter.setPen(QPen(QColor(palette.warning), 1.5) if strong else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(255, 205, 0, 70))
    painter.drawRoundedRect(area, 3, 3)
