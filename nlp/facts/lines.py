"""A document as lines and table rows, which is how the facts are looked for."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Protocol, TypeVar

from msgspec import Struct

from nlp.document import Cell, Document
from nlp.extraction import Excerpt
from nlp.records import replace
from nlp.text.patterns import loose, lowered
from nlp.text.spelling import unaccented

BULLET = r"[-–—+*•·●○▪➢\uf000-\uf0ff]"
_CLOSED = r"(?:\d{1,3}|[a-z]|[ivx]{1,5})(?:\.\d{1,2}){0,3} ?(?:\.?\)|\.(?!\d)|/\.?(?= ))"  # 1. a) IV. 2/
NUMBERING = rf"(?:{_CLOSED}|\(\w{{1,3}}\)|\d{{1,3}}(?:\.\d{{1,2}}){{1,3}}(?= |$))"  # also (1) and 3.2
MARKER = loose(rf"(?:(?:{BULLET}|{NUMBERING}|#) ?){{1,4}}")  # "- ", "a) ", "5.1. ", "IV. "
SERIAL = loose(rf"(?:{MARKER.pattern}|\d{{1,3}}|[a-z]|[ivx]{{1,5}})$")  # all that a table's first column holds
_EDGES = " \n,;:.-–—_*|…"
_UNFINISHED = re.compile(r"(?:[,&/–-]|\b(?:và|của|về|tại|cho|các|thuộc|với))$")


class Line(Struct, frozen=True):
    """A block of the document, or a stretch of one. `bare` is its text without accents, letter for letter."""

    start: int
    text: str
    bare: str
    cell: Cell | None = None
    page: int | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def in_capitals(self) -> bool:
        """Allows for the odd small letter of OCR, and of "TTg"."""
        return sum(map(str.isupper, self.text)) > 4 * sum(map(str.islower, self.text))

    @property
    def unfinished(self) -> bool:
        """Whether its last word calls for more."""
        return _UNFINISHED.search(lowered(self.text[-8:])) is not None

    def cut(self, start: int, end: int | None = None) -> "Line":
        """The stretch between two positions in the line, without spaces at its ends."""
        text = self.text[start:end]
        start += len(text) - len(text.lstrip())
        text = text.strip()
        return replace(self, start=self.start + start, text=text, bare=self.bare[start : start + len(text)])

    def joined(self, following: "Line") -> "Line":
        gap = " " * (following.start - self.end)
        return replace(self, text=self.text + gap + following.text, bare=self.bare + gap + following.bare)

    def unmarked(self) -> "Line":
        """Without its bullet or numbering."""
        marker = MARKER.match(self.bare)
        return self.cut(marker.end()) if marker else self

    def split(self, separator: re.Pattern[str]) -> list["Line"]:
        """Empty stretches are kept."""
        cuts = [0, *(edge for match in separator.finditer(self.bare) for edge in match.span()), len(self.text)]
        return [self.cut(start, end) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


Row = dict[int, list[Line]]  # the lines of each cell that has any, by column
_BAR = re.compile(r"\|")


def lines_of(document: Document) -> list[Line]:
    texts = ((block, document.text[block.start : block.end]) for block in document.blocks)
    return [Line(block.start, text, unaccented(text), block.cell, block.page) for block, text in texts]


def rows_of(lines: Sequence[Line]) -> Iterator[Row]:
    """Table rows, lines of text with "|" between their cells, and other lines as rows of one cell."""
    for _, group in groupby(lines, lambda line: (line.cell.table, line.cell.row) if line.cell else line.start):
        row: Row = {}
        for line in group:
            if line.cell:
                row.setdefault(line.cell.column, []).append(line)
            else:
                cells = line.cut(line.text.startswith("|")).split(_BAR)
                row = {column: [cell] for column, cell in enumerate(cells) if cell.text.strip("-: ")}
        if row:
            yield row


def excerpt(lines: Sequence[Line]) -> Excerpt | None:
    """The lines as one value, without punctuation at its ends. None if nothing is left."""
    lines = [line for line in lines if line.text.strip(_EDGES)]
    if not lines:
        return None
    first, last = lines[0], lines[-1]
    start = first.end - len(first.text.lstrip(_EDGES))
    end = last.start + len(last.text.rstrip(_EDGES))
    return Excerpt(" ".join(line.text for line in lines).strip(_EDGES), start, end)


class Placed(Protocol):
    @property
    def start(self) -> int: ...


P = TypeVar("P", bound=Placed)


def between(things: Sequence[P], start: int, end: int) -> Sequence[P]:
    """Those of the things, which are in the order of the text, that start from `start` up to `end`."""
    first, last = (bisect_left(things, position, key=lambda thing: thing.start) for position in (start, end))
    return things[first:last]


def within(things: Sequence[P], lines: Sequence[Line]) -> Sequence[P]:
    return between(things, lines[0].start, lines[-1].end) if lines else ()
