"""What each file of a registered entry teaches about laws."""

from collections.abc import Iterable

from app.store.rows.laws import Teaching
from nlp.document import Document
from nlp.extraction import Extraction
from nlp.facts.header.header import read_header
from nlp.facts.interpret import interpret
from nlp.grammar.spans import grammar_spans
from routing_rules.context import Context
from routing_rules.laws.identity import mention_of
from routing_rules.laws.lessons import lessons_of, own_key
from routing_rules.laws.resolving import Fetch, Resolver


def teaching_of(extraction: Extraction, context: Context, fetch: Fetch, position: int = 0) -> Teaching:
    """`position` is the file's among those of its entry."""
    resolver = Resolver(extraction, context.directory, context.office, fetch)
    header, own = extraction.header, None
    if header.number and resolver.seats.own and own_key(extraction, resolver):
        own = mention_of(header.number.text, header.issued, resolver.seats.own)
    cited = frozenset(mention for each in extraction.citations for mention in resolver.mentions(each))
    return Teaching(position, tuple(dict.fromkeys(lessons_of(extraction, resolver))), own, cited)


def attachments_teachings(files: Iterable[Document | None], context: Context, fetch: Fetch) -> list[Teaching]:
    """Returns what the files after the first teach, where they have a number of their own.

    No model has tagged an attachment, so its citations are those that the grammar finds.
    """
    teachings = []
    for position, document in enumerate(files):
        if position and document and read_header(document).number:
            extraction = interpret(document, grammar_spans(document.text))
            teachings.append(teaching_of(extraction, context, fetch, position))
    return teachings
