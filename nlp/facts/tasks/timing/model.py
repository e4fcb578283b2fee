"""The linear model that says what a candidate is. training/builders/timing.py fits it."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import exp

from resources import RESOURCES

WEIGHTS_FILE = RESOURCES / "timing" / "weights.tsv"
CLASSES = ("deadline", "own", "meeting", "none")


def probabilities(features: Iterable[str]) -> list[float]:
    """The calibrated probability of each of CLASSES."""
    rows = [row for name in sorted(features) if (row := _weights(name))]
    scores = [sum(row[column] for row in rows) for column in range(len(CLASSES))]
    odds = [exp(score - max(scores)) for score in scores]
    return [each / sum(odds) for each in odds]


@lru_cache(maxsize=1 << 14)
def _weights(feature: str) -> tuple[float, ...]:
    """Returns none for an unknown feature. Only those that are asked for are parsed, as a letter has few."""
    return tuple(map(float, _lines().get(feature, "").split()))


@cache
def _lines() -> dict[str, str]:
    _, *lines = WEIGHTS_FILE.read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t", 1) for line in lines)
