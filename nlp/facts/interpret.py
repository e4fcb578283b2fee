"""Turns a document and its spans into facts."""

from collections.abc import Iterable

from nlp.document import Document
from nlp.extraction import Extraction
from nlp.facts.citations import read_citations
from nlp.facts.header import read_header
from nlp.grammar.amounts import parse_money
from nlp.grammar.dates import parse_moment
from nlp.grammar.periods import parse_period
from nlp.spans import QUANTITY, TIME, Span
from nlp.vietnamese import unaccented


def interpret(document: Document, spans: Iterable[Span]) -> Extraction:
    text, bare, spans = document.text, unaccented(document.text), tuple(sorted(spans))
    times = [(span, parse_moment(bare, span.start, span.end)) for span in spans if span.label == TIME]
    periods = (parse_period(bare, span.start, span.end) for span, moment in times if not moment)
    money = (parse_money(text, span.start, span.end) for span in spans if span.label == QUANTITY)
    return Extraction(
        document,
        0,
        len(text),
        spans,
        read_header(document),
        tuple(read_citations(text, bare, spans)),
        tuple(filter(None, periods)),
        tuple(moment for _, moment in times if moment),
        tuple(filter(None, money)),
        warnings=document.warnings,
    )
