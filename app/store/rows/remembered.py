"""The names that officers' corrections have taught. Each row hangs on its correction, and goes with it."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from app.store import settings
from app.store.tables import corrections, remembered_names
from nlp.tagging.remembered import Name

KEPT_IN_MIND = 20_000

_COLUMNS = remembered_names.c
_ROWS = select(
    _COLUMNS.id,
    _COLUMNS.correction_id,
    _COLUMNS.words,
    _COLUMNS.label,
    corrections.c.entry_id,
    _COLUMNS.word_before,
    _COLUMNS.word_after,
).join(corrections)


class Taught(Struct, frozen=True):
    correction_id: int
    name: Name


def latest(connection: Connection) -> dict[int, Name]:
    """Returns the names by their rows' ids, the latest correction first."""
    in_use = _ROWS.where(~_COLUMNS.forgotten).order_by(_COLUMNS.correction_id.desc(), _COLUMNS.id)
    return {row_id: Name(*fields) for row_id, _, *fields in connection.execute(in_use.limit(KEPT_IN_MIND))}


def put(connection: Connection, entry_id: int, taught: Iterable[Taught]) -> set[str]:
    """Replaces what an entry taught, and returns the words of all that changed. What was forgotten stays so."""
    rows = connection.execute(_ROWS.add_columns(_COLUMNS.forgotten).where(corrections.c.entry_id == entry_id)).all()
    stored = {Taught(row.correction_id, Name(*row[2:-1])): row for row in rows}
    wanted = dict.fromkeys(taught)
    new = [each for each in wanted if each not in stored]
    gone = [row for each, row in stored.items() if each not in wanted and not row.forgotten]
    for row in gone:
        connection.execute(delete(remembered_names).where(_COLUMNS.id == row.id))
    for each in new:
        name = each.name
        values = {"words": name.words, "label": name.label, "word_before": name.before, "word_after": name.after}
        connection.execute(insert(remembered_names).values(correction_id=each.correction_id, **values))
    if new or gone:
        note_change(connection)
    return {each.name.words for each in new} | {row.words for row in gone}


def forget(connection: Connection, ids: Collection[int]) -> None:
    """Stops using these rows. They stay, or the next edit of their entry would teach them again."""
    for row_id in ids:
        connection.execute(update(remembered_names).where(_COLUMNS.id == row_id).values(forgotten=True))
    note_change(connection)


def note_change(connection: Connection) -> None:
    """Has every desk load the names again. Call it too where corrections move to another entry."""
    settings.advance(connection, settings.NAMES)
