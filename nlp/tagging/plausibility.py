"""Weeds out the spans that cannot be right where they stand."""

import re

from nlp.grammar.citations import find_mentions
from nlp.grammar.document_numbers import NUMBER
from nlp.spans import AGENCY, CITATION, DOUBTFUL_BELOW, Span
from nlp.text.spelling import unaccented

_LEAST = 0.45  # a span less likely than half the model's F1 costs more than it gains
_CITES = re.compile(r"\d|\b(?:luat(?! su)|hien phap|phap lenh|cong uoc|hiep dinh|nghi dinh thu|de an)\b")
# Sectors are named like their ministries, and the model reads a table's cell without its heading.
_SECTOR = re.compile(r"^linh vuc:?\s", re.MULTILINE)


class Plausible:
    def __init__(self, text: str) -> None:
        self._bare = unaccented(text)
        self._sectors = {heading.end() for heading in _SECTOR.finditer(self._bare)}
        self._inside_numbers = {
            at for number in NUMBER.finditer(text) for at in range(number.start() + 1, number.end())
        }
        letters = (mention for mention in find_mentions(text, self._bare) if not mention.legal)
        self._in_letters = {at for letter in letters for at in range(letter.start, letter.end)}

    def __call__(self, span: Span) -> bool:
        """No span may cut a document's number, as the UBND in 12/UBND-KT would."""
        if span.confidence < _LEAST or not self._inside_numbers.isdisjoint((span.start, span.end)):
            return False
        if span.label == CITATION and span.confidence < DOUBTFUL_BELOW:
            return span.start not in self._in_letters and bool(_CITES.search(self._bare, span.start, span.end))
        return not (span.label == AGENCY and span.start in self._sectors)
