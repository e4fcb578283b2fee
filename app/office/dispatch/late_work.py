"""A person's decision on what a file asks that came after the dispatch."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from app.office.dispatch.amending import current_pieces, reissuing
from app.office.dispatch.delivery import carry_out
from app.office.dispatch.division import DrawSlip, TaskShare, about, earliest, task_key, task_piece
from app.office.dispatch.late_tasks import LateTask, late_tasks
from app.office.entries import editing, review
from app.office.entries.task_edits import TaskEdit, first_due
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entries import store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.late import clear_late, late_of
from app.store.rows.piece import Piece
from app.store.rows.pieces import pieces_of
from nlp.extraction import Excerpt
from nlp.messages import joined, say
from nlp.records import replace
from routing_rules.decision import ADDED, Decision, OurTask

_Choice = tuple[LateTask | None, TaskShare | None]  # a typed task has no first part, one that is set aside no second


def waiting(workspace: Workspace, entry: Entry) -> tuple[Decision, list[LateTask]]:
    """Returns all that the late files hold, and their tasks as a person is to be asked about them."""
    with workspace.database.reading() as connection:
        found, pieces = late_of(connection, entry.id) or Decision(), pieces_of(connection, entry.id)
    return found, late_tasks(found.tasks, review.load(workspace, entry.id), pieces, workspace.context())


def give(workspace: Workspace, entry: Entry, tasks: Sequence[TaskShare], draw_slip: DrawSlip) -> Entry:
    """Gives these tasks, which reopens an entry that was done, and sets aside whatever else was found.

    One that a unit already has gets its new deadline there. Our list of tasks is corrected to match.
    """
    workspace.require(Action.GIVE_LATE, entry)
    before = current_pieces(workspace, entry)
    choices = _paired(waiting(workspace, entry)[1], tasks)
    edits = [edit for late, task in choices for edit in _edits(late, task, entry)]
    save_edits = editing.prepare_late_edits(workspace, entry.id, edits)
    moved = {late.moved.id: _moved(late.moved, task) for late, task in choices if task and late and late.moved}
    added = [task_piece(entry.id, task) for late, task in choices if task and not (late and late.moved)]
    changes = [_about_move(moved[old.id]) for old in before if _terms(moved.get(old.id, old)) != _terms(old)]
    if added:
        units = ", ".join(dict.fromkeys(piece.unit_name for piece in added))
        changes.append(say("Giao thêm {count} việc theo tệp mới đính kèm ({units})", count=len(added), units=units))
    if not changes:
        with workspace.acting(Action.GIVE_LATE, entry) as connection:
            save_edits(connection)
            return _seen(connection, workspace, entry, say("Đã xem tệp mới đính kèm, không giao thêm việc"))
    pieces, text = [*(moved.get(piece.id, piece) for piece in before), *added], joined("; ", changes)
    with reissuing(workspace, Action.GIVE_LATE, entry, pieces, text, draw_slip) as connection:
        save_edits(connection)
        store(connection, entry.id, status="pending")
        _seen(connection, workspace, entry, text)
    return carry_out(workspace, entry.id)


def _paired(found: Sequence[LateTask], tasks: Sequence[TaskShare]) -> list[_Choice]:
    """A passage with two deadlines is two tasks in one place, so among those the date decides."""
    left = list(found)
    choices: list[_Choice] = []
    for task in tasks:
        same = [each for each in left if task_key(each.task) == task.key]
        late = min(same, key=lambda each: each.task.due != task.share.due, default=None)
        left = [each for each in left if each is not late]
        choices.append((late, task))
    return [*choices, *((each, None) for each in left)]


def _edits(late: LateTask | None, task: TaskShare | None, entry: Entry) -> Iterator[TaskEdit]:
    if late is None:
        assert task
        yield TaskEdit(None, OurTask(ADDED, task.role, Excerpt(task.words, 0, 0), task.share.due))
        return
    yield from (TaskEdit(old, None) for old in late.outdated)
    if task is None:
        yield TaskEdit(late.task, None)
        return
    if late.moved:
        yield TaskEdit(late.given, None)
    if task.role == "lead" and task.share.due != first_due(late.task, entry.arrived):
        yield TaskEdit(late.task, replace(late.task, due=task.share.due, at=None))


def _moved(piece: Piece, task: TaskShare) -> Piece:
    """It stays with its unit and its holder."""
    new = task_piece(piece.entry_id, task)
    if _terms(new) == _terms(piece):
        return piece
    piece = piece if new.due == piece.due else piece.with_due(new.due)
    return replace(piece, task=new.task, task_key=new.task_key, cycle=new.cycle, cycle_day=new.cycle_day)


def _terms(piece: Piece) -> tuple[object, ...]:
    return piece.task, piece.due, piece.cycle


def _about_move(piece: Piece) -> str:
    if piece.due is None:
        return about([piece], say("Đổi hạn theo tệp mới đính kèm"))
    return about([piece], say("Đổi hạn thành {day} theo tệp mới đính kèm", day=f"{piece.due:%d/%m/%Y}"))


def _seen(connection: Connection, workspace: Workspace, entry: Entry, text: str) -> Entry:
    """The meetings that were found go on the calendar."""
    found = late_of(connection, entry.id)
    meetings = [each.day for each in found.deadlines if each.kind == "meeting"] if found else []
    clear_late(connection, entry.id)
    record(connection, entry.id, workspace.login, "supplemented", text)
    return store(connection, entry.id, meeting=earliest([entry.meeting, *meetings]))
