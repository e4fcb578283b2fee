"""Parts a picture into its inks, so that a stamp comes away from the print that it touches."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from nlp.reading.scan.cleaning import whitened

Shades = NDArray[np.uint8]  # 0 is paper
T = TypeVar("T", np.uint8, np.bool_)

_FAINT, _FIRM, _BLACK = 20, 70, 185  # of darkness
_TINTED, _COLOURED = 18, 45  # of chroma
_LEAST_PIXELS = 120


@dataclass(frozen=True, slots=True)
class Ink:
    shades: Shades
    thresholds: tuple[int, ...]  # above which a pixel is inked: for firm strokes, and for faint ones


def inks_of(picture: Image.Image) -> Iterator[Ink]:
    """Coloured ink alone, all ink, and pale ink alone. A stamp need be whole in only one of them."""
    darkest = picture
    if picture.mode == "RGB":
        red, green, blue = picture.split()
        darkest = ImageChops.darker(red, ImageChops.darker(green, blue))
        lightest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
        yield from _coloured(ImageChops.subtract(lightest, darkest), lightest)
    darkness = 255 - np.asarray(whitened(darkest))
    yield Ink(darkness, (_FIRM, _FAINT))
    black = darkness > _BLACK
    pale = np.where(widest(widest(black)), 0, darkness)
    if black.any() and np.count_nonzero(pale > _FAINT) > _LEAST_PIXELS:
        yield Ink(_bridged(pale, widest(black)), (_FAINT,))


def _coloured(chroma: Image.Image, lightest: Image.Image) -> Iterator[Ink]:
    paper = int(np.median(np.asarray(chroma)[::16, ::16]))
    shades = np.asarray(chroma.point(lambda value: max(0, value - paper)))
    if np.count_nonzero(shades > _TINTED) < _LEAST_PIXELS:
        return
    yield Ink(_bridged(shades, np.asarray(lightest) < 170), (_COLOURED, _TINTED))


def _bridged(shades: Shades, hidden: NDArray[np.bool_]) -> Shades:
    """Closes the gaps that print has cut in the strokes of another ink."""
    inked = shades > _TINTED
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    area = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
    closed = shades[area]
    for _ in range(3):
        closed = widest(closed)
    closed = ~closed
    for _ in range(3):
        closed = widest(closed)
    bridged = shades.copy()
    np.copyto(bridged[area], ~closed, where=widest(hidden[area]))
    return bridged


def widest(pixels: NDArray[T]) -> NDArray[T]:
    """The greatest value among each pixel and its eight neighbours."""
    tall = pixels.copy()
    np.maximum(tall[1:], pixels[:-1], out=tall[1:])
    np.maximum(tall[:-1], pixels[1:], out=tall[:-1])
    wide = tall.copy()
    np.maximum(wide[:, 1:], tall[:, :-1], out=wide[:, 1:])
    np.maximum(wide[:, :-1], tall[:, 1:], out=wide[:, :-1])
    return wide
