"""No checkpoint may run beside a commit: that is where SQLite before 3.51.3 can lose pages."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.store import wal
from app.store.database import Database


@pytest.fixture
def database(tmp_path):
    (tmp_path / "db").touch()
    with closing(Database.sqlite(tmp_path / "db")) as database:
        with database.transaction() as connection:
            connection.exec_driver_sql("CREATE TABLE notes (text)")
        yield database


def write(database, text):
    with database.transaction() as connection:
        connection.exec_driver_sql("INSERT INTO notes VALUES (?)", (text,))


def log_of(database):
    return Path(f"{database.place}-wal")


def test_the_log_is_copied_only_by_the_holder_of_the_write_lock(database):
    file = Path(database.place)
    with closing(database.engine.raw_connection()) as other:
        other.cursor().execute("INSERT INTO notes VALUES (zeroblob(?))", (2 * wal.LONG_LOG,))
        assert file.stat().st_size < wal.LONG_LOG  # SQLite made no checkpoint of its own

        other.cursor().execute("BEGIN IMMEDIATE")
        wal.checkpoint_if_long(database.place)
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            wal.empty(database.place, patience=0.05)
        assert file.stat().st_size < wal.LONG_LOG

        other.rollback()
        wal.checkpoint_if_long(database.place)
        assert file.stat().st_size > wal.LONG_LOG


def test_the_log_stays_short(database):
    for _ in range(30):
        write(database, "x" * 500_000)
        assert log_of(database).stat().st_size < wal.LONG_LOG + 600_000


def test_deleted_text_leaves_the_log_once_no_reader_needs_it(database):
    write(database, "zuluzulu " * 5000)
    with database.reading() as reader:
        assert reader.exec_driver_sql("SELECT count(*) FROM notes").scalar() == 1
        with database.transaction() as connection:
            connection.exec_driver_sql("DELETE FROM notes")
        wal.empty(database.place, patience=0.2)
        assert reader.exec_driver_sql("SELECT text FROM notes").scalar().startswith("zuluzulu")

    database.forget_old_pages()

    assert b"zuluzulu" not in log_of(database).read_bytes() + Path(database.place).read_bytes()
