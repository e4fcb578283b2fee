"""The header of an official document."""

from nlp.document import Document
from nlp.extraction import Header


def read_header(document: Document) -> Header:
    return Header()
