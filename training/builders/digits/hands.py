"""Made-up blanks: digits as Vietnamese clerks write, stamp or type them, between the printed words."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from nlp.reading.scan.blanks.cutting import Blank

# The ways to write each digit: strokes parted by "|", through points "xy" on a grid of 0 to 9 from the top left.
# A point that is given twice is a corner.
_SHAPES = {
    "0": ("50 13 17 49 86 82 50 31", "61 31 05 28 58 84 70 40", "40 14 28 59 86 82 52", "60 23 18 49 76 71 40 23"),
    "1": (
        "08 34 60 60 64 69",  # the tent
        "09 44 60 60 75 89",
        "06 33 60 60 55 59",
        "07 26 53 70 70 64 69",
        "14 42 60 60 54 49",
        "05 34 70 70 55 49 68",
        "50 44 49",
        "23 50 50 55 59|29 59 89",
    ),
    "2": (
        "12 40 71 64 19 19 58 89",
        "22 50 72 56 29 08 17 48 69 98",
        "33 21 50 72 46 09 09 38 69 88",
        "11 60 72 36 19 49 88",
    ),
    "3": (
        "11 50 72 34 34 76 68 39 08",
        "10 70 70 34 34 75 78 39 18",
        "21 50 61 43 43 66 58 19",
        "20 60 52 44 66 49 08",
    ),
    "4": (
        "50 06 06 46 96|72 66 69",
        "30 14 15 45 85|70 65 59",
        "69 65 70 70 06 06 96",
        "40 23 06 26 65 73 73 66 59",
        "60 33 07 07 47 86|64 57 59",
    ),
    "5": (
        "30 24 24 54 76 58 29 08|30 60 90",
        "80 30 30 24 24 65 77 49 18",
        "31 33 55 67 49 18|31 60 90",
        "90 50 32 55 57 39 08",
    ),
    "6": ("70 32 16 39 78 75 45 17", "60 24 18 49 77 65 36 28", "80 41 15 28 58 66 46 38", "50 14 18 49 86 55 26 06"),
    "7": (
        "10 40 80 80 55 39|15 55 94",
        "02 10 10 41 80 80 64 49|25 55 85",
        "11 40 70 70 55 59 59 26 26 94",
        "03 20 20 31 70 70 55 49|16 55 94",
        "10 80 80 54 39",
        "11 50 70 64 49|06 45 94",
    ),
    "8": (
        "71 40 22 55 77 49 17 44 81",
        "60 31 33 66 58 29 17 54 90",
        "44 22 40 71 44 17 39 77 44",
        "70 40 32 56 49 19 26 63 71",
    ),
    "9": (
        "71 40 12 24 53 71 71 75 58 29 08",
        "71 40 12 24 63 70 70 65 59",
        "60 21 13 34 72 72 66 49 18 17",
        "71 50 22 34 62 71 65 38 09",
    ),
}
_SIZE, _BASE, _LEFT = 80, 190, 40  # of the print, in pixels. It is drawn at twice its size
_AROUND = {"serial": ("Sô:", "/"), "day": ("ngày", "tháng"), "month": ("tháng", "năm")}


def made_up(chance: random.Random, fonts: Sequence[Path]) -> tuple[Image.Image, Blank, str]:
    """A piece of a page, its blank, and the digits in it."""
    part = chance.choice(("serial", "serial", "day", "day", "month"))
    digits = "" if chance.random() < 0.04 else _value(part, chance)
    before, after = _AROUND[part]
    if part == "serial":
        after = chance.choice("////-") + chance.choice(("QĐ", "UB", "TB", "20", "SN", "BC"))
    page = Image.new("L", (1100, 300), 255)
    draw = ImageDraw.Draw(page)
    serifs = [font for font in fonts if "Serif" in font.name and ("Italic" in font.name) == (part != "serial")]
    font = ImageFont.truetype(chance.choice(serifs), _SIZE * 1.1)
    print_shade = 255 if chance.random() < 0.05 else 0  # a picture in a signature field has the digits alone
    draw.text((_LEFT, _BASE), before, print_shade, font, "ls")
    start = _LEFT + font.getlength(before)
    x = start + _SIZE * chance.uniform(-0.08, 0.6)
    if chance.random() < 0.15:
        typed = ImageFont.truetype(chance.choice(fonts), _SIZE * chance.uniform(0.95, 1.5))
        draw.text((x, _BASE + chance.gauss(0, 5)), digits, chance.randrange(90), typed, "ls")
        x += typed.getlength(digits)
    else:
        x = _write(draw, digits, x, chance)
    x = max(x + _SIZE * chance.uniform(-0.12, 0.7), start + (0.3 if digits else 1) * _SIZE)
    if chance.random() < (0.08 if digits else 0.5):
        draw.text((start, _BASE), "." * int((x - start) / font.getlength(".")), 0, font, "ls")
    draw.text((x, _BASE), after, print_shade, font, "ls")
    left = _LEFT + 0.55 * _SIZE if part == "serial" else start - 0.7 * _SIZE
    right = x + (0.55 if part == "serial" else 0.8) * _SIZE
    return page.reduce(2), Blank(left / 2, right / 2, _BASE / 2, _SIZE / 2), digits


def _value(part: str, chance: random.Random) -> str:
    if part == "serial":
        return "".join(chance.choices("01112344567789", k=chance.choice((1, 2, 2, 3, 3, 3, 4, 4, 4, 5))))
    return str(chance.randint(1, 31 if part == "day" else 12)).zfill(chance.choice((1, 2)))


def _write(draw: ImageDraw.ImageDraw, digits: str, x: float, chance: random.Random) -> float:
    """Writes in one hand from x, and returns where it ends."""
    height = _SIZE * chance.uniform(0.75, 1.5)
    width, lean = height * chance.uniform(0.38, 0.75), chance.uniform(-0.08, 0.45)
    foot, climb = _BASE + _SIZE * chance.uniform(-0.25, 0.25), chance.gauss(-0.02, 0.06)
    pen, shade, unsteadiness = chance.randint(4, 12), chance.randrange(70), chance.uniform(0.25, 0.6)
    last: NDArray[np.float64] | None = None
    for digit in digits:
        tall, wide = height * chance.uniform(0.8, 1.15), width * chance.uniform(0.8, 1.2)
        own_foot = foot + chance.gauss(0, 0.05 * height) + (0.2 * height * chance.random() if digit in "79" else 0)
        own_lean, shape = lean + chance.gauss(0, 0.07), chance.choice(_SHAPES[digit])
        if shape == "50 44 49":
            wide /= 2
        for stroke in shape.split("|"):
            moved = {point: [int(at) + chance.gauss(0, unsteadiness) for at in point] for point in stroke.split()}
            across, down = _curve(np.array([moved[point] for point in stroke.split()]) / 9).T
            points = np.stack([x + across * wide + own_lean * (0.8 - down) * tall, own_foot - (1 - down) * tall], 1)
            if last is not None and chance.random() < 0.07:  # the pen was not lifted
                draw.line([*last.tolist(), *points[0].tolist()], shade, max(1, pen // 2))
            draw.line(points.ravel().tolist(), shade, max(2, pen + chance.randint(-1, 1)), "curve")
            last = points[-1]
        x += wide * chance.uniform(0.8, 1.25)
        foot += climb * wide
    return x


def _curve(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, 5)[:, None]
    pieces = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        if (b != c).any():
            pieces.append(b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2)
    return np.concatenate(pieces)


def worn(page: Image.Image, chance: random.Random) -> Image.Image:
    """Augmentation: the same as another scanner would give it, blurred, noisy or in black and white."""
    shades = np.asarray(page.filter(ImageFilter.GaussianBlur(chance.uniform(0.2, 1.1))), float)
    shades = shades + np.random.default_rng(chance.getrandbits(32)).normal(0, chance.uniform(0, 12), shades.shape)
    if chance.random() < 0.4:
        shades = 255 * (shades > chance.uniform(165, 210))
    return Image.fromarray(shades.clip(0, 255).astype(np.uint8))
