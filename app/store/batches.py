"""Cuts a list of ids into parts, since a statement can hold only so many values."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def batches(ids: Iterable[T], size: int = 5000) -> list[list[T]]:
    listed = list(ids)
    return [listed[start : start + size] for start in range(0, len(listed), size)]
