"""Packs the little ink that is left on a page into a small picture, as Tesseract takes time over blank paper too."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from nlp.reading.scan.stacking import Area, inked_runs
from nlp.reading.scan.stamps.blobs import Mask
from nlp.reading.scan.tesseract import Reading
from nlp.records import replace

# In pixels at 300 dpi.
_TALLEST_LINE, _SMALLEST_LETTER, _GUTTER, _SPACE, _ACCENT = 86, 14, 46, 30, 10
_DEEPEST = 4
_TALLEST_PICTURE = 30_000  # Tesseract counts pixels in 16 bits
_INK = 170


@dataclass(frozen=True, slots=True)
class _Row:
    top: int  # in the packed picture, as are the lefts
    lefts: list[int]
    areas: list[Area]  # on the page


@dataclass(frozen=True, slots=True)
class Packed:
    picture: Image.Image
    rows: list[_Row]

    def restore(self, word: Reading) -> Reading:
        """The word where it stands on the page."""
        row = self.rows[max(0, bisect_right(self.rows, (word.top + word.bottom) / 2, key=lambda row: row.top) - 1)]
        inset = min(_SPACE, (word.right - word.left) / 2)  # a word's box may reach into the gap beside it
        first, last = (max(0, bisect_right(row.lefts, x) - 1) for x in (word.left + inset, word.right - inset))
        down = row.areas[0][1] - row.top
        return replace(
            word,
            left=row.areas[first][0] + max(0, word.left - row.lefts[first]),
            right=min(row.areas[last][2], row.areas[last][0] + word.right - row.lefts[last]),
            top=word.top + down,
            bottom=word.bottom + down,
            base=word.base + down,
        )


def pack(page: Image.Image) -> Packed:
    """Each line of the page on a row of its own, with its wide gaps closed and its specks left out."""
    rows: list[_Row] = []
    width, height = 1, _SPACE
    for areas in _lines(np.asarray(page) < _INK, 0, 0, _DEEPEST):
        if height > _TALLEST_PICTURE - page.height and rows:
            break
        lefts, end = [], _SPACE
        for left, _, right, _ in areas:
            lefts.append(end)
            end += right - left + _SPACE
        rows.append(_Row(height, lefts, areas))
        width, height = max(width, end), height + areas[0][3] - areas[0][1] + _SPACE
    picture = Image.new("L", (width, height), 255)
    for row in rows:
        for left, area in zip(row.lefts, row.areas, strict=True):
            picture.paste(page.crop(area), (left, row.top))
    return Packed(picture, rows)


def _lines(ink: Mask, x: int, y: int, depth: int) -> Iterator[list[Area]]:
    """Cuts the ink across and down in turn, until it is in lines. The areas of a line are equally tall."""
    for top, bottom in inked_runs(ink.max(axis=1), 5):
        band = ink[top:bottom]
        columns = [
            (left, right) for left, right in inked_runs(band.max(axis=0), _GUTTER) if _has_letters(band[:, left:right])
        ]
        is_whole = columns == [(0, ink.shape[1])] and len(band) == len(ink)
        if bottom - top > _TALLEST_LINE and depth and not is_whole:
            for left, right in columns:
                yield from _lines(band[:, left:right], x + left, y + top, depth - 1)
        elif columns:
            above = max(0, y + top - _ACCENT)
            yield [(max(0, x + left - 2), above, x + right + 2, y + bottom + 2) for left, right in columns]


def _has_letters(ink: Mask) -> bool:
    """As against dust, and the accents of words that were taken away."""
    return any(bottom - top >= _SMALLEST_LETTER for top, bottom in inked_runs(ink.max(axis=1), 1))
