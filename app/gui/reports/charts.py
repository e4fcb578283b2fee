"""The overview's two kinds of chart. Every figure is also written out, so that colour is never the only sign."""

from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.gui.widgets.theme import colours

_Align = Qt.AlignmentFlag
_MOST_DAYS, _MOST_MONTHS = 31, 24


def stretches(first: date, last: date) -> dict[str, tuple[date, date]]:
    """Returns a period's days, months or years, whichever are few enough: each one's name, first and last day."""
    days = (last - first).days + 1
    form = "%Y"
    if days <= _MOST_MONTHS * 30:
        form = "%d/%m" if days <= _MOST_DAYS else "%m/%Y"
    found: dict[str, tuple[date, date]] = {}
    for number in range(days):
        day = first + timedelta(number)
        name = f"{day:{form}}"
        found[name] = found.get(name, (day, day))[0], day
    return found


class Bar(NamedTuple):
    name: str
    parts: tuple[tuple[int, str], ...]  # each count with its tone
    figure: str


class Bars(QWidget):
    """One stacked bar to a line."""

    chosen = Signal(int)  # the place of the bar that was clicked

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.bars: list[Bar] = []
        self._scale = 1

    def show_bars(self, bars: list[Bar]) -> None:
        self.bars = bars
        self._scale = max((sum(count for count, _ in bar.parts) for bar in bars), default=0) or 1
        self.setMinimumHeight(max(1, len(bars)) * self._pitch)
        self.setAccessibleDescription("; ".join(f"{bar.name}: {bar.figure}" for bar in bars))
        self.update()

    @property
    def _pitch(self) -> int:
        return self.fontMetrics().height() + 8

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = int(event.position().y() // self._pitch)
        if 0 <= number < len(self.bars):
            self.chosen.emit(number)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, palette, pitch = self.fontMetrics(), colours(), self._pitch
        with QPainter(self) as painter:
            if not self.bars:
                painter.setPen(QColor(palette.muted))
                painter.drawText(self.rect(), _Align.AlignCenter, self.tr("Chưa có số liệu"))
                return
            names = min(self.width() * 2 // 5, max(metrics.horizontalAdvance(bar.name) for bar in self.bars) + 2)
            figures = max(metrics.horizontalAdvance(bar.figure) for bar in self.bars) + 8
            unit = max(0, self.width() - names - 10 - figures) / self._scale
            for number, bar in enumerate(self.bars):
                top, left = number * pitch, names + 10.0
                painter.setPen(QColor(palette.text))
                name = metrics.elidedText(bar.name, Qt.TextElideMode.ElideRight, names)
                painter.drawText(QRectF(0, top, names, pitch), _Align.AlignVCenter, name)
                for count, tone in bar.parts:
                    painter.fillRect(QRectF(left, top + 6, count * unit, pitch - 12), QColor(getattr(palette, tone)))
                    left += count * unit
                painter.setPen(QColor(palette.muted))
                painter.drawText(QRectF(left + 6, top, figures, pitch), _Align.AlignVCenter, bar.figure)


class Columns(QWidget):
    """Counts along time."""

    chosen = Signal(int)  # the place of the column that was clicked

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.counts: dict[str, int] = {}
        self.setMinimumHeight(100)

    def show_counts(self, counts: dict[str, int]) -> None:
        self.counts = counts
        self.setAccessibleDescription("; ".join(f"{name}: {count}" for name, count in counts.items() if count))
        self.update()

    @property
    def _slot(self) -> float:
        return min(96.0, self.width() / max(1, len(self.counts)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = int(event.position().x() // self._slot)
        if 0 <= number < len(self.counts):
            self.chosen.emit(number)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.counts:
            return
        metrics, palette = self.fontMetrics(), colours()
        line, slot = metrics.height(), self._slot
        floor, most = self.height() - line - 2, max(self.counts.values()) or 1
        named_every = int((max(map(metrics.horizontalAdvance, self.counts)) + 10) // slot) + 1
        with QPainter(self) as painter:
            painter.fillRect(0, floor, self.width(), 1, QColor(palette.border))
            painter.setPen(QColor(palette.muted))
            for number, (name, count) in enumerate(self.counts.items()):
                left, height = number * slot, (floor - line) * count / most
                painter.fillRect(
                    QRectF(left + slot * 0.18, floor - height, slot * 0.64, height), QColor(palette.accent)
                )
                centred = _Align.AlignCenter | Qt.TextFlag.TextDontClip
                if count:
                    painter.drawText(QRectF(left, floor - height - line, slot, line), centred, str(count))
                if number % named_every == named_every // 2:
                    painter.drawText(QRectF(left, floor + 2, slot, line), centred, name)
