"""Looks through all of a file for a stamp of secrecy, in memory."""

import threading

from nlp.document import Document, Progress, UnreadableFile
from nlp.inspection.findings import Inspection, Stamp, Unseen
from nlp.inspection.typed import mark_in_document
from nlp.messages import as_message
from nlp.reading.isolation import Readers

__all__ = ["Inspection", "Stamp", "Unseen", "inspect", "stamp_in"]


def inspect(
    readers: Readers, data: bytes, name: str, progress: Progress | None = None, cancel: threading.Event | None = None
) -> Inspection:
    """Inspects a file in a reading process. Raises only Cancelled, and what `progress` raises.

    `progress` counts pages and pictures. Its total grows as files are found inside the file.
    """
    try:
        return readers.call(_inspect, data, name, progress=progress or (lambda done, total: None), cancel=cancel)
    except UnreadableFile as error:
        return Inspection(unseen=(Unseen(name, as_message(str(error))),))


def stamp_in(document: Document, name: str) -> Stamp | None:
    """The stamp in a text that has been read anyway. For a scan this is a second look, with all its words known."""
    found = mark_in_document(document)
    return Stamp(found[0], name, found[1]) if found else None


def _inspect(data: bytes, name: str, progress: Progress) -> Inspection:
    from nlp.inspection.search import search  # only a reading process loads the parsers

    return search(data, name, progress)
