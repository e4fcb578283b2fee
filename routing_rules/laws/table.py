"""The bundled table of central documents. Only the rows that are asked for are parsed, so start-up pays little."""

import csv
import re
from collections import defaultdict
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import cast

from nlp.grammar.document_numbers import number_key
from nlp.text.spelling import fold
from resources import RESOURCES
from routing_rules.laws.law import Basis, Law

BUNDLED = RESOURCES / "laws" / "laws.csv"
AS_OF = date(2026, 7, 22)  # the table knows nothing later
COLUMNS = (
    *("number", "title", "issuer", "issued", "effective", "ended", "exceptions", "suspended"),
    *("replaced_by", "amended_by", "basis", "sources"),
)
_NAMED = re.compile('\n([^,\n]+,"?(?:Luật|LUẬT|Bộ [Ll]uật|Pháp lệnh) .*)'.encode())
_NAMED_KINDS = ("luật ", "bộ luật ", "pháp lệnh ")
_SERIAL_AND_YEAR = re.compile(r"0*(\d+)[^/]*/(\d{4})\b")


class LawTable:
    def __init__(self, path: Path) -> None:
        self._data = path.read_bytes()

    @staticmethod
    @cache
    def bundled() -> "LawTable":
        return LawTable(BUNDLED)

    def numbered(self, number: str) -> Law | None:
        """Returns the document with this number, however it is spelt."""
        start = _SERIAL_AND_YEAR.match(number)
        if not start:
            return None
        serial, year = start[1].encode(), start[2].encode()
        alike = (line for line in self._by_year.get(year, ()) if line.lstrip(b"0").startswith(serial))
        lines = [line for line in alike if number_key(_number_in(line)) == number_key(number)]
        # A merged ministry began again at 001/2025 after its 01/2025.
        lines.sort(key=lambda line: line.startswith(b"00") != number.startswith("00"))
        return _parse(lines[0]) if lines else None

    def laws(self) -> list[Law]:
        """Returns every row, which takes a moment."""
        return [_parse(line) for line in self._data.splitlines()[1:]]

    def named(self, name: str) -> list[Law]:
        """Returns the laws and ordinances that have borne this name."""
        return [_parse(line) for line in self._by_name.get(name_key(name), ())]

    @cached_property
    def _by_year(self) -> dict[bytes, list[bytes]]:
        index = defaultdict(list)
        for line in self._data.splitlines()[1:]:
            slash = line.index(b"/")
            index[line[slash + 1 : slash + 5]].append(line)
        return index

    @cached_property
    def _by_name(self) -> dict[str, list[bytes]]:
        index = defaultdict(list)
        lines = _NAMED.findall(self._data)
        for line, cells in zip(lines, csv.reader(map(bytes.decode, lines)), strict=True):
            index[name_key(cells[COLUMNS.index("title")])].append(line)
        return index


def name_key(name: str) -> str:
    """Returns a law's name without what writers vary: case, accents, commas, "và", "Bộ" and "Việt Nam"."""
    words = fold(name).removeprefix("bo ").removesuffix(" viet nam").split()
    return " ".join(word for word in words if word != "va")


def name_of(law: Law) -> str | None:
    """Returns the `name_key` of a law or an ordinance, and None for what is cited only by number."""
    return name_key(law.title) if law.title.lower().startswith(_NAMED_KINDS) else None


def _number_in(line: bytes) -> str:
    return line[: line.index(b",")].decode()


def _parse(line: bytes) -> Law:
    row = dict(zip(COLUMNS, next(csv.reader([line.decode()])), strict=True))
    return Law(
        row["number"],
        row["title"],
        row["issuer"],
        _day(row["issued"]),
        _day(row["effective"]),
        _day(row["ended"]),
        exceptions=row["exceptions"] == "yes",
        suspended=row["suspended"] == "yes",
        replaced_by=_numbers(row["replaced_by"]),
        amended_by=_numbers(row["amended_by"]),
        basis=cast(Basis, row["basis"]) or None,
    )


def _day(cell: str) -> date | None:
    return date.fromisoformat(cell) if cell else None


def _numbers(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("; ")) if cell else ()
