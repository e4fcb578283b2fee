"""The spans that can be told by their shape: legal documents, times and quantities."""

from nlp.grammar.amounts import find_amounts
from nlp.grammar.citations import find_mentions
from nlp.grammar.dates import find_moments
from nlp.grammar.periods import find_periods
from nlp.spans import CITATION, Span
from nlp.text.patterns import lowered
from nlp.text.spelling import unaccented


def grammar_spans(text: str) -> list[Span]:
    """The VBPL, NG and SL spans of NFC text, in order. None overlaps another or crosses a line.

    Confidence is 0.9 or more where the shape leaves no doubt of the label or of either end.
    """
    bare, low = unaccented(text), lowered(text)
    citations = [
        Span(mention.start, mention.end, CITATION, mention.confidence)
        for mention in find_mentions(text, bare)
        if mention.legal
    ]
    taken = bytearray(len(text))
    spans = []
    for span in (*citations, *find_moments(bare), *find_periods(low), *find_amounts(low)):
        if not any(taken[span.start : span.end]):
            taken[span.start : span.end] = b"\1" * (span.end - span.start)
            spans.append(span)
    return sorted(spans)
