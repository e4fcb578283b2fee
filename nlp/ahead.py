"""Works on the next items in threads while the caller uses this one."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from itertools import islice
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def map_ahead(
    work: Callable[[Item], Result], items: Iterable[Item], cancel: Event, *, threads: int, ahead: int
) -> Iterator[tuple[Item, Future[Result]]]:
    """Yields each item with its finished work, in order. At most `ahead` later items have been taken.

    `cancel` is set when the iteration ends or is given up, and work that is under way should then stop.
    """
    waiting: deque[tuple[Item, Future[Result]]] = deque()
    pool = ThreadPoolExecutor(threads, "ahead")

    def oldest() -> tuple[Item, Future[Result]]:
        wait([waiting[0][1]])
        return waiting.popleft()

    try:
        for item in items:
            waiting.append((item, pool.submit(work, item)))
            if len(waiting) > ahead:
                yield oldest()
        while waiting:
            yield oldest()
    finally:
        cancel.set()
        pool.shutdown(cancel_futures=True)


def begun(items: Iterator[Item], executor: Executor) -> Iterator[Item]:
    """Returns the same items, with a thread already at work on the first."""
    first = executor.submit(lambda: list(islice(items, 1)))

    def resumed() -> Iterator[Item]:
        yield from first.result()
        yield from items

    return resumed()
