"""The sheets of XLSX, XLS, ODS and CSV, as rows of text. A formula gives the result that was saved."""

import io
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from datetime import date, datetime, time
from functools import partial
from typing import Any, NamedTuple

from nlp.reading import failures, legacy, xlsx_layout
from nlp.reading.containers import compound
from nlp.reading.delimited import delimited_rows
from nlp.reading.markup import Element, Package, attribute, name_of, parse_xml, whole_number
from nlp.text.patterns import spelt

Row = tuple[int, dict[int, str]]  # its number, and its filled cells by column; both count from 0
Spans = dict[tuple[int, int], tuple[int, int]]  # a merged cell's row and column -> how many of each it covers

SERIAL_HEAD = spelt(r"(?:s|số\s)?tt$")
_COLUMNS = 100
_LITERAL = re.compile(r'"[^"]*"|\[[^]]*]|\\.')  # in a number format


class Layout(NamedTuple):
    spans: Spans
    hidden_rows: Set[int] = frozenset()  # but not by a filter, as far as the file tells
    hidden_columns: Set[int] = frozenset()
    unsaved: Mapping[tuple[int, int], str] = {}  # the formulas that have no result, by row and column


class Sheet(NamedTuple):
    name: str
    rows: Iterator[Row]  # only those with some text
    layout: Callable[[Sequence[Row]], Layout]  # at least of these rows, once they have been taken
    is_visible: bool = True


def sheets_of(data: bytes) -> Iterator[Sheet]:
    """Plain text that is no CSV has none. Raises as the parsers do."""
    if data.startswith(compound.MAGIC):
        return sheets_of_xls(data)
    if data.startswith(b"PK"):
        package = Package(data)
        content = package.xml("content.xml")
        return _of_xlsx(data, package) if content is None else _of_ods(content)
    if b"<office:document" in data[:8192]:
        return _of_ods(parse_xml(data))
    if b"<Workbook" in data[:8192].replace(b"\0", b""):
        raise failures.unsupported()
    rows = delimited_rows(data)
    return iter([Sheet("", _filled(row[:_COLUMNS] for row in rows), lambda _: Layout({}))] if rows else [])


def first_rows(rows: Iterator[Row], most_cells: int) -> tuple[list[Row], bool]:
    """Returns the first rows in Unicode, and whether they are all."""
    taken: list[Row] = []
    for row in rows:
        most_cells -= len(row[1])
        if most_cells < 0:
            break
        taken.append(row)
    texts = iter(legacy.repair([text for _, cells in taken for text in cells.values()]))
    taken = [(number, {each: unicodedata.normalize("NFC", next(texts)) for each in cells}) for number, cells in taken]
    return taken, most_cells >= 0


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
            layout = partial(_xlsx_layout, package, sheet._worksheet_path)
            yield Sheet(sheet.title, _filled(texts(sheet)), layout, sheet.sheet_state == "visible")


def _xlsx_layout(package: Package, part: str, rows: Sequence[Row]) -> Layout:
    xml = (package.read(part) or b"").decode(errors="replace")
    hidden = xlsx_layout.hidden_rows(xml, dict(rows)), xlsx_layout.hidden_columns(xml)
    return Layout(xlsx_layout.spans_in(xml), *hidden, xlsx_layout.unsaved_formulas(xml))


def sheets_of_xls(data: bytes) -> Iterator[Sheet]:
    """From the file, or from its workbook stream."""
    import xlrd

    book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True, formatting_info=True)

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_DATE and 1 <= cell.value < 2_000_000:  # less is an hour, more is no date
            number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
            return _shown(xlrd.xldate_as_datetime(cell.value, book.datemode), number_format or "")
        return xlrd.error_text_from_code.get(cell.value, "") if cell.ctype == xlrd.XL_CELL_ERROR else _shown(cell.value)

    def layout(sheet: Any, _: Sequence[Row]) -> Layout:
        spans = {(top, left): (below - top, past - left) for top, below, left, past in sheet.merged_cells}
        rows, columns = (
            {at for at, each in of.items() if each.hidden} for of in (sheet.rowinfo_map, sheet.colinfo_map)
        )
        return Layout(spans, rows, columns)

    for sheet in book.sheets():
        rows = _filled(map(text, row[:_COLUMNS]) for row in sheet.get_rows())
        yield Sheet(sheet.name, rows, partial(layout, sheet), not sheet.visibility)


def _of_ods(content: Element) -> Iterator[Sheet]:
    unseen = (each for each in content.iter("{*}table-properties") if attribute(each, "display") == "false")
    hidden = {attribute(each.getparent(), "name") for each in unseen}
    for table in content.iterfind("{*}body/{*}spreadsheet/{*}table"):
        yield _ods_sheet(table, is_visible=attribute(table, "style-name") not in hidden)


def _ods_sheet(table: Element, *, is_visible: bool) -> Sheet:
    spans: Spans = {}
    hidden_rows: set[int] = set()
    hidden_columns: set[int] = set()
    start = 0
    for column in table.iter("{*}table-column"):
        after = min(start + _count(column, "columns-repeated"), _COLUMNS)
        if attribute(column, "visibility") == "collapse":
            hidden_columns.update(range(start, after))
        start = after
    layout = Layout(spans, hidden_rows, hidden_columns)
    return Sheet(attribute(table, "name"), _ods_rows(table, spans, hidden_rows), lambda _: layout, is_visible)


def _count(element: Element, of: str) -> int:
    return max(whole_number(attribute(element, f"number-{of}"), 1), 1)


def _ods_rows(table: Element, spans: Spans, hidden: set[int]) -> Iterator[Row]:
    """Notes each merged cell and hidden row as it passes."""
    number = 0
    for row in table.iter("{*}table-row"):
        cells: dict[int, str] = {}
        column = 0
        for cell in row:
            after = column + _count(cell, "columns-repeated")
            if name_of(cell) == "table-cell" and (text := _ods_text(cell)).strip():
                cells |= dict.fromkeys(range(column, min(after, _COLUMNS)), text)
                spans[number, column] = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            column = after
        repeats = _count(row, "rows-repeated")
        for each in range(number, number + repeats) if cells else ():
            if attribute(row, "visibility") == "collapse":  # a filter has a word of its own
                hidden.add(each)
            yield each, cells
        number += repeats


def _ods_text(cell: Element) -> str:
    text = "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("{*}p"))
    if not (stored := attribute(cell, "date-value")):
        return text
    day, numbers = datetime.fromisoformat(stored), re.findall(r"\d+", text)
    is_a_month = day.day == 1 and 0 < len(numbers) < 3 and numbers[-1] in (f"{day:%Y}", f"{day:%y}")
    return _shown(day, "m/y" if is_a_month else "")
