"""Weighs the clues, and ranks the office's units."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from nlp.directory.bodies import Body
from nlp.directory.directory import Directory
from nlp.messages import Message, Reason, say
from routing_rules.context import Context
from routing_rules.decision import Offer
from routing_rules.letters.clues import Clue, Source, find_clues
from routing_rules.letters.habits import REMEMBERED, Habits, learn
from routing_rules.letters.letter import Letter
from routing_rules.letters.reach import pointing
from routing_rules.letters.units import Units
from routing_rules.office.settings import Destination
from routing_rules.office.subjects import Lexicon, subject_names

# Log-odds that each source gives when all of it points one way. benchmarks/letter_confidence.py checks them.
WEIGHTS: dict[Source, float] = {
    "title": 2.8,
    "titled": 2.0,
    "grounds": 1.3,
    "wording": 2.4,
    "issuer": 2.8,
    "proposer": 2.8,
    "lead": 1.2,
    "named": 2.0,
    "called": 8.0,
}
_BY_WORDS = ("title", "grounds", "wording")
_OWN_MINISTRY = 0.3  # that a letter is from Bộ Y tế says little of which room of Sở Y tế it is for
_SAME_TITLE = 14.0
_SAME_BARE_TITLE = 4.0
_SAME_ISSUER = 3.0
_SUBMISSION = 15.0
_SECRETARIAT = 0.1  # its head start, as the unit that takes what no other does
_MOST_SURE = 0.98
_SUPPORTING_FROM = 1.2  # log-odds
_SUPPORTING = 3
_REASONS = 3


@dataclass(frozen=True, slots=True)
class Ranking:
    offers: tuple[Offer, ...]  # every unit, the likeliest first
    supporting: tuple[Offer, ...]
    doubts: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class _Vote:
    unit: str
    weight: float
    kind: str  # a unit gets one reason of each kind
    why: Clue | Reason


def rank(letter: Letter, units: Units, context: Context) -> Ranking:
    secretariat = units.secretariat
    if secretariat is None:
        return Ranking((), (), (Reason(say("Cơ quan chưa có đơn vị nào đang dùng. Quản trị viên cần thêm đơn vị.")),))
    author = units.author(letter.issuing_body) if letter.may_be_from(units.office) else None
    # What our own units send up goes another way than other letters on its subject, so the two are learned apart.
    precedents = tuple(
        each
        for each in context.past_letters[-REMEMBERED:]
        if each.destination in units.active
        and not (each.entry and each.entry == context.entry)
        and bool(units.author(_body_named(each.issuer, context.directory))) == bool(author)
    )
    habits = learn(precedents, Lexicon.including(units.own_phrases))
    clues = find_clues(letter, units)
    votes: dict[str, list[_Vote]] = defaultdict(list)
    for vote in (
        *_votes(clues, units, habits),
        *_by_practice(letter, habits, units.active.get(author or ""), secretariat),
    ):
        votes[vote.unit].append(vote)
    scores = {unit: sum(vote.weight for vote in votes[unit]) for unit in units.active}
    scores[secretariat.id] += _SECRETARIAT
    # What no unit is known to handle competes too, and so lowers the confidence of all.
    stray = sum(vote.weight for vote in votes[""])
    total = sum(map(math.exp, scores.values())) + math.expm1(stray)
    offers = []
    for unit in sorted(scores, key=lambda unit: -scores[unit]):
        name, confidence = units.active[unit].name, round(min(math.exp(scores[unit]) / total, _MOST_SURE), 3)
        body = units.body(unit)
        offers.append(Offer(unit, name, body.name if body else name, confidence, _reasons(votes[unit], name)))
    doubts: tuple[Reason, ...] = ()
    if stray > scores[offers[0].id]:
        doubts = (Reason(say("Chưa đơn vị nào được giao lĩnh vực của văn bản này.")),)
    supporting = [offer for offer in offers[1 : 1 + _SUPPORTING] if scores[offer.id] >= _SUPPORTING_FROM]
    if letter.publishes_procedures:
        posted = (pointing(say("Thủ tục được công bố cần niêm yết và cập nhật tại bộ phận một cửa."), letter.title),)
        desks = (offer for offer in offers[1:] if offer.id == units.owners.get("one-stop") and offer not in supporting)
        supporting += [replace(desk, reasons=posted) for desk in desks]
    return Ranking(tuple(offers), tuple(supporting), doubts)


def _votes(clues: list[Clue], units: Units, habits: Habits) -> Iterator[_Vote]:
    """A subject is shared between the unit that has it on paper, as one voice, and those that people gave it to."""
    for clue in clues:
        weight = WEIGHTS[clue.source] * clue.share
        if clue.subject is None:
            yield _Vote(clue.unit or "", weight, clue.source, clue)
            continue
        if clue.subject in units.own_field and clue.source not in _BY_WORDS:
            weight *= _OWN_MINISTRY
        owner, given = units.owners.get(clue.subject, ""), habits.for_subject(clue.subject)
        voices = given.total() + 1
        yield _Vote(owner, weight * (1 + given[owner]) / voices, clue.source, clue)
        for unit in given.keys() - {owner}:
            text = say(
                "Cơ quan đã giao {count} văn bản gần đây về {subject} cho đơn vị này.",
                count=given[unit],
                subject=_subject_name(clue),
            )
            yield _Vote(unit, weight * given[unit] / voices, "habit", pointing(text, clue.words))


def _by_practice(
    letter: Letter, habits: Habits, author: Destination | None, secretariat: Destination
) -> Iterator[_Vote]:
    """`author` is the unit of ours that wrote the letter, if one did."""
    header = letter.header
    if header.subject and (nearest := habits.nearest(header.subject.text)):
        precedent, has_subject = nearest
        text = say("Văn bản tương tự “{title}” đã được giao cho đơn vị này.", title=precedent.subject)
        weight = _SAME_TITLE if has_subject else _SAME_BARE_TITLE
        yield _Vote(precedent.destination, weight, "precedent", pointing(text, header.subject))
    given = habits.for_issuer(header.issuer.text if header.issuer else "")
    voices = given.total() + 1
    if author:
        text = say("Văn bản do {unit} gửi lên, nên văn phòng thẩm tra và trình lãnh đạo.", unit=author.name)
        yield _Vote(secretariat.id, _SUBMISSION / voices, "submission", pointing(text, header.issuer))
    if author or (len(given) == 1 and given.total() > 1):
        for unit, count in given.items():
            text = say("{count} văn bản gần đây của cơ quan gửi đã được giao cho đơn vị này.", count=count)
            weight = (_SUBMISSION if author else _SAME_ISSUER) * count / voices
            yield _Vote(unit, weight, "sender", pointing(text, header.issuer))


@lru_cache(maxsize=REMEMBERED)
def _body_named(name: str, directory: Directory) -> Body | None:
    link = directory.link(name)
    return link.body if link else None


def _reasons(votes: list[_Vote], unit: str) -> tuple[Reason, ...]:
    kinds: dict[str, list[_Vote]] = defaultdict(list)
    for vote in votes:
        kinds[vote.kind].append(vote)
    strongest = sorted(kinds.values(), key=lambda group: -sum(vote.weight for vote in group))[:_REASONS]
    whys = (max(group, key=lambda vote: vote.weight).why for group in strongest)
    reasons = tuple(why if isinstance(why, Reason) else pointing(_told(why, unit), why.words) for why in whys)
    return reasons or (Reason(say("Văn bản không có dấu hiệu nào riêng cho đơn vị này.")),)


def _subject_name(clue: Clue) -> str:
    return subject_names().get(clue.subject or "", clue.subject or "").lower()


def _told(clue: Clue, unit: str) -> Message:
    words = clue.words.text
    match clue.source:
        case "title":
            return say("Trích yếu nói về “{words}”, là việc của {unit}.", words=words, unit=unit)
        case "titled":
            return say("Trích yếu nêu “{words}”; lĩnh vực này thuộc {unit}.", words=words, unit=unit)
        case "grounds":
            return say("Văn bản căn cứ vào quy định về “{words}”.", words=words)
        case "wording":
            return say("Nội dung nói về “{words}”, thuộc lĩnh vực {subject}.", words=words, subject=_subject_name(clue))
        case "issuer":
            return say("Văn bản của “{words}”, cùng lĩnh vực với {unit}.", words=words, unit=unit)
        case "proposer":
            return say("Văn bản do “{words}” đề nghị ban hành; lĩnh vực này thuộc {unit}.", words=words, unit=unit)
        case "lead":
            return say("Văn bản giao “{words}” làm đầu mối; ở cơ quan, việc này thuộc {unit}.", words=words, unit=unit)
        case "named":
            return say("Văn bản nhắc đến “{words}”; lĩnh vực này thuộc {unit}.", words=words, unit=unit)
        case "called":
            return say("Văn bản gửi hoặc giao đích danh “{words}”.", words=words)
