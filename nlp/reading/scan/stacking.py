"""Moves text that stands beside other text, out of step with its lines, to a strip under the page.

Read as one block, the recipients and the signer, or the cells of a row, would be taken for tall lines of nonsense.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from nlp.reading.scan.tesseract import Reading
from nlp.records import replace

# In pixels at 180 dpi.
_TALLEST_LINE, _GUTTER, _PADDING = 52, 28, 30
_DEEPEST = 3
_TALLEST_PICTURE = 9000

Area = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Stacked:
    picture: Image.Image
    starts: list[int]  # of the page and of each moved area, down the picture
    shifts: list[int]

    def restore(self, word: Reading) -> Reading:
        shift = self.shifts[max(0, bisect_right(self.starts, (word.top + word.bottom) / 2) - 1)]
        return replace(word, top=word.top - shift, bottom=word.bottom - shift, base=word.base - shift)


def stack_columns(page: Image.Image) -> Stacked:
    moved: list[Area] = []
    starts, shifts, height = [0], [0], page.height
    # The innermost areas go first, as an outer one takes along what is still in it.
    for area in _beside(np.asarray(page) < 140, 0, 0, _DEEPEST):
        _, top, _, bottom = area
        if height + bottom - top + 2 * _PADDING <= _TALLEST_PICTURE:
            moved.append(area)
            starts.append(height)
            shifts.append(height + _PADDING - top)
            height += bottom - top + 2 * _PADDING
    picture = Image.new("L", (page.width, height), 255)
    picture.paste(page)
    for area, start in zip(moved, starts[1:], strict=True):
        picture.paste(picture.crop(area), (area[0], start + _PADDING))
        picture.paste(255, area)
    return Stacked(picture, starts, shifts)


def _beside(ink: NDArray[np.bool_], x: int, y: int, depth: int) -> Iterator[Area]:
    for top, bottom in inked_runs(ink.sum(axis=1) > 2, 3):
        is_tall = bottom - top > _TALLEST_LINE
        columns = inked_runs(ink[top:bottom].sum(axis=0) > 1, _GUTTER) if is_tall and depth else []
        for index, (left, right) in enumerate(columns if len(columns) > 1 else []):
            yield from _beside(ink[top:bottom, left:right], x + left, y + top, depth - 1)
            if index:
                yield max(0, x + left - 6), max(0, y + top - 1), x + right + 6, y + bottom + 1


def inked_runs(inked: NDArray[np.bool_], least_gap: int) -> list[tuple[int, int]]:
    """The start and end of each run of ink, bridging gaps up to `least_gap`."""
    places = np.flatnonzero(inked)
    runs = np.split(places, np.flatnonzero(np.diff(places) > least_gap) + 1)
    return [(int(run[0]), int(run[-1]) + 1) for run in runs if len(run)]
