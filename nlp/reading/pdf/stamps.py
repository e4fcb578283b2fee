"""Text in signature fields and other annotations.

An office's software writes the number and the day of a letter as signatures over blanks in the page. Other
signatures only tell who signed and when, which is no part of the letter.
"""

import re

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.reading.layout.lines import lines_of
from nlp.reading.layout.sheet import Word
from nlp.reading.pdf.drawing import Corners, placed
from nlp.reading.pdf.geometry import View
from nlp.vietnamese import unaccented

_WITH_TEXT = (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP)
_ABOUT_SIGNING = re.compile(
    r"ky boi|nguoi ky|(?:gian|ngay|gio) ky|ky so|signed by|signature|\d:\d\d:\d|so den|ngay den|^den\b"
)


def annotation_areas(page: pdfium.PdfPage) -> list[Corners]:
    areas = []
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, area = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        if raw.FPDFAnnot_GetSubtype(annotation) in _WITH_TEXT and raw.FPDFAnnot_GetRect(annotation, area):
            areas.append((area.left, area.bottom, area.right, area.top))
        raw.FPDFPage_CloseAnnot(annotation)
    return areas


def fillings(words: list[Word], areas: list[Corners], view: View) -> list[list[Word]]:
    """The lines of those annotations that belong to the text."""
    rectangles = sorted(placed(areas, view).tolist(), key=lambda area: (area[2] - area[0]) * (area[3] - area[1]))
    groups: list[list[Word]] = [[] for _ in rectangles]
    for word in words:
        x, y = word.middle
        for group, (left, top, right, bottom) in zip(groups, rectangles, strict=True):
            if left <= x <= right and top <= y <= bottom:
                group.append(word)
                break
    kept = [group for group in groups if not _ABOUT_SIGNING.search(unaccented(" ".join(w.text for w in group)))]
    return [line.words for group in kept for line in lines_of(group)]


def fill_in(words: list[Word], filling: list[Word]) -> None:
    """Sets a line of an annotation on the nearest line of the page, as it is placed by hand and seldom level."""
    first, last = filling[0], filling[-1]
    near = [
        word
        for word in words
        if abs(word.base - first.base) < 0.9 * word.size
        and first.left - 4 * word.size < word.right
        and word.left < last.right + 4 * word.size
    ]
    if near:
        host = min(near, key=lambda word: abs(word.base - first.base))
        for word in filling:
            word.base, word.size = host.base, host.size
        for word in near:
            if abs(word.base - host.base) < 0.3 * host.size:
                _give_way(word, filling, words)
    words += filling


def _give_way(word: Word, filling: list[Word], words: list[Word]) -> None:
    """Takes away the dots or the old number that a filling is written over."""
    left, right = filling[0].left, filling[-1].right
    overlap = min(right, word.right) - max(left, word.left)
    if overlap <= 0:
        return
    blank = re.search(r"[.…_]{2,}|…", word.text)
    if word.text.isdigit() and overlap > 0.3 * min(right - left, word.right - word.left):
        words.remove(word)
    elif blank:
        words.remove(word)
        before, after = word.text[: blank.start()], word.text[blank.end() :]
        if before:
            words.append(Word(before, min(word.left, left - 1), left, word.base, word.size, word.box))
        if after:
            words.append(Word(after, right, max(word.right, right + 1), word.base, word.size, word.box))
    elif word.text[0] == "/" and word.left <= left:
        word.left = filling[-1].left + 0.1
