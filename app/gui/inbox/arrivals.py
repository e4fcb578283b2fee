"""Keeps documents coming in while the window is open: the watched folder, numbering, and reading.

The use cases are imported in the background, so that a window that only reads a file does not wait for them.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from app.gui.background import Task
from app.gui.session import Session
from nlp.messages import UserError, say

if TYPE_CHECKING:
    from app.office.arrival.dates import DoubtfulDate
    from app.office.arrival.intake import Backlog
    from app.office.arrival.watching import Watcher
    from app.store.queue import Kind

_BUSY_MILLISECONDS, _IDLE_MILLISECONDS = 500, 2000
_SECONDS_AFTER_TROUBLE = 10


class Arrivals(QObject):
    progressed = Signal()  # `left`, `outdated`, `troubles`, `doubt` or some entry's progress is new

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.left = 0  # documents that wait for their number or their reading
        self.outdated = 0  # suggestions that wait for a new model or rule
        self.troubles: dict[str, str] = {}  # what holds up a kind of work; it is tried again by itself
        self.doubt: DoubtfulDate | None = None  # about the clock, while it holds up the watched folder
        self._session = session
        self._watcher: Watcher | None = None
        self._running: set[str] = set()
        self._resting_until: dict[str, float] = {}
        self._look_again = False
        self._clock = QTimer(self, interval=_IDLE_MILLISECONDS)
        self._clock.timeout.connect(self._tick)
        self._clock.start()
        session.closing.connect(self._clock.stop)
        session.changed.connect(self.look)
        self._start("resuming", self._resume)
        self.look()

    @classmethod
    def of(cls, session: Session) -> "Arrivals":
        return session.findChild(cls) or cls(session)

    def look(self) -> None:
        """Start on whatever waits in the queue."""
        self._look_again = "looking" in self._running
        self._start("looking", self._count)

    def look_at_folder(self) -> None:
        """At once, since what held it up is mended."""
        self._resting_until.pop("watching", None)
        self._tick()

    def _tick(self) -> None:
        self._start("watching", self._watch)
        if not self.left:  # new post goes first
            self._start("studying", self._study)
        self.look()

    def _start(self, name: str, work: Callable[[Task], bool]) -> None:
        """One of each name at a time. `work` says whether it changed anything."""
        if name not in self._running and time.monotonic() >= self._resting_until.get(name, 0):
            self._running.add(name)
            self._session.background.start(
                work,
                then=partial(self._succeeded, name),
                failed=partial(self._failed, name),
                ended=partial(self._ended, name),
                owner=self,
                queue=f"arrivals {name}",
            )

    def _succeeded(self, name: str, changed: bool) -> None:
        if self.troubles.pop(name, None):
            self.progressed.emit()
        if changed:
            self._session.look_for_changes()
            self.look()

    def _failed(self, name: str, cause: str) -> None:
        self._resting_until[name] = time.monotonic() + _SECONDS_AFTER_TROUBLE
        if self.troubles.get(name) != cause:
            self.troubles[name] = cause
            self._session.notified.emit(cause)
            self.progressed.emit()

    def _ended(self, name: str) -> None:
        self._running.discard(name)
        if name == "looking" and self._look_again:
            self.look()

    def _resume(self, task: Task) -> bool:
        from app.office.arrival.worker import Worker

        Worker(self._session.workspace, self._session.readers).resume()
        return True

    def _study(self, task: Task) -> bool:
        """Half a second at each tick, so that the window hardly feels it."""
        from app.office.laws.studying import study_some

        return study_some(self._session.workspace)

    def _watch(self, task: Task) -> bool:
        from app.office.arrival.dates import DoubtfulDate
        from app.office.arrival.watching import Watcher

        self._watcher = self._watcher or Watcher(self._session.workspace)
        try:
            added = self._watcher.poll()
        except DoubtfulDate as doubt:
            task.post(partial(self._follow_doubt, doubt))
            raise UserError(say("Các tệp trong thư mục theo dõi đang chờ. {reason}", reason=doubt.reason)) from None
        task.post(partial(self._follow_doubt, None))
        return bool(added)

    def _follow_doubt(self, doubt: "DoubtfulDate | None") -> None:
        self.doubt = doubt

    def _count(self, task: Task) -> bool:
        from app.office.arrival.intake import backlog

        task.post(partial(self._follow, backlog(self._session.workspace)))
        return False

    def _follow(self, backlog: "Backlog") -> None:
        from app.store.queue import ADMITTING, LANES

        before = self.left + self.outdated
        self.left, self.outdated = backlog.unnumbered + backlog.unread, backlog.outdated
        for kinds in LANES:
            lane = kinds[0]
            waiting = (
                backlog.unnumbered if lane in ADMITTING else backlog.unread + backlog.outdated + backlog.relearning
            )
            if waiting:
                self._start(lane, partial(self._drain, kinds))
            elif self.troubles.pop(lane, None):
                self.progressed.emit()
        interval = _BUSY_MILLISECONDS if self.left else _IDLE_MILLISECONDS
        if interval != self._clock.interval():
            self._clock.setInterval(interval)
        if before or self.left or self.outdated:
            self.progressed.emit()

    def _drain(self, kinds: "tuple[Kind, ...]", task: Task) -> bool:
        from app.office.arrival.worker import Worker

        worker, worked = Worker(self._session.workspace, self._session.readers), False
        while not task.cancelled.is_set() and worker.step(kinds, task.cancelled):
            worked = True
        return worked
