"""The subjects of public work, the phrases that speak of each, and the bodies that look after them."""

import csv
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import Struct

from nlp.directory.bodies import Body
from nlp.directory.directory import Directory
from nlp.directory.tables import items
from nlp.directory.words import Words, first_key, keys_and_words, spelling
from nlp.text.trie import WordTrie
from resources import RESOURCES

WEAK = 0.35  # the weight of a phrase that other subjects use too, such as "kinh phí"
LATER_PHRASE = 0.8  # a title names its matter first, and then whom or what it is for
_UNMISTAKABLE = 4  # syllables, from which accents do not matter: "đăng ký thuê" is not yet "đăng ký thuế"


@cache
def table(name: str) -> tuple[dict[str, str], ...]:
    """The rows of a table in resources/offices."""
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
    for each in (body, *directory.ancestors(body)):
        if each.id in _remits():
            return _remits()[each.id]
    return ()


class Hit(Struct, frozen=True):
    """A phrase in a text."""

    subject: str
    weight: float
    start: int
    end: int


class _Phrase(Struct, frozen=True):
    spellings: tuple[str, ...]
    subject: str  # empty for a set phrase that only keeps its words from counting: "môi trường mạng"
    weight: float

    def is_spelt(self, words: Words, at: int) -> bool:
        """A lone syllable needs its accents, since "dược" is not "được". In a longer phrase some may be lost."""
        if len(self.spellings) >= _UNMISTAKABLE:
            return True
        written = (spelling(words.written(at + place)) for place in range(len(self.spellings)))
        return all(
            word == wanted or (word.isascii() and len(self.spellings) > 1)
            for word, wanted in zip(written, self.spellings, strict=True)
        )


class Lexicon:
    """Finds the longest phrase at each word, whatever the case, the tone placement or the marks between words."""

    def __init__(self) -> None:
        self._written: dict[str, list[tuple[str, str, float]]] = {}  # by the key of their first word
        self._tries: dict[str, WordTrie[_Phrase]] = {}  # likewise, made when a text first has that word

    @staticmethod
    @cache
    def bundled() -> "Lexicon":
        """Returns the phrases of the table of subjects."""
        lexicon = Lexicon()
        for row in table("subjects"):
            for column, weight in (("phrases", 1), ("weak_phrases", WEAK)):
                for form in _forms(row[column]):
                    lexicon._add(form, row["id"], weight)
        return lexicon

    @staticmethod
    @lru_cache(maxsize=8)
    def of(phrases: tuple[str, ...]) -> "Lexicon":
        """Returns an admin's own phrases, each of which is a subject by itself."""
        lexicon = Lexicon()
        for phrase in phrases:
            lexicon._add(phrase, phrase, 1)
        return lexicon

    def _add(self, phrase: str, subject: str, weight: float) -> None:
        self._written.setdefault(first_key(phrase), []).append((phrase, subject, weight))

    def _starting_with(self, key: str) -> WordTrie[_Phrase]:
        if key not in self._tries:
            trie: WordTrie[_Phrase] = WordTrie()
            for phrase, subject, weight in self._written[key]:
                keys, words = keys_and_words(phrase)
                trie.add(keys, _Phrase(tuple(map(spelling, words)), subject, weight))
            self._tries[key] = trie
        return self._tries[key]

    def hits(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Hit]:
        words = Words(text, start, end)
        at = 0
        while at < len(words):
            phrase = self._longest(words, at)
            after = at + (len(phrase.spellings) if phrase else 1)
            if phrase and phrase.subject:
                yield Hit(phrase.subject, phrase.weight, words.starts[at], words.ends[after - 1])
            at = after

    def _longest(self, words: Words, at: int) -> _Phrase | None:
        """Of phrases that are equally long, the first that was added."""
        if words.key(at) not in self._written:
            return None
        found, longest = None, 0
        for length, phrase in self._starting_with(words.key(at)).prefixes(_rest_of_clause(words, at)):
            if length > longest and phrase.is_spelt(words, at):
                found, longest = phrase, length
        return found


def _rest_of_clause(words: Words, at: int) -> Iterator[str]:
    for position in range(at, len(words)):
        if position > at and words.gap(position).startswith((".", ";", ":")):
            return
        yield words.keys[position]


def _forms(cell: str) -> Iterator[str]:
    """Yields each phrase and then its short forms, such as "kiểm soát TTHC" for "kiểm soát thủ tục hành chính"."""
    abbreviations = [(row["full"], row["short"]) for row in table("abbreviations") if row["full"] in cell]
    for phrase in items(cell):
        yield phrase
        yield from (phrase.replace(full, short) for full, short in abbreviations if full in phrase)


def title_subject(title: str, lexicon: Lexicon) -> str | None:
    """The subject that a title speaks of most, unless it has only a passing word for it."""
    weights: dict[str, float] = {}
    for place, hit in enumerate(lexicon.hits(title)):
        weights[hit.subject] = weights.get(hit.subject, 0) + hit.weight * LATER_PHRASE**place
    return max((each for each in weights if weights[each] > WEAK), key=weights.__getitem__, default=None)
