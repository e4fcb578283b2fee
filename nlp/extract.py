"""Document → Extraction."""

from nlp.document import Document
from nlp.extraction import Extraction
from nlp.facts.interpret import interpret
from nlp.tagging.entities import find_spans
from nlp.tagging.tagger import Progress, Tagger


def extract(document: Document, tagger: Tagger, progress: Progress | None = None) -> Extraction:
    return interpret(document, find_spans(document, tagger, progress))
