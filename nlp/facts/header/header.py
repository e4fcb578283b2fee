"""The header of an official document."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from nlp.document import Document
from nlp.extraction import Excerpt, Header
from nlp.facts.header.addressees import read_addressees, read_recipients
from nlp.facts.header.issuer import read_issuer
from nlp.facts.header.letterhead import DATE_FORM, NUMBER_FORM, NUMBER_SIGN, Letterhead, read_letterhead
from nlp.facts.header.stamps import DRAFT, SECRECIES, URGENCIES, lone_stamps, mark_of
from nlp.facts.header.subject import authority, read_subject
from nlp.facts.lines import Line, excerpt, lines_of
from nlp.grammar.dates import DATE, day_in
from nlp.grammar.document_numbers import tidy_number
from nlp.grammar.kinds import LETTER, kind_of_number
from nlp.text.patterns import loose
from nlp.text.spelling import fold

_FILLER = re.compile(r"[ _…]|\.(?!\d)|(?<!\d)\.")  # the dots and spaces of a blank that was filled in
_ODD_NUMBER = re.compile(r"(?=.*\d)\w[\w./&-]*")  # 15, CV-12/2026
# Any other mark beside the digits is one of them that OCR could not read.
_SERIAL = re.compile(r"[-:,'`‘’“”\"(]*(\d[\d.-]*[a-zA-Z]?)[,'`‘’“”\")]*")
_LETTERS_FOR_DIGITS = str.maketrans("oOlI|s", "001115")
_SYMBOL = re.compile(r"(?:[-–] ?[^\W\d]{1,6} ?)?/.*")  # the Party's has the kind before the slash: 45-KH/TU
_UNNUMBERED = ("phụ lục", "danh mục")
_STAMP_REACH = 12  # lines below the letterhead, where there are no pages to go by
# The Official Gazette prints no letterhead: QUYẾT ĐỊNH của Thủ tướng Chính phủ số 1/2004/QĐ-TTg ngày ...
_GAZETTE = loose(rf"(?:của (?P<issuer>.{{5,80}}?) )?số:? (?P<number>\d+ ?/\S+),? ngày (?P<date>{DATE})")
_ISSUED_ON = loose(rf"ngày ban hành:? ?{DATE}")  # in the title box of a quality-system procedure


def read_header(document: Document) -> Header:
    lines = lines_of(document)
    return header_of(document, lines, read_letterhead(lines))


def header_of(document: Document, lines: Sequence[Line], letterhead: Letterhead) -> Header:
    number_line, date_line = _number_line(letterhead), _date_line(letterhead)
    issuer, parent_body = read_issuer(document, letterhead)
    if not issuer and letterhead.kind and (decider := authority(lines[letterhead.length :][:12])):
        issuer = excerpt([decider])
    subject = read_subject(document, letterhead, lines)
    addressees = read_addressees(lines, letterhead.length)
    marks = _marks(letterhead, lines)
    if lines and lines[0].page == 0:
        marks.update(map(fold, document.stamps))
    header = Header(
        kind=letterhead.kind or _untitled_kind(number_line, subject, letterhead.is_official and bool(addressees)),
        number=_number(number_line) if number_line else None,
        issued=_issued(date_line) if date_line else None,
        issuer=issuer,
        parent_body=parent_body,
        subject=subject,
        addressees=addressees,
        recipients=read_recipients(lines),
        urgency=next((urgency for mark, urgency in URGENCIES.items() if mark in marks), None),
        secrecy=next((secrecy for mark, secrecy in SECRECIES.items() if mark in marks), None),
        draft=DRAFT in marks,
    )
    if letterhead.title_rest and not number_line and not date_line:
        header = _from_title(document, header, letterhead.title_rest, lines[letterhead.length + 1 :][:12])
    return replace(header, doubtful=_doubtful(document, header, number_line, date_line))


def _number_line(letterhead: Letterhead) -> Line | None:
    """A receiving office's stamp has a number too, but one without a symbol."""
    lines = [piece for role, piece in letterhead.pieces if role == "number"]
    received = any(re.search(r"\bden\b", piece.bare) and piece.in_capitals for _, piece in letterhead.pieces)
    return next((line for line in lines if "/" in line.text), None if received or not lines else lines[0])


def _date_line(letterhead: Letterhead) -> Line | None:
    """One with its place comes first: a bare date in figures is a stamp's."""
    lines = [piece for role, piece in letterhead.pieces if role == "date"]
    placed = [line for line in lines if not line.bare.startswith("ngay")]
    in_words = [line for line in lines if "thang" in line.bare or "ban hanh" in line.bare]
    return next(iter(placed or in_words), None)


def _number(line: Line) -> Excerpt | None:
    sign = NUMBER_SIGN.match(line.bare)
    written = line.cut(sign.end() if sign else 0)
    form = NUMBER_FORM.match(written.text)
    if not form:
        return excerpt([written]) if _ODD_NUMBER.fullmatch(written.text) else None
    serial = _FILLER.sub("", form["serial"])
    if any(map(str.isdigit, serial)):
        serial = serial.translate(_LETTERS_FOR_DIGITS)
    digits = _SERIAL.fullmatch(serial)
    if not digits or re.search(r"\.\.|…", form["symbol"]):
        return None
    start = written.end - len(written.text.lstrip(" .…_"))
    return Excerpt(tidy_number(digits[1] + form["symbol"]), start, written.end)


def _issued(line: Line) -> date | None:
    form = DATE_FORM.search(line.bare)
    if not form:
        return None
    figures = form["figures"]
    slots = (
        re.split("[/-]" if re.search("[/-]", figures) else r"\.", figures)
        if figures
        else form.group("day", "month", "year")
    )
    return day_in("/".join(map(_figure, slots, (31, 12, 9999))))


def _figure(slot: str, highest: int) -> str:
    """The digits in a date's blank. A mark that OCR could not read is a speck only where no digit would fit."""
    written = re.sub(r"[ .…_,:'-]", "", slot).translate(_LETTERS_FOR_DIGITS)
    found = re.fullmatch(r"(\D*)(\d+)(\D*)", written)
    if not found:
        return "?"
    before, digits, after = found.groups()
    room = len(digits) < len(str(highest))
    return "?" if room and (before or (after and int(digits) * 10 <= highest)) else digits


def _untitled_kind(number_line: Line | None, subject: Excerpt | None, addressed: bool) -> str | None:
    """A letter is the one kind that has no title."""
    symbol = _SYMBOL.search(number_line.text) if number_line else None
    coded = kind_of_number(symbol[0]) if symbol else None
    if subject or (addressed and not coded):
        return LETTER
    return coded or (LETTER if number_line else None)


def _marks(letterhead: Letterhead, lines: Sequence[Line]) -> set[str]:
    stamps = [piece for role, piece in letterhead.pieces if role == "stamp"]
    below = lines[max(0, letterhead.length - 1) :]
    first_page = [line for line in below[:150] if line.page == 0]
    marks = set(map(mark_of, (*stamps, *lone_stamps(first_page or below[:_STAMP_REACH]))))
    if letterhead.kind and lines[letterhead.length].bare.startswith(DRAFT):
        marks.add(DRAFT)
    return marks


def _from_title(document: Document, header: Header, rest: Line, below: Sequence[Line]) -> Header:
    lines = [line for line in (rest, *below) if line.text]
    bare = " ".join(line.bare for line in lines)
    if issued := _ISSUED_ON.search(bare):
        return replace(header, issued=day_in(issued[0]))
    if not (gazette := _GAZETTE.match(bare)):
        return header

    def written(group: str) -> Excerpt | None:
        start, end = (lines[0].start + position for position in gazette.span(group))
        return Excerpt(document.text[start:end].replace("\n", " "), start, end) if gazette[group] else None

    issuer = header.issuer or written("issuer")
    return replace(header, number=written("number"), issued=day_in(gazette["date"]), issuer=issuer)


def _doubtful(document: Document, header: Header, number_line: Line | None, date_line: Line | None) -> tuple[str, ...]:
    """OCR can be sure of a handwritten digit and wrong, so a scan's number and date are always to be checked."""
    scanned = (number_line.page if number_line else 0) in document.ocr_pages
    expected = {"number", "issued"} if header.subject else {"number", "issued", "subject"}
    always = expected if scanned and (header.kind or header.issuer) and header.kind not in _UNNUMBERED else set()
    places: dict[str, Sequence[Line | Excerpt | None]] = {
        "number": [number_line],
        "issued": [date_line],
        "issuer": [header.issuer],
        "subject": [header.subject],
        "addressees": header.addressees,
    }
    return tuple(
        field
        for field, found in places.items()
        if field in always or any(place and document.is_doubtful(place.start, place.end) for place in found)
    )
