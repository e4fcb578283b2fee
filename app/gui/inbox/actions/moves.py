"""Everything that a person can do with the chosen entries, and the dialogs that ask for the particulars."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.gui.inbox import words
from app.gui.inbox.actions.writer import Outcome, Work, Writer
from app.gui.inbox.list.table import EntryTable
from app.gui.inbox.pane import Pane
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, action
from app.gui.widgets.form import Form, Row
from app.office.workflow import Action
from app.store.rows.entry import Entry, Status

_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class Move:
    action: QAction
    act: Callable[[list[Entry]], object]
    needs: Action
    many: bool
    suits: Callable[[Entry], bool]


def when(*statuses: Status) -> Callable[[Entry], bool]:
    return lambda entry: entry.status in statuses


class Moves(QObject):
    def __init__(self, session: Session, page: QWidget, table: EntryTable, pane: Pane) -> None:
        super().__init__(page)
        self.session = session
        self.page = page
        self.table = table
        self.pane = pane
        self.writer = Writer(session, self)
        self._moves: dict[str, Move] = {}

    def __getitem__(self, key: str) -> QAction:
        return self._moves[key].action

    def add(
        self,
        key: str,
        text: str,
        act: Callable[[list[Entry]], object],
        needs: Action,
        keys: str = "",
        icon: str = "",
        *,
        many: bool = False,
        suits: Callable[[Entry], bool] = lambda _: True,
    ) -> None:
        """`act` gets those of the chosen entries that the workflow allows: a single one, unless it takes `many`.

        `suits` tells apart the moves that put one action in different words, or are a short cut for some entries.
        """

        def run() -> None:
            if self.pane.saving:
                self.session.notified.emit(self.tr("Đang lưu chỗ vừa sửa. Hãy xem lại nơi xử lý rồi bấm lại."))
            elif entries := self._open_to(self._moves[key], self.chosen()):
                act(entries)

        made = action(self.page, text, run, keys, icon)
        made.setAutoRepeat(False)  # a key held down must not decide one document after another
        self._moves[key] = Move(made, act, needs, many, suits)

    def chosen(self) -> list[Entry]:
        rows = self.table.chosen
        return rows if self.table.wide or len(rows) > 1 else list(filter(None, [self.pane.entry]))

    def offer(self) -> None:
        """Enable what can be done now."""
        chosen = self.chosen()
        for move in self._moves.values():
            move.action.setEnabled(bool(self._open_to(move, chosen)))

    def go_on_with(self, entry: Entry, key: str | None) -> None:
        """Make a move on an entry that this person has only just changed, before the screen has caught up."""
        if key and self._open_to(self._moves[key], [entry]):
            self._moves[key].act([entry])

    def do(self, work: Work, entries: list[Entry], *, decisive: bool = False) -> None:
        self.writer.run(entries, work, self.report, decisive=decisive, at_once=decisive)
        self.offer()

    def ask(
        self,
        entries: list[Entry],
        title: str,
        verb: str,
        rows: Sequence[Row],
        work: Callable[[], Work],
        *,
        decisive: bool = False,
    ) -> Form:
        """`work()` reads the fields when the form is sent, and may raise UserError."""

        def submit(form: Form) -> None:
            if len(entries) > 1:  # the status bar shows how far it has come, and can stop it
                self.do(work(), entries, decisive=decisive)
                form.succeed()
                return
            # After a conflict the newer state is on screen and its author was named, so a second try builds on it.
            now = self.pane.entry
            told = [now] if now and not form.error.isHidden() and now.id == entries[0].id else entries
            self.writer.run(told, work(), partial(self._answer, form), decisive=decisive)

        first = entries[0]
        about = f"{words.short_name(first)}: {words.title(first)[:200]}"
        heading = self.tr("{count} văn bản").format(count=len(entries)) if len(entries) > 1 else about
        return Form(self.page, title, verb, [Label(heading, "strong", wrap=True), *rows], submit)

    def _open_to(self, move: Move, chosen: list[Entry]) -> list[Entry]:
        if len(chosen) > 1 and not move.many:
            return []
        idle = [entry for entry in chosen if entry.id not in self.writer.busy]
        return [entry for entry in idle if self.session.may(move.needs, entry) and move.suits(entry)]

    def _answer(self, form: Form, outcome: Outcome) -> None:
        succeed, fail = form.answers(lambda _: self.report(outcome))
        if outcome.refused:
            fail(outcome.refused[0][1])
        else:
            succeed()

    def report(self, outcome: Outcome) -> None:
        lines = [f"{words.short_name(entry)}: {cause}" for entry, cause in outcome.refused[:_MOST_NAMED]]
        if rest := len(outcome.refused) - len(lines):
            lines.append(self.tr("Và {count} văn bản nữa.").format(count=rest))
        if lines:
            dialogs.tell(self.page, "\n\n".join((self.tr("Chưa làm được việc vừa yêu cầu."), *lines)))
