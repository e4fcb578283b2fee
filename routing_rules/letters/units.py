"""The units of an office, and which of them has each subject."""

from nlp.directory.bodies import Agency, Body
from routing_rules.context import Context
from routing_rules.office.settings import Destination
from routing_rules.office.subjects import remit, subject_names
from routing_rules.office.units import ready_units


class Units:
    def __init__(self, office: Agency, context: Context) -> None:
        self.office, self._directory = office, context.directory
        ready = ready_units(office, context.directory)
        kept = [destination for destination in context.destinations if destination.unit]
        self.active = {unit.id: unit for unit in kept or ready if unit.active}
        ready_names = {(unit.id, unit.name) for unit in ready}
        self.named_by_admin = [unit for unit in self.active.values() if (unit.id, unit.name) not in ready_names]
        # Where several have a subject, the specialist takes it: Sở Du lịch, not Sở Văn hóa, Thể thao và Du lịch.
        widest_first = sorted(self.active.values(), key=lambda unit: -len(unit.subjects))
        self.owners = {subject: unit.id for unit in widest_first for subject in unit.subjects}
        self.own_field = frozenset(remit(office.body, context.directory))  # of a department
        self.own_phrases = tuple(sorted(self.owners.keys() - subject_names().keys()))
        self._by_body = {body.id: unit for unit in self.active if (body := self.body(unit))}

    @property
    def secretariat(self) -> Destination | None:
        """The unit that takes what no other does."""
        offices = (unit for unit in self.active.values() if "office-work" in unit.subjects)
        return next(offices, next(iter(self.active.values()), None))

    def body(self, unit: str) -> Body | None:
        """What a unit is in the directory, if it is there."""
        agency = self._directory.agency(unit)
        return agency.body if agency else None

    def author(self, issuer: Body | None) -> str | None:
        """The unit that does an issuer's work today."""
        return self.of(self._directory.heirs(issuer)[0]) if issuer else None

    def of(self, body: Body) -> str | None:
        """The unit that a body is, or is a part of."""
        line = (body, *self._directory.ancestors(body))
        return next((self._by_body[each.id] for each in line if each.id in self._by_body), None)
