"""One reading process, seen from both ends. Jobs and answers travel as pickles over its standard streams.

It is a plain subprocess: multiprocessing would import the parent's main module, and with it Qt or torch.
"""

import gc
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BufferedReader
from typing import IO, Any, cast

from nlp.document import UnreadableFile
from nlp.messages import UserError, say
from nlp.reading.confinement import Confinement, enter
from nlp.stack import with_roomy_stack

_FLAG = "--reading-process"
_POLL_SECONDS = 0.05
_PARTING_SECONDS = 5
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # at Python's usual 700, a long file's words are gone over again and again
_LARGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}  # on Linux, pictures then take far fewer page faults


class Cancelled(Exception):
    """The reading was stopped on request."""


class Child:
    def __init__(self, memory_bytes: int) -> None:
        self._confinement = Confinement(memory_bytes)
        # -P keeps the current folder, which may hold anybody's files, off the import path.
        program = [] if getattr(sys, "frozen", False) else ["-P", "-m", __name__]
        import_path = os.pathsep.join(filter(None, sys.path))
        self._process = self._confinement.start(
            [sys.executable, *program, _FLAG],
            {**_LARGE_PAGES, **os.environ, "PYTHONPATH": import_path, "OPENBLAS_NUM_THREADS": "1"},
        )
        self._jobs = cast(IO[bytes], self._process.stdin)
        self._answers: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
        self._in_job = False
        self._listener = threading.Thread(target=self._listen, name="reading process", daemon=True)
        self._listener.start()

    @property
    def is_ready(self) -> bool:
        """Whether it can take a job. One that did not finish its last job cleanly never does again."""
        return not self._in_job and self._listener.is_alive()

    def run(
        self,
        function: Callable[..., object],
        arguments: tuple[object, ...],
        callbacks: dict[str, Callable[..., None]],
        cancel: threading.Event,
        silent_seconds: float,
    ) -> object:
        """The function's result. It gets each callback as a keyword argument."""
        self._in_job = True
        with suppress(OSError):  # the listener reports a dead child
            _send(self._jobs, (function, arguments, list(callbacks)))
        while (answer := self._next_answer(cancel, silent_seconds))[0] in callbacks:
            callbacks[answer[0]](*answer[1])
        self._in_job = answer[0] not in {"result", "refusal"}
        match answer:
            case "result", result:
                return result
            case "refusal", refusal:
                raise refusal
            case "interrupted", _:
                raise Cancelled
            case "memory", _:
                raise UnreadableFile(say("Tệp cần nhiều bộ nhớ hơn giới hạn cho phép. Hãy tách thành các tệp nhỏ hơn."))
        raise UnreadableFile(
            say("Trình đọc bị dừng đột ngột: tệp có thể bị hỏng hoặc quá lớn. Hãy lưu lại thành PDF rồi thử lại.")
        ) from ChildProcessError(answer[1])

    def interrupt(self) -> None:
        """Make `run` raise Cancelled. Any thread may call it."""
        self._answers.put(("interrupted", None))

    def stop(self) -> None:
        """End the process and all that it started."""
        self._confinement.end(self._process)
        self._process.wait()
        self._listener.join(_PARTING_SECONDS)  # on Windows, a console that the process was starting may keep the pipe
        with suppress(OSError):
            self._jobs.close()

    def _next_answer(self, cancel: threading.Event, silent_seconds: float) -> tuple[str, Any]:
        # Counted in polls, so that the hours for which a laptop slept are not held against the file.
        for _ in range(max(round(silent_seconds / _POLL_SECONDS), 1)):
            if cancel.is_set():
                raise Cancelled
            with suppress(queue.Empty):
                return self._answers.get(timeout=_POLL_SECONDS)
        raise UnreadableFile(
            say(
                "Đọc tệp quá giới hạn {seconds} giây mà không tiến triển; tệp có thể bị hỏng. "
                "Hãy lưu lại thành PDF rồi thử lại.",
                seconds=round(silent_seconds),
            )
        )

    def _listen(self) -> None:
        with cast(IO[bytes], self._process.stdout) as answers:
            try:
                while True:
                    self._answers.put(pickle.load(answers))
            except Exception as error:  # the end of the stream, perhaps in the middle of an answer
                self._answers.put(("ended", repr(error)))


def serve_if_asked() -> None:
    """A frozen build has one executable, so its entry point calls this first. In a reading process it never returns."""
    if sys.argv[1:2] != [_FLAG]:
        return
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):  # what a library prints must not get among the answers
        os.dup2(nowhere, stream)
    enter(sys.argv[2:])
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    with_roomy_stack(partial(_serve, jobs, answers))
    sys.exit()


def _serve(jobs: BufferedReader, answers: IO[bytes]) -> None:
    lock = threading.Lock()

    def answer(kind: str, *values: object) -> None:
        with lock:
            _send(answers, (kind, values))

    while jobs.peek(1):
        try:
            function, arguments, callbacks = pickle.load(jobs)
            outcome = "result", function(*arguments, **{name: partial(answer, name) for name in callbacks})
        except UserError as refusal:
            outcome = "refusal", refusal
        except MemoryError:
            outcome = "memory", None
        except Exception:
            outcome = "fault", traceback.format_exc()
        _send(answers, outcome)
        del outcome  # an idle process need not hold the last document


def _send(stream: IO[bytes], message: object) -> None:
    stream.write(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
    stream.flush()


if __name__ == "__main__":
    serve_if_asked()
