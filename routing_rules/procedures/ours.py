"""Whether a destination is this office, one of its units, or a body under it."""

from routing_rules.context import Context
from routing_rules.destination_id import DestinationId
from routing_rules.office.units import ready_units


def is_the_office(destination: DestinationId, context: Context) -> bool:
    """Whether it is the office itself, with its place or without."""
    return context.office is not None and destination.covers(DestinationId.parse(context.office.id))


def own_unit(destination: DestinationId, context: Context) -> str | None:
    """Returns the id of the active unit that it is, with its place or without."""
    if context.office is None:
        return None
    units = [each for each in context.destinations if each.unit] or ready_units(context.office, context.directory)
    return next((unit.id for unit in units if unit.active and destination.covers(DestinationId.parse(unit.id))), None)


def falls_to_us(destination: DestinationId, context: Context) -> bool:
    """Whether its work is the duty of this office or of a part of it. With no office known, it may be."""
    office, directory = context.office, context.directory
    if office is None or own_unit(destination, context):
        return True
    agency = directory.agency(str(destination))
    if agency is None:
        return destination.is_unit_of(DestinationId.parse(office.id))
    here = agency.province in (None, office.province) and agency.commune in (None, office.commune)
    return here and office.body in (agency.body, *directory.ancestors(agency.body))
