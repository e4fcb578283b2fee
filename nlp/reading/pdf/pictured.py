"""Numbers, days and months that an office's software has put into the blanks of a letterhead as small pictures."""

import re
from collections.abc import Iterator

import pypdfium2 as pdfium
from PIL import Image, ImageOps

from nlp.document import Box
from nlp.reading.layout.sheet import Word
from nlp.reading.pdf.drawing import Corners, hide_text, placed
from nlp.reading.pdf.geometry import View
from nlp.text.spelling import unaccented

_SCALE = 4  # pixels for each point
_MOST_PICTURES = 8
_BEFORE_BLANK = re.compile(r"(so(?=:|$)|ngay|thang)[:.…_]*(?:/.*)?")  # Số:, ngày..., Số:…/QĐ-UBND
_PARTS = {"so": "serial", "ngay": "day", "thang": "month"}


def small_pictures(page: pdfium.PdfPage, pictures: list[Corners]) -> list[Corners]:
    """Those in the letterhead that are about a line tall, in points on the page as it is displayed."""
    view = View.displayed(page)
    width, height = view.size
    small = []
    for left, top, right, bottom in placed(pictures, view).clip(0, (width, height, width, height)).tolist():
        if bottom < 0.45 * width and 6 < bottom - top < 45 and 3 < right - left < 160:
            small.append((left, top, right, bottom))
    return small[:_MOST_PICTURES]


def drawn(page: pdfium.PdfPage, area: Corners, scale: float) -> Image.Image:
    (left, top, right, bottom), (width, height) = area, page.get_size()
    crop = left, max(0, height - bottom), max(0, width - right), top
    picture: Image.Image = page.render(scale=scale, crop=crop, draw_annots=False).to_pil()
    return picture


def pictured_digits(
    page: pdfium.PdfPage, objects: list[int], areas: list[Corners], words: list[Word]
) -> Iterator[Word]:
    """A word for each picture that stands in an empty blank. It leaves the page's text hidden."""
    width, height = page.get_size()
    for area in areas:
        left, top, right, bottom = area
        level = [word for word in words if top < (word.box.top + word.box.bottom) / 2 * height < bottom]
        before = [word for word in level if word.left < (left + right) / 2 and any(map(str.isalnum, word.text))]
        cue = max(before, key=lambda word: word.left, default=None)
        found = cue and left - cue.right < 5 * cue.size and _BEFORE_BLANK.fullmatch(unaccented(cue.text))
        if not (cue and found):
            continue
        after = min((word for word in level if word.left > cue.left), key=lambda word: word.left, default=None)
        if after and after.text[0].isdigit():
            continue
        hide_text(objects)
        picture = drawn(page, area, _SCALE).convert("L")
        if ink := picture.point(lambda shade: 255 * (shade < 170)).getbbox():
            start, end = left + ink[0] / _SCALE, left + ink[2] / _SCALE
            box = Box(cue.box.page, start / width, top / height, end / width, bottom / height)
            text, sure = _read(picture.crop(ink), _PARTS[found[1]])
            if text:
                yield Word(text, start, end, cue.base, cue.size, box, doubtful=not sure)


def _read(ink: Image.Image, part: str) -> tuple[str, bool]:
    """The digits, and whether they are sure."""
    from nlp.reading.scan.blanks.cutting import Blank
    from nlp.reading.scan.blanks.filling import LEGIBLE, SURE, read_digits
    from nlp.reading.scan.blanks.recogniser import recogniser

    size = ink.height
    if size < 4 * _SCALE:  # a rule, or dots
        return "", False
    paper = ImageOps.expand(ink, size, 255)
    digits = read_digits(paper, Blank(size / 2, paper.width - size / 2, 2 * size, size), part)
    line = recogniser().letters(paper, (size / 2, 0.8 * size, paper.width - size / 2, 2.2 * size)).text
    has_only_digits = sum(not (letter.isdigit() or letter in " .") for letter in line) < 2
    return digits.text if digits.chance > LEGIBLE else "", has_only_digits and digits.chance > SURE
