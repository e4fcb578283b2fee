"""What a restore does not turn back: numbers that were issued, what has left the desk, and what was erased.

`old` is always a scratch copy of the backup's database, which is changed here, and `live` the workspace's own.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import Connection, Table, delete, func, insert, select, update

from app.office.arrival.secrecy import unquote
from app.office.upkeep.backup import is_readable
from app.store import search, settings
from app.store.copies.archive import checksums_used
from app.store.copies.transfer import copy_entries, reserve_ids
from app.store.ledger import ERASED, highest_id, origin_of
from app.store.rows import stacks
from app.store.rows.entries import fetch, status_of
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.tables import (
    AnyRow,
    assignments,
    counters,
    entries,
    events,
    files,
    metadata,
    pieces,
    secrets,
    seen_files,
)
from nlp.messages import Message, say

_VERSIONED = [table for table in metadata.sorted_tables if "version" in table.c]


@dataclass(frozen=True, slots=True)
class Named:
    """An entry, as a person is told of it."""

    id: int
    arrived: date
    number: str
    title: str


@dataclass(slots=True)
class Plan:
    """What a restore does to each entry that differs from the backup."""

    kept: list[Named] = field(default_factory=list)  # arrived, numbered, dispatched or added to since: stays as it is
    recovered: list[Named] = field(default_factory=list)  # known only to the ledger: read again from its originals
    reverted: list[Named] = field(default_factory=list)  # loses what was done to it since
    erased: list[Named] = field(default_factory=list)  # deleted, dismissed or marked secret since: does not come back
    dropped: list[Named] = field(default_factory=list)  # of another register than the backup's: set aside

    def fates(self) -> list[tuple[Named, Message]]:
        """Returns each entry with what becomes of it, in words; the gravest first."""
        groups = (
            (self.dropped, say("Ra khỏi sổ; dòng sổ và bản gốc được để riêng")),
            (self.reverted, say("Trở về như lúc sao lưu")),
            (self.recovered, say("Giữ số đến; đọc lại từ bản gốc")),
            (self.kept, say("Giữ nguyên như hiện nay")),
            (self.erased, say("Đã xóa; không lấy lại nội dung")),
        )
        return [(each, fate) for group, fate in groups for each in group]


def compare(old: Connection, live: Connection) -> Plan:
    """Changes nothing."""
    plan, before, now = Plan(), _rows(old), _rows(live)
    if origin_of(old) != origin_of(live):
        plan.dropped = [_named(row) for row in now.values() if row.status != "deleted"]
        return plan
    deeds_before, deeds_now = _deeds(old), _deeds(live)
    registered_before, registered_now = _registrations(old), _registrations(live)
    renumbered = set(live.scalars(select(events.c.entry_id).where(events.c.action == "renumbered")))
    owners = {(row.year, row.number): row.id for row in before.values() if row.number and row.id not in renumbered}
    for row in now.values():
        was = before.get(row.id)
        # Release 0.3.0 gave ids and numbers out again after a restore, so two copies of one register can disagree.
        is_another = row.year and was and was.year and registered_before.get(row.id) != registered_now.get(row.id)
        if is_another or owners.get((row.year, row.number), row.id) != row.id:
            plan.dropped.append(_named(row))
        elif not was:
            plan.kept.append(_named(row))
        elif _is_erased_since(was, row):
            plan.erased.append(_named(row))
        elif was.year and not row.year:  # the backup is the newer one
            continue
        elif _line(was) != _line(row) or (deeds_now[row.id] - deeds_before[row.id] and is_readable(live, row.id)):
            plan.kept.append(_named(row))
        elif _content(was) != _content(row) or was.last_event != row.last_event:
            plan.reverted.append(_named(row))
    plan.erased += [Named(row.id, row.arrived, "", "") for row in _vanished(before, now, highest_id(live))]
    return plan


def merge(old: Connection, live: Connection, plan: Plan, login: str) -> None:
    """Carries over what must outlast the restore."""
    for row in live.execute(select(counters).where(counters.c.name.startswith("incoming "))):
        settings.set_count(old, row.name, max(row.value, settings.count(old, row.name)))
    reserve_ids(old, max(highest_id(old), highest_id(live)))
    _add_missing(old, live, seen_files)  # or the watched folder's files would all come in again
    if origin_of(old) == origin_of(live):
        marked = _marked_since(old, live)
        _take_over(old, live, [each.id for each in (*plan.kept, *plan.erased)])
        _drop_erased_files(old, live)
        for entry in marked:
            unquote(old, entry)
        for each in plan.reverted:
            record(old, each.id, login, "restored", say("Trở về như lúc sao lưu"))
        _add_missing(old, live, secrets)
        _add_missing(old, live, events, events.c.entry_id.is_(None))
    else:
        _add_missing(old, live, secrets, entry_id=None)


def repeat_erasures(old: Connection, live: Connection) -> bool:
    """Takes the content of all that was deleted, dismissed or marked secret out of a backup of the same register.

    Returns whether the backup had any such entry.
    """
    for entry in _marked_since(old, live):
        unquote(old, entry)
    plan = compare(old, live)
    erased = [each.id for each in (*plan.erased, *_split_since(old, live, plan.kept))]
    _take_over(old, live, erased)
    if origin_of(old) == origin_of(live):
        _drop_erased_files(old, live)
    _add_missing(old, live, secrets)
    return bool(erased)


def highest_version(connection: Connection) -> int:
    return max(connection.scalar(select(func.max(table.c.version))) or 0 for table in _VERSIONED)


def set_versions(old: Connection, version: int) -> None:
    """Gives every row that people edit a version that no open form can have seen."""
    for table in _VERSIONED:
        old.execute(update(table).values(version=version))


def forget(old: Connection, ids: Collection[int]) -> None:
    """Removes entries with all that hangs on them."""
    for entry_id in ids:
        old.execute(delete(entries).where(entries.c.id == entry_id))
        search.put(old, entry_id, set())
    if ids:
        search.erase(old, 0)  # no entry's id: this only rewrites the index


def _take_over(old: Connection, live: Connection, ids: list[int]) -> None:
    forget(old, ids)
    copy_entries(live, old, [entry_id for entry_id in sorted(ids) if status_of(live, entry_id)])


def _split_since(old: Connection, live: Connection, changed: list[Named]) -> list[Named]:
    """Returns the entries that the backup has as a whole stack, of which a letter has since been erased."""
    split = set(live.scalars(select(events.c.entry_id).where(events.c.action == "split")))
    in_use, found = set(checksums_used(live)), []
    for each in changed:
        if each.id in split:
            main = old.scalar(select(files.c.checksum).where(files.c.entry_id == each.id, files.c.position == 0))
            if main and main not in in_use:
                found.append(each)
    return found


def _drop_erased_files(old: Connection, live: Connection) -> None:
    """Takes from the other entries what went with an erased one: its stack, and its file as their answer."""
    if highest_id(live) >= highest_id(old):  # or the backup may know of a later split
        stacks.forget(old, stacks.checksums(old) - set(checksums_used(live)))
    for checksum in live.scalars(select(secrets.c.checksum).where(secrets.c.checksum.is_not(None))):
        if not live.scalar(select(pieces.c.id).where(pieces.c.answer_checksum == checksum).limit(1)):
            as_answer = update(pieces).where(pieces.c.answer_checksum == checksum)
            old.execute(as_answer.values(answer_name=None, answer_checksum=None))


def _marked_since(old: Connection, live: Connection) -> list[Entry]:
    """Returns, as the backup has them, the entries that are now secret: other suggestions may quote their subjects."""
    ids = live.scalars(select(secrets.c.entry_id).where(secrets.c.entry_id.is_not(None)))
    return [fetch(old, entry_id) for entry_id in ids if status_of(old, entry_id)]


def _rows(connection: Connection) -> dict[int, AnyRow]:
    last_event = select(func.max(events.c.at)).where(events.c.entry_id == entries.c.id, events.c.action != "restored")
    query = select(entries, last_event.scalar_subquery().label("last_event")).order_by(entries.c.id)
    return {row.id: row for row in connection.execute(query)}


def _registrations(connection: Connection) -> dict[int, object]:
    return dict(connection.execute(select(events.c.entry_id, events.c.at).where(events.c.action == "registered")).all())


def _deeds(connection: Connection) -> defaultdict[int, set[object]]:
    """Returns each entry's originals, answers and dispatches: no restore takes a packet out of a unit's folder."""
    deeds = defaultdict[int, set[object]](set)
    kept = select(files.c.entry_id, files.c.checksum).union(select(pieces.c.entry_id, pieces.c.answer_checksum))
    for entry_id, checksum in connection.execute(kept):
        if checksum:
            deeds[entry_id].add(checksum)
    given = select(assignments.c.entry_id, assignments.c.destination_id, assignments.c.slip, assignments.c.state)
    for row in connection.execute(given.order_by(assignments.c.id)):
        deeds[row.entry_id].add((len(deeds[row.entry_id]), *row))
    return deeds


def _is_erased_since(was: AnyRow, row: AnyRow) -> bool:
    return row.status in ERASED and (was.status != row.status or was.last_event != row.last_event)


def _vanished(before: dict[int, AnyRow], now: dict[int, AnyRow], used_id: int) -> Iterable[AnyRow]:
    """Only an entry that is not in the register can leave the database."""
    return (row for row in before.values() if row.id not in now and row.id <= used_id and not row.year)


def _line(row: AnyRow) -> tuple[object, ...]:
    return row.year, row.number, row.their_number


def _content(row: AnyRow) -> dict[str, object]:
    return row._asdict() | {"version": None, "prediction_id": None}


def _named(row: AnyRow) -> Named:
    title = " ".join(filter(None, (row.symbol, row.subject))) or row.file_name or ""
    return Named(row.id, row.arrived, str(row.number or row.their_number or ""), title)


def _add_missing(old: Connection, live: Connection, table: Table, *conditions: Any, **values: object) -> None:
    query = select(*(column for column in table.c if column.name != "id")).where(*conditions)
    there = set(old.execute(query))
    rows = [row._asdict() | values for row in live.execute(query.order_by(*table.primary_key)) if row not in there]
    if rows:
        old.execute(insert(table), rows)
