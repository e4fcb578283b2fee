"""Checkpoints of SQLite's write-ahead log, made so that they cannot meet the WAL-reset fault.

In SQLite 3.7.0 to 3.51.2, a commit that starts the log anew just as another connection begins a checkpoint can make a
later checkpoint skip committed pages (sqlite.org/wal.html#walresetbug). SQLite's automatic checkpoints run after the
write lock is released, so a window and a worker can meet in that way, and most Pythons come with such a version.
Automatic checkpoints are therefore off, and ours run only while we hold the write lock, when nobody can commit.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

# The log is cut back whenever it starts anew, so its size says how much it holds.
_PRAGMAS = ("synchronous = FULL", "wal_autocheckpoint = 0", "journal_size_limit = 0")
LONG_LOG = 4_000_000  # bytes, about SQLite's own 1,000 pages


def use_log(connection: sqlite3.Connection, patience: float) -> None:
    """Where two connections switch a new file to the log at once, SQLite refuses one without waiting."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() >= deadline:
                raise
            time.sleep(0.01)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def checkpoint_if_long(path: str) -> None:
    """Call it after a commit. It neither waits nor fails: the data is safe in the log, and the next writer retries."""
    with suppress(OSError, sqlite3.Error):
        if Path(f"{path}-wal").stat().st_size > LONG_LOG:
            with closing(_connect(path, patience=0)) as writer:
                _checkpoint(path, writer)


def empty(path: str, patience: float) -> None:
    """Drops the log's old pages, waiting up to `patience` seconds for readers that still need them.

    SQLite's TRUNCATE checkpoint would do it, but goes on without the write lock when it cannot get it.
    """
    deadline = time.monotonic() + patience
    with closing(_connect(path, patience)) as writer:
        pages = _checkpoint(path, writer)
        while pages and time.monotonic() < deadline:
            writer.execute("PRAGMA user_version = 0")  # any write starts a fully copied log anew
            before, pages = pages, _checkpoint(path, writer)
            if 0 <= pages <= before:
                return
            time.sleep(0.1)


def _checkpoint(path: str, writer: sqlite3.Connection) -> int:
    """Returns the number of pages in the log. The connection that holds the lock cannot itself checkpoint."""
    writer.execute("BEGIN IMMEDIATE")
    try:
        with closing(_connect(path, patience=0)) as copier:
            _, pages, _ = copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    finally:
        writer.rollback()
    return int(pages)


def _connect(path: str, patience: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    use_log(connection, patience)
    return connection
