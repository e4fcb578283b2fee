"""Reads the words of a scanned page."""

import re
from statistics import median

from PIL import Image

from nlp.document import Box
from nlp.messages import say
from nlp.reading.layout.sheet import Sheet, Word
from nlp.reading.pdf.stamps import fill_in
from nlp.reading.scan.cleaning import Turn, ink_share, lift_rules, separate, slant
from nlp.reading.scan.pages import Scan
from nlp.reading.scan.tesseract import Layout, OcrFailed, Reading, read_lines
from nlp.vietnamese import fold

_BLANK = 0.0002  # share of ink
_LEGIBLE = 60  # mean confidence of a page
_MARK = re.compile(r"hoa toc( hen gio)?|(thuong )?khan|(toi |tuyet )?mat|du thao")


def recognise(scan: Scan) -> Sheet:
    scale = scan.picture.width / scan.width
    page, red = separate(scan.picture)
    turn = Turn(slant(page), page.size)
    if ink_share(page) < _BLANK and not red:
        return _sheet(scan, Turn(0, page.size), [])
    clean, level, upright = lift_rules(turn.apply(page), scale)
    lines = read_lines(clean, Layout.PAGE)
    if _confidence(lines) < _LEGIBLE and (degrees := _better_turn(clean, _confidence(lines))):
        turn = Turn(turn.degrees + degrees, page.size)
        clean, level, upright = lift_rules(turn.apply(page), scale)
        lines = read_lines(clean, Layout.PAGE)
    if _confidence(lines) < _LEGIBLE - 15:
        if not scan.exact:
            raise OcrFailed(say("Không nhận ra chữ trong ảnh. Hãy xem trang gốc, hoặc quét lại rõ hơn ở 300 dpi."))
        return _sheet(scan, Turn(0, page.size), [])
    if red:
        lines += _red_lines(lift_rules(turn.apply(red), scale)[0])
    sheet = _sheet(scan, turn, lines)
    sheet.level_rules, sheet.upright_rules = level, upright
    return sheet


def _confidence(lines: list[list[Reading]]) -> float:
    words = [word for line in lines for word in line]
    return sum(word.confidence * len(word.text) for word in words) / max(1, sum(len(word.text) for word in words))


def _better_turn(page: Image.Image, confidence: float) -> int:
    """Tries the other ways up on the middle of the page, at half the size."""
    sample = page.crop((page.width // 8, page.height // 8, page.width * 7 // 8, page.height * 7 // 8)).reduce(2)
    for degrees in (180, 90, 270):
        if _confidence(read_lines(sample.rotate(degrees, expand=True), Layout.BLOCK)) > max(_LEGIBLE, confidence + 10):
            return degrees
    return 0


def _red_lines(red: Image.Image) -> list[list[Reading]]:
    """Of the red ink, marks of urgency or secrecy and lines of print count; seals and receipt stamps do not."""
    return [
        line
        for line in read_lines(red, Layout.SPARSE)
        if _MARK.fullmatch(fold(" ".join(word.text for word in line)))
        or (_confidence([line]) > 85 and line[-1].right - line[0].left > 0.26 * min(red.size))
    ]


def _sheet(scan: Scan, turn: Turn, lines: list[list[Reading]]) -> Sheet:
    scale = scan.picture.width / scan.width
    sheet = Sheet(scan.index, turn.after[0] / scale, turn.after[1] / scale)
    for line in lines:
        base = median(word.base for word in line) / scale
        for word in line:
            box = _box(scan.index, word, turn)
            doubtful = word.confidence < 80
            sheet.words.append(
                Word(word.text, word.left / scale, word.right / scale, base, word.size / scale, box, doubtful=doubtful)
            )
    for line in scan.fillings:
        fill_in(sheet.words, line)
    return sheet


def _box(page: int, word: Reading, turn: Turn) -> Box:
    corners = [turn.back(x, y) for x in (word.left, word.right) for y in (word.top, word.bottom)]
    xs = [min(1, max(0, x / turn.before[0])) for x, _ in corners]
    ys = [min(1, max(0, y / turn.before[1])) for _, y in corners]
    return Box(page, min(xs), min(ys), max(xs), max(ys))
