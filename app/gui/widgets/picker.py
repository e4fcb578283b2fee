"""Choosing one name among many from the keyboard."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from app.gui.widgets.basic import column
from nlp.messages import UserError
from nlp.text.spelling import fold

_MOST_LISTED = 200


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    name: str
    remark: str = ""
    usual: bool = True  # the others are listed only when they are searched for
    words: str = field(init=False, compare=False)  # worked out here, so in the thread that gathers the choices

    def __post_init__(self) -> None:
        """With its initials from each word on, so that "vhxh" finds Phòng Văn hóa - Xã hội."""
        parts = fold(self.name).split()
        initials = "".join(part[0] for part in parts)
        words = " ".join(("", *parts, *(initials[start:] for start in range(len(initials) - 1))))
        object.__setattr__(self, "words", words)


class Picker(QWidget):
    """Typing narrows the list, and the arrows walk it while the caret stays in the field."""

    def __init__(self, offered: Sequence[Choice], first: str | None = None, rows: int = 6) -> None:
        super().__init__()
        self._offered = offered
        self._listed: list[Choice] = []
        self._first = first
        self.search = QLineEdit(placeholderText=self.tr("Gõ vài chữ của tên, hoặc chọn bằng ↑ ↓"))
        self.list = QListWidget()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._row = QSize(0, self.fontMetrics().height() + 8)
        self.list.setFixedHeight(rows * self._row.height() + 4)
        self.setLayout(column(self.search, self.list, spacing=4))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._narrow)
        self._narrow("")

    def chosen(self) -> Choice:
        if self.list.currentRow() < 0:
            raise UserError(self.tr("Hãy chọn một tên trong danh sách."))
        return self._listed[self.list.currentRow()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _narrow(self, text: str) -> None:
        """Nothing is chosen by merely standing first, unless it was suggested or searched for."""
        typed = [f" {word}" for word in fold(text).split()]
        found = [each for each in self._offered if (typed or each.usual) and all(map(each.words.__contains__, typed))]
        phrase = "".join(typed)
        self._listed = sorted(found, key=lambda each: phrase not in each.words)[:_MOST_LISTED]
        self.list.clear()
        for each in self._listed:
            QListWidgetItem(" · ".join(filter(None, (each.name, each.remark))), self.list).setSizeHint(self._row)
        if self._listed and (typed or self._listed[0].id == self._first):
            self.list.setCurrentRow(0)
