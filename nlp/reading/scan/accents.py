"""Mends the accents that Tesseract drops or mistakes ("tô chức", "Chính phú"), by the words on either side.

Only accents change, never letters, and only where official Vietnamese makes the other spelling far likelier.
"""

import gzip
import math
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from nlp.vietnamese import unaccented, with_late_tone
from resources import RESOURCES

PAIRS_FILE = RESOURCES / "ocr" / "word_pairs.tsv.gz"

_WORD = re.compile(r"(\W*)([^\W\d_]+)(\W*)")
_TONE = re.compile("[\u0300\u0301\u0303\u0309\u0323]")
_UNSEEN_PAIR = 2  # the count that a pair too rare for the table is given at most
# What a change must gain, in natural logarithms of likelihood.
_STACKED_TONE, _ONE_MARK, _OF_A_NAME = 2.5, 5.0, 4.0


@dataclass(frozen=True, slots=True)
class _Counts:
    counts: dict[str, int]
    spellings: dict[str, list[str]]  # by their letters without accents
    total: int

    def likelihood(self, before: str, word: str) -> float:
        alone = self.counts.get(word, 0.01) / self.total
        if before not in self.counts:
            return math.log(alone)
        if pair := self.counts.get(f"{before} {word}"):
            return math.log(pair / self.counts[before])
        return math.log(min(0.4 * alone, _UNSEEN_PAIR / self.counts[before]))


@cache
def _counts() -> _Counts:
    rows = (line.split("\t") for line in gzip.decompress(PAIRS_FILE.read_bytes()).decode().splitlines())
    counts = {key: int(count) for key, count in rows}
    spellings = defaultdict(list)
    for key in counts:
        if " " not in key:
            spellings[unaccented(key)].append(key)
    return _Counts(counts, dict(spellings), sum(counts[word] for words in spellings.values() for word in words))


def is_known_pair(first: str, second: str) -> bool:
    """Whether the two, with some accents or other, often follow each other."""
    table = _counts()
    firsts, seconds = (table.spellings.get(unaccented(word), []) for word in (first, second))
    return any(table.counts.get(f"{a} {b}", 0) > 100 for a in firsts for b in seconds)


def mend_accents(words: list[str]) -> list[str]:
    """Consecutive words, one for one."""
    spellings = _counts().spellings
    matches = [_WORD.fullmatch(word) for word in words]
    mended: list[str] = []
    pairs = zip(words, matches, strict=True)
    for known, run in groupby(pairs, lambda pair: bool(pair[1] and unaccented(pair[1][2]) in spellings)):
        mended += _mend_run([match for _, match in run if match]) if known else [word for word, _ in run]
    return mended


def _mend_run(matches: list[re.Match[str]]) -> list[str]:
    """The likeliest spellings of neighbouring syllables, by Viterbi's method."""
    table = _counts()
    paths: dict[str, tuple[float, tuple[str, ...]]] = {"": (0, ())}
    for index, match in enumerate(matches):
        read = with_late_tone(match[2].lower())
        joined = index > 0 and not matches[index - 1][3] and not match[1]
        neighbours = [other[2] for other in matches[max(0, index - 1) : index + 2] if other is not match]
        in_name = match[2].istitle() and any(map(str.istitle, neighbours))
        step = {}
        for word in dict.fromkeys([read, *table.spellings[unaccented(read)]]):
            options = []
            for before, (score, path) in paths.items():
                likelihood = table.likelihood(before if joined else "", word)
                options.append((score + likelihood, path))
            score, path = max(options)
            cost = _change_cost(read, word) + _OF_A_NAME * in_name if word != read else 0
            step[word] = score - cost, (*path, word)
        paths = step
    best = max(paths.values())[1]
    return [
        _written(match, word) if _is_proven(best, index, match) else match[0]
        for index, (match, word) in enumerate(zip(matches, best, strict=True))
    ]


def _is_proven(path: tuple[str, ...], index: int, match: re.Match[str]) -> bool:
    """A word is not changed merely for being rare."""
    counts, read = _counts().counts, with_late_tone(match[2].lower())
    pairs = (" ".join(path[max(0, index - 1) : index + 1]), " ".join(path[index : index + 2]))
    paired = any(" " in pair and pair in counts for pair in pairs)
    return path[index] != read and (paired or (read not in counts and match[2].islower() and not read.isascii()))


def _change_cost(read: str, word: str) -> float:
    old, new = unicodedata.normalize("NFD", read), unicodedata.normalize("NFD", word)
    tone = _TONE.findall(old) != _TONE.findall(new)
    plain_old, plain_new = (unicodedata.normalize("NFC", _TONE.sub("", form)) for form in (old, new))
    shapes = sum(a != b for a, b in zip(plain_old, plain_new, strict=False))
    # A tone above a circumflex or a breve is what Tesseract most often misses.
    stacked = "\u0302" in new or "\u0306" in new
    return tone * (_STACKED_TONE if stacked else _ONE_MARK) + shapes * _ONE_MARK


def _written(match: re.Match[str], word: str) -> str:
    cased = "".join(new.upper() if old.isupper() else new for old, new in zip(match[2], word, strict=False))
    return match[1] + cased + match[3]
