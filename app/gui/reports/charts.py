"""The overview's two kinds of chart. Every figure is also written out, so that colour is never the only sign."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.gui.widgets.theme import colours

_Align = Qt.AlignmentFlag


class Bar(NamedTuple):
    name: str
    parts: tuple[tuple[int, str], ...]  # each count with its tone
    figure: str


class Bars(QWidget):
    """One stacked bar to a line."""

    def __init__(self) -> None:
        super().__init__()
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

    def __init__(self) -> None:
        super().__init__()
        self.counts: dict[str, int] = {}
        self.setMinimumHeight(130)

    def show_counts(self, counts: dict[str, int]) -> None:
        self.counts = counts
        self.setAccessibleDescription("; ".join(f"{name}: {count}" for name, count in counts.items() if count))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.counts:
            return
        metrics, palette = self.fontMetrics(), colours()
        line, slot = metrics.height(), min(96.0, self.width() / len(self.counts))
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
