"""Which sittings of an invitation this office is to attend."""

import re
from itertools import pairwise

from nlp.extraction import Timing
from nlp.facts.tasks.body import INVITATIONS
from nlp.facts.tasks.prose.markers import BULLETS
from nlp.facts.tasks.prose.prose import Prose
from nlp.text.patterns import lowered, spelt
from routing_rules.letters.audience import Audience
from routing_rules.letters.letter import Letter

_FIELD = spelt(r"(?:thời gian|địa điểm|thành phần|nội dung|chủ trì|đối tượng|hình thức)\b")
_GUESTS = spelt(
    r"\b(?:thành phần|mời|đối với|dành cho|khối|gồm|làm việc (?:với|tại)|các (?:xã|phường|tỉnh|sở)|ubnd|sở)\b"
)
_PLACES = re.compile(r"\b(?:[Xx]ã|[Pp]hường|[Tt]ỉnh) [A-ZĐ]")
_VENUE = spelt(r"(?:địa điểm ?:|\btại (?:phòng họp|hội trường))[^;\n]*")
_CALLS = spelt(
    r"\b(?:mời|triệu tập|thành phần|(?:tham|đến|về) dự|họp|làm việc|(?<!du )lịch(?! sử)|tập huấn|hội nghị|hội thảo)\b"
)
_INVITES = spelt(r"\bmời [^.\n]*\bdự\b")
_NEAR = 400  # characters

Stretch = tuple[int, int]


def our_sittings(audience: Audience) -> list[Timing]:
    """Returns the meetings to which this office is called."""
    is_an_invitation = audience.letter.header.kind in INVITATIONS
    return [each for each in _not_for_others(audience) if is_an_invitation or _calls_us(audience, each)]


def _not_for_others(audience: Audience) -> list[Timing]:
    """Of several sittings, leaves out those that have their own guests, if another has us."""
    letter = audience.letter
    meetings = list(letter.extraction.meetings)
    if len({(each.first_day, each.at) for each in meetings}) < 2:
        return meetings
    prose = Prose(letter.extraction.document, letter.start, letter.end)
    sittings = [_without_venues(prose, stretch) for stretch in _stretches(prose, meetings)]
    has_us = [any(audience.has_our_place(*part) for part in parts) for parts in sittings]
    if not any(has_us):
        has_us = [any(audience.us_in(*part) for part in parts) for parts in sittings]
    if not any(has_us):
        return meetings
    return [
        meeting
        for meeting, parts, is_ours in zip(meetings, sittings, has_us, strict=True)
        if is_ours or not any(_names_guests(letter, part) for part in parts)
    ]


def _calls_us(audience: Audience, meeting: Timing) -> bool:
    """A plan or an approval dates events to which nobody is called, and a notice may call only some of its readers."""
    letter = audience.letter
    line_end = letter.text.find("\n", meeting.end)
    guests = _INVITES.search(letter.low, meeting.end, letter.end if line_end < 0 else line_end)
    if guests and audience.office and letter.links_in(*guests.span()):
        return audience.us_in(*guests.span()) is not None
    near = max(meeting.start - _NEAR, letter.start), meeting.end + _NEAR
    return bool(_CALLS.search(letter.low, *near) or _CALLS.search(lowered(letter.title.text)))


def _without_venues(prose: Prose, stretch: Stretch) -> list[Stretch]:
    start, end = stretch
    edges = [start, *(edge for venue in _VENUE.finditer(prose.low, start, end) for edge in venue.span()), end]
    return list(zip(edges[::2], edges[1::2], strict=True))


def _names_guests(letter: Letter, part: Stretch) -> bool:
    return bool(_GUESTS.search(letter.low, *part) or _PLACES.search(letter.text, *part) or letter.links_in(*part))


def _stretches(prose: Prose, meetings: list[Timing]) -> list[Stretch]:
    """Returns the words about each sitting. The first and the last are taken to be set out as their neighbours are."""
    cuts = [_boundary(prose, first, second) for first, second in pairwise(meetings)]
    number = prose.item_number
    before = number(meetings[1].start) - number(cuts[0])
    after = number(cuts[-1] - 1) - number(meetings[-2].start)
    start = prose.items[max(number(meetings[0].start) - before, 0)].start
    end = prose.items[min(number(meetings[-1].start) + after, len(prose.items) - 1)].end
    return list(pairwise([start, *cuts, end]))


def _boundary(prose: Prose, first: Timing, second: Timing) -> int:
    """Returns where the second sitting's words start: at its row, at the heading over its fields, or at its line."""
    items = prose.items[prose.item_number(first.start) + 1 : prose.item_number(second.start) + 1]
    if not items:
        return max(prose.low.rfind(";", first.end, second.start), first.end)
    if cell := items[-1].cell:
        return next(item.start for item in items if item.cell and item.cell.row == cell.row)
    if not _FIELD.match(prose.low, items[-1].text_start):
        return items[-1].start
    headings = [item for item in items if item.style and not _FIELD.match(prose.low, item.text_start)]
    numbered = [item for item in headings if item.style not in BULLETS]
    return (numbered or headings or items)[-1].start
