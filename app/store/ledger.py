"""A record, outside the database, of each number and entry id that was issued, so that none is issued again.

It is a file of JSON lines that only grows. A transaction writes to it just before it commits, while it holds the
database's write lock: so it is never behind the database, and at most one transaction ahead. It holds no words of any
document. A second file names the last numbers that were committed, which tells an old database from a crash.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Select, func, select

from app.store import settings
from app.store.batches import batches
from app.store.database import Unusable
from app.store.files import explained
from app.store.tables import AnyRow, counters, entries, events, files, secrets, stacks
from nlp.messages import say

LEDGER = "ledger.jsonl"
COMMITTED = "ledger-committed.json"
HIGHEST_ID = "highest entry id"
ERASED = ("deleted", "secret")  # both the statuses and the events of an entry whose content must be nowhere

_LAST_NOTED = "last event in the ledger"
_NOTED_ACTIONS = ("registered", "numbered", "renumbered", "voided", "attached", "split", *ERASED)
_TAIL_BYTES = 32_000
_IDS_AT_ONCE = 500


class Issue(msgspec.Struct, frozen=True, tag="issue", omit_defaults=True):
    """One registered entry, as far as it takes to put its line and its originals back."""

    origin: str
    id: int
    at: datetime
    added_by: str
    arrived: date
    year: int
    number: int | None = None
    their_number: str | None = None
    originals: tuple[tuple[str, str], ...] = ()  # the checksum and the suffix of each
    erased: bool = False
    secret: bool = False
    stacks: tuple[tuple[str, str], ...] = ()  # as `originals`


class Mark(msgspec.Struct, frozen=True, tag="mark", omit_defaults=True):
    """Ends a transaction's lines."""

    origin: str
    highest_id: int
    reached: tuple[int, int] | None = None  # a year and a number: all numbers below it are certainly issued
    version: int = 0  # what a restore gave every row


class Past(Struct):
    """All that some ledgers say."""

    issues: list[Issue] = []  # oldest first
    highest_id: int = 0
    version: int = 0


def origin_of(connection: Connection) -> str:
    """Returns what tells one register from another, in every copy of it: the moment of its first event."""
    first = connection.scalar(select(events.c.at).order_by(events.c.id).limit(1))
    return f"{first:%Y%m%d%H%M%S%f}" if first else ""


def highest_id(connection: Connection) -> int:
    """Returns the highest id that an entry has ever had."""
    return max(settings.count(connection, HIGHEST_ID), connection.scalar(select(func.max(entries.c.id))) or 0)


class Ledger(Struct, frozen=True):
    folder: Path

    @property
    def path(self) -> Path:
        return self.folder / LEDGER

    def note(self, connection: Connection) -> Callable[[], None] | None:
        """Writes down what this transaction issued. Refuses it where the database has forgotten earlier numbers.

        Returns what is to be called after the commit, if it issued a number.
        """
        last_noted, highest_noted, highest, last = connection.execute(_NEWS).one()
        if last is None and highest <= highest_noted:
            return None
        origin, highest = origin_of(connection), max(highest, highest_noted)
        since = select(events.c.entry_id).where(events.c.id > last_noted)
        ids = connection.scalars(since.where(events.c.action.in_(_NOTED_ACTIONS)).distinct()).all()
        first = connection.execute(_NUMBERS.where(entries.c.id.in_(since.where(_IS_REGISTRATION))).limit(1)).first()
        if first:
            self._refuse_repeat(origin, first.year, first.number)
        reached = (first.year, first.number) if first else None
        mark = Mark(origin, highest, reached)
        self._append([*_issues(connection, origin, ids), mark])
        settings.set_count(connection, HIGHEST_ID, highest)
        settings.set_count(connection, _LAST_NOTED, last or last_noted)
        return partial(self._note_commit, mark) if reached else None

    def read(self, *copies: Path) -> Past:
        """Returns what this ledger says, with what its copies in the given folders add."""
        past = Past()
        for line in _decoded(self._with_copies(copies)):
            if isinstance(line, Issue):
                past.issues.append(line)
            else:
                past.highest_id, past.version = max(past.highest_id, line.highest_id), max(past.version, line.version)
        return past

    def restart(self, connection: Connection, version: int, *copies: Path) -> None:
        """Makes a restored database the one that this ledger follows, and takes in what only the copies knew."""
        origin = origin_of(connection)
        own = set(_lines(self.path))
        lines = list(_decoded(line for line in self._with_copies(copies) if line not in own))
        noted = {(issue.origin, issue.id, issue.at) for issue in self.read(*copies).issues}
        registered = connection.execute(select(events.c.entry_id, events.c.at).where(_IS_REGISTRATION))
        lines += _issues(connection, origin, [id for id, at in registered if (origin, id, at) not in noted])
        latest = _NUMBERS.order_by(None).order_by(entries.c.year.desc(), entries.c.number.desc())
        year, number = connection.execute(latest.limit(1)).first() or (0, 0)
        self._append([*lines, Mark(origin, highest_id(connection), (year, number), version)])
        last = connection.scalar(select(func.max(events.c.id)).where(_IS_NOTED))
        settings.set_count(connection, _LAST_NOTED, last or 0)

    def _with_copies(self, copies: Sequence[Path]) -> Iterable[bytes]:
        own = _lines(self.path)
        known = set(own)
        others = (line for folder in copies for line in _lines(folder / LEDGER) if line not in known)
        return [*dict.fromkeys(others), *own]

    def _note_commit(self, mark: Mark) -> None:
        """It needs no lock and may fail: a file that is late, torn or missing only proves less."""
        with suppress(OSError):
            path = self.folder / COMMITTED
            path.write_bytes(msgspec.json.encode(mark))
            path.chmod(self.folder.stat().st_mode & 0o660)

    def _was_committed(self, mark: Mark) -> bool:
        with suppress(OSError):
            return mark in _decoded([(self.folder / COMMITTED).read_bytes()])
        return False

    def _refuse_repeat(self, origin: str, year: int, number: int) -> None:
        for line in _decoded(reversed(_lines(self.path, _TAIL_BYTES))):
            if not isinstance(line, Mark) or not line.reached:
                continue
            # The last number may have been given back by a crash, but only within the same database.
            is_forgotten = number < line.reached[1]
            if number == line.reached[1]:
                is_forgotten = line.origin != origin or self._was_committed(line)
            if line.reached[0] == year and is_forgotten:
                raise Unusable(
                    say(
                        "Số đến {number} của năm {year} đã được cấp, nhưng cơ sở dữ liệu không còn nhớ: nó đã bị "
                        "thay bằng một bản cũ hoặc trống. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.",
                        number=number,
                        year=year,
                    )
                )
            if line.reached[0] == year or line.version:  # a restore has taken all earlier lines into account
                return

    def _append(self, lines: Sequence[Issue | Mark]) -> None:
        with explained(self.folder):
            is_new = not self.path.exists()
            with self.path.open("ab") as file:
                if is_new:
                    with suppress(OSError):  # some shares have no modes
                        self.path.chmod(self.folder.stat().st_mode & 0o660)
                # The line end comes first, so that a line which a crash cut short spoils no other.
                file.write(b"".join(b"\n" + msgspec.json.encode(line) for line in lines))
                file.flush()
                os.fsync(file.fileno())


def _count(name: str) -> Select[int]:

    return select(func.coalesce(func.max(counters.c.value), 0)).where(counters.c.name == name)


_IS_REGISTRATION = events.c.action == "registered"
_OPENS_LINE = events.c.action.in_(("registered", "voided"))  # a voided number gets a line of its own
_IS_NOTED = events.c.action.in_(_NOTED_ACTIONS) & events.c.entry_id.in_(
    select(entries.c.id).where(entries.c.id == events.c.entry_id, entries.c.year.is_not(None))
)
_NUMBERS = (
    select(entries.c.year, entries.c.number)
    .where(entries.c.number.is_not(None))
    .order_by(entries.c.year.desc(), entries.c.number)
)
# One query, since every write asks it.
_NEWS = select(
    _count(_LAST_NOTED).scalar_subquery(),
    _count(HIGHEST_ID).scalar_subquery(),
    select(func.coalesce(func.max(entries.c.id), 0)).scalar_subquery(),
    select(func.max(events.c.id))
    .where(events.c.id > _count(_LAST_NOTED).scalar_subquery(), _IS_NOTED)
    .scalar_subquery(),
)
_DECODER = msgspec.json.Decoder(Issue | Mark)


def _issues(connection: Connection, origin: str, ids: Sequence[int | None]) -> Iterator[Issue]:
    for some in batches(ids, _IDS_AT_ONCE):
        kept = select(files).where(files.c.entry_id.in_(some), files.c.checksum.is_not(None))
        originals = _by_entry(connection.execute(kept.order_by(files.c.position)))
        wholes = _by_entry(connection.execute(select(stacks).where(stacks.c.entry_id.in_(some)).order_by(stacks.c.id)))
        marked = set(connection.scalars(select(secrets.c.entry_id).where(secrets.c.entry_id.in_(some))))
        registered = select(entries, events.c.at).join(events).where(entries.c.id.in_(some), _OPENS_LINE)
        for row in connection.execute(registered.where(entries.c.year.is_not(None)).order_by(events.c.id)):
            line = (row.id, row.at, row.added_by, row.arrived, row.year, row.number, row.their_number)
            erased = row.status in ERASED and row.id not in originals
            yield Issue(origin, *line, originals.get(row.id, ()), erased, row.id in marked, wholes.get(row.id, ()))


def _by_entry(kept: Iterable[AnyRow]) -> dict[int, tuple[tuple[str, str], ...]]:
    """Returns the checksum and the suffix of each entry's files."""
    found: dict[int, tuple[tuple[str, str], ...]] = {}
    for file in kept:
        suffix = Path(file.name).suffix
        is_format = len(suffix) <= len(".docx") and suffix[1:].isalnum()
        found[file.entry_id] = (*found.get(file.entry_id, ()), (file.checksum, suffix if is_format else ""))
    return found


def _lines(path: Path, last_bytes: int | None = None) -> list[bytes]:
    with explained(path.parent), suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        if last_bytes:
            file.seek(max(0, file.seek(0, os.SEEK_END) - last_bytes))
        return file.read().splitlines()
    return []


def _decoded(lines: Iterable[bytes]) -> Iterator[Issue | Mark]:
    for line in lines:
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            yield _DECODER.decode(line)
