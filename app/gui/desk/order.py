"""Who leads a document, who supports, and by when."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from app.gui.desk import words
from app.gui.desk.days import DayEdit
from app.gui.desk.form import Form, Row
from app.gui.widgets import Line, action, column, frame, row, tool
from app.office.dispatch import Order, Task
from app.office.entry import Entry
from nlp.messages import UserError
from nlp.vietnamese import fold
from routing_rules.context import Context
from routing_rules.decision import Decision

_VISIBLE_ROWS = 6


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    name: str
    remark: str = ""
    usual: bool = True  # the others are listed only when they are searched for


def choices(decision: Decision, context: Context) -> list[Choice]:
    """What was suggested, then this office's units, then every other destination."""
    retired = {each.id for each in context.destinations if not each.active}
    offers = (*filter(None, [decision.lead]), *decision.alternatives)
    found = {offer.id: Choice(offer.id, offer.name, f"{int(offer.confidence * 100)}%") for offer in offers}
    units = [each for each in context.destinations if each.unit]
    for offer in decision.supporting:
        found.setdefault(offer.id, Choice(offer.id, offer.name))
    for each in (*units, *context.destinations):
        found.setdefault(each.id, Choice(each.id, each.name, usual=each.unit or not units))
    return [choice for choice in found.values() if choice.id not in retired]


class Picker(QWidget):
    """Typing narrows the list, and the arrows walk it while the caret stays in the field."""

    def __init__(self, offered: list[Choice], first: str | None = None) -> None:
        super().__init__()
        self._offered = [(choice, _searchable(choice.name)) for choice in offered]
        self._listed: list[Choice] = []
        self._first = first
        self.search = QLineEdit(placeholderText=self.tr("Gõ vài chữ của tên, hoặc chọn bằng ↑ ↓"))
        self.list = QListWidget()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._row = QSize(0, self.fontMetrics().height() + 8)
        self.list.setFixedHeight(_VISIBLE_ROWS * self._row.height() + 4)
        self.setLayout(column(self.search, self.list, spacing=4))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._narrow)
        self._narrow("")

    def chosen(self) -> Choice:
        if self.list.currentRow() < 0:
            raise UserError(self.tr("Hãy chọn một nơi nhận trong danh sách."))
        return self._listed[self.list.currentRow()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _narrow(self, text: str) -> None:
        """Nothing is chosen by merely standing first, unless it was suggested or searched for."""
        typed = fold(text).split()
        matching = (choice for choice, name in self._offered if all(f" {word}" in name for word in typed))
        self._listed = [choice for choice in matching if typed or choice.usual]
        self.list.clear()
        for each in self._listed:
            QListWidgetItem(" · ".join(filter(None, (each.name, each.remark))), self.list).setSizeHint(self._row)
        if self._listed and (typed or self._listed[0].id == self._first):
            self.list.setCurrentRow(0)


class OrderFields(QWidget):
    """Holds the fields of the dispatch form, which `rows` hands out. It shows the supporting units itself."""

    def __init__(self, entry: Entry, decision: Decision, offered: list[Choice]) -> None:
        super().__init__()
        self._offered = offered
        self.lead = Picker(offered, decision.lead.id if decision.lead else None)
        self.due = DayEdit(self.tr("Hạn của đơn vị chủ trì"), entry.due)
        self.leader = QLineEdit(entry.leader or "", placeholderText=self.tr("Không bắt buộc"), maxLength=200)
        self.instruction = QLineEdit(entry.instruction or "", placeholderText=self.tr("Không bắt buộc"))
        self.supporting: dict[Choice, DayEdit] = {}
        self._lines = column(spacing=4)
        add = action(self, self.tr("Thêm đơn vị phối hợp (Ctrl+P)"), self._ask_supporting, "Ctrl+P", "add")
        add.setToolTip("")
        self.setLayout(column(self._lines, row(tool(add, worded=True), None), spacing=4))
        for offer in decision.supporting:
            if choice := next((each for each in offered if each.id == offer.id), None):
                self.add_supporting(choice, entry.due)

    def rows(self) -> list[Row]:
        return [
            (self.tr("Chủ trì"), self.lead),
            (self.tr("Hạn giải quyết"), self.due),
            (self.tr("Phối hợp"), self),
            (self.tr("Lãnh đạo"), self.leader),
            (self.tr("Ý kiến chỉ đạo"), self.instruction),
        ]

    def order(self) -> Order:
        """Raises UserError."""
        lead = self.lead.chosen()
        others = tuple(Task(each.id, each.name, due.day()) for each, due in self.supporting.items())
        return Order(Task(lead.id, lead.name, self.due.day()), others)

    def add_supporting(self, choice: Choice, due: date | None) -> None:
        self.supporting[choice] = edit = DayEdit(self.tr("Hạn của {name}").format(name=choice.name), due)
        line = frame(cells := row(Line(choice.name), edit, spacing=4))
        cells.addWidget(tool(action(line, self.tr("Bỏ"), partial(self._remove, choice, line), icon="close")))
        cells.setStretch(0, 1)
        self._lines.addWidget(line)

    def _remove(self, choice: Choice, line: QWidget) -> None:
        del self.supporting[choice]
        line.deleteLater()

    def _ask_supporting(self) -> None:
        others = [replace(each, remark="") for each in self._offered]
        picker = Picker([each for each in others if each.id not in {taken.id for taken in self.supporting}])

        def add(form: Form) -> None:
            self.add_supporting(choice := picker.chosen(), None)
            self.supporting[choice].setText(self.due.text())
            form.succeed()
            self.supporting[choice].setFocus()
            self.supporting[choice].selectAll()

        Form(self.window(), self.tr("Đơn vị phối hợp"), self.tr("Thêm"), [picker], add)
        picker.setFocus()


def _searchable(name: str) -> str:
    """With its initials from each word on, so that "vhxh" finds Phòng Văn hóa - Xã hội."""
    parts = fold(name).split()
    initials = "".join(part[0] for part in parts)
    return " " + " ".join((*parts, fold(words.brief(name)), *(initials[start:] for start in range(len(initials) - 1))))
