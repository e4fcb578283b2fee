"""What the portal's catalogue says of a procedure: as the admin imported it, or else as it ships."""

from collections import defaultdict

from nlp.directory.bodies import Body
from nlp.directory.linking import Link
from nlp.extraction import Excerpt
from nlp.messages import Reason, say
from nlp.records import replace
from routing_rules.office.settings import CatalogueEntry
from routing_rules.procedures.by_office.bundled import AS_OF, bundled_index
from routing_rules.procedures.by_office.matching import LastBuilt, code_key, title_key
from routing_rules.procedures.offers import NAMED, Offers, Option, ahead, at
from routing_rules.procedures.questions import question


def with_catalogue(options: list[Option], offers: Offers) -> list[Option]:
    """The options, led by the catalogue's bodies unless a current text states its own."""
    evidence = offers.evidence
    entries, words = _look_up(_index(offers.context.catalogue), offers)
    if not entries:
        return options
    if words is evidence.code:
        reason = at(words, say("Danh mục thủ tục hành chính ghi cơ quan này cho mã {code}.", code=words.text))
    else:
        reason = at(words, say("Danh mục thủ tục hành chính ghi cơ quan này cho thủ tục cùng tên."))
    listings = _listings(entries, offers)
    if not listings:
        return _with_unlisted(entries, reason, options, offers)
    if not evidence.states_current_body:
        return _led_by(listings, reason, options, offers)
    bodies = _in_order_of(options, listings)
    stated, *others = options
    if stated.body_id == bodies[0].id:
        return [stated.because(reason), *others]
    differs = say("Văn bản và danh mục thủ tục hành chính ghi hai cơ quan khác nhau. Hãy kiểm tra.")
    return [*ahead([stated.doubted(at(evidence.title, differs))], _listed(bodies, reason, offers)), *others]


def with_bundled_catalogue(options: list[Option], offers: Offers) -> list[Option]:
    """The options, led by the bundled catalogue's bodies where the text is old or silent and the admin's has no word.

    It grows old, so it never contradicts a current text. A title alone settles only what the text also points to.
    """
    evidence = offers.evidence
    has_own_word = any(offers.is_linked_by_hand(named.link) or not named.link.bodies for named in evidence.stated)
    if evidence.states_current_body or has_own_word or _look_up(_index(offers.context.catalogue), offers)[0]:
        return options
    entries, words = _look_up(bundled_index(), offers)
    listings = _listings(entries, offers)
    if not listings:
        return options
    text = say("Danh mục của Cổng Dịch vụ công (tháng {month}) ghi cơ quan này cho thủ tục này.", month=AS_OF)
    lead, *others = _led_by(listings, at(words, text), options, offers)
    if options and options[0].body_id == lead.body_id:
        by_text = options[0].offer.reasons
        return [replace(lead, offer=replace(lead.offer, reasons=(*lead.offer.reasons, *by_text))), *others]
    if words is evidence.code:
        return [lead, *others]
    if options and not options[0].doubts:  # a namesake at another level, as likely as not
        return [*ahead(options[:1], [lead]), *options[1:]]
    differs = say("Danh mục chỉ khớp tên thủ tục, còn văn bản chỉ đến nơi khác. Hãy kiểm tra.")
    return [lead.doubted(at(words, differs)), *others]


def _listed(bodies: list[Body], reason: Reason, offers: Offers) -> list[Option]:
    return [option.because(reason) for body in bodies for option in offers.for_body(body, NAMED)]


def _led_by(listings: list[list[Body]], reason: Reason, options: list[Option], offers: Offers) -> list[Option]:
    evidence, office = offers.evidence, offers.context.office
    bodies = _in_order_of(options, listings)
    bodies.sort(key=lambda body: office is None or body != office.body)  # of several, the office's own level leads
    lead, *others = _listed(bodies, reason, offers)
    if all(bodies[0] in listing for listing in listings):
        if office is None or office.body != bodies[0]:
            lead = lead.asking(question(bodies[0], bodies[1:], evidence, offers.directory))
    else:
        namesakes = say("Danh mục có nhiều thủ tục cùng tên, do các cơ quan khác nhau thực hiện.")
        lead = lead.doubted(at(evidence.title, namesakes))
    return ahead([lead, *others], options)


@LastBuilt
def _index(entries: tuple[CatalogueEntry, ...]) -> dict[str, list[CatalogueEntry]]:
    index = defaultdict(list)
    for entry in entries:
        for key in {code_key(entry.code), title_key(entry.title)} - {""}:
            index[key].append(entry)
    return dict(index)


def _look_up(index: dict[str, list[CatalogueEntry]], offers: Offers) -> tuple[list[CatalogueEntry], Excerpt]:
    """The entries with the procedure's code, or else with its title, and the words that were looked up."""
    code, title = offers.evidence.code, offers.evidence.title
    if code and code_key(code.text) in index:
        return index[code_key(code.text)], code
    return index.get(title_key(title.text), []), title


def _listings(entries: list[CatalogueEntry], offers: Offers) -> list[list[Body]]:
    """The bodies of each entry. One title may stand for a procedure at each level, so the text's level narrows them."""
    listings, at_level = [], []
    for entry in entries:
        bodies = _bodies_of(entry, offers)
        if bodies:
            listings.append(bodies)
        if any(body.level in offers.evidence.levels for body in bodies):
            at_level.append(bodies)
    return at_level or listings


def _bodies_of(entry: CatalogueEntry, offers: Offers) -> list[Body]:
    topics = (Excerpt(entry.title, 0, len(entry.title)),)
    bodies = []
    for name in entry.agencies:
        for link in offers.directory.listed(name):
            # Only the kind of body is taken from the catalogue, so a doubt about its place does not matter.
            kinds = {agency.body for agency in offers.directory.today(link, topics).agencies}
            if len(kinds) == 1 and not link.indirect:
                bodies.append(kinds.pop())
    return bodies


def _in_order_of(options: list[Option], listings: list[list[Body]]) -> list[Body]:
    """Each listed body once, with those that the text also points to first."""
    offered = [option.body_id for option in options]
    bodies = dict.fromkeys(body for listing in listings for body in listing)
    return sorted(bodies, key=lambda body: offered.index(body.id) if body.id in offered else len(offered))


def _with_unlisted(
    entries: list[CatalogueEntry], reason: Reason, options: list[Option], offers: Offers
) -> list[Option]:
    """Where the catalogue names no one body of the directory: the admin's own destination, or else a question."""
    if offers.evidence.states_current_body:
        return options
    names = list(dict.fromkeys(name for entry in entries for name in entry.agencies))
    known = []
    for name in names:
        if option := offers.for_id(offers.meant_by(Link(0, len(name), name)), NAMED):
            known.append(option.because(reason))
    all_mean_one = len(known) == len(names) and len({option.offer.id for option in known}) == 1
    if all_mean_one:
        return ahead(known[:1], options)
    ranked = ahead(known, options) if known else options
    if not ranked:
        return []
    text = say("Danh mục thủ tục hành chính ghi “{names}”, chưa rõ là nơi nhận nào.", names="; ".join(names))
    return [ranked[0].doubted(replace(reason, text=text)), *ranked[1:]]
