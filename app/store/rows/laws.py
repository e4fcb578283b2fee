"""What an office knows of laws beyond the bundled table: its admin's rows, and what its post teaches and cites."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, delete, insert, select

from app.store.packing import from_json, to_json
from app.store.tables import entries, laws, lessons, mentions, unstudied
from routing_rules.laws.identity import Mention
from routing_rules.laws.law import Law
from routing_rules.laws.resolving import Stored
from routing_rules.laws.table import name_of

# An entry of format 0001 may be held for a stamp after it was read.
IN_THE_REGISTER = entries.c.year.is_not(None) & entries.c.status.not_in(("secret", "deleted"))


class Teaching(Struct, frozen=True):
    """What one file of an entry teaches, is and cites."""

    position: int
    lessons: tuple[tuple[str, Law], ...] = ()  # by key
    own: Mention | None = None
    cited: frozenset[Mention] = frozenset()


def fetch(connection: Connection, wanted: Collection[str] | None) -> dict[str, Stored]:
    """Returns, by key, all that is stored under these keys and of the laws with these names. None is for everything."""
    rows = select(laws)
    taught = select(lessons).join(entries).where(IN_THE_REGISTER, ~lessons.c.rejected)
    if wanted is not None:
        if not wanted:
            return {}
        named = [select(table.c.key).where(table.c.name.in_(wanted)) for table in (laws, lessons)]
        keys = {*wanted, *connection.scalars(named[0].union(named[1]))}
        rows, taught = rows.where(laws.c.key.in_(keys)), taught.where(lessons.c.key.in_(keys))
    own = {row.key: from_json(row.law, Law) for row in connection.execute(rows)}
    learned = defaultdict(list)
    for row in connection.execute(taught.order_by(entries.c.issued.nulls_last(), entries.c.id, lessons.c.id)):
        learned[row.key].append(from_json(row.law, Law))
    return {key: Stored(own.get(key), tuple(learned[key])) for key in own.keys() | learned.keys()}


def put_rows(connection: Connection, rows: Iterable[tuple[str, Law, int]]) -> None:
    """Stores an admin's rows, each given as its key, its law and its new version."""
    values = [
        {"key": key, "version": version, "name": name_of(law), "law": to_json(law), "saved_on": date.today()}
        for key, law, version in rows
    ]
    remove_rows(connection, [each["key"] for each in values])
    if values:
        connection.execute(insert(laws), values)


def remove_rows(connection: Connection, keys: Collection[str]) -> None:
    for key in set(connection.scalars(select(laws.c.key))).intersection(keys):
        connection.execute(delete(laws).where(laws.c.key == key))


def put_teaching(connection: Connection, entry_id: int, teaching: Teaching) -> None:
    """Replaces what that file taught before. What an admin has rejected from this entry stays rejected."""
    of_the_file = {"entry_id": entry_id, "position": teaching.position}
    connection.execute(delete(mentions).filter_by(**of_the_file))
    connection.execute(delete(lessons).filter_by(**of_the_file, rejected=False))
    rejected = set(connection.scalars(select(lessons.c.key).filter_by(entry_id=entry_id, rejected=True)))
    taught = [
        {**of_the_file, "key": key, "name": name_of(law), "law": to_json(law)}
        for key, law in teaching.lessons
        if key not in rejected
    ]
    named = [{**of_the_file, **asdict(each), "own": False} for each in teaching.cited]
    if teaching.own:
        named.append({**of_the_file, **asdict(teaching.own), "own": True})
    for table, rows in ((lessons, taught), (mentions, named)):
        if rows:
            connection.execute(insert(table), rows)


def forget(connection: Connection, entry_id: int) -> None:
    """Takes back all that an entry taught."""
    for table in (lessons, mentions, unstudied):
        connection.execute(delete(table).where(table.c.entry_id == entry_id))


def study_again(connection: Connection, entry_ids: Collection[int] | None = None) -> None:
    """Has the background go over these entries, or over the whole register."""
    wanted = select(entries.c.id).where(IN_THE_REGISTER, entries.c.id.not_in(select(unstudied.c.entry_id)))
    if entry_ids is not None:
        wanted = wanted.where(entries.c.id.in_(entry_ids))
    connection.execute(insert(unstudied).from_select(["entry_id"], wanted))
