"""The dialogs for correcting the header, and for saying which body a name means."""

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QFormLayout, QLineEdit, QListWidget, QWidget

from app.gui import dialogs
from app.gui.document.facts import header_names
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets import Label, column, row
from nlp.extraction import Excerpt, Header
from nlp.vietnamese import fold

if TYPE_CHECKING:
    from routing_rules.context import Context

_MOST_CHOICES = 200
_COMMUNE_COMMITTEE = "ubnd-xa"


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

    def corrections(self) -> dict[str, Any]:
        """A doubtful field is among them even if unchanged, as saving says that it was checked."""
        values = self._values().items()
        return {name: value for name, value in values if value != self._before[name] or name in self._doubtful}

    def _values(self) -> dict[str, Any]:
        values: dict[str, Any] = {name: line.text().strip() or None for name, line in self.lines.items()}
        issued = self.issued.date().toPython() if self.dated.isChecked() else None
        return values | {"issued": issued, "urgency": self.urgency.currentData()}


class AgencyChooser(QWidget):
    """`choices` are names by id."""

    def __init__(self, words: str, choices: dict[str, str], linked: str | None) -> None:
        super().__init__()
        self._choices = [(id, name, f" {fold(name)}") for id, name in choices.items()]
        self._linked = linked
        self._wanted = set(fold(words).split())
        self.search = QLineEdit()
        self.search.setPlaceholderText(self.tr("Gõ tên để tìm, có dấu hoặc không dấu"))
        self.list = QListWidget()
        self.list.setMinimumHeight(300)
        question = Label(self.tr("“{name}” là cơ quan nào?").format(name=words), "strong", wrap=True)
        now = self.tr("Đang chọn: {name}").format(name=choices.get(linked, linked)) if linked else ""
        self.setLayout(column(question, *([Label(now, "muted", wrap=True)] if now else []), self.search, self.list))
        self.search.textChanged.connect(self._narrow)
        self._narrow("")

    def chosen(self) -> str | None:
        return self._listed[self.list.currentRow()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows walk the list while the caret stays in the search field."""
        if step := {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key())):
            self.list.setCurrentRow(max(0, min(self.list.count() - 1, self.list.currentRow() + step)))
        else:
            super().keyPressEvent(event)

    def _narrow(self, query: str) -> None:
        """Names that share the most words with the span come first."""
        typed = fold(query).split()
        found = [choice for choice in self._choices if all(f" {word}" in choice[2] for word in typed)]
        wanted = set(typed) or self._wanted
        found.sort(key=lambda choice: -len(wanted & (words := set(choice[2].split()))) / max(1, len(wanted | words)))
        self.list.clear()
        listed: dict[str | None, str] = {None: self.tr("Để phần mềm tự nhận")} if self._linked and not typed else {}
        listed |= {id: name for id, name, _ in found[:_MOST_CHOICES]}
        self._listed = list(listed)
        self.list.addItems(list(listed.values()))
        self.list.setCurrentRow(0)


def ask_header(parent: QWidget, header: Header, then: Callable[[dict[str, Any]], object]) -> None:
    form = HeaderForm(header)
    dialog = dialogs.show(
        parent, tr("Sửa thông tin văn bản"), form, lambda: (fields := form.corrections()) and then(fields)
    )
    # In the corner, so that the head of the page can be read while its fields are typed.
    dialog.move(parent.window().geometry().bottomRight() - dialog.rect().bottomRight() - QPoint(16, 64))
    form.lines[next((name for name in header.doubtful if name in form.lines), "kind")].setFocus()


def ask_agency(
    parent: QWidget, session: Session, words: str, linked: str | None, then: Callable[[str | None], object]
) -> None:
    """`then` gets an id, or None to drop the link that a person made."""

    def show(choices: dict[str, str]) -> None:
        chooser = AgencyChooser(words, choices, linked)
        dialog = dialogs.show(
            parent, tr("Chọn cơ quan"), chooser, lambda: chooser.list.count() and then(chooser.chosen())
        )
        chooser.list.itemDoubleClicked.connect(dialog.accept)

    session.background.start(lambda _: _agencies(session.workspace.context()), then=show, owner=parent)


def _agencies(context: "Context") -> dict[str, str]:
    """Today's bodies, each province's and each commune's committee, and the office's own destinations."""
    directory, places = context.directory, context.directory.places
    agencies = []
    for body in directory.current_bodies():
        agencies.append(directory.placed(body, None))
        if body.level == "province":
            agencies += [directory.placed(body, province) for province in places.provinces.values()]
        elif body.id == _COMMUNE_COMMITTEE:
            agencies += [directory.placed(body, commune.province, commune) for commune in places.communes.values()]
    own = (destination for destination in context.destinations if destination.active)
    return {agency.id: agency.name for agency in agencies} | {each.id: each.name for each in own}


def _written(value: Excerpt | str | None) -> str:
    return value.text if isinstance(value, Excerpt) else value or ""
