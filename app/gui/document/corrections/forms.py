"""The forms for correcting the header, and for saying which body a name means."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from app.gui.document.corrections.crops import UNREAD, crop_label, crops_of, enter
from app.gui.document.findings.facts import header_names, stamp_name
from app.gui.document.opened import Opened
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets.basic import Label, row
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Form
from app.gui.widgets.picker import Choice, Picker
from nlp.extraction import Excerpt, Header
from nlp.text.spelling import fold
from routing_rules.destination_id import DestinationId

if TYPE_CHECKING:
    from routing_rules.context import Context

_COMMUNE_COMMITTEE = "ubnd-xa"


class HeaderFields(QWidget):
    def __init__(self, header: Header) -> None:
        super().__init__()
        self._doubtful = header.doubtful
        names = header_names()
        self.lines = {
            name: QLineEdit(_written(getattr(header, name))) for name in ("kind", "number", "issuer", "subject")
        }
        self.issued = DayEdit(names["issued"], header.issued, past=True)
        self.urgency = QComboBox()
        self.urgency.addItem(self.tr("Bình thường"), None)
        for urgency in ("khẩn", "thượng khẩn", "hỏa tốc"):
            self.urgency.addItem(stamp_name(urgency).capitalize(), urgency)
        self.urgency.setCurrentIndex(max(0, self.urgency.findData(header.urgency)))
        if "issued" in self._doubtful and not header.issued and header.dated and UNREAD.search(header.dated.text):
            self.issued.setText(header.dated.text)
        self._before = self._values()
        self._places: dict[str, int] = {}  # the row of each field

        self.rows = QFormLayout(self)
        self.rows.setContentsMargins(0, 0, 0, 0)
        editors: dict[str, QWidget] = {**self.lines, "issued": self.issued, "urgency": self.urgency}
        for name, title in names.items():
            if editor := editors.get(name):
                editor.setAccessibleName(title)
                mark = [Label(self.tr("? Cần đối chiếu bản gốc"), "badge", "warning")] if name in self._doubtful else []
                self._places[name] = self.rows.rowCount()
                self.rows.addRow(Label(title), row(editor, *mark, *([] if name in self.lines else [None])))
        for line in self.lines.values():
            line.setCursorPosition(0)
        self.setFocusProxy(next((editors[name] for name in self._doubtful if name in editors), self.lines["kind"]))
        self.setMinimumWidth(560)

    def show_crops(self, crops: dict[str, QImage]) -> None:
        """Puts each part of the page above its field."""
        for name in sorted(crops, key=self._places.__getitem__, reverse=True):
            self.rows.insertRow(self._places[name], "", crop_label(crops[name]))
            self.setMinimumWidth(self.sizeHint().width())

    def corrections(self) -> dict[str, Any]:
        """The changed fields, and the doubtful ones, as saving says that they were checked. Raises UserError.

        A number or date whose digits are still missing stays in doubt.
        """
        editors = {"number": self.lines["number"], "issued": self.issued}
        missing = [name for name, editor in editors.items() if name in self._doubtful and UNREAD.search(editor.text())]
        values = {name: value for name, value in self._values().items() if name not in missing}
        return {name: value for name, value in values.items() if value != self._before[name] or name in self._doubtful}

    def _values(self) -> dict[str, Any]:
        values: dict[str, Any] = {name: line.text().strip() or None for name, line in self.lines.items()}
        issued = None if UNREAD.search(self.issued.text()) else self.issued.day()
        return values | {"issued": issued, "urgency": self.urgency.currentData()}


def ask_header(
    parent: QWidget, session: Session, opened: Opened, save: Callable[[dict[str, Any], Form], object]
) -> None:
    extraction = opened.analysis.extraction
    fields = HeaderFields(extraction.header)

    def submit(form: Form) -> None:
        if values := fields.corrections():
            save(values, form)
        else:
            form.succeed()

    form = Form(parent, tr("Sửa thông tin văn bản"), tr("Lưu"), [fields], submit)

    def show(crops: dict[str, QImage]) -> None:
        fields.show_crops(crops)
        fields.rows.activate()
        form.adjustSize()
        # In the corner, so that the head of the page can be read while its fields are typed.
        form.move(parent.window().geometry().bottomRight() - form.rect().bottomRight() - QPoint(16, 64))

    show({})
    fields.setFocus()
    if doubtful := [name for name in ("number", "issued") if name in extraction.header.doubtful]:
        enter(fields.lines["number"] if doubtful[0] == "number" else fields.issued)
        session.background.start(
            lambda _: crops_of(session, opened.original, extraction, doubtful), then=show, owner=fields
        )


def ask_agency(
    parent: QWidget, session: Session, words: str, linked: str | None, save: Callable[[str | None, Form], object]
) -> None:
    """`save` gets an id, or None to drop the link that a person made."""

    def gather(_: object) -> list[Choice]:
        """The present link stands first, then the names with most of the span's words, those of our place first."""
        context = session.workspace.context()
        names, wanted, office = _agencies(context), set(fold(words).split()), context.office
        here = {place.code for place in (office.province, office.commune) if place} if office else set()

        def likeness(choice: Choice) -> tuple[int, bool, int]:
            shared = len(wanted.intersection(choice.words.split()))
            return shared, DestinationId.parse(choice.id).place in here, -len(choice.name)

        others = sorted((Choice(*each) for each in names.items() if each[0] != linked), key=likeness, reverse=True)
        if not linked:
            return others
        present = Choice(linked, names.get(linked, linked), tr("đang chọn"))
        return [present, Choice("", tr("Để phần mềm tự nhận")), *others]

    def show(choices: list[Choice]) -> None:
        picker = Picker(choices, linked, rows=10)
        question = Label(tr("“{name}” là cơ quan nào?").format(name=words), "strong", wrap=True)
        form = Form(
            parent,
            tr("Chọn cơ quan"),
            tr("Lưu"),
            [question, picker],
            lambda form: save(picker.chosen().id or None, form),
        )
        picker.list.itemDoubleClicked.connect(form.accept)
        picker.setFocus()

    session.background.start(gather, then=show, owner=parent)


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
