"""Runs a function in a fresh process, which can be stopped at any moment and never outlives its parent."""

import errno
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, TypeVar

from nlp.messages import UserError, say
from training import stopping
from training.events import Report

Result = TypeVar("Result")
_FULL_DISK = f"(os error {112 if os.name == 'nt' else errno.ENOSPC})"
_POLL_SECONDS = 0.1
_PARTING_SECONDS = 10
_SAVING_SECONDS = 120  # to end a step and write a checkpoint


def run_in_child(
    work: Callable[[Report], Result], report: Report = lambda _: None, cancelled: threading.Event | None = None
) -> Result:
    """`work` and its result travel as pickles through a pipe, so an office's text never touches the disk.

    Raises Stopped after a cancel. However the wait ends, a child that is training first saves a checkpoint.
    """
    with stopping.deferred() as told_to_stop:  # this may be a child too, which must outlast its own
        return _run(work, report, lambda: told_to_stop.is_set() or bool(cancelled and cancelled.is_set()))


def _run(work: Callable[[Report], Result], report: Report, is_cancelled: Callable[[], bool]) -> Result:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    their_leash, leash = context.Pipe(duplex=False)  # closing it tells the child to stop
    child = context.Process(target=_serve, args=(theirs, their_leash), name="training")
    with _current_folder_off_the_path():
        child.start()
    theirs.close()
    their_leash.close()
    try:
        ours.send(work)
        while not is_cancelled():
            if ours.poll(_POLL_SECONDS):
                kind, value = ours.recv()
                if kind != "event":
                    child.join(_PARTING_SECONDS)  # to let it release what it holds
                if kind == "result":
                    result: Result = value
                    return result
                if kind == "error":
                    raise value
                report(value)
        raise stopping.stopped()
    except (EOFError, ConnectionError) as error:
        raise stopping.Stopped(
            say("Tiến trình huấn luyện dừng đột ngột, có thể do thiếu bộ nhớ. Có thể tiếp tục từ điểm lưu gần nhất.")
        ) from error
    finally:
        try:
            leash.close()
            child.join(_SAVING_SECONDS)
        finally:  # a second Ctrl+C does not wait
            child.kill()
            child.join()
            ours.close()


@contextmanager
def _current_folder_off_the_path() -> Iterator[None]:
    """multiprocessing starts `python -c`, which would import from the current folder, where anybody's files may lie."""
    earlier = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        if earlier is None:
            del os.environ["PYTHONSAFEPATH"]
        else:
            os.environ["PYTHONSAFEPATH"] = earlier


def _serve(pipe: "Connection[Any, Any]", leash: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl+C too, and ends this process
    if sys.stderr is None:  # under a window on Windows; libraries write to these unasked
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    threading.Thread(target=_end_with_parent, daemon=True).start()
    threading.Thread(target=_end_when_told, args=(leash,), daemon=True).start()
    os.environ["HF_HUB_DISABLE_PROGRESS_BARS"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_XET"] = "1"  # plain HTTPS, under our name and with the system's certificates
    try:
        pipe.send(("result", pipe.recv()(lambda event: pipe.send(("event", event)))))
    except Exception as error:
        pipe.send(("error", _for_parent(error)))


def _for_parent(error: Exception) -> Exception:
    """torch and safetensors have their own classes for a full disk, which only the text gives away."""
    if isinstance(error, UserError):
        return error
    if getattr(error, "errno", None) == errno.ENOSPC or _FULL_DISK in str(error):
        return UserError(say("Ổ đĩa đã đầy. Hãy giải phóng dung lượng rồi tiếp tục."))
    if isinstance(error, OSError) and error.filename:
        return UserError(say("Không dùng được {place}: {cause}.", place=error.filename, cause=error.strerror))
    return RuntimeError("".join(traceback.format_exception(error)))


def _end_when_told(leash: "Connection[Any, Any]") -> None:
    wait([leash])
    stopping.end_process()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
