"""What a look at a file's first page tells, without OCR: enough to know a letter from its copy and its annexes."""

import re
from pathlib import PurePosixPath

from msgspec import Struct

from nlp.assembly import assemble
from nlp.document import Document
from nlp.reading.failures import NoDocument
from nlp.reading.formats import Kind, kind_of
from nlp.reading.layout.flow import flow
from nlp.reading.layout.sheet import Sheet
from nlp.records import replace
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented

_ANNEX_NAME = re.compile(r"[\d ]*(?:phu ?luc|pl|du ?thao|danh ?(?:sach|muc)|bieu|mau|de ?cuong|tai ?lieu)(?: |$)")
_ENCLOSED = loose(r"\W*(?:\( ?(?:ban hành )?kèm theo|kèm theo (?:công văn|quyết định|văn bản|tờ trình)|phụ lục|mẫu số)")
_OF_SIGNING = {"signed", "sign", "daky", "da", "ky"}  # what signing programs add to a file's name
_OPENING = 15  # lines
_SMALLEST_PAGE = 500  # pixels on a side


class Glance(Struct, frozen=True):
    stem: str  # the file's name, plainly spelt
    kind: Kind | None = None  # None for what is no document: a workbook, a photograph, a broken file
    broken: bool = False  # or locked, or another parcel, so that it may be a letter for all that we know
    scanned: bool = False
    signed: bool = False
    official: bool = False  # it has a letterhead
    procedure: bool = False
    annex: bool = False  # or a draft, by its name or by what it says
    number: str = ""  # as a key
    subject: str = ""

    @property
    def is_letter(self) -> bool:
        """Whether it was issued. A scan is taken to have been."""
        return not self.annex and (bool(self.number) or self.scanned or (self.signed and self.official))

    @property
    def rank(self) -> tuple[bool, ...]:
        """The highest of several files is their letter."""
        readable, is_pdf = self.kind is not None, self.kind == "pdf"
        return readable, self.broken, not self.annex, self.is_letter, self.signed, is_pdf, self.official


def glance(name: str, data: bytes) -> Glance:
    """Never raises for a broken file, whose reading will name the cause."""
    words = re.findall(r"[a-z]+|\d+", unaccented(PurePosixPath(name).stem))
    while words and words[-1] in _OF_SIGNING:
        words.pop()
    stem = " ".join(words)
    unread = Glance(stem, annex=bool(_ANNEX_NAME.match(stem)))
    try:
        kind = kind_of(data)
        if kind == "mail":
            return replace(unread, broken=True)
        if kind == "image" and not _is_a_page(data):
            return unread
        opening = _opening(data, kind)
    except (MemoryError, ImportError):
        raise
    except NoDocument:
        return unread
    except Exception:  # each parser has its own ways of failing
        return replace(unread, broken=True)
    seen = replace(unread, kind=kind, signed=kind == "pdf" and b"/ByteRange" in data)
    return _with_header(seen, opening) if opening and opening.text else replace(seen, scanned=True)


def _with_header(seen: Glance, opening: Document) -> Glance:
    # Slow to import, and most files are no parcels.
    from nlp.facts.header.header import header_of
    from nlp.facts.header.letterhead import read_letterhead
    from nlp.facts.lines import lines_of
    from nlp.facts.procedure.sections import find_sections
    from nlp.grammar.document_numbers import number_key

    lines = lines_of(opening)
    letterhead = read_letterhead(lines)
    header = header_of(opening, lines, letterhead)
    number = number_key(header.number.text) if header.number else None
    enclosed = header.draft or any(_ENCLOSED.match(line.bare) for line in lines[:_OPENING])
    return replace(
        seen,
        official=letterhead.is_official,
        procedure=bool(find_sections(lines, official=letterhead.is_official)),
        annex=not number and (seen.annex or enclosed),
        number=number or "",
        subject=unaccented(header.subject.text) if header.subject else "",
    )


def _is_a_page(picture: bytes) -> bool:
    from nlp.reading.scan.images import frame_sizes, shows_paper

    return min(frame_sizes(picture)[0]) >= _SMALLEST_PAGE and shows_paper(picture)


def _opening(data: bytes, kind: Kind) -> Document | None:
    """The first page's typed text. None for a scan."""
    if kind == "image":
        return None
    if kind != "pdf":
        from nlp.reading.flow.finishing import finish_text
        from nlp.reading.parsing import parse

        return finish_text(parse(data, kind))
    from nlp.reading.pdf.opening import open_pdf
    from nlp.reading.pdf.pages import read_page

    with open_pdf(data) as pdf:
        page = read_page(pdf, 0)
    return assemble(flow([page]), "pdf") if isinstance(page, Sheet) else None
