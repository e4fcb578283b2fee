"""Where in an entry's files the words of a search stand."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from app.office.entries.dossier import File
from app.store.search import phrases_of
from nlp.text.spelling import fold, unaccented

Range = tuple[int, int]

_LONGEST_QUERY = 300
_MOST_PLACES = 2000
_LEAD_IN, _LEAD_OUT = 50, 90  # characters shown around a match


@dataclass(frozen=True, slots=True)
class Passage:
    """A match with the words around it."""

    place: Range  # in the file's text
    runs: tuple[tuple[str, bool], ...]  # its words in order, each run with whether it matched


@dataclass(frozen=True, slots=True)
class Match:
    file: int  # its place among the entry's files; 0 for the main one
    name: str
    text: str
    places: tuple[Range, ...]  # none where only its name matches

    def passages(self, lead_in: int = _LEAD_IN) -> Iterator[Passage]:
        """Yields each place with whole words around it from its paragraph. Places that stand close share a passage."""
        text, shown_to = self.text + "\n", -1
        for first, last in self.places:
            if first < shown_to:
                continue
            start, end = text.rfind("\n", 0, first) + 1, text.index("\n", last)
            runs, tail = [], ""
            if first - start > lead_in:
                start = text.find(" ", first - lead_in, first) + 1 or first
                runs.append(("…", False))
            if end - last > _LEAD_OUT:
                end, tail = max(last, text.rfind(" ", last, last + _LEAD_OUT)), "…"
            for begin, stop in self.places:
                if first <= begin < end:
                    runs += [(text[start:begin], False), (text[begin:stop].replace("\n", " "), True)]
                    start = stop
            shown_to = end
            yield Passage((first, last), (*runs, (text[start:end] + tail, False)))


def matches_in(files: Sequence[File], query: str) -> list[Match]:
    """Returns the files that hold the words side by side or, if none does, those that hold any of them.

    Like the index, it ignores case, accents, punctuation and leading zeros.
    """
    query = query[:_LONGEST_QUERY]
    texts = [file.document.text if file.document else "" for file in files]
    bare = list(map(unaccented, texts))
    for phrases in ([query], phrases_of(query)):
        if not (written := [pattern for pattern in map(_pattern, phrases) if pattern]):
            continue
        sought, found = re.compile(rf"(?<![a-z0-9])(?:{'|'.join(written)})(?![a-z0-9])"), []
        for number, file in enumerate(files):
            places = tuple(each.span() for each in islice(sought.finditer(bare[number]), _MOST_PLACES))
            if places or sought.search(fold(file.name)):
                found.append(Match(number, file.name, texts[number], places))
        if found:
            return found
    return []


def _pattern(phrase: str) -> str:
    words = (f"0*{word.lstrip('0') or '0'}" if word[0].isdigit() else word for word in fold(phrase).split())
    return "[^a-z0-9]+".join(words)
