"""Cuts a blank out of the page, as tall as what is written in it and without the lines above and below."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageOps

from nlp.reading.scan.stamps.blobs import ranges, runs_of

# In sizes of the print, from its baseline.
_HIGHEST, _LOWEST = -1.9, 0.9
_CORE_TOP, _CORE_FOOT = -0.7, -0.1
_STRETCH = 1.25  # handwritten digits stand closer than the recogniser's frames


@dataclass(frozen=True, slots=True)
class Blank:
    """In pixels. It takes in a printed letter at each end, since handwriting runs into them."""

    left: float
    right: float
    base: float
    size: float


def cut(page: Image.Image, blank: Blank, margin: float = 0.12, stretch: float = _STRETCH) -> Image.Image:
    """The strokes that reach into the line, with `margin` times their height of paper above and below."""
    top = max(0, round(blank.base + _HIGHEST * blank.size))
    bottom = max(top + 1, min(page.height, round(blank.base + _LOWEST * blank.size)))
    left = max(0, round(blank.left))
    area = page.crop((left, top, max(left + 1, min(page.width, round(blank.right))), bottom))
    shades = np.array(ImageOps.autocontrast(area, cutoff=(0.5, 30)))
    runs = runs_of(shades < 170)
    heights = (runs.rows + top - blank.base) / blank.size
    in_line = np.isin(runs.blobs, runs.blobs[(heights > _CORE_TOP) & (heights < _CORE_FOOT)])
    if in_line.any():
        first, last = int(runs.rows[in_line].min()), int(runs.rows[in_line].max())
        # The bar of a 5 may float a little above it; a stroke that goes further is another line's.
        strays = (runs.rows < first - 0.15 * blank.size) | (runs.rows > last)
        foreign = np.isin(runs.blobs, runs.blobs[strays])
        lengths = (runs.ends - runs.starts)[foreign]
        shades[np.repeat(runs.rows[foreign], lengths), ranges(runs.starts[foreign], lengths)] = 255
        shades = shades[runs.rows[~foreign].min() : last + 1]
    height = max(len(shades), 0.7 * blank.size)
    paper = round((height * (1 + 2 * margin) - len(shades)) / 2)
    picture = Image.fromarray(np.pad(shades, ((paper, paper), (0, 0)), constant_values=255))
    return picture.resize((max(1, round(picture.width * stretch)), picture.height), Image.Resampling.BILINEAR)
