"""Who has a dispatched entry, and what they have yet to be told."""

from datetime import date

from sqlalchemy import ColumnElement, Connection, insert, select, update

from app.store.rows.entries import fetch, store
from app.store.tables import assignments


def standing(entry_id: int) -> ColumnElement[bool]:
    """Picks the entry's assignments that are not being recalled."""
    return (assignments.c.entry_id == entry_id) & assignments.c.state.in_(("pending", "delivered"))


def send_again(connection: Connection, entry_id: int, host: str, change: str, slip: str | None = None) -> None:
    """Marks a dispatched entry to go out anew, in the transaction of its `change`. Delivery then carries it out.

    `change` is a Vietnamese sentence for the destinations, and `slip` the checksum of a new slip, if there is one.
    """
    status = fetch(connection, entry_id).status
    if status not in ("pending", "dispatched", "done"):
        return
    for row in connection.execute(select(assignments).where(standing(entry_id))).all():
        if slip:
            kept = {name: getattr(row, name) for name in ("destination_id", "name", "role", "host", "folder", "packet")}
            connection.execute(insert(assignments).values(entry_id=entry_id, state="replaced", slip=row.slip, **kept))
        changes = [*(row.changes or ()), f"{date.today():%d/%m/%Y}: {change}"]
        again = update(assignments).where(assignments.c.id == row.id)
        connection.execute(again.values(state="pending", host=host, changes=changes, slip=slip or row.slip))
    if status == "dispatched":
        store(connection, entry_id, status="pending")
