"""The subjects of public work, the phrases that speak of each, and the bodies that look after them."""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from resources import RESOURCES
from routing_rules.directory.bodies import Body
from routing_rules.directory.directory import Directory
from routing_rules.directory.tables import items
from routing_rules.directory.words import Words, spelling

WEAK = 0.35  # the weight of a phrase that other subjects use too, such as "kinh phí"
LATER_PHRASE = 0.8  # a title names its matter first, and then whom or what it is for
_SURE_WITHOUT_ACCENTS = 3  # syllables: "dược" is not "được", but "luat dat dai" can be only one thing


@cache
def table(name: str) -> tuple[dict[str, str], ...]:
    with (RESOURCES / "offices" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return tuple(csv.DictReader(file))


@cache
def subject_names() -> dict[str, str]:
    """What each subject is called, by its id."""
    return {row["id"]: row["name"] for row in table("subjects") if row["id"]}


@cache
def _remits() -> dict[str, tuple[str, ...]]:
    return {body: items(row["subjects"]) for row in table("remits") for body in items(row["bodies"])}


def expand(entries: Iterable[str]) -> tuple[str, ...]:
    """Subjects, where a body's id stands for all that it looks after."""
    return tuple(dict.fromkeys(subject for entry in entries for subject in _remits().get(entry, (entry,))))


def remit(body: Body, directory: Directory) -> tuple[str, ...]:
    """What a body looks after or once did. One that has no row of its own has its parent's."""
    return next((_remits()[each.id] for each in (body, *directory.ancestors(body)) if each.id in _remits()), ())


@dataclass(frozen=True, slots=True)
class Hit:
    """A phrase in a text."""

    subject: str
    weight: float
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class _Phrase:
    spellings: tuple[str, ...]
    subject: str  # empty for a set phrase that only keeps its words from counting: "môi trường mạng"
    weight: float


class Lexicon:
    """Finds the longest phrase at each word, whatever the case, the tone placement or the marks between words."""

    def __init__(self, own_phrases: tuple[str, ...]) -> None:
        self._phrases: dict[tuple[str, ...], list[_Phrase]] = {}
        self._beginnings: set[tuple[str, ...]] = set()
        for phrase in own_phrases:
            self._add(phrase, phrase, 1)
        for row in table("subjects"):
            for column, weight in (("phrases", 1), ("weak_phrases", WEAK)):
                for phrase in items(row[column]):
                    self._add(phrase, row["id"], weight)

    @staticmethod
    @cache
    def including(own_phrases: tuple[str, ...] = ()) -> "Lexicon":
        """An admin's own phrases are subjects by themselves."""
        return Lexicon(own_phrases)

    def _add(self, phrase: str, subject: str, weight: float) -> None:
        words = Words(phrase)
        keys = tuple(words.keys)
        spellings = tuple(spelling(words.written(at)) for at in range(len(words)))
        self._phrases.setdefault(keys, []).append(_Phrase(spellings, subject, weight))
        self._beginnings.update(keys[:length] for length in range(1, len(keys) + 1))

    def hits(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Hit]:
        words = Words(text, start, end)
        unaccented = text[start:end].isascii()
        at = 0
        while at < len(words):
            phrase = self._longest(words, at, unaccented)
            after = at + (len(phrase.spellings) if phrase else 1)
            if phrase and phrase.subject:
                yield Hit(phrase.subject, phrase.weight, words.starts[at], words.ends[after - 1])
            at = after

    def _longest(self, words: Words, at: int, unaccented: bool) -> _Phrase | None:
        found, end = None, at + 1
        while end <= len(words) and (keys := tuple(words.keys[at:end])) in self._beginnings:
            for phrase in self._phrases.get(keys, ()):
                telling = len(keys) >= _SURE_WITHOUT_ACCENTS - unaccented
                if telling or phrase.spellings == tuple(spelling(words.written(each)) for each in range(at, end)):
                    found = phrase
                    break
            if words.gap(end)[:1] in (".", ";", ":"):
                break
            end += 1
        return found


def title_subject(title: str, lexicon: Lexicon) -> str | None:
    """The subject that a title speaks of most."""
    weights: dict[str, float] = {}
    for place, hit in enumerate(lexicon.hits(title)):
        weights[hit.subject] = weights.get(hit.subject, 0) + hit.weight * LATER_PHRASE**place
    return max(weights, key=weights.__getitem__, default=None)
