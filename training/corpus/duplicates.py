"""Near copies: sentences that share at least 80% of their syllables."""

import re
from collections.abc import Iterable, Iterator

from training.corpus.items import Item
from training.extra import require

THRESHOLD = 0.8
# MinHash only proposes. It is asked for a looser match, so that it misses next to none, and Jaccard decides.
_PROPOSED_FROM = 0.6
_PERMUTATIONS = 128


class NearCopies:
    """A growing set of texts that can be asked for one like another."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        require("datasketch")
        from datasketch import MinHash, MinHashLSH

        self._blank = MinHash(_PERMUTATIONS)
        self._index = MinHashLSH(_PROPOSED_FROM, _PERMUTATIONS)
        self._known: set[frozenset[str]] = set()
        for text in texts:
            self.add(text)

    def add(self, text: str) -> None:
        if (syllables := _syllables(text)) not in self._known:
            self._known.add(syllables)
            self._index.insert(syllables, self._signature(syllables))

    def __contains__(self, text: str) -> bool:
        syllables = _syllables(text)
        return syllables in self._known or any(
            len(syllables & other) >= THRESHOLD * len(syllables | other)
            for other in self._index.query(self._signature(syllables))
        )

    def _signature(self, syllables: frozenset[str]) -> object:
        signature = self._blank.copy()
        signature.update_batch([syllable.encode() for syllable in syllables])
        return signature


def without_near_copies(items: Iterable[Item]) -> Iterator[Item]:
    """The first of each family stays."""
    seen = NearCopies()
    for item in items:
        if item.sentence.text not in seen:
            seen.add(item.sentence.text)
            yield item


def _syllables(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", text.lower()) or [text])
