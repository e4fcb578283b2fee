"""Finds the bodies that the directory lists, by their exact words."""

import csv
import re
from functools import cache

from nlp.spans import AGENCY, Span
from nlp.vietnamese import fold, unaccented
from resources import RESOURCES

CONFIDENCE = 0.8  # the name is certain; whether a place or a title belongs to the span is not
_WORD = re.compile(r"[a-z0-9]+")
_INSIDE_A_NAME = re.compile(r" ?[-–,&]? ?")


@cache
def _names() -> dict[str, bool]:
    """Every folded beginning of a name, and whether it is a whole one."""
    names: dict[str, bool] = {}
    with (RESOURCES / "directory" / "bodies.csv").open(encoding="utf-8", newline="") as table:
        # Under "other" the directory lists schools, notaries and the like, which are destinations but no agencies.
        for row in (row for row in csv.DictReader(table) if row["level"] != "other"):
            for name in (row["name"], *row["aliases"].split("|")):
                words = fold(name).split()
                for count in range(1, len(words) + 1):
                    beginning = " ".join(words[:count])
                    names[beginning] = names.get(beginning, False) or count == len(words)
    return names


def listed_agencies(text: str) -> list[Span]:
    """The longest listed name at each capital letter."""
    names, bare = _names(), unaccented(text)
    spans: list[Span] = []
    for first in _WORD.finditer(bare):
        if first[0] not in names or not text[first.start()].isupper() or (spans and first.start() < spans[-1].end):
            continue
        key, position, end = first[0], first.end(), 0
        while key in names:
            # One word alone is a name only as an acronym: UBND, but not Thuế at the start of a sentence.
            if names[key] and (" " in key or text[first.start() : position] == key.upper()):
                end = position
            gap = _INSIDE_A_NAME.match(bare, position)
            if not (gap and (word := _WORD.match(bare, gap.end()))):
                break
            key, position = f"{key} {word[0]}", word.end()
        if end:
            spans.append(Span(first.start(), end, AGENCY, CONFIDENCE))
    return spans
