"""Lays the admin's rules over a decision."""

from collections.abc import Iterable
from dataclasses import replace

from nlp.messages import Reason, say
from routing_rules.decision import Decision, Offer
from routing_rules.office.conditions import Conditions
from routing_rules.office.destinations import Destinations
from routing_rules.office.settings import HINT, Rule

_BY_RULE = 0.99
_BY_HINT = 0.3
_ALTERNATIVES = 4


def apply_rules(
    decision: Decision, rules: Iterable[Rule], conditions: Conditions, destinations: Destinations
) -> Decision:
    leads: dict[int, list[Offer]] = {}
    supporting: list[Offer] = []
    for rule in sorted(rules, key=lambda rule: -rule.priority):
        hint = rule.is_hint
        needless = hint and rule.role == "lead" and decision.status == "routed"
        reasons = conditions.reasons(rule) if rule.active and not needless else ()
        if reasons and (offer := destinations.offer(rule.destination, _BY_HINT if hint else _BY_RULE, reasons)):
            (leads.setdefault(max(rule.priority, HINT), []) if rule.role == "lead" else supporting).append(offer)
    hints = leads.pop(HINT, [])
    if leads:
        decision = _overruled(decision, _distinct(leads[max(leads)]))
    elif hints:
        offers = _distinct((decision.lead, *decision.alternatives))
        weak = conditions.names_nobody and all(offer.confidence < _BY_HINT for offer in offers)
        # Unless all else is a weak guess they come last, and may claim no more than the candidates before them.
        most = min((offer.confidence for offer in decision.alternatives), default=_BY_HINT)
        last = [replace(offer, confidence=min(offer.confidence, most)) for offer in hints]
        lead, *others = _distinct((*hints, *offers) if weak else (*offers, *last))
        decision = replace(
            decision, lead=lead, alternatives=tuple(others[: max(_ALTERNATIVES, len(decision.alternatives))])
        )
    beside = _distinct((*supporting, *decision.supporting))
    return replace(
        decision, supporting=tuple(offer for offer in beside if not (decision.lead and offer.repeats(decision.lead)))
    )


def _overruled(decision: Decision, winners: list[Offer]) -> Decision:
    doubts: tuple[Reason, ...] = ()
    if len(winners) > 1:
        names = "; ".join(offer.name for offer in winners)
        doubts = (Reason(say("Các quy tắc cùng mức ưu tiên chỉ đến những nơi khác nhau: {names}.", names=names)),)
        winners = [replace(offer, confidence=round(_BY_RULE / len(winners), 3)) for offer in winners]
    passed_over = (
        replace(offer, confidence=round(offer.confidence * (1 - _BY_RULE), 3))
        for offer in _distinct((decision.lead, *decision.alternatives))
    )
    lead, *others = _distinct((*winners, *passed_over))
    alternatives = tuple(others[:_ALTERNATIVES])
    return replace(
        decision, status="review" if doubts else "routed", lead=lead, alternatives=alternatives, doubts=doubts
    )


def _distinct(offers: Iterable[Offer | None]) -> list[Offer]:
    first: dict[str, Offer] = {}
    for offer in filter(None, offers):
        if not any(map(offer.repeats, first.values())):
            first[offer.id] = offer
    return list(first.values())
