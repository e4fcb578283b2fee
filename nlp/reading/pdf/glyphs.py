"""The characters of a page's text layer, as arrays.

A page has thousands, so PDFium's functions are mapped over them and write straight into the arrays: a Python loop
with checked arguments takes several times as long as PDFium does to parse the page.
"""

import ctypes
import math
from collections.abc import Callable
from ctypes import c_int, c_size_t
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from msgspec import Struct
from numpy.typing import NDArray

from nlp.reading.pdf.geometry import Floats
from nlp.records import replace

LOST_LETTER = 0xFFFD
_LINE_END_HYPHEN = 2  # PDFium's mark for it
_BOLD_NAMES = ("bold", "black", "heavy", "demi")


def by_address(function: Any, result: Any, *arguments: Any) -> Callable[..., Any]:
    """A function of PDFium that takes and gives handles and pointers as plain numbers.

    It keeps the interpreter's lock, as giving that up for each of thousands of short calls is slow.
    """
    return ctypes.PYFUNCTYPE(result, *arguments)(address(function))


def address(handle: Any) -> int:
    return ctypes.cast(handle, ctypes.c_void_p).value or 0


_code = by_address(raw.FPDFText_GetUnicode, ctypes.c_uint, c_size_t, c_int)
_box = by_address(raw.FPDFText_GetLooseCharBox, c_int, c_size_t, c_int, c_size_t)
_ink = by_address(raw.FPDFText_GetCharBox, c_int, c_size_t, c_int, *[c_size_t] * 4)
_generated = by_address(raw.FPDFText_IsGenerated, c_int, c_size_t, c_int)
_origin = by_address(raw.FPDFText_GetCharOrigin, c_int, c_size_t, c_int, c_size_t, c_size_t)
_owner = by_address(raw.FPDFText_GetTextObject, c_size_t, c_size_t, c_int)
_matrix = by_address(raw.FPDFText_GetMatrix, c_int, c_size_t, c_int, c_size_t)
_font_size = by_address(raw.FPDFText_GetFontSize, ctypes.c_double, c_size_t, c_int)
_font = by_address(raw.FPDFTextObj_GetFont, c_size_t, c_size_t)
_render_mode = by_address(raw.FPDFTextObj_GetTextRenderMode, c_int, c_size_t)
_font_name = by_address(raw.FPDFFont_GetBaseFontName, c_size_t, c_size_t, ctypes.c_char_p, c_size_t)


class Font(NamedTuple):
    bold: bool
    capitals: bool  # .VnTimeH and its like draw small letters as capitals


class Glyphs(Struct, frozen=True):
    """One entry for each character but the spaces, in the order in which they are drawn. Coordinates are the PDF's."""

    codes: NDArray[np.uint32]
    after_space: NDArray[np.bool_]
    corners: Floats
    origins: Floats
    runs: NDArray[np.intp]  # an index into the arrays below, which describe the page's text objects
    owners: list[int]
    sizes: Floats
    turns: Floats  # quarter turns anticlockwise of the writing
    fonts: list[Font]
    invisible: NDArray[np.bool_]

    def without(self, dropped: NDArray[np.bool_]) -> "Glyphs":
        """The other characters. One that follows a dropped one starts a word, if a space stood anywhere between."""
        kept = np.flatnonzero(~dropped)
        spaces = np.cumsum(self.after_space)[kept]
        return replace(
            self,
            codes=self.codes[kept],
            after_space=np.diff(spaces, prepend=0) > 0,
            corners=self.corners[kept],
            origins=self.origins[kept],
            runs=self.runs[kept],
        )


def glyphs_of(text_page: pdfium.PdfTextPage) -> Glyphs:
    page, count = address(text_page.raw), max(0, text_page.count_chars())
    codes = np.fromiter(map(_code, repeat(page), range(count)), np.uint32, count)
    codes[_inked_spaces(page, codes)] = LOST_LETTER
    space = (codes == 32) | (codes == 10) | (codes == 13) | (codes == 9) | (codes == 0xA0)
    after_space = np.roll(space, 1)[~space]
    kept = np.flatnonzero(~space)
    indices = kept.tolist()
    codes = np.where(codes == _LINE_END_HYPHEN, ord("-"), codes)[kept]
    codes[(codes > 0x10FFFF) | (codes == 0)] = LOST_LETTER
    corners, origins = np.zeros((len(kept), 4), np.float32), np.zeros((len(kept), 2))
    list(map(_box, repeat(page), indices, _rows(corners)))
    list(map(_origin, repeat(page), indices, _rows(origins), _rows(origins, 8)))

    owner_of_glyph = np.fromiter(map(_owner, repeat(page), indices), np.uint64, len(kept))
    unique, firsts, runs = np.unique(owner_of_glyph, return_index=True, return_inverse=True)
    owners, first_indices = unique.tolist(), kept[firsts].tolist()
    matrices = np.zeros((len(owners), 6), np.float32)
    list(map(_matrix, repeat(page), first_indices, _rows(matrices)))
    a, b, c, d = matrices.astype(float).T[:4]
    scales = np.abs(a * d - b * c) / np.maximum(np.hypot(a, b), 1e-9)  # the height, whatever the slant
    sizes = np.array(list(map(_font_size, repeat(page), first_indices)))
    modes = np.array(list(map(_render_mode, owners)))
    handles = list(map(_font, owners))
    fonts = {handle: _describe(handle) for handle in set(handles)}
    return Glyphs(
        codes,
        after_space,
        corners.astype(float),
        origins,
        runs,
        owners,
        np.maximum(np.abs(sizes) * scales, 1),
        (np.arctan2(b, a) / (math.pi / 2) + 2 * (sizes < 0)) % 4,
        [fonts[handle] for handle in handles],
        modes == raw.FPDF_TEXTRENDERMODE_INVISIBLE,
    )


def _inked_spaces(page: int, codes: NDArray[np.uint32]) -> list[int]:
    """Word exports some letters as spaces, though the page shows them."""
    spaces = np.flatnonzero(codes == 32)
    boxes = np.zeros((len(spaces), 4))
    list(map(_ink, repeat(page), spaces.tolist(), *(_rows(boxes, 8 * side) for side in range(4))))
    inked = spaces[(boxes[:, 1] - boxes[:, 0] > 1) & (boxes[:, 3] - boxes[:, 2] > 3)]
    # Where most spaces have ink, it is the box of a font's missing glyph.
    return [index for index in inked.tolist() if not _generated(page, index)] if len(inked) < 0.5 * len(spaces) else []


def _rows(array: NDArray[Any], offset: int = 0) -> range:
    step = array.shape[1] * array.itemsize
    return range(array.ctypes.data + offset, array.ctypes.data + array.nbytes, step)


def _describe(font: int) -> Font:
    buffer = ctypes.create_string_buffer(256)
    _font_name(font, buffer, len(buffer))
    name = buffer.value.decode("latin-1").rpartition("+")[2].lstrip(".")
    family = name.replace(",", "-").partition("-")[0].removesuffix("Italic").removesuffix("Bold")
    return Font(any(part in name.lower() for part in _BOLD_NAMES), family.startswith("Vn") and family.endswith("H"))
