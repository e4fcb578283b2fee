"""The destinations and rules that a workspace starts with."""

from nlp.directory.bodies import Agency, Body
from nlp.directory.directory import Directory
from routing_rules.office.settings import HINT, Destination, Rule
from routing_rules.office.subjects import table
from routing_rules.office.units import ready_units


def seed_destinations(office: Agency | None = None) -> tuple[Destination, ...]:
    """The office's units, then each of today's bodies as it is called where the office stands."""
    directory = Directory.bundled()
    seeds = {unit.id: unit for unit in ready_units(office, directory)} if office else {}
    for body in directory.current_bodies():
        agency = _near(body, office)
        seeds.setdefault(agency.id, Destination(agency.id, agency.name))
    return tuple(seeds.values())


def seed_rules(office: Agency | None = None) -> tuple[Rule, ...]:
    """Hints by agency and by citation. Each points at one of `seed_destinations(office)`."""
    bodies = Directory.bundled().bodies
    rules = []
    for row in table("rules"):
        destination = _near(bodies[row["destination"]], office).id
        if row["agency"]:
            rules.append(Rule(f"agency:{destination}", destination, agency=row["agency"], priority=HINT))
        rules.append(Rule(f"citation:{destination}", destination, citation=row["citation"], priority=HINT))
    return tuple(rules)


def _near(body: Body, office: Agency | None) -> Agency:
    return Directory.bundled().placed(body, office.province, office.commune) if office else Agency(body)
