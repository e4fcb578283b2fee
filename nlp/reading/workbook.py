"""The places in a workbook where a stamp is put."""

import io
import re
import struct
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice

from nlp.reading import failures
from nlp.reading.markup import Element, Package

_TOP_ROWS = 8
_COLUMNS = 100
_XLSX_MARGINS = [pages + margin for pages in ("odd", "even", "first") for margin in ("Header", "Footer")]
_HEADER_CODE = re.compile(r'&(?:"[^"]*"|K.{6}|\d+|.)')  # &R&"Times New Roman,Bold"&14&KFF0000
# Kinds of record in XLS.
_HEADER, _FOOTER, _PASSWORD, _CONTINUED, _DRAWINGS, _TEXT_BOX = 0x14, 0x15, 0x2F, 0x3C, 0xEB, 0x1B6


def texts_of_package(data: bytes) -> list[str]:
    """Of every sheet in XLSX or ODS: its first rows, its printed headers and footers, and its text boxes."""
    package = Package(data)
    content = package.xml("content.xml")
    if content is not None:
        return _like_marks(_ods_cells(content))  # its other text lies where any OpenDocument has it
    return [*_like_marks(_xlsx_cells(data)), *_xlsx_headers_and_boxes(package)]


def texts_of_xls(stream: bytes) -> list[str]:
    """The same, from the workbook stream of XLS."""
    if any(kind == _PASSWORD for kind, _ in islice(_records(stream), 4)):
        raise failures.password_protected()
    return [*_like_marks(_xls_cells(stream)), *_xls_headers_and_boxes(stream)]


def drawings_of_xls(stream: bytes) -> bytes:
    """The record that holds a workbook's pictures, joined with its continuations."""
    parts, inside = [], False
    for kind, body in _records(stream):
        inside = kind == _DRAWINGS or (inside and kind == _CONTINUED)
        if inside:
            parts.append(body)
    return b"".join(parts)


def _like_marks(cells: Iterable[str]) -> list[str]:
    """A cell may well say "Mật" of honey, so only capitals and "Độ mật: …" count."""
    return ["\n".join(line for line in cell.splitlines() if line.isupper() or ":" in line) for cell in cells]


def _xlsx_cells(data: bytes) -> list[str]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        return [
            cell
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            for row in sheet.iter_rows(max_row=_TOP_ROWS, max_col=_COLUMNS, values_only=True)
            for cell in row
            if isinstance(cell, str)
        ]


def _xlsx_headers_and_boxes(package: Package) -> Iterator[str]:
    for header in package.elements("xl/worksheets/*.xml", *_XLSX_MARGINS):
        yield _HEADER_CODE.sub("\n", header.text or "")
    yield from ("".join(paragraph.itertext()) for paragraph in package.elements("xl/drawings/*.xml", "p"))


def _xls_cells(data: bytes) -> list[str]:
    from xlrd import open_workbook

    book = open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
    rows = (row for sheet in book.sheets() for row in islice(sheet.get_rows(), _TOP_ROWS))
    return [cell.value for row in rows for cell in row if isinstance(cell.value, str)]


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


def _ods_cells(content: Element) -> Iterator[str]:
    for table in content.iter("{*}table"):
        for row in islice(table.iter("{*}table-row"), _TOP_ROWS):
            yield from ("".join(paragraph.itertext()) for paragraph in row.iter("{*}p"))
