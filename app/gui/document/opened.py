"""A document that is on screen, whether or not the workspace holds it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from app.gui.session import Session
from nlp.document import Document

if TYPE_CHECKING:
    from app.office.entries.review import Review
    from app.office.pipeline import Analysis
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


class _Stored(Exception):
    """Stops the reading of a file that the workspace holds."""

    def __init__(self, review: "Review") -> None:
        self.review = review


def open_file(
    session: Session,
    path: Path,
    progress: Callable[[str, int, int], None],
    preview: Callable[[Document], None],
    cancel: Event,
) -> Opened:
    """A file that the workspace holds comes with its corrections. `preview` gets the first page, then the whole."""
    modified = None
    with suppress(OSError):  # reading names the cause
        modified = path.stat().st_mtime_ns

    @cache
    def look_up() -> None:
        from app.office.entries import review

        if stored := review.find(session.workspace, path):
            raise _Stored(stored)

    def show(document: Document) -> None:
        preview(document)
        look_up()

    try:
        if session.person:  # else the program has just started, and the first page must not wait for the workspace
            look_up()
        document = session.readers.read(path, progress=partial(progress, "reading"), first_page=show, cancel=cancel)
        show(document)
    except _Stored as stored:
        return Opened(path.name, path, stored.review.analysis, stored.review, context=session.workspace.context())
    from app.office import pipeline

    context = session.workspace.context()
    tagger = session.workspace.tagger()
    analysis = pipeline.run(document, context, tagger, file_name=path.name, progress=partial(progress, "tagging"))
    return Opened(path.name, path, analysis, modified=modified, context=context)


def reconsidered(workspace: "Workspace", opened: Opened) -> "tuple[Analysis, Review | None] | None":
    """Its newer state if the office, its rules and names, or the stored document have changed, and else None."""
    from app.office import pipeline
    from app.office.entries import inbox, review

    before, opened.context = opened.context, workspace.context()
    if opened.review is None:
        if opened.context is before:
            return None
        document, prediction = opened.analysis.document, opened.analysis.prediction
        prediction = prediction and prediction.with_names(document, opened.context)
        return pipeline.run(document, opened.context, prediction=prediction, file_name=opened.name), None
    now = inbox.get(workspace, opened.review.entry.id)
    if opened.context is before and now.version == opened.review.entry.version:
        return None
    stored = review.load(workspace, now.id)
    return stored.analysis, stored
