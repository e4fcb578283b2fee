"""The portal's catalogue as it ships. training/builders/catalogue.py builds it, and the first procedure loads it."""

import csv
from collections import defaultdict
from functools import cache

from resources import RESOURCES
from routing_rules.office.settings import CatalogueEntry
from routing_rules.procedures.by_office.matching import title_key

BUNDLED = RESOURCES / "catalogue" / "procedures.csv"
COLUMNS = ("code", "title", "agencies", "provincial")
AS_OF = "07/2026"


@cache
def bundled_index() -> dict[str, list[CatalogueEntry]]:
    """Returns the entries by code and by title.

    One that a province published is found by its code alone: the next province gives the same title to another body.
    """
    index = defaultdict(list)
    with BUNDLED.open(encoding="utf-8", newline="") as table:
        for row in csv.DictReader(table):
            entry = CatalogueEntry(row["code"], row["title"], tuple(row["agencies"].split("|")))
            index[entry.code].append(entry)
            if not row["provincial"]:
                index[title_key(entry.title)].append(entry)
    return dict(index)
