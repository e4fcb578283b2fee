"""Tells apart the letters of a file that holds several, as a stack that went through the scanner in one go does."""

import re
from collections.abc import Sequence

from msgspec import Struct

from nlp.document import Document
from nlp.extraction import Header
from nlp.facts.header.header import header_of
from nlp.facts.header.letterhead import MOST_LINES, MOTTO, Letterhead, read_letterhead
from nlp.facts.lines import Line
from nlp.grammar.document_numbers import number_key
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented

_TOP = 14  # lines of a page, among which its motto stands
_BELOW_TITLE = 5  # lines, among which an annex names what it goes with
_FORM = loose(r"\W*(?:phụ lục|(?:biểu )?mẫu (?:số|\d)|tên (?:cơ quan|đơn vị|tổ chức|doanh nghiệp))")
_ENCLOSED = loose(r"\( ?(?:ban hành )?kèm theo")
_BLANK = re.compile(r"\.{4}|……")
_YEAR = re.compile(r"(?:19|20)\d\d")


class StackedLetter(Struct, frozen=True):
    start: int
    end: int
    header: Header


def letters_in(document: Document, lines: Sequence[Line]) -> list[StackedLetter]:
    """One for each letter, which together cover the text. Empty unless there are several.

    A letter starts a page, with a letterhead of its own. A form, a draft, an annex, a second copy and a document
    that the letter before it cites are part of that letter.
    """
    if document.format not in ("pdf", "image") or document.page_count < 2:
        return []
    starts: list[int] = []
    for place in _page_tops(lines):
        top = [line for line in lines[place : place + MOST_LINES] if line.page == lines[place].page]
        if top[0].page not in document.ocr_pages and not any(MOTTO.search(line.bare[:200]) for line in top[:_TOP]):
            continue
        letterhead = read_letterhead(top)
        header = header_of(document, top, letterhead)
        if not _was_issued(document, top, letterhead, header):
            continue
        if not (starts and _is_named_in(header, document.text[lines[starts[-1]].start : top[0].start])):
            starts.append(place)
    if len(starts) < 2:
        return []
    letters: list[StackedLetter] = []
    for first, last in zip(starts, [*starts[1:], len(lines)], strict=True):
        own = lines[first:last]
        start = own[0].start if letters else 0  # a routing slip may lie on top
        letters.append(StackedLetter(start, own[-1].end, header_of(document, own, read_letterhead(own))))
    return letters


def _page_tops(lines: Sequence[Line]) -> list[int]:
    """The place of each page's first line. Footnotes come after the last page, and start none."""
    tops, reached = [], -1
    for place, line in enumerate(lines):
        if line.page is not None and line.page > reached:
            tops.append(place)
            reached = line.page
    return tops


def _was_issued(document: Document, top: Sequence[Line], letterhead: Letterhead, header: Header) -> bool:
    """On a scan the motto, the number and the day may each be illegible, so any three signs of a letter will do."""
    number, date = letterhead.first("number"), letterhead.first("date")
    if header.draft or any(_FORM.match(line.bare) for line in top[: letterhead.length + 1][:_TOP]):
        return False
    if not number and any(_ENCLOSED.match(line.bare) for line in top[: letterhead.length + _BELOW_TITLE]):
        return False
    if top[0].page not in document.ocr_pages:
        return bool(header.number and (header.issued or header.issuer))
    is_dated = date is not None and bool(_YEAR.search(date.text))
    if not is_dated and any(line and _BLANK.search(line.text) for line in (number, date)):
        return False
    is_numbered = number is not None and "/" in number.text
    signs = (letterhead.first("motto"), header.issuer, is_numbered, is_dated, header.subject or header.addressees)
    return sum(map(bool, signs)) > 2 and bool(is_numbered or (header.issuer and letterhead.first("motto")))


def _is_named_in(header: Header, text: str) -> bool:
    if not header.number or not number_key(header.number.text):
        return False
    number = r" ?".join(map(re.escape, unaccented(header.number.text).lstrip("0").replace(" ", "")))
    return bool(re.search(rf"(?<![\d/])0*{number}(?![\w-])", unaccented(text)))
