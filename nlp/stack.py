"""Gives a process's imports room on the interpreter's stack.

CPython keeps its frames in blocks of 16 KB, and hands a block back to the system as soon as it is empty. Nested imports
work at the edge of one, and so fetch and return it more than a thousand times in one start-up.
"""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def with_roomy_stack(work: Callable[[], T]) -> T:
    """Returns what `work` does. Its own frame is declared so large that its block has as much again to spare."""
    return work()


with_roomy_stack.__code__ = with_roomy_stack.__code__.replace(co_stacksize=1 << 16)
