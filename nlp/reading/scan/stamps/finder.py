"""Finds the stamps of secrecy and urgency in a picture, at any angle and in any ink.

Shape proposes a few patches, and OCR reads only those.
"""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageOps
from rapidfuzz.distance import Levenshtein

from nlp.reading.scan.cleaning import slant
from nlp.reading.scan.stamps.blobs import Mask, runs_of
from nlp.reading.scan.stamps.candidates import Patch, framed, lone_words
from nlp.reading.scan.stamps.inks import inks_of
from nlp.reading.scan.stamps.likeness import MARKS, Likeness, likeness_of
from nlp.reading.scan.tesseract import Layout, read_lines
from nlp.text.spelling import fold

PIXELS = 2_400_000  # that a page is looked at with: A4 at about 160 dpi
_SHORTEST_SIDE = 120
_ALIKE, _SAME = 0.7, 0.8  # print seldom scores above the first, and never above the last
_MOST_READ = 24  # patches of one picture
_LETTER, _ROW = 28, 90  # heights on the strip that OCR reads, in pixels
_LEVEL = 2.5  # degrees off the print of the page
_SPELLINGS = {fold(mark).replace(" ", ""): mark for mark in MARKS}


@dataclass(frozen=True, slots=True)
class Sighting:
    mark: str  # one of MARKS
    apart: bool  # from the print, by a frame, a tilt or clear paper. Otherwise only the words round it can tell
    tilted: bool  # against the print of the page


@dataclass(frozen=True, slots=True)
class _Suspect:
    likeness: Likeness
    ink: Image.Image
    threshold: int


def find_stamps(picture: Image.Image) -> list[Sighting]:
    """One for each place where a mark stands alone. Raises OcrFailed."""
    picture = _trimmed(_at_working_size(picture))
    suspects = _suspects(picture)
    seen: list[tuple[Patch, Sighting]] = []
    for suspect, texts in zip(suspects, _read(suspects), strict=True):
        if sighting := _sighting(suspect, texts, picture):
            seen.append((suspect.likeness.letters, sighting))
    # TỐI MẬT is also seen as MẬT, and each ink sees it again.
    seen.sort(key=lambda each: (len(each[1].mark), each[1].apart), reverse=True)
    distinct: list[tuple[Patch, Sighting]] = []
    for patch, sighting in seen:
        if not any(_overlap(patch, other) for other, _ in distinct):
            distinct.append((patch, sighting))
    return [sighting for _, sighting in distinct]


def pressed_marks(picture: Image.Image) -> list[str]:
    """The marks that are plainly stamps, and no print. Raises OcrFailed."""
    return [sighting.mark for sighting in find_stamps(picture) if sighting.apart]


def _at_working_size(picture: Image.Image) -> Image.Image:
    picture = picture if picture.mode in ("L", "RGB") else picture.convert("RGB")
    scale = min(max(1, _SHORTEST_SIDE / min(picture.size)), math.sqrt(PIXELS / (picture.width * picture.height)))
    if 0.9 < scale <= 1:
        return picture
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    return picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1.5)


def _trimmed(picture: Image.Image) -> Image.Image:
    """Without most of its blank margins: a page of text often has only a seal or a logo on it."""
    left, top, right, bottom = ImageOps.invert(picture).getbbox() or (0, 0, 0, 0)
    return picture.crop(
        (max(0, left - 32), max(0, top - 32), min(picture.width, right + 32), min(picture.height, bottom + 32))
    )


def _suspects(picture: Image.Image) -> list[_Suspect]:
    suspects = []
    for ink in inks_of(picture):
        shades = Image.fromarray(ink.shades)
        tried: list[Patch] = []
        for threshold in ink.thresholds:
            mask = ink.shades > threshold
            for patch in (*framed(mask), *lone_words(mask)):
                if any(map(patch.is_near, tried)):
                    continue
                tried.append(patch)
                likeness = likeness_of(patch, shades, threshold)
                if likeness and likeness.score > _ALIKE:
                    suspects.append(_Suspect(likeness, shades, threshold))
    suspects.sort(key=lambda suspect: suspect.likeness.score, reverse=True)
    chosen: list[_Suspect] = []
    for suspect in suspects:
        views = sum(_overlap(suspect.likeness.letters, other.likeness.letters) for other in chosen)
        if views < 3 and len(chosen) < _MOST_READ:
            chosen.append(suspect)
    return chosen


def _overlap(one: Patch, other: Patch) -> bool:
    """Whether the centre of the first lies in the second."""
    x, y, cos, sin = one.x - other.x, one.y - other.y, math.cos(other.angle), math.sin(other.angle)
    return abs(x * cos + y * sin) < other.length / 2 and abs(y * cos - x * sin) < other.height


def _read(suspects: list[_Suspect]) -> list[tuple[str, str]]:
    """The text of each, with its accents and with them cut away. All go on one strip, as Tesseract is slow to start."""
    if not suspects:
        return []
    crops = [_crop(suspect, *room) for suspect in suspects for room in ((0.5, 0.35), (0.06, 0.06))]
    strip = Image.new("L", (max(crop.width for crop in crops) + 40, _ROW * len(crops)), 255)
    for row, crop in enumerate(crops):
        strip.paste(crop, (20, row * _ROW + (_ROW - crop.height) // 2))
    texts = [""] * len(crops)
    for line in read_lines(strip, Layout.BLOCK):
        for word in line:
            texts[min(int((word.top + word.bottom) / 2 // _ROW), len(crops) - 1)] += word.text
    return list(zip(texts[::2], texts[1::2], strict=True))


def _crop(suspect: _Suspect, above: float, below: float) -> Image.Image:
    """The letters in black on white, with that many times their height of room above and below."""
    letters = suspect.likeness.letters
    height = letters.height
    patch = letters.moved(0, (below - above) / 2 * height, letters.length + 0.2 * height, (1 + above + below) * height)
    return ImageOps.invert(ImageOps.autocontrast(patch.cut(suspect.ink, _LETTER / height), cutoff=(20, 8)))


def _sighting(suspect: _Suspect, texts: tuple[str, str], picture: Image.Image) -> Sighting | None:
    mark, is_exact = _mark_read(texts, suspect.likeness)
    if not mark:
        return None
    letters = suspect.likeness.letters
    height = letters.height
    room = letters.moved(0, 0, letters.length + 12 * height, 9 * height)
    surroundings = np.asarray(room.cut(suspect.ink, 20 / height)) > suspect.threshold
    enclosure = _enclosure(surroundings)
    is_other_word = (
        not is_exact or not _has_accents(mark, texts[0]) or (" " not in mark and _has_neighbour(surroundings))
    )
    if enclosure != "frame" and is_other_word:
        return None
    tilted = abs((math.degrees(letters.angle) - slant(picture.convert("L")) + 45) % 90 - 45) > _LEVEL
    above, below = surroundings[52:68, 120:-120], surroundings[110:128, 120:-120]
    is_clear = not enclosure and max(above.mean(), below.mean()) < 0.03
    return Sighting(mark, apart=bool(enclosure == "frame" or tilted or is_clear), tilted=tilted)


def _mark_read(texts: tuple[str, str], likeness: Likeness) -> tuple[str | None, bool]:
    """The mark, and whether it was read exactly. Letters of a long one may be misread where the shape agrees."""
    readings = [fold(text).replace(" ", "") for text in texts]
    for reading in readings:
        if reading in _SPELLINGS:
            return _SPELLINGS[reading], True
    expected = fold(likeness.mark).replace(" ", "")
    allowed = len(expected) // (2 if likeness.score > _SAME else 4) if " " in likeness.mark else 0
    slips = min(Levenshtein.distance(reading, expected) for reading in readings)
    return likeness.mark if slips <= allowed else None, False


def _has_accents(mark: str, text: str) -> bool:
    """Without a frame, MẮT, MẶT and KHĂN are other words."""
    return " " in mark or any(letter in text.upper() for letter in "ẬÂẨẤẦ")


def _has_neighbour(surroundings: Mask) -> bool:
    """Whether ink stands a word's space from either end. The letters are 20 pixels tall, with 120 at each end."""
    return bool(max(surroundings[80:100, 88:114].mean(), surroundings[80:100, -114:-88].mean()) > 0.17)


def _enclosure(surroundings: Mask) -> str | None:
    """A "frame" if lines run above and below the word and end near it, a "table" if they run on."""
    thick = surroundings.copy()
    thick[1:] |= surroundings[:-1]
    thick[:-1] |= surroundings[1:]
    ruled = thick[:, 120:-120].mean(axis=1) > 0.8
    above, below = np.flatnonzero(ruled[:76]), 104 + np.flatnonzero(ruled[104:])
    if not (len(above) and len(below)):
        return None
    runs = runs_of(surroundings)
    sides = np.isin(runs.rows, (above[-1] - 1, below[0] + 1)) & (runs.ends > 120) & (runs.starts < thick.shape[1] - 120)
    lines = np.isin(runs.blobs, runs.blobs[sides])
    at_edge = (runs.starts == 0) | (runs.ends == thick.shape[1]) | (runs.rows == 0) | (runs.rows == len(thick) - 1)
    return "table" if np.count_nonzero(np.diff(runs.rows[lines & at_edge], prepend=-9) > 3) > 1 else "frame"
