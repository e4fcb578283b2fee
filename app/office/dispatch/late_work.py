"""A person's decision on what a file asks that came after the dispatch."""

from collections.abc import Sequence

from sqlalchemy import Connection

from app.office.dispatch.amending import current_pieces, reissuing
from app.office.dispatch.delivery import carry_out
from app.office.dispatch.division import DrawSlip, TaskShare, earliest, task_piece
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entries import store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.late import clear_late, late_of
from nlp.messages import say


def give(workspace: Workspace, entry: Entry, tasks: Sequence[TaskShare], draw_slip: DrawSlip) -> Entry:
    """Gives these further tasks, which reopens an entry that was done, and sets aside whatever else was found."""
    workspace.require(Action.GIVE_LATE, entry)
    if not tasks:
        with workspace.acting(Action.GIVE_LATE, entry) as connection:
            return _seen(connection, workspace, entry, say("Đã xem tệp mới đính kèm, không giao thêm việc"))
    pieces = [*current_pieces(workspace, entry), *(task_piece(entry.id, task) for task in tasks)]
    units = ", ".join(dict.fromkeys(task.share.name for task in tasks))
    text = say("Giao thêm {count} việc theo tệp mới đính kèm ({units})", count=len(tasks), units=units)
    with reissuing(workspace, Action.GIVE_LATE, entry, pieces, text, draw_slip) as connection:
        store(connection, entry.id, status="pending")
        _seen(connection, workspace, entry, text)
    return carry_out(workspace, entry.id)


def _seen(connection: Connection, workspace: Workspace, entry: Entry, text: str) -> Entry:
    """The meetings that were found go on the calendar."""
    found = late_of(connection, entry.id)
    meetings = [each.day for each in found.deadlines if each.kind == "meeting"] if found else []
    clear_late(connection, entry.id)
    record(connection, entry.id, workspace.login, "supplemented", text)
    return store(connection, entry.id, meeting=earliest([entry.meeting, *meetings]))
