"""The office's settings, and its counters."""

from typing import Any

from sqlalchemy import Connection, insert, select, update

from app.store.tables import counters, settings

# Counters that tell a desk when what it holds in memory is out of date: they grow with any write, with a change to the
# admin's tables, when a confirmed decision is taken back, and with a change to the remembered names.
CHANGES, ROUTING, PRECEDENTS, NAMES = "changes", "routing", "precedents", "names"


def get(connection: Connection, key: str) -> Any:
    """None where it was never set."""
    return connection.scalar(select(settings.c.value).where(settings.c.key == key))


def put(connection: Connection, key: str, value: object) -> None:
    changed = update(settings).where(settings.c.key == key).values(value=value, version=settings.c.version + 1)
    if not connection.execute(changed).rowcount:
        connection.execute(insert(settings).values(key=key, value=value))


def count(connection: Connection, name: str) -> int:
    return connection.scalar(select(counters.c.value).where(counters.c.name == name)) or 0


def set_count(connection: Connection, name: str, value: int) -> None:
    if not connection.execute(update(counters).where(counters.c.name == name).values(value=value)).rowcount:
        connection.execute(insert(counters).values(name=name, value=value))


def advance(connection: Connection, name: str) -> int:
    """The next value. Only inside `Database.writing`, so that it is taken or given back with the work that uses it."""
    value = count(connection, name) + 1
    set_count(connection, name, value)
    return value
