"""Reads a past register or tracking sheet: which column is which, and the rows under them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from openpyxl.utils import get_column_letter

from app.office.setup.tables.columns import Column
from app.office.setup.tables.sheets import Grid, Row, read_grids, rows_under
from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.text.spelling import fold

SUBJECT = Column("subject", say("Trích yếu"), also="Tên loại và trích yếu nội dung|Nội dung", required=True)
UNIT = Column("unit", say("Đơn vị chủ trì"), also="Đơn vị hoặc người nhận|Đơn vị thực hiện", required=True)
ISSUER = Column("issuer", say("Nơi gửi"), also="Tác giả|Cơ quan ban hành")
COLUMNS = (SUBJECT, UNIT, ISSUER)

# For each column, patterns of its folded heading, the most telling first.
_HEADINGS = {
    "subject": (
        r".*\btrich yeu\b.*",
        r"(ten|noi dung) (van ban|cong van|nhiem vu|cong viec)\b.*",
        r"(noi dung|nhiem vu|cong viec|ve viec|tieu de|subject)\b.*",
    ),
    "unit": (
        r".*\bchu tri\b.*",
        r"(don vi|co quan|phong|phong ban|bo phan|noi)\b.*\b(nhan|xu ly|thuc hien|giao|giai quyet|tham muu|soan thao)",
        r"(don vi|co quan|phong|bo phan|noi)\b.*\b(nhan|xu ly|thuc hien|duoc giao|giai quyet|tham muu|phu trach)\b.*",
        r"don vi|phong|phong ban|bo phan|phan cong|giao cho|chuyen cho|chuyen den|nguoi nhan|nguoi xu ly|unit",
    ),
    "issuer": (r"tac gia.*|issuer|(noi|co quan|don vi) (gui|ban hanh|phat hanh)\b.*",),
}
_SUBHEADING = re.compile(r"((don vi|co quan) )?(chu tri|phoi hop)")
_SUPPORTING_ALONE = re.compile(r"(?!.*chu tri).*phoi hop.*")
_SECRET = re.compile(r"(?i)^(tối |tuyệt )?mật$|[(\[](tối |tuyệt )?mật[)\]]")
_ROWS_ABOVE_THE_HEADINGS = 30
_LONGEST_HEADING = 80
_LONGEST_CELL = 1000

Places = Mapping[str, int]  # a column's key -> its place, from 1


@dataclass(frozen=True, slots=True)
class PastRow:
    """As it was written."""

    subject: str
    unit: str
    issuer: str
    secret: bool


@dataclass(frozen=True, slots=True)
class _Table:
    headings: dict[int, str]
    rows: list[Row]


class PastSheet:
    """The file's main table, and those on its other sheets that have the same headings: one for each year, say."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        self._tables = [_table(grid) for grid in read_grids(path, COLUMNS) if any(grid.values())]
        if not any(table.rows for table in self._tables):
            raise UserError(say("Tệp chưa có dòng dữ liệu nào."))
        self._main = max(self._tables, key=lambda table: (_is_understood(table.headings), len(table.rows)))
        self.guessed = _guess(self._main.headings)

    def labels(self) -> dict[int, str]:
        """Returns each column's letter and heading, by its place."""
        return {place: f"{get_column_letter(place)}: {text}" for place, text in sorted(self._main.headings.items())}

    def place(self, written: str) -> int:
        """Returns the place of the column with this heading or letter."""
        headings = self._main.headings
        found = [place for place, heading in headings.items() if fold(heading) == fold(written)]
        found = found or [place for place in headings if get_column_letter(place) == written.strip().upper()]
        if len(found) != 1:
            columns = "; ".join(self.labels().values())
            raise UserError(
                say("Chưa rõ “{name}” là cột nào. Tệp có các cột: {columns}.", name=written, columns=columns)
            )
        return found[0]

    def rows(self, places: Places) -> Iterator[PastRow]:
        """Yields the rows that have a subject. `places` are those in the main table."""
        for table in self._tables:
            own = self._places_in(table, places)
            if "subject" not in own or "unit" not in own:
                continue
            unit = ""
            for row in table.rows:
                subject, written, issuer = (_text(row, own.get(column.key)) for column in COLUMNS)
                if fold(written) not in ("nt", "nhu tren"):
                    unit = written
                if any(map(str.isalpha, subject)):
                    secret = any(_SECRET.search(tidy(cell)) for cell in row.values() if isinstance(cell, str))
                    yield PastRow(tidy(subject), unit, tidy(issuer), secret)

    def _places_in(self, table: _Table, places: Places) -> Places:
        if table is self._main:
            return places
        by_heading = {fold(heading): place for place, heading in table.headings.items()}
        wanted = {key: fold(self._main.headings[place]) for key, place in places.items()}
        same = {key: by_heading[heading] for key, heading in wanted.items() if heading in by_heading}
        return _guess(table.headings) | same if places == self.guessed else same


def _table(grid: Grid) -> _Table:
    """The headings are in the row that names the most columns, or else in the first of the widest."""
    opening = {number: _headings(row) for number, row in islice(grid.items(), _ROWS_ABOVE_THE_HEADINGS)}
    top = max(opening, key=lambda number: (len(_guess(opening[number])) * (len(grid[number]) > 1), len(grid[number])))
    headings = dict.fromkeys(grid[top], "") | opening[top]
    below = opening.get(top + 1, {})
    if any(_SUBHEADING.fullmatch(fold(heading)) for heading in below.values()):  # "Đơn vị" over "Chủ trì | Phối hợp"
        headings, top = headings | below, top + 1
    return _Table(headings, [row for _, row in rows_under(grid, top)])


def _headings(row: Row) -> dict[int, str]:
    return {place: tidy(cell) for place, cell in row.items() if isinstance(cell, str) and len(cell) <= _LONGEST_HEADING}


def _guess(headings: dict[int, str]) -> dict[str, int]:
    free = {place: fold(text) for place, text in headings.items() if not _SUPPORTING_ALONE.fullmatch(fold(text))}
    places = {}
    for key in ("issuer", "subject", "unit"):
        found = [place for pattern in _HEADINGS[key] for place, text in free.items() if re.fullmatch(pattern, text)]
        if found:
            places[key] = found[0]
            del free[found[0]]
    return places


def _is_understood(headings: dict[int, str]) -> bool:
    return {"subject", "unit"} <= _guess(headings).keys()


def _text(row: Row, place: int | None) -> str:
    cell = row.get(place or 0, "")
    return cell[:_LONGEST_CELL] if isinstance(cell, str) else ""
