"""Opening a stored document with its corrections, and marking it as reviewed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, select

from app.office.entries.corrections import Change, linked_names
from app.office.entries.dossier import (
    Dossier,
    Suggestion,
    load_dossier,
    load_dossiers,
    save_amendment,
    save_part_decisions,
    settle,
    stored_suggestions,
)
from app.office.pipeline import Analysis
from app.office.workflow import TABLE, Action
from app.office.workspace import Workspace
from app.store.files import StorageError
from app.store.originals import checksum_of
from app.store.rows.entries import check_unchanged, store
from app.store.rows.entry import UNDECIDED, WITH_THE_UNITS, Conflict, Entry
from app.store.rows.history import record
from app.store.tables import entries, files
from nlp.document import Document
from nlp.messages import UserError, say
from nlp.reading.read import load as load_bytes
from nlp.records import replace
from nlp.spans import Span
from routing_rules.decision import Decision

_BEFORE_DISPATCH = (*UNDECIDED, "kept")


@dataclass(frozen=True, slots=True)
class Original:
    """The path has no extension. To hand it to another program, copy it under its name."""

    name: str
    path: Path


@dataclass(frozen=True, slots=True)
class Review:
    analysis: Analysis  # with the corrections; its text is empty where no file was read
    originals: tuple[Original, ...]  # the main file, then the attachments
    dossier: Dossier
    stacks: tuple[Original, ...] = ()  # from which it was split; they have other letters' pages too

    @property
    def entry(self) -> Entry:
        return self.dossier.entry

    @property
    def original(self) -> Path | None:
        return self.originals[0].path if self.originals else None

    @property
    def reviewed(self) -> bool:
        return self.entry.reviewed

    @property
    def links(self) -> dict[str, str]:
        """A name as written -> the id that a person linked it to."""
        return linked_names(self.dossier.changes)

    @property
    def can_edit(self) -> bool:
        taken_in = self.entry.registered or self.entry.status == "kept"
        return taken_in and self.entry.status in TABLE[Action.CORRECT].starts

    @property
    def can_edit_tasks(self) -> bool:
        return self.can_edit and self.entry.status in _BEFORE_DISPATCH

    @property
    def can_undo(self) -> bool:
        changes = self.dossier.changes
        return any(not change.initial for change in changes) and self._can_retrace(changes[-1])

    @property
    def can_redo(self) -> bool:
        undone = [step.change for step in self.dossier.steps if step.undone]
        return bool(undone) and self._can_retrace(undone[0])

    def _can_retrace(self, change: Change) -> bool:
        """Work that is out would not follow."""
        return not (change.tasks and self.entry.status in WITH_THE_UNITS)


@dataclass(frozen=True, slots=True)
class ReviewedDocument:
    entry: Entry
    checksum: str
    document: Document
    spans: tuple[Span, ...]


def load(workspace: Workspace, entry_id: int) -> Review:
    """Opens an entry with its stored decisions, which the inbox shows and a dispatch follows."""
    return load_all(workspace, [entry_id])[0]


def load_all(workspace: Workspace, entry_ids: Sequence[int]) -> list[Review]:
    """Opens several entries as `load` does, in the order given."""
    with workspace.database.reading() as connection:
        dossiers, suggested = load_dossiers(connection, entry_ids), stored_suggestions(connection, entry_ids)
    return [_opened(workspace, dossier, suggested[dossier.entry.id]) for dossier in dossiers]


def _opened(workspace: Workspace, dossier: Dossier, suggestion: Suggestion) -> Review:
    decision, part_decisions = suggestion
    if dossier.entry.status == "kept":  # no worker keeps its suggestion up with the rules
        return review_of(workspace, dossier, dossier.analysis(workspace.context()))
    extraction = dossier.extraction()
    if len(part_decisions) != len(extraction.parts):  # format 0001 stored none; from now on they stay as they are
        part_decisions = dossier.analysis(workspace.context()).part_decisions
        with suppress(StorageError, Conflict), workspace.database.transaction() as connection:
            check_unchanged(connection, dossier.entry)
            save_part_decisions(connection, dossier.entry.id, part_decisions)
    return review_of(
        workspace, dossier, Analysis(extraction, decision or Decision(), part_decisions, dossier.prediction)
    )


def find(workspace: Workspace, path: Path) -> Review | None:
    """The stored document that has this very file as its main one."""
    with workspace.database.reading() as connection:
        entry_id = entry_with(connection, checksum_of(load_bytes(path)))
    return load(workspace, entry_id) if entry_id else None


def entry_with(connection: Connection, checksum: str) -> int | None:
    """Returns the id of the first tagged entry whose main file has this checksum."""
    entry_id: int | None = connection.scalar(
        select(entries.c.id)
        .join(files)
        .where(files.c.checksum == checksum, files.c.position == 0, entries.c.prediction_id.is_not(None))
        .order_by(entries.c.id)
    )
    return entry_id


def catch_up(workspace: Workspace, review: Review) -> Review:
    """Gives the names that are remembered now to an entry that no worker keeps up. A stored decision stays as it is."""
    dossier, entry, context = review.dossier, review.entry, workspace.context()
    if entry.reviewed or entry.status in UNDECIDED or not (review.can_edit and dossier.prediction):
        return review
    prediction = dossier.prediction.with_names(dossier.document, replace(context, entry=entry.id))
    if prediction is dossier.prediction:
        return review
    dossier = replace(dossier, prediction=prediction)
    analysis = dossier.analysis(context)
    if entry.status != "kept":
        analysis = replace(analysis, decision=review.analysis.decision, part_decisions=review.analysis.part_decisions)
    with workspace.acting(Action.CORRECT, entry) as connection:
        save_amendment(connection, entry.id, prediction)
        entry = settle(connection, dossier, analysis, context)
    return review_of(workspace, replace(dossier, entry=entry), analysis)


def mark_reviewed(workspace: Workspace, review: Review, reviewed: bool = True) -> Review:
    """A reviewed document is training data, and no later model changes any of its spans."""
    if not review.can_edit or not review.dossier.prediction:
        raise UserError(say("Văn bản này chưa được đọc nên chưa có gì để soát."))
    with workspace.acting(Action.CORRECT, review.entry) as connection:
        entry = store(connection, review.entry.id, reviewed=reviewed)
        text = say("Đánh dấu đã soát") if reviewed else say("Bỏ dấu đã soát")
        record(connection, entry.id, workspace.login, "reviewed", text)
    return replace(review, dossier=replace(review.dossier, entry=entry))


def reviewed_documents(workspace: Workspace) -> Iterator[ReviewedDocument]:
    """Oldest first."""
    with workspace.database.reading() as connection:
        ids = connection.scalars(select(entries.c.id).where(entries.c.reviewed).order_by(entries.c.id)).all()
    for entry_id in ids:
        try:
            with workspace.database.reading() as connection:
                dossier = load_dossier(connection, entry_id)
        except Conflict:  # deleted meanwhile
            continue
        if dossier.entry.reviewed and (checksum := dossier.files[0].checksum):
            yield ReviewedDocument(dossier.entry, checksum, dossier.document, tuple(dossier.spans()))


def review_of(workspace: Workspace, dossier: Dossier, analysis: Analysis) -> Review:
    kept = (Original(file.name, workspace.originals.path(file.checksum)) for file in dossier.files if file.checksum)
    wholes = (Original(stack.name, workspace.originals.path(stack.checksum)) for stack in dossier.stacks)
    return Review(analysis, tuple(kept), dossier, tuple(wholes))
