"""Which subject a line of text speaks of: a sparse linear classifier over TF-IDF terms."""

from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from routing_rules.letters.ranker.terms import Keys, Terms, Vector

NO_SUBJECT = ""
_SHORT = 100.0  # added to a text's squared length, so that two or three common words do not count as a whole line


def softmax(scores: Vector) -> Vector:
    """Returns probabilities from log-odds, for each row."""
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@dataclass(frozen=True, eq=False)
class Vocabulary:
    keys: Keys  # sorted
    idf: NDArray[np.float32]

    def find(self, keys: Keys) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """Returns each key's row, and whether it is really there."""
        rows = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        return rows, self.keys[rows] == keys

    def vector(self, terms: Terms) -> tuple[NDArray[np.intp], Vector]:
        """Returns each term's row and value. An unknown term has the value 0."""
        rows, known = self.find(terms.keys)
        values = terms.counts * self.idf[rows] * known
        return rows, values / np.sqrt(values @ values + _SHORT)

    def rarity(self, keys: Keys) -> Vector:
        """Returns the inverse document frequency of each key, which is highest for an unknown one."""
        rows, known = self.find(keys)
        return np.where(known, self.idf[rows], self._rarest).astype(np.float64)

    @cached_property
    def _rarest(self) -> float:
        return float(self.idf.max())


@dataclass(frozen=True, eq=False)
class Classifier:
    """The weights of the vocabulary's row `r` are those from `starts[r]` to `starts[r + 1]`."""

    labels: NDArray[np.str_]
    starts: NDArray[np.int32]
    columns: NDArray[np.uint8]  # the label of each weight
    weights: NDArray[np.float16]
    bias: Vector

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez(path, **{field.name: getattr(self, field.name) for field in fields(self)})

    def contributions(self, rows: NDArray[np.intp], values: Vector) -> Vector:
        """Returns the log-odds that each term gives to each label."""
        terms, columns, given = self._given(rows, values)
        table = np.zeros((len(rows), len(self.labels)))
        table[terms, columns] = given
        return table

    def probabilities(self, rows: NDArray[np.intp], values: Vector) -> Vector:
        """Returns the probability of each label."""
        _, columns, given = self._given(rows, values)
        return softmax(np.bincount(columns, given, len(self.labels)) + self.bias)

    def _given(self, rows: NDArray[np.intp], values: Vector) -> tuple[NDArray[np.intp], NDArray[np.uint8], Vector]:
        """Returns the term, the label and the log-odds of each weight that a text touches."""
        starts = self.starts[rows]
        lengths = self.starts[rows + 1] - starts
        terms = np.repeat(np.arange(len(rows)), lengths)
        places = np.arange(len(terms)) + (starts - np.cumsum(lengths) + lengths)[terms]
        return terms, self.columns[places], self.weights[places] * values[terms]
