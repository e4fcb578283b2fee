"""Whether a clip or a layer may keep an object off the page. Only drawing the page can tell that it does."""

from ctypes import addressof, c_float, c_int, c_size_t, c_ulong, create_string_buffer
from itertools import repeat

import pypdfium2.raw as raw

from nlp.reading.pdf.glyphs import by_address

_LAYER = "OC\0".encode("utf-16-le")  # the name of the mark on optional content
_SLACK = 3.0  # points; a tight table cell cuts this much off the accents and tails of letters that it shows
_MOST_SEGMENTS = 16

_bounds = by_address(raw.FPDFPageObj_GetBounds, c_int, *[c_size_t] * 5)
_clip = by_address(raw.FPDFPageObj_GetClipPath, c_size_t, c_size_t)
_path_count = by_address(raw.FPDFClipPath_CountPaths, c_int, c_size_t)
_segment_count = by_address(raw.FPDFClipPath_CountPathSegments, c_int, c_size_t, c_int)
_segment = by_address(raw.FPDFClipPath_GetPathSegment, c_size_t, c_size_t, c_int, c_int)
_point = by_address(raw.FPDFPathSegment_GetPoint, c_int, *[c_size_t] * 3)
_mark_count = by_address(raw.FPDFPageObj_CountMarks, c_int, c_size_t)
_mark = by_address(raw.FPDFPageObj_GetMark, c_size_t, c_size_t, c_ulong)
_mark_name = by_address(raw.FPDFPageObjMark_GetName, c_int, c_size_t, c_size_t, c_ulong, c_size_t)


class Veils:
    """Holds the buffers that PDFium answers in."""

    def __init__(self) -> None:
        self._floats, self._name, self._length = (c_float * 4)(), create_string_buffer(len(_LAYER)), c_ulong()
        self._at_floats = [addressof(self._floats) + 4 * place for place in range(4)]

    def may_hide(self, handle: int) -> bool:
        """Says whether the object reaches out of its clip, or is in a layer."""
        return self._is_clipped(handle) or self._is_in_a_layer(handle)

    def _is_clipped(self, handle: int) -> bool:
        clip = _clip(handle)
        for path in range(_path_count(clip)):
            count = _segment_count(clip, path)
            if not 0 < count <= _MOST_SEGMENTS:
                return True
            xs, ys = [], []
            for segment in map(_segment, repeat(clip), repeat(path), range(count)):
                _point(segment, *self._at_floats[:2])
                xs.append(self._floats[0])
                ys.append(self._floats[1])
            _bounds(handle, *self._at_floats)
            left, bottom, right, top = self._floats
            if max(min(xs) - left, min(ys) - bottom, right - max(xs), top - max(ys)) > _SLACK:
                return True
        return False

    def _is_in_a_layer(self, handle: int) -> bool:
        for place in range(_mark_count(handle)):
            _mark_name(_mark(handle, place), addressof(self._name), len(_LAYER), addressof(self._length))
            if self._length.value == len(_LAYER) and self._name.raw == _LAYER:
                return True
        return False
