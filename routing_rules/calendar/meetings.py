"""Which sittings of an invitation this office is to attend."""

from itertools import pairwise

from nlp.extraction import Timing
from nlp.facts.tasks.prose import BULLETS, Prose
from routing_rules.letters.audience import Audience

_LONGEST_SITTING = 1500  # characters that may describe one


def our_sittings(audience: Audience) -> list[Timing]:
    """Returns all the meetings, unless there are several with their own lists, and only some of those have us."""
    letter = audience.letter
    meetings = list(letter.extraction.meetings)
    if len({(each.first_day, each.at) for each in meetings}) < 2:
        return meetings
    prose = Prose(letter.extraction.document, letter.start, letter.end)
    cuts = [_boundary(prose, first, second) for first, second in pairwise(meetings)]
    # The first sitting's list stands as far before its time as the second one's does.
    lead_up = prose.item_number(meetings[1].start) - prose.item_number(cuts[0])
    opening = prose.items[max(prose.item_number(meetings[0].start) - lead_up, 0)].start
    closing = meetings[-1].end + _LONGEST_SITTING
    stretches = list(
        pairwise([max(opening, letter.body_start), *cuts, min(closing, _end_of_text(audience, meetings[-1]))])
    )
    ours = [each for each, stretch in zip(meetings, stretches, strict=True) if audience.us_in(*stretch)]
    others = [
        each
        for each, stretch in zip(meetings, stretches, strict=True)
        if each not in ours and _lists_guests(prose, *stretch)
    ]
    return [each for each in meetings if each not in others] if ours else meetings


def _boundary(prose: Prose, first: Timing, second: Timing) -> int:
    """Returns where the second sitting's part starts: at its row, at the last heading before it, or at its line."""
    items = prose.items[prose.item_number(first.start) + 1 : prose.item_number(second.start) + 1]
    if not items:
        return max(prose.low.rfind(";", first.end, second.start), first.end)
    if cell := items[-1].cell:
        return next(item.start for item in items if item.cell and item.cell.row == cell.row)
    headings = [item for item in items if item.style not in (None, "letter", *BULLETS)]
    return (headings or items)[-1].start


def _end_of_text(audience: Audience, last: Timing) -> int:
    copies = audience.letter.copy_list[0]
    return copies if copies > last.end else audience.letter.end


def _lists_guests(prose: Prose, start: int, end: int) -> bool:
    words = prose.low[start:end]
    return any(cue in words for cue in ("thành phần", "mời", "đối với", "các xã", "gồm", "làm việc với", "tại ubnd"))
