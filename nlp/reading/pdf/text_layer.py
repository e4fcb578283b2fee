"""Makes words of the characters of a text layer."""

import re

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from nlp.document import Box
from nlp.reading.layout.sheet import Sheet, Word
from nlp.reading.pdf.geometry import Floats, View
from nlp.reading.pdf.glyphs import LOST_LETTER, Glyphs
from nlp.reading.pdf.ordering import in_reading_order, is_accent
from nlp.reading.pdf.spelling import is_split_syllable

_NOTE_MARK = re.compile(r"[(\[]?(?:\d{1,3}|\*{1,3})[)\]]?(?:,\d{1,3})*")  # 1  (2)  [3]  *  4,5
_HAS_POWERS = re.compile(r"(?:^|[\d/(])(?:[kcdm]?m|x?10)$")  # m², 5km², /m³, 10⁶
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class TextLayer(Struct):
    sheet: Sheet
    view: View  # in which the sheet's text runs level
    hidden: bool = False  # as a scanner's own OCR is, behind the picture of the page
    annotated: list[Word] = []  # drawn by the given objects, and not on the sheet
    capitals: list[Word] = []  # in a font that shows small letters as capitals


def text_layer(glyphs: Glyphs, displayed: View, index: int, annotation_objects: set[int]) -> TextLayer:
    """The words that these characters of a page make."""
    if not len(glyphs.codes):
        return TextLayer(Sheet(index, *displayed.size), displayed)
    quarters = np.rint(glyphs.turns).astype(int)
    slanted = (np.abs(glyphs.turns - quarters) > 0.12)[glyphs.runs]  # a watermark across the page
    turns = (quarters % 4)[glyphs.runs]
    counts = np.bincount(turns[~slanted], minlength=4)
    view = View(displayed.bounds, int(counts.argmax()))
    layer = TextLayer(Sheet(index, *view.size), view, hidden=bool(glyphs.invisible[glyphs.runs].mean() > 0.5))
    for turn in np.flatnonzero(counts).tolist():
        chosen = np.flatnonzero((turns == turn) & ~slanted)
        words = layer.sheet.words if turn == view.turns else layer.sheet.sideways
        for word, run in _words(glyphs, chosen, View(view.bounds, turn), displayed, index):
            if glyphs.owners[run] in annotation_objects:
                layer.annotated.append(word)
            else:
                _add(word, words, layer.sheet.note_marks)
                if glyphs.fonts[run].capitals:
                    layer.capitals.append(word)
    return layer


def _words(glyphs: Glyphs, chosen: NDArray[np.intp], view: View, displayed: View, page: int) -> list[tuple[Word, int]]:
    """Runs of characters with no space, gap or step between them, each with the text object that it starts in."""
    chosen, after_space = in_reading_order(glyphs, chosen, view)
    codes, runs, corners = glyphs.codes[chosen], glyphs.runs[chosen], glyphs.corners[chosen]
    sizes = glyphs.sizes[runs]
    lefts, bases = view.points(*glyphs.origins[chosen].T)
    rights = view.rectangles(corners)[:, 2]
    accent = is_accent(codes)
    letter = np.maximum.accumulate(np.where(accent, 0, np.arange(len(codes))))
    lefts, rights, bases, sizes = lefts[letter], rights[letter], bases[letter], sizes[letter]
    larger = np.maximum(sizes[1:], sizes[:-1])
    gaps = (lefts[1:] - rights[:-1]) / larger
    spaced = gaps > 0.12 if _has_empty_spaces(after_space[1:], gaps) else after_space[1:]
    apart = (
        spaced
        | (gaps > np.where(codes[:-1] == LOST_LETTER, 0.15, 0.25))
        | (lefts[1:] < lefts[:-1] - 0.6 * larger)
        | (np.abs(np.diff(bases)) > 0.15 * larger)
    )
    starts = np.flatnonzero(np.concatenate([[True], apart & ~accent[1:]]))
    boxes = displayed.rectangles(corners) / np.tile(displayed.size, 2)
    boxes = np.column_stack([np.minimum.reduceat(boxes[:, :2], starts), np.maximum.reduceat(boxes[:, 2:], starts)])
    on_page = (boxes[:, :2] < 1).all(axis=1) & (boxes[:, 2:] > 0).all(axis=1)
    text = "".join(map(chr, codes.tolist()))
    rows = zip(
        starts.tolist(),
        [*starts[1:].tolist(), len(text)],
        lefts[starts].tolist(),
        np.maximum.reduceat(rights, starts).tolist(),
        bases[starts].tolist(),
        sizes[starts].tolist(),
        boxes.clip(0, 1).tolist(),
        runs[starts].tolist(),
        np.asarray(on_page).tolist(),
        strict=True,
    )
    return [
        (Word(text[start:end], left, right, base, size, Box(page, *box), glyphs.fonts[run].bold), run)
        for start, end, left, right, base, size, box, run, visible in rows
        if visible
    ]


def _has_empty_spaces(spaced: NDArray[np.bool_], gaps: Floats) -> bool:
    """Some writers put spaces that take no room round accented letters. Then only the gaps tell the words apart."""
    empty = int((spaced & (np.abs(gaps) < 0.05)).sum())
    return empty > max(2, 0.05 * int(spaced.sum()))


def _add(word: Word, words: list[Word], marks: list[Word]) -> None:
    """Adds a word to those drawn before it, unless it is the rest of the last one or a footnote's mark."""
    if not words:
        words.append(word)
        return
    last = words[-1]
    gap, rise = (word.left - last.right) / last.size, (last.base - word.base) / last.size
    if -0.5 < gap < 0.45 and 0.15 < rise < 0.75 and word.size < 0.85 * last.size:
        _add_raised(word, words, marks, touching=gap < 0.12)
    elif -0.5 < gap < 2 and -0.75 < rise * last.size / word.size < -0.15 and _marks(last, word):
        marks.append(words.pop())
        words.append(word)
    elif marks and abs(rise) < 0.15 and last.left < marks[-1].left < word.left and not word.text[0].isalnum():
        word.glued = abs(word.left - marks[-1].right) < 0.12 * word.size  # the comma of "NĐ-CP¹,"
        words.append(word)
    elif -0.5 < gap < 0.6 and abs(rise) < 0.4 and is_split_syllable(last.text, word.text, gap):
        _extend(last, word)
    else:
        words.append(word)


def _marks(mark: Word, word: Word) -> bool:
    return mark.size < 0.85 * word.size and bool(_NOTE_MARK.fullmatch(mark.text))


def _add_raised(word: Word, words: list[Word], marks: list[Word], touching: bool) -> None:
    last = words[-1]
    if touching and word.text in ("0", "o") and last.text[-1].isdigit():
        word.text = "°"
    elif touching and word.text.isdigit() and _HAS_POWERS.search(last.text[-4:]):
        word.text = word.text.translate(_RAISED)
    elif _NOTE_MARK.fullmatch(word.text) and not re.search(r"\d[hg]$", last.text[-2:]):  # 8h³⁰ is a time
        marks.append(word)
        return
    if touching:
        _extend(last, word)
    else:
        word.base = last.base
        words.append(word)


def _extend(word: Word, rest: Word) -> None:
    a, b = word.box, rest.box
    word.text += rest.text
    word.right = rest.right
    word.box = Box(a.page, min(a.left, b.left), min(a.top, b.top), max(a.right, b.right), max(a.bottom, b.bottom))
