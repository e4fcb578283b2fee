"""A form's field for each kind of column. Each gives its cell as text, as a spreadsheet would."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from app.gui.language import tr, translated
from app.gui.widgets import basic, dialogs
from app.gui.widgets.days import DayEdit
from app.gui.widgets.theme import set_icon
from app.office.setup.tables.columns import LARGEST_NUMBER, YES_OR_NO, Column, items
from app.office.setup.tables.names import Search
from routing_rules.office.subjects import subject_names

_OFFERED = 500


@dataclass(frozen=True, slots=True)
class Field:
    input: QWidget
    cell: Callable[[], str]
    around: QLayout | None = None  # where the input does not stand alone


class NameEdit(QLineEdit):
    """Offers the names that hold the typed words, in any order and with or without accents."""

    def __init__(self, names: Sequence[str], text: str = "") -> None:
        super().__init__(text, placeholderText=tr("Gõ vài chữ để tìm"))
        self._names, self._search = names, Search(names)
        self._offered = QStringListModel(self)
        self._completer = QCompleter(self._offered, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(10)
        self.setCompleter(self._completer)
        self.textEdited.connect(self._offer)
        everything = QAction(self.tr("Chọn trong danh sách"), self)
        set_icon(everything, "down")
        everything.triggered.connect(lambda: self._offer(""))
        self.addAction(everything, QLineEdit.ActionPosition.TrailingPosition)

    def _offer(self, typed: str) -> None:
        self._offered.setStringList([self._names[place] for place in self._search.places(typed)[:_OFFERED]])
        self._completer.complete()


def field_for(column: Column, cell: str, destinations: Sequence[str]) -> Field:
    match column.kind:
        case "choice":
            return _tick(column, cell) if column.choices is YES_OR_NO else _choice(column, cell)
        case "number":
            number = QSpinBox(maximum=LARGEST_NUMBER, value=int(cell))
            number.setMinimumWidth(90)
            hint = basic.Label(translated(column.hint), "muted")
            return Field(number, lambda: str(number.value()), basic.row(number, hint, None))
        case "day":
            day = DayEdit(translated(column.heading), column.read(cell) if cell else None)
            return Field(day, lambda: column.written(day.day()))
        case "destination":
            name = NameEdit(destinations, cell)
            return Field(name, name.text)
        case "sentences":
            text = QPlainTextEdit(cell, placeholderText=translated(column.hint), tabChangesFocus=True)
            text.setFixedHeight(90)
            return Field(text, text.toPlainText)
        case "subjects":
            return _subjects(column, cell)
    line = QLineEdit(cell, placeholderText=translated(column.hint))
    line.setCursorPosition(0)
    if column.kind != "folder":
        return Field(line, line.text)
    return Field(line, line.text, dialogs.folder_row(line, tr("Thư mục của nơi nhận")))


def _tick(column: Column, cell: str) -> Field:
    box = QCheckBox()
    box.setChecked(column.read(cell))
    return Field(box, lambda: column.written(box.isChecked()))


def _choice(column: Column, cell: str) -> Field:
    box = QComboBox()
    for word in map(column.written, column.choices):
        box.addItem(translated(word), word)
    box.setCurrentIndex(box.findData(cell))
    return Field(box, box.currentData)


def _subjects(column: Column, cell: str) -> Field:
    """Those that the unit has come first."""
    known, held = list(subject_names().values()), items(cell)
    checklist = QListWidget()
    checklist.setFixedHeight(140)
    choices = [QListWidgetItem(name, checklist) for name in dict.fromkeys((*held, *known)) if name in known]
    for choice in choices:
        choice.setCheckState(Qt.CheckState.Checked if choice.text() in held else Qt.CheckState.Unchecked)
    own = QLineEdit("; ".join(each for each in held if each not in known), placeholderText=translated(column.hint))

    def written() -> str:
        ticked = [choice.text() for choice in choices if choice.checkState() == Qt.CheckState.Checked]
        return column.written((*ticked, *items(own.text())))

    return Field(checklist, written, basic.column(checklist, own))
