"""Parses the documents that a text cites into pinpoint, kind, number, date, issuer and title."""

from collections.abc import Sequence

from nlp.extraction import Citation
from nlp.grammar.citations import HEAD, find_mentions
from nlp.grammar.dates import day_in
from nlp.grammar.document_numbers import NUMBER, tidy_number
from nlp.grammar.kinds import kind_named
from nlp.spans import Span


def read_citations(text: str, bare: str, spans: Sequence[Span]) -> list[Citation]:
    citations = []
    for mention in find_mentions(text, bare):
        number = NUMBER.search(text, mention.start, mention.end)
        head = HEAD.search(bare, mention.start, mention.end)
        citations.append(
            Citation(
                mention.start,
                mention.end,
                kind_named(head[0]) if head else mention.kind,
                tidy_number(number[0]) if number else None,
                day_in(bare[mention.start : mention.end]),
            )
        )
    return citations
