"""The records of a Word 97-2003 file, as [MS-DOC] lays them out: its text, and the properties of each stretch."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from itertools import accumulate, pairwise

from nlp.reading import failures, limits

Properties = dict[int, bytes]  # the operand of each property, by its code ("sprm")

STYLE = -1  # a paragraph's style is no property in the file, but is given as one here


class Record(IntEnum):
    """Places in the file's table of contents (FibRgFcLcb97)."""

    STYLES = 1
    SECTIONS = 6
    HEADERS = 11
    CHARACTER_PAGES = 12
    PARAGRAPH_PAGES = 13
    FONTS = 15
    PIECES = 33
    ANCHORS = 40
    DRAWINGS = 50
    TEXT_BOXES = 56
    LISTS = 73
    LIST_USES = 74


_STORIES = ("body", "footnotes", "headers", "macros", "comments", "endnotes", "text boxes", "header boxes")
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, None, 3)  # by the top three bits of the code
_TABLE_DEFINITION = 0xD608
_KEPT_IN_DATA_STREAM = (0x6646, 0x646B)
_PAGE = 512
# A quick save may note one property on a piece, by a short code.
_SHORT_CODES = {0x18: 0x2416, 0x19: 0x2417, 0x41: 0x0800, 0x5B: 0x083B, 0x5C: 0x083C}


def number(data: bytes, offset: int = 0, size: int = 2) -> int:
    return int.from_bytes(data[offset : offset + size], "little")


def properties_in(data: bytes) -> Properties:
    found: Properties = {}
    place = 0
    while place + 2 < len(data):
        code = number(data, place)
        size = _OPERAND_SIZES[code >> 13]
        place += 2
        if code == _TABLE_DEFINITION:
            size, place = max(number(data, place) - 1, 0), place + 2
        elif size is None:
            size, place = data[place], place + 1
        found[code] = data[place : place + size]
        place += size
    return found


def ranges_in(data: bytes, size: int) -> list[tuple[int, int, bytes]]:
    """The start, end and record of each entry of a PLC: n + 1 positions, then n records of one size."""
    count = max(len(data) - 4, 0) // (4 + size)
    positions = struct.unpack_from(f"<{count + 1}I", data) if count else ()
    first = 4 * (count + 1)
    return [(*span, data[first + n * size : first + (n + 1) * size]) for n, span in enumerate(pairwise(positions))]


class WordFile:
    def __init__(self, main: bytes, table: bytes, data: bytes) -> None:
        self.main, self._table, self.data = main, table, data
        lengths = struct.unpack_from(f"<{len(_STORIES)}I", main, 0x4C)
        limits.check_characters(sum(lengths))
        self.stories = dict(zip(_STORIES, pairwise(accumulate(lengths, initial=0)), strict=True))
        self._characters = list(self._formatted(Record.CHARACTER_PAGES))
        self._paragraphs = list(self._formatted(Record.PARAGRAPH_PAGES))
        self._pieces = list(self._read_pieces())
        if not self._pieces:
            raise failures.damaged()

    def record(self, which: Record, *, open_ended: bool = False) -> bytes:
        start, size = struct.unpack_from("<II", self.main, 0x9A + 8 * which)
        return self._table[start : None if open_ended and size else start + size]

    def runs(self, start: int, end: int) -> Iterator[tuple[int, str, Properties, Properties]]:
        """The position and text of each stretch, with its own properties and those stored for its paragraph."""
        for first, last, offset, width, changes in self._pieces[
            bisect_right(self._pieces, start, key=lambda p: p[1]) :
        ]:
            if first >= end:
                break
            place, stop = (offset + (position - first) * width for position in (max(start, first), min(end, last)))
            if stop > len(self.main):
                raise failures.damaged()
            while place < stop:
                run_end, run = _at(self._characters, place, stop)
                paragraph_end, paragraph = _at(self._paragraphs, place, stop)
                until = min(run_end, paragraph_end, stop)
                until += (until - place) % width
                text = self.main[place:until].decode("cp1252" if width == 1 else "utf-16-le", "replace")
                yield first + (place - offset) // width, text, run | changes, paragraph | changes
                place = until

    def _read_pieces(self) -> Iterator[tuple[int, int, int, int, Properties]]:
        """The text is kept in pieces, out of order after a quick save, with one or two bytes to a character."""
        data, place = self.record(Record.PIECES), 0
        changes = []
        while data[place] == 1:
            size = number(data, place + 1)
            changes.append(properties_in(data[place + 3 : place + 3 + size]))
            place += 3 + size
        for first, last, piece in ranges_in(data[place + 5 : place + 5 + number(data, place + 1, 4)], 8):
            offset, change = struct.unpack_from("<IH", piece, 2)
            short = _SHORT_CODES.get(change >> 1 & 0x7F)
            changed = changes[change >> 1] if change & 1 else {short: bytes([change >> 8])} if short else {}
            narrow = offset & 1 << 30
            yield first, last, (offset ^ narrow) // 2 if narrow else offset, 1 if narrow else 2, changed

    def _formatted(self, which: Record) -> Iterator[tuple[int, Properties]]:
        """Where each stretch of like formatting ends in the main stream, and its properties."""
        entry_size = 1 if which == Record.CHARACTER_PAGES else 13
        for _, _, page_number in ranges_in(self.record(which), 4):
            start = (number(page_number, 0, 4) & 0x3FFFFF) * _PAGE
            page = self.main[start : start + _PAGE]
            for _, end, entry in ranges_in(page[: 4 + page[-1] * (4 + entry_size)], entry_size):
                if not (place := entry[0] * 2):
                    yield end, {}
                elif which == Record.CHARACTER_PAGES:
                    yield end, properties_in(page[place + 1 : place + 1 + page[place]])
                else:
                    yield end, self._paragraph_properties(page[place:])

    def _paragraph_properties(self, entry: bytes) -> Properties:
        data = entry[1 : 2 * entry[0]] if entry[0] else entry[2 : 2 + 2 * entry[1]]
        found = {STYLE: data[:2], **properties_in(data[2:])}
        for code in _KEPT_IN_DATA_STREAM:  # those of a wide table row do not fit in a page
            if code in found:
                place = number(found[code], 0, 4)
                found |= properties_in(self.data[place + 2 : place + 2 + number(self.data, place)])
        return found


def _at(stretches: list[tuple[int, Properties]], place: int, stop: int) -> tuple[int, Properties]:
    index = bisect_right(stretches, place, key=lambda stretch: stretch[0])
    return stretches[index] if index < len(stretches) else (stop, {})
