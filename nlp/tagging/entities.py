"""A document's spans: the model's, checked and completed by the grammar and the directory."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from nlp.document import Document
from nlp.grammar.spans import grammar_spans
from nlp.spans import AGENCY, DOUBTFUL_BELOW, Span
from nlp.tagging.agency_names import listed_agencies
from nlp.tagging.tagger import Progress, Tagger

_MISREAD_CONFIDENCE = 0.5


def find_spans(document: Document, tagger: Tagger, progress: Progress | None = None) -> tuple[Span, ...]:
    spans = complete(document.text, tagger.tag(document.text, progress))
    return tuple(
        replace(span, confidence=min(span.confidence, _MISREAD_CONFIDENCE))
        if document.is_doubtful(span.start, span.end)
        else span
        for span in spans
    )


def complete(text: str, predicted: Iterable[Span]) -> list[Span]:
    """Where the rules and the model differ the surer one wins, so what officers teach the model can overrule a rule."""
    spans = [trimmed for span in predicted if (trimmed := _trimmed(text, span))]
    for rule in grammar_spans(text):
        place = _overlapping(spans, rule)
        rivals = spans[place]
        if [replace(rival, confidence=rule.confidence) for rival in rivals] == [rule]:
            spans[place] = [max(rule, rivals[0])]
        elif rule.confidence >= DOUBTFUL_BELOW and all(rival.confidence < rule.confidence for rival in rivals):
            spans[place] = [replace(rule, confidence=min(rule.confidence, 1 - _surest(rivals) / 2))]
    for name in listed_agencies(text):
        place = _overlapping(spans, name)
        rivals = spans[place]
        if all(rival.label == AGENCY and rival.confidence < DOUBTFUL_BELOW for rival in rivals):
            start, end = min(span.start for span in (name, *rivals)), max(span.end for span in (name, *rivals))
            if not any((rival.start, rival.end) == (start, end) for rival in rivals):
                spans[place] = [replace(name, start=start, end=end)]
    return spans


def _surest(spans: list[Span]) -> float:
    return max((span.confidence for span in spans), default=0)


def _overlapping(spans: list[Span], other: Span) -> slice:
    return slice(
        bisect_right(spans, other.start, key=attrgetter("end")), bisect_left(spans, other.end, key=attrgetter("start"))
    )


def _trimmed(text: str, span: Span) -> Span | None:
    """Without punctuation at its ends, but for a percent sign and a bracket that opened inside."""
    start, end = span.start, span.end
    while start < end and not text[start].isalnum():
        start += 1
    while start < end and not (text[end - 1].isalnum() or text[end - 1] == "%"):
        if text[end - 1] == ")" and text.count("(", start, end) >= text.count(")", start, end):
            break
        end -= 1
    return replace(span, start=start, end=end) if start < end else None
