"""Gradient-boosted trees as plain arrays, so that running them needs numpy alone."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from routing_rules.procedures.suggester.memory import Floats


@dataclass(frozen=True)
class Forest:
    """The nodes of all the trees in a row. A leaf's two children are itself."""

    roots: NDArray[np.int32]
    feature: NDArray[np.int16]
    threshold: NDArray[np.float32]
    left: NDArray[np.int32]
    right: NDArray[np.int32]
    value: NDArray[np.float32]

    def probability(self, features: Floats) -> Floats:
        rows = np.arange(len(features))[:, None]
        nodes = np.tile(self.roots, (len(features), 1))
        rounded = features.astype(np.float32)
        while (self.left[nodes] != nodes).any():
            goes_left = rounded[rows, self.feature[nodes]] <= self.threshold[nodes]
            nodes = np.where(goes_left, self.left[nodes], self.right[nodes])
        probability: Floats = 1 / (1 + np.exp(-self.value[nodes].sum(axis=1, dtype=np.float64)))
        return probability
