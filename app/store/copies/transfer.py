"""Copies a workspace: its files, and its rows between any two of SQLite and PostgreSQL."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Column, ColumnElement, Connection, MetaData, Table, delete, func, insert, or_, select, update

from app.store import search, settings
from app.store.batches import batches
from app.store.database import Database
from app.store.files import explained, make_folder, write_whole
from app.store.ledger import HIGHEST_ID, LEDGER, highest_id
from app.store.location import MODELS, ORIGINALS, OUTBOX
from app.store.originals import Originals
from app.store.settings import CHANGES, NAMES, PRECEDENTS, ROUTING
from app.store.tables import entries, metadata, predictions
from nlp.tagging.card import CARD

_ROWS_AT_ONCE = 200
_SEQUENCES = Table("sqlite_sequence", MetaData(), Column("name"), Column("seq"))


def copy_database(source: Database, target: Database) -> None:
    """In one transaction on each side. Both have one format, which need not be today's."""
    with source.reading() as old, target.writing() as new:
        copy_rows(old, new)


def copy_rows(old: Connection, new: Connection) -> None:
    """Replaces all rows of `new`. No entry id that either side has used will be given out again."""
    old_tables, new_tables = _tables(old), _tables(new)
    counts = {name: settings.count(new, name) for name in (CHANGES, ROUTING, PRECEDENTS, NAMES)}
    used_id = max(highest_id(old), highest_id(new))
    for table in reversed(new_tables.values()):
        new.execute(delete(table))
    for name, table in new_tables.items():
        rows = old.execute(select(old_tables[name]).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            new.execute(insert(table), list(map(dict, some)))
        if table.autoincrement_column is not None and new.dialect.name == "postgresql":
            _advance_sequence(new, name, new.scalar(select(func.max(table.c.id))) or 0)
    reserve_ids(new, used_id)
    search.copy_all(old, new)
    # Open windows compare these counters with what they last saw, so none may come back to an earlier value.
    for name, count in counts.items():
        settings.set_count(new, name, max(count, settings.count(new, name)) + 1)


def reserve_ids(connection: Connection, used_id: int) -> None:
    """Makes every later entry's id higher than this one."""
    settings.set_count(connection, HIGHEST_ID, used_id)
    if connection.dialect.name == "postgresql":
        _advance_sequence(connection, "entries", used_id)
        return
    mine = _SEQUENCES.c.name == "entries"
    reached = connection.scalar(select(_SEQUENCES.c.seq).where(mine)) or 0
    connection.execute(delete(_SEQUENCES).where(mine))
    connection.execute(insert(_SEQUENCES).values(name="entries", seq=max(reached, used_id)))


def copy_entries(source: Connection, target: Connection, ids: Sequence[int]) -> None:
    """Copies these entries, which the target lacks, with all that hangs on them. Both have today's format.

    An entry keeps its id. The rows under it move up, in their order, to ids that are free in the target.
    """
    for some in batches(ids, _ROWS_AT_ONCE):
        chosen: dict[Table, ColumnElement[bool]] = {entries: entries.c.id.in_(some)}
        shifts = {entries: 0}
        for table in metadata.sorted_tables:
            parents = {key.parent.name: key.column.table for key in table.foreign_keys if key.column.table in chosen}
            if parents:
                links = (
                    table.c[name].in_(select(parent.c.id).where(chosen[parent])) for name, parent in parents.items()
                )
                chosen[table] = or_(*links)
            if table not in chosen:
                continue
            rows = [dict(row) for row in source.execute(select(table).where(chosen[table])).mappings()]
            if rows and table is not entries and table.autoincrement_column is not None:
                taken = target.scalar(select(func.max(table.c.id))) or 0
                shifts[table] = max(0, taken + 1 - min(row["id"] for row in rows))
            for row in rows:
                for name, owner in (parents | {"id": table}).items():
                    if row.get(name) is not None:
                        row[name] += shifts.get(owner, 0)
            if rows:
                target.execute(insert(table), rows)
        moved = entries.c.prediction_id + shifts.get(predictions, 0)  # the one reference that is no foreign key
        target.execute(update(entries).where(chosen[entries]).values(prediction_id=moved))
    for entry_id in ids:
        search.put(target, entry_id, search.stored(source, entry_id))


def copy_files(source: Path, target: Path, *, compare: bool = True) -> None:
    """Copies the originals, models, outbox and ledger. Nothing in the target is removed, and each file appears whole.

    Without `compare`, an original that is already there is taken to be right.
    """
    originals = Originals(target / ORIGINALS)
    with explained(target):
        for path in (source / ORIGINALS).glob("*/[!.]*"):
            if compare or not originals.path(path.name).exists():
                originals.keep(path.read_bytes())
        copy_models(source, target)
        for path in (*(source / OUTBOX).rglob("[!.]*"), source / LEDGER):
            if path.is_file():
                copy_file(path, source, target)


def copy_models(source: Path, target: Path) -> None:
    """Copies each finished model that differs. Its card comes last, so that half a model is never taken for one."""
    with explained(target):
        for path in model_files(source):
            copy_file(path, source, target)


def copy_file(path: Path, source: Path, target: Path) -> None:
    """Copies a file under `source` to the same place under `target`, unless it is there already."""
    copy = target / path.relative_to(source)
    for parent in reversed(path.relative_to(source).parents[:-1]):
        make_folder(target / parent)
    data = path.read_bytes()
    if not copy.is_file() or copy.read_bytes() != data:
        write_whole(copy, data)
        with suppress(OSError):  # some shares have no modes
            copy.chmod(copy.parent.stat().st_mode & 0o660)


def model_files(folder: Path) -> Iterator[Path]:
    """Of the finished models: a folder without its card is a run, or a copy that was cut short."""
    for card in sorted((folder / MODELS).glob(f"[!.]*/{CARD}")):
        yield from sorted(path for path in card.parent.rglob("*") if path.is_file() and path != card)
        yield card


def _tables(connection: Connection) -> dict[str, Table]:
    """As the database has them, parents first."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version" and not name.startswith("search"))
    return {table.name: table for table in found.sorted_tables}


def _advance_sequence(connection: Connection, table: str, used_id: int) -> None:
    """Never turns it back: PostgreSQL would not undo that with the transaction."""
    sequence = func.pg_get_serial_sequence(table, "id")
    connection.execute(select(func.setval(sequence, func.greatest(func.nextval(sequence), used_id + 1), False)))
