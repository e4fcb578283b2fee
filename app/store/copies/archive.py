"""A workspace as one ZIP file: a SQLite database and, unless they lie beside it, the originals and the models."""

import shutil
import sqlite3
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath

from sqlalchemy import Connection, column, event, inspect, select, table

from app.store import schema
from app.store.copies.scratch import scratch_in
from app.store.copies.transfer import copy_database, model_files
from app.store.database import Database, Unusable
from app.store.files import StorageError, disk_full, explained, put_in_place
from app.store.location import DATABASE, MODELS, ORIGINALS
from app.store.originals import Originals, checksum_of
from nlp.messages import UserError, say

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class NoBackup(UserError):
    def __init__(self, source: Path) -> None:
        super().__init__(say("{path} không phải bản sao lưu của Văn Thư, hoặc đã bị hỏng.", path=source))


def write_archive(
    database: Database, folder: Path, target: Path, *, with_files: bool = True, spares: Sequence[Path] = ()
) -> list[str]:
    """Saves one moment of the workspace, whoever works on meanwhile, and writes only to the target's disk.

    An original that is missing or damaged is taken from one of the `spares` folders. Returns the checksums of those
    that were found nowhere.
    """
    missing = []
    with scratch_in(target.parent) as scratch:
        checksums = take_snapshot(database, scratch)
        with packing(scratch, target) as archive:
            for checksum in checksums if with_files else ():
                data = find_original(checksum, (folder, *spares))
                if data is None:
                    missing.append(checksum)
                else:
                    archive.writestr(_member(checksum), data)
            for path in model_files(folder) if with_files else ():
                archive.write(path, path.relative_to(folder))
    return missing


def take_snapshot(database: Database, scratch: Path) -> list[str]:
    """Copies the database into the folder, and returns its checksums. Refuses a damaged one."""
    path = scratch / DATABASE
    path.touch(0o600)
    with closing(Database.sqlite(path)) as copy:
        if database.is_sqlite:
            with database.reading() as connection, closing(sqlite3.connect(path)) as target:
                target.execute("PRAGMA synchronous = OFF")  # only the ZIP file has to outlast a power cut
                _copy_pages(connection, target, scratch.parent)
        else:
            schema.upgrade(copy, schema.revision_of(database) or "head")
            copy_database(database, copy)
        with suppress(Unusable):
            if not faults_of(copy):
                return checksums_in(copy)
    raise Unusable(
        say(
            "Cơ sở dữ liệu {place} bị hỏng. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.",
            place=database.place,
        )
    )


@contextmanager
def packing(scratch: Path, target: Path) -> Iterator[zipfile.ZipFile]:
    """Gives an archive that holds the folder's snapshot. It appears as `target`, whole, when the block ends well."""
    partial = scratch / "archive"
    partial.touch(0o600)
    if target.parent.stat().st_mode & stat.S_ISGID:  # a shared folder, from which another desk may have to restore
        with suppress(OSError):
            partial.chmod(target.parent.stat().st_mode & 0o660)
    with zipfile.ZipFile(partial, "w", strict_timestamps=False) as archive:
        archive.write(scratch / DATABASE, DATABASE, zipfile.ZIP_DEFLATED, 1)
        yield archive
    put_in_place(partial, target)


def open_without_room(path: Path) -> Database:
    """Opens a SQLite file for a backup. Where its log's index cannot be written, that is kept in memory instead."""
    database = Database.sqlite(path)
    try:
        with database.reading():
            return database
    except StorageError:
        event.listen(database.engine, "connect", _lock_for_ourselves, insert=True)
        return database


def timestamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]


def is_archive(path: Path) -> bool:
    """Says whether the file looks like a backup, without checking it."""
    with suppress(OSError, *_DAMAGE), zipfile.ZipFile(path) as archive:
        return DATABASE in archive.namelist()
    return False


def unpack_database(source: Path, scratch: Path) -> Database:
    """Returns a backup's database, in today's format. Refuses one that is damaged, or comes from a newer program."""
    _extract(source, DATABASE, scratch)
    if not (scratch / DATABASE).is_file():
        raise NoBackup(source)
    (scratch / DATABASE).chmod(0o600)
    database = Database.sqlite(scratch / DATABASE)
    try:
        revision = schema.revision_of(database)
        if not revision or faults_of(database):
            raise NoBackup(source)
        if revision != schema.REVISIONS[-1]:
            schema.upgrade(database)
    except BaseException as error:
        database.close()
        if isinstance(error, Unusable):
            raise NoBackup(source) from None
        raise
    return database


def unpack_models(source: Path, scratch: Path) -> None:
    _extract(source, MODELS, scratch)


def bring_back(
    source: Path, checksums: Iterable[str], folder: Path, spares: Sequence[Path]
) -> tuple[list[str], list[str]]:
    """Gives the workspace a good copy of each original, from the backup or else from one of the `spares` folders.

    Returns the checksums that it had to copy, and those of which no good copy was found.
    """
    copied, lost = [], []
    with _opened(source) as archive:
        for checksum in checksums:
            if find_original(checksum, (folder,)) is not None:
                continue
            data = _original_in(archive, checksum)
            if data is None:
                data = find_original(checksum, spares)
            if data is None:
                lost.append(checksum)
            else:
                copied.append(Originals(folder / ORIGINALS).keep(data))
    return copied, lost


def find_original(checksum: str, folders: Iterable[Path]) -> bytes | None:
    """Returns the first good copy in the `originals` of these folders."""
    for folder in folders:
        with suppress(StorageError):
            return Originals(folder / ORIGINALS).read(checksum)
    return None


def faults_of(database: Database) -> list[str]:
    """Returns what SQLite itself finds wrong. PostgreSQL enforces the same as it goes."""
    if not database.is_sqlite:
        return []
    with database.reading() as connection:
        faults = [row[0] for row in connection.exec_driver_sql("PRAGMA integrity_check") if row[0] != "ok"]
        orphans = connection.exec_driver_sql("PRAGMA foreign_key_check")
        return faults + [f"{row[0]} {row[1]} → {row[2]}" for row in orphans]


def checksums_in(database: Database) -> list[str]:
    """Returns `checksums_used` at this moment."""
    with database.reading() as connection:
        return checksums_used(connection)


def checksums_used(connection: Connection) -> list[str]:
    """Returns the checksum of every file that a database of any format refers to."""
    kept, slips = table("files", column("checksum")), table("assignments", column("slip"))
    used = set(connection.scalars(select(kept.c.checksum).union(select(slips.c.slip))))
    for name, checksum in (("pieces", "answer_checksum"), ("stacks", "checksum")):
        if inspect(connection).has_table(name):
            used.update(connection.scalars(select(table(name, column(checksum))).distinct()))
    return sorted(filter(None, used))


def _copy_pages(source: Connection, target: sqlite3.Connection, place: Path) -> None:
    try:
        source.connection.driver_connection.backup(target)  # type: ignore[union-attr]
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname == "SQLITE_FULL":  # or the workspace's disk would get the blame
            raise StorageError(disk_full(place)) from None
        raise


def _lock_for_ourselves(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")


def _member(checksum: str) -> str:
    return Originals(Path(ORIGINALS)).path(checksum).as_posix()


def _original_in(archive: zipfile.ZipFile, checksum: str) -> bytes | None:
    with suppress(KeyError, *_DAMAGE):
        data = archive.read(_member(checksum))
        if checksum_of(data) == checksum:
            return data
    return None


def _extract(source: Path, top: str, scratch: Path) -> None:
    with _opened(source) as archive, explained(scratch.parent):
        members = [each for each in archive.infolist() if PurePosixPath(each.filename).parts[:1] == (top,)]
        if sum(member.file_size for member in members) > shutil.disk_usage(scratch).free:
            raise StorageError(disk_full(scratch.parent))
        archive.extractall(scratch, members)


@contextmanager
def _opened(source: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with explained(source), zipfile.ZipFile(source) as archive:
            yield archive
    except _DAMAGE:
        raise NoBackup(source) from None
