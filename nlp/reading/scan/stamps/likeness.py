"""How much a patch looks like one of the marks. It spares OCR nearly every patch, and tells which way is up."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from nlp.reading.scan.stamps.blobs import Floats, Integers, Mask
from nlp.reading.scan.stamps.candidates import Patch
from nlp.records import replace

MARKS = ("mật", "tối mật", "tuyệt mật", "khẩn", "thượng khẩn", "hỏa tốc")
_SPELT = ("MAT", "TOI MAT", "TUYET MAT", "KHAN", "THUONG KHAN", "HOA TOC")  # only the capitals' band is compared
_LETTER_COUNTS = np.array([len(spelt.replace(" ", "")) for spelt in _SPELT])

_WORKING_HEIGHT = 44
_ROWS, _COLUMNS = 8, 48
_DRIFT = 4  # columns by which a letter may lie to either side of its place in a template
_BEND = 0.0015  # the price of each step of drift
_NUDGES = np.radians(np.arange(-12, 12.1, 1))


@dataclass(frozen=True, slots=True)
class Likeness:
    letters: Patch  # upright, from the top of the capitals to the baseline
    mark: str
    score: float  # a correlation


def likeness_of(patch: Patch, picture: Image.Image, threshold: int) -> Likeness | None:
    """The mark that the ink in the patch is most like. None if it is no line of letters."""
    scale = _WORKING_HEIGHT / patch.height
    ink = _ink(patch, picture, scale, threshold)
    if np.count_nonzero(ink) < 60:
        return None
    if tilt := _tilt(ink):
        patch = replace(patch, angle=patch.angle + tilt)
        ink = _ink(patch, picture, scale, threshold)
    box = _letter_box(ink)
    if not box:
        return None
    left, top, right, bottom = box
    band = _without_gaps(ink[top:bottom, left:right])
    templates, marks = _templates()
    width = band.shape[1] / band.shape[0] / _LETTER_COUNTS[marks]
    fitting = np.flatnonzero((width > 0.42) & (width < 1.5))
    if not len(fitting):
        return None
    scores = _similarity(_pattern(band), templates[fitting])
    best = fitting[scores.argmax()]
    score, mark, turn = float(scores.max()), MARKS[marks[best]], math.pi * (best % 2)
    along, down = (left + right - ink.shape[1]) / 2 / scale, (top + bottom - ink.shape[0]) / 2 / scale
    letters = patch.moved(along, down, (right - left) / scale, (bottom - top) / scale)
    return Likeness(replace(letters, angle=letters.angle + turn), mark, score)


def _ink(patch: Patch, picture: Image.Image, scale: float, threshold: int) -> Mask:
    shades = np.asarray(patch.cut(picture, scale))
    ink: Mask = shades > max(0.5 * threshold, 0.4 * int(np.sort(shades, axis=None, kind="stable")[-shades.size // 40]))
    return ink


def _tilt(ink: Mask) -> float:
    """The angle at which the top and the foot of the letters are sharpest."""
    y, x = np.nonzero(ink[:, ::2])
    x = 2 * x - ink.shape[1] / 2
    heights = np.outer(np.cos(_NUDGES), y) - np.outer(np.sin(_NUDGES), x)
    rows = (heights - heights.min() + 2).astype(int)
    span = int(rows.max()) + 3
    rows += span * np.arange(len(_NUDGES))[:, None]
    profiles = np.sqrt(np.bincount(rows.ravel(), minlength=span * len(_NUDGES)).reshape(-1, span))
    return float(_NUDGES[((profiles[:, 2:] - profiles[:, :-2]) ** 2).sum(axis=1).argmax()])


def _letter_box(ink: Mask) -> tuple[int, int, int, int] | None:
    """Left, top, right and bottom of the capitals, without their accents or what is left of a frame."""
    profile = ink.sum(axis=1)
    middle = len(profile) // 2
    full = profile > 0.42 * np.sort(profile[middle - 6 : middle + 7])[6]
    if not full[middle]:
        return None
    top = middle - int(np.argmin(np.append(full[:middle][::-1], False)))
    bottom = middle + int(np.argmin(np.append(full[middle:], False)))
    if bottom - top < 9:
        return None
    # The side of a frame runs on above and below the letters.
    reach = (bottom - top) // 3
    is_side = ink[max(0, top - reach) : bottom + reach].mean(axis=0) > 0.92
    sides, end = np.flatnonzero(is_side), len(is_side) // 4
    first = max(sides[sides < end] + 3, default=0)
    last = min(sides[sides > 3 * end] - 2, default=len(is_side))
    columns = first + np.flatnonzero(ink[top:bottom, first:last].sum(axis=0) > 1)
    if len(columns) < bottom - top:
        return None
    return int(columns[0]), top, int(columns[-1]) + 1, bottom


def _without_gaps(band: Mask) -> Mask:
    """Letters are spaced in many ways."""
    return band[:, band.any(axis=0)]


def _pattern(band: Mask) -> Floats:
    """A row for each column of the letters, scaled to a length of 1."""
    small = Image.fromarray(band.astype(np.uint8) * 255).resize((_COLUMNS, _ROWS), Image.Resampling.BILINEAR)
    columns = np.asarray(small, float).T
    pattern: Floats = columns - columns.mean(axis=0)  # serifs darken whole rows
    return pattern / max(float(np.linalg.norm(pattern)), 1e-9)


def _similarity(pattern: Floats, templates: Floats) -> Floats:
    """The correlation with each template under dynamic time warping, as fonts differ in their letters' widths."""
    places = (np.arange(_COLUMNS)[:, None] + np.arange(-_DRIFT, _DRIFT + 1)).clip(0, _COLUMNS - 1)
    near = pattern[places]
    costs = -2 * (near @ templates.transpose(1, 2, 0))  # by column, drift and template
    costs += (near**2).sum(axis=2)[:, :, None] + (templates**2).sum(axis=2).T[:, None, :]
    totals = costs[0] + 4 * _BEND * np.abs(np.arange(-_DRIFT, _DRIFT + 1))[:, None]
    for cost in costs[1:]:
        bent = totals + _BEND
        np.minimum(totals[1:], bent[:-1], out=totals[1:])
        np.minimum(totals[:-1], bent[1:], out=totals[:-1])
        totals += cost
    similarity: Floats = 1 - totals.min(axis=0) / 2
    return similarity


@cache
def _templates() -> tuple[Floats, Integers]:
    """The marks in Pillow's own font, light and bold, upright and italic, and the index of each one's mark.

    Every second one is upside down.
    """
    font = ImageFont.load_default(48)
    patterns, marks = [], []
    for index, spelt in enumerate(_SPELT):
        for weight, lean in product((1, 3), (0, 0.24)):
            picture = Image.new("L", (60 * len(spelt), 80))
            ImageDraw.Draw(picture).text((20, 60), " ".join(spelt), 255, font, "ls", stroke_width=weight)
            picture = picture.transform(picture.size, Image.Transform.AFFINE, (1, lean, -60 * lean, 0, 1, 0))
            pattern = _pattern(_without_gaps(np.asarray(picture.crop(picture.getbbox())) > 127))
            patterns += [pattern, pattern[::-1, ::-1]]
            marks += [index, index]
    return np.array(patterns), np.array(marks)
