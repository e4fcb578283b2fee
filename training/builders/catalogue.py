"""Builds resources/catalogue: python -m training.builders.catalogue DATA/procedures/catalogue-2026.jsonl.gz

Only facts are taken over: each procedure's code, title and agencies, and whether a province published it.
Set `AS_OF` in routing_rules/procedures/by_office/bundled.py to the month of the list.
"""

import csv
import gzip
import json
import sys
from typing import Any

from nlp.assembly import tidy
from routing_rules.procedures.by_office.bundled import BUNDLED, COLUMNS


def row_of(record: dict[str, Any]) -> dict[str, str]:
    """Returns the table's row for a line of the portal's list."""
    return {
        "code": tidy(record["code"]),
        "title": tidy(record["title"]),
        "agencies": "|".join(dict.fromkeys(map(tidy, record["agencies"]))),
        "provincial": "yes" if (record["publisher"] or "").startswith("UBND") else "",
    }


def main() -> None:
    with gzip.open(sys.argv[1], "rt", encoding="utf-8") as lines:
        rows = [row_of(record) for record in map(json.loads, lines) if record["agencies"]]
    with BUNDLED.open("w", encoding="utf-8", newline="") as table:
        writer = csv.DictWriter(table, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(sorted(rows, key=lambda row: row["code"]))


if __name__ == "__main__":
    main()
