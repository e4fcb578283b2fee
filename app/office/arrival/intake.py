"""Putting documents in the inbox. The slow part is queued, and app.office.arrival.worker does it."""

import os
import uuid
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import msgspec
from sqlalchemy import Connection, insert, select

from app.office.arrival import dates, numbering
from app.office.arrival.holds import waiver_text
from app.office.arrival.registering import twin_of
from app.office.arrival.screening import Incoming, Progress, refuse_marked, screen
from app.office.arrival.sources import Source, documents_of, sources_in
from app.office.dispatch.delivery import carry_out
from app.office.entries.corrections import HeaderValues, corrected_header, header_change
from app.office.entries.dossier import Dossier, Step, add_file, header_columns, settle
from app.office.entries.originals import keep_originals
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue
from app.store.rows.assignments import send_again
from app.store.rows.entries import create, fetch, remove, store
from app.store.rows.entry import Entry, Status
from app.store.rows.history import record
from app.store.tables import corrections, entries, files
from nlp.extraction import Header
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers
from nlp.records import replace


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
    relearning: int = 0  # those that a decision on another entry may change


def add(
    workspace: Workspace,
    paths: Iterable[Path],
    *,
    together: bool = False,
    arrived: date | None = None,
    accept_unreadable: bool = False,
) -> list[int]:
    """Queues files, folders and ZIP archives, to be numbered in this order, and returns the entries' ids.

    With `together` they are one document: the first is the main file, and the others are its attachments.
    With `accept_unreadable` the person vouches for whatever cannot be looked into. A stamp still holds a document.
    """
    workspace.require(Action.ADD)
    sources = list(sources_in(paths))
    if not sources:
        raise UserError(say("Thư mục không có tệp nào."))
    groups = [sources] if together else documents_of(sources)
    with workspace.acting(Action.ADD) as connection:
        ids = enqueue(connection, workspace, groups, arrived)
        if accept_unreadable:
            for entry_id, group in zip(ids, groups, strict=True):
                store(connection, entry_id, waived=("unreadable",))
                _drop_earlier_try(connection, workspace.host, group[0])
        return ids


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
    return create(connection, status, name, workspace.login, dates.accept(connection, day))


def add_without_file(
    workspace: Workspace, header: HeaderValues, *, arrived: date | None = None, anyway: bool = False
) -> Entry:
    """For a paper that is not scanned. Raises AlreadyRegistered, unless `anyway`."""
    typed = replace(header_change({name: value for name, value in header.items() if value}), initial=True)
    if not typed.header.get("subject") and not typed.header.get("number"):
        raise UserError(say("Hãy nhập ít nhất trích yếu hoặc số, ký hiệu của văn bản."))
    context = workspace.context()
    with workspace.acting(Action.ADD) as connection:
        columns = header_columns(corrected_header(Header(), [typed]))
        if not anyway and (twin := twin_of(connection, None, columns)):
            raise AlreadyRegistered(fetch(connection, twin))
        entry_id = new_entry(connection, workspace, "review", None, arrived)
        entry = numbering.register(connection, fetch(connection, entry_id))
        connection.execute(insert(corrections).values(entry_id=entry_id, change=msgspec.to_builtins(typed)))
        dossier = Dossier(entry, (), None, (Step(0, typed, False),))
        return settle(connection, dossier, dossier.analysis(context), context)


def attach(
    workspace: Workspace,
    readers: Readers,
    entry: Entry,
    paths: Iterable[Path],
    *,
    waived: Collection[str] = (),
    progress: Progress = lambda _: None,
) -> Entry:
    """Adds files to a registered entry; the first becomes its main file if it has none. Its destinations get them too.

    It screens them first, which is slow for a scan, and raises Secret or Unchecked unless that is `waived`.
    """
    workspace.require(Action.ATTACH, entry)
    incoming = [Incoming(source.name, source.load()) for source in sources_in(paths)]
    if not incoming:
        raise UserError(say("Thư mục không có tệp nào."))
    if "secret" not in waived:
        with workspace.database.reading() as connection:
            refuse_marked(connection, incoming)
    incoming = screen(readers, incoming, waived, first_is_main=False, progress=progress)
    with keep_originals(workspace, [file.data for file in incoming], Action.ATTACH, entry) as (connection, _):
        store(connection, entry.id, file_name=entry.file_name or incoming[0].name)
        for hold in waived:
            record(connection, entry.id, workspace.login, "overruled", waiver_text(hold))
        for file in incoming:
            add_file(connection, entry.id, file.name, file.data, file.document)
            record(connection, entry.id, workspace.login, "attached", say("Đính kèm {name}", name=file.name))
            send_again(connection, entry.id, workspace.host, f"Thêm tệp {file.name}")
        queue.put(connection, entry.id, "read")
    return carry_out(workspace, entry.id)


def reconsider(workspace: Workspace) -> int:
    """Has each undecided entry looked at again with the active model and today's rules. Returns how many.

    Corrections stay on top, and a reviewed document keeps its spans.
    """
    with workspace.database.writing() as connection:
        queue.put_for_undecided(connection, "reconsider")
        return queue.waiting(connection, kinds=("reconsider",))


def backlog(workspace: Workspace) -> Backlog:
    with workspace.database.reading() as connection:
        return Backlog(
            unnumbered=queue.waiting(connection, kinds=queue.ADMITTING),
            unread=queue.waiting(connection, kinds=("read",)),
            outdated=queue.waiting(connection, kinds=("reconsider",)),
            relearning=queue.waiting(connection, kinds=("relearn",)),
        )


def _drop_earlier_try(connection: Connection, host: str, main: Source) -> None:
    """Takes off the list the entry that was held as unreadable when this file was added before."""
    place = (files.c.host == host, files.c.source == os.fsencode(main.path), files.c.name == main.name)
    held = select(entries.c.id).join(files).where(entries.c.status == "unreadable", files.c.position == 0, *place)
    for entry_id in connection.scalars(held).all():
        remove(connection, entry_id)
