"""The move that gives out what a file asks that came after the dispatch."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox, QLineEdit

from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.order import choices
from app.gui.inbox.actions.task_shares import TaskShares
from app.gui.inbox.actions.writer import Work
from app.gui.inbox.decided import late_remarks
from app.gui.language import tr
from app.gui.printing.slip import draw_slip
from app.gui.widgets.basic import Label, caption
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Row
from app.gui.widgets.picker import Choice
from app.office.dispatch import late_work
from app.office.dispatch.division import Share, TaskShare
from app.office.dispatch.late_tasks import LateTask
from app.office.workflow import Action
from app.store.rows.entry import Entry
from nlp.assembly import tidy
from nlp.messages import UserError
from routing_rules.decision import Decision
from routing_rules.letters.leading_unit import unit_for

_Loaded = tuple[Decision, list[LateTask], list[Choice], list[str | None]]


class LateWork(QObject):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves)
        self._moves = moves
        text = self.tr("Giao việc mới…")
        moves.add("late", text, self._load, Action.GIVE_LATE, icon="add", suits=lambda entry: entry.has_late_work)

    def _load(self, entries: list[Entry]) -> None:
        [entry], session, busy = entries, self._moves.session, self._moves.writer.busy

        def load(_: object) -> _Loaded:
            context = session.workspace.context()
            found, late = late_work.waiting(session.workspace, entry)
            offers = [unit_for(each.task, context) for each in late]
            hints = [offer.id if offer and offer.id != entry.lead_id else None for offer in offers]
            return found, late, [each for each in choices(Decision(), context) if each.usual], hints

        busy.add(entry.id)  # or a second press would open a second form
        session.background.start(
            load, then=lambda loaded: self._ask(entry, *loaded), ended=partial(busy.discard, entry.id), owner=self
        )

    def _ask(
        self, entry: Entry, found: Decision, late: list[LateTask], units: list[Choice], hints: list[str | None]
    ) -> None:
        lead, remarks = Choice(entry.lead_id or "", entry.lead_name or ""), late_remarks(found)
        tasks = [each.offered(Share(lead.id, lead.name), entry.arrived) for each in late]
        shares = TaskShares(tasks, units, hints, optional=True, given=[each.piece for each in late]) if tasks else None
        typed = _TypedTask([lead, *(each for each in units if each.id != lead.id)]) if remarks else None
        rows: list[Row] = [Label(each, "notice", "warning") for each in remarks]
        if shares:
            is_new = not any(each.moved for each in late)
            heading = self.tr("VIỆC MỚI: ĐƠN VỊ LÀM VÀ HẠN") if is_new else self.tr("VIỆC MỚI HOẶC ĐỔI HẠN")
            rows += [(self.tr("Chủ trì"), Label(lead.name)), caption(heading), shares]
        effect = self.tr(
            "Nếu giao thêm việc hoặc đổi hạn, các đơn vị đã nhận văn bản sẽ có phiếu mới và thông báo thay đổi."
        )
        rows += [*(typed.rows() if typed else ()), Label(effect, "muted", wrap=True)]

        def work() -> Work:
            given = [*(shares.shares(lead) if shares else ()), *(typed.tasks() if typed else ())]
            return partial(late_work.give, tasks=given, draw_slip=draw_slip)

        verb = self.tr("Giao") if shares else self.tr("Lưu")
        self._moves.ask([entry], self.tr("Việc trong tệp mới đính kèm"), verb, rows, work)
        if shares:
            shares.lines[0][1].setFocus()  # or Enter would take a suggested unit's link


class _TypedTask:
    """The fields for a task that the person has found where the program could only ask."""

    def __init__(self, units: list[Choice]) -> None:
        self._units = units
        self._words = QLineEdit(placeholderText=tr("Để trống nếu không có"), maxLength=500)
        self._unit = QComboBox()
        self._unit.addItems([each.name for each in units])
        self._due = DayEdit(tr("Hạn giải quyết"))

    def rows(self) -> list[Row]:
        return [
            (tr("Việc ghi thêm"), self._words),
            (tr("Giao cho"), self._unit),
            (tr("Hạn giải quyết"), self._due),
        ]

    def tasks(self) -> list[TaskShare]:
        words, unit, day = tidy(self._words.text()), self._units[self._unit.currentIndex()], self._due.day()
        if day and not words:
            raise UserError(tr("Hãy ghi việc phải làm."))
        return [TaskShare(words, "", Share(unit.id, unit.name, day))] if words else []
