"""Correcting an open document. Each edit is saved as it is made, and gives the fresh Review."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import pairwise

import msgspec
from sqlalchemy import Connection, delete, insert, update

from app.office.entries.corrections import Change, HeaderValues, header_change
from app.office.entries.dossier import (
    Dossier,
    Step,
    settle,
)
from app.office.entries.review import Review, load, review_of
from app.office.entries.task_edits import TaskEdit, corrected_tasks
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.assignments import send_again
from app.store.rows.entries import fetch
from app.store.rows.entry import WITH_THE_UNITS
from app.store.rows.history import record
from app.store.tables import corrections
from nlp.assembly import tidy
from nlp.directory.directory import Directory
from nlp.extraction import Extraction
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.spans import LABELS, Span
from routing_rules.decision import OurTask
from routing_rules.letters.answers import is_unclear

# As the destinations are told of them, which is always in Vietnamese.
_FIELD_NAMES = {
    "kind": "loại văn bản",
    "symbol": "số, ký hiệu",
    "issued": "ngày văn bản",
    "issuer": "tác giả",
    "subject": "trích yếu",
    "urgency": "độ khẩn",
}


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
    return review_of(workspace, replace(dossier, entry=entry, steps=steps), analysis)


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
