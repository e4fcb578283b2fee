"""All that a decision rests on, apart from the document."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from routing_rules.office.settings import CalendarDay, Destination, Rule
from routing_rules.procedures.knowledge import CatalogueEntry, Confirmed, Delegation


@dataclass(frozen=True, slots=True)
class Precedent:
    """An incoming document whose leading unit a person confirmed or changed."""

    subject: str  # the header's
    issuer: str  # the header's, as written
    destination: str  # the unit's id


@dataclass(frozen=True, slots=True)
class Context:
    """An office with no unit among the destinations has the ready units of its kind."""

    office: Agency | None = None
    destinations: tuple[Destination, ...] = ()
    rules: tuple[Rule, ...] = ()
    calendar: tuple[CalendarDay, ...] = ()
    catalogue: tuple[CatalogueEntry, ...] = ()
    delegations: tuple[Delegation, ...] = ()
    confirmed: tuple[Confirmed, ...] = ()  # procedures, oldest first
    precedents: tuple[Precedent, ...] = ()  # incoming documents, oldest first
    names: Mapping[str, str] = field(default_factory=dict)  # a name as written -> the id that a person linked it to
    directory: Directory = field(default_factory=Directory.bundled)
