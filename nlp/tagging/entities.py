"""A document's spans: the model's, checked and completed by the grammar and the directory."""

from collections.abc import Iterable
from math import prod
from typing import TYPE_CHECKING

from nlp.document import Document, Progress
from nlp.grammar.spans import grammar_spans
from nlp.records import replace
from nlp.spans import AGENCY, CITATION, DOUBTFUL_BELOW, Span, overlapping
from nlp.tagging.agency_names import listed_agencies
from nlp.tagging.parties import listed_parties
from nlp.tagging.plausibility import Plausible

if TYPE_CHECKING:
    from nlp.tagging.tagger import Tagger

_MISREAD_CONFIDENCE = 0.5


def find_spans(document: Document, tagger: "Tagger", progress: Progress | None = None) -> tuple[Span, ...]:
    return spans_from(document, tagger.tag(document.text, progress))


def spans_from(document: Document, predicted: Iterable[Span]) -> tuple[Span, ...]:
    """Completes the model's own spans, and doubts those whose words OCR was not sure of."""
    spans = complete(document.text, predicted)
    return tuple(
        replace(span, confidence=min(span.confidence, _MISREAD_CONFIDENCE))
        if document.is_doubtful(span.start, span.end)
        else span
        for span in spans
    )


def complete(text: str, predicted: Iterable[Span]) -> list[Span]:
    """Where a rule and the model differ the surer one wins, so what officers teach the model can overrule a rule."""
    plausible = Plausible(text)
    spans = [span for guess in predicted if (span := _trimmed(text, guess)) and plausible(span)]
    for rule in grammar_spans(text):
        _weigh_rule(spans, rule)
    for name, is_placed in listed_agencies(text):
        if plausible(name):
            _cover_name(spans, name)
            if is_placed:
                _complete_place(spans, name)
    return [item for span in spans for item in listed_parties(text, span)]


def _weigh_rule(spans: list[Span], rule: Span) -> None:
    """A rule that wins against the model is left doubtful, for an officer to look at."""
    place = overlapping(spans, rule.start, rule.end)
    rivals = spans[place]
    against = prod(rival.confidence for rival in rivals) if rivals else 0
    if [replace(rival, confidence=rule.confidence) for rival in rivals] == [rule]:
        spans[place] = [max(rule, rivals[0])]
    elif rule.confidence > against:
        spans[place] = [replace(rule, confidence=min(rule.confidence, round(1 - against / 2, 4)))]


def _cover_name(spans: list[Span], name: Span) -> None:
    """Adds a listed name that the model missed, and joins its unsure pieces of one."""
    place = overlapping(spans, name.start, name.end)
    rivals = spans[place]
    if all(rival.label == AGENCY and rival.confidence < DOUBTFUL_BELOW for rival in rivals):
        start, end = min(span.start for span in (name, *rivals)), max(span.end for span in (name, *rivals))
        if not any((rival.start, rival.end) == (start, end) for rival in rivals):
            spans[place] = [replace(name, start=start, end=end)]


def _complete_place(spans: list[Span], name: Span) -> None:
    """Carries an agency or a cited issuer on to the end of its place, which only the directory may know."""
    place = overlapping(spans, name.start, name.end)
    rivals = spans[place]
    if not rivals or rivals[0].label not in (AGENCY, CITATION):
        return
    if rivals[0].start <= name.start and rivals[-1].end <= name.end:
        spans[place] = [replace(rivals[0], end=name.end)]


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
