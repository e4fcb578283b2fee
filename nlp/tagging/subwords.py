"""Turns words into the encoder's sub-word ids, in windows that it can take."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from nlp.tagging.words import spelled_for_model

_MOST_PIECES = 12  # of one word; only the first is scored, and a window must hold at least one word


class Window(NamedTuple):
    ids: NDArray[np.int64]
    first: NDArray[np.int64]  # where each word's first sub-word stands in `ids`
    start: int  # the sentence's word with which the window opens


class Subwords:
    def __init__(self, tokenizer: Tokenizer, max_tokens: int) -> None:
        self._tokenizer = tokenizer
        self._room = max_tokens - 2
        self._opening, self._closing = tokenizer.encode("").ids
        self._blank = tokenizer.token_to_id("▁")
        self._of_word = lru_cache(maxsize=1 << 16)(self._encode)

    def windows(self, words: Sequence[str]) -> list[Window]:
        """Windows that cover every word. Neighbours share a quarter, so that no word lacks context in both."""
        pieces = [self._of_word(word) for word in words]
        offsets = [0, *accumulate(map(len, pieces))]
        windows: list[Window] = []
        start = end = 0
        while end < len(words):
            end = bisect_right(offsets, offsets[start] + self._room) - 1
            ids = np.array([self._opening, *chain.from_iterable(pieces[start:end]), self._closing], np.int64)
            windows.append(Window(ids, np.array(offsets[start:end], np.int64) - offsets[start] + 1, start))
            start = max(start + 1, bisect_left(offsets, offsets[end] - self._room // 4))
        return windows

    def _encode(self, word: str) -> list[int]:
        ids = self._tokenizer.encode(spelled_for_model(word), add_special_tokens=False).ids
        # SentencePiece puts a bare word-start mark before punctuation, which would hide the word's own first piece.
        return [piece for piece in ids if piece != self._blank][:_MOST_PIECES] or self._encode("-")


def stitch(windows: Sequence[Window], scores: Sequence[NDArray[np.float32]]) -> NDArray[np.float32]:
    """One row for each word of the sentence, taken from the window in which it stands further from the edge."""
    rows = np.empty((windows[-1].start + len(scores[-1]), scores[0].shape[1]), np.float32)
    filled = 0
    for window, part in zip(windows, scores, strict=True):
        skipped = (filled - window.start) // 2
        filled = window.start + len(part)
        rows[window.start + skipped : filled] = part[skipped:]
    return rows
