"""Brings a decision into line with the admin's destinations: renamed, added or switched off."""

from collections import defaultdict
from dataclasses import replace

from nlp.messages import Reason, say
from nlp.text.spelling import fold
from routing_rules.context import Context
from routing_rules.decision import Decision, Offer
from routing_rules.office.units import ready_units


class Destinations:
    """A body in a place ("so-y-te@15") that has no row of its own follows the row of its kind ("so-y-te")."""

    def __init__(self, context: Context) -> None:
        self._directory, self._office = context.directory, context.office
        self._rows = {destination.id: destination for destination in context.destinations}
        if context.office and not any(row.unit for row in context.destinations):
            self._rows = {
                unit.id: unit for unit in ready_units(context.office, context.directory) if unit.active
            } | self._rows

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
        """None where the destination is unknown, abolished or switched off."""
        agency, row = self._directory.agency(destination), self._rows.get(destination)
        if agency is None:
            return Offer(row.id, row.name, row.name, confidence, reasons) if row and row.active else None
        if self._office and agency.province is None:
            agency = self._directory.placed(agency.body, self._office.province, self._office.commune)
        offer = Offer(agency.id, agency.name, agency.body.name, confidence, reasons)
        return None if agency.body.abolished else self._kept(offer)

    def apply(self, decision: Decision) -> Decision:
        lead = self._kept(decision.lead)
        alternatives = tuple(filter(None, map(self._kept, decision.alternatives)))
        decision = replace(decision, supporting=tuple(filter(None, map(self._kept, decision.supporting))))
        if decision.lead and lead is None:
            off = say(
                "Văn bản ứng với {name}, nhưng quản trị viên đã ngừng dùng nơi nhận này.", name=decision.lead.name
            )
            lead, alternatives = (alternatives[0], alternatives[1:]) if alternatives else (None, ())
            decision = replace(decision, status="review", doubts=(Reason(off), *decision.doubts))
        return replace(decision, lead=lead, alternatives=alternatives, desk=self._kept(decision.desk))

    def _kept(self, offer: Offer | None) -> Offer | None:
        if offer is None:
            return None
        row = self._rows.get(offer.id) or self._rows.get(offer.id.partition("@")[0] if "/" not in offer.id else "")
        if row is None:
            return offer
        if not row.active:
            return None
        seeded, agency = self._directory.agency(row.id), self._directory.agency(offer.id)
        if seeded and seeded.name == row.name:
            return offer
        return replace(
            offer, name=replace(agency, local_name=row.name).name if agency and row.id != offer.id else row.name
        )
