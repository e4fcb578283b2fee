"""Fits the whole ranker, and cross-validates each part."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from nlp.records import replace
from routing_rules.letters.ranker.classifier import softmax
from routing_rules.letters.ranker.clues import Clues
from routing_rules.letters.ranker.features import FEATURES, SIGNED, features, kind_of_office
from routing_rules.letters.ranker.model import Model
from routing_rules.letters.ranker.remits import Remits
from routing_rules.letters.ranker.terms import Vector
from routing_rules.letters.ranker.weighing import with_odd_choices
from training.builders.ranker import classifiers, logit
from training.builders.ranker.cases import Case, line_cases, units_of
from training.builders.ranker.lines import Line
from training.builders.ranker.logit import Choice
from training.builders.ranker.offices import history_choices

FOLDS = 4
_TRIED = 60
_KINDS = ("committee", "department")
_BANDS = (0, 0.5, 0.7, 0.9, 0.95, 1.001)
# Bare lines are many, and a published document is tried at several offices.
_IMPORTANCE = {
    "subject lines": 0.07,
    "tasks on an occasion": 0.1,
    "published documents": 0.5,
    "other fields' documents": 0.5,
    "untitled documents": 0.3,
    "published tasks": 1.0,
    "whole documents": 2.0,
    "written letters": 1.0,
}

Outcome = tuple[float, bool]  # the confidence in the first unit, and whether it is right


@dataclass(frozen=True, slots=True)
class Example:
    group: str
    kind: str  # of office
    fold: int
    choice: Choice


def examples_of(cases: Iterable[Case], model: Model) -> list[Example]:
    examples = []
    for case in cases:
        remits = Remits(units_of(case.office), {}, model)
        table = features(Clues(case.letter, case.tasks, remits).all, remits)
        right = np.isin([*remits.ids, ""], list(case.right(remits.units)))
        choice = Choice(table, right, np.zeros(len(table)), _IMPORTANCE[case.group])
        examples.append(Example(case.group, kind_of_office(remits), case.number % FOLDS, choice))
    return examples


def fit_weights(examples: Sequence[Example]) -> dict[str, Vector]:
    """Returns the weights for each kind of office."""
    signed = [name in SIGNED for name in FEATURES]
    centre = np.where(signed, 0.0, 0.2)
    return {
        kind: logit.fit([each.choice for each in examples if each.kind == kind], centre, signed, pull=3)
        for kind in _KINDS
    }


def outcome(likely: Vector, choice: Choice) -> Outcome:
    best = likely.argmax()
    return float(likely[best]), bool(choice.right[best])


def figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    confidence, right = np.array(outcomes).T
    sure = confidence >= 0.95  # a little under the bar for `routed`, which real letters showed must be higher
    shares = {"right": right.mean(), "sure": sure.mean(), "right when sure": right[sure].mean() if sure.any() else 0}
    return {"cases": len(outcomes)} | {name: round(100 * float(share), 1) for name, share in shares.items()}


def calibration(outcomes: Sequence[Outcome]) -> dict[str, dict[str, float]]:
    table = {}
    for low, high in pairwise(_BANDS):
        band = [each for each in outcomes if low <= each[0] < high]
        if band:
            mean, right = np.mean(band, axis=0).round(3).tolist()
            table[f"from {low}"] = {"cases": len(band), "confidence": mean, "right": right}
    return table


def cross_validated(examples: Sequence[Example]) -> dict[str, list[Outcome]]:
    outcomes = defaultdict(list)
    for fold in range(FOLDS):
        weights = fit_weights([each for each in examples if each.fold != fold])
        for each in examples:
            if each.fold == fold:
                likely = with_odd_choices(softmax(each.choice.features @ weights[each.kind]))
                outcomes[f"{each.group} at a {each.kind}"].append(outcome(likely, each.choice))
    return outcomes


def fit_history(folds: Sequence[list[Choice]]) -> tuple[Vector, dict[str, list[Outcome]]]:
    def fit(chosen: Iterable[list[Choice]]) -> Vector:
        return logit.fit([each for fold in chosen for each in fold], np.ones(1), [False], pull=0.1)

    outcomes = defaultdict(list)
    for fold in folds:
        weights = fit(other for other in folds if other is not fold)
        for each in fold:
            outcomes["simulated offices"].append(outcome(softmax(each.offset + each.features @ weights), each))
    return fit(folds), outcomes


def named(names: Sequence[str], weights: Vector) -> dict[str, float]:
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def build(
    written: Sequence[Line],
    published: Sequence[Line],
    public: Sequence[Line],
    letters: Sequence[Case],
    folder: Path,
    tried: int = _TRIED,
) -> dict[str, dict[str, dict[str, float]]]:
    """Saves a ranker in `folder`, and returns its figures. `tried` letters come to each simulated office."""

    def model_of(held_out: int | None) -> Model:
        ours, theirs = ([each for each in lines if each.document % FOLDS != held_out] for lines in (written, published))
        return classifiers.fit(ours, [*theirs, *public])

    model, blind = model_of(None), [model_of(fold) for fold in range(FOLDS)]
    folds = [[line for line in written if line.document % FOLDS == fold] for fold in range(FOLDS)]
    examples = []
    for fold in range(FOLDS):
        cases = (case for case in letters if case.number % FOLDS == fold)
        examples += examples_of([*cases, *line_cases(folds[fold], fold)], blind[fold])
    outcomes = cross_validated(examples)
    bands = calibration([each for group in outcomes.values() for each in group])
    weights = {kind: named(FEATURES, fitted) for kind, fitted in fit_weights(examples).items()}
    offices = [
        list(history_choices(folds[fold], replace(blind[fold], weights=weights), fold, tried)) for fold in range(FOLDS)
    ]
    taught, simulated = fit_history(offices)
    weights["history"] = named(["votes"], taught)
    scores = {group: figures(each) for group, each in sorted((outcomes | simulated).items())}
    about = {"cross-validation": scores, "calibration": bands}
    replace(model, weights=weights).save(folder, about)
    return about
