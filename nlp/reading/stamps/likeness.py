"""How much a patch looks like one of the marks. It spares OCR nearly every patch, and tells which way is up."""

import math
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from nlp.reading.stamps.blobs import Floats, Mask
from nlp.reading.stamps.candidates import Patch

MARKS = ("mật", "tối mật", "tuyệt mật", "khẩn", "thượng khẩn", "hỏa tốc")
_SPELT = ("MAT", "TOI MAT", "TUYET MAT", "KHAN", "THUONG KHAN", "HOA TOC")  # only the capitals' band is compared

_WORKING_HEIGHT = 48
_ROWS, _COLUMNS_PER_LETTER = 8, 6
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
    patch = replace(patch, angle=patch.angle + _tilt(ink))
    ink = _ink(patch, picture, scale, threshold)
    box = _letter_box(ink)
    if not box:
        return None
    left, top, right, bottom = box
    band = _without_gaps(ink[top:bottom, left:right])
    best = (0.0, "", 0.0)
    for mark, spelt in zip(MARKS, _SPELT, strict=True):
        count = len(spelt.replace(" ", ""))
        if 0.42 < band.shape[1] / band.shape[0] / count < 1.6:
            pattern = _pattern(band, count)
            best = max(best, (float((_templates(spelt) @ pattern).max()), mark, 0))
            best = max(best, (float((_templates(spelt) @ pattern[::-1]).max()), mark, math.pi))
    score, mark, turn = best
    along, down = (left + right - ink.shape[1]) / 2 / scale, (top + bottom - ink.shape[0]) / 2 / scale
    letters = patch.moved(along, down, (right - left) / scale, (bottom - top) / scale)
    return Likeness(replace(letters, angle=letters.angle + turn), mark, score)


def _ink(patch: Patch, picture: Image.Image, scale: float, threshold: int) -> Mask:
    shades = np.asarray(patch.cut(picture, scale))
    ink: Mask = shades > max(threshold, 0.45 * int(shades.max()))
    return ink


def _tilt(ink: Mask) -> float:
    """The angle at which the top and the foot of the letters are sharpest."""
    y, x = np.nonzero(ink)
    x = x - ink.shape[1] / 2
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
    full = profile > 0.42 * np.median(profile[middle - 6 : middle + 7])
    if not full[middle]:
        return None
    top = middle - int(np.argmin(np.append(full[:middle][::-1], False)))
    bottom = middle + int(np.argmin(np.append(full[middle:], False)))
    if bottom - top < 9:
        return None
    # The side of a frame runs on above and below the letters.
    reach = (bottom - top) // 4
    is_side = ink[max(0, top - reach) : bottom + reach].mean(axis=0) > 0.92
    is_side[len(is_side) // 6 : -len(is_side) // 6] = False
    is_side = np.convolve(is_side, np.ones(5), "same") > 0
    columns = np.flatnonzero((ink[top:bottom].sum(axis=0) > 1) & ~is_side)
    if len(columns) < bottom - top:
        return None
    return int(columns[0]), top, int(columns[-1]) + 1, bottom


def _without_gaps(band: Mask) -> Mask:
    """Letters are spaced in many ways."""
    return band[:, band.any(axis=0)]


def _pattern(band: Mask, letters: int) -> Floats:
    size = letters * _COLUMNS_PER_LETTER, _ROWS
    small = np.asarray(Image.fromarray(band.astype(np.uint8) * 255).resize(size, Image.Resampling.BILINEAR), float)
    pattern: Floats = (small - small.mean(axis=1, keepdims=True)).ravel()  # serifs darken whole rows
    return pattern / max(float(np.linalg.norm(pattern)), 1e-9)


@cache
def _templates(spelt: str) -> Floats:
    """The word in Pillow's own font: light and bold, upright and italic, with and without room for serifs."""
    font = ImageFont.load_default(48)
    patterns = []
    for weight in (1, 3):
        picture = Image.new("L", (60 * len(spelt), 80))
        ImageDraw.Draw(picture).text((20, 60), " ".join(spelt), 255, font, "ls", stroke_width=weight)
        upright = picture.crop(picture.getbbox())
        band = _without_gaps(np.asarray(upright) > 127)
        height = band.shape[0]
        for lean in (0, 0.22):
            for before, after in ((0, 0), (0.12, 0), (0.12, 0.1), (0.24, 0), (0, 0.12)):
                size = round(band.shape[1] + (lean + before + after) * height), height
                matrix = 1, lean, -(lean + before) * height, 0, 1, 0
                drawn = Image.fromarray(band).transform(size, Image.Transform.AFFINE, matrix)
                patterns.append(_pattern(np.asarray(drawn), len(spelt.replace(" ", ""))))
    return np.array(patterns)
