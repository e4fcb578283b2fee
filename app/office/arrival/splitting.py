"""A file that holds several letters becomes an entry for each, once a clerk has confirmed it."""

import uuid
from contextlib import suppress
from itertools import pairwise
from pathlib import PurePath

from sqlalchemy import Connection, delete, insert, update

from app.office.arrival import numbering
from app.office.arrival.registering import twin_of
from app.office.entries.dossier import Dossier, File, header_columns, load_dossier
from app.office.entries.originals import keep_originals
from app.office.remembering import forget_names_of
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue, search
from app.store.rows import laws, stacks
from app.store.rows.entries import create, fetch, store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.stacks import Stack
from app.store.tables import files, readings
from nlp.document import UnreadableFile
from nlp.extraction import Extraction
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers


def split(workspace: Workspace, entry: Entry, readers: Readers) -> Entry:
    """Gives each letter its own pages as a file, and has it read as if it had come alone. Returns the first's entry.

    The first letter keeps this entry, with its number and attachments. The others take the next numbers, with the same
    day of arrival, unless they are in the register already. The whole, and an e-mail that carried it, become the
    stacks of them all.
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
    wholes = [main, *_carriers(workspace, dossier, whole, readers)]
    kept = [*dossier.stacks, *(Stack(each.name, each.checksum or "") for each in wholes)]
    pages = [_numbered(first, end) for first, end in pairwise([*first_pages, dossier.document.page_count])]
    names = [f"{PurePath(main.name).stem} (trang {each}){pieces.suffix}" for each in pages]
    batch = uuid.uuid4().hex
    with keep_originals(workspace, pieces.files, Action.SPLIT, entry) as (connection, checksums):
        for place, letter in enumerate(letters):
            file = {"name": names[place], "checksum": checksums[place], "size": len(pieces.files[place])}
            entry_id = _enter(connection, workspace, entry, letter, file) if place else _keep(connection, dossier, file)
            stacks.add(connection, entry_id, kept)
            text = say("Tách từ tệp {name}, trang {pages}", name=main.name, pages=pages[place])
            record(connection, entry_id, workspace.login, "split", text)
            store(connection, entry_id, file_name=names[place])
            queue.put(connection, entry_id, "admit", batch=batch)
        _detach(connection, dossier, wholes[1:])
        return fetch(connection, entry.id)


def _carriers(workspace: Workspace, dossier: Dossier, whole: bytes, readers: Readers) -> list[File]:
    """Returns the attachments that have the whole stack in them: the e-mail or the portfolio in which it came."""
    from nlp.reading.parcels.cutting import carries

    found = []
    for file in dossier.files[1:]:
        with suppress(UnreadableFile):  # then the stack was not taken out of it
            if readers.call(carries, workspace.originals.read(file.checksum or ""), whole):
                found.append(file)
    return found


def _detach(connection: Connection, dossier: Dossier, gone: list[File]) -> None:
    """Takes files from the entry, with their texts and what they taught, and closes the gaps."""
    connection.execute(delete(files).where(files.c.id.in_([file.id for file in gone])))
    laws.forget(connection, dossier.entry.id)
    for position, file in enumerate(file for file in dossier.files if file not in gone):
        connection.execute(update(files).where(files.c.id == file.id).values(position=position))


def _numbered(first: int, end: int) -> str:
    return f"{first + 1}-{end}" if end - first > 1 else str(end)


def _keep(connection: Connection, dossier: Dossier, file: dict[str, object]) -> int:
    """Puts the first letter's pages in the place of the whole. Corrections of the header stay; those of spans go."""
    entry_id, file_id = dossier.entry.id, dossier.files[0].id
    store(connection, entry_id, status="reading", prediction_id=None, reviewed=False)
    forget_names_of(connection, entry_id)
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
