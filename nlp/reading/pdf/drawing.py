"""What a page draws besides its text: ruling lines and pictures."""

from collections.abc import Iterable, Iterator
from ctypes import addressof, c_float, c_int, c_size_t, c_uint, c_ulong
from itertools import repeat
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from msgspec import Struct

from nlp.reading import limits
from nlp.reading.layout.sheet import Rule
from nlp.reading.pdf.geometry import Floats, View
from nlp.reading.pdf.glyphs import address, by_address
from nlp.reading.pdf.veiling import Veils

OUTLINED_LETTERS = 60  # shapes; a page with more may have had its text turned into outlines
_THIN = 3.0  # points
_DEEPEST_FORM = 8
_MOST_SEGMENTS = 2000

_page_object = by_address(raw.FPDFPage_GetObject, c_size_t, c_size_t, c_int)
_form_count = by_address(raw.FPDFFormObj_CountObjects, c_int, c_size_t)
_form_object = by_address(raw.FPDFFormObj_GetObject, c_size_t, c_size_t, c_ulong)
_type = by_address(raw.FPDFPageObj_GetType, c_int, c_size_t)
_set_active = by_address(raw.FPDFPageObj_SetIsActive, c_int, c_size_t, c_int)
_bounds = by_address(raw.FPDFPageObj_GetBounds, c_int, *[c_size_t] * 5)
_matrix = by_address(raw.FPDFPageObj_GetMatrix, c_int, c_size_t, c_size_t)
_draw_mode = by_address(raw.FPDFPath_GetDrawMode, c_int, *[c_size_t] * 3)
_fill = by_address(raw.FPDFPageObj_GetFillColor, c_int, *[c_size_t] * 5)
_stroke = by_address(raw.FPDFPageObj_GetStrokeColor, c_int, *[c_size_t] * 5)
_pixel_size = by_address(raw.FPDFImageObj_GetImagePixelSize, c_int, *[c_size_t] * 3)
_segment_count = by_address(raw.FPDFPath_CountSegments, c_int, c_size_t)
_segment = by_address(raw.FPDFPath_GetPathSegment, c_size_t, c_size_t, c_int)
_segment_type = by_address(raw.FPDFPathSegment_GetType, c_int, c_size_t)
_segment_point = by_address(raw.FPDFPathSegment_GetPoint, c_int, *[c_size_t] * 3)

Corners = tuple[float, float, float, float]


class Patch(NamedTuple):
    """A filled shape or a picture, which may hide what was drawn before it."""

    corners: Corners
    order: int  # how many text objects were
    is_picture: bool


class Drawing(Struct):
    """In the PDF's coordinates."""

    strokes: list[Corners] = []
    pictures: list[Corners] = []
    curves: int = 0  # shapes that are no ruling lines; text turned into outlines has hundreds
    patches: list[Patch] = []
    order: dict[int, int] = {}  # of each text object among them, by its address
    veiled: set[int] = set()  # the text objects that a clip or a layer may hide

    def rules(self, view: View) -> tuple[list[Rule], list[Rule]]:
        """The level ones and the upright ones."""
        level, upright = [], []
        for left, top, right, bottom in placed(self.strokes, view).tolist():
            if bottom - top <= _THIN < right - left:
                level.append(Rule((top + bottom) / 2, left, right))
            elif right - left <= _THIN < bottom - top:
                upright.append(Rule((left + right) / 2, top, bottom))
        return level, upright


def placed(corners: list[Corners], view: View) -> Floats:
    return view.rectangles(np.array(corners, float).reshape(-1, 4))


def page_objects(page: pdfium.PdfPage) -> list[int]:
    return list(map(_page_object, repeat(address(page.raw)), range(raw.FPDFPage_CountObjects(page))))


def objects_in(form: int, depth: int = 0) -> Iterator[int]:
    for child in _children(form) if depth < _DEEPEST_FORM else ():
        yield child
        yield from objects_in(child, depth + 1)


def hide_text(objects: list[int]) -> None:
    """Keeps text out of what is rendered, until the page is loaded anew."""
    for outer in objects:
        for handle in objects_in(outer) if _type(outer) == raw.FPDF_PAGEOBJ_FORM else (outer,):
            if _type(handle) == raw.FPDF_PAGEOBJ_TEXT:
                _set_active(handle, False)


def set_active(objects: Iterable[int], active: bool) -> None:
    """Keeps objects out of what is rendered and of the text layer, or puts them back."""
    for handle in objects:
        _set_active(handle, active)


def _children(form: int) -> list[int]:
    return list(map(_form_object, repeat(form), range(_form_count(form))))


def drawing_of(objects: list[int], over: Drawing | None = None) -> Drawing:
    """What the objects draw. With `over`, that drawing and then theirs, without changing it."""
    drawing = Drawing()
    if over:
        drawing = Drawing([*over.strokes], [*over.pictures], over.curves, [*over.patches], {**over.order})
        drawing.veiled = set(over.veiled)
    _Tracer(drawing).trace(objects, None, 0)
    return drawing


class _Tracer:
    """Holds the buffers that PDFium answers in."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._veils = Veils()
        self._floats, self._numbers = (c_float * 6)(), (c_uint * 4)()
        self._at_floats = [addressof(self._floats) + 4 * place for place in range(4)]
        self._at_numbers = [addressof(self._numbers) + 4 * place for place in range(4)]

    def trace(self, objects: list[int], outer: pdfium.PdfMatrix | None, depth: int) -> None:
        order = self._drawing.order
        for handle, kind in zip(objects, map(_type, objects), strict=True):
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                order[handle] = len(order)
                if self._veils.may_hide(handle):
                    self._drawing.veiled.add(handle)
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self._path(handle, outer)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                if _pixel_size(handle, *self._at_numbers[:2]):
                    limits.check_pixels(self._numbers[0], self._numbers[1])
                self._drawing.pictures.append(self._corners(handle, outer))
                self._drawing.patches.append(Patch(self._drawing.pictures[-1], len(order), is_picture=True))
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                self.trace(_children(handle), self._matrix(handle, outer), depth + 1)
                if self._veils.may_hide(handle):
                    self._drawing.veiled.update(objects_in(handle))

    def _matrix(self, handle: int, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
        _matrix(handle, self._at_floats[0])
        matrix = pdfium.PdfMatrix(*self._floats)
        return matrix.multiply(outer) if outer else matrix

    def _corners(self, handle: int, outer: pdfium.PdfMatrix | None) -> Corners:
        _bounds(handle, *self._at_floats)
        left, bottom, right, top = outer.on_rect(*self._floats[:4]) if outer else self._floats[:4]
        return left, bottom, right, top

    def _path(self, handle: int, outer: pdfium.PdfMatrix | None) -> None:
        left, bottom, right, top = corners = self._corners(handle, outer)
        if right - left <= _THIN and top - bottom <= _THIN:
            return
        _draw_mode(handle, *self._at_numbers[:2])
        filled, stroked = bool(self._numbers[0]), bool(self._numbers[1])
        if filled and min(right - left, top - bottom) > _THIN:
            self._drawing.patches.append(Patch(corners, len(self._drawing.order), is_picture=False))
        (_stroke if stroked else _fill)(handle, *self._at_numbers)
        if min(self._numbers[:3]) > 250 or self._numbers[3] == 0:
            return  # white or clear
        if right - left <= _THIN or top - bottom <= _THIN:
            self._drawing.strokes.append(corners)
        elif (count := _segment_count(handle)) > 5 or stroked:  # a lone filled rectangle is shading
            self._segments(handle, min(count, _MOST_SEGMENTS), self._matrix(handle, outer))

    def _segments(self, handle: int, count: int, matrix: pdfium.PdfMatrix) -> None:
        strokes, start = [], (0.0, 0.0)
        for segment in map(_segment, repeat(handle), range(count)):
            kind = _segment_type(segment)
            if kind == raw.FPDF_SEGMENT_BEZIERTO:
                self._drawing.curves += 1 + count // 40  # a path may hold a whole line of letters
                return
            _segment_point(segment, *self._at_floats[:2])
            end = matrix.on_point(self._floats[0], self._floats[1])
            if kind == raw.FPDF_SEGMENT_LINETO:
                strokes.append((start[0], start[1], end[0], end[1]))
            start = end
        self._drawing.strokes += strokes
