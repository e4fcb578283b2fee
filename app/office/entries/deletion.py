"""An admin deletes a document for good. Its line in the register stays."""

from sqlalchemy import delete, select, update

from app.office.arrival.admission import drop_unused
from app.office.entries.entry import Entry, change
from app.office.entries.history import record
from app.office.setup.knowledge import set_precedent
from app.office.setup.people import require_admin
from app.office.workspace import Workspace
from app.store import search, settings
from app.store.tables import assignments, citations, corrections, entries, events, files, jobs, suggestions
from nlp.assembly import tidy
from nlp.messages import UserError, say

_DOOMED = "deleted_originals"


def delete_document(workspace: Workspace, entry: Entry, reason: str = "") -> None:
    """Removes its originals, slips, text, spans, corrections, search words and what routing learned from it.

    Copies that were dispatched, and earlier backups, are out of its reach.
    """
    if entry.status in ("pending", "recalling"):
        raise UserError(say("Văn bản đang chuyển dở. Hãy chuyển lại hoặc thu hồi xong rồi xóa."))
    with workspace.database.writing() as connection:
        require_admin(connection, workspace.login)
        cleared = dict.fromkeys(("prediction_id", "file_name", "cause", "instruction", "confidence", "due", "meeting"))
        change(connection, entry, status="deleted", reviewed=False, **cleared)
        checksums = [
            *connection.scalars(select(files.c.checksum).where(files.c.entry_id == entry.id)),
            *connection.scalars(select(assignments.c.slip).where(assignments.c.entry_id == entry.id)),
        ]
        set_precedent(connection, entry.id, None)
        for table in (corrections, files, suggestions, citations, jobs):
            connection.execute(delete(table).where(table.c.entry_id == entry.id))
        connection.execute(update(assignments).where(assignments.c.entry_id == entry.id).values(slip=""))
        quoting = (events.c.entry_id == entry.id) & events.c.action.in_(("corrected", "attached", "held", "review"))
        connection.execute(update(events).where(quoting).values(text=say("(nội dung đã xóa)")))
        search.erase(connection, entry.id)
        text = say("Xóa văn bản: {reason}", reason=tidy(reason)) if tidy(reason) else say("Xóa văn bản")
        record(connection, entry.id if entry.registered else None, workspace.login, "deleted", text)
        if not entry.registered:
            connection.execute(delete(entries).where(entries.c.id == entry.id))
        settings.put(connection, _DOOMED, [*(settings.get(connection, _DOOMED) or ()), *filter(None, checksums)])
    finish_deletions(workspace)
    workspace.database.forget_old_pages()


def finish_deletions(workspace: Workspace) -> None:
    """The files go only after the rows have, and a crash in between must not leave them for ever."""
    if doomed := workspace.setting(_DOOMED):
        drop_unused(workspace, doomed)
        with workspace.database.writing() as connection:
            settings.put(connection, _DOOMED, sorted(set(settings.get(connection, _DOOMED)) - set(doomed)))
