"""What can be done with the chosen pieces of work, and the form that asks for the particulars."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.gui.inbox import words, work_words
from app.gui.inbox.actions.writer import Outcome, Writer
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, action
from app.gui.widgets.form import Form, Row
from app.gui.work.listing import WorkList
from app.office.work.lists import WorkLine
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from app.store.rows.piece import Piece

Step = Callable[[Workspace, Sequence[Piece]], Entry]  # on pieces of one entry
_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class _Move:
    action: QAction
    needs: Action
    many: bool
    suits: Callable[[Piece], bool]


class WorkMoves(QObject):
    done = Signal(str, object)  # a move's key, and the lines that it was made on

    def __init__(self, session: Session, page: QWidget, listing: WorkList) -> None:
        super().__init__(page)
        self.session = session
        self.page = page
        self.writer = Writer(session, self)
        self._listing = listing
        self._moves: dict[str, _Move] = {}

    def __getitem__(self, key: str) -> QAction:
        return self._moves[key].action

    @property
    def actions(self) -> list[QAction]:
        return [move.action for move in self._moves.values()]

    def add(
        self,
        key: str,
        text: str,
        act: Callable[[list[WorkLine]], object],
        needs: Action,
        keys: str = "",
        icon: str = "",
        *,
        many: bool = True,
        suits: Callable[[Piece], bool] = lambda _: True,
    ) -> None:
        """`act` gets those of the chosen lines that the workflow allows and that it `suits`."""

        def run() -> None:
            if lines := self._open_to(self._moves[key]):
                act(lines)

        made = action(self.page, text, run, keys, icon)
        made.setAutoRepeat(False)
        self._moves[key] = _Move(made, needs, many, suits)

    def offer(self) -> None:
        """Enable what can be done now."""
        for move in self._moves.values():
            move.action.setEnabled(bool(self._open_to(move)))

    def do(self, key: str, step: Step, lines: list[WorkLine], form: Form | None = None) -> None:
        """Takes the step once for each entry. A refusal goes to the `form`, which otherwise closes."""
        tell = partial(dialogs.tell, self.page)
        succeed, fail = form.answers(tell) if form else (lambda: None, tell)

        def work(workspace: Workspace, entry: Entry) -> Entry:
            return step(workspace, [line.piece for line in lines if line.entry.id == entry.id])

        def then(outcome: Outcome) -> None:
            causes = [f"{words.short_name(entry)}: {cause}" for entry, cause in outcome.refused[:_MOST_NAMED]]
            if done := {entry.id for entry in outcome.done}:
                succeed()
                self.done.emit(key, [line for line in lines if line.entry.id in done])
            for entry in outcome.done:
                if entry.cause and entry.status == "pending" and self._moves[key].needs is Action.REDIRECT:
                    saved = self.tr("Đã lưu, nhưng phiếu mới chưa đến được đơn vị. Văn thư có thể thử lại ở Hộp đến.")
                    tell(f"{saved}\n\n{translated(entry.cause)}")
            if causes:
                fail("\n\n".join(causes))
            self._listing.refresh()

        self.writer.run(list({line.entry.id: line.entry for line in lines}.values()), work, then)

    def ask(self, key: str, lines: list[WorkLine], verb: str, rows: Sequence[Row], step: Callable[[], Step]) -> Form:
        """`step()` reads the fields when the form is sent, and may raise UserError."""

        def submit(form: Form) -> None:
            # After a conflict the person has been told and the newer state is on screen, so a second try builds on it.
            newer = {} if form.error.isHidden() else {_key(line): line for line in self._listing.lines}
            self.do(key, step(), [newer.get(_key(line), line) for line in lines], form)

        first = lines[0]
        heading = f"{words.short_name(first.entry)}: {words.shortened(work_words.what(first.piece, first.entry), 130)}"
        if len(lines) > 1:
            heading = self.tr("{count} việc").format(count=len(lines))
        title = self[key].text().removesuffix("…")
        return Form(self.page, title, verb, [Label(heading, "strong", wrap=True), *rows], submit)

    def _open_to(self, move: _Move) -> list[WorkLine]:
        chosen = self._listing.chosen
        if len(chosen) > 1 and not move.many:
            return []
        idle = [line for line in chosen if line.entry.id not in self.writer.busy]
        return [
            line for line in idle if self.session.may(move.needs, line.entry, line.piece) and move.suits(line.piece)
        ]


def _key(line: WorkLine) -> tuple[int, int, str]:
    return line.entry.id, line.piece.id, line.piece.unit_id
