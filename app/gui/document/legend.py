"""The five kinds, each with its count. A click shows one kind alone or, while correcting, gives its label."""

from collections import Counter

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from app.gui.document.highlights import Highlights
from app.gui.document.kinds import chip_width, kind_name, paint_chip
from app.gui.theme import colours
from app.gui.widgets import row
from nlp.spans import LABELS


class KindButton(QToolButton):
    """Gives up its words, and keeps its sample, where there is no room."""

    def __init__(self, label: str) -> None:
        super().__init__()
        self.label, self.note = label, ""
        self.setAccessibleName(kind_name(label))
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(int(chip_width(self.font(), self.label)) + 10, 28)

    def sizeHint(self) -> QSize:
        words = self.fontMetrics().horizontalAdvance(f"{kind_name(self.label)} {self.note}")
        return self.minimumSizeHint() + QSize(words + 8, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            left = paint_chip(painter, 5, self.height() / 2, self.label, colours()).right() + 5
            for words, colour in ((f"{kind_name(self.label)} ", colours().text), (self.note, colours().muted)):
                room = QRectF(left, 0, self.width() - left, self.height())
                left += self.fontMetrics().horizontalAdvance(words)
                if left <= self.width() + 2:
                    painter.setPen(QColor(colour))
                    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, words)


class Legend(QWidget):
    labelled = Signal(str)

    def __init__(self, highlights: Highlights) -> None:
        super().__init__()
        self._highlights = highlights
        self._correcting = False
        self.buttons = {label: KindButton(label) for label in LABELS}
        for label, each in self.buttons.items():
            each.clicked.connect(lambda _=False, label=label: self._clicked(label))
        self.setLayout(row(*self.buttons.values(), None, spacing=2, margin=4))
        highlights.spans_changed.connect(self._refresh)

    def set_correcting(self, correcting: bool) -> None:
        self._correcting = correcting
        self._highlights.show_only(None)

    def _clicked(self, label: str) -> None:
        if self._correcting:
            self.buttons[label].setChecked(False)
            self.labelled.emit(label)
        else:
            self._highlights.show_only(None if self._highlights.only == label else label)

    def _refresh(self) -> None:
        counts = Counter(span.label for span in self._highlights.spans)
        hint = self.tr("Gán nhãn “{kind}” cho phần đang chọn") if self._correcting else self.tr("Chỉ hiện “{kind}”")
        for number, (label, each) in enumerate(self.buttons.items(), 1):
            each.note = f"Ctrl+{number}" if self._correcting else str(counts[label])
            each.setChecked(label == self._highlights.only)
            each.setToolTip(hint.format(kind=kind_name(label)))
            each.updateGeometry()
            each.update()
