"""A queued document is screened where it lies, and only then copied in and numbered.

A scan takes long to screen, so it steps out of the line and takes its number when it is through.
"""

import os
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, select, update

from app.office.arrival import kept, numbering
from app.office.arrival.screening import Incoming, Progress, Secret, Unchecked, refuse_marked, screen
from app.office.arrival.sources import Source
from app.office.arrival.unwrapping import unwrapped
from app.office.entries.dossier import Dossier, add_file, header_columns, load_dossier, save_reading
from app.office.entries.originals import keep_originals
from app.office.workspace import Workspace
from app.store import queue
from app.store.queue import Job, Kind
from app.store.rows import stacks
from app.store.rows.entries import HeaderColumns, fetch, store
from app.store.rows.entry import Entry, Status
from app.store.rows.history import record
from app.store.tables import AnyRow, entries, files
from nlp.document import UnreadableFile
from nlp.extraction import Header
from nlp.facts.header.header import read_header
from nlp.messages import joined, say
from nlp.reading.effort import scanned_pages
from nlp.reading.formats import is_plain_text
from nlp.reading.isolation import Readers

SHORT_SCAN_PAGES = 10
# A file that is slower than its pages promised moves on too, if it is not half done after these seconds.
PATIENCE: dict[Kind, float] = {"admit": 10, "admit_scan": 120}


class Slow(Exception):
    """The document belongs in a slower lane."""

    def __init__(self, kind: Kind) -> None:
        self.kind = kind


def admit(workspace: Workspace, readers: Readers, job: Job, progress: Progress, cancel: threading.Event) -> None:
    """Numbers the document, or holds it as a duplicate. Raises Secret, UnreadableFile or Slow."""
    with workspace.database.reading() as connection:
        dossier = load_dossier(connection, job.entry_id)
        rows = connection.execute(select(files).where(files.c.entry_id == job.entry_id).order_by("position")).all()
    incoming = [
        Incoming(file.name, _content(workspace, row, several=len(rows) > 1), file.document, not file.screened)
        for file, row in zip(dossier.files, rows, strict=True)
    ]
    waived = _waivers(dossier.entry, rows, incoming)
    as_they_lie = incoming
    try:
        if not all(file.screened for file in dossier.files):
            if not rows[0].checksum:
                incoming = unwrapped(readers, incoming, cancel)
            _check_lane(readers, job, incoming, cancel)
            incoming = screen(readers, incoming, waived, progress=_impatient(job, progress), cancel=cancel)
        main = incoming[0]
        columns = header_columns(read_header(main.document) if main.document else Header())
        if "secret" not in waived:
            with workspace.database.reading() as connection:
                refuse_marked(connection, incoming, twin_of(connection, None, columns))
    except (Secret, Unchecked):
        _note_what_was_seen(workspace, job, rows, as_they_lie, waived)
        raise
    _take_in(workspace, job, dossier, incoming, columns)


def twin_of(connection: Connection, checksum: str | None, header: Mapping[str, object]) -> int | None:
    """Returns the registered entry with the same file, or else with the same issuer, number and date."""
    registered = select(entries.c.id).where(entries.c.year.is_not(None)).order_by(entries.c.id)
    if checksum and (twin := connection.scalar(registered.join(files).where(files.c.checksum == checksum))):
        return int(twin)
    identity = ("symbol_key", "issued", "issuer_key")
    if not all(header[name] for name in identity):
        return None
    same: int | None = connection.scalar(registered.where(*(entries.c[name] == header[name] for name in identity)))
    return same


def _content(workspace: Workspace, row: AnyRow, several: bool) -> bytes:
    if row.checksum:
        return workspace.originals.read(row.checksum)
    try:
        return Source(Path(os.fsdecode(row.source)), row.name, row.member).load()
    except UnreadableFile as error:
        raise (UnreadableFile(joined(": ", [row.name, error])) if several else error) from None


def _waivers(entry: Entry, rows: Sequence[AnyRow], incoming: Sequence[Incoming]) -> tuple[str, ...]:
    """A clerk vouches for the file that was held, not for another that a scanner has since saved under its name."""
    for row, file in zip(rows, incoming, strict=True):
        if row.screened and row.screened != file.checksum:
            return ()
    return entry.waived


def _note_what_was_seen(
    workspace: Workspace, job: Job, rows: Sequence[AnyRow], incoming: Sequence[Incoming], waived: Sequence[str]
) -> None:
    with workspace.database.writing() as connection:
        store(connection, job.entry_id, waived=waived)
        for row, file in zip(rows, incoming, strict=True):
            if not row.checksum:
                connection.execute(update(files).where(files.c.id == row.id).values(screened=file.checksum))


def _check_lane(readers: Readers, job: Job, incoming: Sequence[Incoming], cancel: threading.Event) -> None:
    if job.kind != "admit":
        return
    pages = 0
    for file in incoming:
        with suppress(UnreadableFile):  # screening names the cause
            if not is_plain_text(file.data):
                pages += readers.call(scanned_pages, file.data, cancel=cancel)
    if pages:
        raise Slow("admit_scan" if pages <= SHORT_SCAN_PAGES else "admit_long_scan")


def _impatient(job: Job, progress: Progress) -> Progress:
    """The clock starts at the first report, as starting a reading process is not the file's fault."""
    started: float | None = None

    def report(fraction: float) -> None:
        nonlocal started
        started = started or time.monotonic()
        if job.kind in PATIENCE and fraction < 0.5 and time.monotonic() - started > PATIENCE[job.kind]:
            raise Slow("admit_long_scan")
        progress(fraction)

    return report


def _take_in(
    workspace: Workspace, job: Job, dossier: Dossier, incoming: Sequence[Incoming], columns: HeaderColumns
) -> None:
    entry = dossier.entry
    with keep_originals(workspace, [file.data for file in incoming]) as (connection, checksums):
        queue.finish(connection, job)
        is_settled = entry.registered or "duplicate" in entry.waived  # a letter cut from a stack has its number
        twin = None if is_settled else twin_of(connection, checksums[0], columns)
        for stored, file, checksum in zip(dossier.files, incoming, checksums, strict=False):
            copied = update(files).where(files.c.id == stored.id).values(host=None, source=None, member=None)
            connection.execute(copied.values(name=file.name, checksum=checksum, screened=checksum, size=len(file.data)))
            if file.document and not stored.document:
                save_reading(connection, stored.id, file.document)
        for file in incoming[len(dossier.files) :]:  # out of an e-mail or a portfolio
            add_file(connection, entry.id, file.name, file.data, file.document)
        if twin:
            _hold_duplicate(connection, entry, fetch(connection, twin), columns)
            return
        kept.take_over(connection, entry.id, dossier.files[0].id, checksums[0])
        status: Status = "reading" if incoming[0].document else "review"
        entry = store(connection, entry.id, status=status, cause=None, **columns)
        if not entry.registered:
            numbering.register(connection, entry)
        if status == "reading":
            queue.put(connection, entry.id, "read")


def _hold_duplicate(connection: Connection, entry: Entry, twin: Entry, columns: HeaderColumns) -> None:
    day = f"{twin.arrived:%d/%m/%Y}"
    if twin.incoming_number:
        cause = say("Trùng với văn bản số đến {number}, đến ngày {day}.", number=twin.incoming_number, day=day)
    else:
        cause = say("Trùng với văn bản đã đến ngày {day}.", day=day)
    store(connection, entry.id, status="duplicate", cause=cause, duplicate_of=twin.id, **columns)
    if twin.status != "deleted":  # its pages are in that stack too, whatever becomes of this copy
        stacks.add(connection, twin.id, stacks.of_entry(connection, entry.id))
    record(connection, entry.id, None, "held", cause)
