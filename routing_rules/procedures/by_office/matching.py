"""How a procedure is recognised among the office's rows, and how those rows are kept ready for it."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from nlp.text.spelling import fold

NATIONAL_CODE = re.compile(r"\b\d\.\d{6}\b")  # 1.004194

Rows = TypeVar("Rows")
Built = TypeVar("Built")


def title_key(title: str) -> str:
    """The same for a title in any case or accents, with or without "Thủ tục" before it."""
    return fold(title).removeprefix("thu tuc ")


def code_key(code: str) -> str:
    """The national code, without the ending that a province adds to it: 1.004194.000.00.00.H26."""
    national = NATIONAL_CODE.search(code)
    return national[0] if national else code.strip()


class LastBuilt(Generic[Rows, Built]):
    """Keeps what was built from the latest rows, which are too many to hash for every document."""

    def __init__(self, build: Callable[[Rows], Built]) -> None:
        self._build = build
        self._last: tuple[Rows, Built] | None = None

    def __call__(self, rows: Rows) -> Built:
        last = self._last
        if last is None or (last[0] is not rows and last[0] != rows):
            last = self._last = (rows, self._build(rows))
        return last[1]
