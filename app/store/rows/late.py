"""What files that came after a dispatch ask of the office, until a person has given it out or set it aside."""

from sqlalchemy import Connection, delete, insert, select

from app.store.packing import from_json, to_json
from app.store.tables import late_findings
from routing_rules.decision import Decision


def late_of(connection: Connection, entry_id: int) -> Decision | None:
    """Returns the tasks, deadlines and questions that wait, as a decision with no lead."""
    stored = connection.scalar(select(late_findings.c.found).where(late_findings.c.entry_id == entry_id))
    return from_json(stored, Decision) if stored else None


def put_late(connection: Connection, entry_id: int, found: Decision) -> None:
    clear_late(connection, entry_id)
    connection.execute(insert(late_findings).values(entry_id=entry_id, found=to_json(found)))


def clear_late(connection: Connection, entry_id: int) -> None:
    connection.execute(delete(late_findings).where(late_findings.c.entry_id == entry_id))
