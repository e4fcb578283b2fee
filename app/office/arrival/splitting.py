"""A file that holds several letters becomes an entry for each, once a clerk has confirmed it."""

import uuid
from itertools import pairwise
from pathlib import PurePath

from sqlalchemy import Connection, delete, insert, update

from app.office.arrival import numbering
from app.office.arrival.registering import twin_of
from app.office.entries.dossier import Dossier, add_file, header_columns, load_dossier
from app.office.entries.originals import drop_unused, keep_originals
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue, search
from app.store.entries import create, fetch, store
from app.store.entry import Entry
from app.store.history import record
from app.store.tables import files, readings
from nlp.extraction import Extraction
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers


def split(workspace: Workspace, entry: Entry, readers: Readers) -> Entry:
    """Gives each letter its own pages as a file, and has it read as if it had come alone. Returns the first's entry.

    The first letter keeps this entry, with its number and attachments. The others take the next numbers, with the same
    day of arrival, unless they are in the register already.
    """
    from nlp.reading.parcels.cutting import cut  # it loads PDFium

    workspace.require(Action.SPLIT, entry)
    with workspace.database.reading() as connection:
        dossier = load_dossier(connection, entry.id)
    letters = dossier.extraction().letters
    if not letters:
        raise UserError(say("Chương trình chỉ thấy một văn bản trong tệp này."))
    main, first_pages = dossier.files[0], [letter.first_page for letter in letters]
    whole = workspace.originals.read(main.checksum or "")
    pieces = readers.call(cut, whole, first_pages)
    pages = [_numbered(first, end) for first, end in pairwise([*first_pages, dossier.document.page_count])]
    names = [f"{PurePath(main.name).stem} (trang {each}){pieces.suffix}" for each in pages]
    batch = uuid.uuid4().hex
    with keep_originals(workspace, pieces.files, Action.SPLIT, entry) as (connection, checksums):
        for place, letter in enumerate(letters):
            file = {"name": names[place], "checksum": checksums[place], "size": len(pieces.files[place])}
            entry_id = _enter(connection, workspace, entry, letter, file) if place else _keep(connection, dossier, file)
            text = say("Tách từ tệp {name}, trang {pages}", name=main.name, pages=pages[place])
            record(connection, entry_id, workspace.login, "split", text)
            store(connection, entry_id, file_name=names[place])
            queue.put(connection, entry_id, "admit", batch=batch)
        if pieces.leaves_something:
            add_file(connection, entry.id, main.name, whole, None)
        entry = fetch(connection, entry.id)
    drop_unused(workspace, [main.checksum or ""])
    return entry


def _numbered(first: int, end: int) -> str:
    return f"{first + 1}-{end}" if end - first > 1 else str(end)


def _keep(connection: Connection, dossier: Dossier, file: dict[str, object]) -> int:
    """Puts the first letter's pages in the place of the whole. Corrections of the header stay; those of spans go."""
    entry_id, file_id = dossier.entry.id, dossier.files[0].id
    store(connection, entry_id, status="reading", prediction_id=None, reviewed=False)
    connection.execute(delete(readings).where(readings.c.file_id == file_id))
    connection.execute(update(files).where(files.c.id == file_id).values(screened=None, **file))
    search.erase(connection, entry_id)
    return entry_id


def _enter(
    connection: Connection, workspace: Workspace, stack: Entry, letter: Extraction, file: dict[str, object]
) -> int:
    """One that seems to be in the register stays queued, for its reading to settle that."""
    entry_id = create(connection, "queued", None, workspace.login, stack.arrived)
    connection.execute(insert(files).values(entry_id=entry_id, position=0, **file))
    store(connection, entry_id, waived=[hold for hold in stack.waived if hold in ("secret", "unreadable")])
    columns = header_columns(letter.header)
    if not twin_of(connection, None, columns):
        numbering.register(connection, store(connection, entry_id, status="reading", **columns))
    return entry_id
