"""The pictures of a Word 97-2003 file, as [MS-DOC] and [MS-ODRAW] lay them out."""

import re
import struct
from collections.abc import Iterator

from nlp.reading.flow.content import Node, if_large
from nlp.reading.word.binary import Properties, Record, WordFile, number

_LOCATION, _IS_FORM_DATA = 0x6A03, 0x0806
_STORED_PICTURE, _SHAPE, _SHAPE_OPTIONS = 0xF007, 0xF00A, 0xF00B
_PICTURE_OPTION = 0x4104
_TWIPS = 20  # to a point
_BITMAP = re.compile(rb"\x89PNG\r\n|\xff\xd8\xff")


def inline_picture(file: WordFile, run: Properties) -> list[Node]:
    start = number(run.get(_LOCATION, b""), 0, 4)
    if _LOCATION not in run or _IS_FORM_DATA in run or start + 36 > len(file.data):
        return []
    size, width, height, across, down = struct.unpack_from("<I24x4H", file.data, start)  # scaled in thousandths
    return if_large(
        width * across / 1000 / _TWIPS, height * down / 1000 / _TWIPS, lambda: _bitmap(file.data[start : start + size])
    )


def floating_pictures(file: WordFile, anchors: list[tuple[int, int, bytes]]) -> dict[int, list[Node]]:
    """By the position of their anchors in the text."""
    stored = dict(_shown_by_shapes(file))

    def picture(anchor: bytes) -> list[Node]:
        shape, left, top, right, bottom = struct.unpack_from("<I4i", anchor)
        if shape not in stored:
            return []
        return if_large((right - left) / _TWIPS, (bottom - top) / _TWIPS, lambda: _bitmap(file.main[stored[shape]]))

    return {position: picture(anchor) for position, _, anchor in anchors}


def _shown_by_shapes(file: WordFile) -> Iterator[tuple[int, slice]]:
    """The id of each shape that shows a picture, and where the main stream keeps that picture."""
    data = file.record(Record.DRAWINGS)
    shared = 8 + number(data, 4, 4)  # a byte follows, and then the body's drawing
    store: list[slice] = []
    shape = 0
    for kind, count, content in (*_records(data[:shared]), *_records(data[shared + 1 :])):
        if kind == _STORED_PICTURE:
            store.append(slice(start := number(content, 28, 4), start + number(content, 20, 4)))
        elif kind == _SHAPE:
            shape = number(content, 0, 4)
        elif kind == _SHAPE_OPTIONS:
            options = {number(content, 6 * index): number(content, 6 * index + 2, 4) for index in range(count)}
            if 0 < (place := options.get(_PICTURE_OPTION, 0)) <= len(store):
                yield shape, store[place - 1]


def _records(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """The type, instance and content of each record, whatever container it is in."""
    place = 0
    while place + 8 <= len(data):
        head, kind, size = struct.unpack_from("<HHI", data, place)
        place += 8
        if head & 0xF != 0xF:
            yield kind, min(head >> 4, size // 6), data[place : place + size]
            place += size


def _bitmap(record: bytes) -> bytes | None:
    """A PNG or a JPEG is kept whole, after headers of varying length."""
    start = _BITMAP.search(record, 0, 2048)
    return record[start.start() :] if start else None
