"""Finding pieces of work, each with its entry."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from sqlalchemy import ColumnElement, Select, func, select

from app.office.workspace import Workspace
from app.store.rows.entries import entries_by_id
from app.store.rows.entry import Entry
from app.store.rows.piece import OPEN, Piece, State
from app.store.rows.pieces import PIECES, piece_of
from app.store.tables import entries, pieces
from nlp.text.spelling import fold

# Urgent work that names no day is wanted on the day that it was given.
_AT_ONCE = (
    select(pieces.c.given_on)
    .where(entries.c.id == pieces.c.entry_id, entries.c.urgency > 0)
    .correlate(pieces)
    .scalar_subquery()
)
_ORDERS = {
    "due": (func.coalesce(pieces.c.due, _AT_ONCE).asc().nulls_last(), pieces.c.id),
    "closed": (pieces.c.closed_on.desc(), pieces.c.id.desc()),
    "entry": (pieces.c.entry_id, pieces.c.id),
}


@dataclass(frozen=True, slots=True)
class WorkQuery:
    """Every filled field must hold."""

    states: tuple[State, ...] = OPEN  # empty for all
    unit: str | None = None  # its id
    person: str | None = None  # a login: what is in that person's hands, and what is in nobody's yet
    requested: bool = False  # only those with a request that waits for its answer
    due_from: date | None = None
    due_to: date | None = None
    closed_from: date | None = None
    closed_to: date | None = None
    arrived_from: date | None = None  # of the entry
    arrived_to: date | None = None
    sort: Literal["due", "closed", "entry"] = "due"  # the soonest, the latest, or the earliest first


@dataclass(frozen=True, slots=True)
class WorkLine:
    piece: Piece
    entry: Entry


def find(workspace: Workspace, query: WorkQuery, offset: int = 0, limit: int | None = None) -> list[WorkLine]:
    """Returns the pieces that the query picks, in its order."""
    ordered = _narrowed(PIECES, query).order_by(*_ORDERS[query.sort]).offset(offset).limit(limit)
    with workspace.database.reading() as connection:
        found = [piece_of(row) for row in connection.execute(ordered)]
        by_id = entries_by_id(connection, sorted({piece.entry_id for piece in found}))
    return [WorkLine(piece, by_id[piece.entry_id]) for piece in found]


def count(workspace: Workspace, query: WorkQuery) -> int:
    """Returns how many pieces the query picks."""
    with workspace.database.reading() as connection:
        return int(connection.execute(_narrowed(select(func.count()).select_from(pieces), query)).scalar_one())


def units_at_work(workspace: Workspace) -> dict[str, str]:
    """Returns the names, by id, of the units that have open work."""
    named = select(pieces.c.unit_id, func.max(pieces.c.unit_name)).where(pieces.c.state.in_(OPEN))
    with workspace.database.reading() as connection:
        return dict(sorted(connection.execute(named.group_by(pieces.c.unit_id)), key=lambda row: fold(row[1])))


def _narrowed(found: Select[*tuple[Any, ...]], query: WorkQuery) -> Select[*tuple[Any, ...]]:
    column = pieces.c
    if query.states:
        found = found.where(column.state.in_(query.states))
    if query.unit is not None:
        found = found.where(column.unit_id == query.unit)
    if query.person:
        found = found.where((column.person == query.person) | column.person.is_(None))
    if query.requested:
        found = found.where(column.asked.is_not(None))
    if arrival := _between(entries.c.arrived, query.arrived_from, query.arrived_to):
        found = found.where(column.entry_id.in_(select(entries.c.id).where(*arrival)))
    return found.where(
        *_between(column.due, query.due_from, query.due_to),
        *_between(column.closed_on, query.closed_from, query.closed_to),
    )


def _between(day: ColumnElement[date], first: date | None, last: date | None) -> list[ColumnElement[bool]]:
    bounds = []
    if first:
        bounds.append(day >= first)
    if last:
        bounds.append(day <= last)
    return bounds
