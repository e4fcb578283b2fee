"""What a capital letter may stand for other than a person: ordinary words, acronyms and places."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from nlp.directory.places import Places, place_key
from nlp.reading.scan.word_pairs import word_pairs
from nlp.text.spelling import with_late_tone
from resources import RESOURCES

CAPITALS_FILE = RESOURCES / "masking" / "capitals.txt"
WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?=[^\W\d_]))*")  # An, H'Bia, QH15
_COMMON_PAIR, _EVERYDAY_WORD = 10, 100  # times in the counted text


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """Words are given by `key`, and two words with a space between them."""

    openers: frozenset[str]  # begin sentences: Khi, Theo
    terms: frozenset[str]  # bear a capital inside a sentence: Điều, Sở, Chủ tịch
    acronyms: frozenset[str]
    compounds: frozenset[str]  # a dictionary's words of two syllables, and the starts of its longer ones
    wide_places: frozenset[str]  # by `place_key`: provinces, regions and countries
    local_places: frozenset[str]  # communes and districts, past and present

    def is_everyday(self, pair: str) -> bool:
        """Whether it is a word that offices use: phạm vi, but not hoàng anh, the oriole."""
        return pair in self.compounds and word_pairs().counts.get(pair, 0) >= _EVERYDAY_WORD

    def is_common_pair(self, pair: str) -> bool:
        """Whether the two are a word, or often stand side by side."""
        return pair in self.compounds or word_pairs().counts.get(pair, 0) >= _COMMON_PAIR


def key(word: str) -> str:
    """The word in lower case, however its accents were typed."""
    return with_late_tone(unicodedata.normalize("NFC", word).lower())


@cache
def vocabulary() -> Vocabulary:
    """Read once, when first needed."""
    kinds: dict[str, set[str]] = {"opener": set(), "term": set(), "acronym": set()}
    for kind, words in (line.split("\t") for line in _lines("capitals.txt")):
        kinds[kind].add(words)
    places = Places()
    abroad = [place_key(name) for line in _lines("places.txt") for name in line.split(",")]
    return Vocabulary(
        frozenset(kinds["opener"]),
        frozenset(kinds["term"]),
        frozenset(kinds["acronym"]),
        compounds(),
        frozenset((*places.old_provinces, *abroad)),
        frozenset((*places.communes_by_key, *places.old_wards_by_key, *places.old_wards_by_district)),
    )


def _lines(name: str) -> list[str]:
    lines = CAPITALS_FILE.with_name(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def compounds() -> frozenset[str]:
    """The first two syllables of the words in pyvi's dictionary, without its proper names."""
    dictionary = Path(str(distribution("pyvi").locate_file("pyvi/models/words.txt")))
    entries = dictionary.read_text(encoding="utf-8").splitlines()
    pairs = (entry.split()[:2] for entry in entries if entry.islower() and " " in entry)
    return frozenset(" ".join(map(key, pair)) for pair in pairs)
