"""What people made of each letter's suggested lead, and how much care that calls for."""

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from app.store.tables import verdicts

LATEST = 200  # decisions, sure or not, so that the count moves on even while little is sure
_BORNE = (0.02, 0.04, 0.08)  # each of these shares of changed sure suggestions that is passed adds a step of caution
_FEWEST = 50  # fewer sure suggestions count as this many, so that one slip on the first day changes nothing


class Audit(Struct, frozen=True):
    """Counts among the latest decisions on letters."""

    decided: int
    sure: int
    changed: int  # of the sure ones

    @property
    def caution(self) -> int:
        """From 0 to 3, for `Context.caution`."""
        share = self.changed / max(self.sure, _FEWEST)
        return sum(share > borne for borne in _BORNE)


def audit(connection: Connection) -> Audit:
    """Counts how the latest suggestions fared."""
    rows = connection.execute(select(verdicts.c.sure, verdicts.c.changed).order_by(verdicts.c.id.desc()).limit(LATEST))
    outcomes = [(row.sure, row.changed) for row in rows]
    sure = [changed for was_sure, changed in outcomes if was_sure]
    return Audit(len(outcomes), len(sure), sum(sure))


def note(connection: Connection, entry_id: int, suggested: str, sure: bool, chosen: str) -> None:
    """Records a person's choice. One that follows a recall is still held against the first suggestion."""
    later = update(verdicts).where(verdicts.c.entry_id == entry_id).values(changed=verdicts.c.suggested != chosen)
    if not connection.execute(later).rowcount:
        first = insert(verdicts).values(entry_id=entry_id, suggested=suggested, sure=sure, changed=suggested != chosen)
        connection.execute(first)


def forget(connection: Connection, entry_id: int) -> None:
    """Takes an entry out of the count."""
    connection.execute(delete(verdicts).where(verdicts.c.entry_id == entry_id))
