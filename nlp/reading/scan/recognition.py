"""Reads the words of a scanned page."""

import re
from collections.abc import Sequence

from PIL import Image, ImageDraw

from nlp.document import Box
from nlp.messages import say
from nlp.reading.layout.fillings import fill_in
from nlp.reading.layout.grids import grids_of
from nlp.reading.layout.lines import lines_of
from nlp.reading.layout.sheet import Sheet, Word
from nlp.reading.scan.blanks.cited import with_cited_checked
from nlp.reading.scan.blanks.filling import read_blanks
from nlp.reading.scan.cleaning import Turn, dark_share, ink_share, lift_rules, separate, slant
from nlp.reading.scan.orientation import WELL_READ, better_turn
from nlp.reading.scan.scan import FEW_WORDS, Scan
from nlp.reading.scan.slips import mended
from nlp.reading.scan.tesseract import Layout, OcrFailed, Reading, program, read_lines
from nlp.reading.scan.voting import checked, confidence, first_reading, is_plausible
from nlp.records import replace
from nlp.text.spelling import fold

_BLANK, _SPECKS = 0.0001, 0.001  # shares of ink; one full line of print has 0.002
_LEGIBLE = 50  # mean confidence of a page
_LETTER_WIDTH = 0.44  # of a small letter of Times, in font sizes
_MOTTO = re.compile("cong hoa xa hoi|doc lap tu do|dang cong san viet nam")
_MARK = re.compile(r"hoa toc( hen gio)?|(thuong )?khan|(toi |tuyet )?mat|du thao")


def recognise(scan: Scan) -> Sheet:
    program()  # fails before any work is done, if it is missing
    scale = scan.picture.width / scan.width
    page, red = separate(_without_exact_words(scan))
    unturned = Turn(0, page.size)
    if ink_share(page) < _BLANK:
        return _sheet(scan, unturned, _red_words(red, []) if red else [])
    turn = Turn(slant(page), page.size)
    if turn.degrees > 45:  # a sideways page is as likely to face one way as the other, or it only seemed so
        turn = Turn(turn.degrees + better_turn(lift_rules(turn.apply(page), scale)[0], (0, 180, -90)), page.size)
    turned = turn.apply(page)
    clean, level, upright = lift_rules(turned, scale)
    words = first_reading(clean)
    if confidence(words) < WELL_READ and (degrees := better_turn(clean, (180, 90, 270), confidence(words))):
        degrees += round(turn.degrees / 90) * 90
        turn = Turn(degrees + slant(page.rotate(degrees, expand=True), may_be_sideways=False), page.size)
        turned = turn.apply(page)
        clean, level, upright = lift_rules(turned, scale)
        words = first_reading(clean)
    words = checked(clean, words)
    good = sum(not word.doubtful and len(word.text) > 1 and is_plausible(word.text) for word in words)
    if not good or (confidence(words) < _LEGIBLE and good < 0.4 * len(words)):
        # The back of a sheet, or a photograph in a page of text, leaves nothing unread.
        if dark_share(page) < (_BLANK if good else _SPECKS) or len(scan.exact) >= FEW_WORDS:
            return _sheet(scan, unturned, [])
        raise OcrFailed(say("Không nhận ra chữ trong ảnh. Hãy xem trang gốc, hoặc quét lại rõ hơn ở 300 dpi."))
    red = turn.apply(red) if red else None
    if red:
        words += _red_words(lift_rules(red, scale)[0], words)
    filled: list[Reading] = []
    if scan.index == 0 or _has_motto(words, clean.width):
        words, filled = read_blanks(turned, red, words)
    words = with_cited_checked(clean, words)
    sheet = replace(_sheet(scan, turn, words, filled), level_rules=level, upright_rules=upright)
    _drop_stamp_remains(sheet)
    return sheet


def _has_motto(words: list[Reading], width: int) -> bool:
    """Whether a page after the first opens with a letterhead."""
    top = " ".join(word.text for word in words if word.base < 0.3 * width)
    return bool(_MOTTO.search(fold(top)))


def _without_exact_words(scan: Scan) -> Image.Image:
    if not scan.exact:
        return scan.picture
    picture, (width, height) = scan.picture.copy(), scan.picture.size
    for word in scan.exact:
        box = word.box
        edges = box.left * width - 2, box.top * height - 2, box.right * width + 2, box.bottom * height + 2
        ImageDraw.Draw(picture).rectangle(edges, "white")
    return picture


def _drop_stamp_remains(sheet: Sheet) -> None:
    """In a black and white scan, stamps are as dark as print."""
    outside, noise = sheet.words, []
    for grid in grids_of(sheet.level_rules, sheet.upright_rules):
        outside = grid.take(outside)
        inside = [word for cell in grid.cells for word in cell.words]
        # The receiving office's stamp is a small ruled box near the top, with handwriting in it.
        small = grid.xs[-1] - grid.xs[0] < 0.4 * sheet.width and grid.ys[-1] < 0.4 * sheet.height
        if small and sum(word.doubtful for word in inside) > 0.2 * len(inside):
            noise += inside
    for line in lines_of(outside):
        if all(word.doubtful and len(word.text) < 3 for word in line.words):
            noise += line.words
    dropped = set(map(id, noise))
    sheet.words = [word for word in sheet.words if id(word) not in dropped]


def _red_words(red: Image.Image, black: list[Reading]) -> list[Reading]:
    """Of the red ink, marks of urgency or secrecy and print count; seals and receipt stamps do not."""

    def is_print(line: list[Reading]) -> bool:
        first, last = line[0], line[-1]
        in_sentence = any(
            abs(word.base - first.base) < 0.25 * word.size
            and 0 < max(first.left - word.right, word.left - last.right) < word.size
            for word in black
        )
        return confidence(line) > 85 and (in_sentence or last.right - first.left > 0.26 * min(red.size))

    lines = [[word.scaled(2) for word in line] for line in read_lines(red.reduce(2), Layout.SPARSE)]
    return [
        replace(word, doubtful=any(map(str.isdigit, word.text)))  # it was read only once
        for line in lines
        if _MARK.fullmatch(fold(" ".join(word.text for word in line))) or is_print(line)
        for word in line
    ]


def _sheet(scan: Scan, turn: Turn, readings: list[Reading], filled: Sequence[Reading] = ()) -> Sheet:
    """`filled` are words that need no mending."""
    scale = scan.picture.width / scan.width
    words = mended([_word(reading, scan.index, turn, scale) for reading in readings])
    words += [_word(reading, scan.index, turn, scale) for reading in filled]
    for line in lines_of(words):
        _measure(line.words)
    words += [_placed(word, turn, scale) for word in scan.exact]
    for filling in scan.fillings:
        fill_in(words, [_placed(word, turn, scale) for word in filling])
    return Sheet(scan.index, turn.after[0] / scale, turn.after[1] / scale, words)


def _measure(words: list[Word]) -> None:
    """Gives a line its font size by the width of its letters, as its height depends on its accents."""
    letters = sum(1.55 if letter.isupper() else 0.6 if letter in ",.;:/-()" else 1 for w in words for letter in w.text)
    if letters >= 8:
        size = sum(word.right - word.left for word in words) / letters / _LETTER_WIDTH
        for word in words:
            word.size = size


def _word(reading: Reading, page: int, turn: Turn, scale: float) -> Word:
    corners = [turn.back(x, y) for x in (reading.left, reading.right) for y in (reading.top, reading.bottom)]
    xs = [min(1, max(0, x / turn.before[0])) for x, _ in corners]
    ys = [min(1, max(0, y / turn.before[1])) for _, y in corners]
    box, points = Box(page, min(xs), min(ys), max(xs), max(ys)), reading.scaled(1 / scale)
    return Word(points.text, points.left, points.right, points.base, max(1, points.size), box, doubtful=points.doubtful)


def _placed(word: Word, turn: Turn, scale: float) -> Word:
    """A word of the text layer, moved to where it stands once the picture is level."""
    box, (width, height) = word.box, turn.before
    x, y = turn.forth((box.left + box.right) / 2 * width, (box.top + box.bottom) / 2 * height)
    half = (word.right - word.left) / 2
    return replace(word, left=x / scale - half, right=x / scale + half, base=y / scale + 0.33 * word.size)
