"""Which way up a page is, from a small sample of it: Tesseract is slowest over what it cannot read."""

import numpy as np
from PIL import Image

from nlp.reading.scan.tesseract import Layout, read_lines
from nlp.reading.scan.voting import confidence

WELL_READ = 65  # mean confidence
_SIDE, _CELL = 800, 100  # of the sample, and of the grid that it is chosen on, in pixels at 300 dpi
_INK, _PICTURE = 170, 0.35  # a cell with a greater share of ink is no print


def better_turn(page: Image.Image, turns: tuple[int, ...], so_far: float = 0) -> int:
    """The first of these turns, in degrees, at which the page reads well and better than `so_far`; otherwise 0."""
    sample = _fullest_square(page).reduce(2)
    for degrees in turns:
        lines = read_lines(sample.rotate(degrees, expand=True), Layout.BLOCK, light_on_dark=False)
        if confidence([word for line in lines for word in line]) > max(WELL_READ, so_far + 10):
            return degrees
    return 0


def _fullest_square(page: Image.Image) -> Image.Image:
    shares = np.asarray(page.point(lambda shade: 255 * (shade < _INK)).reduce(_CELL)) / 255
    has_print = (shares > 0.03) & (shares < _PICTURE)
    rows, columns = (min(_SIDE // _CELL, length) for length in has_print.shape)
    counts = np.lib.stride_tricks.sliding_window_view(has_print, (rows, columns)).sum(axis=(2, 3))
    top, left = (_CELL * int(at) for at in np.unravel_index(counts.argmax(), counts.shape))
    return page.crop((left, top, min(page.width, left + _SIDE), min(page.height, top + _SIDE)))
