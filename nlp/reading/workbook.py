"""The places in a workbook where a stamp is put. The product reads no more of a spreadsheet than this."""

import io
import re
import struct
import warnings
from collections.abc import Iterator
from itertools import islice

import olefile

from nlp.reading import failures
from nlp.reading.markup import Element, Package

_TOP_ROWS = 8
_COLUMNS = 100
_HEADER_CODE = re.compile(r'&(?:"[^"]*"|K.{6}|\d+|.)')  # &R&"Times New Roman,Bold"&14&KFF0000
_HEADER, _TEXT_BOX, _CONTINUED = 0x14, 0x1B6, 0x3C  # kinds of record in XLS


def lines_on_top(data: bytes) -> list[str]:
    """Of every sheet in XLSX, XLS or ODS: its first rows, its printed header and its text boxes.

    Raises UnreadableFile.
    """
    try:
        if data.startswith(olefile.MAGIC):
            texts = [*_xls_cells(data), *_xls_headers_and_boxes(data)]
        elif (content := (package := Package(data)).xml("content.xml")) is not None:
            texts = list(_of_ods(content, package))
        else:
            texts = [*_xlsx_cells(data), *_xlsx_headers_and_boxes(package)]
    except Exception as error:  # the libraries have no one error for a damaged file
        raise failures.damaged() from error
    return [line.strip() for text in texts for line in text.splitlines() if line.strip()]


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
    for header in package.elements("xl/worksheets/*.xml", "oddHeader", "firstHeader"):
        yield _HEADER_CODE.sub("\n", header.text or "")
    yield from ("".join(paragraph.itertext()) for paragraph in package.elements("xl/drawings/*.xml", "p"))


def _xls_cells(data: bytes) -> list[str]:
    from xlrd import open_workbook

    book = open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
    rows = (row for sheet in book.sheets() for row in islice(sheet.get_rows(), _TOP_ROWS))
    return [cell.value for row in rows for cell in row if isinstance(cell.value, str)]


def _xls_headers_and_boxes(data: bytes) -> Iterator[str]:
    """xlrd passes over both."""
    with olefile.OleFileIO(io.BytesIO(data)) as container:
        stream = container.openstream("Workbook")
    previous = None
    while len(head := stream.read(4)) == 4:
        kind, size = struct.unpack("<HH", head)
        body = stream.read(size)
        if kind == _HEADER:
            yield _HEADER_CODE.sub("\n", _xls_text(body[2:]))
        elif kind == _CONTINUED and previous == _TEXT_BOX:
            yield _xls_text(body)
        previous = kind


def _xls_text(flagged: bytes) -> str:
    return flagged[1:].decode("utf-16-le" if flagged.startswith(b"\1") else "latin-1", "replace")


def _of_ods(content: Element, package: Package) -> Iterator[str]:
    rows = (row for table in content.iter("{*}table") for row in islice(table.iter("{*}table-row"), _TOP_ROWS))
    headers = package.elements("styles.xml", "header", "header-first")
    for place in (*rows, *headers, *content.iter("{*}text-box", "{*}custom-shape")):
        yield from ("".join(paragraph.itertext()) for paragraph in place.iter("{*}p"))
