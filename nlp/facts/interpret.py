"""Turns a document and its spans into facts."""

from collections.abc import Iterable

from nlp.document import Document
from nlp.extraction import Citation, Extraction, Header
from nlp.facts.citations import read_citations
from nlp.facts.header.doubt import warnings_of
from nlp.facts.header.header import header_of
from nlp.facts.header.letterhead import read_letterhead
from nlp.facts.header.stack import StackedLetter, letters_in
from nlp.facts.lines import Line, between, lines_of
from nlp.facts.procedure.fields import Section
from nlp.facts.procedure.procedure import KIND, read_procedure
from nlp.facts.procedure.sections import find_sections
from nlp.facts.tasks.tasks import with_tasks
from nlp.grammar.amounts import parse_money
from nlp.grammar.dates import parse_moment
from nlp.grammar.document_numbers import NUMBER, number_key
from nlp.grammar.periods import parse_period
from nlp.records import replace
from nlp.spans import QUANTITY, TIME, Span, unbroken
from nlp.text.spelling import unaccented


def interpret(document: Document, spans: Iterable[Span]) -> Extraction:
    """Citations, periods, moments and money are parsed from `spans`, so a corrected span corrects its fact."""
    text, bare, lines, spans = document.text, unaccented(document.text), lines_of(document), tuple(sorted(spans))
    letterhead = read_letterhead(lines)
    header = header_of(document, lines, letterhead)
    joined, joined_bare = unbroken(text, spans), unbroken(bare, spans)
    times = [(span, parse_moment(joined_bare, span.start, span.end)) for span in spans if span.label == TIME]
    periods = (parse_period(joined_bare, span.start, span.end) for span, moment in times if not moment)
    money = (parse_money(joined, span.start, span.end) for span in spans if span.label == QUANTITY)
    number_line = letterhead.first("number")
    citations = (each for each in read_citations(text, bare, lines, spans) if not _is_own(each, header, number_line))
    whole = Extraction(
        document,
        start=0,
        end=len(text),
        spans=spans,
        header=header,
        citations=tuple(_with_doubt(document, citation) for citation in citations),
        periods=tuple(filter(None, periods)),
        moments=tuple(moment for _, moment in times if moment),
        money=tuple(filter(None, money)),
        warnings=(*document.warnings, *warnings_of(header)),
    )
    sections = find_sections(lines, official=letterhead.is_official)
    # A typed bundle of procedures may well come behind a cover letter, and is one document all the same.
    if (len(sections) < 2 or document.ocr_pages) and (letters := letters_in(document, lines)):
        parts = tuple(with_tasks(_letter(whole, letter)) for letter in letters)
        return _stack(whole, parts)
    if len(sections) != 1:
        return with_tasks(replace(whole, parts=tuple(_part(whole, section) for section in sections)))
    procedure = read_procedure(sections[0].fields, whole)
    if not (number_line or header.addressees):  # otherwise a decision or a letter encloses the procedure
        header = replace(header, kind=KIND, subject=procedure.title or header.subject, recipients=())
    return with_tasks(replace(whole, header=header, procedure=procedure))


def _is_own(citation: Citation, header: Header, number_line: Line | None) -> bool:
    """Whether it is only the document's own number."""
    if number_line and citation.start < number_line.end and number_line.start < citation.end:
        return True
    own_number = number_key(header.number.text) if header.number else None
    return own_number is not None and own_number == number_key(citation.number or "")


def _with_doubt(document: Document, citation: Citation) -> Citation:
    number = NUMBER.search(document.text, citation.start, citation.end) if document.stretches else None
    return replace(citation, doubtful=True) if number and document.is_doubtful(*number.span()) else citation


def _letter(whole: Extraction, letter: StackedLetter) -> Extraction:
    part = _stretch(whole, letter.start, letter.end, letter.header)
    citations = tuple(each for each in part.citations if not _is_own(each, letter.header, None))
    return replace(part, citations=citations, warnings=warnings_of(letter.header))


def _stack(whole: Extraction, letters: tuple[Extraction, ...]) -> Extraction:
    """Until a clerk splits it, the file goes by its first letter's header, and has the work of them all."""
    return replace(
        whole,
        header=letters[0].header,
        citations=tuple(citation for letter in letters for citation in letter.citations),
        tasks=tuple(task for letter in letters for task in letter.tasks),
        meetings=tuple(meeting for letter in letters for meeting in letter.meetings),
        parts=letters,
        warnings=(*whole.document.warnings, *letters[0].warnings),
    )


def _part(whole: Extraction, section: Section) -> Extraction:
    procedure = read_procedure(section.fields, whole)
    # Who published a procedure and when says which province and which era its bodies are of.
    header = Header(
        kind=KIND,
        subject=procedure.title,
        issuer=whole.header.issuer,
        parent_body=whole.header.parent_body,
        issued=whole.header.issued,
        draft=whole.header.draft,
    )
    return replace(_stretch(whole, section.start, section.end, header), procedure=procedure)


def _stretch(whole: Extraction, start: int, end: int, header: Header) -> Extraction:
    return Extraction(
        whole.document,
        start,
        end,
        spans=tuple(between(whole.spans, start, end)),
        header=header,
        citations=tuple(between(whole.citations, start, end)),
        periods=tuple(between(whole.periods, start, end)),
        moments=tuple(between(whole.moments, start, end)),
        money=tuple(between(whole.money, start, end)),
    )
