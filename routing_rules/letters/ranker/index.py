"""Finds the past letters that share most words with a subject line. Nothing is trained, so a new one counts at once."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from routing_rules.letters.ranker.classifier import Vocabulary
from routing_rules.letters.ranker.terms import TOKEN, Keys, Vector, bare_key, pair_key

_BUCKETS = 1 << 20
_CHUNK = 500  # lines that are tokenised together, and kept for as long as they stay the same


class Index:
    """The pairs of syllables in many lines, oldest first."""

    def __init__(self, lines: Sequence[str]) -> None:
        chunks = [_pairs(tuple(lines[at : at + _CHUNK])) for at in range(0, len(lines), _CHUNK)] or [_pairs(())]
        self._size = len(lines)
        self._buckets = np.concatenate([buckets for buckets, _ in chunks])
        self._lines = np.concatenate([rows + place * _CHUNK for place, (_, rows) in enumerate(chunks)])
        self._counts = np.bincount(self._buckets, minlength=_BUCKETS).astype(np.int32)
        self._lengths = np.bincount(self._lines, minlength=self._size)

    def rarity(self, keys: Keys, vocabulary: Vocabulary) -> Vector:
        """Returns how much each term tells: little if it is common in public titles, or in this office's post."""
        share = self._counts[keys % _BUCKETS] / (self._size + 30)
        return np.asarray(vocabulary.rarity(keys) / (1 + 4 * share))

    def nearest(self, keys: Keys, vocabulary: Vocabulary, most: int) -> list[int]:
        """Returns the lines that share terms with a text, the closest first, and of equals the latest."""
        wanted = np.zeros(_BUCKETS, np.float32)
        wanted[keys % _BUCKETS] = self.rarity(keys, vocabulary) ** 2
        shared = np.bincount(self._lines, wanted[self._buckets], self._size) / np.sqrt(self._lengths + 5)
        order = np.argsort(shared, kind="stable")[::-1][:most]
        return [line for line in order.tolist() if shared[line] > 0]


@lru_cache(maxsize=256)
def _pairs(lines: tuple[str, ...]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Returns the bucket and the line of each pair."""
    tokens = [TOKEN.findall(unicodedata.normalize("NFC", line) + ".") for line in lines]
    keys = np.array([key for each in tokens for key in map(bare_key, each)], np.int64)
    rows = np.repeat(np.arange(len(lines)), [len(each) for each in tokens])
    paired = (keys[:-1] != 0) & (keys[1:] != 0)
    return pair_key(keys[:-1], keys[1:])[paired] % _BUCKETS, rows[1:][paired]
