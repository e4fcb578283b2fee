"""A conditional logit: the weights under which the right candidates are likeliest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from routing_rules.letters.ranker.terms import Vector


@dataclass(frozen=True, slots=True)
class Choice:
    features: Vector  # a row for each candidate
    right: NDArray[np.bool_]
    offset: Vector  # log-odds that are not fitted
    weight: float = 1


def fit(choices: Sequence[Choice], centre: Vector, signed: Sequence[bool], pull: float) -> Vector:
    """Returns weights, drawn towards `centre` by `pull`. Only the `signed` ones may be negative."""
    features = np.concatenate([choice.features for choice in choices])
    right = np.concatenate([choice.right for choice in choices])
    offset = np.concatenate([choice.offset for choice in choices])
    owner = np.repeat(np.arange(len(choices)), [len(choice.right) for choice in choices])
    importance = np.array([choice.weight for choice in choices])

    def loss(weights: Vector) -> tuple[float, Vector]:
        odds = np.exp(features @ weights + offset)
        of_all, of_right = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = importance[owner] * odds * (1 / of_all[owner] - right / of_right[owner])
        away = weights - centre
        return importance @ np.log(of_all / of_right) + pull * away @ away / 2, slope @ features + pull * away

    bounds = [(-10 if free else 0, 10) for free in signed]
    return np.asarray(minimize(loss, centre, jac=True, method="L-BFGS-B", bounds=bounds).x)
