"""The printed form of the number's line and of the date's, as the recogniser reads them, and where their blanks are."""

import re
from dataclasses import dataclass

import numpy as np
from PIL import Image

from nlp.reading.scan.blanks.cutting import Blank
from nlp.reading.scan.blanks.places import Place
from nlp.reading.scan.blanks.recogniser import Letters, Recogniser

_NUMBER = re.compile(
    r"""
    (?: (?P<sign>^\W{0,3}[Ss5]|\b[Ss](?=[oO]?\ ?:)) (?:[oOe]|[06](?=\ ?:))? \ ?(?P<colon>[:;])? )
    (?P<serial>.{0,16}?)
    (?P<symbol>
        (?: (?:/|(?<=\d)\ ?1) \ ?(?:19|20)\d\d\ ?/  # /2021/TT-BTC
          | -\ ?[A-ZĐ][A-ZĐa-z]{1,5}\ ?/            # -TB/TU
          | /
          | [1iIl|](?=[A-ZĐ]{2}[^/]*$)              # a slash that was taken for a stroke
        ) \ ?[A-Za-zĐ][A-Za-zĐ&.].*
    )
    """,
    re.VERBOSE,
)
_DATE = re.compile(
    r"""
    (?P<ngay>n?g[a-z]?y|nga) (?P<day>.{0,12}?)
    (?P<thang>th?[a-z]?ng|han?g|th[a-z]{1,3}) (?P<month>.{0,10}?)
    (?P<nam>n[a-z]?m|na[a-z]?|am) [ .]* (?P<year>(?:\w\ ?){3}\w)? (?P<stop>[,;.])?
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Form:
    """A line whose printed words were found. Its parts have the names of its pattern's groups."""

    place: Place
    letters: Letters
    match: re.Match[str]

    def text(self, part: str) -> str:
        return (self.match[part] or "").strip()

    def edges(self, part: str) -> tuple[float, float]:
        """Its left and right, in pixels."""
        start, end = self.match.span(part)
        half = 0.25 * self.place.size
        return self.letters.xs[start] - half, self.letters.xs[end - 1] + half

    def chance(self, part: str) -> float:
        """Of its least likely letter or digit."""
        return self.letters.chance(*self.match.span(part))

    def blank(self, part: str) -> Blank:
        """The blank of the serial, the day or the month."""
        size = self.place.size
        if part == "serial":
            left, right = self.edges("sign")[1], self.edges("symbol")[0] + 0.5 * size
        else:
            before, after = ("ngay", "thang") if part == "day" else ("thang", "nam")
            left, right = self.edges(before)[1] - 0.7 * size, self.edges(after)[0] + 0.75 * size
        return Blank(left, right, self.place.base, size)


def number_form(page: Image.Image, place: Place, recogniser: Recogniser) -> Form | None:
    """None if the place holds no "Số: …/" and a symbol."""
    form = _form(page, place, recogniser, _NUMBER)
    is_cited = form and form.text("sign").endswith("s") and not form.text("colon")
    return None if is_cited else form


def date_form(page: Image.Image, place: Place, recogniser: Recogniser) -> Form | None:
    """None if the place holds no "ngày … tháng … năm"."""
    return _form(page, place, recogniser, _DATE)


def _form(page: Image.Image, place: Place, recogniser: Recogniser, pattern: re.Pattern[str]) -> Form | None:
    top, bottom = max(0, place.base - 1.15 * place.size), min(page.height, place.base + 0.4 * place.size)
    if bottom - top < place.size / 2:
        return None
    line = np.asarray(page.crop((round(place.left), round(top), min(page.width, round(place.right)), round(bottom))))
    inked = np.flatnonzero((line < 170).sum(axis=0) > 2)
    if not len(inked):
        return None
    left, right = place.left + inked[0] - 0.3 * place.size, place.left + inked[-1] + 0.3 * place.size
    letters = recogniser.letters(page, (left, top, right, bottom))
    match = pattern.search(letters.text)
    return Form(place, letters, match) if match else None
