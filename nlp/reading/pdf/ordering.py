"""Puts back the accents and letters that a PDF draws apart from their words."""

import numpy as np
from numpy.typing import NDArray

from nlp.reading.pdf.geometry import View
from nlp.reading.pdf.glyphs import Glyphs

_BEYOND_WESTERN = 0x100  # the first code that a Western font may lack


def in_reading_order(
    glyphs: Glyphs, chosen: NDArray[np.intp], view: View
) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """The chosen characters, and whether a space comes before each.

    Where a font lacks Vietnamese letters, a line is drawn with holes ("S  Tài chính") that a second font then fills.
    Such a line is sorted by place, and only its gaps tell where its spaces are.
    """
    chosen = _with_accents_in_place(glyphs, chosen, view)
    codes, after_space = glyphs.codes[chosen], glyphs.after_space[chosen]
    letters = np.maximum.accumulate(np.where(is_accent(codes), 0, np.arange(len(codes))))
    lefts, bases = view.points(*glyphs.origins[chosen[letters]].T)
    sizes = glyphs.sizes[glyphs.runs[chosen]]
    level = np.abs(np.diff(bases)) < 0.15 * sizes[1:]
    steps_back = level & (np.diff(lefts) < -0.15 * sizes[1:]) & (np.maximum(codes[1:], codes[:-1]) >= _BEYOND_WESTERN)
    lines = np.concatenate([[0], np.cumsum(~level)])
    for line in sorted(set(lines[1:][steps_back].tolist())):
        start, end = np.searchsorted(lines, [line, line + 1]).tolist()
        order = start + np.argsort(lefts[start:end], kind="stable")
        rights = view.rectangles(glyphs.corners[chosen[letters[order]]])[:, 2]
        gaps = np.where(is_accent(codes[order[1:]]), 0, (lefts[order[1:]] - rights[:-1]) / sizes[order[1:]])
        if gaps.min() > -0.3:  # else one text was printed over another
            chosen[start:end] = chosen[order]
            after_space[start:end] = [True, *(gaps > 0.1)]
    return chosen, after_space


def is_accent(codes: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return (codes >= 0x300) & (codes < 0x370)


def _with_accents_in_place(glyphs: Glyphs, chosen: NDArray[np.intp], view: View) -> NDArray[np.intp]:
    """An accent that is drawn by itself may come after the rest of its line. It goes after the letter under it."""
    accent = is_accent(glyphs.codes[chosen])
    if not accent.any():
        return chosen
    lefts, bases = view.points(*glyphs.origins[chosen].T)
    areas, sizes = view.rectangles(glyphs.corners[chosen]), glyphs.sizes[glyphs.runs[chosen]]
    order = np.arange(len(chosen), dtype=float)
    for index in np.flatnonzero(accent).tolist():
        if index and abs(lefts[index] - areas[index - 1, 2]) > sizes[index]:
            x, near = (areas[index, 0] + areas[index, 2]) / 2, slice(max(0, index - 300), index)
            level = np.abs(bases[near] - bases[index]) < 0.5 * sizes[index]
            under = np.flatnonzero(level & (lefts[near] <= x) & (x <= areas[near, 2]) & ~accent[near])
            if len(under):
                order[index] = near.start + under[-1] + 0.5
    return chosen[np.argsort(order, kind="stable")]
