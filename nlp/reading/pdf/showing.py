"""Which characters of a text layer the page really shows.

Places, colours, clips and layers name the suspects, at little cost. Only where there are any is their corner of the
page drawn, with and without them: what then makes no difference is hidden, whatever masks and blending are at work.
"""

from ctypes import addressof, c_int, c_size_t, c_uint

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from nlp.reading.pdf.drawing import OUTLINED_LETTERS, Corners, Drawing, set_active
from nlp.reading.pdf.geometry import Floats, View
from nlp.reading.pdf.glyphs import Glyphs, by_address, glyphs_of
from nlp.reading.pdf.ordering import is_accent

Flags = NDArray[np.bool_]  # one for each character

_LARGEST_PATCH = 0.8  # of the page; a larger picture over the text is the scan that it was read from
_SCALE = 2.0  # pixels for each point
_MOST_PIXELS = 4_000_000
_FAINTEST = 12  # of 255 shades
_SAME_PLACE = 0.1  # of the font's size

_fill = by_address(raw.FPDFPageObj_GetFillColor, c_int, *[c_size_t] * 5)


def shown_glyphs(page: pdfium.PdfPage, drawing: Drawing) -> Glyphs:
    """The page's characters, without those that are covered, invisible or drawn again. A scan's OCR layer stays."""
    glyphs = _glyphs(page)
    if not len(glyphs.codes):
        return glyphs
    hidden = _hidden(page, glyphs, drawing)
    if hidden.any():
        # PDFium drops a text that repeats the one just before it, though it may be that one that is covered.
        partly_shown = set(glyphs.runs[~hidden].tolist())
        if gone := [owner for run, owner in enumerate(glyphs.owners) if run not in partly_shown]:
            set_active(gone, False)
            glyphs = _glyphs(page)
            hidden = _hidden(page, glyphs, drawing)
        glyphs = glyphs.without(hidden)
    repeated = _repeated(glyphs)
    return glyphs.without(repeated) if repeated.any() else glyphs


def _glyphs(page: pdfium.PdfPage) -> Glyphs:
    text_page = page.get_textpage()
    glyphs = glyphs_of(text_page)
    text_page.close()
    return glyphs


def _hidden(page: pdfium.PdfPage, glyphs: Glyphs, drawing: Drawing) -> Flags:
    middles = (glyphs.corners[:, :2] + glyphs.corners[:, 2:]) / 2
    invisible = glyphs.invisible[glyphs.runs]
    veiled = np.array([owner in drawing.veiled for owner in glyphs.owners], bool)[glyphs.runs]
    suspects = (_covered(page, glyphs, middles, drawing) | _colourless(glyphs) | veiled) & ~invisible
    hidden = _make_no_difference(page, glyphs, suspects) if suspects.any() else suspects
    if invisible.any():
        hidden |= invisible & ~_transcribes(invisible, middles, drawing)
    return hidden


def _inside(points: Floats, area: Corners) -> Flags:
    x, y = points.T
    inside: Flags = (area[0] <= x) & (x <= area[2]) & (area[1] <= y) & (y <= area[3])
    return inside


def _transcribes(invisible: Flags, middles: Floats, drawing: Drawing) -> Flags:
    """Invisible text is there to be searched where it lies on a scan, or on letters that were turned into outlines."""
    if drawing.curves > OUTLINED_LETTERS and invisible.mean() > 0.5:
        return invisible
    on_a_scan = np.zeros_like(invisible)
    for picture in drawing.pictures:
        inside = _inside(middles, picture)
        if (inside & invisible).sum() > (inside & ~invisible).sum():  # else it is the background of typed text
            on_a_scan |= inside
    return on_a_scan


def _covered(page: pdfium.PdfPage, glyphs: Glyphs, middles: Floats, drawing: Drawing) -> Flags:
    """Those with a filled shape or a picture drawn over them."""
    covered = np.zeros(len(glyphs.codes), bool)
    if not drawing.patches:
        return covered
    order = np.array([drawing.order.get(owner, len(drawing.order)) for owner in glyphs.owners])[glyphs.runs]
    largest = _LARGEST_PATCH * page.get_width() * page.get_height()
    for patch in drawing.patches:
        left, bottom, right, top = patch.corners
        if patch.order and not (patch.is_picture and (right - left) * (top - bottom) > largest):
            covered |= (order < patch.order) & _inside(middles, patch.corners)
    return covered


def _colourless(glyphs: Glyphs) -> Flags:
    """Those in white or in clear ink."""
    colour = (c_uint * 4)()
    places = [addressof(colour) + 4 * part for part in range(4)]
    runs = [_fill(owner, *places) and (min(colour[:3]) > 245 or colour[3] < 8) for owner in glyphs.owners]
    return np.array(runs, bool)[glyphs.runs]


def _make_no_difference(page: pdfium.PdfPage, glyphs: Glyphs, suspects: Flags) -> Flags:
    view, chosen = View.displayed(page), np.flatnonzero(suspects)
    width, height = view.size
    boxes = view.rectangles(glyphs.corners[chosen]).clip(0, (width, height, width, height))
    left, top = np.maximum(boxes[:, :2].min(axis=0) - 2, 0).tolist()
    right, bottom = np.minimum(boxes[:, 2:].max(axis=0) + 2, (width, height)).tolist()
    scale = min(_SCALE, (_MOST_PIXELS / (width * height)) ** 0.5)
    hidden = np.zeros_like(suspects)
    if min(right - left, bottom - top) * scale < 3:
        return hidden

    def drawn() -> NDArray[np.int16]:
        crop = (left, height - bottom, width - right, top)
        return np.asarray(page.render(scale=scale, crop=crop, draw_annots=False).to_pil().convert("RGB"), np.int16)

    owners = [glyphs.owners[run] for run in sorted(set(glyphs.runs[chosen].tolist()))]
    with_them = drawn()
    set_active(owners, False)
    differs = np.abs(with_them - drawn()) > _FAINTEST  # in each colour
    set_active(owners, True)
    # A neighbour's ink may reach into the box, and a cover drawn by hand leaves the tip of a letter.
    inset = (boxes[:, 2:] - boxes[:, :2]) * (0.2, 0.15)
    starts = np.floor((boxes[:, :2] + inset - (left, top)) * scale).astype(int).tolist()
    ends = np.ceil((boxes[:, 2:] - inset - (left, top)) * scale).astype(int).tolist()
    for glyph, (x, y), (to_x, to_y) in zip(chosen.tolist(), starts, ends, strict=True):
        hidden[glyph] = not differs[y:to_y, x:to_x].any()
    for accent in np.flatnonzero(is_accent(glyphs.codes[1:])).tolist():  # it has no width, and goes with its letter
        hidden[accent + 1] = hidden[accent]
    return hidden


def _repeated(glyphs: Glyphs) -> Flags:
    """Those that are drawn again on or just beside themselves, as for bold or a shadow."""
    repeated = np.zeros(len(glyphs.codes), bool)
    if len(glyphs.owners) < 2 or len(glyphs.codes) < 2:
        return repeated
    x, y = glyphs.origins.T
    turns = np.sort(glyphs.turns)  # np.median and np.unique would import masked arrays, which is slow
    if round(float(turns[(len(turns) - 1) // 2] + turns[len(turns) // 2]) / 2) % 2:
        x, y = y, x
    heights = np.sort(y)
    lines = np.concatenate([[0], np.cumsum(np.diff(heights) > 1)])[np.searchsorted(heights, y)]
    order = np.lexsort((x, lines, glyphs.codes))
    reach = _SAME_PLACE * glyphs.sizes[glyphs.runs[order[1:]]]
    twins = (np.diff(glyphs.codes[order]) == 0) & (np.diff(glyphs.runs[order]) != 0)  # "ff" may be one glyph
    twins &= (np.abs(np.diff(x[order])) < reach) & (np.abs(np.diff(y[order])) < reach)
    if twins.any():
        starts = np.concatenate([[True], ~twins])
        first_drawn = np.minimum.reduceat(order, np.flatnonzero(starts))
        repeated[order] = order != first_drawn[np.cumsum(starts) - 1]
    return repeated
