"""From the recogniser's chances for each frame to the digits of a blank, under what a serial, day or month can be."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_BEAM = 12
_UNLIKELY = 1e-4
_HIGHEST = {"serial": 999_999, "day": 31, "month": 12}


@dataclass(frozen=True, slots=True)
class Digits:
    text: str  # empty where nothing is written
    chance: float


def decode(views: Sequence[NDArray[np.float32]], part: str) -> Digits:
    """The likeliest "serial", "day" or "month", on average over several views of its blank.

    What cannot be one is passed over, but its chance is not shared out: a day that looks like 34 stays in doubt.
    """
    spellings: dict[str, float] = defaultdict(float)
    for frames in views:
        for text, chance in _beam_search(frames).items():
            if not text or (0 < int(text) <= _HIGHEST[part] and len(text) <= len(str(_HIGHEST[part]))):
                spellings[text] += chance / len(views)
    values: dict[str, float] = defaultdict(float)  # 03 and 3 are one day
    for text, chance in spellings.items():
        values[text.lstrip("0")] += chance
    best = max(spellings, key=lambda text: (values[text.lstrip("0")], spellings[text]), default="")
    return Digits(best, values[best.lstrip("0")])


def _beam_search(frames: NDArray[np.float32]) -> dict[str, float]:
    """CTC prefix beam search. A path is its digits so far, and whether its last frame showed the last of them."""
    paths = {("", False): 1.0}
    for frame in frames.tolist():
        longer: dict[tuple[str, bool], float] = defaultdict(float)
        digits = [(str(digit), chance) for digit, chance in enumerate(frame[1:]) if chance > _UNLIKELY]
        for (text, is_open), so_far in paths.items():
            longer[text, False] += so_far * frame[0]
            for digit, chance in digits:
                goes_on = is_open and text[-1] == digit
                longer[text if goes_on else text + digit, True] += so_far * chance
        paths = dict(sorted(longer.items(), key=lambda path: -path[1])[: 2 * _BEAM])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in paths.items():
        texts[text] += chance
    return texts
