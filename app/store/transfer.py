"""Copies a workspace: its files, and its rows between any two of SQLite and PostgreSQL."""

from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, select

from app.store import search, settings
from app.store.database import Database
from app.store.files import explained, make_folder, write_whole
from app.store.location import MODELS, ORIGINALS, OUTBOX
from app.store.originals import Originals
from app.store.settings import CHANGES, PRECEDENTS, ROUTING
from nlp.tagging.card import CARD

_ROWS_AT_ONCE = 200


def copy_database(source: Database, target: Database) -> None:
    """In one transaction on each side. Both have one format, which need not be today's."""
    with source.reading() as old, target.writing() as new:
        copy_rows(old, new)


def copy_rows(old: Connection, new: Connection) -> None:
    old_tables, new_tables = _tables(old), _tables(new)
    counts = {name: settings.count(new, name) for name in (CHANGES, ROUTING, PRECEDENTS)}
    for table in reversed(new_tables.values()):
        new.execute(delete(table))
    search.clear(new)
    for name, table in new_tables.items():
        rows = old.execute(select(old_tables[name]).execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.mappings().partitions():
            new.execute(insert(table), list(map(dict, some)))
        if new.dialect.name == "postgresql" and table.autoincrement_column is not None:
            following = func.coalesce(func.max(table.c.id), 0) + 1
            new.execute(select(func.setval(func.pg_get_serial_sequence(name, "id"), following, False)))
    for entry_id in old.scalars(select(old_tables["entries"].c.id)).all():
        search.put(new, entry_id, search.stored(old, entry_id))
    # Open windows compare these counters with what they last saw, so none may come back to an earlier value.
    for name, count in counts.items():
        settings.set_count(new, name, max(count, settings.count(new, name)) + 1)


def copy_files(source: Path, target: Path, *, compare: bool = True) -> None:
    """Originals, models and the outbox. Nothing in the target is removed, and each file appears whole.

    Without `compare`, an original that is already there is taken to be right.
    """
    originals = Originals(target / ORIGINALS)
    with explained(target):
        for path in (source / ORIGINALS).glob("*/[!.]*"):
            if compare or not originals.path(path.name).exists():
                originals.keep(path.read_bytes())
        outbox = (path for path in (source / OUTBOX).rglob("[!.]*") if path.is_file())
        for path in (*model_files(source), *outbox):
            copy = target / path.relative_to(source)
            for parent in reversed(copy.parents[: len(copy.parts) - len(target.parts) - 1]):
                make_folder(parent)
            data = path.read_bytes()
            if not copy.is_file() or copy.read_bytes() != data:
                write_whole(copy, data)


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
