"""Which unit leads on an incoming document or, with no office known, whom the document is for."""

from collections.abc import Sequence

from nlp.assembly import from_text
from nlp.directory.bodies import Agency
from nlp.directory.linking import Link
from nlp.extraction import Attachment, Excerpt, Extraction, Header
from nlp.messages import Reason, say
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.decision import Decision, Offer, OurTask
from routing_rules.letters.letter import Letter
from routing_rules.letters.ranker.own_tasks import own_tasks
from routing_rules.letters.ranker.ranking import rank
from routing_rules.letters.reach import Reach
from routing_rules.letters.units import Units

_ALTERNATIVES = 3
_BESIDE_SURE = 2  # alternatives
_WORTH_OFFERING = 0.005
_CLEAR = 0.7  # the confidence from which a task has a unit of its own
_ADDRESSEE = 0.97  # the confidence in the one body under Kính gửi
_GUESS = 0.6  # the most for a department, while it is not known who is reading


def leading_unit(
    letter: Letter, office: Agency, reach: Reach, context: Context, attachments: Sequence[Attachment] = ()
) -> Decision:
    """Returns the unit of ours that should lead, with those that should help."""
    ranking = rank(letter, Units(office, context), context, own_tasks(reach.tasks, letter, office, attachments))
    if not ranking.offers:
        return Decision(duty=reach.duty, doubts=ranking.doubts)
    lead, *others = ranking.offers
    doubts = ranking.doubts
    if not doubts:
        others = others[:_BESIDE_SURE]
    return Decision(
        "review" if doubts else "routed",
        replace(lead, reasons=(*lead.reasons, *reach.reasons)),
        ranking.supporting,
        tuple(others[:_ALTERNATIVES]),
        duty=reach.duty,
        doubts=doubts,
    )


def unit_for(task: OurTask, context: Context) -> Offer | None:
    """Returns the unit that one task would go to if it were a letter's subject, where that is clear enough to offer."""
    if context.office is None:
        return None
    words = task.work.text
    for name in reversed(context.directory.mentions(words)):  # "gửi Sở Tài chính" is not about money
        words = words[: name.start] + words[name.end :]
    document = from_text(words)
    end = len(document.text)
    alone = Extraction(document, 0, end, header=Header(subject=Excerpt(document.text, 0, end)))
    offers = rank(Letter(alone, context), Units(context.office, context), context).offers
    return offers[0] if offers and offers[0].confidence >= _CLEAR else None


def intended_reader(letter: Letter, context: Context) -> Decision:
    """With no office known: the one body that the letter is addressed to, or else the department for its subject."""
    directory = context.directory
    links = [
        link
        for each in letter.header.addressees
        for link in letter.corrected(directory.listed(letter.text, each.start, each.end), each.start, each.end)
    ]
    committee = directory.placed(directory.bodies["ubnd-tinh"], letter.province)
    ranking = rank(letter, Units(committee, replace(context, destinations=())), context)
    likely = [offer for offer in ranking.offers if offer.confidence >= _WORTH_OFFERING or offer is ranking.offers[0]]
    by_subject = [replace(offer, confidence=min(offer.confidence, _GUESS)) for offer in likely]
    no_office = Reason(say("Chưa chọn cơ quan của bạn, nên chưa thể chuyển văn bản đến đúng đơn vị bên trong."))
    meant = letter.linked.get(letter.excerpt(links[0].start, links[0].end)) if len(links) == 1 else None
    if meant and (chosen := context.destination_table.offer(meant, _ADDRESSEE, (_sent_to(links[0]),))):
        return Decision("routed", chosen, (), tuple(offer for offer in by_subject[:2] if not offer.repeats(chosen)))
    if len(links) != 1 or not links[0].bodies or " cac " in f" {letter.bare[links[0].start : links[0].end]}":
        return Decision(lead=by_subject[0], alternatives=tuple(by_subject[1:_ALTERNATIVES]), doubts=(no_office,))
    [link] = links
    today = directory.today(link, (letter.title,), committee)
    reasons = (_sent_to(link), *today.reasons)
    confidence = _ADDRESSEE if today.settled else round(_GUESS / len(today.agencies), 3)
    lead, *others = (Offer(each.id, each.name, each.body.name, confidence, reasons) for each in today.agencies)
    others += [offer for offer in by_subject[:2] if not offer.repeats(lead)]
    return Decision(
        "routed" if today.settled else "review", lead, (), tuple(others[:_ALTERNATIVES]), doubts=today.doubts
    )


def _sent_to(link: Link) -> Reason:
    return Reason(say("Văn bản gửi “{who}”.", who=link.text), link.start, link.end)
