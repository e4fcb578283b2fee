"""Where a stamp may be, by shape alone: inside a small frame, or a short run of letters with nothing at its ends."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from nlp.reading.scan.stamps.blobs import Floats, Integers, Mask, Runs, Shapes, components, ranges, runs_of, shapes_of
from nlp.reading.scan.stamps.inks import widest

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

    def is_near(self, other: "Patch") -> bool:
        """Whether the two would show the same letters."""
        slack = 0.15 * self.height
        if abs(self.x - other.x) > slack or abs(self.y - other.y) > slack:
            return False
        return abs(self.height - other.height) < slack and abs(self.length - other.length) < 3 * slack


def framed(mask: Mask) -> Iterator[Patch]:
    """The insides of closed frames. Print may touch a frame from without, and its letters from within."""
    holes = shapes_of(runs_of(~widest(mask), diagonal=False).moments())
    proportion = holes.length / holes.thickness
    likely = (holes.thickness > 2 * _SMALLEST_LETTER) & (proportion > 1.3) & (proportion < 9)
    for hole in np.flatnonzero(likely & (holes.fill > 0.3) & (holes.fill < 0.93)):
        # The letters push the spread of the paper outwards, so the hole is less tall than its moments say.
        height = holes.thickness[hole] * holes.fill[hole] ** 0.3 - 2
        length = holes.length[hole] + 0.6 * height
        yield Patch(*map(float, (holes.x[hole], holes.y[hole], holes.angle[hole], length, height)))


def lone_words(mask: Mask) -> Iterator[Patch]:
    """Runs of letters at any angle. Frames and rules are left out, whole or broken."""
    runs = runs_of(mask)
    moments = runs.moments()
    blobs = shapes_of(moments)
    is_stroke = blobs.length > 5 * blobs.thickness
    for cell in _CELLS:
        no_letter = (blobs.thickness > 3.8 * cell) | is_stroke | (blobs.fill < 0.13)
        letters = ~no_letter & (blobs.length > 1.1 * cell)
        if letters.any():
            yield from _gathered(runs, moments, letters, cell, mask.shape)


def _gathered(runs: Runs, moments: Floats, letters: Mask, cell: int, size: tuple[int, ...]) -> Iterator[Patch]:
    kept = letters[runs.blobs]
    rows, firsts, lasts = runs.rows[kept] // cell, runs.starts[kept] // cell, (runs.ends[kept] - 1) // cell
    grid = np.zeros((size[0] // cell + 1, size[1] // cell + 1), bool)
    grid[np.repeat(rows, lasts - firsts + 1), ranges(firsts, lasts - firsts + 1)] = True
    cells = runs_of(grid)
    word_at = np.full(grid.shape, -1)
    word_at[grid] = np.repeat(cells.blobs, cells.ends - cells.starts)
    word_of = np.zeros(len(letters), int)
    word_of[runs.blobs[kept]] = word_at[rows, firsts]
    word_moments = _summed(moments[:, letters], word_of[letters])
    phrase_of = _phrases(shapes_of(word_moments), word_at, cell)
    words = shapes_of(_summed(word_moments, phrase_of))
    tall_enough = words.thickness > max(_SMALLEST_LETTER, 1.4 * cell)
    proportion = words.length / words.thickness
    likely = tall_enough & (words.thickness < 3.4 * cell) & (proportion > 2) & (proportion < 13)
    strokes = np.bincount(phrase_of[word_at[rows, firsts]])
    likely &= (strokes > 3.2 * words.thickness) & (words.fill > 0.14) & (words.fill < 0.85)
    met = _met(words, np.append(phrase_of, -1)[word_at], cell)
    crowding = ((met >= 0) & (met != np.arange(len(likely)))).sum(axis=0)
    is_level = np.abs(np.sin(2 * words.angle)) < 0.25  # as a piece of a line of print is
    for word in np.flatnonzero(likely & (crowding < np.where(is_level, 2, 5))):
        height = words.thickness[word]
        length = words.length[word] + 2 * height
        yield Patch(*map(float, (words.x[word], words.y[word], words.angle[word], length, 1.9 * height)))


def _summed(moments: Floats, groups: Integers) -> Floats:
    return np.array([np.bincount(groups, sums) for sums in moments], float)


def _met(words: Shapes, word_at: Integers, cell: int) -> Integers:
    """The words that lie at a few distances beyond the ends of each word, in columns. -1 is paper."""
    gaps = np.array([0.4, 0.7, 1, 1.3, 1.6])[:, None]
    reach = words.length / 2 + gaps * words.thickness
    reach = np.concatenate([reach, -reach])
    columns = ((words.x + reach * np.cos(words.angle)) // cell).astype(int).clip(0, word_at.shape[1] - 1)
    rows = ((words.y + reach * np.sin(words.angle)) // cell).astype(int).clip(0, word_at.shape[0] - 1)
    met: Integers = word_at[rows, columns]
    return met


def _phrases(words: Shapes, word_at: Integers, cell: int) -> Integers:
    """Numbers the words so that those which follow one another on a line share a number."""
    met = _met(words, word_at, cell)
    one, other = np.nonzero(met >= 0)[1], met[met >= 0]
    x, y = words.x[other] - words.x[one], words.y[other] - words.y[one]
    aside = np.abs(y * np.cos(words.angle[one]) - x * np.sin(words.angle[one]))
    in_line = aside < 0.3 * words.thickness[one] + 0.1 * np.hypot(x, y)
    alike = np.abs(np.log(words.thickness[other] / words.thickness[one])) < 0.5
    linked = in_line & alike & (words.length[one] > 1.5 * words.thickness[one])
    return components(len(words.x), one[linked], other[linked])
