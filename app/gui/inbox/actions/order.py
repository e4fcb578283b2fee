"""Who leads a document, who supports, and by when."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from app.gui.document.findings.destination import confidence
from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.submitting import leader_field
from app.gui.inbox.actions.task_shares import TaskShares
from app.gui.session import Session
from app.gui.widgets.basic import Label, Line, action, caption, column, frame, row, tool
from app.gui.widgets.days import DayEdit, day_text
from app.gui.widgets.form import Form, Row
from app.gui.widgets.picker import Choice, Picker
from app.office.dispatch.division import Order, Share, completed, our_days
from app.office.dispatch.gathering import gathered
from app.office.entries import review
from app.store.rows.entry import Entry
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.decision import Decision
from routing_rules.letters.leading_unit import unit_for

_WARNING_HEIGHT = 40
_Loaded = tuple[Decision, list[Choice], list[str | None]]


def choices(decision: Decision, context: Context) -> list[Choice]:
    """What was suggested, then this office's units, then every other destination."""
    retired = {each.id for each in context.destinations if not each.active}
    offers = (*filter(None, [decision.lead]), *decision.alternatives)
    found = {offer.id: Choice(offer.id, offer.name, confidence(offer)) for offer in offers}
    units = [each for each in context.destinations if each.unit]
    for offer in decision.supporting:
        found.setdefault(offer.id, Choice(offer.id, offer.name))
    for each in (*units, *context.destinations):
        found.setdefault(each.id, Choice(each.id, each.name, usual=each.unit or not units))
    return [choice for choice in found.values() if choice.id not in retired]


def _hints(decision: Decision, context: Context) -> list[str | None]:
    """A single task simply goes with the lead."""
    offers = [unit_for(task, context) if len(decision.tasks) > 1 else None for task in decision.tasks]
    return [offer.id if offer else None for offer in offers]


class OrderFields(QWidget):
    """Holds the fields of the dispatch form, which `rows` hands out. It shows the supporting units itself.

    `hints` has the id of the unit that is suggested for each of our tasks, where there is one.
    """

    def __init__(
        self, session: Session, entry: Entry, decision: Decision, offered: list[Choice], hints: list[str | None]
    ) -> None:
        super().__init__()
        self._offered = offered
        self._warning = self._if_postponed(entry, decision)
        self.lead = Picker(offered, decision.lead.id if decision.lead else None, 4 if len(decision.tasks) > 1 else 6)
        self.due = DayEdit(self.tr("Hạn của đơn vị chủ trì"), entry.due)
        self.leader = leader_field(session, entry.leader)
        self.leader.setPlaceholderText(self.tr("Không bắt buộc"))
        self.instruction = QLineEdit(entry.instruction or "", placeholderText=self.tr("Không bắt buộc"))
        self.tasks: TaskShares | None = None
        if len(decision.tasks) > 1:
            suggested = completed(Order(Share("", "", entry.due)), decision.tasks, entry.arrived)
            self.tasks = TaskShares(suggested.tasks, [choice for choice in offered if choice.usual], hints)
            self.tasks.give_up(_WARNING_HEIGHT if self._warning else 0)
        self.supporting: dict[Choice, DayEdit] = {}
        self._lines = column(spacing=4)
        add = action(self, self.tr("Thêm đơn vị phối hợp (Ctrl+P)"), self._ask_supporting, "Ctrl+P", "add")
        add.setToolTip("")
        self.setLayout(column(self._lines, row(tool(add, worded=True), None), spacing=4))
        for offer in decision.supporting:
            if choice := next((each for each in offered if each.id == offer.id), None):
                self.add_supporting(choice, entry.due)

    def rows(self, *, for_leader: bool = False) -> list[Row]:
        rows: list[Row] = [(self.tr("Chủ trì"), self.lead)]
        if not self.tasks:
            rows.append((self.tr("Hạn giải quyết"), self.due))
        rows.append((self.tr("Phối hợp"), self))
        if self.tasks:
            rows += [caption(self.tr("VIỆC CỦA CƠ QUAN TA: ĐƠN VỊ LÀM VÀ HẠN")), self.tasks]
        if self._warning:
            rows.append(Label(self._warning, "notice", "warning"))
        if not for_leader:
            rows.append((self.tr("Lãnh đạo"), self.leader))
        return [*rows, (self.tr("Ý kiến chỉ đạo"), self.instruction)]

    def order(self) -> Order:
        """Raises UserError."""
        lead = self.lead.chosen()
        others = tuple(Share(each.id, each.name, due.day()) for each, due in self.supporting.items())
        if not self.tasks:
            return Order(Share(lead.id, lead.name, self.due.day()), others)
        tasks = self.tasks.shares(lead)
        last = max((task.share.due for task in tasks if task.share.due), default=None)  # for a lead with no task
        return Order(Share(lead.id, lead.name, last), others, tasks)

    def add_supporting(self, choice: Choice, due: date | None) -> None:
        self.supporting[choice] = edit = DayEdit(self.tr("Hạn của {name}").format(name=choice.name), due)
        cells = row(Line(choice.name), edit, spacing=4)
        line = frame(cells)
        cells.addWidget(tool(action(line, self.tr("Bỏ"), partial(self._remove, choice, line), icon="close")))
        cells.setStretch(0, 1)
        self._lines.addWidget(line)

    def _if_postponed(self, entry: Entry, decision: Decision) -> str:
        first = min(our_days(decision.tasks, entry.arrived), default=None)
        if not (first and entry.due and first < entry.due):
            return ""
        text = self.tr("Văn bản có việc đến hạn ngày {first}, sớm hơn hạn giải quyết đã đặt là {day}.")
        return text.format(first=day_text(first), day=day_text(entry.due))

    def _remove(self, choice: Choice, line: QWidget) -> None:
        del self.supporting[choice]
        line.deleteLater()

    def _ask_supporting(self) -> None:
        others = [replace(each, remark="") for each in self._offered]
        picker = Picker([each for each in others if each.id not in {taken.id for taken in self.supporting}])

        def add(form: Form) -> None:
            choice = picker.chosen()
            self.add_supporting(choice, None)
            self.supporting[choice].setText(self.due.text())
            form.succeed()
            self.supporting[choice].setFocus()
            self.supporting[choice].selectAll()

        Form(self.window(), self.tr("Đơn vị phối hợp"), self.tr("Thêm"), [picker], add)
        picker.setFocus()


def load_order_fields(moves: Moves, entry: Entry, then: Callable[[OrderFields], object]) -> None:
    """Gives `then` the dispatch form's fields, filled in with the entry's suggestion."""
    session, busy, shown = moves.session, moves.writer.busy, moves.pane.view.review
    known = shown if shown and shown.entry == entry else None

    def load(_: object) -> _Loaded:
        opened = known or review.load(session.workspace, entry.id)
        decision = gathered(opened.analysis.decision, opened.dossier)
        context = replace(session.workspace.context(), entry=entry.id)
        return decision, choices(decision, context), _hints(decision, context)

    def show(loaded: _Loaded) -> None:
        busy.discard(entry.id)
        then(OrderFields(session, entry, *loaded))

    busy.add(entry.id)  # or a second press would open a second form
    session.background.start(load, then=show, ended=partial(busy.discard, entry.id), owner=moves)
