"""What routing knows of this office: seeded, loaded from the database, and kept until it changes."""

import hashlib
import threading
from collections.abc import Callable
from typing import TypeVar

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from app.office.relearning import look_again
from app.store import queue, settings
from app.store.database import Database
from app.store.rows import laws, precedents, remembered, routing_tables, verdicts
from app.store.rows.entry import Entry
from app.store.rows.routing_tables import (
    AGENCY_NAMES,
    CALENDAR,
    DELEGATIONS,
    DESTINATIONS,
    RULES,
    Addressed,
    RoutingTable,
)
from app.store.tables import suggestions
from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.extraction import Excerpt, Extraction, Procedure
from nlp.messages import say
from nlp.records import replace
from nlp.tagging.remembered import RememberedNames
from routing_rules.context import Context
from routing_rules.office.seeds import seed_destinations, seed_rules
from routing_rules.office.settings import Rule

OFFICE = "office"

_OFFICE_ID = "office_id"  # a name may change by decree
_SEEDED = "seeded"
_Row = TypeVar("_Row", Addressed, Rule)


class Cache:
    """Routing indexes the catalogue and the precedents by identity, so each is replaced only when it has changed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._context = Context(revision=-1)
        self._forgotten = -1
        self._last_precedent = 0
        self._lock = threading.Lock()

    def current(self) -> Context:
        """The context as the database has it now."""
        with self._lock, self._database.reading() as connection:
            context, last = self._context, self._last_precedent
            if (revision := settings.count(connection, settings.ROUTING)) != context.revision:
                context = replace(_with_tables(context, connection), revision=revision)
            if (forgotten := settings.count(connection, settings.PRECEDENTS)) != self._forgotten:
                context, last = replace(context, precedents=precedents.of_past_files(connection)), 0
            newer, last = precedents.of_entries(connection, after=last)
            if newer:
                context = replace(context, precedents=(context.precedents + newer)[-precedents.KEPT_IN_MIND :])
            if (caution := verdicts.audit(connection).caution) != context.caution:
                context = replace(context, caution=caution)
            if (names := settings.count(connection, settings.NAMES)) != context.remembered.revision:
                context = replace(context, remembered=RememberedNames(remembered.latest(connection).values(), names))
            self._context, self._forgotten, self._last_precedent = context, forgotten, last
            return context


def is_current(connection: Connection, context: Context) -> bool:
    """Whether the admin's tables and the remembered names are still as the context has them."""
    revisions = settings.count(connection, settings.ROUTING), settings.count(connection, settings.NAMES)
    return revisions == (context.revision, context.remembered.revision)


def usual_context(office: Agency) -> Context:
    return Context(office=office, destinations=seed_destinations(office), rules=seed_rules(office))


def seed(database: Database) -> None:
    """Each set of seeds is laid once, so that desks with different releases do not undo each other's."""
    with database.reading() as connection:
        if _fingerprint(_office(connection)) in (settings.get(connection, _SEEDED) or ()):
            return
    with database.writing() as connection:
        _lay_seeds(connection, _office(connection), settings.get(connection, _SEEDED) or [])
        routing_tables.note_change(connection, None, say("Nạp nơi nhận và quy tắc có sẵn"))


def set_office(connection: Connection, login: str, office: Agency | None) -> None:
    if office == _office(connection):
        return
    settings.put(connection, OFFICE, office and office.name)
    settings.put(connection, _OFFICE_ID, office and office.id)
    laws.study_again(connection)  # "UBND tỉnh" may now mean another province
    former = {row.value.id for row in DESTINATIONS.rows(connection) if row.value.unit and row.origin != "admin"}
    _lay_seeds(connection, office, [])
    units = {each.id for each in seed_destinations(office) if each.unit}
    _follow_units(connection, DESTINATIONS, lambda destination: destination.id, former - units, units)
    _follow_units(connection, RULES, lambda rule: rule.destination, former - units, units)
    text = say("Đặt tên cơ quan là {name}", name=office.name) if office else say("Bỏ tên cơ quan")
    routing_tables.note_change(connection, login, text)


def topic_of(extraction: Extraction, context: Context) -> dict[str, object]:
    """The fields of a `Precedent`, but for its destination. Empty where there is nothing to learn."""
    from routing_rules.decide import is_incoming  # all of routing, which opening a workspace does not need

    header, procedure = extraction.header, extraction.procedure or Procedure()
    if is_incoming(extraction, context):
        return {"subject": header.subject.text, "issuer": _text(header.issuer)} if header.subject else {}
    numbers = list(dict.fromkeys(citation.number for citation in extraction.citations if citation.number))
    topic = {
        "title": _text(procedure.title or header.subject),
        "sector": _text(procedure.sector),
        "code": _text(procedure.code),
    }
    return {**topic, "citations": numbers} if topic["title"] else {}


def set_precedent(connection: Connection, entry_id: int, destination: str | None) -> None:
    """Has routing learn from a person's decision, or with None take it back. Like entries are looked at again."""
    offered = connection.execute(select(suggestions).where(suggestions.c.entry_id == entry_id)).first()
    learned = (destination, offered.topic) if destination and offered and offered.topic else None
    if offered is None or learned == precedents.of_entry(connection, entry_id):
        return
    caution = verdicts.audit(connection).caution
    precedents.forget_entries(connection, [entry_id])
    if learned:
        precedents.add(connection, entry_id, *learned)
    if destination and "subject" in offered.topic and offered.decision.get("lead"):
        sure = offered.decision["status"] == "routed"
        verdicts.note(connection, entry_id, offered.decision["lead"]["id"], sure, destination)
    if verdicts.audit(connection).caution == caution:
        look_again(connection, offered.topic)
    else:
        queue.put_for_undecided(connection, "relearn")


def unlearn(connection: Connection, entry: Entry) -> None:
    """Forgets all that an entry taught, and the imported rows with its subject."""
    learned = precedents.of_entry(connection, entry.id)
    precedents.forget_entries(connection, [entry.id])
    verdicts.forget(connection, entry.id)
    imported = precedents.forget_subject(connection, entry.subject) if entry.subject else []
    if learned or imported:  # their reasons may quote it, and so are written anew
        look_again(connection, learned[1] if learned else {"subject": entry.subject}, "reconsider")


def _text(excerpt: Excerpt | None) -> str:
    return excerpt.text if excerpt else ""


def _follow_units(
    connection: Connection, table: RoutingTable[_Row], unit_of: Callable[[_Row], str], gone: set[str], present: set[str]
) -> None:
    """What an admin made for a former office's units rests until those units are back.

    The resting rows are noted, so that one that the admin switched off stays off.
    """
    key = f"resting {table.table.name}"
    was_resting, resting = settings.get(connection, key) or [], []
    for row in table.rows(connection):
        if row.origin == "seed":
            continue
        value, unit = row.value, unit_of(row.value)
        rests = not value.active and value.id in was_resting
        if rests and unit in present:
            table.write(connection, replace(value, active=True), row.origin, row)
        elif value.active and unit in gone:
            table.write(connection, replace(value, active=False), row.origin, row)
            resting.append(value.id)
        elif rests:
            resting.append(value.id)
    settings.put(connection, key, resting)


def _lay_seeds(connection: Connection, office: Agency | None, earlier: list[str]) -> None:
    destinations = enumerate(seed_destinations(office))
    DESTINATIONS.seed(connection, (Addressed(**asdict(seed), position=place) for place, seed in destinations))
    RULES.seed(connection, seed_rules(office))
    settings.put(connection, _SEEDED, [*earlier, _fingerprint(office)])


def _fingerprint(office: Agency | None) -> str:
    return hashlib.sha256(msgspec.json.encode((seed_destinations(office), seed_rules(office)))).hexdigest()[:16]


def _office(connection: Connection) -> Agency | None:
    office_id = settings.get(connection, _OFFICE_ID)
    return Directory.bundled().agency(office_id) if office_id else None


def _with_tables(context: Context, connection: Connection) -> Context:
    destinations = DESTINATIONS.values(connection)
    return replace(
        context,
        office=_office(connection),
        destinations=destinations,
        duties={each.id: each.duties for each in destinations if each.duties},
        rules=RULES.values(connection),
        calendar=CALENDAR.values(connection),
        delegations=DELEGATIONS.values(connection),
        catalogue=routing_tables.catalogue(connection),
        names={each.name: each.agency for each in AGENCY_NAMES.values(connection) if each.agency},
    )
