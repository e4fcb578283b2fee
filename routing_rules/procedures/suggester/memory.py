"""Procedures whose competent bodies are known, kept as hashed terms, and how alike another is to each."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nlp.grammar.document_numbers import number_key
from nlp.text.spelling import fold

Floats = NDArray[np.float64]
_STEPS_READ = 2500  # characters


def title_terms(title: str) -> set[str]:
    words = fold(title).removeprefix("thu tuc ").split()
    return {*words, *map(" ".join, pairwise(words))}


def step_terms(steps: str) -> set[str]:
    """A fixed quarter of the word pairs, which measures likeness nearly as well as all and keeps the model small."""
    pairs = map(" ".join, pairwise(fold(steps[:_STEPS_READ]).split()))
    return {pair for pair in pairs if zlib.crc32(pair.encode()) % 4 == 0}


def number_term(number: str) -> str:
    return (number_key(number) or "").replace(" ", "")


def _hashed(terms: Iterable[str]) -> list[int]:
    return sorted({zlib.crc32(term.encode()) for term in terms})


@dataclass(frozen=True)
class Index:
    """An inverted index that gives the cosine of two sets of terms, with rare terms counting for more."""

    terms: NDArray[np.uint32]  # sorted hashes
    counts: NDArray[np.uint16]  # of the examples that have each term
    examples: NDArray[np.uint16]  # those examples, term by term
    size: int

    @staticmethod
    def of(examples: Sequence[Iterable[str]]) -> "Index":
        postings = defaultdict(list)
        for number, terms in enumerate(examples):
            for term in _hashed(terms):
                postings[term].append(number)
        ordered = sorted(postings)
        return Index(
            np.array(ordered, np.uint32),
            np.array([len(postings[term]) for term in ordered], np.uint16),
            np.array([number for term in ordered for number in postings[term]], np.uint16),
            len(examples),
        )

    @cached_property
    def _ends(self) -> NDArray[np.int64]:
        return np.cumsum(self.counts, dtype=np.int64)

    @cached_property
    def _weights(self) -> Floats:
        return self._weight(self.counts.astype(np.float64))

    @cached_property
    def _lengths(self) -> Floats:
        squares = np.bincount(self.examples, np.repeat(self._weights, self.counts), self.size)
        return np.sqrt(np.maximum(squares, 1e-9))

    def _weight(self, counts: Floats) -> Floats:
        return np.asarray(np.square(1 + np.log((1 + self.size) / (1 + counts))))

    def likeness(self, terms: Iterable[str]) -> Floats:
        """From 0 to 1, for each example."""
        wanted = np.array(_hashed(terms), np.uint32)
        places = np.searchsorted(self.terms, wanted)
        known = [place for place, term in zip(places, wanted, strict=True) if term in self.terms[place : place + 1]]
        products = np.zeros(self.size)
        if not known:
            return products
        for place in known:
            products[self.examples[self._ends[place] - self.counts[place] : self._ends[place]]] += self._weights[place]
        square = self._weights[known].sum() + self._weight(np.ones(len(wanted) - len(known))).sum()
        likeness: Floats = products / (self._lengths * np.sqrt(square))
        return likeness
