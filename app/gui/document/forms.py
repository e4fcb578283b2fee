"""The dialogs for correcting the header, and for saying which body a name means."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QFormLayout, QLineEdit, QListWidget, QWidget

from app.gui import dialogs
from app.gui.document.facts import header_names
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets import Label, column, row
from nlp.extraction import Excerpt, Header
from nlp.vietnamese import fold

_MOST_CHOICES = 200


class HeaderForm(QWidget):
    def __init__(self, header: Header) -> None:
        super().__init__()
        self._doubtful = header.doubtful
        self.lines = {
            name: QLineEdit(_written(getattr(header, name))) for name in ("kind", "number", "issuer", "subject")
        }
        self.dated = QCheckBox()
        self.dated.setAccessibleName(self.tr("Có ghi ngày"))
        self.issued = QDateEdit(QDate(*(header.issued or date.today()).timetuple()[:3]))
        self.issued.setDisplayFormat("dd/MM/yyyy")
        self.issued.setCalendarPopup(True)
        self.issued.setEnabled(False)
        self.dated.toggled.connect(self.issued.setEnabled)
        self.dated.setChecked(header.issued is not None)
        self.urgency = QComboBox()
        self.urgency.addItem(self.tr("Bình thường"), None)
        for urgency in ("khẩn", "thượng khẩn", "hỏa tốc"):
            self.urgency.addItem(urgency.capitalize(), urgency)
        self.urgency.setCurrentIndex(max(0, self.urgency.findData(header.urgency)))
        self._before = self._values()

        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        editors = {name: row(line) for name, line in self.lines.items()}
        editors |= {"issued": row(self.dated, self.issued, None), "urgency": row(self.urgency, None)}
        for name, title in header_names().items():
            if editor := editors.get(name):
                if name in header.doubtful:
                    editor.addWidget(Label(self.tr("? Cần đối chiếu bản gốc"), "badge", "warning"))
                form.addRow(Label(title), editor)
        for line in self.lines.values():
            line.setCursorPosition(0)
        self.setMinimumWidth(560)

    def corrections(self) -> dict[str, object]:
        """A doubtful field is among them even if unchanged, as saving says that it was checked."""
        values = self._values().items()
        return {name: value for name, value in values if value != self._before[name] or name in self._doubtful}

    def _values(self) -> dict[str, object]:
        values: dict[str, object] = {name: line.text().strip() or None for name, line in self.lines.items()}
        issued = self.issued.date().toPython() if self.dated.isChecked() else None
        return values | {"issued": issued, "urgency": self.urgency.currentData()}


class AgencyChooser(QWidget):
    """`choices` are pairs of an id and a name."""

    def __init__(self, words: str, choices: list[tuple[str, str]]) -> None:
        super().__init__()
        self._choices = [(id, name, f" {fold(name)}") for id, name in choices]
        self._wanted = set(fold(words).split())
        self.search = QLineEdit()
        self.search.setPlaceholderText(self.tr("Gõ tên để tìm, có dấu hoặc không dấu"))
        self.list = QListWidget()
        self.list.setMinimumHeight(300)
        question = Label(self.tr("“{name}” là cơ quan nào?").format(name=words), "strong", wrap=True)
        self.setLayout(column(question, self.search, self.list))
        self.search.textChanged.connect(self._narrow)
        self._narrow("")

    def chosen(self) -> str | None:
        return self.list.currentItem().data(Qt.ItemDataRole.UserRole) if self.list.count() else None

    def _narrow(self, query: str) -> None:
        """Names that share the most words with the span come first."""
        typed = fold(query).split()
        found = [choice for choice in self._choices if all(f" {word}" in choice[2] for word in typed)]
        wanted = set(typed) or self._wanted
        found.sort(key=lambda choice: -len(wanted & (words := set(choice[2].split()))) / max(1, len(wanted | words)))
        self.list.clear()
        for index, (id, name, _) in enumerate(found[:_MOST_CHOICES]):
            self.list.addItem(name)
            self.list.item(index).setData(Qt.ItemDataRole.UserRole, id)
        self.list.setCurrentRow(0)


def ask_header(parent: QWidget, header: Header, then: Callable[[dict[str, object]], object]) -> None:
    form = HeaderForm(header)
    dialogs.show(parent, tr("Sửa thông tin văn bản"), form, lambda: (fields := form.corrections()) and then(fields))


def ask_agency(parent: QWidget, session: Session, words: str, then: Callable[[str], object]) -> None:
    def choices(_: object) -> list[tuple[str, str]]:
        context = session.workspace.context()
        bodies = {body.id: body.name for body in context.directory.current_bodies()}
        return list((bodies | {destination.id: destination.name for destination in context.destinations}).items())

    def show(found: list[tuple[str, str]]) -> None:
        chooser = AgencyChooser(words, found)
        dialog = dialogs.show(parent, tr("Chọn cơ quan"), chooser, lambda: (id := chooser.chosen()) and then(id))
        chooser.list.itemDoubleClicked.connect(dialog.accept)

    session.background.start(choices, then=show, owner=parent)


def _written(value: Excerpt | str | None) -> str:
    return value.text if isinstance(value, Excerpt) else value or ""
