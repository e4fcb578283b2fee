"""One sheet of a past register: its headings, in one row or two, and which column is which."""

import re
from dataclasses import dataclass
from itertools import islice

from app.office.learning.secret_parts import under_secret_captions, why_all_secret
from app.office.setup.tables.sheets import Page, Row, rows_under
from nlp.assembly import tidy
from nlp.messages import Message
from nlp.text.spelling import fold

# For each column, patterns of its folded heading, the most telling first.
_HEADINGS = {
    "subject": (
        r".*\btrich yeu\b.*",
        r"(ten|noi dung) (van ban|cong van|nhiem vu|cong viec)\b.*",
        r"(noi dung|nhiem vu|cong viec|ve viec|tieu de|subject)\b.*",
    ),
    "unit": (
        r".*\b(chu tri|xu ly chinh)\b.*",
        r"(don vi|co quan|phong|phong ban|bo phan|noi)\b.*\b(nhan|xu ly|thuc hien|giao|giai quyet|tham muu|soan thao)",
        r"(don vi|co quan|phong|bo phan|noi)\b.*\b(nhan|xu ly|thuc hien|duoc giao|giai quyet|tham muu|phu trach)\b.*",
        r"(don vi|phong|phong ban|bo phan)( chuyen mon)?|unit",
        r"phan cong( xu ly)?|giao cho|chuyen cho|chuyen den|nguoi nhan|nguoi xu ly",
    ),
    "issuer": (r"tac gia.*|issuer|(noi|co quan|don vi) (gui|ban hanh|phat hanh)\b.*",),
}
_SUBHEADING = re.compile(r"((don vi|co quan) )?(chu tri|phoi hop)")
_NOT_THE_LEAD = re.compile(r"(?!.*chu tri).*phoi hop.*|.*\bky nhan")
_ROWS_ABOVE_THE_HEADINGS = 30
_LONGEST_HEADING = 80

Headings = dict[int, str]  # by their place, from 1


@dataclass(frozen=True, slots=True)
class PastTable:
    name: str
    headings: Headings
    rows: list[Row]
    secret: frozenset[int]  # the places among `rows` of those under a caption that calls them so
    why_all_secret: Message | None

    @classmethod
    def of(cls, name: str, page: Page) -> "PastTable":
        """The headings are in the row or two that name the most columns, or else in the first of the widest."""
        grid = page.grid
        opening = {number: _headings(row) for number, row in islice(grid.items(), _ROWS_ABOVE_THE_HEADINGS)}
        found = {number: dict.fromkeys(grid[number], "") | row for number, row in opening.items()}  # by their last row
        for number, lower in opening.items():
            if _is_second_row(opening.get(number - 1, {}), lower):
                found[number] = _joined(found.pop(number - 1), lower)
        last = max(found, key=lambda at: (len(guess(found[at])) * (len(found[at]) > 1), len(found[at])))
        repeated = (grid[last], grid.get(last - 1))  # on each printed page
        rows = {number: row for number, row in rows_under(grid, last) if row not in repeated}
        secret = under_secret_captions(page, last)
        places = frozenset(place for place, number in enumerate(rows) if number in secret)
        cause = why_all_secret(name, page, last if last - 1 in found else last - 1, last)
        return cls(name, found[last], list(rows.values()), places, cause)

    @property
    def is_understood(self) -> bool:
        return {"subject", "unit"} <= guess(self.headings).keys()

    def renames(self, other: "PastTable", place: int) -> bool:
        """Whether it has the other table's columns, with a new heading at this place alone."""
        differing = [at for at, text in self.headings.items() if fold(text) != fold(other.headings.get(at, ""))]
        is_new = fold(self.headings.get(place, "")) not in map(fold, other.headings.values())
        return differing == [place] and is_new and not _NOT_THE_LEAD.fullmatch(fold(self.headings[place]))


def guess(headings: Headings) -> dict[str, int]:
    """Returns the place of each column that a heading names, by the column's key."""
    free = {place: fold(text) for place, text in headings.items() if not _NOT_THE_LEAD.fullmatch(fold(text))}
    places = {}
    for key in ("issuer", "subject", "unit"):
        found = [place for pattern in _HEADINGS[key] for place, text in free.items() if re.fullmatch(pattern, text)]
        if found:
            places[key] = found[0]
            del free[found[0]]
    return places


def _headings(row: Row) -> Headings:
    return {place: tidy(cell) for place, cell in row.items() if isinstance(cell, str) and len(cell) <= _LONGEST_HEADING}


def _is_second_row(upper: Headings, lower: Headings) -> bool:
    """Some headings reach down through both rows, and others are parted: "Đơn vị" over "Chủ trì | Phối hợp"."""
    own = {place: text for place, text in lower.items() if text != upper.get(place)}
    if len(upper) < 2 or not own or re.search(r"\d", "".join(own.values())):
        return False
    if any(_SUBHEADING.fullmatch(fold(text)) for text in own.values()):
        return True
    is_parted = any(place in upper and place + 1 in own.keys() - upper.keys() for place in own)
    return is_parted and min(upper) not in own and bool(guess(upper) or guess(own))


def _joined(upper: Headings, lower: Headings) -> Headings:
    """A lower heading that names no column by itself takes the one above it along: "Đơn vị - Thực hiện"."""
    headings = dict(upper)
    for place, text in lower.items():
        above = upper.get(max((at for at in upper if at <= place), default=0))
        headings[place] = f"{above} - {text}" if above and above != text and not guess({place: text}) else text
    return headings
