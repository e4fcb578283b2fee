"""What the imported catalogue says of a procedure."""

from collections import defaultdict
from dataclasses import replace

from nlp.directory.bodies import Body
from nlp.directory.linking import Link
from nlp.extraction import Excerpt
from nlp.messages import Reason, say
from routing_rules.office.settings import CatalogueEntry
from routing_rules.procedures.by_office.matching import LastBuilt, code_key, title_key
from routing_rules.procedures.offers import NAMED, Offers, Option, ahead, at
from routing_rules.procedures.questions import question


def with_catalogue(options: list[Option], offers: Offers) -> list[Option]:
    """The options, led by the catalogue's bodies unless a current text states its own."""
    evidence = offers.evidence
    found = _look_up(offers)
    if found is None:
        return options
    entries, reason = found
    listings = _listings(entries, offers)
    if not listings:
        return _with_unlisted(entries, reason, options, offers)
    bodies = _in_order_of(options, listings)
    listed = [option.because(reason) for body in bodies for option in offers.for_body(body, NAMED)]

    if evidence.states_current_body:
        stated, *others = options
        if stated.body_id == bodies[0].id:
            return [stated.because(reason), *others]
        differs = say("Văn bản và danh mục thủ tục hành chính ghi hai cơ quan khác nhau. Hãy kiểm tra.")
        return [*ahead([stated.doubted(at(evidence.title, differs))], listed), *others]

    lead, *others = listed
    if all(bodies[0] in listing for listing in listings):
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


def _look_up(offers: Offers) -> tuple[list[CatalogueEntry], Reason] | None:
    """The entries with the procedure's code, or else with its title."""
    code, title = offers.evidence.code, offers.evidence.title
    index = _index(offers.context.catalogue)
    if code and code_key(code.text) in index:
        text = say("Danh mục thủ tục hành chính ghi cơ quan này cho mã {code}.", code=code.text)
        return index[code_key(code.text)], at(code, text)
    if title_key(title.text) in index:
        text = say("Danh mục thủ tục hành chính ghi cơ quan này cho thủ tục cùng tên.")
        return index[title_key(title.text)], at(title, text)
    return None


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
