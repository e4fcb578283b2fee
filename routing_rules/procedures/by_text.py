"""The options that the text itself gives, best first, before the office's own knowledge is heard."""

from collections import defaultdict
from itertools import pairwise

from nlp.directory.bodies import Body
from nlp.directory.succession import on_topic
from nlp.messages import Reason, say
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.procedures.evidence import Evidence, Named, without
from routing_rules.procedures.offers import NAMED, SUCCEEDED, Offers, Option, at
from routing_rules.procedures.questions import question, which_case
from routing_rules.procedures.roles import MAY_LEAD, Mention, Role
from routing_rules.procedures.suggester.examples import mentioned_bodies
from routing_rules.procedures.suggester.model import Suggester, Suggestion

# Set by the cross-validation that `python -m training.builders.suggester` prints.
SURE_SUGGESTED = 0.92
SURE_IF_STATED = 0.97  # higher, since an old text cannot show that its work was handed down
_SURE_BY_TOPIC = 0.5  # for the successor to which the title's own words lead
_SETTLED = 0.85
_ONLY_MENTIONED = 0.6
_TO_OVERRULE = 0.15  # the margin by which a suggestion must beat the stated body to lead in its place
_LEAST_TO_OVERRULE = 0.5
_CONTESTED = 0.35  # a body that the text does not state is this likely too
_ALSO_COMPETENT = 0.75
_WORTH_OFFERING = 0.1
_GROUNDS = ("stated", "successor", "described", "handed down", "sector", "mentions", "issuer", "in title")
_SETTLING_TITLE = 0.35
_TITLE_ALIKE = 0.2
_MOST_MENTIONS = 40
_NO_ONE_OFFICE = (
    "bo-quan-ly-chuyen-nganh",
    "so-quan-ly-chuyen-nganh",
    "co-quan-dai-dien-chu-so-huu",
    "bo-phan-mot-cua",
)


def for_procedure(offers: Offers, ranked: list[Suggestion]) -> list[Option]:
    """The stated bodies where the text can be trusted, and else the suggester's."""
    evidence = offers.evidence
    known = [named for named in evidence.stated if named.link.bodies and not named.link.indirect]
    all_abolished = bool(known) and all(named.link.bodies[0].abolished for named in known)
    outdated = evidence.predates_reform or (evidence.year is not None and all_abolished)
    taught = any(offers.is_linked_by_hand(named.link) for named in evidence.stated)
    unknown = not known and any(not named.link.bodies for named in evidence.stated)
    trusted = evidence.stated and (taught or unknown or not outdated)
    options = _as_stated(offers, ranked) if trusted else _as_suggested(offers, ranked)
    if options and options[0].body_id in _NO_ONE_OFFICE:
        text = say("“{name}” không phải một cơ quan cụ thể. Hồ sơ thuộc nơi nào?", name=options[0].offer.name)
        options[0] = options[0].asking(at(evidence.title, text))
    return options


def _as_stated(offers: Offers, ranked: list[Suggestion]) -> list[Option]:
    """A current procedure's own word stands. The suggester only orders the bodies that it lists."""
    evidence, home = offers.evidence, offers.context.office
    probability = {suggestion.body: suggestion.probability for suggestion in ranked}

    def precedence(named: Named) -> tuple[bool, bool, bool, bool, bool, float]:
        link = named.link
        known = bool(link.bodies) or offers.is_linked_by_hand(link)
        ours = home is not None and home.body in named.bodies
        best = max((probability.get(body, 0) for body in named.bodies), default=0)
        office = all(body.level != "other" for body in named.bodies)
        return not link.indirect, known, ours, not link.described, office, best

    stated = sorted(evidence.stated, key=precedence, reverse=True)
    options = [option for named in stated for option in _options(offers, named)]
    first = stated[0]
    doubts = []
    if first.link.indirect:
        doubts.append(
            at(first.link, say("Văn bản không nêu đích danh cơ quan giải quyết. Việc này được giao cho nơi nào?"))
        )
    if evidence.year is None:
        for body, reason in offers.handed_down(first).items():
            doubts.append(reason)
            options += [option.rated(0.3, reason) for option in offers.for_body(body, 0.3)]
    if first.bodies and not (home and home.body in first.bodies):
        lead = first.bodies[0]
        rivals = [body for named in stated[1:] if not named.link.indirect for body in named.bodies if body != lead]
        options[0] = options[0].asking(question(lead, rivals, evidence, offers.directory))
        doubts += _no_way_to_choose(lead, rivals, offers)
    if _in_several_places(options[0].body_id, options) and not options[0].doubts:
        doubts.append(at(first.link, say("Văn bản nêu cơ quan này ở nhiều địa phương. Hồ sơ thuộc nơi nào?")))
    likely = [each for each in ranked if each.probability >= _WORTH_OFFERING and _has_grounds(each)]
    return [options[0].doubted(*doubts), *options[1:], *_suggested(offers, likely, at_most=0.3)]


def _in_several_places(body_id: str, options: list[Option]) -> bool:
    places = {option.offer.destination.place for option in options if option.body_id == body_id}
    return len(places - {""}) > 1


def _options(offers: Offers, named: Named, mention: Mention | None = None) -> list[Option]:
    confidence = NAMED if named.bodies == list(named.link.bodies) and not named.link.mended else SUCCEEDED
    if named.link.indirect or (mention and mention.role == "named"):
        confidence = _ONLY_MENTIONED
    return offers.for_name(named, mention.role if mention else None, confidence)


def _no_way_to_choose(lead: Body, rivals: list[Body], offers: Offers) -> list[Reason]:
    """Unrelated bodies are listed side by side, and no steps say which of them leads."""
    evidence, ancestors = offers.evidence, offers.directory.ancestors
    strangers = [rival for rival in rivals if lead not in ancestors(rival) and rival not in ancestors(lead)]
    told = evidence.steps or lead.id in mentioned_bodies(evidence)
    if not strangers or (told and not _are_alternatives({lead, *strangers}, evidence)):
        return []
    return [at(evidence.stated[0].link, say("Văn bản nêu nhiều cơ quan cùng vai trò. Nơi nào chủ trì?"))]


def _are_alternatives(bodies: set[Body], evidence: Evidence) -> bool:
    """Whether the steps join them with "hoặc", and give none a role that another lacks."""
    steps = evidence.steps
    if steps is None:
        return False
    mentions = []
    roles: dict[Body, set[Role]] = defaultdict(set)
    for mention, named in evidence.mentions:
        if named.bodies and named.bodies[0] in bodies:
            mentions.append((mention.link, named.bodies[0]))
            roles[named.bodies[0]].add(mention.role)
    if any(one != other for one, other in pairwise(roles.values())):
        return False
    for (first, body), (second, other) in pairwise(mentions):
        between = steps.text[first.end - steps.start : second.start - steps.start]
        if body != other and fold(between) == "hoac":
            return True
    return False


def _as_suggested(offers: Offers, ranked: list[Suggestion]) -> list[Option]:
    evidence, home = offers.evidence, offers.context.office
    stated = [body for named in evidence.stated if not named.link.indirect for body in named.bodies]
    if stated:
        ranked = _favouring(stated, ranked)
    ranked = [each for each in ranked if _has_grounds(each)]
    if not ranked:
        return []
    best = ranked[0]
    lead, *options = _suggested(offers, ranked)
    contested = any(
        each.body not in stated
        and each.probability >= _CONTESTED
        and not _under_one_ministry(each.body, best.body, offers)
        for each in ranked[1:]
    )
    by_topic = any(_settled_by_topic(named, offers) == best.body for named in evidence.stated)
    if by_topic and not contested and best.probability >= _SURE_BY_TOPIC:
        lead = lead.at_least(_SETTLED)
    else:
        lead = lead.doubted(*_doubts(best, stated, offers, contested=contested))
        if stated == [best.body]:  # the suggester underrates a body that it has never met
            lead = lead.at_least(_LEAST_TO_OVERRULE)
    if not (home and home.body == best.body):
        rivals = [each.body for each in ranked[1:] if each.probability >= _ALSO_COMPETENT]
        lead = lead.asking(question(best.body, rivals, evidence, offers.directory))
        listed = [named.bodies[0] for named in evidence.stated if named.bodies and best.body not in named.bodies]
        lead = lead.doubted(*_no_way_to_choose(best.body, listed, offers))
    as_written = [option.rated(_WORTH_OFFERING) for named in evidence.stated for option in _options(offers, named)]
    return [lead, *options, *as_written]


def _favouring(stated: list[Body], ranked: list[Suggestion]) -> list[Suggestion]:
    """The suggestions, led by a stated body unless another is clearly likelier."""
    likeliest = max((each.probability for each in ranked if each.body in stated), default=0)
    bar = max(likeliest + _TO_OVERRULE, _LEAST_TO_OVERRULE)
    # A local body's own unit does not displace it: the file reaches that unit through the body anyway.
    local = {body.id for body in stated if body.level == "province" and body.id != "ubnd-tinh"}
    for lead in ranked:
        overrules = lead.probability >= bar and lead.body.parent not in local
        if lead.body in stated or overrules:
            return [lead, *(each for each in ranked if each is not lead)]
    return ranked


def _under_one_ministry(one: Body, other: Body, offers: Offers) -> bool:
    return any(
        above.level == "central" and above in offers.directory.ancestors(other)
        for above in offers.directory.ancestors(one)
    )


def _settled_by_topic(named: Named, offers: Offers) -> Body | None:
    """The successor to which the title's own words lead, where the old body's work was divided."""
    old = named.link.body
    found = on_topic(offers.directory.successors.get(old.id, []), offers.evidence.topics) if old else {}
    return named.bodies[0] if list(found) == named.bodies and len(found) == 1 else None


def _doubts(best: Suggestion, stated: list[Body], offers: Offers, *, contested: bool) -> list[Reason]:
    evidence = offers.evidence
    if not stated:
        text = say("Văn bản không ghi rõ cơ quan thực hiện, và gợi ý chưa đủ chắc chắn.")
        return [at(evidence.title, text)] if best.probability < SURE_SUGGESTED else []
    link = evidence.stated[0].link
    if best.body not in stated:
        text = say(
            "Văn bản theo quy định cũ ghi “{old}”, nhưng thủ tục loại này nay thường do {new} thực hiện. Hãy kiểm tra.",
            old=link.text,
            new=best.body.name,
        )
        return [at(link, text)]
    naming = [named for named in evidence.stated if best.body in named.bodies]
    doubts = [reason for named in naming for reason in offers.handed_down(named).values()]
    if best.probability < SURE_IF_STATED or contested:
        text = say("Văn bản theo quy định trước năm 2025; thẩm quyền có thể đã được phân cấp lại. Hãy kiểm tra.")
        doubts.append(at(link, text))
    # Only a title that resembles known ones may settle what the table of successors leaves open.
    if best.figures["title best"] < _SETTLING_TITLE or best.probability < _SETTLED:
        doubts += [doubt for named in naming for doubt in named.today.doubts]
    return doubts


def _has_grounds(suggestion: Suggestion) -> bool:
    figures = suggestion.figures
    if figures["title best"] >= _TITLE_ALIKE or figures["laws best"] >= _TITLE_ALIKE:
        return True
    return any(figures[name] for name in _GROUNDS)


def _suggested(offers: Offers, ranked: list[Suggestion], at_most: float = 1.0) -> list[Option]:
    kept = [each for place, each in enumerate(ranked[:5]) if place < 3 or each.probability >= _WORTH_OFFERING]
    options = [option for each in kept for option in offers.for_suggestion(each)]
    return [option.at_most(at_most) for option in options]


def for_plain_text(offers: Offers, suggester: Suggester) -> list[Option]:
    """A text that is no procedure goes to the body with the strongest role in it."""
    evidence = offers.evidence
    mentions = [(mention, named) for mention, named in evidence.mentions if mention.role in MAY_LEAD]
    if mentions:
        return _by_role(offers, mentions)
    for mention, desk in evidence.mentions:
        if mention.role == "desk":
            only = at(desk.link, say("Văn bản chỉ nêu nơi tiếp nhận hồ sơ, chưa nêu nơi giải quyết."))
            return [option.doubted(only) for option in offers.for_name(desk, "desk", _ONLY_MENTIONED)]
    # The words "Nghị định số" would make it look like every title that cites a decree.
    title = without(evidence.title, (each for each in evidence.citations if not each.title))
    ranked = suggester.rank(replace(evidence, title=title), offers.directory)
    grounded = [each for each in ranked if _has_grounds(each)]
    doubt = at(evidence.title, say("Văn bản không nêu nơi giải quyết; đây chỉ là gợi ý."))
    return [option.doubted(doubt) for option in _suggested(offers, grounded, at_most=_ONLY_MENTIONED)]


def _by_role(offers: Offers, mentions: list[tuple[Mention, Named]]) -> list[Option]:
    evidence = offers.evidence
    # A letter goes to its addressee, whoever its body says should act next.
    order = ("addressee", *MAY_LEAD)
    mentions = sorted(mentions, key=lambda pair: (order.index(pair[0].role), not pair[1].link.address.province))
    mention, named = mentions[0]
    others = mentions[1:_MOST_MENTIONS]
    lead, *options = _options(offers, named, mention)
    for other, name in others:
        found = _options(offers, name, other)
        same = found[0].offer.repeats(lead.offer)
        if other.role == mention.role and not same and not lead.doubts:
            forks = name.bodies and named.bodies and question(named.bodies[0], name.bodies, evidence, offers.directory)
            several = at(name.link, say("Văn bản nêu nhiều cơ quan cùng vai trò. Nơi nào chủ trì?"))
            lead = lead.doubted(forks or several)
        options += [option.at_most(0.4) for option in found]
    if named.bodies and not lead.doubts:
        rivals = [body for _, name in others for body in name.bodies if body != named.bodies[0]]
        lead = lead.asking(which_case(named.bodies[0], rivals, evidence))
    if mention.role == "named" and not _stands_alone(offers, named):
        lead = lead.doubted(at(named.link, say("Văn bản chỉ nhắc đến cơ quan này, không nói đó là nơi giải quyết.")))
    elif mention.role == "named" and not lead.doubts:
        lead = lead.rated(SUCCEEDED)
    return [lead, *options]


def _stands_alone(offers: Offers, named: Named) -> bool:
    """Whether the text is little more than this name, as when a clerk looks one up."""
    return 2 * len(named.link.text) > len(offers.evidence.title.text)
