"""Precision, recall and F1 of entities, in the four modes of SemEval 2013 task 9.1."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from nlp.spans import Span

Spans = Sequence[Sequence[Span]]  # one list for each sentence; offsets may count letters or words


@dataclass(frozen=True, slots=True)
class Score:
    """In per cent. `support` is the number of right answers."""

    precision: float
    recall: float
    f1: float
    support: int

    @classmethod
    def of(cls, credit: float, predicted: int, gold: int) -> "Score":
        return cls(_percent(credit, predicted), _percent(credit, gold), _percent(2 * credit, predicted + gold), gold)


@dataclass(frozen=True, slots=True)
class Scores:
    micro: Score
    macro: Score
    labels: dict[str, Score]


def _same_place(found: Span, right: Span) -> bool:
    return (found.start, found.end) == (right.start, right.end)


# What a found span earns from a right one that it overlaps.
MODES: dict[str, Callable[[Span, Span], float]] = {
    "strict": lambda found, right: _same_place(found, right) and found.label == right.label,
    "exact": _same_place,
    "partial": lambda found, right: 1.0 if _same_place(found, right) else 0.5,
    "type": lambda found, right: found.label == right.label,
}


def score(gold: Spans, predicted: Spans, mode: str = "strict") -> Scores:
    """A label's own score looks at the spans of that label alone, as in nervaluate and seqeval."""
    names = sorted({span.label for sentence in (*gold, *predicted) for span in sentence})
    labels = {name: _micro(only(name, gold), only(name, predicted), mode) for name in names}
    micro = _micro(gold, predicted, mode)
    macro = Score(
        _mean(each.precision for each in labels.values()),
        _mean(each.recall for each in labels.values()),
        _mean(each.f1 for each in labels.values()),
        micro.support,
    )
    return Scores(micro, macro, labels)


def score_all_modes(gold: Spans, predicted: Spans) -> dict[str, Scores]:
    return {mode: score(gold, predicted, mode) for mode in MODES}


def only(label: str, sentences: Spans) -> Spans:
    return [[span for span in sentence if span.label == label] for sentence in sentences]


def _micro(gold: Spans, predicted: Spans, mode: str) -> Score:
    credit = sum(_credit(right, found, mode) for right, found in zip(gold, predicted, strict=True))
    return Score.of(credit, sum(map(len, predicted)), sum(map(len, gold)))


def _credit(gold: Sequence[Span], predicted: Sequence[Span], mode: str) -> float:
    """Each right span pays once: to the first found span that takes it as its best match."""
    earns = MODES[mode]
    unmatched, total = sorted(gold), 0.0
    for found in sorted(predicted):
        if candidates := [right for right in unmatched if found.overlaps(right)]:
            best = max(candidates, key=lambda right: earns(found, right))
            if mode == "type" and earns(found, best):
                best = min((right for right in candidates if earns(found, right)), key=lambda x: _distance(found, x))
            unmatched.remove(best)
            total += earns(found, best)
    return total


def _distance(one: Span, other: Span) -> int:
    return abs(one.start - other.start) + abs(one.end - other.end)


def _percent(part: float, whole: int) -> float:
    return 100 * part / whole if whole else 0.0


def _mean(values: Iterable[float]) -> float:
    return fmean(list(values) or [0.0])
