"""Whether a difference is more than chance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from statistics import fmean, stdev

from nlp.spans import Span
from training.scoring.entities import Spans


@dataclass(frozen=True, slots=True)
class Spread:
    """`deviation` is the sample standard deviation, which one value does not have."""

    mean: float
    deviation: float | None
    count: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread":
        return cls(fmean(values), stdev(values) if len(values) > 1 else None, len(values))

    def __str__(self) -> str:
        return f"{self.mean:.2f}" + ("" if self.deviation is None else f" ± {self.deviation:.2f}")


@dataclass(frozen=True, slots=True)
class McNemar:
    """The cases that just one of two systems gets right."""

    first_only: int
    second_only: int

    @property
    def p(self) -> float:
        """Exact and two-sided, since the chi-squared form is wrong for the few cases that good systems differ on."""
        cases = self.first_only + self.second_only
        tail = sum(comb(cases, count) for count in range(min(self.first_only, self.second_only) + 1))
        return min(1.0, 2 * tail / (1 << cases))


def mcnemar(gold: Spans, first: Spans, second: Spans) -> McNemar:
    """A case is a sentence, right when all its spans are.

    The spans of one sentence fail together, so counting each of them would overstate the evidence. Counting only
    the right answers would also make a span that was made up cost nothing.
    """
    outcomes = Counter(
        (places(one) == places(right), places(other) == places(right))
        for right, one, other in zip(gold, first, second, strict=True)
    )
    return McNemar(outcomes[True, False], outcomes[False, True])


def places(spans: Sequence[Span]) -> set[tuple[int, int, str]]:
    """The spans without their confidence."""
    return {(span.start, span.end, span.label) for span in spans}


def cohens_kappa(first: Sequence[str], second: Sequence[str]) -> float:
    """Agreement between two labellings of the same items, beyond what their habits alone would give."""
    observed = fmean(one == other for one, other in zip(first, second, strict=True))
    habits = Counter(second)
    expected = sum(count * habits[label] for label, count in Counter(first).items()) / len(first) ** 2
    return 1.0 if expected == 1 else (observed - expected) / (1 - expected)
