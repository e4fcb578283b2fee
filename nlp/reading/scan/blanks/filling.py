"""Reads the number and the date of a letterhead anew, since Tesseract cannot read what is written into their blanks.

A word is sure only if the recogniser is, or if it and Tesseract agree.
"""

import re
from itertools import islice

from PIL import Image, ImageChops

from nlp.reading.scan.blanks.cutting import Blank, cut
from nlp.reading.scan.blanks.decoding import Digits, decode
from nlp.reading.scan.blanks.forms import Form, date_form, number_form
from nlp.reading.scan.blanks.places import Place, date_places, number_places
from nlp.reading.scan.blanks.recogniser import recogniser
from nlp.reading.scan.blanks.symbols import symbol_of
from nlp.reading.scan.tesseract import Reading
from nlp.records import replace

UNREAD = "…"  # stands in the text for digits that are missing
SURE, LEGIBLE = 0.98, 0.1  # chances of a blank's digits
_CLEAR = 0.998  # after the first view, which spares the others
_SURE_OF_PRINT = 0.9
_VIEWS = ((0.12, 1.25), (0.05, 1.05), (0.2, 1.5))  # margin and stretch
_MOST_TRIES = 2  # places for one line
_YEAR = re.compile(r"(?:19|20)\d\d")
_LETTERED_SERIAL = re.compile(r"\d+(?:[a-z]|[.-]\d+)")  # 15a, 66.7


def read_blanks(
    page: Image.Image, red: Image.Image | None, words: list[Reading]
) -> tuple[list[Reading], list[Reading]]:
    """Those of Tesseract's words that stay, and the words of the number and the date that replace the rest."""
    filled: list[Reading] = []
    number = None
    for place in islice(number_places(words, page.width), _MOST_TRIES):
        if form := number_form(page, place, recogniser()):
            number = place
            words, replaced = _taken(words, replace(place, left=form.edges("sign")[0] - place.size))
            filled += _number(form, _digits(page, red, form, "serial"), replaced)
            break
    for place in islice(date_places(words, page.width, number), _MOST_TRIES):
        if form := date_form(page, place, recogniser()):
            end = form.edges("year")[1] if form.text("year") else place.right
            words, replaced = _taken(words, replace(place, left=form.edges("ngay")[0] - 0.3 * place.size, right=end))
            filled += _date(form, _digits(page, red, form, "day"), _digits(page, red, form, "month"), replaced)
            words = _with_place_name(words, replace(place, right=form.edges("ngay")[0]))
            break
    return words, filled


def read_digits(page: Image.Image, blank: Blank, part: str) -> Digits:
    """What is written in the blank of a "serial", "day" or "month"."""
    views = []
    for margin, stretch in _VIEWS:
        views.append(recogniser().digits(cut(page, blank, margin, stretch)))
        digits = decode(views, part)
        if digits.chance > _CLEAR:
            break
    return digits


def _digits(page: Image.Image, red: Image.Image | None, form: Form, part: str) -> Digits:
    """Red ink is mostly a seal's, so it counts only where the black gives no digits."""
    digits = read_digits(page, form.blank(part), part)
    if red and not (digits.text and digits.chance > LEGIBLE):
        in_red = read_digits(ImageChops.darker(page, red), form.blank(part), part)
        return in_red if in_red.text and in_red.chance > LEGIBLE else digits
    return digits


def _taken(words: list[Reading], place: Place) -> tuple[list[Reading], str]:
    """The words outside the place, and the text of those inside."""
    inside = sorted(filter(place.holds, words), key=lambda word: word.left)
    return [word for word in words if not place.holds(word)], " ".join(word.text for word in inside)


def _with_place_name(words: list[Reading], place: Place) -> list[Reading]:
    """Sets the name before "ngày" on the date's line, without what Tesseract made of the ink after its comma."""
    name = sorted(filter(place.holds, words), key=lambda word: word.left)
    commas = [index for index, word in enumerate(name) if word.text.endswith(",") and not word.doubtful]
    if commas and all(word.doubtful for word in name[commas[-1] + 1 :]):
        name = name[: commas[-1] + 1]
    return [word for word in words if not place.holds(word)] + [replace(word, base=place.base) for word in name]


def _number(form: Form, serial: Digits, by_tesseract: str) -> list[Reading]:
    printed = form.text("serial")
    if _LETTERED_SERIAL.fullmatch(printed) and re.search(rf"(?<!\w){re.escape(printed)} ?/", by_tesseract):
        serial = Digits(printed, form.chance("serial"))
    symbol, agreed = symbol_of(form.text("symbol"), by_tesseract)
    sign = "Số:" if form.text("colon") or ":" in by_tesseract else "Số"
    blank, (left, right) = form.blank("serial"), form.edges("symbol")
    start = min(blank.left + 0.8 * blank.size, left - 1)
    return [
        _word(form, sign, form.edges("sign")[0], start - 1, sure=True),
        _filled(form, serial, start, left),
        _word(form, symbol, left, right, sure=agreed or form.chance("symbol") > _SURE_OF_PRINT),
    ]


def _date(form: Form, day: Digits, month: Digits, by_tesseract: str) -> list[Reading]:
    ngay, thang, nam = (form.edges(part) for part in ("ngay", "thang", "nam"))
    year, other_years = form.text("year").replace(" ", ""), _YEAR.findall(by_tesseract)
    sure = year in other_years or (not other_years and form.chance("year") > _SURE_OF_PRINT)
    if not _YEAR.fullmatch(year):
        guesses = other_years or [f"2{end}" for end in re.findall(r"0\d\d$", year)]
        year, sure = guesses[-1] if guesses else UNREAD, False
    year_edges = form.edges("year") if form.text("year") else (nam[1] + 1, nam[1] + 2 * form.place.size)
    return [
        _word(form, "ngày", *ngay, sure=True),
        _filled(form, day, ngay[1], thang[0]),
        _word(form, "tháng", *thang, sure=True),
        _filled(form, month, thang[1], nam[0]),
        _word(form, "năm", *nam, sure=True),
        _word(form, year + form.text("stop"), *year_edges, sure=sure),
    ]


def _filled(form: Form, digits: Digits, left: float, right: float) -> Reading:
    text = digits.text if digits.text and digits.chance > LEGIBLE else UNREAD
    return _word(form, text, left, right, sure=text != UNREAD and digits.chance > SURE)


def _word(form: Form, text: str, left: float, right: float, *, sure: bool) -> Reading:
    base, size = form.place.base, form.place.size
    return Reading(text, 100, left, base - size, max(left + 1, right), base + 0.25 * size, base, size, not sure)
