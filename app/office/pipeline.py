"""The way of one document from its file to its decision. Nothing is stored."""

import logging
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from nlp.document import Document
from nlp.extraction import Extraction
from nlp.messages import say
from routing_rules.context import Context
from routing_rules.decide import decide
from routing_rules.decision import Decision

if TYPE_CHECKING:
    from app.office.workspace import Workspace
    from nlp.reading.isolation import Readers

Progress = Callable[[Literal["reading", "tagging"], int, int], None]  # stage, done, total; it may raise to cancel


@dataclass(frozen=True, slots=True)
class Analysis:
    extraction: Extraction
    decision: Decision
    part_decisions: tuple[Decision, ...] = ()  # one for each of `extraction.parts`

    @property
    def document(self) -> Document:
        return self.extraction.document


def analyse(extraction: Extraction, context: Context, received: date | None = None) -> Analysis:
    parts = tuple(decide(part, context, received=received) for part in extraction.parts)
    return Analysis(extraction, decide(extraction, context, received=received), parts)


def open_file(
    workspace: "Workspace",
    readers: "Readers",
    path: Path,
    *,
    progress: Progress | None = None,
    first_page: Callable[[Document], None] | None = None,
    cancel: threading.Event | None = None,
) -> Analysis:
    """For reading only: the file is neither copied nor registered."""
    from nlp.extract import extract

    reading = partial(progress, "reading") if progress else None
    document = readers.read(path, progress=reading, first_page=first_page, cancel=cancel)
    extraction = extract(document, workspace.tagger(), partial(progress, "tagging") if progress else None)
    return analyse(extraction, workspace.context())


def own_fault(error: Exception) -> str:
    """Logs where the program failed, without the error's message, which may quote the document."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("vanthu").error("%s\n%s", type(error).__name__, frames)
    return say("Chương trình gặp lỗi khi xử lý tệp này ({kind}). Hãy báo cho quản trị viên.", kind=type(error).__name__)
