"""Brings a decision into line with the admin's destinations: renamed, added or switched off."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.messages import Reason, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.decision import Decision, Offer
from routing_rules.office.settings import Destination
from routing_rules.office.units import ready_units


class Destinations:
    """A body in a place ("so-y-te@15") that has no row of its own follows the row of its kind ("so-y-te")."""

    def __init__(self, rows: Iterable[Destination], office: Agency | None, directory: Directory) -> None:
        self._directory, self._office = directory, office
        self._rows = {row.id: row for row in rows}
        if office and not any(row.unit for row in self._rows.values()):
            ready = {unit.id: unit for unit in ready_units(office, directory) if unit.active}
            self._rows = ready | self._rows

    @cached_property
    def added(self) -> dict[str, str]:
        """The names of those that the directory lacks, by id."""
        rows = self._rows.values()
        return {row.id: row.name for row in rows if row.active and self._directory.agency(row.id) is None}

    def names(self) -> dict[str, str]:
        """The id for each name that the admin brought in. A unit's name, such as "Văn phòng", is too common.

        A name that was given to two destinations settles neither.
        """
        meant: dict[str, set[str]] = defaultdict(set)
        for row in self._rows.values():
            if row.active and not row.unit:
                agency = self._directory.agency(row.id)
                own_name = () if agency and agency.name == row.name else (row.name,)
                for name in (*own_name, *row.aliases):
                    meant[fold(name)].add(row.id)
        return {name: ids.pop() for name, ids in meant.items() if len(ids) == 1}

    def offer(self, destination: str, confidence: float, reasons: tuple[Reason, ...]) -> Offer | None:
        """The offer of a destination by its id. None where it is unknown, abolished or switched off."""
        agency, row = self._directory.agency(destination), self._rows.get(destination)
        if agency is None:
            return Offer(row.id, row.name, row.name, confidence, reasons) if row and row.active else None
        if self._office and agency.province is None:
            agency = self._directory.placed(agency.body, self._office.province, self._office.commune)
        offer = Offer(agency.id, agency.name, agency.body.name, confidence, reasons)
        return None if agency.body.abolished else self._kept(offer)

    def apply(self, decision: Decision) -> Decision:
        """The decision under the admin's names, and without the destinations that are switched off."""
        lead, alternatives = self._kept(decision.lead), self._all_kept(decision.alternatives)
        if decision.lead and lead is None:
            off = say(
                "Văn bản ứng với {name}, nhưng quản trị viên đã ngừng dùng nơi nhận này.", name=decision.lead.name
            )
            decision = replace(decision, status="review", doubts=(Reason(off), *decision.doubts))
            if alternatives:
                lead = alternatives.pop(0)
        return replace(
            decision,
            lead=lead,
            supporting=tuple(self._all_kept(decision.supporting)),
            alternatives=tuple(alternatives),
            desk=self._kept(decision.desk),
        )

    def _all_kept(self, offers: Iterable[Offer]) -> list[Offer]:
        return [kept for kept in map(self._kept, offers) if kept]

    def _kept(self, offer: Offer | None) -> Offer | None:
        """The offer under the admin's name for it, or None where it is switched off."""
        if offer is None:
            return None
        row = self._rows.get(offer.id) or self._rows.get(str(offer.destination.anywhere))
        if row is None:
            return offer
        if not row.active:
            return None
        seeded = self._directory.agency(row.id)
        if seeded and seeded.name == row.name:
            return offer
        agency = self._directory.agency(offer.id)
        if agency and row.id != offer.id:  # the kind of body was renamed, and this one keeps its place
            return replace(offer, name=replace(agency, local_name=row.name).name)
        return replace(offer, name=row.name)
