"""How often the syllables of official Vietnamese stand alone and side by side.

`training.builders.word_pairs` counts them.
"""

import gzip
import math
import re
from collections import defaultdict
from functools import cache

from msgspec import Struct

from nlp.text.spelling import unaccented, with_late_tone
from resources import RESOURCES

PAIRS_FILE = RESOURCES / "ocr" / "word_pairs.tsv.gz"
_UNSEEN_PAIR = 2  # the count that a pair too rare for the table is given at most


class WordPairs(Struct, frozen=True):
    """Syllables are in lower case, with their tones placed as in hoà."""

    counts: dict[str, int]  # of "tổ" and of "tổ chức"
    spellings: dict[str, list[str]]  # by their letters without accents
    total: int

    def likelihood(self, before: str, word: str) -> float:
        """As a natural logarithm."""
        alone = self.counts.get(word, 0.01) / self.total
        if before not in self.counts:
            return math.log(alone)
        if pair := self.counts.get(f"{before} {word}"):
            return math.log(pair / self.counts[before])
        return math.log(min(0.4 * alone, _UNSEEN_PAIR / self.counts[before]))

    def often_follow(self, first: str, second: str) -> bool:
        """With some accents or other."""
        firsts, seconds = (self.spellings.get(unaccented(word), []) for word in (first, second))
        return any(self.counts.get(f"{a} {b}", 0) > 100 for a in firsts for b in seconds)

    def completion(self, before: str, holed: str, after: str, hole: str) -> str | None:
        """The likeliest syllable with a letter for each hole, if any is known beside one of its neighbours."""
        before, after = with_late_tone(before.lower()), with_late_tone(after.lower())
        pattern = re.compile(".".join(map(re.escape, holed.lower().split(hole))))
        fitting = [
            word
            for spellings in self.spellings.values()
            for word in filter(pattern.fullmatch, spellings)
            if f"{before} {word}" in self.counts or f"{word} {after}" in self.counts
        ]
        return max(fitting, key=lambda word: self.likelihood(before, word) + self.likelihood(word, after), default=None)


@cache
def word_pairs() -> WordPairs:
    fields = gzip.decompress(PAIRS_FILE.read_bytes()).decode().replace("\t", "\n").splitlines()
    counts = dict(zip(fields[::2], map(int, fields[1::2]), strict=True))
    spellings = defaultdict(list)
    for key in counts:
        if " " not in key:
            spellings[unaccented(key)].append(key)
    return WordPairs(counts, dict(spellings), sum(counts[word] for words in spellings.values() for word in words))
