"""The places outside a workbook's cells where a stamp is put."""

import re
import struct
from collections.abc import Iterator
from itertools import islice

from nlp.reading import failures
from nlp.reading.markup import Package

_XLSX_MARGINS = [pages + margin for pages in ("odd", "even", "first") for margin in ("Header", "Footer")]
_HEADER_CODE = re.compile(r'&(?:"[^"]*"|K.{6}|\d+|.)')  # &R&"Times New Roman,Bold"&14&KFF0000
# Kinds of record in XLS.
_HEADER, _FOOTER, _PASSWORD, _CONTINUED, _DRAWINGS, _TEXT_BOX = 0x14, 0x15, 0x2F, 0x3C, 0xEB, 0x1B6


def texts_of_package(package: Package) -> Iterator[str]:
    """The printed headers and footers, and the text boxes, of XLSX. Those of ODS lie where any OpenDocument's do."""
    for header in package.elements("xl/worksheets/*.xml", *_XLSX_MARGINS):
        yield _HEADER_CODE.sub("\n", header.text or "")
    yield from ("".join(paragraph.itertext()) for paragraph in package.elements("xl/drawings/*.xml", "p"))


def texts_of_xls(stream: bytes) -> list[str]:
    """The same, from the workbook stream of XLS."""
    if any(kind == _PASSWORD for kind, _ in islice(_records(stream), 4)):
        raise failures.password_protected()
    return list(_xls_headers_and_boxes(stream))


def drawings_of_xls(stream: bytes) -> bytes:
    """The record that holds a workbook's pictures, joined with its continuations."""
    parts, inside = [], False
    for kind, body in _records(stream):
        inside = kind == _DRAWINGS or (inside and kind == _CONTINUED)
        if inside:
            parts.append(body)
    return b"".join(parts)


def _records(stream: bytes) -> Iterator[tuple[int, bytes]]:
    place = 0
    while place + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, place)
        place += 4 + size
        yield kind, stream[place - size : place]


def _xls_headers_and_boxes(stream: bytes) -> Iterator[str]:
    """xlrd passes over both."""
    previous = None
    for kind, body in _records(stream):
        if kind in (_HEADER, _FOOTER):
            yield _HEADER_CODE.sub("\n", _xls_text(body[2:]))
        elif kind == _CONTINUED and previous == _TEXT_BOX:
            yield _xls_text(body)
        previous = kind


def _xls_text(flagged: bytes) -> str:
    return flagged[1:].decode("utf-16-le" if flagged.startswith(b"\1") else "latin-1", "replace")
