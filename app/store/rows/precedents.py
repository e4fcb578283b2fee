"""What routing learns from: the decisions that people made here, and the rows of past registers."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from datetime import date

import msgspec
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from app.store import settings
from app.store.batches import batches
from app.store.tables import past_files, past_rows, precedents
from nlp.text.spelling import fold
from routing_rules.context import Precedent

KEPT_IN_MIND = 50_000  # letters and procedures together


class PastFile(Struct, frozen=True):
    id: int
    name: str
    learned_on: date
    rows: int


def of_entries(connection: Connection, after: int) -> tuple[tuple[Precedent, ...], int]:
    """Returns the decisions stored since the one with this id, oldest first, and the id of the last."""
    newer = select(precedents).where(precedents.c.id > after).order_by(precedents.c.id.desc()).limit(KEPT_IN_MIND)
    rows = connection.execute(newer).all()
    fields = [row.topic | {"destination": row.destination, "entry": row.entry_id} for row in reversed(rows)]
    return msgspec.convert(fields, tuple[Precedent, ...]), rows[0].id if rows else after


def of_past_files(connection: Connection) -> tuple[Precedent, ...]:
    """Returns the imported rows, oldest first."""
    columns = select(past_rows.c.destination, past_rows.c.subject, past_rows.c.issuer)
    rows = connection.execute(columns.order_by(past_rows.c.id.desc()).limit(KEPT_IN_MIND)).all()
    return tuple(
        Precedent(destination=unit, subject=subject, issuer=issuer) for unit, subject, issuer in reversed(rows)
    )


def of_entry(connection: Connection, entry_id: int) -> tuple[str, dict[str, object]] | None:
    """Returns the destination and topic that were learned from an entry."""
    row = connection.execute(select(precedents).where(precedents.c.entry_id == entry_id)).first()
    return (row.destination, row.topic) if row else None


def add(connection: Connection, entry_id: int, destination: str, topic: Mapping[str, object]) -> None:
    """Stores a person's decision. `topic` has the other fields of its `Precedent`."""
    connection.execute(insert(precedents).values(entry_id=entry_id, destination=destination, topic=topic))


def forget_entries(connection: Connection, ids: Collection[int] | None) -> None:
    """Forgets the decisions on these entries, or with None on all."""
    if ids is None:
        removed = connection.execute(delete(precedents)).rowcount
    else:
        removed = 0
        for some in batches(ids):
            removed += connection.execute(delete(precedents).where(precedents.c.entry_id.in_(some))).rowcount
    if removed:
        settings.advance(connection, settings.PRECEDENTS)


def add_past_file(connection: Connection, name: str, rows: Sequence[Precedent]) -> tuple[int, int]:
    """Stores the rows that are new. Returns their number, and that of the earlier rows that they corrected.

    An earlier row is corrected where this file gives the same subject and issuer to other units only.
    """
    given = {(subject_key(row.subject), fold(row.issuer), row.destination): row for row in rows}
    letters = {(key, issuer) for key, issuer, _ in given}
    known, corrected = set(), []
    columns = select(past_rows.c.id, past_rows.c.subject_key, past_rows.c.issuer, past_rows.c.destination)
    for row_id, key, issuer, unit in connection.execute(columns):
        if (key, fold(issuer), unit) in given:
            known.add((key, fold(issuer), unit))
        elif (key, fold(issuer)) in letters:
            corrected.append(row_id)
    decided = {(subject_key(each.subject), each.destination) for each in of_entries(connection, after=0)[0]}
    values = [
        {"destination": unit, "subject": row.subject, "issuer": row.issuer, "subject_key": key}
        for (key, issuer, unit), row in given.items()
        if (key, issuer, unit) not in known and (key, unit) not in decided
    ]
    for some in batches(corrected):
        _forget_rows(connection, past_rows.c.id.in_(some))
    if values:
        new_file = insert(past_files).values(name=name, learned_on=date.today()).returning(past_files.c.id)
        connection.execute(insert(past_rows).values(past_file_id=connection.scalar(new_file)), values)
        settings.advance(connection, settings.PRECEDENTS)
    return len(values), len(corrected)


def learned_files(connection: Connection) -> list[PastFile]:
    """Returns the imported files, newest first."""
    query = select(past_files, func.count().label("rows")).join(past_rows).group_by(*past_files.c)
    return [PastFile(**row) for row in connection.execute(query.order_by(past_files.c.id.desc())).mappings()]


def forget_past_files(connection: Connection, ids: Collection[int]) -> None:
    """Forgets these files, with their rows."""
    _forget_rows(connection, past_rows.c.past_file_id.in_(ids))


def forget_subject(connection: Connection, subject: str) -> list[str]:
    """Forgets the imported rows that have this subject line, and returns it as each of them spelt it."""
    same = past_rows.c.subject_key == subject_key(subject)
    spellings = list(connection.scalars(select(past_rows.c.subject).where(same).distinct()))
    _forget_rows(connection, same)
    return spellings


def subject_key(subject: str) -> str:
    """Returns the same for a subject line in any case and punctuation, with or without its "V/v"."""
    words = fold(subject).removeprefix("cong van ").removeprefix("v v ").removeprefix("ve viec ")
    return hashlib.sha256(words.encode()).hexdigest()[:20]


def _forget_rows(connection: Connection, condition: ColumnElement[bool]) -> None:
    if connection.execute(delete(past_rows).where(condition)).rowcount:
        connection.execute(delete(past_files).where(past_files.c.id.not_in(select(past_rows.c.past_file_id))))
        settings.advance(connection, settings.PRECEDENTS)
