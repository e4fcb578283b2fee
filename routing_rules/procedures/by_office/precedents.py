"""What the office's past decisions say of a procedure.

One confirmation may be no more than Enter on a guess. So only repeated, agreeing decisions on the very same
procedure make the program sure; anything less orders the candidates and leaves the doubts as they were.
"""

from dataclasses import dataclass

import numpy as np

from nlp.messages import Reason, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.context import Precedent
from routing_rules.destination_id import DestinationId
from routing_rules.procedures.by_office.matching import LastBuilt, code_key, title_key
from routing_rules.procedures.evidence import Evidence
from routing_rules.procedures.offers import SUCCEEDED, Offers, Option, ahead, at
from routing_rules.procedures.ours import is_the_office, own_unit
from routing_rules.procedures.suggester.memory import Index, number_term, title_terms

AGREEING = 2  # the fewest decisions on one procedure that settle it
RECENT = 3  # the latest decisions on it, none of which may differ
_REMEMBERED = 5000
_ALIKE = 0.55  # the least likeness at which another procedure suggests anything
_AS_ALIKE = 0.005
_LEARNT = 0.7  # the confidence in a past destination that leads but is not settled
_RUNNER_UP = 0.4


@dataclass(frozen=True)
class _Past:
    precedents: tuple[Precedent, ...]
    index: Index
    keys: list[tuple[str, str, str]]  # of each one's code, title and sector


@dataclass(frozen=True, slots=True)
class _Practice:
    """Where the office has lately sent this procedure, or else the one most like it."""

    destination: DestinationId
    same_procedure: bool
    settled: bool


def with_precedents(options: list[Option], offers: Offers) -> list[Option]:
    """The options, with the office's practice among them as far as it can be trusted."""
    evidence = offers.evidence
    practice = _practice(offers)
    learnt = offers.for_id(str(practice.destination), _LEARNT) if practice else None
    if practice is None or learnt is None:
        return options
    reason = _recalled(practice, evidence)
    if not options:
        return [_leading(learnt, practice, reason, evidence)]

    lead, *others = options
    went_inside = is_the_office(lead.offer.destination, offers.context) and own_unit(
        practice.destination, offers.context
    )
    if went_inside or practice.destination.covers(lead.offer.destination):
        if practice.settled and not evidence.stated:
            # Only the doubts about its place, and the questions about the applicant, are left.
            lead = replace(lead.at_least(SUCCEEDED), doubts=learnt.doubts)
        return [lead if went_inside else lead.because(reason), *others]

    text_prevails = evidence.states_current_body or not (practice.same_procedure or lead.doubts)
    if text_prevails:
        if practice.same_procedure or not evidence.stated:
            differs = say("Cơ quan từng chuyển thủ tục như thế này đến {name}.", name=learnt.offer.name)
            lead = lead.doubted(at(evidence.title, differs))
        return [lead, learnt.rated(_RUNNER_UP, reason), *others]
    # Where the applicant's own facts decide, the last applicants' say nothing of this one.
    learnt = replace(learnt, questions=lead.questions)
    return ahead([_leading(learnt, practice, reason, evidence)], options)


def with_unit_precedents(units: list[Option], offers: Offers) -> list[Option]:
    """The office's own units, with the one that it has given this procedure to first."""
    practice = _practice(offers)
    unit = own_unit(practice.destination, offers.context) if practice else None
    learnt = offers.for_id(unit, _LEARNT)
    if practice is None or learnt is None:
        return units
    lead, *others = units
    reason = _recalled(practice, offers.evidence)
    if lead.offer.id == unit and not practice.settled:
        return [lead.because(reason), *others]
    return ahead([_leading(learnt, practice, reason, offers.evidence)], units)


def _recalled(practice: _Practice, evidence: Evidence) -> Reason:
    if practice.same_procedure:
        return at(evidence.title, say("Cơ quan đã chuyển chính thủ tục này đến nơi này."))
    return at(evidence.title, say("Cơ quan đã chuyển một thủ tục tương tự đến nơi này."))


def _leading(learnt: Option, practice: _Practice, reason: Reason, evidence: Evidence) -> Option:
    if practice.settled:
        return learnt.rated(SUCCEEDED, reason)
    return learnt.because(reason).doubted(at(evidence.title, say("Gợi ý này mới dựa trên ít lần chuyển trước đây.")))


def _practice(offers: Offers) -> _Practice | None:
    if not offers.context.past_procedures:
        return None
    past = _past(offers.context.past_procedures)
    same = _others(_on_same_procedure(past, offers.evidence), offers)
    latest = (same or _others(_on_most_alike(past, offers.evidence), offers))[-RECENT:]
    if not latest:
        return None
    # The commune or province belongs to that file, so only the kind of body carries over.
    destinations = [DestinationId.parse(each.destination).anywhere for each in latest]
    agreed = len(same) >= AGREEING and len(set(destinations)) == 1
    return _Practice(destinations[-1], bool(same), settled=agreed and _fits_level(destinations[-1], offers))


def _others(precedents: list[Precedent], offers: Offers) -> list[Precedent]:
    """Without the entry that is being decided."""
    entry = offers.context.entry
    return [each for each in precedents if not entry or each.entry != entry]


def _on_same_procedure(past: _Past, evidence: Evidence) -> list[Precedent]:
    """By code where both have one. Else by title, unless the sectors differ: many sectors have a "Cấp lại thẻ"."""
    code = code_key(evidence.code.text) if evidence.code else ""
    title = title_key(evidence.title.text)
    sector = fold(evidence.sector.text) if evidence.sector else ""
    found = []
    for precedent, (its_code, its_title, its_sector) in zip(past.precedents, past.keys, strict=True):
        if code and its_code:
            same = code == its_code
        else:
            other_sector = bool(sector and its_sector) and sector != its_sector
            same = title == its_title and not other_sector
        if same:
            found.append(precedent)
    return found


def _on_most_alike(past: _Past, evidence: Evidence) -> list[Precedent]:
    numbers = tuple(citation.number for citation in evidence.citations if citation.number)
    sector = evidence.sector.text if evidence.sector else ""
    likeness = past.index.likeness(_terms(evidence.title.text, sector, numbers))
    if likeness.max() < _ALIKE:
        return []
    return [past.precedents[number] for number in np.flatnonzero(likeness >= likeness.max() - _AS_ALIKE)]


def _fits_level(destination: DestinationId, offers: Offers) -> bool:
    """One title may stand for a procedure at each level, so the province's practice does not settle the commune's."""
    body = offers.directory.bodies.get(destination.body)
    levels = {"commune" if level == "district" else level for level in offers.evidence.levels}
    if body is None or not levels or body.level in ("regional", "other"):
        return True
    return body.level in levels


@LastBuilt
def _past(precedents: tuple[Precedent, ...]) -> _Past:
    latest = precedents[-_REMEMBERED:]
    index = Index.of([_terms(each.title, each.sector, each.citations) for each in latest])
    return _Past(latest, index, [(code_key(each.code), title_key(each.title), fold(each.sector)) for each in latest])


def _terms(title: str, sector: str, numbers: tuple[str, ...]) -> set[str]:
    laws = {f"law {number_term(number)}" for number in numbers[:5]}
    return title_terms(title) | {f"sector {fold(sector)}"} | laws
