"""Reads one page of a PDF from its text layer, or has it read by OCR."""

import math

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from nlp.reading.layout.fillings import fill_in
from nlp.reading.layout.sheet import Sheet
from nlp.reading.pdf.drawing import OUTLINED_LETTERS, Drawing, drawing_of, hide_text, objects_in, page_objects, placed
from nlp.reading.pdf.fields import filled_fields, undrawn_words
from nlp.reading.pdf.geometry import View
from nlp.reading.pdf.pictured import drawn, pictured_digits, small_pictures
from nlp.reading.pdf.showing import shown_glyphs
from nlp.reading.pdf.spelling import (
    doubt_alien_words,
    guess_lost_letters,
    has_holes,
    is_garbage,
    lacks_accents,
    respell,
)
from nlp.reading.pdf.stamps import annotation_areas, fillings, has_drawn_box, pictured_marks
from nlp.reading.pdf.text_layer import TextLayer, text_layer
from nlp.reading.scan.pages import ocr_scale
from nlp.reading.scan.scan import FEW_WORDS, Scan

_LETTERHEAD_WORDS = 50
_SCANNED_SHARE = 0.3  # of a page, covered by pictures


def read_page(pdf: pdfium.PdfDocument, index: int) -> Sheet | Scan:
    page = pdf[index]
    try:
        areas, own = annotation_areas(page), raw.FPDFPage_CountObjects(page)
        fields = filled_fields(pdf, page) if areas else []
        # Flattening appends the annotations to the page's content, in memory. It shows when the page is loaded anew.
        if (areas or has_drawn_box(page)) and raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_SUCCESS:
            page.close()
            page = pdf[index]
        objects = page_objects(page)
        drawing, displayed = drawing_of(objects[:own]), View.displayed(page)
        with_annotations = drawing_of(objects[own:], over=drawing)
        annotation_objects = {inner for form in objects[own:] for inner in objects_in(form)}
        layer = text_layer(shown_glyphs(page, with_annotations), displayed, index, annotation_objects)
        sheet = layer.sheet
        layer.annotated += undrawn_words(fields, layer.annotated, layer.view, displayed, index)
        respell(sheet.words + sheet.sideways + layer.annotated, layer.capitals)
        filled = fillings(layer.annotated, areas, layer.view)
        doubt_alien_words(sheet.words + layer.annotated)
        usable = not is_garbage(sheet.words) and not _is_scanners_own(layer, drawing)
        if usable:
            guess_lost_letters(sheet.words)
            usable = index > 0 or not has_holes(sheet.words[:_LETTERHEAD_WORDS])
        if usable and not _has_unread_ink(layer, drawing):
            sheet.level_rules, sheet.upright_rules = drawing.rules(layer.view)
            for filling in filled:
                fill_in(sheet.words, filling)
            if index == 0:
                areas = small_pictures(page, with_annotations.pictures)
                for word in list(pictured_digits(page, objects, areas, sheet.words)):
                    fill_in(sheet.words, [word])
                sheet.stamps = pictured_marks(page, objects, with_annotations.pictures)
            return sheet
        picture = _scanned_picture(page, objects, own)
        return Scan(index, picture, page.get_width(), sheet.words if usable else [], filled)
    finally:
        page.close()


def _scanned_picture(page: pdfium.PdfPage, objects: list[int], own: int) -> Image.Image:
    """The page without its annotations, as seals hide the text under them, but with numbers that are pictures."""
    scale = ocr_scale(*page.get_size())
    areas = small_pictures(page, drawing_of(objects[own:]).pictures)
    hide_text(objects[own:])
    numbers = [drawn(page, area, scale) for area in areas]
    for position in range(own, len(objects)):
        raw.FPDFPageObj_SetIsActive(raw.FPDFPage_GetObject(page, position), False)
    picture: Image.Image = page.render(scale=scale, draw_annots=False).to_pil()
    for (left, top, _, _), number in zip(areas, numbers, strict=True):
        picture.paste(number, (math.ceil(left * scale), math.ceil(top * scale)))
    return picture


def _picture_share(layer: TextLayer, drawing: Drawing) -> float:
    width, height = layer.view.size
    areas = placed(drawing.pictures, layer.view).clip(0, (width, height, width, height))
    return float(np.prod(areas[:, 2:] - areas[:, :2], axis=1).sum() / (width * height))


def _is_scanners_own(layer: TextLayer, drawing: Drawing) -> bool:
    """Its guesses at handwriting look as certain as print, so the picture is read again."""
    return _picture_share(layer, drawing) > _SCANNED_SHARE and (layer.hidden or lacks_accents(layer.sheet.words))


def _has_unread_ink(layer: TextLayer, drawing: Drawing) -> bool:
    """Pictures or outlines that may be text. A picture with many words over it is a background."""
    words, share = layer.sheet.words, _picture_share(layer, drawing)
    if len(words) < FEW_WORDS and drawing.curves > OUTLINED_LETTERS:
        return True
    if share <= _SCANNED_SHARE:
        return not words and bool(drawing.pictures)
    areas = placed(drawing.pictures, layer.view)
    x, y = np.array([word.middle for word in words]).reshape(-1, 2).T[:, :, None]
    over = ((areas[:, 0] <= x) & (x <= areas[:, 2]) & (areas[:, 1] <= y) & (y <= areas[:, 3])).any(axis=1)
    return int(over.sum()) < FEW_WORDS
