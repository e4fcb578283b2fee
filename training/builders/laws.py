"""Builds resources/laws/laws.csv: python -m training.builders.laws DATA/laws.jsonl.gz DATA/law-relations.jsonl.gz

Only facts are taken over: numbers, titles, dates and successors. Guesses such as "probably ended" are left out.
"""

import csv
import gzip
import json
import re
import sys
from pathlib import Path
from typing import Any

from nlp.assembly import tidy
from routing_rules.laws.table import BUNDLED, COLUMNS

_SHARED_NUMBER = "Texts use this number for two"  # so no title or end can be given for it


def row_of(record: dict[str, Any], ended_resolutions: set[str]) -> dict[str, str]:
    # The National Assembly has given a law and a resolution one number, and the source takes them for one document.
    is_a_namesakes_end = record["kind"] == "Luật" and record["number"] in ended_resolutions
    has_an_end = record["status"] in ("expired", "expires_later") and not is_a_namesakes_end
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
        "basis": "" if is_a_namesakes_end else record["basis"] or "",
        "sources": "; ".join(dict.fromkeys(source.split("-")[0] for source in record["source"])),
    }


def _records(path: str) -> list[dict[str, Any]]:
    with gzip.open(Path(path), "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def main() -> None:
    records = [record for record in _records(sys.argv[1]) if not record.get("note", "").startswith(_SHARED_NUMBER)]
    ended_resolutions = {
        each["number"]
        for each in _records(sys.argv[2])
        if each["rel"] == "ends" and re.search(f"Nghị quyết (số )?{re.escape(each['number'])}", each["evidence"])
    }
    with BUNDLED.open("w", encoding="utf-8", newline="") as table:
        writer = csv.DictWriter(table, COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(row_of(record, ended_resolutions) for record in records)


if __name__ == "__main__":
    main()
