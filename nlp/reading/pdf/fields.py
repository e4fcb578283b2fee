"""Form fields and text annotations whose value comes with no appearance, so that each viewer draws it for itself."""

import ctypes
from collections.abc import Callable
from functools import partial
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from msgspec import Struct

from nlp.document import Box
from nlp.reading.layout.sheet import Word
from nlp.reading.pdf.drawing import Corners, placed
from nlp.reading.pdf.geometry import View
from nlp.reading.pdf.stamps import annotations

_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_WITH_TEXT = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX)
_SIZE = 12.0  # points


class Field(Struct, frozen=True):
    text: str
    area: Corners


def filled_fields(pdf: pdfium.PdfDocument, page: pdfium.PdfPage) -> list[Field]:
    """The page's fields that have a value. Flattening the page takes them away."""
    fields, area = [], raw.FS_RECTF()
    settings, form = raw.FPDF_FORMFILLINFO(version=2), None
    for annotation in annotations(page):
        subtype, text = raw.FPDFAnnot_GetSubtype(annotation), ""
        if raw.FPDFAnnot_GetFlags(annotation) & _NOT_SHOWN:
            continue
        if subtype == raw.FPDF_ANNOT_FREETEXT and not raw.FPDFAnnot_HasKey(annotation, b"AP"):
            text = string_of(annotation, b"Contents")
        elif subtype == raw.FPDF_ANNOT_WIDGET and raw.FPDFAnnot_HasKey(annotation, b"Parent"):
            form = form or raw.FPDFDOC_InitFormFillEnvironment(pdf, settings)  # only a form knows inherited values
            if raw.FPDFAnnot_GetFormFieldType(form, annotation) in _WITH_TEXT:
                text = _wide(partial(raw.FPDFAnnot_GetFormFieldValue, form, annotation))
        elif subtype == raw.FPDF_ANNOT_WIDGET and string_of(annotation, b"FT") in ("Tx", "Ch"):
            text = string_of(annotation, b"V")
        if text.strip() and raw.FPDFAnnot_GetRect(annotation, area):
            fields.append(Field(text, (area.left, area.bottom, area.right, area.top)))
    if form:
        raw.FPDFDOC_ExitFormFillEnvironment(form)
    return fields


def undrawn_words(fields: list[Field], drawn: list[Word], view: View, displayed: View, page: int) -> list[Word]:
    """The values of those fields in which no word is drawn, set as a viewer sets them: from the left."""
    words = []
    for field in fields:
        [[left, top, right, bottom]] = placed([field.area], view).tolist()
        if any(left <= word.middle[0] <= right and top <= word.middle[1] <= bottom for word in drawn):
            continue
        [shown] = placed([field.area], displayed) / (*displayed.size, *displayed.size)
        box, lines = Box(page, *shown.clip(0, 1).tolist()), field.text.strip().splitlines()
        pitch = (bottom - top) / len(lines)
        size = max(1, min(_SIZE, pitch))
        for number, line in enumerate(lines):
            base, start = top + (number + 0.5) * pitch + 0.3 * size, left
            advance = min(0.5 * size, (right - left) / max(1, len(line)))
            for text in line.split():
                words.append(Word(text, start, start + advance * len(text), base, size, box))
                start += advance * (len(text) + 1)
    return words


def string_of(annotation: Any, key: bytes) -> str:
    """The annotation's own text or name under this key."""
    return _wide(partial(raw.FPDFAnnot_GetStringValue, annotation, key))


def _wide(fetch: Callable[[Any, int], int]) -> str:
    size = fetch(None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    fetch(buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", "replace")
