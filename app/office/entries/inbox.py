"""Finding entries: filters, sorting, search, and the links between letters."""

from collections.abc import Iterable
from datetime import date
from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Select, false, func, or_, select

from app.office.workspace import Workspace
from app.store import search
from app.store.rows.entries import ENTRIES, HAS_LATE_WORK, entry_of, fetch
from app.store.rows.entry import UNFINISHED, URGENCIES, Entry, Status
from app.store.tables import citations, entries, people
from nlp.assembly import tidy
from nlp.extraction import Urgency
from nlp.text.spelling import fold

Sort = Literal["added", "number", "arrived", "issued", "status", "destination", "urgency", "due"]

_SORT_KEYS = {
    "added": (),
    "number": (entries.c.year, entries.c.number),
    "arrived": (entries.c.arrived,),
    "issued": (entries.c.issued,),
    "status": (entries.c.status,),
    "destination": (entries.c.lead_name,),
    "urgency": (entries.c.urgency,),
    "due": (entries.c.due,),
}
_LONGEST_QUERY = 300


class Query(Struct, frozen=True):
    """Every filled field must hold."""

    statuses: tuple[Status, ...] = ()  # empty for all; see the groups in app.store.rows.entry
    or_late_work: bool = False  # whatever their status, also those with a late file that waits for a person
    destination: str | None = None  # the lead's id
    leader: str | None = None  # a name: submitted to that leader, or to none whom the program knows
    urgency: Urgency | None = None  # at least this urgent
    overdue: bool = False
    due_by: date | None = None
    arrived_from: date | None = None
    arrived_to: date | None = None
    # Searches ignore case and accents. Words are looked for side by side, and if no document has them so, anywhere.
    text: str = ""  # in the text, the header, the files' names and the incoming number
    cited: str = ""  # "61/2018/NĐ-CP", "Luật Đất đai"
    agency: str = ""  # named in the text, as written or by its name of today
    sort: Sort = "added"  # blanks come last either way
    descending: bool = True


class Page(Struct, frozen=True):
    entries: list[Entry]
    total: int


class Link(Struct, frozen=True):
    entry: Entry
    certain: bool  # the dates agree too; a number alone may be another body's, or another year's


def page(workspace: Workspace, query: Query, offset: int = 0, limit: int = 200) -> Page:
    with workspace.database.reading() as connection:
        found = select(entries.c.id).where(*_filters(query), *_searches(connection, query))
        total = connection.execute(found.with_only_columns(func.count(), maintain_column_froms=True)).scalar_one()
        keys = (key.desc() if query.descending else key.asc() for key in _SORT_KEYS[query.sort])
        last = entries.c.id.desc() if query.descending else entries.c.id.asc()
        order = [*(key.nulls_last() for key in keys), last]
        # Only ids are sorted; the wide rows are fetched for one page.
        ids = connection.scalars(found.order_by(*order).offset(offset).limit(limit)).all()
        rows = connection.execute(ENTRIES.where(entries.c.id.in_(ids)).order_by(*order))
        return Page(list(map(entry_of, rows)), total)


def get(workspace: Workspace, entry_id: int) -> Entry:
    """Raises Conflict where it is gone."""
    with workspace.database.reading() as connection:
        return fetch(connection, entry_id)


def get_all(workspace: Workspace, entry_ids: Iterable[int]) -> list[Entry]:
    """Those that are gone are left out."""
    with workspace.database.reading() as connection:
        return list(map(entry_of, connection.execute(ENTRIES.where(entries.c.id.in_(set(entry_ids))))))


def counts(workspace: Workspace) -> dict[Status, int]:
    with workspace.database.reading() as connection:
        by_status = select(entries.c.status, func.count()).where(entries.c.status != "kept").group_by(entries.c.status)
        return dict(connection.execute(by_status).all())


def leads(workspace: Workspace) -> dict[str, str]:
    """The names by id of the destinations that lead any entry, for the filter."""
    named = select(entries.c.lead_id, func.max(entries.c.lead_name)).group_by(entries.c.lead_id)
    with workspace.database.reading() as connection:
        rows = connection.execute(named.where(entries.c.lead_id.is_not(None), entries.c.status != "kept"))
        return dict(sorted(rows, key=lambda row: fold(row[1])))


def cited_by(workspace: Workspace, entry: Entry) -> list[Link]:
    """The registered letters that this entry cites."""
    found = ENTRIES.join(citations, citations.c.symbol_key == entries.c.symbol_key)
    return _links(workspace, entry, found.where(citations.c.entry_id == entry.id), entries.c.issued)


def citing(workspace: Workspace, entry: Entry) -> list[Link]:
    """The registered letters that cite this entry."""
    cited = entries.alias()
    found = ENTRIES.join(citations, citations.c.entry_id == entries.c.id)
    found = found.join(cited, cited.c.symbol_key == citations.c.symbol_key).where(cited.c.id == entry.id)
    return _links(workspace, entry, found, cited.c.issued)


def overdue_on(day: date) -> ColumnElement[bool]:
    return (entries.c.due < day) & entries.c.status.in_(UNFINISHED)


def _links(
    workspace: Workspace, entry: Entry, found: Select[*tuple[Any, ...]], issued: ColumnElement[date]
) -> list[Link]:
    same_day = citations.c.issued == issued
    found = found.where(entries.c.id != entry.id, entries.c.year.is_not(None)).order_by(entries.c.id)
    with workspace.database.reading() as connection:
        undated = connection.execute(found.where(or_(citations.c.issued.is_(None), issued.is_(None)))).all()
        dated = connection.execute(found.where(same_day)).all()
    links = {
        row.id: Link(entry_of(row), certain) for rows, certain in ((undated, False), (dated, True)) for row in rows
    }
    return sorted(links.values(), key=lambda link: (not link.certain, link.entry.id))


def _filters(query: Query) -> list[ColumnElement[bool]]:
    column = entries.c
    filters = [column.status.in_(query.statuses) if query.statuses else column.status != "kept"]
    if query.or_late_work:
        filters[0] |= HAS_LATE_WORK
    if query.destination:
        filters.append(column.lead_id == query.destination)
    if query.leader:
        others = select(people.c.name).where(people.c.role == "leader", people.c.name != query.leader)
        filters.append(column.leader.is_(None) | column.leader.not_in(others))
    if query.urgency:
        filters.append(column.urgency >= URGENCIES.index(query.urgency))
    if query.overdue:
        filters.append(overdue_on(date.today()))
    if query.due_by:
        filters.append(column.due <= query.due_by)
    if query.arrived_from:
        filters.append(column.arrived >= query.arrived_from)
    if query.arrived_to:
        filters.append(column.arrived <= query.arrived_to)
    return filters


def _searches(connection: Connection, query: Query) -> list[ColumnElement[bool]]:
    asked: dict[search.Field, str] = {"text": query.text, "cited": query.cited, "agency": query.agency}
    return [
        _search(connection, field, text) for field, typed in asked.items() if (text := tidy(typed[:_LONGEST_QUERY]))
    ]


def _search(connection: Connection, field: search.Field, text: str) -> ColumnElement[bool]:
    if not (terms := search.phrase(field, text)):
        return false()
    if not connection.scalar(search.matching(connection, terms).limit(1)):
        terms = {term for each in search.phrases_of(text) for term in search.phrase(field, each)}
    found = entries.c.id.in_(search.matching(connection, terms))
    if field == "text" and text.isdecimal() and len(text) < 9:
        return found | (entries.c.number == int(text)) | (entries.c.their_number == text.lstrip("0"))
    return found
