"""The first look at a queued document, which decides whether it is copied and numbered.

Only the first page is read, from memory and on the machine where the file lies, so that numbers come at once and in
order, and a document with a secrecy stamp leaves no trace.
"""

import os
import threading
from collections.abc import Mapping
from pathlib import Path

from sqlalchemy import Connection, insert, select, update

from app.office.arrival import numbering
from app.office.arrival.sources import Source
from app.office.entries.dossier import header_columns
from app.office.entries.originals import keep_originals
from app.office.workspace import Workspace
from app.store import queue
from app.store.entries import HeaderColumns, fetch, remove, store
from app.store.entry import Entry, Status
from app.store.history import record
from app.store.packing import pack
from app.store.queue import Job
from app.store.tables import AnyRow, corrections, entries, events, files, readings
from nlp.document import Document, UnreadableFile
from nlp.extraction import Header
from nlp.facts.header.header import read_header
from nlp.messages import UserError, joined, say
from nlp.reading.isolation import Readers
from nlp.reading.plain import text_document
from nlp.reading.workbook import lines_on_top

_LONGEST_MARK = len("MỨC ĐỘ MẬT : TUYỆT MẬT")


class Stamped(UserError):
    def __init__(self, name: str, secrecy: str) -> None:
        super().__init__(
            say(
                "Tệp {name} có dấu {stamp}, nên chương trình không nhận và không sao chép. Hãy vào sổ đăng ký bí mật "
                "nhà nước riêng. Nếu chương trình đọc nhầm dấu, hãy xác nhận để vào sổ như thường.",
                name=name,
                stamp=secrecy.upper(),
            )
        )


def admit(workspace: Workspace, readers: Readers, job: Job, cancel: threading.Event) -> None:
    """Raises Stamped or UnreadableFile for a document that must be held."""
    with workspace.database.reading() as connection:
        entry = fetch(connection, job.entry_id)
        rows = connection.execute(select(files).where(files.c.entry_id == entry.id).order_by(files.c.position)).all()
    contents = [_content(workspace, row, several=len(rows) > 1) for row in rows]
    opening = _opening(readers, contents[0], entry, cancel)
    header = read_header(opening) if opening else Header()
    if "secret" not in entry.waived:
        refuse_stamp(rows[0].name, header)
        for row, data in zip(rows[1:], contents[1:], strict=True):
            check_stamp(readers, row.name, data, cancel)
    columns = header_columns(header)
    with keep_originals(workspace, contents) as (connection, checksums):
        queue.finish(connection, job)
        twin = None if "duplicate" in entry.waived else twin_of(connection, checksums[0], columns)
        for row, data, checksum in zip(rows, contents, checksums, strict=True):
            taken_in = {"checksum": checksum, "size": len(data), "host": None, "source": None, "member": None}
            connection.execute(update(files).where(files.c.id == row.id).values(**taken_in))
        if twin:
            _hold_duplicate(connection, entry, fetch(connection, twin), columns)
            return
        corrected = _take_over_kept(connection, entry, rows[0].id, checksums[0])
        if opening and opening.page_count <= 1 and not corrected:
            connection.execute(insert(readings).values(file_id=rows[0].id, document=pack(opening)))
        status: Status = "reading" if opening else "review"
        numbering.register(connection, store(connection, entry.id, status=status, cause=None, **columns))
        if opening:
            queue.put(connection, entry.id, "read")


def refuse_stamp(name: str, header: Header) -> None:
    if header.secrecy:
        raise Stamped(name, header.secrecy)


def refuse_unread_opening(document: Document) -> None:
    """It could hide a stamp."""
    if 0 in document.unread_pages:
        raise UnreadableFile(document.warnings[0] if document.warnings else say("Không đọc được trang đầu."))


def check_stamp(readers: Readers, name: str, data: bytes, cancel: threading.Event | None = None) -> None:
    """For an attachment, which may well be a spreadsheet or a drawing that cannot be read."""
    try:
        openings = [readers.read(data, range(1), cancel=cancel)]
    except UnreadableFile:
        openings = list(map(text_document, _marks_of_workbook(readers, data, cancel)))
    for opening in openings:
        refuse_stamp(name, read_header(opening))


def twin_of(connection: Connection, checksum: str | None, header: Mapping[str, object]) -> int | None:
    """The registered entry with the same file, or else with the same issuer, number and date."""
    registered = select(entries.c.id).where(entries.c.year.is_not(None)).order_by(entries.c.id)
    if checksum and (twin := connection.scalar(registered.join(files).where(files.c.checksum == checksum))):
        return int(twin)
    identity = ("symbol_key", "issued", "issuer_key")
    if not all(header[name] for name in identity):
        return None
    same: int | None = connection.scalar(registered.where(*(entries.c[name] == header[name] for name in identity)))
    return same


def _marks_of_workbook(readers: Readers, data: bytes, cancel: threading.Event | None) -> list[str]:
    """A cell may well say "Mật" of honey, so only capitals and "Độ mật: …" count."""
    try:
        lines = readers.call(lines_on_top, data, cancel=cancel)
    except UnreadableFile:
        return []
    return [line for line in dict.fromkeys(lines) if len(line) <= _LONGEST_MARK and (line.isupper() or ":" in line)]


def _content(workspace: Workspace, row: AnyRow, several: bool) -> bytes:
    if row.checksum:
        return workspace.originals.read(row.checksum)
    try:
        return Source(Path(os.fsdecode(row.source)), row.name, row.member).load()
    except UnreadableFile as error:
        raise (UnreadableFile(joined(": ", [row.name, error])) if several else error) from None


def _opening(readers: Readers, data: bytes, entry: Entry, cancel: threading.Event) -> Document | None:
    """None for an unreadable file that a person wants in the register all the same."""
    try:
        opening = readers.read(data, range(1), cancel=cancel)
        refuse_unread_opening(opening)
    except UnreadableFile:
        if "unreadable" in entry.waived:
            return None
        raise
    return opening


def _hold_duplicate(connection: Connection, entry: Entry, twin: Entry, columns: HeaderColumns) -> None:
    day = f"{twin.arrived:%d/%m/%Y}"
    if twin.incoming_number:
        cause = say("Trùng với văn bản số đến {number}, đến ngày {day}.", number=twin.incoming_number, day=day)
    else:
        cause = say("Trùng với văn bản đã đến ngày {day}.", day=day)
    store(connection, entry.id, status="duplicate", cause=cause, duplicate_of=twin.id, **columns)
    record(connection, entry.id, None, "held", cause)


def _take_over_kept(connection: Connection, entry: Entry, file_id: int, checksum: str) -> bool:
    """What an officer corrected before the file arrived goes on with it."""
    kept = connection.execute(
        select(entries, files.c.id.label("file_id"))
        .join(files)
        .where(entries.c.status == "kept", files.c.checksum == checksum)
    ).first()
    if not kept:
        return False
    connection.execute(update(readings).where(readings.c.file_id == kept.file_id).values(file_id=file_id))
    for table in (corrections, events):
        connection.execute(update(table).where(table.c.entry_id == kept.id).values(entry_id=entry.id))
    remove(connection, kept.id)
    store(connection, entry.id, prediction_id=kept.prediction_id, reviewed=kept.reviewed)
    return True
