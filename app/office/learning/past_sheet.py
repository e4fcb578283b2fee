"""Reads a past register or tracking sheet: which column is which, and the rows under them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from openpyxl.utils import get_column_letter

from app.office.learning.past_table import PastTable, guess
from app.office.setup.tables.columns import Column
from app.office.setup.tables.sheets import Row, Spoilt, read_pages
from nlp.assembly import tidy
from nlp.inspection.sheet_words import has_mark, is_secrecy_column, is_secret_title, is_ticked, mentions_secrecy
from nlp.messages import Message, UserError, say
from nlp.text.spelling import fold

SUBJECT = Column("subject", say("Trích yếu"), also="Tên loại và trích yếu nội dung|Nội dung", required=True)
UNIT = Column("unit", say("Đơn vị chủ trì"), also="Đơn vị hoặc người nhận|Đơn vị thực hiện", required=True)
ISSUER = Column("issuer", say("Nơi gửi"), also="Tác giả|Cơ quan ban hành")
COLUMNS = (SUBJECT, UNIT, ISSUER)

_DITTOS = ("nt", "nhu tren")  # folded
_DITTO_MARKS = ('"', "“", "”", "''", "//")
_LONGEST_CELL = 1000

Places = Mapping[str, int]  # a column's key -> its place, from 1


@dataclass(frozen=True, slots=True)
class PastRow:
    """As it was written."""

    subject: str
    unit: str
    issuer: str
    secret: bool


class PastSheet:
    """The file's main table, and those on its other sheets that have such columns: one for each year, say."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        self._is_secret = is_secret_title(path.stem)
        pages = read_pages(path, COLUMNS)
        self._tables = [PastTable.of(name, page) for name, page in pages.items() if any(page.grid.values())]
        if not any(table.rows for table in self._tables):
            raise UserError(say("Tệp chưa có dòng dữ liệu nào."))
        self._main = max(self._tables, key=lambda table: (table.is_understood, len(table.rows)))
        self.guessed = guess(self._main.headings)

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
        """Yields the rows of each sheet that has the columns. `places` are those in the main table."""
        for table in self._tables:
            if own := self._places_in(table, places):
                yield from _rows(table, own, all_secret=self._is_secret or table.why_all_secret is not None)

    def why_secret(self, places: Places) -> tuple[Message, ...]:
        """Returns sentences that quote what makes the whole file, or any whole sheet, secret."""
        if self._is_secret:
            return (say("Tên tệp ghi “{words}”.", words=Path(self.name).stem.encode(errors="replace").decode()),)
        causes = (table.why_all_secret for table in self._tables if table.rows and self._places_in(table, places))
        return tuple(dict.fromkeys(filter(None, causes)))

    def unread(self, places: Places) -> dict[str, int]:
        """Returns the number of rows on each sheet that lacks the columns, by its name."""
        return {each.name: len(each.rows) for each in self._tables if each.rows and not self._places_in(each, places)}

    def _places_in(self, table: PastTable, places: Places) -> Places:
        """Empty unless the table has both the subject and the unit."""
        by_heading = {fold(heading): place for place, heading in table.headings.items()}
        own = guess(table.headings) if places == self.guessed else {}
        for key, place in places.items():
            heading = fold(self._main.headings[place])
            if table is not self._main and heading in by_heading:
                own[key] = by_heading[heading]
            elif table is self._main or table.renames(self._main, place):
                own[key] = place
        return own if {"subject", "unit"} <= own.keys() else {}


def _rows(table: PastTable, places: Places, *, all_secret: bool) -> Iterator[PastRow]:
    secrecy = [place for place, heading in table.headings.items() if is_secrecy_column(heading)]
    remarks = [place for place, heading in table.headings.items() if fold(heading).startswith("ghi chu")]
    above: Row = {}
    last = PastRow("", "", "", False)
    for number, written in enumerate(table.rows):
        row = above = {place: above.get(place, "") if _is_ditto(cell) else cell for place, cell in written.items()}
        subject, unit, issuer = (_text(row, places.get(column.key)) for column in COLUMNS)
        subject = tidy(subject) if any(map(str.isalpha, subject)) else ""
        secret = (
            all_secret
            or number in table.secret
            or (last.secret and subject == last.subject)  # one letter on several rows
            or any(isinstance(row.get(place), Spoilt) or is_ticked(_text(row, place)) for place in secrecy)
            or any(mentions_secrecy(_text(row, place)) for place in remarks)
            or any(has_mark(_text(row, place)) for place in row)
        )
        if subject or unit:
            last = PastRow(subject, unit, tidy(issuer), secret)
            yield last


def _is_ditto(cell: object) -> bool:
    return isinstance(cell, str) and (fold(cell) in _DITTOS or cell.strip("- ") in _DITTO_MARKS)


def _text(row: Row, place: int | None) -> str:
    cell = row.get(place or 0, "")
    return cell[:_LONGEST_CELL] if isinstance(cell, str) else ""
