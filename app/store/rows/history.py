"""Who did what to each document, and when."""

from datetime import UTC, datetime

from msgspec import Struct
from sqlalchemy import Connection, insert, select

from app.store.database import Database
from app.store.tables import events, people, suggestions


class Event(Struct, frozen=True):
    id: int
    entry_id: int | None  # None for what concerns the whole office
    at: datetime  # in this machine's time zone
    login: str | None  # None for the program's own steps
    name: str | None
    action: str  # a stable key: "registered", "confirmed"
    text: str
    model: str | None  # with `rules`, what made the suggestion of that moment
    rules: str | None


def record(
    connection: Connection, entry_id: int | None, login: str | None, action: str, text: str, **basis: str | None
) -> None:
    """`basis` is `model` or `rules`. An entry's events take both from its suggestion."""
    made_by = select(suggestions.c.model, suggestions.c.rules).where(suggestions.c.entry_id == entry_id)
    if entry_id is not None and (row := connection.execute(made_by).first()):
        basis = row._asdict()
    now = datetime.now(UTC).replace(tzinfo=None)
    connection.execute(
        insert(events).values(entry_id=entry_id, at=now, person=login, action=action, text=text, **basis)
    )


def history(
    database: Database, entry_id: int | None = None, before: int | None = None, limit: int = 500
) -> list[Event]:
    """One entry's events or everything's, newest first. `before` is the id of the last event already shown."""
    query = (
        select(events, people.c.name)
        .outerjoin_from(events, people, people.c.login == events.c.person)
        .order_by(events.c.id.desc())
        .limit(limit)
    )
    if entry_id is not None:
        query = query.where(events.c.entry_id == entry_id)
    if before is not None:
        query = query.where(events.c.id < before)
    with database.reading() as connection:
        return [
            Event(
                row.id,
                row.entry_id,
                row.at.replace(tzinfo=UTC).astimezone(),
                row.person,
                row.name or row.person,
                row.action,
                row.text,
                row.model,
                row.rules,
            )
            for row in connection.execute(query)
        ]
