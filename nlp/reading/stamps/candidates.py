"""Where a stamp may be, by shape alone: inside a small frame, or a short run of letters with nothing at its ends."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from nlp.reading.stamps.blobs import Floats, Integers, Mask, Runs, Shapes, runs_of, shapes_of

_SMALLEST_LETTER = 9  # pixels
# Letters are gathered on grids. Each serves letters from 1.4 to 3.4 times as tall as its cells.
_CELLS = (3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 90)


@dataclass(frozen=True, slots=True)
class Patch:
    """A turned rectangle of a picture, in pixels."""

    x: float
    y: float
    angle: float  # of its length, in radians clockwise
    length: float
    height: float

    def cut(self, picture: Image.Image, scale: float) -> Image.Image:
        """The patch, level and magnified."""
        size = max(1, round(self.length * scale)), max(1, round(self.height * scale))
        cos, sin = math.cos(self.angle) / scale, math.sin(self.angle) / scale
        left = self.x - (cos * size[0] - sin * size[1]) / 2
        top = self.y - (sin * size[0] + cos * size[1]) / 2
        return picture.transform(
            size, Image.Transform.AFFINE, (cos, -sin, left, sin, cos, top), Image.Resampling.BILINEAR
        )

    def moved(self, along: float, down: float, length: float, height: float) -> "Patch":
        """Another patch at the same angle, with its centre that far from this one's."""
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return Patch(self.x + along * cos - down * sin, self.y + along * sin + down * cos, self.angle, length, height)


def framed(mask: Mask) -> Iterator[Patch]:
    """The insides of closed frames. Print may touch a frame from without, and its letters from within."""
    holes = shapes_of(runs_of(~mask, diagonal=False).moments())
    proportion = holes.length / holes.thickness
    likely = (holes.thickness > 2 * _SMALLEST_LETTER) & (proportion > 1.3) & (proportion < 9)
    for hole in np.flatnonzero(likely & (holes.fill > 0.35) & (holes.fill < 0.93)):
        # The letters push the spread of the paper outwards, so the hole is smaller than its moments say.
        shrink = float(holes.fill[hole]) ** 0.3
        length, height = holes.length[hole] * shrink**0.6 - 4, holes.thickness[hole] * shrink - 4
        yield Patch(holes.x[hole], holes.y[hole], holes.angle[hole], length, height)


def lone_words(mask: Mask) -> Iterator[Patch]:
    """Runs of letters at any angle. Frames and rules are left out, whole or broken."""
    runs = runs_of(mask)
    moments = runs.moments()
    blobs = shapes_of(moments)
    is_stroke = blobs.length > 5 * blobs.thickness
    for cell in _CELLS:
        too_large = (blobs.thickness > 3.8 * cell) | (is_stroke & (blobs.length > 3.8 * cell)) | (blobs.fill < 0.13)
        letters = ~too_large & (blobs.length > 0.9 * cell)
        if letters.any():
            yield from _gathered(runs, moments, letters, cell, mask.shape)


def _gathered(runs: Runs, moments: Floats, letters: Mask, cell: int, size: tuple[int, ...]) -> Iterator[Patch]:
    kept = letters[runs.blobs]
    rows, firsts, lasts = runs.rows[kept] // cell, runs.starts[kept] // cell, (runs.ends[kept] - 1) // cell
    grid = np.zeros((size[0] // cell + 1, size[1] // cell + 1), bool)
    for columns in (firsts, (firsts + lasts) // 2, lasts):
        grid[rows, columns] = True
    cells = runs_of(grid)
    word_at = np.full(grid.shape, -1)
    word_at[grid] = np.repeat(cells.blobs, cells.ends - cells.starts)
    word_of = np.zeros(len(letters), int)
    word_of[runs.blobs[kept]] = word_at[rows, firsts]
    words = shapes_of(np.array([np.bincount(word_of[letters], sums[letters]) for sums in moments], float))
    tall_enough = words.thickness > max(_SMALLEST_LETTER, 1.4 * cell)
    proportion = words.length / words.thickness
    likely = tall_enough & (words.thickness < 3.4 * cell) & (proportion > 1.7) & (proportion < 16)
    for word in np.flatnonzero(likely & ~_is_continued(words, word_at, cell)):
        height = words.thickness[word]
        yield Patch(words.x[word], words.y[word], words.angle[word], words.length[word] + 1.3 * height, 1.9 * height)


def _is_continued(words: Shapes, word_at: Integers, cell: int) -> Mask:
    """Whether another word follows or comes before, as in a sentence or a name."""
    own = np.arange(len(words.x))
    continued = np.zeros(len(own), bool)
    for side in (-1, 1):
        met = np.zeros(len(own), int)
        for gap in (0.5, 0.8, 1.1, 1.4, 1.7):
            reach = side * (words.length / 2 + gap * words.thickness)
            columns = ((words.x + reach * np.cos(words.angle)) // cell).astype(int).clip(0, word_at.shape[1] - 1)
            rows = ((words.y + reach * np.sin(words.angle)) // cell).astype(int).clip(0, word_at.shape[0] - 1)
            other = word_at[rows, columns]
            met += (other >= 0) & (other != own)
        continued |= met > 2
    return continued
