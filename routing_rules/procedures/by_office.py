"""What the office knows, applied over what the text says: its past decisions, the catalogue, its delegations."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np

from nlp.directory.bodies import Body
from nlp.directory.linking import Link
from nlp.extraction import Excerpt
from nlp.messages import Message, Reason, say
from nlp.text.spelling import fold
from routing_rules.office.conditions import has_phrase
from routing_rules.procedures.by_text import NAMED, SUCCEEDED
from routing_rules.procedures.evidence import Evidence
from routing_rules.procedures.knowledge import CatalogueEntry, Confirmed, Delegation
from routing_rules.procedures.memory import Index, number_term, title_terms
from routing_rules.procedures.offers import Offers, Option
from routing_rules.procedures.questions import question

_NATIONAL_CODE = re.compile(r"\b\d\.\d{6}\b")
_REMEMBERED = 5000  # of the latest confirmed decisions
_ALIKE = 0.55
_SAME = 0.95
_RECENT = 3  # decisions on one procedure that must agree

Rows = TypeVar("Rows")
Built = TypeVar("Built")


class _LastBuilt(Generic[Rows, Built]):
    """Keeps what was built from the latest rows, which are too many to hash for every document."""

    def __init__(self, build: Callable[[Rows], Built]) -> None:
        self._build = build
        self._last: tuple[Rows, Built] | None = None

    def __call__(self, rows: Rows) -> Built:
        last = self._last
        if last is None or (last[0] is not rows and last[0] != rows):
            last = self._last = (rows, self._build(rows))
        return last[1]


def with_office_knowledge(options: list[Option], offers: Offers) -> list[Option]:
    for apply in (_with_confirmed, _with_catalogue, _with_delegations):
        options = apply(options, offers)
    return options


def _title_key(title: str) -> str:
    return fold(title).removeprefix("thu tuc ")


def _code_key(code: str) -> str:
    """A province adds its own ending to the national code: 1.004194.000.00.00.H26."""
    national = _NATIONAL_CODE.search(code)
    return national[0] if national else code.strip()


def _at(excerpt: Excerpt, text: Message) -> Reason:
    return Reason(text, excerpt.start, excerpt.end)


def _states_current_body(evidence: Evidence) -> bool:
    living = any(not named.link.indirect and named.link.body in named.bodies for named in evidence.stated)
    return living and not evidence.predates_reform


def _ahead(leaders: list[Option], options: list[Option]) -> list[Option]:
    return [*leaders, *(option.rated(min(option.offer.confidence, 0.2)) for option in options)]


def _confirmed_terms(title: str, sector: str, numbers: tuple[str, ...]) -> set[str]:
    return {*title_terms(title), f"sector {fold(sector)}", *(f"law {number_term(number)}" for number in numbers[:5])}


@dataclass(frozen=True)
class _Past:
    decisions: tuple[Confirmed, ...]
    index: Index
    titles: list[str]


@_LastBuilt
def _past(confirmed: tuple[Confirmed, ...]) -> _Past:
    latest = confirmed[-_REMEMBERED:]
    index = Index.of([_confirmed_terms(each.title, each.sector, each.citations) for each in latest])
    return _Past(latest, index, [_title_key(each.title) for each in latest])


def _with_confirmed(options: list[Option], offers: Offers) -> list[Option]:
    evidence = offers.evidence
    if not offers.knowledge.confirmed:
        return options
    past = _past(offers.knowledge.confirmed)
    numbers = tuple(citation.number for citation in evidence.citations if citation.number)
    likeness = past.index.likeness(
        _confirmed_terms(evidence.title.text, evidence.sector.text if evidence.sector else "", numbers)
    )
    title, code = _title_key(evidence.title.text), _code_key(evidence.code.text) if evidence.code else ""
    for number, decision in enumerate(past.decisions):
        if _code_key(decision.code) == code if decision.code and code else past.titles[number] == title:
            likeness[number] = 1
        else:
            likeness[number] = min(likeness[number], _SAME - 0.01)
    if likeness.max() < _ALIKE:
        return options
    nearest = [past.decisions[number].destination for number in np.flatnonzero(likeness >= likeness.max() - 0.005)][
        -_RECENT:
    ]
    same = bool(likeness.max() >= _SAME)
    # The commune or province belongs to that file, so only the kind of body carries over.
    destination = nearest[-1].partition("@")[0]
    agreed = Counter(each.partition("@")[0] for each in nearest)[destination]
    reason = _at(
        evidence.title,
        say("Cơ quan đã chuyển chính thủ tục này đến nơi này.")
        if same
        else say("Cơ quan đã chuyển một thủ tục tương tự đến nơi này."),
    )
    if options and options[0].body_id == destination:
        lead = options[0]
        if same and agreed == len(nearest) and not evidence.stated and (plain := offers.for_id(destination, SUCCEEDED)):
            lead = Option(lead.rated(max(lead.offer.confidence, SUCCEEDED)).offer, plain.doubts, lead.questions)
        return [lead.rated(lead.offer.confidence, reason), *options[1:]]
    learnt = offers.for_id(destination, 0.7)
    if learnt is None:
        return options
    differs = _at(evidence.title, say("Cơ quan từng chuyển thủ tục như thế này đến {name}.", name=learnt.offer.name))
    if options and (_states_current_body(evidence) or not (same or options[0].doubts)):
        lead = options[0].doubted(differs) if same or not evidence.stated else options[0]
        return [lead, learnt.rated(0.4, reason), *options[1:]]
    if same and agreed == len(nearest) > 1:
        return _ahead([learnt.rated(SUCCEEDED, reason)], options)
    few = _at(evidence.title, say("Gợi ý này mới dựa trên ít lần chuyển trước đây."))
    return _ahead([learnt.rated(0.7, reason).doubted(few)], options)


@_LastBuilt
def _catalogue(entries: tuple[CatalogueEntry, ...]) -> dict[str, list[CatalogueEntry]]:
    index = defaultdict(list)
    for entry in entries:
        for key in {_code_key(entry.code), _title_key(entry.title)} - {""}:
            index[key].append(entry)
    return dict(index)


def _with_catalogue(options: list[Option], offers: Offers) -> list[Option]:
    evidence, index = offers.evidence, _catalogue(offers.knowledge.catalogue)
    if evidence.code and (entries := index.get(_code_key(evidence.code.text))):
        reason = _at(
            evidence.code, say("Danh mục thủ tục hành chính ghi cơ quan này cho mã {code}.", code=evidence.code.text)
        )
    elif entries := index.get(_title_key(evidence.title.text)):
        reason = _at(evidence.title, say("Danh mục thủ tục hành chính ghi cơ quan này cho thủ tục cùng tên."))
    else:
        return options
    listings = [bodies for entry in entries if (bodies := _listed(entry, offers))]
    # One title may stand for a procedure at each level.
    listings = [bodies for bodies in listings if any(body.level in evidence.levels for body in bodies)] or listings
    places = {option.body_id: place for place, option in reversed(list(enumerate(options)))}
    bodies = sorted(
        dict.fromkeys(body for each in listings for body in each), key=lambda body: places.get(body.id, len(options))
    )
    if not bodies:
        return _with_unlisted(entries, reason, options, offers)
    listed = [option.rated(NAMED, reason) for body in bodies for option in offers.for_body(body, NAMED)]
    if _states_current_body(evidence):
        if options[0].body_id == bodies[0].id:
            return [options[0].rated(options[0].offer.confidence, reason), *options[1:]]
        differs = say("Văn bản và danh mục thủ tục hành chính ghi hai cơ quan khác nhau. Hãy kiểm tra.")
        return [options[0].doubted(_at(evidence.title, differs)), *_ahead([], listed), *options[1:]]
    lead = listed[0]
    if not all(bodies[0] in each for each in listings):
        lead = lead.doubted(
            _at(evidence.title, say("Danh mục có nhiều thủ tục cùng tên, do các cơ quan khác nhau thực hiện."))
        )
    else:
        lead = lead.asking(question(bodies[0], bodies[1:], evidence, offers.directory))
    return _ahead([lead, *listed[1:]], options)


def _with_unlisted(
    entries: list[CatalogueEntry], reason: Reason, options: list[Option], offers: Offers
) -> list[Option]:
    """Where the catalogue names no one body of the directory: the admin's own destination, or else a question."""
    if _states_current_body(offers.evidence):
        return options
    names = list(dict.fromkeys(name for entry in entries for name in entry.agencies))
    own = [offers.for_id(offers.meant_by(Link(0, len(name), name)), NAMED) for name in names]
    known = [option.rated(NAMED, reason) for option in own if option]
    if all(own) and len({option.offer.id for option in known}) == 1:
        return _ahead(known[:1], options)
    text = say("Danh mục thủ tục hành chính ghi “{names}”, chưa rõ là nơi nhận nào.", names="; ".join(names))
    ranked = _ahead(known, options) if known else options
    return [*(lead.doubted(replace(reason, text=text)) for lead in ranked[:1]), *ranked[1:]]


def _listed(entry: CatalogueEntry, offers: Offers) -> list[Body]:
    directory = offers.directory
    links = [link for name in entry.agencies for link in directory.listed(name) if not link.indirect]
    topics = (Excerpt(entry.title, 0, len(entry.title)),)
    todays = (directory.today(link, topics) for link in links)
    # Only the kind of body is taken from the catalogue, so a doubt about its place does not matter.
    return [each.agencies[0].body for each in todays if len({agency.body for agency in each.agencies}) == 1]


def _with_delegations(options: list[Option], offers: Offers) -> list[Option]:
    holding = [(each, found) for each in offers.knowledge.delegations if (found := _holds(each, offers))]
    # The narrowest wins, and among equals the latest.
    holding.sort(key=lambda pair: _rank(pair[0]), reverse=True)
    delegated = []
    for delegation, where in holding:
        if option := offers.for_id(delegation.to, NAMED):
            text = (
                say("Thủ tục này đã được ủy quyền hoặc phân cấp theo {basis}.", basis=delegation.basis)
                if delegation.basis
                else say("Thủ tục này đã được ủy quyền hoặc phân cấp.")
            )
            delegated.append((_rank(delegation), option.rated(NAMED, _at(where, text))))
    if not delegated:
        return options
    (rank, lead), rest = delegated[0], delegated[1:]
    if any(other_rank == rank and other.offer.id != lead.offer.id for other_rank, other in rest):
        lead = lead.doubted(_at(offers.evidence.title, say("Có nhiều ủy quyền cùng hiệu lực cho thủ tục này.")))
    return _ahead([lead], [*(option for _, option in rest), *options])


def _rank(delegation: Delegation) -> tuple[bool, bool, int]:
    return bool(delegation.code), bool(delegation.title), delegation.since.toordinal() if delegation.since else 0


def _holds(delegation: Delegation, offers: Offers) -> Excerpt | None:
    """The words by which a delegation in force covers this procedure."""
    evidence, day = offers.evidence, offers.knowledge.day
    if not (delegation.since or day) <= day <= (delegation.until or day):
        return None
    conditions = (
        (delegation.code, evidence.code, _has_code),
        (delegation.title, evidence.title, has_phrase),
        (delegation.sector, evidence.sector, has_phrase),
    )
    filled = [(wanted, found, has) for wanted, found, has in conditions if fold(wanted)]
    for wanted, found, has in filled:
        if found is None or not any(has(found.text, each) for each in wanted.split("|") if fold(each)):
            return None
    return filled[0][1] if filled else None


def _has_code(code: str, wanted: str) -> bool:
    """`wanted` may be several, as pasted from the decision: "1.013226, 1.013227.000.00.00.H38"."""
    return fold(_code_key(code)) in map(fold, _NATIONAL_CODE.findall(wanted) or [wanted])
