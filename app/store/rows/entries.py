"""Reading and writing entries, by one rule: never over a change that the person has not seen."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import TypedDict, Unpack

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from app.store.batches import batches
from app.store.rows.entry import URGENCIES, Conflict, Entry, Status
from app.store.tables import AnyRow, entries, events, jobs, late_findings, people
from nlp.messages import say


class HeaderColumns(TypedDict, total=False):
    """What the header gives. The columns are described in app.store.tables."""

    kind: str | None
    symbol: str | None
    symbol_key: str | None
    issued: date | None
    issuer: str | None
    issuer_key: str | None
    subject: str | None
    urgency: int
    doubtful: Sequence[str]


class SuggestedColumns(TypedDict, total=False):
    """What a suggestion gives, until a person decides."""

    status: Status
    lead_id: str | None
    lead_name: str | None
    confidence: float | None
    due: date | None
    meeting: date | None


class Columns(HeaderColumns, SuggestedColumns, total=False):
    """All that can be written to an entry."""

    cause: str | None
    waived: Sequence[str]
    duplicate_of: int | None
    file_name: str | None
    arrived: date
    year: int | None
    number: int | None
    their_number: str | None
    suggested_id: str | None
    leader: str | None
    instruction: str | None
    sent_on: date | None
    received_by: str | None
    note: str | None
    prediction_id: int | None
    reviewed: bool


HAS_LATE_WORK = entries.c.id.in_(select(late_findings.c.entry_id))
ENTRIES = select(
    *(entries.c[name] for name in Entry.__struct_fields__[:-2]), jobs.c.progress, HAS_LATE_WORK.label("has_late_work")
).outerjoin_from(entries, jobs)
_BY_IDS = ENTRIES.where(entries.c.id.in_(bindparam("ids", expanding=True)))


def entry_of(row: AnyRow) -> Entry:
    parsed = {"urgency": URGENCIES[row.urgency], "waived": tuple(row.waived), "doubtful": tuple(row.doubtful)}
    return Entry(**(row._asdict() | parsed))


def fetch(connection: Connection, entry_id: int) -> Entry:
    return fetch_all(connection, [entry_id])[0]


def entries_by_id(connection: Connection, entry_ids: Iterable[int]) -> dict[int, Entry]:
    """Returns those that are still there."""
    return {row.id: entry_of(row) for some in batches(entry_ids) for row in connection.execute(_BY_IDS, {"ids": some})}


def fetch_all(connection: Connection, entry_ids: Sequence[int]) -> list[Entry]:
    """Returns them in the order given. Raises Conflict where one is gone."""
    found = entries_by_id(connection, entry_ids)
    if found.keys() != set(entry_ids):
        raise Conflict(say("Văn bản này không còn trong hộp văn bản đến."))
    return [found[entry_id] for entry_id in entry_ids]


def store(connection: Connection, entry_id: int, **values: Unpack[Columns]) -> Entry:
    """For the program's own steps. What a person asks for goes through `change`."""
    connection.execute(update(entries).where(entries.c.id == entry_id).values(version=entries.c.version + 1, **values))
    return fetch(connection, entry_id)


def change(connection: Connection, seen: Entry, **values: Unpack[Columns]) -> Entry:
    check_unchanged(connection, seen)
    return store(connection, seen.id, **values)


def check_unchanged(connection: Connection, seen: Entry) -> None:
    if fetch(connection, seen.id).version == seen.version:
        return
    name = connection.scalar(
        select(people.c.name)
        .outerjoin_from(events, people, people.c.login == events.c.person)
        .where(events.c.entry_id == seen.id)
        .order_by(events.c.id.desc())
        .limit(1)
    )
    if name:
        raise Conflict(say("{name} vừa thay đổi văn bản này. Hãy xem bản mới rồi làm lại.", name=name))
    raise Conflict(say("Văn bản này vừa được cập nhật. Hãy xem bản mới rồi làm lại."))


def create(connection: Connection, status: Status, file_name: str | None, added_by: str, arrived: date) -> int:
    """Returns the new entry's id."""
    values = insert(entries).values(status=status, file_name=file_name, added_by=added_by, arrived=arrived)
    return int(connection.execute(values.returning(entries.c.id)).scalar_one())


def remove(connection: Connection, entry_id: int) -> None:
    """With all that belongs to it. Only for an entry that never entered the register."""
    connection.execute(delete(entries).where(entries.c.id == entry_id))


def status_of(connection: Connection, entry_id: int) -> Status | None:
    """None where the entry is gone."""
    status: Status | None = connection.scalar(select(entries.c.status).where(entries.c.id == entry_id))
    return status
