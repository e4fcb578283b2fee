"""Text in signature fields and other annotations, and stamps that are pictures.

An office's software writes the number and the day of a letter as signatures over blanks in the page. Other
signatures only tell who signed and when, which is no part of the letter.
"""

import re
from collections.abc import Iterator
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.reading.layout.lines import lines_of
from nlp.reading.layout.sheet import Word
from nlp.reading.pdf.drawing import Corners, hide_text, placed
from nlp.reading.pdf.geometry import View
from nlp.text.spelling import unaccented

_WITH_TEXT = (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP)
_STAMP_SCALE = 2.5  # pixels for each point
_MOST_STAMPS = 4
_ABOUT_SIGNING = re.compile(
    r"ky boi|nguoi ky|(?:gian|ngay|gio) ky|ky so|signed by|signature|\d:\d\d:\d|so den|ngay den|^den\b"
)


def annotations(page: pdfium.PdfPage) -> Iterator[Any]:
    """Handles, each of which lasts until the next is taken."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        yield annotation
        raw.FPDFPage_CloseAnnot(annotation)


def hide_signatures(pdf: pdfium.PdfDocument, page: pdfium.PdfPage) -> None:
    for annotation in annotations(page):
        if raw.FPDFAnnot_GetFormFieldType(pdf.formenv, annotation) == raw.FPDF_FORMFIELD_SIGNATURE:
            raw.FPDFAnnot_SetFlags(annotation, raw.FPDF_ANNOT_FLAG_HIDDEN)


def has_drawn_box(page: pdfium.PdfPage) -> bool:
    """Whether a rectangle was drawn on the page as an annotation, which is how most viewers white text out."""
    return raw.FPDF_ANNOT_SQUARE in list(map(raw.FPDFAnnot_GetSubtype, annotations(page)))


def annotation_areas(page: pdfium.PdfPage) -> list[Corners]:
    areas, area = [], raw.FS_RECTF()
    for annotation in annotations(page):
        if raw.FPDFAnnot_GetSubtype(annotation) in _WITH_TEXT and raw.FPDFAnnot_GetRect(annotation, area):
            areas.append((area.left, area.bottom, area.right, area.top))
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


def pictured_marks(page: pdfium.PdfPage, objects: list[int], pictures: list[Corners]) -> list[str]:
    """The marks in pictures of a stamp's size in the upper half of a page. It leaves the page's text hidden."""
    view = View.displayed(page)
    width, height = view.size
    crops = []
    for left, top, right, bottom in placed(pictures, view).clip(0, (width, height, width, height)).tolist():
        if top < height / 2 and 35 < right - left < 220 and 12 < bottom - top < 0.85 * (right - left):
            crops.append((left, height - bottom, width - right, top))
    if not crops:
        return []
    from nlp.reading.scan.stamps.finder import pressed_marks
    from nlp.reading.scan.tesseract import OcrFailed

    hide_text(objects)
    try:
        rendered = (page.render(scale=_STAMP_SCALE, crop=crop).to_pil() for crop in crops[:_MOST_STAMPS])
        return [mark for picture in rendered for mark in pressed_marks(picture)]
    except OcrFailed:  # the text can be read without Tesseract, and an inspection says that it is missing
        return []
