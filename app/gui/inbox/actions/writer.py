"""Carries out what a person asks for on one entry or many, in order and without making the keyboard wait."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.gui.background import Task, explain
from app.gui.session import Session
from app.office.workspace import Workspace
from app.store.rows.entry import Entry

Work = Callable[[Workspace, Entry], Entry | None]


@dataclass(slots=True)
class Outcome:
    decisive: bool  # it settles what happens to the entries, so the desk goes on to the next
    asked: list[Entry]
    done: list[Entry] = field(default_factory=list)  # as they are now, if they still exist
    refused: list[tuple[Entry, str]] = field(default_factory=list)


class Writer(QObject):
    began = Signal(object)  # an Outcome, still empty
    ended = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.busy: set[int] = set()
        self._session = session

    def run(
        self,
        entries: list[Entry],
        work: Work,
        then: Callable[[Outcome], object],
        *,
        decisive: bool = False,
        at_once: bool = False,
    ) -> None:
        """One entry's refusal stops no other. With `at_once` the desk goes on before the work is done."""
        outcome = Outcome(decisive, entries)
        self.busy |= {entry.id for entry in entries}
        self._session.background.start(
            partial(self._work, outcome, work),
            ended=partial(self._end, outcome, then),
            title=self.tr("Đang xử lý {count} văn bản").format(count=len(entries)) if len(entries) > 1 else "",
            owner=self,
            queue="desk",
            essential=True,
        )
        if at_once:
            self.began.emit(outcome)

    def _work(self, outcome: Outcome, work: Work, task: Task) -> None:
        for number, entry in enumerate(outcome.asked):
            task.report(number, len(outcome.asked))
            try:
                outcome.done += filter(None, [work(self._session.workspace, entry)])
            except Exception as error:
                outcome.refused.append((entry, explain(error)))

    def _end(self, outcome: Outcome, then: Callable[[Outcome], object]) -> None:
        self.busy -= {entry.id for entry in outcome.asked}
        then(outcome)
        self.ended.emit(outcome)
        self._session.look_for_changes()
