"""The CSV tables of resources/directory."""

import csv
from collections.abc import Iterator

from resources import RESOURCES


def rows(table: str) -> Iterator[dict[str, str]]:
    with (RESOURCES / "directory" / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def items(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()
