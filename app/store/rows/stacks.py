"""The files from which entries were split. A person can open one, but it is never dispatched, read or indexed.

A stack has the pages of all its letters, so it is kept only until any of them is erased.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from app.store.tables import stacks


class Stack(NamedTuple):
    name: str
    checksum: str


def of_entry(connection: Connection, entry_id: int) -> list[Stack]:
    """Returns the files that hold this entry's pages among those of other letters."""
    return of_entries(connection, [entry_id])[entry_id]


def of_entries(connection: Connection, entry_ids: Sequence[int]) -> dict[int, list[Stack]]:
    """Returns the same for each of the ids."""
    found: dict[int, list[Stack]] = {entry_id: [] for entry_id in entry_ids}
    for row in connection.execute(select(stacks).where(stacks.c.entry_id.in_(entry_ids)).order_by(stacks.c.id)):
        found[row.entry_id].append(Stack(row.name, row.checksum))
    return found


def add(connection: Connection, entry_id: int, wholes: Iterable[Stack]) -> None:
    """Notes that these files hold the entry's pages."""
    known = {stack.checksum for stack in of_entry(connection, entry_id)}
    for stack in wholes:
        if stack.checksum not in known:
            connection.execute(insert(stacks).values(entry_id=entry_id, **stack._asdict()))


def checksums(connection: Connection, entry_id: int | None = None) -> set[str]:
    """Returns those of one entry's stacks, or of all."""
    query = select(stacks.c.checksum)
    return set(connection.scalars(query if entry_id is None else query.where(stacks.c.entry_id == entry_id)))


def forget(connection: Connection, gone: Collection[str]) -> None:
    """Takes the stacks with these checksums from all their letters."""
    for checksum in gone:
        connection.execute(delete(stacks).where(stacks.c.checksum == checksum))
