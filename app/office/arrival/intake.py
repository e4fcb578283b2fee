"""Putting documents in the inbox. The slow part is queued, and app.office.arrival.worker does it."""

import os
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import msgspec
from sqlalchemy import Connection, func, insert, literal, select

from app.office.arrival import numbering
from app.office.arrival.admission import check_stamp, twin_of
from app.office.arrival.sources import Source, sources_in
from app.office.entries.corrections import HeaderValues, corrected_header, header_change
from app.office.entries.dossier import Dossier, Step, header_columns, settle
from app.office.entries.originals import keep_originals
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue
from app.store.entries import create, fetch, store
from app.store.entry import UNDECIDED, Entry, Status
from app.store.history import record
from app.store.tables import corrections, entries, files, jobs
from nlp.extraction import Header
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers


class AlreadyRegistered(UserError):
    def __init__(self, twin: Entry) -> None:
        super().__init__(say("Văn bản cùng tác giả, số và ngày đã vào sổ ngày {day}.", day=f"{twin.arrived:%d/%m/%Y}"))
        self.twin = twin


@dataclass(frozen=True, slots=True)
class Backlog:
    """Jobs that are left, of all desks. Each entry's own progress is in `Entry.progress`."""

    unnumbered: int
    unread: int
    outdated: int  # suggestions that wait for a new model or rule


def add(
    workspace: Workspace, paths: Iterable[Path], *, together: bool = False, arrived: date | None = None
) -> list[int]:
    """Queues files, folders and ZIP archives, to be numbered in this order, and returns the entries' ids.

    With `together` they are one document: the first is the main file, and the others are its attachments.
    """
    workspace.require(Action.ADD)
    sources = list(sources_in(paths))
    if not sources:
        raise UserError(say("Thư mục không có tệp nào."))
    groups = [sources] if together else [[source] for source in sources]
    with workspace.acting(Action.ADD) as connection:
        return enqueue(connection, workspace, groups, arrived)


def enqueue(
    connection: Connection, workspace: Workspace, groups: Iterable[Sequence[Source]], arrived: date | None = None
) -> list[int]:
    batch, ids = uuid.uuid4().hex, []
    for group in groups:
        entry_id = new_entry(connection, workspace, "queued", group[0].name, arrived)
        rows = [
            {"position": place, "name": source.name, "source": os.fsencode(source.path), "member": source.member}
            for place, source in enumerate(group)
        ]
        connection.execute(insert(files).values(entry_id=entry_id, host=workspace.host), rows)
        queue.put(connection, entry_id, "admit", workspace.host, batch)
        ids.append(entry_id)
    return ids


def new_entry(connection: Connection, workspace: Workspace, status: Status, name: str | None, day: date | None) -> int:
    numbering.check_arrival(day := day or date.today())
    return create(connection, status, name, workspace.login, day)


def add_without_file(
    workspace: Workspace, header: HeaderValues, *, arrived: date | None = None, anyway: bool = False
) -> Entry:
    """For a paper that is not scanned. Raises AlreadyRegistered, unless `anyway`."""
    typed = replace(header_change({name: value for name, value in header.items() if value}), initial=True)
    if not typed.header.get("subject") and not typed.header.get("number"):
        raise UserError(say("Hãy nhập ít nhất trích yếu hoặc số, ký hiệu của văn bản."))
    known = workspace.knowledge.current()
    with workspace.acting(Action.ADD) as connection:
        columns = header_columns(corrected_header(Header(), [typed]))
        if not anyway and (twin := twin_of(connection, None, columns)):
            raise AlreadyRegistered(fetch(connection, twin))
        entry_id = new_entry(connection, workspace, "review", None, arrived)
        entry = numbering.register(connection, fetch(connection, entry_id))
        connection.execute(insert(corrections).values(entry_id=entry_id, change=msgspec.to_builtins(typed)))
        dossier = Dossier(entry, (), None, (Step(0, typed, False),))
        return settle(connection, dossier, dossier.analysis(known), known)


def attach(
    workspace: Workspace, readers: Readers, entry: Entry, paths: Iterable[Path], *, stamp_misread: bool = False
) -> Entry:
    """Adds files to a registered entry; the first becomes its main file if it has none. Raises Stamped.

    It reads each file's first page, so call it in the background.
    """
    workspace.require(Action.ATTACH, entry)
    contents = [(source.name, source.load()) for source in sources_in(paths)]
    if not contents:
        raise UserError(say("Thư mục không có tệp nào."))
    if not stamp_misread:
        for name, data in contents:
            check_stamp(readers, name, data)
    with keep_originals(workspace, [data for _, data in contents], Action.ATTACH, entry) as (connection, checksums):
        waived = (*entry.waived, "secret") if stamp_misread else entry.waived
        store(connection, entry.id, file_name=entry.file_name or contents[0][0], waived=waived)
        first = connection.execute(select(func.count()).where(files.c.entry_id == entry.id)).scalar_one()
        for place, ((name, data), checksum) in enumerate(zip(contents, checksums, strict=True), first):
            values = {"position": place, "name": name, "checksum": checksum, "size": len(data)}
            connection.execute(insert(files).values(entry_id=entry.id, **values))
            record(connection, entry.id, workspace.login, "attached", say("Đính kèm {name}", name=name))
        queue.put(connection, entry.id, "read")
        return fetch(connection, entry.id)


def reconsider(workspace: Workspace) -> int:
    """Has each undecided entry looked at again with the active model and today's rules. Returns how many.

    Corrections stay on top, and a reviewed document keeps its spans.
    """
    idle = select(entries.c.id, literal("reconsider")).where(
        entries.c.status.in_(UNDECIDED), entries.c.id.not_in(select(jobs.c.entry_id))
    )
    with workspace.database.writing() as connection:
        connection.execute(insert(jobs).from_select(["entry_id", "kind"], idle))
        return queue.waiting(connection, kinds=("reconsider",))


def backlog(workspace: Workspace) -> Backlog:
    with workspace.database.reading() as connection:
        return Backlog(*(queue.waiting(connection, kinds=(kind,)) for kind in queue.KINDS))
