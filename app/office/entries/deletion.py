"""An admin deletes a document for good. Its line in the register stays."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, select, update

from app.office.entries.originals import drop_unused
from app.office.knowledge import unlearn
from app.office.remembering import forget_names_of
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import search, settings
from app.store.copies import old_copy
from app.store.rows import laws, stacks
from app.store.rows.entries import ENTRIES, Columns, entry_of, remove, store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.tables import (
    assignments,
    citations,
    corrections,
    entries,
    events,
    files,
    jobs,
    late_findings,
    pieces,
    suggestions,
)
from nlp.assembly import tidy
from nlp.messages import say

_DOOMED = "deleted_originals"
# The history's other lines may quote the document, a file's name or what people said of it.
BARE_ACTIONS = ("registered", "numbered", "renumbered", "arrival", "confirmed", "delivered", "overruled", "secret")
_OF_THE_REGISTER = ("annotated", "returned", "filed", "waiting", "done", "due", "restored", "deleted", "voided")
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


def delete_document(workspace: Workspace, entry: Entry, reason: str = "") -> list[str]:
    """Removes its originals, slips, text, corrections, search words, work, answers and what routing learned from it.

    Returns sentences on the other entries that held its files. Copies that were dispatched are out of its reach.
    """
    with workspace.acting(Action.DELETE, entry) as connection:
        own = select(files.c.checksum).where(files.c.entry_id == entry.id, files.c.checksum.is_not(None))
        checksums = {*connection.scalars(own), *stacks.checksums(connection, entry.id)}
        notes = stack_notes(connection, entry) + drop_unregistered_copies(connection, entry, checksums)
        for other in registered_with(connection, entry, checksums):
            notes.append(
                say(
                    "{name} có chung tệp, nên tệp đó vẫn còn. Hãy xóa cả văn bản ấy nếu cần.", name=register_name(other)
                )
            )
        erase(connection, entry.id)
        text = say("Xóa văn bản: {reason}", reason=tidy(reason)) if tidy(reason) else say("Xóa văn bản")
        record(connection, entry.id if entry.registered else None, workspace.login, "deleted", text)
        if not entry.registered:
            remove(connection, entry.id)
    finish_deletions(workspace)
    workspace.database.forget_old_pages()
    return notes


def erase(connection: Connection, entry_id: int) -> None:
    """Removes an entry's content from the database, and leaves its files to `finish_deletions`."""
    unlearn(connection, store(connection, entry_id, **_CLEARED))
    wholes = stacks.checksums(connection, entry_id)
    stacks.forget(connection, wholes)
    checksums = [
        *wholes,
        *connection.scalars(select(files.c.checksum).where(files.c.entry_id == entry_id)),
        *connection.scalars(select(assignments.c.slip).where(assignments.c.entry_id == entry_id)),
        *connection.scalars(select(pieces.c.answer_checksum).where(pieces.c.entry_id == entry_id)),
    ]
    laws.forget(connection, entry_id)
    forget_names_of(connection, entry_id)
    for table in (corrections, files, suggestions, late_findings, citations, jobs, pieces):
        connection.execute(delete(table).where(table.c.entry_id == entry_id))
    connection.execute(update(assignments).where(assignments.c.entry_id == entry_id).values(slip="", changes=None))
    quoting = (events.c.entry_id == entry_id) & events.c.action.not_in((*BARE_ACTIONS, *_OF_THE_REGISTER))
    connection.execute(update(events).where(quoting).values(text=say("(nội dung đã xóa)")))
    search.erase(connection, entry_id)
    settings.put(connection, _DOOMED, [*(settings.get(connection, _DOOMED) or ()), *filter(None, checksums)])


def drop_unregistered_copies(connection: Connection, entry: Entry, checksums: Collection[str]) -> list[str]:
    """Erases the entry's held duplicates, and all else outside the register that holds its files, and names each."""
    is_copy = _holds_any(checksums) | (entries.c.duplicate_of == entry.id)
    notes: list[str] = []
    for copy in _others(connection, entry, is_copy & entries.c.year.is_(None)):
        erase(connection, copy.id)
        remove(connection, copy.id)
        notes.append(say("Đã bỏ cả bản chưa vào sổ: {name}.", name=copy.file_name))
    return notes


def registered_with(connection: Connection, entry: Entry, checksums: Collection[str]) -> list[Entry]:
    """Returns the other entries of the register that hold any of these files."""
    return _others(connection, entry, _holds_any(checksums) & entries.c.year.is_not(None))


def stack_notes(connection: Connection, entry: Entry) -> list[str]:
    """Returns a sentence on each file that the other letters of its stack lose when this entry is erased."""
    return [
        say("Đã xóa cả tệp {name}, vì có trang của văn bản này. Các văn bản khác vẫn còn trang của mình.", name=name)
        for name, _ in stacks.of_entry(connection, entry.id)
    ]


def register_name(entry: Entry) -> str:
    """Returns the words by which a person finds a registered entry."""
    day = f"{entry.arrived:%d/%m/%Y}"
    if entry.incoming_number:
        return say("Số đến {number} ngày {day}", number=entry.incoming_number, day=day)
    return say("Văn bản {name} đến ngày {day}", name=entry.symbol or entry.file_name, day=day)


def finish_deletions(workspace: Workspace) -> None:
    """The files go only after the rows have, and a crash in between must not leave them for ever."""
    old_copy.clear_home(workspace.location, workspace.database)
    if doomed := workspace.setting(_DOOMED):
        drop_unused(workspace, doomed)
        with workspace.database.writing() as connection:
            settings.put(connection, _DOOMED, sorted(set(settings.get(connection, _DOOMED)) - set(doomed)))


def _holds_any(checksums: Collection[str]) -> ColumnElement[bool]:
    return entries.c.id.in_(select(files.c.entry_id).where(files.c.checksum.in_(checksums)))


def _others(connection: Connection, entry: Entry, condition: ColumnElement[bool]) -> list[Entry]:
    rows = connection.execute(ENTRIES.where(condition, entries.c.id != entry.id).order_by(entries.c.id))
    return [entry_of(row) for row in rows]
