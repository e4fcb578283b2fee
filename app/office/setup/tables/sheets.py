"""Finds a table in a spreadsheet as people save it: under a title, beside other columns, on any sheet."""

import csv
import gzip
import io
import json
import re
import warnings
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from app.office.reports.spreadsheets import inert
from app.office.setup.tables.columns import Column
from app.store.files import explained
from nlp.assembly import tidy
from nlp.inspection.typed import mark_in_margins
from nlp.messages import UserError, joined, say
from nlp.reading import limits
from nlp.reading.decoding import decode
from nlp.reading.markup import Package
from nlp.reading.workbook import texts_of_package
from nlp.records import replace
from nlp.text.spelling import fold

MOST_ROWS = 50_000
_ROWS_ABOVE_THE_HEADINGS = 30
_REMARK = re.compile(r"\([^()]*\)")  # in a heading: "Ưu tiên (0-9999)"
_TOTAL = re.compile(  # folded: "Tổng cộng: 12 đơn vị", "Cộng tháng 1"
    r"(tong cong|tong so|total)( van ban( den)?)?( \d+.*)?|(tong )?cong (thang|quy|nam) [\div ]+"
)
_LONGEST_FOOT = 8  # filled rows
_SIGN_HERE = re.compile(r"(?i)\((đã )?k[ýí]\b.*\)")  # (Ký, ghi rõ họ tên)
_OPENS_THE_FOOT = re.compile(  # Lào Cai, ngày … tháng 3 năm 2026
    r"(?i)([^,]{2,40}, ?)?ngày[\d .…]+tháng[\d .…]+năm[\d .…]*|người lập( biểu| bảng| danh sách)?"
)
_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL)!)")  # a failed formula, saved as CSV
_ASIDES = {"", "stt", "tt", "so tt", "so thu tu", "ghi chu"}


@dataclass(frozen=True, slots=True)
class Spoilt:
    """A cell whose text the spreadsheet has lost."""

    cause: str
    day: date | None = None  # what it holds instead, which a column of days can use


Row = dict[int, str | Spoilt]  # the filled cells, by column from 1
Grid = dict[int, Row]  # by the row's number, as the spreadsheet shows it


@dataclass(frozen=True, slots=True)
class Page:
    """A sheet whose columns are not yet placed."""

    grid: Grid
    captions: Grid = field(default_factory=dict)  # the rows that are one merged cell, which `grid` lacks
    stamp: str | None = None  # the mark of secrecy that the file has in a printed header, a footer or a text box


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    cells: dict[str, str]  # by the columns' keys; only the columns that the file has
    fault: str = ""


@dataclass(frozen=True, slots=True)
class Sheet:
    lines: list[Line]
    unused: tuple[str, ...] = ()  # headings that mean nothing here


def read_sheet(path: Path, columns: Sequence[Column]) -> Sheet:
    """XLSX, CSV or JSON Lines, told apart by content."""
    data = _content(path)
    if data.startswith(b"PK"):
        sheet = _table(_best_sheet({name: page.grid for name, page in _workbook(data).items()}, columns), columns)
    elif (text := _text(data)).lstrip().startswith(("{", "[")) or ".jsonl" in path.suffixes:
        sheet = _json_lines(text, columns)
    else:
        sheet = _table(_delimited(text, columns), columns)
    if not sheet.lines:
        raise UserError(say("Tệp chưa có dòng dữ liệu nào."))
    return sheet


def read_pages(path: Path, columns: Sequence[Column]) -> dict[str, Page]:
    """Returns by name each visible sheet of an XLSX file, or the one of a CSV file."""
    data = _content(path)
    if data.startswith(b"PK"):
        pages = _workbook(data)
        stamp = mark_in_margins(texts_of_package(Package(data)))
        return {name: replace(page, stamp=stamp) for name, page in pages.items()}
    return {"": Page(_delimited(_text(data), columns))}


def rows_under(grid: Grid, top: int) -> list[tuple[int, Row]]:
    """Returns the numbered rows of the table whose headings are in row `top`, without its totals and signatures."""
    below = [(number, row) for number, row in grid.items() if number > top and row]
    return [
        (number, row) for number, row in _above_the_signatures(below) if row != grid[top] and not _is_furniture(row)
    ]


def _content(path: Path) -> bytes:
    with explained(path), gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
        try:
            data = file.read(limits.UNPACKED_BYTES + 1)
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise _not_a_table() from None
    limits.check_unpacked(len(data))
    return data


def _text(data: bytes) -> str:
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise _not_a_table()
    try:
        return decode(data)
    except UnicodeDecodeError:
        raise UserError(
            say("Tệp không lưu bằng Unicode nên chữ có dấu đã hỏng. Hãy lưu lại dạng XLSX hoặc “CSV UTF-8”.")
        ) from None


def _not_a_table() -> UserError:
    return UserError(
        say("Tệp bị hỏng, có mật khẩu, hoặc không phải XLSX hay CSV. Hãy mở bằng Excel rồi lưu lại dạng XLSX.")
    )


def _check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise UserError(say("Tệp có hơn {limit} dòng, vượt giới hạn một lần nhập.", limit=MOST_ROWS))


def _workbook(data: bytes) -> dict[str, Page]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package:
            limits.check_unpacked(sum(each.file_size for each in package.infolist()))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            typed = load_workbook(io.BytesIO(data))
            has_formulas = any(cell.data_type == "f" for page in typed.worksheets for cell in page._cells.values())
            computed = load_workbook(io.BytesIO(data), data_only=True) if has_formulas else typed
    except UserError:
        raise
    except Exception:  # openpyxl has no one error for a damaged file
        raise _not_a_table() from None
    return {page.title: _page(page, computed[page.title]) for page in typed.worksheets if page.sheet_state == "visible"}


def _page(typed: Any, computed: Any) -> Page:
    grid: Grid = {}
    captions: Grid = {}
    # The public iterators make up every cell of the used range, which one coloured column stretches to a million rows.
    for (number, place), cell in sorted(typed._cells.items()):
        result = computed.cell(number, place)
        if text := _cell(cell if result.value is None and result.data_type != "str" else result):
            grid.setdefault(number, {})[place] = text
    _check_rows(len(grid))
    for merged in typed.merged_cells.ranges:
        first = grid.get(merged.min_row, {})
        if merged.size["columns"] > 2 and len(first.keys() - {merged.min_col - 1}) == 1:
            captions[merged.min_row] = grid.pop(merged.min_row)  # a title, or the caption of a group of rows
        elif merged.min_col in first:
            for number in grid.keys() & range(merged.min_row, merged.max_row + 1):
                grid[number][merged.min_col] = first[merged.min_col]
    return Page(grid, captions)


def _cell(cell: Any) -> str | Spoilt:
    """A formula is never run. It gives the value that the spreadsheet saved, or else its own text."""
    value = cell.value
    if cell.data_type == "e":
        return _failed(value)
    if isinstance(value, date | time | timedelta):
        return Spoilt(
            say("Excel đã đổi một ô thành ngày giờ ({value}). Hãy đặt ô đó dạng Text rồi gõ lại.", value=value),
            value if isinstance(value, date) else None,
        )
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "").strip()


def _failed(error: str) -> Spoilt:
    return Spoilt(say("Có ô báo lỗi {error}.", error=error))


def _delimited(text: str, columns: Sequence[Column]) -> Grid:
    """The delimiter is the one under which the headings make sense, or else the one that parts the most rows."""

    def rows(delimiter: str, limit: int, strict: bool) -> Grid:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)
        grid: Grid = {}
        try:
            for row in islice(reader, limit):
                cells = enumerate(map(str.strip, row), 1)
                grid[len(grid) + 1] = {place: _typed(cell) for place, cell in cells if cell}
        except csv.Error:
            if strict:
                raise UserError(
                    say("Dòng {number}: dấu ngoặc kép mở, đóng không khớp.", number=len(grid) + 1)
                ) from None
        return grid

    def sense(delimiter: str) -> tuple[int, int]:
        opening = rows(delimiter, _ROWS_ABOVE_THE_HEADINGS, False)
        return len(_headings(opening, columns)[1]), sum(len(row) > 1 for row in opening.values())

    grid = rows(max(",;\t", key=sense), MOST_ROWS + 1, True)
    _check_rows(len(grid))
    return grid


def _typed(cell: str) -> str | Spoilt:
    """Without the apostrophe that kept it from being a formula."""
    if _ERROR.fullmatch(cell):
        return _failed(cell)
    return cell[1:] if inert(cell[1:]) == cell else cell


def _json_lines(text: str, columns: Sequence[Column]) -> Sheet:
    lines = []
    rows = re.split(r"\r\n|[\r\n]", text)
    _check_rows(len(rows))
    for number, row in enumerate(rows, 1):
        if not row.strip():
            continue
        try:
            record = {_heading(key): value for key, value in json.loads(row).items()}
            found = {each.key: [record[key] for key in record if key in each.headings] for each in columns}
            lines.append(Line(number, {key: _flat(values) for key, values in found.items()}))
        except (ValueError, AttributeError, RecursionError):
            fault = say("Mỗi dòng phải là một đối tượng JSON trọn vẹn, với các giá trị là chữ hoặc danh sách chữ.")
            lines.append(Line(number, {}, fault))
    return Sheet(lines)


def _flat(value: object) -> str:
    if isinstance(value, dict):
        raise ValueError
    if isinstance(value, list):
        return "; ".join(filter(None, map(_flat, value)))
    return "" if value is None else str(value).encode().decode()  # which refuses half of a surrogate pair


def _heading(cell: str | Spoilt) -> str:
    return fold(_REMARK.sub("", tidy(cell))) if isinstance(cell, str) else ""


def _headings(grid: Grid, columns: Sequence[Column]) -> tuple[int, dict[int, Column]]:
    """The row that names the most columns, and the column at each place in it."""
    known = {heading: column for column in columns for heading in column.headings}
    candidates = (
        (number, {place: known[key] for place, cell in row.items() if (key := _heading(cell)) in known})
        for number, row in islice(grid.items(), _ROWS_ABOVE_THE_HEADINGS)
    )
    return max(candidates, key=lambda each: len(each[1]), default=(0, {}))


def _best_sheet(sheets: dict[str, Grid], columns: Sequence[Column]) -> Grid:
    """A second sheet with the same table is refused even if it has fewer columns, or its rows would be lost."""
    found = {name: [each.key for each in _headings(grid, columns)[1].values()] for name, grid in sheets.items()}
    most, required = max(map(len, found.values()), default=0), {each.key for each in columns if each.required}
    best = [name for name, keys in found.items() if len(keys) > 1 and required.issubset(keys)]
    best = best or [name for name, keys in found.items() if keys and len(keys) == most]
    if len(best) > 1:
        raise UserError(say("Nhiều trang tính cùng có bảng này: {names}. Hãy gộp làm một.", names="; ".join(best)))
    return sheets[best[0]] if best else {}


def _table(grid: Grid, columns: Sequence[Column]) -> Sheet:
    top, placed = _headings(grid, columns)
    found = list(placed.values())
    for column in columns:
        if column.required and column not in found:
            raise UserError(
                say("Tệp không có cột “{column}”. Hãy bấm “Xuất ra tệp” để lấy một tệp mẫu.", column=column.heading)
            )
        if found.count(column) > 1:
            names = "; ".join(tidy(str(grid[top][place])) for place in placed if placed[place] == column)
            raise UserError(
                say("Các cột {names} cùng là “{column}”. Hãy giữ một cột.", names=names, column=column.heading)
            )
    lines = []
    for number, row in rows_under(grid, top):
        cells = {column.key: _for_column(row.get(place, ""), column) for place, column in placed.items()}
        if not any(cells.values()):
            continue
        faults = [cell.cause for cell in cells.values() if isinstance(cell, Spoilt)]
        if any(place > min(grid[top]) for place in row.keys() - grid[top].keys()):
            faults.append(say("Có ô nằm ngoài các cột của dòng tiêu đề. Các ô của dòng này có thể đã bị lệch."))
        lines.append(
            Line(number, {key: cell for key, cell in cells.items() if isinstance(cell, str)}, joined(" ", faults))
        )
    unused = (cell for place, cell in grid[top].items() if place not in placed and _heading(cell) not in _ASIDES)
    return Sheet(lines, tuple(tidy(str(cell)) for cell in unused))


def _for_column(cell: str | Spoilt, column: Column) -> str | Spoilt:
    if isinstance(cell, Spoilt) and cell.day and column.kind == "day":
        return column.written(cell.day)
    return cell


def _above_the_signatures(rows: list[tuple[int, Row]]) -> list[tuple[int, Row]]:
    """A title such as "CHỦ TỊCH" can be a destination too, so it opens the foot only over a place to sign."""
    foot = [
        [tidy(line) for cell in row.values() for line in str(cell).splitlines() if line.strip()]
        for _, row in rows[-_LONGEST_FOOT:]
    ]
    for index, lines in enumerate(foot):
        others = [line for line in lines if not (_OPENS_THE_FOOT.fullmatch(line) or _SIGN_HERE.fullmatch(line))]
        over_a_signature = any(all(map(_SIGN_HERE.fullmatch, below)) for below in foot[index + 1 : index + 2])
        only_titles = all(line.isupper() and not re.search(r"\d/", line) for line in others)  # unlike 30/2020/NĐ-CP
        if only_titles and (others != lines or over_a_signature):
            return rows[: index - len(foot)]
    return rows


def _is_furniture(row: Row) -> bool:
    """Official tables have "(1) (2) (3)" under their headings, and a total at their foot."""
    cells = [_heading(cell) or fold(str(cell)) for cell in row.values()]
    return bool(_TOTAL.fullmatch(cells[0])) or (len(cells) > 1 and cells == list(map(str, range(1, len(cells) + 1))))
