"""Drains the queue, in the window's background or as `vanthu worker`."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial

from app.office.arrival.registering import Slow, admit
from app.office.arrival.screening import Progress, Secret
from app.office.arrival.secrecy import forget_packet_names
from app.office.arrival.suggesting import suggest
from app.office.arrival.watching import Watcher
from app.office.dispatch import delivery
from app.office.entries.deletion import finish_deletions
from app.office.entries.dossier import load_dossier
from app.office.laws.studying import study_some
from app.office.pipeline import own_fault
from app.office.remembering import forget_names_of
from app.office.workspace import Workspace
from app.store import queue, search
from app.store.files import StorageError
from app.store.originals import DamagedOriginal
from app.store.queue import ADMITTING, KINDS, LANES, Job, Kind
from app.store.rows.entries import fetch, store
from app.store.rows.entry import UNDECIDED, Conflict, Entry, Status
from app.store.rows.history import record
from nlp.document import UnreadableFile
from nlp.messages import UserError, say
from nlp.reading.isolation import Cancelled, Readers

LEASE = 30  # seconds after which a dead worker's document is taken up again
_MOST_ATTEMPTS = 5
_PAUSE = 0.5  # seconds between looks at an empty queue, and between reports of progress
_PAUSE_AFTER_TROUBLE = 10


class Worker:
    def __init__(self, workspace: Workspace, readers: Readers, lease: int = LEASE) -> None:
        self._workspace = workspace
        self._readers = readers
        self._lease = lease

    def run(self, stop: threading.Event, on_trouble: Callable[[str], None], *chores: Callable[[], object]) -> None:
        """Works until `stop` is set: finishes this desk's dispatches, watches its folder and drains the queue.

        `on_trouble` hears, in another thread, of what holds up all work, such as a full disk. Work then waits and
        goes on by itself. Each of the `chores` is called again and again, in a thread of its own.
        """
        watcher = Watcher(self._workspace)
        with suppress(StorageError):  # the lanes below will meet it too, and report it
            self.resume()
        lanes: list[Callable[[], object]] = [partial(self.step, kinds, stop) for kinds in LANES]
        lanes += [watcher.poll, partial(study_some, self._workspace), *chores]
        with ThreadPoolExecutor(len(lanes), "worker") as threads:
            running = [threads.submit(_repeat, lane, stop, on_trouble) for lane in lanes]
            try:
                while not wait(running, _PAUSE, FIRST_EXCEPTION).done:  # a wait without end ignores Ctrl+C on Windows
                    pass
            finally:
                stop.set()
        for lane in running:
            lane.result()

    def resume(self) -> None:
        """Finishes the dispatches, recalls and deletions that a crash cut short."""
        delivery.resume(self._workspace)
        finish_deletions(self._workspace)
        forget_packet_names(self._workspace)

    def see_through(self, entry_id: int, read: bool = True) -> Entry:
        """Works until this entry is held, or numbered and, unless told otherwise, read."""
        wanted, busy = (KINDS, ("queued", "reading")) if read else (ADMITTING, ("queued",))
        while True:
            with self._workspace.database.reading() as connection:
                entry, own = fetch(connection, entry_id), queue.kind_for(connection, entry_id)
            if entry.status not in busy:
                return entry
            no_slower = KINDS[: KINDS.index(own or "admit") + 1]  # a letter must not end up waiting for another's scan
            if not self.step(tuple(kind for kind in no_slower if kind in wanted)):
                time.sleep(_PAUSE)

    def drain(self, kinds: tuple[Kind, ...] = KINDS) -> None:
        """Returns once nothing is left that this machine could do, waiting for jobs that others hold."""
        while True:
            if not self.step(kinds):
                with self._workspace.database.reading() as connection:
                    if not queue.waiting(connection, self._workspace.host, kinds):
                        return
                time.sleep(_PAUSE)

    def step(self, kinds: tuple[Kind, ...] = KINDS, stop: threading.Event | None = None) -> bool:
        """Does one job, if there is one. Raises UserError for trouble that is not the document's fault."""
        database = self._workspace.database
        if not (job := queue.take(database, self._workspace.host, self._lease, kinds)):
            return False
        try:
            with self._leased(job, stop or threading.Event()) as (progress, cancel):
                self._do(job, progress, cancel)
        except Slow as slow:
            queue.move(database, job, slow.kind)
        except (Cancelled, queue.Withdrawn):
            queue.give_back(database, job)
        except (UserError, KeyboardInterrupt):
            with suppress(StorageError):  # the lease then runs out by itself
                queue.give_back(database, job)
            raise
        return True

    def _do(self, job: Job, progress: Progress, cancel: threading.Event) -> None:
        try:
            if job.attempts > _MOST_ATTEMPTS:
                raise UnreadableFile(say("Chương trình đã dừng đột ngột nhiều lần khi xử lý tệp này."))
            work = admit if job.kind in ADMITTING else suggest
            work(self._workspace, self._readers, job, progress, cancel)
        except Secret as error:
            self._hold(job, "secret", str(error))
        except (UnreadableFile, DamagedOriginal) as error:
            self._hold(job, "unreadable", str(error))
        except Conflict:
            raise queue.Withdrawn from None
        except (UserError, Slow, Cancelled, queue.Withdrawn):
            raise
        except Exception as error:  # a fault of ours costs one document, not the queue
            self._hold(job, "unreadable", own_fault(error))

    def _hold(self, job: Job, status: Status, cause: str) -> None:
        with self._workspace.database.writing() as connection:
            queue.finish(connection, job)
            entry = fetch(connection, job.entry_id)
            stoppable: tuple[Status, ...] = ("queued", "duplicate", "reading")
            if status == "secret" and any(file.checksum for file in load_dossier(connection, entry.id).files):
                stoppable += UNDECIDED
                search.erase(connection, entry.id)
                forget_names_of(connection, entry.id)
                cause = say(
                    "Tệp đã được sao chép trước khi chương trình thấy dấu mật. "
                    "Nếu đúng là văn bản mật, hãy chọn Đánh dấu mật để xóa ngay nội dung."
                )
            store(connection, entry.id, status=status if entry.status in stoppable else entry.status, cause=cause)
            record(connection, job.entry_id, None, "held", cause)

    @contextmanager
    def _leased(self, job: Job, stop: threading.Event) -> Iterator[tuple[Progress, threading.Event]]:
        """Renews the lease from a thread of its own, and cancels the work when the job is no longer ours."""
        cancel, ended = threading.Event(), threading.Event()
        fraction = 0.0

        def progress(done: float) -> None:
            nonlocal fraction
            if cancel.is_set():
                raise Cancelled
            fraction = done

        def renew() -> None:
            while not ended.wait(_PAUSE):
                with suppress(StorageError):
                    if stop.is_set() or not queue.renew(self._workspace.database, job, self._lease, fraction):
                        cancel.set()

        thread = threading.Thread(target=renew, name="lease")
        thread.start()
        try:
            yield progress, cancel
        finally:
            ended.set()
            thread.join()


def _repeat(work: Callable[[], object], stop: threading.Event, on_trouble: Callable[[str], None]) -> None:
    last = None
    while not stop.is_set():
        try:
            if not work():
                stop.wait(_PAUSE)
            last = None
        except UserError as error:
            if str(error) != last:
                on_trouble(last := str(error))
            stop.wait(_PAUSE_AFTER_TROUBLE)
