"""One way to talk to SQLite and to PostgreSQL."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, delete, event, update
from sqlalchemy.exc import DBAPIError

from app.store import files, wal
from app.store.files import StorageError
from app.store.postgresql import server
from app.store.postgresql.address import parse
from app.store.settings import CHANGES, count
from app.store.tables import counters
from nlp.messages import say

PATIENCE = 15  # seconds to wait for another writer

# A statement's parameters hold documents' text, which must stay out of errors and logs.
_OPTIONS: dict[str, Any] = {"hide_parameters": True, "json_serializer": partial(json.dumps, ensure_ascii=False)}


class Unusable(StorageError):
    """The database is damaged, lost or retired. Waiting will not help; a restore will."""


class Database:
    """Safe to share between threads. Writers take turns on both databases, so they cannot deadlock."""

    def __init__(self, engine: Engine, place: str) -> None:
        self.engine = engine
        self.place = place
        self.before_writing: Callable[[Connection], object] = lambda connection: None  # may raise to refuse
        # Likewise. What it returns is called once the commit is safe.
        self.before_commit: Callable[[Connection], Callable[[], None] | None] = lambda connection: None

    @classmethod
    def sqlite(cls, path: Path) -> "Database":
        engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": PATIENCE}, **_OPTIONS)
        event.listen(engine, "connect", _prepare_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
        return cls(engine, str(path))

    @classmethod
    def postgresql(cls, address: str, home: Path) -> "Database":
        """`home` is the desk's own folder, where it pins the server's certificate."""
        engine = create_engine(parse(address), pool_pre_ping=True, pool_size=2, **_OPTIONS)
        event.listen(engine, "do_connect", lambda _, record, *__: server.log_in(address, home, record.info, PATIENCE))
        return cls(engine, address)

    @property
    def is_sqlite(self) -> bool:
        return self.engine.dialect.name == "sqlite"

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """All queries in the block see one moment."""
        with self._explained(), self.engine.connect() as connection:
            yield connection if self.is_sqlite else connection.execution_options(isolation_level="REPEATABLE READ")

    @contextmanager
    def transaction(self, *, migrating: bool = False, slow: bool = False) -> Iterator[Connection]:
        """For writes that no desk needs to hear of, and that lock their own rows: the queue and the schema."""
        with self._explained(), self.engine.connect().execution_options(writing=True) as connection:
            if migrating and self.is_sqlite:
                # SQLite alters a table by making it anew, and dropping the old one would take its children along.
                connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
                connection.detach()
            takes_long = (migrating or slow) and not self.is_sqlite
            with server.patiently(connection.info) if takes_long else nullcontext(), connection.begin():
                yield connection
        if self.is_sqlite:
            wal.checkpoint_if_long(self.place)

    @contextmanager
    def writing(self, *, slow: bool = False) -> Iterator[Connection]:
        """Keep the block short: every other writer waits for it. The server ends one that stalls, unless `slow`."""
        with self.transaction(slow=slow) as connection:
            counted = update(counters).where(counters.c.name == CHANGES).values(value=counters.c.value + 1)
            if not connection.execute(counted).rowcount:
                raise Unusable(
                    say("Dữ liệu đã chuyển lên máy chủ. Hãy mở lại chương trình, hoặc dùng lệnh vanthu connect.")
                )
            self.before_writing(connection)
            if slow and not self.is_sqlite:
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection
            after_commit = self.before_commit(connection)
        if after_commit:
            after_commit()

    def changes(self) -> int:
        """A number that grows whenever any desk writes. Cheap enough to ask every second."""
        with self.reading() as connection:
            return count(connection, CHANGES)

    def forget_old_pages(self) -> None:
        """After a deletion: SQLite's log still holds what was deleted. PostgreSQL vacuums in its own time."""
        if self.is_sqlite:
            with self._explained():
                wal.empty(self.place, PATIENCE)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        # SQLite would go on writing to a file that was removed under it, or make an empty one.
        if self.is_sqlite and not os.path.exists(self.place):  # noqa: PTH110 (Path.exists may raise)
            raise StorageError(files.vanished(self.place))
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            code = _code(getattr(error, "orig", error))
            if code in ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"):
                raise Unusable(
                    say(
                        "Cơ sở dữ liệu {place} bị hỏng. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.",
                        place=self.place,
                    )
                ) from None
            if cause := _cause(code, self.place):
                raise StorageError(cause) from None
            raise


def retire(connection: Connection) -> None:
    """Refuses all later writes, so that a window left open cannot go on working in a copy that nobody will read."""
    connection.execute(delete(counters).where(counters.c.name == CHANGES))


def _prepare_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # the driver would begin late, and never before a change of the schema
    wal.use_log(connection, PATIENCE)
    for pragma in ("foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")


def _code(error: BaseException) -> str:
    if isinstance(error, sqlite3.Error):
        return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    if error.args and isinstance(error.args[0], dict):
        return str(error.args[0].get("C", ""))
    return "08000"  # the driver's own errors, unlike the server's, are about the connection


def _cause(code: str, place: str) -> str | None:
    """None for a fault of the program's own."""
    if code in ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL", "55P03", "40P01"):
        return say("Cơ sở dữ liệu đang bị một chương trình khác khóa. Chưa có gì thay đổi; hãy chờ rồi làm lại.")
    if code in ("SQLITE_FULL", "53100"):
        return files.disk_full(place)
    if code in ("SQLITE_READONLY", "SQLITE_PERM", "25006", "42501"):
        return files.read_only(place)
    if code in ("SQLITE_CANTOPEN", "SQLITE_IOERR"):
        return say(
            "Không mở hoặc không ghi được {place}. Hãy kiểm tra xem thư mục còn đó, có quyền ghi và ổ đĩa còn chỗ.",
            place=place,
        )
    if code.startswith(("08", "53", "57", "25P03")):
        return server.unreachable(place)
    return None
