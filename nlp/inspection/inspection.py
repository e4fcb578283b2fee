"""Looks through all of a file for a stamp of secrecy, in memory."""

import threading
from dataclasses import dataclass

from nlp.document import Document, Progress, UnreadableFile
from nlp.extraction import Secrecy
from nlp.facts.header.header import read_header
from nlp.reading.isolation import Readers
from nlp.reading.plain import text_document
from nlp.reading.read import read
from nlp.reading.workbook import lines_on_top


@dataclass(frozen=True, slots=True)
class Stamp:
    """A mark of secrecy, and where it stands."""

    mark: Secrecy
    name: str  # of the file, with the way to it if it lies in another: "thư.eml › công văn.pdf"
    page: int | None = None  # from 0


@dataclass(frozen=True, slots=True)
class Unseen:
    """A file, or a part of one, that could not be looked into."""

    name: str
    cause: str


@dataclass(frozen=True, slots=True)
class Inspection:
    """A file is clear if it has neither. The search ends at the first stamp."""

    stamp: Stamp | None = None
    unseen: tuple[Unseen, ...] = ()


def inspect(
    readers: Readers, data: bytes, name: str, progress: Progress | None = None, cancel: threading.Event | None = None
) -> Inspection:
    """Inspects a file in a reading process. Raises only Cancelled, and what `progress` raises."""
    try:
        return readers.call(_inspect, data, name, progress=progress or (lambda done, total: None), cancel=cancel)
    except UnreadableFile as error:
        return Inspection(unseen=(Unseen(name, str(error)),))


def stamp_in(document: Document, name: str) -> Stamp | None:
    """The stamp in a text that has been read anyway. For a scan this is a second look, with all its words known."""
    secrecy = read_header(document).secrecy
    return Stamp(secrecy, name) if secrecy else None


def _inspect(data: bytes, name: str, progress: Progress) -> Inspection:
    try:
        documents = [read(data, range(1), progress=progress)]
    except UnreadableFile as error:
        try:
            lines = lines_on_top(data)
        except UnreadableFile:
            raise error from None
        documents = [text_document(line) for line in lines if len(line) < 24 and (line.isupper() or ":" in line)]
    return Inspection(next(filter(None, (stamp_in(document, name) for document in documents)), None))
