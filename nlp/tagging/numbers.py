"""Keeps spans out of documents' numbers, where a model sees an agency in 12/UBND-KT or only half of the serial."""

from collections.abc import Callable

from nlp.grammar.citations import find_mentions
from nlp.grammar.document_numbers import NUMBER
from nlp.spans import CITATION, DOUBTFUL_BELOW, Span
from nlp.vietnamese import unaccented


def respects_numbers(text: str) -> Callable[[Span], bool]:
    """Tells whether a span leaves every number whole, and is no unsure citation of a mere letter."""
    inside_number, in_letter = bytearray(len(text) + 1), bytearray(len(text))
    for number in NUMBER.finditer(text):
        inside_number[number.start() + 1 : number.end()] = b"\1" * (len(number[0]) - 1)
    for mention in find_mentions(text, unaccented(text)):
        if not mention.legal:
            in_letter[mention.start : mention.end] = b"\1" * (mention.end - mention.start)

    def respects(span: Span) -> bool:
        guessed = span.label == CITATION and span.confidence < DOUBTFUL_BELOW and in_letter[span.start]
        return not (guessed or inside_number[span.start] or inside_number[span.end])

    return respects
