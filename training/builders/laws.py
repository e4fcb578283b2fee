"""Builds resources/laws/laws.csv: python -m training.builders.laws DATA/laws.jsonl.gz

Only facts are taken over: numbers, titles, dates and successors. Guesses such as "probably ended" are left out.
"""

import csv
import gzip
import json
import sys
from pathlib import Path
from typing import Any

from nlp.assembly import tidy
from routing_rules.laws.table import BUNDLED, COLUMNS

_SHARED_NUMBER = "Texts use this number for two"  # so no title or end can be given for it


def row_of(record: dict[str, Any]) -> dict[str, str]:
    has_an_end = record["status"] in ("expired", "expires_later")
    return {
        "number": record["number"],
        "title": tidy(record["title"] or ""),
        "issuer": tidy(record["issuer"] or ""),
        "issued": record["issued"] or "",
        "effective": record["effective"] or "",
        "ended": (record["expired"] or "") if has_an_end else "",
        "exceptions": "yes" if has_an_end and record["with_exceptions"] else "",
        "suspended": "yes" if record["status"] == "suspended" else "",
        "replaced_by": "; ".join(record["replaced_by"]) if has_an_end else "",
        "amended_by": "; ".join(record["amended_by"]),
        "basis": record["basis"] or "",
        "sources": "; ".join(dict.fromkeys(source.split("-")[0] for source in record["source"])),
    }


def main() -> None:
    with gzip.open(Path(sys.argv[1]), "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    with BUNDLED.open("w", encoding="utf-8", newline="") as table:
        writer = csv.DictWriter(table, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(row_of(record) for record in records if not record.get("note", "").startswith(_SHARED_NUMBER))


if __name__ == "__main__":
    main()
