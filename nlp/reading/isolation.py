"""Reads files in child processes, so that a parser that hangs, crashes or eats memory costs one file."""

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar, cast

from nlp.ahead import map_ahead
from nlp.document import Document, Progress, UnreadableFile
from nlp.reading import limits
from nlp.reading.child import Cancelled, Child
from nlp.reading.formats import is_plain_text
from nlp.reading.read import load, read

__all__ = ["Cancelled", "Readers"]

T = TypeVar("T")

_SMALL_TEXT_BYTES = 256 * 1024
_MOST_WORKERS = 4
_READ_AHEAD = 16  # files; a long one is read by a single process, so it should start early


class Readers:
    """A pool of reading processes, which start on first need and are used again. Any thread may call it.

    with Readers() as readers:
        document = readers.read(path)
    """

    def __init__(
        self,
        workers: int | None = None,
        *,
        silent_seconds: float = limits.SILENT_SECONDS,
        memory_bytes: int = limits.MEMORY_BYTES,
    ) -> None:
        self._workers = workers or min(max(os.cpu_count() or 1, 2), _MOST_WORKERS)
        self._silent_seconds = silent_seconds
        self._memory_bytes = memory_bytes
        self._changed = threading.Condition()
        self._idle: list[Child] = []
        self._busy: set[Child] = set()
        self._closed = False

    def read(
        self,
        source: Path | bytes,
        pages: range | None = None,
        *,
        progress: Progress | None = None,
        first_page: Callable[[Document], None] | None = None,
        cancel: threading.Event | None = None,
    ) -> Document:
        """As `read.read`, but raises Cancelled once `cancel` is set or the pool is closed.

        The callbacks run in the calling thread. One that raises stops the reading too.
        """
        if _is_small_text(source):
            return read(source)
        source = source.absolute() if isinstance(source, Path) else source
        given: dict[str, Callable[..., None] | None] = {"progress": progress or _ignore, "first_page": first_page}
        callbacks = {name: callback for name, callback in given.items() if callback}
        return cast(Document, self._run(read, (source, pages), callbacks, cancel))

    def read_all(self, paths: Iterable[Path]) -> Iterator[tuple[Path, Document | UnreadableFile]]:
        """Each file's outcome, in the order given. The next few are read while the caller works on this one."""
        cancel = threading.Event()
        read_one = partial(self._outcome, cancel=cancel)
        for path, outcome in map_ahead(read_one, paths, cancel, threads=self._workers, ahead=_READ_AHEAD):
            yield path, outcome.result()

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> T:
        """Other work on a user's file, under the same caps. `function` is a module's own; values are pickled.

        `progress`, if given, is passed to it by that name.
        """
        return cast(T, self._run(function, arguments, {"progress": progress} if progress else {}, cancel))

    def warm_up(self) -> None:
        """Start a process now, without waiting for it, so that the first file need not."""
        with self._changed:
            if not (self._idle or self._busy or self._closed):
                self._idle.append(Child(self._memory_bytes))

    def close(self) -> None:
        with self._changed:
            self._closed = True
            idle, self._idle = self._idle, []
            for child in self._busy:
                child.interrupt()
            self._changed.notify_all()
        for child in idle:
            child.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _outcome(self, path: Path, cancel: threading.Event) -> Document | UnreadableFile:
        try:
            return self.read(path, cancel=cancel)
        except UnreadableFile as error:
            return error

    def _run(
        self,
        function: Callable[..., object],
        arguments: tuple[object, ...],
        callbacks: dict[str, Callable[..., None]],
        cancel: threading.Event | None,
    ) -> Any:
        cancel = cancel or threading.Event()
        child = self._take(cancel)
        try:
            return child.run(function, arguments, callbacks, cancel, self._silent_seconds)
        finally:
            with self._changed:
                self._busy.remove(child)
                if child.is_ready and not self._closed:
                    self._idle.append(child)
                else:
                    child.stop()
                self._changed.notify_all()

    def _take(self, cancel: threading.Event) -> Child:
        with self._changed:
            while not (self._closed or cancel.is_set()):
                if len(self._busy) >= self._workers:
                    self._changed.wait(0.05)  # `cancel` cannot wake a condition
                    continue
                child = self._idle.pop() if self._idle else Child(self._memory_bytes)
                if child.is_ready:
                    self._busy.add(child)
                    return child
                child.stop()  # it died while idle, which is not this file's fault
        raise Cancelled


def _is_small_text(source: Path | bytes) -> bool:
    """Such a file meets no native parser, and is read in less time than the trip to a child takes."""
    with suppress(OSError):
        size = len(source) if isinstance(source, bytes) else source.stat().st_size
        return size <= _SMALL_TEXT_BYTES and is_plain_text(load(source))
    return True  # `read` will name the cause


def _ignore(done: int, total: int) -> None:
    """Progress is always asked for, as it shows that the child is alive."""
