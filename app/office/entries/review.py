"""Opening a stored document and correcting it. Each edit is saved as it is made, and gives the fresh Review."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from pathlib import Path

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from app.office.entries.corrections import Change, HeaderValues, header_change, linked_names
from app.office.entries.dossier import (
    Dossier,
    Step,
    Suggestion,
    load_dossier,
    load_dossiers,
    save_amendment,
    save_part_decisions,
    settle,
    stored_suggestions,
)
from app.office.entries.task_edits import TaskEdit, corrected_tasks
from app.office.pipeline import Analysis
from app.office.workflow import TABLE, Action
from app.office.workspace import Workspace
from app.store.files import StorageError
from app.store.originals import checksum_of
from app.store.rows.assignments import send_again
from app.store.rows.entries import check_unchanged, fetch, store
from app.store.rows.entry import UNDECIDED, WITH_THE_UNITS, Conflict, Entry
from app.store.rows.history import record
from app.store.tables import corrections, entries, files
from nlp.assembly import tidy
from nlp.directory.directory import Directory
from nlp.document import Document
from nlp.extraction import Extraction
from nlp.messages import UserError, say
from nlp.reading.read import load as load_bytes
from nlp.records import replace
from nlp.spans import LABELS, Span
from routing_rules.decision import Decision, OurTask
from routing_rules.letters.answers import is_unclear

_BEFORE_DISPATCH = (*UNDECIDED, "kept")
# As the destinations are told of them, which is always in Vietnamese.
_FIELD_NAMES = {
    "kind": "loại văn bản",
    "symbol": "số, ký hiệu",
    "issued": "ngày văn bản",
    "issuer": "tác giả",
    "subject": "trích yếu",
    "urgency": "độ khẩn",
}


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
        return _review(workspace, dossier, dossier.analysis(workspace.context()))
    extraction = dossier.extraction()
    if len(part_decisions) != len(extraction.parts):  # format 0001 stored none; from now on they stay as they are
        part_decisions = dossier.analysis(workspace.context()).part_decisions
        with suppress(StorageError, Conflict), workspace.database.transaction() as connection:
            check_unchanged(connection, dossier.entry)
            save_part_decisions(connection, dossier.entry.id, part_decisions)
    return _review(workspace, dossier, Analysis(extraction, decision or Decision(), part_decisions, dossier.prediction))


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
    return _review(workspace, replace(dossier, entry=entry), analysis)


def replace_spans(
    workspace: Workspace, review: Review, remove: Iterable[Span] = (), add: Iterable[Span] = ()
) -> Review:
    """One step of any size. A span that an added one overlaps gives way to it."""
    text = review.analysis.document.text
    added = tuple(sorted({Span(span.start, span.end, span.label) for span in add}))
    labels = {*LABELS, *(span.label for span in review.analysis.extraction.spans)}
    if any(one.overlaps(other) for one, other in pairwise(added)) or not all(
        0 <= span.start < span.end <= len(text) and span.label in labels for span in added
    ):
        raise UserError(say("Đoạn đánh dấu phải nằm trong văn bản, có nhãn, và không chồng lên nhau."))
    displaced = (span for span in review.analysis.extraction.spans if any(map(span.overlaps, added)))
    removed = tuple(sorted({*remove, *displaced}))
    summary = say("Sửa thực thể: bỏ {removed}, thêm {added}", removed=len(removed), added=len(added))
    return _add_step(workspace, review, Change(removed, added), summary)


def correct_header(workspace: Workspace, review: Review, values: HeaderValues) -> Review:
    """The fields are kind, number, issued, issuer, subject and urgency. Giving a doubtful one confirms it.

    Where units already have the entry, word of the change waits for `amending.send_on`.
    """
    step = header_change(values)
    shown = "; ".join(text or "(trống)" for text in step.header.values())
    return _add_step(workspace, review, step, say("Sửa thông tin văn bản: {values}", values=shown))


def link_agency(workspace: Workspace, review: Review, span: Span, agency_id: str | None) -> Review:
    """Says which body or destination this name means, in this document. None leaves it to the directory again."""
    name = review.analysis.document.text[span.start : span.end]
    if agency_id is None:
        return _add_step(workspace, review, Change(links={name: None}), say("Bỏ liên kết của “{name}”", name=name))
    listed = (each for each in workspace.context().destinations if each.id == agency_id)
    agency = Directory.bundled().agency(agency_id) or next(listed, None)
    if agency is None:
        raise UserError(say("Không có cơ quan hay nơi nhận nào mang mã {id}.", id=agency_id))
    summary = say("Liên kết “{name}” với {agency}", name=name, agency=agency.name)
    return _add_step(workspace, review, Change(links={name: agency_id}), summary)


def edit_task(workspace: Workspace, review: Review, old: OurTask | None, new: OurTask | None) -> Review:
    """Adds one of our tasks, corrects it, or removes it. The deadlines follow; work that is already out does not."""
    if not review.can_edit_tasks:
        raise UserError(say("Văn bản đã được giao. Hãy đổi hạn, đổi đơn vị hoặc giao thêm việc ở trang Việc."))
    if new is None:
        assert old
        return _add_step(
            workspace, review, Change(tasks=(TaskEdit(old, None),)), say("Bỏ việc: {task}", task=old.work.text)
        )
    if not (words := tidy(new.work.text)):
        raise UserError(say("Hãy ghi việc phải làm."))
    new = replace(new, work=replace(new.work, text=words))
    summary = say("Sửa việc: {task}", task=words) if old else say("Thêm việc: {task}", task=words)
    if new == old and not review.analysis.decision.doubts:  # otherwise saving it as it is may answer a question
        return review
    return _add_step(workspace, review, Change(tasks=(TaskEdit(old, new),)), summary)


def prepare_late_edits(workspace: Workspace, entry_id: int, edits: Sequence[TaskEdit]) -> Callable[[Connection], None]:
    """Returns what saves edits to the tasks of an entry that is out, in the transaction that changes its pieces.

    The units that were on offer when a person decided stay as they were.
    """
    if not edits:
        return lambda connection: None
    review, context = load(workspace, entry_id), workspace.context()
    dossier = replace(review.dossier, steps=_steps_with(review, Change(tasks=tuple(edits))))
    before, after = review.dossier.analysis(context), dossier.analysis(context)
    answered = {each.text for each in before.decision.doubts} - {each.text for each in after.decision.doubts}
    decision = corrected_tasks(review.analysis.decision, edits)
    decision = replace(decision, doubts=tuple(each for each in decision.doubts if each.text not in answered))
    analysis = replace(after, decision=decision, part_decisions=review.analysis.part_decisions)

    def save(connection: Connection) -> None:
        _write_steps(connection, review.dossier, dossier.steps)
        settle(connection, dossier, analysis, context)

    return save


def date_unclear_tasks(workspace: Workspace, review: Review, day: date | None, earlier: date | None) -> Review:
    """Gives a deadline that was set by hand, in place of an `earlier` one, to the tasks whose own day is unclear."""
    led = [task for task in review.analysis.decision.tasks if task.role == "lead" and not task.repeats]
    if not (wanting := [task for task in led if task.due in (None, earlier) and task.due != day]):
        return review
    analysis = review.dossier.analysis(workspace.context())
    files: dict[str | None, Extraction] = {each.name: each.extraction for each in analysis.attachments}
    files[None] = analysis.extraction
    unclear = [task for task in wanting if task.attachment in files and is_unclear(task, files[task.attachment])]
    edits = tuple(TaskEdit(task, replace(task, due=day)) for task in unclear)
    summary = say("Sửa việc: {task}", task="; ".join(task.work.text for task in unclear))
    return _add_step(workspace, review, Change(tasks=edits), summary)


def undo(workspace: Workspace, review: Review) -> Review:
    done = [step for step in review.dossier.steps if not step.undone]
    return _toggle(workspace, review, done[-1], say("Hoàn tác một lần sửa")) if review.can_undo else review


def redo(workspace: Workspace, review: Review) -> Review:
    undone = [step for step in review.dossier.steps if step.undone]
    return _toggle(workspace, review, undone[0], say("Làm lại một lần sửa")) if undone else review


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


def _add_step(workspace: Workspace, review: Review, edit: Change, summary: str) -> Review:
    if edit == Change():
        return review
    return _save(workspace, review, _steps_with(review, edit), summary)


def _steps_with(review: Review, edit: Change) -> tuple[Step, ...]:
    return (*(step for step in review.dossier.steps if not step.undone), Step(0, edit, False))


def _toggle(workspace: Workspace, review: Review, toggled: Step, summary: str) -> Review:
    steps = tuple(replace(step, undone=not step.undone) if step is toggled else step for step in review.dossier.steps)
    return _save(workspace, review, steps, summary)


def _save(workspace: Workspace, review: Review, steps: tuple[Step, ...], summary: str) -> Review:
    workspace.require(Action.CORRECT, review.entry)
    if not review.can_edit:
        raise UserError(say("Chưa sửa được văn bản này khi nó chưa được nhận và đọc xong."))
    dossier, context = replace(review.dossier, steps=steps), workspace.context()
    analysis = dossier.analysis(context)
    with workspace.acting(Action.CORRECT, review.entry) as connection:
        steps = _write_steps(connection, review.dossier, steps)
        entry = settle(connection, dossier, analysis, context)
        record(connection, entry.id, workspace.login, "corrected", summary)
        if news := _news_for_units(review.dossier, replace(dossier, entry=entry)):
            send_again(connection, entry.id, workspace.host, news)
            entry = fetch(connection, entry.id)
    return _review(workspace, replace(dossier, entry=entry, steps=steps), analysis)


def _news_for_units(before: Dossier, after: Dossier) -> str | None:
    """Returns the sentence that tells the destinations what a person has changed in a dispatched entry's header."""
    typed_before, typed_after = ([each.header for each in side.changes if each.header] for side in (before, after))
    if before.entry.status not in WITH_THE_UNITS or typed_before == typed_after:
        return None
    changed = []
    for field, name in _FIELD_NAMES.items():
        value = getattr(after.entry, field)
        if value != getattr(before.entry, field):
            shown = f"{value:%d/%m/%Y}" if isinstance(value, date) else value or "(trống)"
            changed.append(f"{name} là “{shown}”")
    return f"Đính chính phiếu giải quyết: {'; '.join(changed)}" if changed else None


def _write_steps(connection: Connection, before: Dossier, steps: Sequence[Step]) -> tuple[Step, ...]:
    for gone in {step.id for step in before.steps} - {step.id for step in steps}:
        connection.execute(delete(corrections).where(corrections.c.id == gone))
    return tuple(step if step in before.steps else _write_step(connection, before, step) for step in steps)


def _write_step(connection: Connection, dossier: Dossier, step: Step) -> Step:
    if step.id:
        connection.execute(update(corrections).where(corrections.c.id == step.id).values(undone=step.undone))
        return step
    reading_id = dossier.files[0].reading_id if dossier.files and not step.change.header else None
    values = {"entry_id": dossier.entry.id, "reading_id": reading_id, "change": msgspec.to_builtins(step.change)}
    return replace(
        step, id=connection.execute(insert(corrections).values(values).returning(corrections.c.id)).scalar_one()
    )


def _review(workspace: Workspace, dossier: Dossier, analysis: Analysis) -> Review:
    kept = (Original(file.name, workspace.originals.path(file.checksum)) for file in dossier.files if file.checksum)
    wholes = (Original(stack.name, workspace.originals.path(stack.checksum)) for stack in dossier.stacks)
    return Review(analysis, tuple(kept), dossier, tuple(wholes))
