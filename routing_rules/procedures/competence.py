"""The decision for a procedure, or for any text read with no office in mind: which body is competent today?"""

from collections.abc import Callable
from datetime import date

from nlp.extraction import Extraction
from nlp.messages import Reason, say
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.decision import Decision, Offer
from routing_rules.procedures.by_office.catalogue import with_bundled_catalogue, with_catalogue
from routing_rules.procedures.by_office.delegations import with_delegations
from routing_rules.procedures.by_office.precedents import with_precedents
from routing_rules.procedures.by_text import for_plain_text, for_procedure
from routing_rules.procedures.evidence import gather
from routing_rules.procedures.offers import NAMED, SUCCEEDED, Offers, Option
from routing_rules.procedures.roles import Role, is_desk
from routing_rules.procedures.suggester.model import Suggester

Step = Callable[[list[Option], Extraction, Offers], list[Option]]

_MOST_ALTERNATIVES = 8
_MOST_SUPPORTING = 6
_DOUBTED = 0.8  # the most that is claimed for a lead that a person must check


def competent_body(extraction: Extraction, context: Context, day: date, last: Step | None = None) -> Decision:
    """Decides by the text, and then by each stronger ground in turn. Delegations must be in force on `day`.

    `last` has the final word on a procedure's options.
    """
    offers = Offers(gather(extraction, context.directory, context.office), context)
    suggester = Suggester.bundled()
    if extraction.procedure:
        options = for_procedure(offers, suggester.rank(offers.evidence, context.directory))
        options = with_bundled_catalogue(options, offers)
        options = with_precedents(options, offers)
        options = with_catalogue(options, offers)
        options = with_delegations(options, offers, day)
        if last:
            options = last(options, extraction, offers)
    else:
        options = for_plain_text(offers, suggester)
    if not options:
        return Decision(doubts=(Reason(say("Không tìm thấy căn cứ nào để chọn nơi giải quyết.")),))
    lead = options[0]
    doubts = tuple(dict.fromkeys((*lead.questions, *lead.doubts, *_doubts_about_reading(extraction, lead))))
    confidence = min(lead.offer.confidence, _DOUBTED if doubts else NAMED)
    alternatives = _distinct(options[1:], lead)[:_MOST_ALTERNATIVES]
    return Decision(
        status="review" if doubts else "routed",
        lead=_at_most(lead.offer, confidence),
        supporting=_distinct(_in_role(offers, "consulted"), lead)[:_MOST_SUPPORTING],
        alternatives=tuple(_at_most(offer, confidence) for offer in alternatives),
        desk=_desk(offers, lead),
        doubts=doubts,
    )


def _doubts_about_reading(extraction: Extraction, lead: Option) -> list[Reason]:
    document = extraction.document
    return [
        Reason(say("Đoạn dùng làm căn cứ được nhận dạng chữ chưa chắc chắn."), reason.start, reason.end)
        for reason in lead.offer.reasons[:1]
        if reason.start is not None and reason.end is not None and document.is_doubtful(reason.start, reason.end)
    ]


def _at_most(offer: Offer, confidence: float) -> Offer:
    return replace(offer, confidence=round(min(offer.confidence, confidence), 3))


def _distinct(options: list[Option], lead: Option) -> tuple[Offer, ...]:
    offers: dict[str, Offer] = {}
    for option in options:
        if not option.offer.repeats(lead.offer):
            offers.setdefault(option.offer.id, option.offer)
    return tuple(offers.values())


def _in_role(offers: Offers, role: Role) -> list[Option]:
    return [
        option
        for mention, named in offers.evidence.mentions
        if mention.role == role and named.today.settled
        for option in offers.for_name(named, role, SUCCEEDED)
    ]


def _desk(offers: Offers, lead: Option) -> Offer | None:
    """A one-stop desk, or else another body that takes the file in. A bare name gets the level of the lead."""
    agency = offers.directory.agency(lead.offer.id)
    for mention, named in offers.evidence.mentions:
        if is_desk(named.link) and mention.role == "desk":
            body = next((body for body in named.bodies if agency and body.level == agency.body.level), named.bodies[0])
            return _at_most(offers.for_name(named, "desk", SUCCEEDED, body)[0].offer, SUCCEEDED)
    receiving = _in_role(offers, "receiving")
    return receiving[0].offer if receiving and all(each.body_id != lead.body_id for each in receiving) else None
