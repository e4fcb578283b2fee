"""Made-up blanks as the frozen recogniser sees them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from nlp.reading.scan.blanks.cutting import cut
from nlp.reading.scan.blanks.recogniser import Recogniser
from nlp.records import replace
from training.builders.digits.graph import FEATURES
from training.builders.digits.hands import made_up, worn


@dataclass(frozen=True, slots=True)
class Sample:
    features: NDArray[np.float16]
    letters: NDArray[np.float32]
    digits: str


def sample(model: Recogniser, fonts: Sequence[Path], chance: random.Random) -> Sample:
    """One blank, cut out as the product cuts it but less exactly."""
    page, blank, digits = made_up(chance, fonts)
    page = worn(page.crop((0, 0, round(blank.right + 20), page.height)), chance)
    left, right = (edge + chance.gauss(0, 0.08 * blank.size) for edge in (blank.left, blank.right))
    picture = cut(page, replace(blank, left=left, right=right), chance.uniform(0.03, 0.25), chance.uniform(1.0, 1.55))
    features, letters = model.run(picture, FEATURES, "letters")
    return Sample(features.astype(np.float16), letters, digits)
