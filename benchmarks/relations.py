"""How far the relations that we read agree with a table of them: python -m benchmarks.relations FILE [--held-out]

FILE is law-relations.jsonl.gz, which docs/data.md describes. Each row's sentence is read alone. A third of the acting
documents are held out from development.
"""

import argparse
import gzip
import json
import zlib
from collections import Counter
from pathlib import Path

from nlp.extraction import Header, Relation
from nlp.facts.citations import read_citations
from nlp.facts.lines import lines_of
from nlp.facts.relations.relations import read_relations
from nlp.grammar.document_numbers import number_key
from nlp.grammar.spans import grammar_spans
from nlp.reading.plain import text_document
from nlp.text.spelling import unaccented

_KINDS = {"replaces": "replaces", "repeals": "repeals", "ends": "repeals", "amends": "amends", "repeals_part": "amends"}


def read(evidence: str) -> list[Relation]:
    document = text_document(evidence.replace(": … ", ":\n- ").replace("; … ", ":\n- "))
    lines = lines_of(document)
    citations = read_citations(document.text, unaccented(document.text), lines, grammar_spans(document.text))
    return read_relations(lines, citations, Header(kind="thông tư"))


def verdict(row: dict[str, str], relations: list[Relation]) -> str:
    """Returns the kind that we read between the row's two documents, the row's own if we read several, or "none"."""
    kinds = []
    for relation in relations:
        actor = relation.by.number if relation.by else row["by"]
        same_target = number_key(relation.target.number or "") == number_key(row["number"])
        if same_target and number_key(actor or "") == number_key(row["by"]):
            kinds.append(relation.kind)
    if _KINDS[row["rel"]] in kinds:
        return _KINDS[row["rel"]]
    return kinds[0] if kinds else "none"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    with gzip.open(options.file, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    counts: Counter[tuple[str, str]] = Counter()
    for row in rows:
        if (zlib.crc32(row["by"].encode()) % 3 == 0) != options.held_out:
            continue
        theirs, ours = _KINDS[row["rel"]], verdict(row, read(row["evidence"]))
        counts[theirs, ours] += 1
        if options.misses and theirs != ours:
            print(f"{theirs}>{ours} {row['number']} by {row['by']}: {row['evidence']}")
    for (theirs, ours), count in sorted(counts.items()):
        print(f"the table {theirs}, we {ours}: {count}")
    agreed = sum(count for (theirs, ours), count in counts.items() if theirs == ours)
    print(f"{100 * agreed / counts.total():.1f}% of {counts.total()} agree")


if __name__ == "__main__":
    main()
