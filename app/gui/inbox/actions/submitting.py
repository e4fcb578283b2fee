"""The moves that take a document to a leader, on screen or on paper, and bring back the leader's words."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit

from app.gui.inbox.actions.checking import Checking
from app.gui.inbox.actions.moves import Moves, when
from app.gui.inbox.actions.writer import Work
from app.gui.language import tr
from app.gui.preferences import recall, remember
from app.gui.printing.slip import draw_leaders_slips
from app.gui.session import Session
from app.gui.widgets.picker import Choice, Picker
from app.office.dispatch import for_leaders, orders
from app.office.dispatch.packets import SLIP
from app.office.workflow import Action
from app.store.rows.entry import Entry


def leader_field(session: Session, name: str | None) -> QLineEdit:
    """Returns a field that completes the names of the office's leaders, and takes any other."""
    field = QLineEdit(name or "", maxLength=200)
    completer = QCompleter([leader.name for leader in session.leaders], field)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    field.setCompleter(completer)
    return field


def ask_for_leader(moves: Moves, entries: list[Entry]) -> None:
    """Offers the leaders whom the office keeps, the suggested one first. Where it keeps none, a name is typed."""
    field: QLineEdit | Picker
    if moves.session.leaders:
        field = _picker(moves, entries)
    else:
        field = QLineEdit(entries[0].leader or recall("leader"), maxLength=200)
        field.selectAll()

    def work() -> Work:
        if isinstance(field, QLineEdit):
            remember("leader", field.text())
            return partial(orders.wait_for_leader, leader=field.text())
        if field.chosen().id:
            return partial(orders.wait_for_leader, leader=field.chosen().name)
        return for_leaders.submit_as_suggested

    rows = [(tr("Lãnh đạo"), field)]
    moves.ask(entries, tr("Trình lãnh đạo"), tr("Trình"), rows, work, decisive=True)
    field.setFocus()


def _picker(moves: Moves, entries: list[Entry]) -> Picker:
    leaders = moves.session.leaders
    offered = [Choice(each.login, each.name, "; ".join(each.fields)) for each in leaders]
    suggested = {for_leaders.suggested_leader(leaders, entry) for entry in entries}
    if len(suggested) > 1:
        return Picker([Choice("", tr("Mỗi văn bản trình người phụ trách nó")), *offered], "")
    leader = suggested.pop()
    first = leader.login if leader else None
    return Picker(sorted(offered, key=lambda choice: choice.id != first), first)


class Submitting(QObject):
    def __init__(self, moves: Moves, checking: Checking) -> None:
        super().__init__(moves)
        self._moves = moves
        add, submit, suggested = moves.add, checking.before(partial(ask_for_leader, moves)), when("review", "routed")
        add("wait", self.tr("Trình lãnh đạo…"), submit, Action.SUBMIT, "Ctrl+T", "person", many=True, suits=suggested)
        add("blank", self.tr("In phiếu trình lãnh đạo"), self._print, Action.SUBMIT, "Ctrl+P", "print", many=True)
        add("instruct", self.tr("Ghi ý kiến chỉ đạo…"), self._instruct, Action.INSTRUCT, icon="edit")

    def _print(self, entries: list[Entry]) -> None:
        """For leaders who give their instructions on paper."""
        workspace = self._moves.session.workspace
        self._moves.pane.details.copies.open(
            SLIP, lambda: draw_leaders_slips(workspace.office_name(), for_leaders.on_paper(workspace, entries))
        )

    def _instruct(self, entries: list[Entry]) -> None:
        [entry], session = entries, self._moves.session
        suggested = for_leaders.suggested_leader(session.leaders, entry)
        leader = leader_field(session, entry.leader or (suggested.name if suggested else recall("leader")))
        said = QLineEdit(entry.instruction or "")
        self._moves.ask(
            entries,
            self.tr("Ý kiến chỉ đạo"),
            self.tr("Ghi"),
            [(self.tr("Lãnh đạo"), leader), (self.tr("Ý kiến chỉ đạo"), said)],
            lambda: partial(orders.record_instruction, leader=leader.text(), instruction=said.text()),
        )
        said.setFocus()
