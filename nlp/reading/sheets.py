"""The visible sheets of XLSX, XLS and ODS, as rows of text. A formula gives the result that was saved."""

import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, time
from functools import partial
from typing import Any, NamedTuple

from nlp.reading import failures
from nlp.reading.containers import compound
from nlp.reading.markup import Element, Package, attribute, name_of, parse_xml, whole_number

Row = tuple[int, dict[int, str]]  # its number, and its filled cells by column; both count from 0
Spans = dict[tuple[int, int], tuple[int, int]]  # a merged cell's row and column -> how many of each it covers

_COLUMNS = 60
_LITERAL = re.compile(r'"[^"]*"|\[[^]]*]|\\.')  # in a number format
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')


class Sheet(NamedTuple):
    name: str
    rows: Iterator[Row]  # only those with some text
    spans: Callable[[], Spans]  # at least of the rows taken so far


def sheets_of(data: bytes) -> Iterator[Sheet]:
    """Raises as the parsers do."""
    if data.startswith(compound.MAGIC):
        return _of_xls(data)
    if data.startswith(b"PK"):
        package = Package(data)
        content = package.xml("content.xml")
        return _of_xlsx(data, package) if content is None else _of_ods(content)
    if b"<office:document" in data[:8192]:
        return _of_ods(parse_xml(data))
    raise failures.unsupported()


def _filled(rows: Iterable[Iterable[str]]) -> Iterator[Row]:
    for number, texts in enumerate(rows):
        if cells := {column: text for column, text in enumerate(texts) if text.strip()}:
            yield number, cells


def _shown(value: object, number_format: str = "") -> str:
    """Excel keeps a typed "3/2027" as the first of March, and only its format says that a month was meant."""
    if isinstance(value, date):
        codes = _LITERAL.sub("", number_format).lower()
        if "y" in codes and "d" not in codes:
            return f"tháng {value.month}/{value.year}" if "m" in codes else f"năm {value.year}"
        hour = f"{value:%H} giờ {value:%M} ngày " if isinstance(value, datetime) and value.time() != time() else ""
        return f"{hour}{value:%d/%m/%Y}"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def _of_xlsx(data: bytes, package: Package) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    def texts(sheet: Any) -> Iterator[list[str]]:
        sheet.reset_dimensions()  # some programs state them wrongly
        for row in sheet.iter_rows(max_col=_COLUMNS):
            yield [_shown(cell.value, cell.number_format) if cell.value is not None else "" for cell in row]

    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                yield Sheet(sheet.title, _filled(texts(sheet)), partial(_xlsx_spans, package, sheet._worksheet_path))


def _xlsx_spans(package: Package, part: str) -> Spans:
    """openpyxl gives them only with the whole workbook in memory."""
    from openpyxl.utils import range_boundaries

    ranges = (range_boundaries(each.decode()) for each in _MERGED.findall(package.read(part) or b""))
    return {(top - 1, left - 1): (bottom - top + 1, right - left + 1) for left, top, right, bottom in ranges}


def _of_xls(data: bytes) -> Iterator[Sheet]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True, formatting_info=True)

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE and 1 <= cell.value < 2_000_000:  # less is an hour, more is no date
            number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
            return _shown(xlrd.xldate_as_datetime(cell.value, book.datemode), number_format or "")
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else _shown(cell.value)

    for sheet in book.sheets():
        if not sheet.visibility:
            spans = {(top, left): (below - top, past - left) for top, below, left, past in sheet.merged_cells}
            yield Sheet(sheet.name, _filled(map(text, row[:_COLUMNS]) for row in sheet.get_rows()), spans.copy)


def _of_ods(content: Element) -> Iterator[Sheet]:
    unseen = (each for each in content.iter("{*}table-properties") if attribute(each, "display") == "false")
    hidden = {attribute(each.getparent(), "name") for each in unseen}
    for table in content.iterfind("{*}body/{*}spreadsheet/{*}table"):
        if attribute(table, "style-name") not in hidden:
            spans: Spans = {}
            yield Sheet(attribute(table, "name"), _ods_rows(table, spans), spans.copy)


def _ods_rows(table: Element, spans: Spans) -> Iterator[Row]:
    """Notes each merged cell in `spans` as it passes."""

    def count(element: Element, of: str) -> int:
        return max(whole_number(attribute(element, f"number-{of}"), 1), 1)

    number = 0
    for row in table.iter("{*}table-row"):
        cells: dict[int, str] = {}
        column = 0
        for cell in row:
            after = column + count(cell, "columns-repeated")
            if name_of(cell) == "table-cell" and (text := _ods_text(cell)).strip():
                cells |= dict.fromkeys(range(column, min(after, _COLUMNS)), text)
                spans[number, column] = count(cell, "rows-spanned"), count(cell, "columns-spanned")
            column = after
        repeats = count(row, "rows-repeated")
        if cells:
            yield from ((each, cells) for each in range(number, number + repeats))
        number += repeats


def _ods_text(cell: Element) -> str:
    text = "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("{*}p"))
    if not (stored := attribute(cell, "date-value")):
        return text
    day, numbers = datetime.fromisoformat(stored), re.findall(r"\d+", text)
    is_a_month = day.day == 1 and 0 < len(numbers) < 3 and numbers[-1] in (f"{day:%Y}", f"{day:%y}")
    return _shown(day, "m/y" if is_a_month else "")
