"""Measures that look at each token's tag rather than at entities."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from training.scoring.entities import Score

Tags = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class TokenScores:
    """Micro-F1 in per cent. With O counted, it is plain accuracy, and mostly that of the words outside entities."""

    with_o: float
    without_o: float


def illegal_moves(tags: Sequence[str]) -> int:
    """How many I tags continue nothing of their label."""
    return sum(tag.startswith("I-") and before[2:] != tag[2:] for before, tag in pairwise(("O", *tags)))


def token_scores(gold: Tags, predicted: Tags) -> TokenScores:
    pairs = [pair for right, found in zip(gold, predicted, strict=True) for pair in zip(right, found, strict=True)]
    inside = Score.of(
        sum(right == found != "O" for right, found in pairs),
        sum(found != "O" for _, found in pairs),
        sum(right != "O" for right, _ in pairs),
    )
    return TokenScores(Score.of(sum(right == found for right, found in pairs), len(pairs), len(pairs)).f1, inside.f1)
