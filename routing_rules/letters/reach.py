"""How a document reaches this office, and whether the office must act on it."""

import re
from typing import Literal

from msgspec import Struct

from nlp.directory.bodies import Agency
from nlp.extraction import Excerpt
from nlp.facts.tasks.parties.kinds import is_open_group
from nlp.messages import Message, Reason, say
from nlp.records import replace
from nlp.text.patterns import loose
from nlp.text.spelling import unaccented
from routing_rules.decision import OurTask
from routing_rules.letters.audience import Audience
from routing_rules.letters.letter import Letter
from routing_rules.letters.tasks import Claim

_AS_ARTICLE = loose(r"\bnhư (?:(?:khoản \d+,? )?điều|đ\.) ?(\d+)")  # Như Điều 3
_ATTENDANCE = loose(
    r"\b(?:thành phần|kính mời|trân trọng mời|mời(?= (?:các|lãnh đạo|đại diện|đồng chí|giám đốc|chủ tịch))|triệu tập"
    r"|(?:đại biểu|khách) mời|lịch (?:làm việc|kiểm tra|khảo sát|giám sát))\b"
)
_VENUE = loose(r"\bđịa điểm ?:")
_TO_KNOW = loose(  # (để b/c), (để biết)
    r"\b(?:b/c|để (?:biết|t/d)|(?:để|thay) báo cáo|(?:bc|biết|báo cáo|theo dõi|giám sát|tham khảo)\))"
)
_TO_ACT = loose(  # (để t/h), (phối hợp)
    r"\b(?:t/h|t/hiện|ph?/h|(?:thực hiện|thi hành|phối hợp|triển khai|chỉ đạo)\)|để (?:thực hiện|phối hợp))"
)
_TO_HELP = loose(r"ph?/h|phối hợp")  # the dates of those under Kính gửi are then not ours
_NEXT_ARTICLE = re.compile(r"\n\W{0,2}(?:dieu \d|noi nhan)")
_ONLY_TELLING = ("thông báo", "báo cáo")
_LONGEST_LIST = 2500  # characters


class Reach(Struct, frozen=True):
    duty: Literal["act", "informed"] | None = None
    reasons: tuple[Reason, ...] = ()
    doubts: tuple[Reason, ...] = ()
    addressed: bool = False  # so that "đề nghị quý cơ quan" is said to this office
    ours: bool = False
    tasks: tuple[OurTask, ...] = ()


def reach(audience: Audience, office: Agency, claims: list[Claim]) -> Reach:
    """Returns the duty that follows from where the office is named, and from the tasks that may be its own."""
    letter = audience.letter
    if not (_may_be_ours(letter, office) or _is_our_kind_unplaced(letter, office)):
        return _from_outside(audience, office, claims)
    if letter.is_placed or office.province is None:
        ours = say("Đây là văn bản do chính cơ quan ban hành, có thể không phải văn bản đến.")
        return Reach(doubts=(pointing(ours, letter.header.issuer),), ours=True)
    unplaced = say("Không đọc được địa danh của nơi ban hành. Hãy xem đây có phải văn bản đi của cơ quan không.")
    found = _from_outside(audience, office, claims)
    return replace(found, doubts=(pointing(unplaced, letter.header.issuer), *found.doubts))


def _from_outside(audience: Audience, office: Agency, claims: list[Claim]) -> Reach:
    letter = audience.letter
    tasks = [claim for claim in claims if claim.task.lead or claim.task.for_readers]
    if reason := _addressed(audience):
        acts = bool(tasks) or letter.header.kind not in _ONLY_TELLING
        return Reach("act" if acts else "informed", (reason,), addressed=True)
    task = next((claim.words for claim in tasks if claim.who == "us"), None)
    tasked = (pointing(say("Văn bản giao việc cho “{who}”.", who=task.text), task),) if task else ()
    for recipient in letter.header.recipients:
        if audience.us_in(recipient.start, recipient.end):
            return _copied(letter, recipient, tasked, asks_readers=bool(tasks))
    group = next((each for each in letter.header.addressees if is_open_group(each.text)), None)
    if group and not audience.from_elsewhere:
        reason = pointing(say("Cơ quan có trong Kính gửi: “{who}”.", who=group.text), group)
        return Reach("act", (reason, *tasked), addressed=True)
    if task and letter.header.addressees:
        question = say(
            "Kính gửi không nêu {office}, nhưng nội dung có giao việc. Có đúng là việc của ta không?",
            office=office.name,
        )
        return Reach("act", tasked, (pointing(question, task),))
    if letter.header.addressees or audience.from_elsewhere:
        return Reach("act" if task else None, tasked, (_misdirected(audience, office),))
    if task:
        return Reach("act", tasked)
    if letter.normative:
        return Reach("informed", (Reason(say("Văn bản quy phạm áp dụng chung, không giao việc riêng cho cơ quan.")),))
    return Reach(
        doubts=(Reason(say("Không thấy {office} trong Kính gửi, Nơi nhận hay nội dung.", office=office.name)),)
    )


def pointing(text: Message, words: Excerpt | None) -> Reason:
    return Reason(text, words.start, words.end) if words else Reason(text)


def _may_be_ours(letter: Letter, office: Agency) -> bool:
    body = letter.issuing_body
    if body is None or body.level != office.body.level:
        return False
    return letter.directory.heirs(body)[0] == office.body and letter.may_be_from(office)


def _is_our_kind_unplaced(letter: Letter, office: Agency) -> bool:
    """The directory has every place, so "UBND xã Bả0 Thắnq" is misread, and may be us."""
    issuer, directory = letter.header.issuer, letter.directory
    if issuer is None or letter.is_placed or office.province is None:
        return False
    links = (*directory.listed(issuer.text), *directory.mentions(issuer.text))
    return any(link.start == 0 and office.body in link.bodies for link in links)


def _addressed(audience: Audience) -> Reason | None:
    letter = audience.letter
    if addressees := letter.header.addressees:
        us = audience.us_in(addressees[0].start, addressees[-1].end)
        if us:
            return pointing(say("Cơ quan có trong Kính gửi: “{who}”.", who=us.text), us)
    for recipient in letter.header.recipients:
        written = unaccented(recipient.text)
        if (article := _AS_ARTICLE.search(written)) and (us := _in_article(audience, article[1])):
            text = say("Nơi nhận ghi “Như Điều {n}”, và điều này nêu “{who}”.", n=article[1], who=us.text)
            return pointing(text, us)
    invites = any(meeting.is_meeting for meeting in letter.extraction.meetings)
    if invites and (us := _invited(audience)):
        return pointing(say("Cơ quan có trong thành phần được mời: “{who}”.", who=us.text), us)
    return None


def _in_article(audience: Audience, number: str) -> Excerpt | None:
    letter = audience.letter
    heading = re.compile(rf"^\W{{0,2}}dieu\s?{number}\b", re.MULTILINE)
    if not (found := heading.search(letter.bare, letter.body_start, letter.copy_list[0])):
        return None
    following = _NEXT_ARTICLE.search(letter.bare, found.end())
    return audience.us_in(found.end(), min(following.start() if following else letter.end, found.end() + _LONGEST_LIST))


def _invited(audience: Audience) -> Excerpt | None:
    letter = audience.letter
    # With no subject under its title, an invitation's first sentence is taken for one.
    for found in _ATTENDANCE.finditer(letter.bare, min(letter.title.start, letter.body_start), letter.copy_list[0]):
        end = min(found.end() + _LONGEST_LIST, letter.copy_list[0])
        venue = _VENUE.search(letter.bare, found.end(), end)
        if us := audience.us_in(found.end(), venue.start() if venue else end):
            return us
    return None


def _copied(letter: Letter, recipient: Excerpt, tasked: tuple[Reason, ...], *, asks_readers: bool) -> Reach:
    reasons = (pointing(say("Cơ quan có trong Nơi nhận: “{who}”.", who=recipient.text), recipient), *tasked)
    remark = unaccented(letter.text[recipient.start : recipient.end + 30].split("\n")[0].split(";")[0] + recipient.text)
    if to_act := _TO_ACT.search(remark):
        only_helps = bool(letter.header.addressees) and _TO_HELP.search(to_act[0]) is not None
        return Reach("act", reasons, addressed=not only_helps)
    if _TO_KNOW.search(remark):
        return Reach("informed", reasons[:1])
    # With no Kính gửi, Nơi nhận is the only list of readers.
    addressed = not letter.header.addressees
    return Reach("act" if tasked or (addressed and asks_readers) else "informed", reasons, addressed=addressed)


def _misdirected(audience: Audience, office: Agency) -> Reason:
    header, province = audience.letter.header, audience.letter.province
    if audience.from_elsewhere and province:
        text = say("Văn bản của {place} và không gửi cho {office}.", place=province.label, office=office.name)
        return pointing(text, header.issuer)
    first = header.addressees[0]
    text = say("Văn bản gửi “{who}”, không gửi {office}. Có thể đã chuyển nhầm.", who=first.text, office=office.name)
    return pointing(text, first)
