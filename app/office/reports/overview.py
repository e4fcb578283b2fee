"""The overview's figures. One condition both counts a figure and lists it, so that the two always agree."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from sqlalchemy import Connection, and_, func, select

from app.office.reports import matters
from app.office.reports.matters import IS_OPEN, IS_UNASSIGNED, Condition, Matter
from app.office.reports.register import arrived_within
from app.office.workspace import Workspace
from app.store.rows.entry import AT_THE_DESK, Status
from app.store.tables import entries, pieces
from nlp.records import replace

Figure = Literal[
    # As things stand today, whenever the document arrived.
    "overdue",
    "soon",  # due within a week
    "open",
    "desk",  # entries that have not gone out
    # Pieces that were closed in the period.
    "closed",
    "on_time",
    "late",
    # Entries that arrived in the period.
    "arrived",
    "suggested",  # dispatched, having had a suggestion
    "changed",  # of those, where a person chose another lead
]

NOBODY = ""  # in place of a unit's id: what no unit has been given yet
_SOON = timedelta(7)
_TODAYS: tuple[Figure, ...] = ("open", "overdue", "soon")
_CLOSED: tuple[Figure, ...] = ("closed", "on_time", "late")
_DECIDED: tuple[Status, ...] = ("pending", "dispatched", "done")


@dataclass(frozen=True, slots=True)
class Pick:
    """One figure of the overview."""

    figure: Figure
    first: date
    last: date
    unit: str | None = None  # its id
    status: Status | None = None


@dataclass(frozen=True, slots=True)
class Load:
    """One unit's figures."""

    unit_id: str
    name: str
    figures: dict[Figure, int]


@dataclass(frozen=True, slots=True)
class Overview:
    first: date
    last: date
    figures: dict[Figure, int]
    by_unit: list[Load]  # the most overdue first
    unassigned: dict[Figure, int]  # what "overdue" and "soon" count besides the units' work
    by_lead: list[Load]  # "suggested" and "changed"; the most changed first
    by_status: dict[Status, int]
    by_day: dict[date, int]


def overview(workspace: Workspace, first: date, last: date) -> Overview:
    """Returns every figure, for the office and for each unit."""
    period, within = Pick("arrived", first, last), arrived_within(first, last)
    with workspace.database.reading() as connection:
        by_unit, by_lead = _by_unit(connection, period), _by_lead(connection, period)
        by_status, by_day = Counter[Status](), Counter[date]()
        keys = entries.c.arrived, entries.c.year, entries.c.status  # in the order of their index
        for day, _, status, count in connection.execute(select(*keys, func.count()).where(within).group_by(*keys)):
            by_status[status] += count
            by_day[day] += count
        figures: dict[Figure, int] = {"arrived": sum(by_status.values())}
        figures["desk"] = _count(connection, Pick("desk", first, last))
        for figure in (*_TODAYS, *_CLOSED, "suggested", "changed"):
            figures[figure] = sum(load.figures.get(figure, 0) for load in (*by_unit, *by_lead))
        unassigned: dict[Figure, int] = {}
        for figure in ("overdue", "soon"):
            unassigned[figure] = _count(connection, Pick(figure, first, last))
            figures[figure] += unassigned[figure]
    return Overview(first, last, figures, by_unit, unassigned, by_lead, dict(by_status.most_common()), by_day)


def listed(workspace: Workspace, pick: Pick, limit: int | None = None) -> list[Matter]:
    """Returns what a figure counts: open work by its deadline, and all else from the latest."""
    is_open = pick.figure in (*_TODAYS, "desk")
    found = []
    with workspace.database.reading() as connection:
        if conditions := _pieces(pick):
            order = pieces.c.due.asc().nulls_last() if is_open else pieces.c.closed_on.desc()
            found += matters.of_pieces(connection, and_(*conditions), order, limit=limit)
        if conditions := _entries(pick):
            order = entries.c.due.asc().nulls_last() if is_open else entries.c.arrived.desc()
            found += matters.of_entries(connection, and_(*conditions), order, limit=limit)
    if is_open:
        found.sort(key=lambda each: each.due or date.max)
    return found[:limit]


def on_time_rate(figures: dict[Figure, int]) -> str:
    """Returns "80% (4/5)", of the closed pieces that had a deadline."""
    return share(figures["on_time"], figures["on_time"] + figures["late"])


def share(part: int, whole: int) -> str:
    """Returns "50% (1/2)". It is rounded down, so that nothing short of all reads as 100%."""
    return f"{100 * part // whole}% ({part}/{whole})" if whole else "—"


def _pieces(pick: Pick) -> list[Condition]:
    """Which pieces the figure counts. Empty where it counts none."""
    column, today = pieces.c, date.today()
    closed = [column.closed_on.between(pick.first, pick.last), column.outcome.is_distinct_from("lapsed")]
    by_figure: dict[Figure, list[Condition]] = {
        "open": [IS_OPEN],
        "overdue": [IS_OPEN, column.due < today],
        "soon": [IS_OPEN, column.due.between(today, today + _SOON)],
        "closed": closed,
        "on_time": [*closed, column.closed_on <= column.due],
        "late": [*closed, column.closed_on > column.due],
    }
    conditions = by_figure.get(pick.figure, [])
    if conditions and pick.unit is not None:
        conditions.append(column.unit_id == pick.unit)
    return conditions


def _entries(pick: Pick) -> list[Condition]:
    """Which entries the figure counts. Empty where it counts none."""
    column, today, within = entries.c, date.today(), arrived_within(pick.first, pick.last)
    if pick.unit and pick.figure in _TODAYS:
        return []
    decided = column.status.concat("").in_(_DECIDED)  # as a bare column, SQLite would go by it and not by the days
    suggested = [within, decided, column.suggested_id.is_not(None)]
    by_figure: dict[Figure, list[Condition]] = {
        "overdue": [IS_UNASSIGNED, column.due < today],
        "soon": [IS_UNASSIGNED, column.due.between(today, today + _SOON)],
        "desk": [column.status.in_(AT_THE_DESK)],
        "arrived": [within],
        "suggested": suggested,
        "changed": [*suggested, column.suggested_id != column.lead_id],
    }
    conditions = by_figure.get(pick.figure, [])
    if conditions and pick.unit:
        conditions.append(column.lead_id == pick.unit)
    if conditions and pick.status:
        conditions.append(column.status == pick.status)
    return conditions


def _count(connection: Connection, pick: Pick) -> int:
    return connection.execute(select(func.count()).select_from(entries).where(*_entries(pick))).scalar_one()


def _by_unit(connection: Connection, period: Pick) -> list[Load]:
    loads: dict[str, Load] = {}
    for figures in (_CLOSED, _TODAYS):  # the first of each takes in the others
        conditions = [and_(*_pieces(replace(period, figure=figure))) for figure in figures]
        counts = select(pieces.c.unit_id, func.max(pieces.c.unit_name), *map(func.count().filter, conditions))
        for unit_id, name, *counted in connection.execute(counts.where(conditions[0]).group_by(pieces.c.unit_id)):
            before = loads[unit_id].figures if unit_id in loads else dict.fromkeys((*_TODAYS, *_CLOSED), 0)
            loads[unit_id] = Load(unit_id, name, before | dict(zip(figures, counted, strict=True)))
    return sorted(loads.values(), key=lambda load: (-load.figures["overdue"], -load.figures["open"], load.name))


def _by_lead(connection: Connection, period: Pick) -> list[Load]:
    column, changed = entries.c, func.count().filter(and_(*_entries(replace(period, figure="changed"))))
    counts = select(column.lead_id, func.max(column.lead_name), func.count(), changed)
    rows = connection.execute(counts.where(*_entries(replace(period, figure="suggested"))).group_by(column.lead_id))
    loads = [Load(lead_id, name, {"suggested": total, "changed": other}) for lead_id, name, total, other in rows]
    return sorted(loads, key=lambda load: (-load.figures["changed"], -load.figures["suggested"], load.name))
