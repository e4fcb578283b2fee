"""Lays the admin's rules over a decision."""

from collections import defaultdict
from collections.abc import Iterable

from nlp.messages import Reason, say
from nlp.records import replace
from routing_rules.decision import Decision, Offer
from routing_rules.office.conditions import Conditions
from routing_rules.office.destinations import Destinations
from routing_rules.office.settings import Rule

_BY_RULE = 0.99
_BY_HINT = 0.3
_ALTERNATIVES = 4


def apply_rules(
    decision: Decision, rules: Iterable[Rule], conditions: Conditions, destinations: Destinations
) -> Decision:
    """The strongest rule that holds decides the lead. Hints only add candidates, and all supporting rules apply."""
    leads: dict[int, list[Offer]] = defaultdict(list)  # by priority
    hints: list[Offer] = []
    supporting: list[Offer] = []
    for rule in sorted(rules, key=lambda rule: -rule.priority):
        needless = rule.is_hint and rule.role == "lead" and decision.status == "routed"
        if needless or not rule.active:
            continue
        reasons = conditions.reasons(rule)
        if not reasons:
            continue
        offer = destinations.offer(rule.destination, _BY_HINT if rule.is_hint else _BY_RULE, reasons)
        if offer is None:
            continue
        if rule.role == "supporting":
            supporting.append(offer)
        elif rule.is_hint:
            hints.append(offer)
        else:
            leads[rule.priority].append(offer)
    if leads:
        decision = _overruled(decision, _distinct(leads[max(leads)]))
    elif hints:
        decision = _hinted(decision, hints, names_nobody=conditions.names_nobody)
    return _supported(decision, supporting)


def _hinted(decision: Decision, hints: list[Offer], *, names_nobody: bool) -> Decision:
    """Hints lead where all else is a weak guess. Otherwise they come last, and claim no more than those before."""
    offers = _distinct((decision.lead, *decision.alternatives))
    if names_nobody and all(offer.confidence < _BY_HINT for offer in offers):
        offers = [*hints, *offers]
    else:
        most = min((offer.confidence for offer in decision.alternatives), default=_BY_HINT)
        offers += [replace(hint, confidence=min(hint.confidence, most)) for hint in hints]
    lead, *others = _distinct(offers)
    room = max(_ALTERNATIVES, len(decision.alternatives))
    return replace(decision, lead=lead, alternatives=tuple(others[:room]))


def _supported(decision: Decision, by_rule: list[Offer]) -> Decision:
    offers = _distinct((*by_rule, *decision.supporting))
    if decision.lead:
        offers = [offer for offer in offers if not offer.repeats(decision.lead)]
    return replace(decision, supporting=tuple(offers))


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
    kept: list[Offer] = []
    for offer in offers:
        if offer and not any(offer.repeats(earlier) for earlier in kept):
            kept.append(offer)
    return kept
