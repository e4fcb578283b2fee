"""A whole workspace as one ZIP file: a SQLite database, the originals and the models."""

import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath

from sqlalchemy import column, select, table

from app.store import schema
from app.store.database import Database, Unusable
from app.store.files import PARTIAL, StorageError, disk_full, explained, replacing
from app.store.location import BACKUPS, DATABASE, MODELS, ORIGINALS
from app.store.originals import Originals
from app.store.transfer import copy_database, model_files
from nlp.messages import UserError, say

_TOP_NAMES = ((DATABASE,), (ORIGINALS,), (MODELS,))


def write_archive(database: Database, folder: Path, target: Path, *, with_files: bool = True) -> list[str]:
    """One moment of the workspace, whoever works on meanwhile. Returns the checksums of originals that are missing."""
    missing = []
    _sweep(folder / BACKUPS)
    with (
        explained(folder),
        tempfile.TemporaryDirectory(PARTIAL, ".", folder / BACKUPS) as scratch,
    ):
        snapshot = Path(scratch, DATABASE)
        checksums = _snapshot(database, snapshot)
        with replacing(target) as partial:
            partial.touch(0o600)
            with zipfile.ZipFile(partial, "w", strict_timestamps=False) as archive:
                archive.write(snapshot, DATABASE, zipfile.ZIP_DEFLATED, 1)
                for checksum in checksums if with_files else ():
                    path = Originals(folder / ORIGINALS).path(checksum)
                    if path.is_file():
                        archive.write(path, path.relative_to(folder))
                    else:
                        missing.append(checksum)
                for path in model_files(folder) if with_files else ():
                    archive.write(path, path.relative_to(folder))
    return missing


def timestamp() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]


def unpack_archive(source: Path, folder: Path) -> None:
    """Into an empty folder. Refuses what is no backup, is damaged, or comes from a newer program."""
    damaged = UserError(say("{path} không phải bản sao lưu của Văn Thư, hoặc đã bị hỏng.", path=source))
    with explained(source):
        file = source.open("rb")
    try:
        with file, zipfile.ZipFile(file) as archive, explained(folder):
            names = [name for name in archive.namelist() if PurePosixPath(name).parts[:1] in _TOP_NAMES]
            if DATABASE not in names:
                raise damaged
            if sum(archive.getinfo(name).file_size for name in names) > shutil.disk_usage(folder).free:
                raise StorageError(disk_full(folder))
            archive.extractall(folder, names)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise damaged from None
    with closing(Database.sqlite(folder / DATABASE)) as database:
        try:
            if not schema.revision_of(database) or faults_of(database):
                raise damaged
        except Unusable:
            raise damaged from None


def faults_of(database: Database) -> list[str]:
    """What SQLite itself finds wrong. PostgreSQL enforces the same as it goes."""
    if not database.is_sqlite:
        return []
    with database.reading() as connection:
        faults = [row[0] for row in connection.exec_driver_sql("PRAGMA integrity_check") if row[0] != "ok"]
        return faults + [
            f"{row[0]} {row[1]} → {row[2]}" for row in connection.exec_driver_sql("PRAGMA foreign_key_check")
        ]


def checksums_in(database: Database) -> list[str]:
    """Of every file that the database refers to."""
    kept, slips = table("files", column("checksum")), table("assignments", column("slip"))
    with database.reading() as connection:
        return sorted(filter(None, connection.scalars(select(kept.c.checksum).union(select(slips.c.slip)))))


def _sweep(folder: Path) -> None:
    """Removes what backups that were cut short left behind, a day or more ago."""
    for path in folder.glob(f".*{PARTIAL}"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > 24 * 3600:
                (shutil.rmtree if path.is_dir() else os.unlink)(path)


def _snapshot(database: Database, path: Path) -> list[str]:
    path.touch(0o600)
    with closing(Database.sqlite(path)) as copy:
        if database.is_sqlite:
            with database.reading() as connection, closing(sqlite3.connect(path)) as target:
                connection.connection.driver_connection.backup(target)  # type: ignore[union-attr]
        else:
            schema.upgrade(copy, schema.revision_of(database) or "head")
            copy_database(database, copy)
        return checksums_in(copy)
