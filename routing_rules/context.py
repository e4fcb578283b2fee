"""All that a decision rests on, apart from the document."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.tagging.remembered import NO_NAMES, RememberedNames
from nlp.text.spelling import fold
from routing_rules.office.destinations import Destinations
from routing_rules.office.settings import CalendarDay, CatalogueEntry, Delegation, Destination, Rule


class Precedent(Struct, frozen=True, kw_only=True):
    """A letter or a procedure whose lead a person confirmed or changed. It is stored by these fields' names."""

    destination: str  # the id of the lead
    entry: int = 0  # the entry that it was; 0 for a row of a past register
    # Of a letter, as its header has them:
    subject: str = ""
    issuer: str = ""
    # Of a procedure:
    title: str = ""
    sector: str = ""
    code: str = ""
    citations: tuple[str, ...] = ()  # numbers


@dataclass(frozen=True)
class Context:
    """An office with no unit among the destinations has the ready units of its kind."""

    office: Agency | None = None
    destinations: tuple[Destination, ...] = ()
    rules: tuple[Rule, ...] = ()
    calendar: tuple[CalendarDay, ...] = ()
    catalogue: tuple[CatalogueEntry, ...] = ()
    delegations: tuple[Delegation, ...] = ()
    precedents: tuple[Precedent, ...] = ()  # oldest first
    entry: int = 0  # the entry that is being decided, which is no precedent for itself
    duties: Mapping[str, str] = field(default_factory=dict)  # a unit's id -> sentences from the office's regulation
    caution: int = 0  # from 0 to 3; each step lowers the risk that a letter's unit may bear and be `routed`
    names: Mapping[str, str] = field(default_factory=dict)  # a name as written -> the id that a person linked it to
    remembered: RememberedNames = NO_NAMES  # what officers have labelled or removed
    directory: Directory = field(default_factory=Directory.bundled)
    revision: int = 0  # of the admin's tables, as the history numbers them

    @cached_property
    def past_letters(self) -> tuple[Precedent, ...]:
        return tuple(each for each in self.precedents if each.subject)

    @cached_property
    def past_procedures(self) -> tuple[Precedent, ...]:
        return tuple(each for each in self.precedents if each.title)

    @cached_property
    def destination_table(self) -> Destinations:
        return Destinations(self.destinations, self.office, self.directory)

    def meant_by(self, name: str) -> str | None:
        """The id that a person gave to a name: by linking it, or else as a destination's name or alias."""
        return self._ids_by_name.get(fold(name))

    @cached_property
    def _ids_by_name(self) -> dict[str, str]:
        linked = {fold(name): destination for name, destination in self.names.items()}
        return self.destination_table.names() | linked
