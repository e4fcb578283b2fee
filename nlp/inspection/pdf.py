"""A stamp of secrecy on a page of a PDF: in its text, its annotations, or what it draws."""

import math
import re
from collections.abc import Iterator

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from nlp.document import UnreadableFile
from nlp.extraction import Secrecy
from nlp.inspection.typed import explains_mark, mark_alone, mark_in_document, mark_in_margins, may_hold_mark
from nlp.reading.pdf.drawing import drawing_of, hide_text, page_objects
from nlp.reading.pdf.fields import string_of
from nlp.reading.pdf.geometry import View
from nlp.reading.pdf.glyphs import Glyphs, glyphs_of
from nlp.reading.pdf.pages import read_page
from nlp.reading.pdf.stamps import annotations
from nlp.reading.scan.pages import read_pages
from nlp.reading.scan.stamps.finder import PIXELS

_MARGIN = 0.07  # of the page's height, where headers and footers stand
_LEVEL = 0.02  # quarter turns
_NOT_IN_A_SENTENCE = re.compile(r"M\s*\S{1,3}\s*T|[Mm]Ët|:\s*\S*\s*[Mm]ật|(?m:^\W*(?:T\w+ m|M)ật\W*$)")
_COMMON_WORD = re.compile(r"(?i)\b(?:và|của|các|ngày|số|có|được|định|năm)\b")


def mark_in_annotations(page: pdfium.PdfPage) -> Secrecy | None:
    """By what they say, as they need not come with an appearance."""
    return mark_in_margins([string_of(each, key) for each in annotations(page) for key in (b"Contents", b"V")])


def with_annotations(pdf: pdfium.PdfDocument, index: int, page: pdfium.PdfPage) -> pdfium.PdfPage:
    """The page with its annotations and form fields made part of its content, in memory. It may be loaded anew."""
    if raw.FPDFPage_GetAnnotCount(page) and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
        page.close()
        return pdf[index]
    return page


def mark_in_text(pdf: pdfium.PdfDocument, index: int, page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> Secrecy | None:
    """The page is laid out only if it has the word in capitals."""
    written = text.get_text_range()
    if not any(may_hold_mark(found[0]) for found in _NOT_IN_A_SENTENCE.finditer(written)):
        return None
    glyphs, alone = glyphs_of(text), None
    for phrase in _phrases(glyphs):
        letters = "".join(map(chr, glyphs.codes[phrase].tolist()))
        secrecy = mark_alone(letters)
        if secrecy and not letters.islower() and _is_outside_the_text(glyphs, phrase.start, View.displayed(page)):
            return secrecy
        if secrecy and (letters.isupper() or "Ë" in letters):
            alone = secrecy
    try:
        document = read_pages("pdf", len(pdf), lambda at: read_page(pdf, at), None, range(index, index + 1), None)
    except UnreadableFile:
        return alone
    if found := mark_in_document(document):
        return found[0]
    return None if explains_mark(document) else alone


def _phrases(glyphs: Glyphs) -> Iterator[slice]:
    """Runs of characters that are drawn one after another, on one line and in one size."""
    sizes, angles = glyphs.sizes[glyphs.runs], glyphs.turns[glyphs.runs] * math.pi / 2
    x, y = np.diff(glyphs.origins, axis=0).T
    cos, sin = np.cos(angles[1:]), np.sin(angles[1:])
    along, across = (x * cos + y * sin) / sizes[1:], (y * cos - x * sin) / sizes[1:]
    apart = (np.abs(along - 0.8) > 1.4) | (np.abs(across) > 0.5) | (np.abs(np.log(sizes[1:] / sizes[:-1])) > 0.3)
    edges = [0, *(np.flatnonzero(apart) + 1).tolist(), len(sizes)]
    return map(slice, edges, edges[1:])


def _is_outside_the_text(glyphs: Glyphs, glyph: int, view: View) -> bool:
    """Whether it is tilted, very large or in a margin, as a stamp, a watermark or a running line is."""
    run = glyphs.runs[glyph]
    turn = (glyphs.turns[run] - np.median(glyphs.turns[glyphs.runs]) + 2) % 4 - 2
    is_large = glyphs.sizes[run] > 2 * np.median(glyphs.sizes[glyphs.runs])
    _, heights = view.points(*glyphs.origins[glyph : glyph + 1].T)
    is_last_line = heights[0] > (1 - _MARGIN) * view.size[1]
    return bool(abs(turn) > _LEVEL or is_large or is_last_line)


def artwork(page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> Image.Image | None:
    """The page's pictures and outlines without the text over them. None if it has only text and ruling lines."""
    objects = page_objects(page)
    drawing = drawing_of(objects)
    has_slants = any(min(abs(x - to_x), abs(y - to_y)) > 3 for x, y, to_x, to_y in drawing.strokes)
    written = text.get_text_range()
    is_legible = not written.strip() or _COMMON_WORD.search(written)  # else its fonts may hide what it says
    if is_legible and not (drawing.pictures or drawing.curves or has_slants):
        return None
    if is_legible:
        hide_text(objects)
    width, height = page.get_size()
    picture: Image.Image = page.render(scale=min(math.sqrt(PIXELS / (width * height)), 6)).to_pil()
    return picture
