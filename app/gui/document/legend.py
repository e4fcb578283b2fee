"""The five kinds, each with its count. A click shows one kind alone or, while correcting, gives its label."""

from collections import Counter

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from app.gui.document.highlights import Highlights
from app.gui.document.kinds import chip_width, kind_name, paint_chip
from app.gui.widgets.basic import row
from app.gui.widgets.theme import colours
from nlp.spans import LABELS


class KindButton(QToolButton):
    def __init__(self, label: str) -> None:
        super().__init__()
        self.label, self.name, self.note = label, "", ""
        self.setAccessibleName(kind_name(label))
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def set_words(self, name: str, note: str) -> None:
        self.name, self.note = name and f"{name} ", note
        words = self.fontMetrics().horizontalAdvance(self.name + note)
        self.setFixedSize(int(chip_width(self.font(), self.label)) + words + 17, 28)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            left = paint_chip(painter, 5, self.height() / 2, self.label, colours()).right() + 5
            for words, colour in ((self.name, colours().text), (self.note, colours().muted)):
                painter.setPen(QColor(colour))
                painter.drawText(QRectF(left, 0, self.width(), self.height()), Qt.AlignmentFlag.AlignVCenter, words)
                left += self.fontMetrics().horizontalAdvance(words)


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
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        highlights.spans_changed.connect(self._refresh)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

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
        hint = self.tr("Gán nhãn “{kind}” cho phần đang chọn") if self._correcting else self.tr("Chỉ hiện “{kind}”")
        for key, (label, each) in enumerate(self.buttons.items(), 1):
            each.setChecked(label == self._highlights.only)
            each.setToolTip(hint.format(kind=kind_name(label)) + (f" (Ctrl+{key})" if self._correcting else ""))
        counts = Counter(span.label for span in self._highlights.spans)
        self._notes = [f"Ctrl+{key}" if self._correcting else str(counts[label]) for key, label in enumerate(LABELS, 1)]
        self._fit()

    def _fit(self) -> None:
        """With as many of the words as there is room for."""
        for named, noted in ((True, True), (True, False), (False, True), (False, False)):
            for (label, each), note in zip(self.buttons.items(), self._notes, strict=True):
                each.set_words(kind_name(label) if named else "", note if noted else "")
            if sum(each.width() + 3 for each in self.buttons.values()) <= self.width():
                break
