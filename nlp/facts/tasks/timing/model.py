"""The linear model that says what a candidate is. training/builders/timing.py fits it."""

from collections.abc import Iterable
from functools import cache
from math import exp

from resources import RESOURCES

WEIGHTS_FILE = RESOURCES / "timing" / "weights.tsv"
CLASSES = ("deadline", "own", "meeting", "none")


def probabilities(features: Iterable[str]) -> list[float]:
    """The calibrated probability of each of CLASSES."""
    weights = _weights()
    rows = [weights[name] for name in sorted(features) if name in weights]
    scores = [sum(row[column] for row in rows) for column in range(len(CLASSES))]
    odds = [exp(score - max(scores)) for score in scores]
    return [each / sum(odds) for each in odds]


@cache
def _weights() -> dict[str, tuple[float, ...]]:
    _, *lines = WEIGHTS_FILE.read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {name: tuple(map(float, values)) for name, *values in rows}
