"""Empties the workspace that a move left behind, where no later deletion would reach a document."""

import logging
import uuid
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, MetaData, delete, func, select

from app.store import search
from app.store.copies.archive import checksums_in
from app.store.database import Database
from app.store.files import PARTIAL, StorageError, explained
from app.store.location import DATABASE, ORIGINALS, OUTBOX, Location
from app.store.originals import DamagedOriginal, Originals, checksum_of
from app.store.settings import CHANGES
from app.store.tables import counters, entries, events

# What a window that is still open needs in order to say that the data has moved
_KEPT = ("alembic_version", "counters", "people")


def clear_home(location: Location, database: Database) -> None:
    """Clears what a move left in this desk's own folder. A failure stops nothing, and the next call tries again."""
    if location.address and (location.home / DATABASE).exists():
        try:
            with closing(Database.sqlite(location.home / DATABASE)) as old:
                clear(old, location.home, database, location.folder)
        except StorageError as error:
            logging.getLogger(__name__).warning("The old copy was not cleared: %s", type(error).__name__)


def clear(old: Database, old_folder: Path, new: Database, new_folder: Path) -> None:
    """Removes the old rows, originals and outbox copies, if `old` was moved and `new` has its whole register.

    The rows go last, so a run that was cut short is taken up by the next. Backups and models stay. So does the empty
    database, which goes on refusing to issue numbers.
    """
    with old.reading() as connection:
        is_retired = connection.scalar(select(counters.c.name).where(counters.c.name == CHANGES)) is None
        if not is_retired or connection.scalar(select(entries.c.id).limit(1)) is None:
            return
        register = _register(connection)
    with new.reading() as connection:
        has_moved = connection.scalar(select(events.c.id).where(events.c.action == "moved").limit(1)) is not None
        if not has_moved or not register <= _register(connection):
            return  # another office's server, or one that was restored to an earlier day
    with explained(old_folder):
        _clear_files(old_folder, new_folder, new)
    with old.transaction(slow=True) as connection:
        found = MetaData()  # as it has them: it may be of an earlier format
        found.reflect(connection, only=lambda name, _: name not in _KEPT and not name.startswith("search"))
        for table in reversed(found.sorted_tables):
            connection.execute(delete(table))
        search.clear(connection)
        search.erase(connection, 0)  # no entry, but the index is rewritten without the words
    old.forget_old_pages()


def _register(connection: Connection) -> set[tuple[int, datetime]]:
    """Each registered entry's id and the moment of its first history line, which even its deletion keeps."""
    query = select(entries.c.id, func.min(events.c.at)).join_from(entries, events, events.c.entry_id == entries.c.id)
    rows = connection.execute(query.where(entries.c.year.is_not(None)).group_by(entries.c.id))
    return {(entry_id, first) for entry_id, first in rows}


def _clear_files(old: Path, new: Path, database: Database) -> None:
    originals, in_use = list((old / ORIGINALS).glob("*/*")), set(checksums_in(database))
    if not _is_same_folder(old / OUTBOX, new / OUTBOX):
        _clear_outbox(old / OUTBOX, new / OUTBOX, deleted={path.name for path in originals} - in_use)
    if _is_same_folder(old / ORIGINALS, new / ORIGINALS):
        return
    shared = Originals(new / ORIGINALS)
    for path in originals:
        if path.name not in in_use or _is_safe_in(shared, path, database):
            path.unlink(missing_ok=True)


def _is_safe_in(shared: Originals, path: Path, database: Database) -> bool:
    """Reads the shared copy back, and mends it from the old one if need be."""
    with suppress(DamagedOriginal):
        shared.read(path.name)
        return True
    data = path.read_bytes()
    if checksum_of(data) != path.name:
        return False  # damaged, but all that there is
    with database.writing():  # or a deletion at this moment would be undone
        if path.name in checksums_in(database):
            shared.keep(data)
    return True


def _clear_outbox(old: Path, new: Path, deleted: set[str]) -> None:
    """Leaves whatever a person has added or changed since."""
    for path in sorted(old.rglob("*"), reverse=True):  # a folder comes after what it holds
        if path.is_dir():
            with suppress(OSError):
                path.rmdir()
            continue
        data, copy = path.read_bytes(), new / path.relative_to(old)
        if checksum_of(data) in deleted or (copy.is_file() and copy.read_bytes() == data):
            path.unlink(missing_ok=True)


def _is_same_folder(old: Path, new: Path) -> bool:
    """A share may be the old folder under another name, which no comparison of paths would show."""
    mark = new / f".{uuid.uuid4().hex}{PARTIAL}"
    mark.touch()
    try:
        return (old / mark.name).exists()
    finally:
        mark.unlink()
