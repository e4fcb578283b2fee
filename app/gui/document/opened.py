"""A document that is on screen, whether or not the workspace holds it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from app.gui.session import Session
from nlp.document import Document

if TYPE_CHECKING:
    from app.office.entries.review import Review
    from app.office.pipeline import Analysis, Progress
    from app.office.workspace import Workspace
    from routing_rules.context import Context


@dataclass(eq=False)
class Opened:
    name: str
    original: Path | None
    analysis: "Analysis"  # as it is shown
    review: "Review | None" = None  # as it was last saved; None until the workspace holds the document
    modified: int | None = None  # the file's time when it was read
    context: "Context | None" = None  # the office and rules that its decision rests on
    unsaved: int = 0  # edits on their way to the workspace
    overtaken: bool = False  # another desk changed it before those edits

    @classmethod
    def stored(cls, review: "Review") -> "Opened":
        return cls(review.entry.file_name or review.entry.subject or "", review.original, review.analysis, review)


def open_file(
    session: Session,
    path: Path,
    progress: "Progress",
    preview: Callable[[Document], None],
    cancel: Event,
) -> Opened:
    """A file that the workspace holds comes with its corrections. `preview` gets the first page, then the whole."""
    document = modified = None
    with suppress(OSError):  # reading names the cause
        modified = path.stat().st_mtime_ns
    if session.person is None:  # the program has just started: do not keep the first page waiting for the workspace
        preview(first := session.readers.read(path, pages=range(1), cancel=cancel))
        document = first if first.page_count <= 1 else None
    from app.office.entries import review
    from app.office.pipeline import analyse

    workspace = session.workspace
    if stored := review.find(workspace, path):
        return Opened(path.name, path, stored.analysis, stored, context=workspace.context())
    reading = partial(progress, "reading")
    document = document or session.readers.read(path, progress=reading, first_page=preview, cancel=cancel)
    preview(document)
    from nlp.extract import extract

    extraction = extract(document, workspace.tagger(), partial(progress, "tagging"))
    context = workspace.context()
    return Opened(path.name, path, analyse(extraction, context), modified=modified, context=context)


def reconsidered(workspace: "Workspace", opened: Opened) -> "tuple[Analysis, Review | None] | None":
    """Its newer state if the office, the rules or the stored document have changed, and None otherwise."""
    from app.office.entries import inbox, review
    from app.office.pipeline import analyse

    before, opened.context = opened.context, workspace.context()
    if opened.review is None:
        return None if opened.context is before else (analyse(opened.analysis.extraction, opened.context), None)
    now = inbox.get(workspace, opened.review.entry.id)
    if opened.context is before and now.version == opened.review.entry.version:
        return None
    stored = review.load(workspace, now.id)
    return stored.analysis, stored
