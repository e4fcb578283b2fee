"""What the office's delegations say of a procedure."""

from datetime import date

from nlp.extraction import Excerpt
from nlp.messages import Message, say
from nlp.text.spelling import fold
from routing_rules.office.conditions import alternatives, has_phrase
from routing_rules.office.settings import Delegation
from routing_rules.procedures.by_office.matching import NATIONAL_CODE, code_key
from routing_rules.procedures.evidence import Evidence
from routing_rules.procedures.offers import NAMED, Offers, Option, ahead, at


def with_delegations(options: list[Option], offers: Offers, day: date) -> list[Option]:
    """The options, led by the body that the strongest delegation in force on `day` names."""
    delegated: list[Option] = []
    strengths = []
    for delegation in sorted(offers.context.delegations, key=_strength, reverse=True):
        words = _covered_words(delegation, offers.evidence) if delegation.is_in_force(day) else None
        if words and (option := offers.for_id(delegation.to, NAMED)):
            delegated.append(option.because(at(words, _told(delegation))))
            strengths.append(_strength(delegation))
    if not delegated:
        return options
    lead, *others = delegated
    equals = delegated[: strengths.count(strengths[0])]
    if any(other.offer.id != lead.offer.id for other in equals):
        lead = lead.doubted(at(offers.evidence.title, say("Có nhiều ủy quyền cùng hiệu lực cho thủ tục này.")))
    return ahead([lead], [*others, *options])


def _strength(delegation: Delegation) -> tuple[bool, bool, date]:
    """The narrowest wins, and among equals the latest."""
    return bool(delegation.code), bool(delegation.title), delegation.since or date.min


def _told(delegation: Delegation) -> Message:
    if delegation.basis:
        return say("Thủ tục này đã được ủy quyền hoặc phân cấp theo {basis}.", basis=delegation.basis)
    return say("Thủ tục này đã được ủy quyền hoặc phân cấp.")


def _covered_words(delegation: Delegation, evidence: Evidence) -> Excerpt | None:
    """The words by which a delegation covers this procedure, or None where one of its conditions fails."""
    conditions = (
        (delegation.code, evidence.code, _has_code),
        (delegation.title, evidence.title, has_phrase),
        (delegation.sector, evidence.sector, has_phrase),
    )
    first = None
    for condition, words, has in conditions:
        wanted = alternatives(condition)
        if not wanted:
            continue
        if words is None or not any(has(words.text, each) for each in wanted):
            return None
        first = first or words
    return first


def _has_code(code: str, wanted: str) -> bool:
    """`wanted` may be several, as pasted from the decision: "1.013226, 1.013227.000.00.00.H38"."""
    codes = NATIONAL_CODE.findall(wanted) or [wanted]
    return fold(code_key(code)) in map(fold, codes)
