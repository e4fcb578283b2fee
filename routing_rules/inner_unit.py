"""A procedure for which this office is competent goes on to the unit inside it."""

from nlp.extraction import Extraction, Header
from nlp.messages import say
from routing_rules.decision import Offer
from routing_rules.letters.letter import Letter
from routing_rules.letters.ranker.own_tasks import OwnTasks
from routing_rules.letters.ranker.ranking import RISKS, rank
from routing_rules.letters.units import Units
from routing_rules.procedures.by_office.precedents import with_unit_precedents
from routing_rules.procedures.offers import SUCCEEDED, Offers, Option, ahead, at
from routing_rules.procedures.ours import is_the_office
from routing_rules.procedures.roles import is_desk

_RISKS = (0.05, *RISKS[1:])  # a procedure has one matter, which its title and sector state, so the bar is lower


def with_inner_unit(options: list[Option], extraction: Extraction, offers: Offers) -> list[Option]:
    """The options, with the office's units in place of the office where it leads.

    The first unit keeps every doubt about whether the office is competent at all.
    """
    context = offers.context
    if context.office is None or not options or not is_the_office(options[0].offer.destination, context):
        return options
    office, *others = options
    units = Units(context.office, context)
    inner = _by_field(extraction, units, offers)
    if not inner:
        return options
    if named := _named(units, offers):
        inner = ahead([named], inner)
    lead, *rivals = with_unit_precedents(inner, offers)
    ours = at(offers.evidence.title, say("Thủ tục thuộc thẩm quyền của cơ quan mình."))
    offer = lead.offer
    confidence = offer.confidence * office.offer.confidence
    reasons = (*office.offer.reasons, ours, *offer.reasons)
    lead = Option(
        Offer(offer.id, offer.name, offer.body, confidence, reasons), (*office.doubts, *lead.doubts), office.questions
    )
    bodies = [each for each in others if not is_the_office(each.offer.destination, context)]
    return [lead, *sorted((*rivals, *bodies), key=lambda each: -each.offer.confidence)]


def _by_field(extraction: Extraction, units: Units, offers: Offers) -> list[Option]:
    """Ranks by the title, the sector and the legal basis. The steps speak mostly of the one-stop desk."""
    evidence = offers.evidence
    title = evidence.title
    bare = Extraction(
        extraction.document, title.start, title.end, header=Header(subject=title), citations=evidence.citations
    )
    sector = OwnTasks((evidence.sector,) if evidence.sector else ())
    ranking = rank(Letter(bare, offers.context), units, offers.context, sector, risks=_RISKS)
    return [Option(offer, ranking.doubts) for offer in ranking.offers]


def _named(units: Units, offers: Offers) -> Option | None:
    """The one unit of ours that the text states beside the office, or that its steps give the work to."""
    evidence = offers.evidence
    working = [named for mention, named in evidence.mentions if mention.role == "competent"]
    found = {}
    for named in (*evidence.stated, *working):
        agency = named.today.settled
        if agency and not is_desk(named.link) and (unit := units.of(agency.body)):
            found[unit] = named.link
    if len(found) != 1:
        return None
    [(unit, link)] = found.items()
    option = offers.for_id(unit, SUCCEEDED)
    return option and option.because(at(link, say("Văn bản giao việc giải quyết cho “{name}”.", name=link.text)))
