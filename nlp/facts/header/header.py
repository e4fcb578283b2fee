"""The header of an official document."""

import re
from collections.abc import Sequence

from nlp.document import Document
from nlp.extraction import Excerpt, Header
from nlp.facts.header.addressees import read_addressees, read_recipients
from nlp.facts.header.blanks import find_date_line, find_number_line, late_date_line, read_date, read_number
from nlp.facts.header.doubt import doubtful_fields
from nlp.facts.header.issuer import read_issuer
from nlp.facts.header.letterhead import Letterhead, read_letterhead
from nlp.facts.header.stamps import DRAFT, SECRECIES, URGENCIES, lone_stamps, mark_of
from nlp.facts.header.subject import authority, read_subject
from nlp.facts.lines import Line, excerpt, lines_of
from nlp.grammar.dates import DATE, day_in
from nlp.grammar.kinds import LETTER, kind_of_number
from nlp.records import replace
from nlp.text.patterns import loose
from nlp.text.spelling import fold

_SYMBOL = re.compile(r"(?:[-–] ?[^\W\d]{1,6} ?)?/.*")  # the Party's has the kind before the slash: 45-KH/TU
_STAMP_REACH = 12  # lines below the letterhead, where there are no pages to go by
# The Official Gazette prints no letterhead: QUYẾT ĐỊNH của Thủ tướng Chính phủ số 1/2004/QĐ-TTg ngày ...
_GAZETTE = loose(rf"(?:của (?P<issuer>.{{5,80}}?) )?số:? (?P<number>\d+ ?/\S+),? ngày (?P<date>{DATE})")
_ISSUED_ON = loose(rf"ngày ban hành:? ?{DATE}")  # in the title box of a quality-system procedure


def read_header(document: Document) -> Header:
    lines = lines_of(document)
    return header_of(document, lines, read_letterhead(lines))


def header_of(document: Document, lines: Sequence[Line], letterhead: Letterhead) -> Header:
    number_line, date_line = find_number_line(letterhead), find_date_line(letterhead)
    if number_line and not date_line and number_line.page in document.ocr_pages:
        date_line = late_date_line(lines[letterhead.length :])
    issued, dated = read_date(date_line) if date_line else (None, None)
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
        number=read_number(number_line, is_scanned=number_line.page in document.ocr_pages) if number_line else None,
        issued=issued,
        dated=dated,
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
    return replace(header, doubtful=doubtful_fields(document, header, number_line))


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
