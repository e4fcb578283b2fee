"""The one home of background work. Nothing else in the window starts a thread."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from app.gui.garbage import Collector
from app.gui.language import tr, translated
from nlp.messages import UserError

Result = TypeVar("Result")
_SIDE_BY_SIDE = 6


class Cancelled(BaseException):
    """Unwinds a cancelled task. It is no Exception, so that the work's own error handling lets it pass."""


class Task:
    """One piece of work, as seen both by the thread that does it and by the window."""

    def __init__(self, background: "Background", title: str, owner: QObject | None, stoppable: bool) -> None:
        self.title = title
        self.stoppable = stoppable
        self.done = self.total = 0
        self.cancelled = Event()
        self._background = background
        self._owner = owner

    def cancel(self) -> None:
        """The work stops at its next `report`, and none of its callbacks runs any more."""
        self.cancelled.set()

    def report(self, done: int, total: int) -> None:
        """A `progress` callback for the work. It raises once the task is cancelled."""
        if self.cancelled.is_set():
            raise Cancelled
        self.done, self.total = done, total

    def post(self, call: Callable[[], object]) -> None:
        """Run `call` in the window's thread, unless by then the task is cancelled or its owner is gone."""

        def deliver() -> None:
            if not self.cancelled.is_set() and (self._owner is None or isValid(self._owner)):
                call()

        self._background.posted.emit(deliver)


class Background(QObject):
    changed = Signal()  # a task began or ended
    failed = Signal(str)  # a task with no `failed` callback of its own
    posted = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tasks: list[Task] = []
        self._pools: dict[str | None, ThreadPoolExecutor] = {}
        self._essential: set[Task] = set()
        # A thread gets only the key: if it held the last reference to a Qt object, it would destroy that and crash.
        self._steps: dict[int, tuple[Callable[[], None], Callable[[], None]]] = {}
        self._closed = False
        self._collector = Collector(self)
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        work: Callable[[Task], Result],
        *,
        then: Callable[[Result], object] | None = None,
        failed: Callable[[str], object] | None = None,
        ended: Callable[[], object] | None = None,
        title: str = "",
        stoppable: bool = True,
        owner: QObject | None = None,
        queue: str | None = None,
        abreast: int = 1,
        essential: bool = False,
    ) -> Task:
        """Run `work(task)` in a thread. The callbacks run in the window's thread, while `owner` lives.

        `then` gets the result, or `failed` a sentence for the user; `ended` follows either, and a cancel too.
        A task with a `title` shows in the status bar, with a Stop button if it is `stoppable`. The tasks of one
        `queue` start in order, `abreast` at a time. An `essential` task, such as saving an edit, ends before the
        window closes.
        """
        task = Task(self, title, owner, stoppable)

        def run() -> None:
            try:
                task.report(0, 0)
                result = work(task)
                if then:
                    task.post(partial(then, result))
            except Cancelled:
                pass
            except Exception as error:
                if not task.cancelled.is_set():
                    task.post(partial(failed or self.failed.emit, explain(error)))

        def end() -> None:
            self.tasks.remove(task)
            self._essential.discard(task)
            if ended and not self._closed and (owner is None or isValid(owner)):
                ended()
            self.changed.emit()

        if self._closed:
            task.cancel()
            return task
        if queue not in self._pools:
            self._pools[queue] = ThreadPoolExecutor(abreast if queue else _SIDE_BY_SIDE, "vanthu")
        self.tasks.append(task)
        if essential:
            self._essential.add(task)
        self._steps[id(task)] = run, end
        self._pools[queue].submit(self._run, id(task))
        # Later, as a task may start while a widget paints, and a progress bar that repaints just then crashes Qt.
        self.posted.emit(self.changed.emit)
        return task

    def close(self) -> None:
        """Cancel what may be cancelled, and wait until every thread has ended."""
        self._closed = True
        for task in set(self.tasks) - self._essential:
            task.cancel()
        for pool in self._pools.values():
            pool.shutdown()
        for task in self.tasks:
            task.cancel()
        self._collector.stop()

    def _run(self, key: int) -> None:
        try:
            self._steps[key][0]()
        finally:
            self.posted.emit(partial(self._end, key))

    def _end(self, key: int) -> None:
        self._steps.pop(key)[1]()

    def _call(self, call: Callable[[], object]) -> None:
        call()


def explain(error: BaseException) -> str:
    """A sentence for the user. A fault of ours is logged without its message, which may quote a document."""
    if isinstance(error, UserError):
        return translated(str(error))
    if isinstance(error, OSError) and error.filename:
        return tr("Không dùng được “{path}”: {cause}.").format(path=error.filename, cause=error.strerror)
    name = type(error).__name__
    logging.getLogger(__name__).error("%s\n%s", name, "".join(traceback.format_tb(error.__traceback__)))
    return tr("Phần mềm gặp lỗi ngoài dự kiến ({error}). Hãy thử lại hoặc báo cho quản trị viên.").format(error=name)
