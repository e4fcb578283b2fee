"""Prepares the picture of a page for OCR: even paper, no red stamps, level lines of text, no ruling lines."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from nlp.reading.layout.sheet import Rule

_INK = 150  # darker than this, once the paper is white
_SHOWING_THROUGH, _FAINT_INK, _FAINT_RULE = 170, 200, 230
_GAIN_UNIT = 90  # a gain of 1, such that the greatest gain fits in a byte
_SAMPLED_PIXELS = 60_000  # of ink, by which the skew is judged
_STEEPEST = 10.0  # degrees of skew that are looked for


def separate(picture: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """The page in grey without its red ink, and that ink alone if there is any."""
    if picture.mode == "L":
        return whitened(picture), None
    red = picture.getchannel("R")
    page = whitened(red)
    sample = picture.resize((max(1, picture.width // 4), max(1, picture.height // 4)), Image.Resampling.NEAREST)
    if np.count_nonzero(_is_red(*sample.split()[:3])) < 10:
        return page, None
    green = picture.getchannel("G")
    shades, greens = np.asarray(page), np.asarray(green)
    is_red = _is_red(shades if page is red else red, greens, picture.getchannel("B"))
    red_ink = np.count_nonzero(is_red)
    if red_ink > 2 * np.count_nonzero(shades < _INK):  # a page printed in red
        return whitened(green), None
    if red_ink < 300:
        return page, None
    stamped = is_red.view(np.uint8) * np.uint8(255)
    return Image.fromarray(shades | stamped), Image.fromarray(greens | ~stamped)


def _is_red(*channels: Image.Image | NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Where the ink is red. Print under a stamp stays dark in the red channel, where the stamp is bright."""
    red, green, blue = map(np.asarray, channels)
    rival = np.maximum(green, blue)
    np.minimum(rival, red, out=rival)
    is_red: NDArray[np.bool_] = np.subtract(red, rival, out=rival) > 45
    is_red &= red > 115
    return is_red


def whitened(grey: Image.Image) -> Image.Image:
    """Divides by the brightness of the paper, which shadows and tints make uneven."""
    paper = grey.reduce(16).filter(ImageFilter.MaxFilter(5))
    if np.asarray(paper).min() > 250:
        return grey
    gain = paper.point(lambda shade: round(255 * _GAIN_UNIT / max(shade, _GAIN_UNIT))).resize(
        grey.size, Image.Resampling.BILINEAR
    )
    evened = np.multiply(np.asarray(grey), np.asarray(gain), dtype=np.uint16)
    evened //= _GAIN_UNIT
    return Image.fromarray(np.minimum(evened, 255, out=evened).astype(np.uint8))


def ink_share(page: Image.Image) -> float:
    """Apart from the edges, where scanners leave shadows."""
    middle = page.crop((page.width // 15, page.height // 15, page.width * 14 // 15, page.height * 14 // 15))
    middle = middle.reduce(3)  # dust fades, and letters do not
    return sum(middle.histogram()[:_FAINT_INK]) / max(1, middle.width * middle.height)


def dark_share(page: Image.Image) -> float:
    """Of ink that the back of a sheet would not have: punched holes, and print or a seal that shows through."""
    middle = page.crop((page.width // 11, page.height // 15, page.width * 10 // 11, page.height * 14 // 15)).reduce(2)
    places = np.argwhere(np.asarray(middle) < _SHOWING_THROUGH)
    if not len(places):
        return 0
    extents = 2 * np.diff(np.percentile(places, (2, 98), axis=0), axis=0) / page.width
    is_a_seal = ((extents > 0.13) & (extents < 0.21)).all()  # 36 mm across
    return 0 if is_a_seal else len(places) / (middle.width * middle.height)


def slant(page: Image.Image, *, may_be_sideways: bool = True) -> float:
    """The degrees anticlockwise that make the lines of text level, though perhaps upside down."""
    y, x = np.nonzero(np.asarray(page.reduce(4)) < 190)
    if len(x) < 200:
        return 0
    if len(x) > _SAMPLED_PIXELS:
        # By lot: every second pixel of a scanner's black edge would make upright stripes, sharper than any text.
        chosen = np.random.default_rng(0).choice(len(x), _SAMPLED_PIXELS, replace=False)
        x, y = x[chosen], y[chosen]

    across, down = x.astype(float), y.astype(float)

    @cache
    def sharpness(degrees: float) -> float:
        heights = down * math.cos(math.radians(degrees))
        heights -= across * math.sin(math.radians(degrees))
        heights -= heights.min()
        profile = np.bincount(np.rint(heights, out=heights).astype(int))
        return float((np.diff(np.sqrt(profile)) ** 2).sum())

    skews = np.arange(-_STEEPEST, _STEEPEST + 0.1, 0.5).tolist()
    level, sideways = max(skews, key=sharpness), max((90 + skew for skew in skews), key=sharpness)
    rough = sideways if may_be_sideways and sharpness(sideways) > 1.5 * sharpness(level) else level
    best = max((rough + tenths / 10 for tenths in range(-4, 5)), key=sharpness)
    return 0 if abs(best) < 0.15 else float(best)


@dataclass(frozen=True, slots=True)
class Turn:
    """A rotation of a picture, and the way between its pixels before and after."""

    degrees: float
    before: tuple[int, int]

    @property
    def after(self) -> tuple[int, int]:
        cos, sin = abs(math.cos(math.radians(self.degrees))), abs(math.sin(math.radians(self.degrees)))
        width, height = self.before
        return round(width * cos + height * sin), round(width * sin + height * cos)

    def apply(self, picture: Image.Image) -> Image.Image:
        if not self.degrees:
            return picture
        (x, y), (x_right, y_right), (x_down, y_down) = self.back(0, 0), self.back(1, 0), self.back(0, 1)
        matrix = x_right - x, x_down - x, x, y_right - y, y_down - y, y
        return picture.transform(self.after, Image.Transform.AFFINE, matrix, Image.Resampling.NEAREST, fillcolor=255)

    def back(self, x: float, y: float) -> tuple[float, float]:
        return _rotated(x, y, self.degrees, self.after, self.before)

    def forth(self, x: float, y: float) -> tuple[float, float]:
        return _rotated(x, y, -self.degrees, self.before, self.after)


def _rotated(x: float, y: float, degrees: float, old: tuple[int, int], new: tuple[int, int]) -> tuple[float, float]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = x - old[0] / 2, y - old[1] / 2
    return x * cos - y * sin + new[0] / 2, x * sin + y * cos + new[1] / 2


def lift_rules(page: Image.Image, scale: float) -> tuple[Image.Image, list[Rule], list[Rule]]:
    """The page without the ruling lines that Tesseract takes for letters, and the level and upright ones."""
    pixels = np.array(page)
    ink = pixels < _FAINT_RULE
    level = _erase_rules(ink, pixels, scale, shortest=28)
    upright = _erase_rules(ink.T, pixels.T, scale, shortest=22)
    return Image.fromarray(pixels), level, upright


def _erase_rules(ink: NDArray[np.bool_], pixels: NDArray[np.uint8], scale: float, shortest: float) -> list[Rule]:
    # Each row is taken with its neighbours, as a scanned line wanders by a pixel.
    wide = ink.copy(order="K")
    wide[1:] |= ink[:-1]
    wide[:-1] |= ink[1:]
    reach = max(2, round(2.5 * scale))
    rules = []
    for row, start, end in _long_runs(wide, shortest * scale):
        above, below = ink[max(0, row - reach), start:end], ink[min(len(ink) - 1, row + reach), start:end]
        # Clear on both sides, unlike the serifs along a word or the stem of a large letter.
        if max(above.mean(), below.mean()) < 0.2 or (
            end - start > 3 * shortest * scale and (above & below).mean() < 0.3
        ):
            pixels[row, start:end] = 255
            rules.append(Rule(row / scale, start / scale, end / scale))
    return rules


def _long_runs(ink: NDArray[np.bool_], length: float) -> Iterator[tuple[int, int, int]]:
    """Yields the row, start and end of each run that is longer than `length`."""
    # Such a run fills a whole block of half that length, and most rows have none.
    block = max(1, int(length / 2))
    blocks = ink[:, : ink.shape[1] // block * block].reshape(len(ink), ink.shape[1] // block, block)
    rows = np.flatnonzero(np.any(blocks.all(axis=2), axis=1))
    padded = np.pad(ink[rows], ((0, 0), (1, 1)))
    places, edges = np.divmod(np.flatnonzero(padded[:, 1:] != padded[:, :-1]), padded.shape[1] - 1)
    starts, ends = edges[::2], edges[1::2]
    long = ends - starts > length
    return zip(rows[places[::2][long]].tolist(), starts[long].tolist(), ends[long].tolist(), strict=True)
