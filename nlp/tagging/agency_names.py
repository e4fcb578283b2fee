"""Finds the bodies that the directory lists, by their exact words."""

import re
from functools import cache

from nlp.directory.tables import rows
from nlp.spans import AGENCY, Span
from nlp.text.spelling import fold, unaccented

CONFIDENCE = 0.8  # the name is certain; whether a place or a title belongs to the span is not
_WORD = re.compile(r"[a-z0-9]+")
_INSIDE_A_NAME = re.compile(r" ?[-–,&]? ?")


@cache
def _names() -> dict[str, bool]:
    """Every folded beginning of a name, and whether it is a whole one."""
    names: dict[str, bool] = {}
    # Under "other" the directory lists schools, notaries and the like, which are destinations but no agencies.
    for row in (row for row in rows("bodies") if row["level"] != "other"):
        for name in (row["name"], *row["aliases"].split("|")):
            words = fold(name).split()
            for count in range(1, len(words) + 1):
                beginning = " ".join(words[:count])
                names[beginning] = names.get(beginning, False) or count == len(words)
    return names


@cache
def _province() -> re.Pattern[str]:
    """After the word for its level, on unaccented text; the old ones too."""
    cells = "|".join(row[column] for row in rows("provinces") for column in ("name", "aliases", "absorbed"))
    names = sorted(filter(None, re.split("[|=]", unaccented(cells))), key=len, reverse=True)
    return re.compile(rf"(?:(?<= tinh)|(?<= thanh pho)) (?:{'|'.join(map(re.escape, names))})\b")


def end_with_province(text: str, span: Span) -> int:
    """In capitals, nothing but the list tells a model that the words after UBND TỈNH are still its name."""
    if span.label != AGENCY or not text[span.end + 1 : span.end + 2].isupper():
        return span.end
    province = _province().match(unaccented(text[span.start : span.end + 30]), span.end - span.start)
    return span.start + province.end() if province else span.end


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
