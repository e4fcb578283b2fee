"""Multinomial logistic regression, calibrated by temperature scaling on held-out documents."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold

from nlp.facts.tasks.timing.features import WORDING
from nlp.facts.tasks.timing.model import CLASSES
from training.builders.timing.passages import LETTERS, WRITTEN, Example

Floats = NDArray[np.float64]

_FOLDS = 10
_INVERSE_PENALTY = 1.0
_WORDING_VALUE = 0.6
_LEAST_COUNT = 3  # of a feature
_LEAST_WEIGHT = 0.02
_WEIGHTS = {LETTERS: 2.0, WRITTEN: 3.0}  # letters are what the model is for; laws count once
_SCALES = np.arange(0.5, 2, 0.05)
_BINS = (0, 0.05, 0.2, 0.5, 0.8, 0.95, 1.001)


def fit(examples: Sequence[Example]) -> dict[str, Floats]:
    """Each feature's weight for each of CLASSES. Every example has a "family" feature, which is its intercept."""
    counts = Counter(name for each in examples for name in each.features)
    vectorizer = DictVectorizer()
    rows = [{name: _value(name) for name in each.features if counts[name] >= _LEAST_COUNT} for each in examples]
    model = LogisticRegression(C=_INVERSE_PENALTY, fit_intercept=False, max_iter=500)
    model.fit(vectorizer.fit_transform(rows), _truth(examples), [_WEIGHTS.get(each.source, 1) for each in examples])
    weights = {name: _value(name) * row for name, row in zip(vectorizer.feature_names_, model.coef_.T, strict=True)}
    return {name: row for name, row in weights.items() if abs(row).max() >= _LEAST_WEIGHT}


def calibrated(examples: Sequence[Example]) -> tuple[Floats, float]:
    """The held-out probabilities of the examples, and the scale of the weights that suits letters best."""
    scores = np.zeros((len(examples), len(CLASSES)))
    for training, held_out in GroupKFold(_FOLDS).split(scores, groups=[each.group for each in examples]):
        weights = fit([examples[index] for index in training])
        for index in held_out:
            scores[index] = sum(weights[name] for name in sorted(examples[index].features) if name in weights)
    letters = np.array([each.source in _WEIGHTS for each in examples])
    truth = _truth(examples)[letters]
    likelihoods = [np.log(_softmax(scale * scores[letters])[range(len(truth)), truth]).sum() for scale in _SCALES]
    scale = float(_SCALES[np.argmax(likelihoods)])
    return _softmax(scale * scores), scale


def table(examples: Sequence[Example], scale: float) -> str:
    """The text of the weights file."""
    lines = ["\t".join(("feature", *CLASSES))]
    for name, row in sorted(fit(examples).items()):
        lines.append("\t".join((name, *(f"{scale * weight:.2f}" for weight in row))))
    return "\n".join(lines) + "\n"


def report(examples: Sequence[Example], probabilities: Floats) -> str:
    """Precision and recall for each kind of source, and how often each band of probability of a duty came true."""
    truth, guesses = _truth(examples), probabilities.argmax(axis=1)
    kinds = np.array([each.source if each.source in _WEIGHTS else "laws and decisions" for each in examples])
    lines = []
    for kind in sorted(set(kinds)):
        chosen = kinds == kind
        lines.append(f"{kind}: {chosen.sum()} passages, {(truth == guesses)[chosen].mean():.1%} right")
        figures = precision_recall_fscore_support(
            truth[chosen], guesses[chosen], labels=range(len(CLASSES)), zero_division=0
        )
        for name, precision, recall, _, count in zip(CLASSES, *figures, strict=True):
            if count:
                lines.append(f"  {name}: precision {precision:.1%}, recall {recall:.1%} of {count}")
    duties = [CLASSES.index("deadline"), CLASSES.index("meeting")]
    said, came_true = probabilities[:, duties].sum(axis=1), np.isin(truth, duties)
    bands = np.digitize(said, _BINS)
    for band in sorted(set(bands)):
        chosen = bands == band
        lines.append(
            f"from {_BINS[band - 1]:.2f}: {chosen.sum()} passages, said {said[chosen].mean():.1%}, "
            f"true {came_true[chosen].mean():.1%}"
        )
    return "\n".join(lines)


def _value(feature: str) -> float:
    """A smaller value is a stronger penalty."""
    return _WORDING_VALUE if feature.startswith(WORDING) else 1


def _truth(examples: Sequence[Example]) -> NDArray[np.int64]:
    return np.array([CLASSES.index(each.label) for each in examples])


def _softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))
