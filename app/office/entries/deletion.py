"""An admin deletes a document for good. Its line in the register stays."""

from sqlalchemy import Connection, delete, select, update

from app.office.entries.originals import drop_unused
from app.office.knowledge import set_precedent
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import old_copy, search, settings
from app.store.entries import Columns, remove, store
from app.store.entry import Entry
from app.store.history import record
from app.store.tables import assignments, citations, corrections, events, files, jobs, suggestions
from nlp.assembly import tidy
from nlp.messages import say

_DOOMED = "deleted_originals"
_CLEARED: Columns = {
    "status": "deleted",
    "reviewed": False,
    "prediction_id": None,
    "file_name": None,
    "cause": None,
    "instruction": None,
    "confidence": None,
    "due": None,
    "meeting": None,
}


def delete_document(workspace: Workspace, entry: Entry, reason: str = "") -> None:
    """Removes its originals, slips, text, spans, corrections, search words and what routing learned from it.

    Copies that were dispatched, and earlier backups, are out of its reach.
    """
    with workspace.acting(Action.DELETE, entry) as connection:
        erase(connection, entry.id)
        text = say("Xóa văn bản: {reason}", reason=tidy(reason)) if tidy(reason) else say("Xóa văn bản")
        record(connection, entry.id if entry.registered else None, workspace.login, "deleted", text)
        if not entry.registered:
            remove(connection, entry.id)
    finish_deletions(workspace)
    workspace.database.forget_old_pages()


def erase(connection: Connection, entry_id: int) -> None:
    """Removes an entry's content from the database, and leaves its files to `finish_deletions`."""
    store(connection, entry_id, **_CLEARED)
    checksums = [
        *connection.scalars(select(files.c.checksum).where(files.c.entry_id == entry_id)),
        *connection.scalars(select(assignments.c.slip).where(assignments.c.entry_id == entry_id)),
    ]
    set_precedent(connection, entry_id, None)
    for table in (corrections, files, suggestions, citations, jobs):
        connection.execute(delete(table).where(table.c.entry_id == entry_id))
    connection.execute(update(assignments).where(assignments.c.entry_id == entry_id).values(slip=""))
    quoting = (events.c.entry_id == entry_id) & events.c.action.in_(("corrected", "attached", "held", "review"))
    connection.execute(update(events).where(quoting).values(text=say("(nội dung đã xóa)")))
    search.erase(connection, entry_id)
    settings.put(connection, _DOOMED, [*(settings.get(connection, _DOOMED) or ()), *filter(None, checksums)])


def finish_deletions(workspace: Workspace) -> None:
    """The files go only after the rows have, and a crash in between must not leave them for ever."""
    old_copy.clear_home(workspace.location, workspace.database)
    if doomed := workspace.setting(_DOOMED):
        drop_unused(workspace, doomed)
        with workspace.database.writing() as connection:
            settings.put(connection, _DOOMED, sorted(set(settings.get(connection, _DOOMED)) - set(doomed)))
