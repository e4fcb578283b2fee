"""The number and the date of a letterhead, which are filled into printed blanks."""

import re
from collections.abc import Sequence
from datetime import date

from nlp.extraction import Excerpt
from nlp.facts.header.letterhead import DATE_FORM, NUMBER_FORM, NUMBER_SIGN, Letterhead, read_letterhead
from nlp.facts.lines import Line, excerpt
from nlp.grammar.dates import day_in
from nlp.grammar.document_numbers import tidy_number

_UNREAD = "…"
_LATE_LINES = 10
_FILLER = re.compile(r"[ _…]|\.(?!\d)|(?<!\d)\.")  # the dots and spaces of a blank that was filled in
_ODD_NUMBER = re.compile(r"(?=.*\d)\w[\w./&-]*")  # 15, CV-12/2026
# Any other mark beside the digits is one of them that OCR could not read.
_SERIAL = re.compile(r"[-:,'`‘’“”\"(]*(\d[\d.-]*[a-zA-Z]?)[,'`‘’“”\")]*")
_LETTERS_FOR_DIGITS = str.maketrans("oOlI|s", "001115")


def find_number_line(letterhead: Letterhead) -> Line | None:
    """The letter's own. A receiving office's stamp has a number too, but one without a symbol."""
    lines = [piece for role, piece in letterhead.pieces if role == "number"]
    received = any(re.search(r"\bden\b", piece.bare) and piece.in_capitals for _, piece in letterhead.pieces)
    return next((line for line in lines if "/" in line.text), None if received or not lines else lines[0])


def find_date_line(letterhead: Letterhead) -> Line | None:
    """The letter's own. One with its place comes first: a bare date in figures is a stamp's."""
    lines = [piece for role, piece in letterhead.pieces if role == "date"]
    placed = [line for line in lines if not line.bare.startswith("ngay")]
    in_words = [line for line in lines if "thang" in line.bare or "ban hanh" in line.bare]
    return next(iter(placed or in_words), None)


def late_date_line(below: Sequence[Line]) -> Line | None:
    """On a scan, a title or a long subject in the left column may be read before the motto and the date."""
    for index, line in enumerate(below[:_LATE_LINES]):
        if read_letterhead([line]).first("motto"):
            return find_date_line(read_letterhead(below[index : index + 4]))
    return None


def read_number(line: Line, *, is_scanned: bool) -> Excerpt | None:
    """None where the serial is left blank. On a scan it may only be illegible, so the symbol is kept: "…/QĐ-UBND"."""
    sign = NUMBER_SIGN.match(line.bare)
    written = line.cut(sign.end() if sign else 0)
    form = NUMBER_FORM.match(written.text)
    if not form:
        return excerpt([written]) if _ODD_NUMBER.fullmatch(written.text) else None
    if re.search(r"\.\.|…", form["symbol"]):
        return None
    serial = _FILLER.sub("", form["serial"])
    if any(map(str.isdigit, serial)):
        serial = serial.translate(_LETTERS_FOR_DIGITS)
    if digits := _SERIAL.fullmatch(serial):
        start = written.end - len(written.text.lstrip(" .…_"))
        return Excerpt(tidy_number(digits[1] + form["symbol"]), start, written.end)
    return Excerpt(_UNREAD + tidy_number(form["symbol"]), written.start, written.end) if is_scanned else None


def read_date(line: Line) -> tuple[date | None, Excerpt | None]:
    """The day, and the date as far as it is filled in: "…/08/2020"."""
    form = DATE_FORM.search(line.bare)
    if not form:
        return None, None
    slots = form.group("day", "month", "year")
    if figures := form["figures"]:
        slots = tuple(re.split("[/-]" if re.search("[/-]", figures) else r"\.", figures))
    written = "/".join(map(_figure, slots, (31, 12, 9999)))
    return day_in(written.replace(_UNREAD, "?")), Excerpt(written, line.start + form.start(), line.start + form.end())


def _figure(slot: str, highest: int) -> str:
    """The digits in a date's blank. A mark that OCR could not read is a speck only where no digit would fit."""
    written = re.sub(r"[ .…_,:'-]", "", slot).translate(_LETTERS_FOR_DIGITS)
    found = re.fullmatch(r"(\D*)(\d+)(\D*)", written)
    if not found:
        return _UNREAD
    before, digits, after = found.groups()
    room = len(digits) < len(str(highest))
    return _UNREAD if room and (before or (after and int(digits) * 10 <= highest)) else digits.zfill(2)
