"""Extraction → Decision."""

from dataclasses import replace
from datetime import date, datetime

from nlp.extraction import Extraction
from nlp.messages import say
from routing_rules.conditions import Conditions
from routing_rules.context import Context
from routing_rules.deadlines.calendar import Calendar
from routing_rules.deadlines.counting import time_limits
from routing_rules.deadlines.duties import Duties
from routing_rules.decision import Decision, Reason
from routing_rules.destinations import Destinations
from routing_rules.incoming.letter import Letter, is_letter
from routing_rules.incoming.parties import Parties
from routing_rules.incoming.reach import Reach, reach
from routing_rules.incoming.routing import intended_reader, leading_unit
from routing_rules.procedures.competence import competent_body
from routing_rules.procedures.knowledge import Knowledge
from routing_rules.rules import apply_rules


def decide(extraction: Extraction, context: Context, received: date | None = None) -> Decision:
    """For a whole file or for one of its parts.

    Periods are counted from `received`, by default today. Give a datetime where the hour of receipt is known.
    """
    received = received or date.today()
    destinations, calendar = Destinations(context), Calendar(context.calendar)
    conditions = Conditions(extraction, context.directory)
    # A rule settles where a document goes. It cannot settle these.
    doubts = _doubts(extraction)
    if is_incoming(extraction, context):
        letter, office = Letter(extraction, context.directory), context.office
        parties = Parties(letter, office)
        how = reach(parties, office) if office else Reach("act", addressed=bool(letter.header.addressees))
        decision = leading_unit(letter, office, how, context) if office else intended_reader(letter, context)
        # A hint knows of bodies, and an office's own letter goes to one of its units.
        rules = [rule for rule in context.rules if not (office and rule.is_hint)]
        decision = apply_rules(destinations.apply(decision), rules, conditions, destinations)
        decision = replace(decision, deadlines=Duties(parties, how, received, calendar).deadlines())
        doubts += how.doubts
    else:
        decision = competent_body(extraction, context.directory, _knowledge(context, destinations, received))
        decision = apply_rules(destinations.apply(decision), context.rules, conditions, destinations)
        if _falls_to_us(decision, context):
            decision = replace(decision, deadlines=time_limits(extraction, received, calendar))
    return replace(decision, status="review", doubts=(*doubts, *decision.doubts)) if doubts else decision


def is_incoming(extraction: Extraction, context: Context) -> bool:
    """Whether the question is which unit leads, and not which body is competent.

    A confirmed decision on such a document is a Precedent.
    """
    return is_letter(extraction) and (context.office is not None or extraction.procedure is None)


def _knowledge(context: Context, destinations: Destinations, received: date) -> Knowledge:
    return Knowledge(
        home=context.office,
        catalogue=context.catalogue,
        delegations=context.delegations,
        confirmed=context.confirmed,
        names={**destinations.names(), **context.names},
        added=destinations.added(),
        day=received.date() if isinstance(received, datetime) else received,
    )


def _doubts(extraction: Extraction) -> tuple[Reason, ...]:
    doubts = []
    if extraction.document.unread_pages:
        doubts.append(Reason(say("Văn bản có trang chưa đọc được. Hãy xem bản gốc trước khi chuyển.")))
    if extraction.header.draft:
        doubts.append(Reason(say("Đây là bản dự thảo, chưa được ban hành.")))
    return tuple(doubts)


def _falls_to_us(decision: Decision, context: Context) -> bool:
    """Whether a procedure is the duty of this office or of a part of it. With no office known, it may be."""
    office, directory = context.office, context.directory
    if office is None or decision.lead is None:
        return office is None
    agency = directory.agency(decision.lead.id)
    if agency is None:
        return decision.lead.id.startswith(f"{office.id}/") or any(
            each.unit and each.id == decision.lead.id for each in context.destinations
        )
    here = agency.province in (None, office.province) and agency.commune in (None, office.commune)
    return here and office.body in (agency.body, *directory.ancestors(agency.body))
