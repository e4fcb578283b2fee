"""How a child process ends when it is told to: at once, unless some work in it has first to save itself."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from nlp.messages import UserError, say

_asked = threading.Event()
_free = threading.Condition()
_deferring = 0


class Stopped(UserError):
    """The child was cancelled, or it died."""


def stopped() -> Stopped:
    return Stopped(say("Đã dừng. Có thể tiếp tục từ điểm lưu gần nhất."))


@contextmanager
def deferred() -> Iterator[threading.Event]:
    """Keeps this process alive through the block, which must save its work and leave once the event is set."""
    global _deferring
    with _free:
        _deferring += 1
    try:
        yield _asked
    finally:
        with _free:
            _deferring -= 1
            _free.notify_all()


def end_process() -> None:
    """Ends this process as soon as no thread is inside `deferred`."""
    _asked.set()
    with _free:
        _free.wait_for(lambda: not _deferring)
        os._exit(1)
