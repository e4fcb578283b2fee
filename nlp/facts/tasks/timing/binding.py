"""Corrects the date model, which sees only words, by where a date stands in the document."""

from bisect import bisect_right
from collections.abc import Sequence

from nlp.extraction import Extraction, Timing
from nlp.facts.lines import between
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.facts.tasks.running.clauses import Clauses
from nlp.records import replace
from nlp.text.patterns import spelt

_POSSIBLE = 0.2  # the least probability at which a date is kept, to be settled or asked about
_PURPOSE = spelt(r"\b(?:để(?! nghị)|nhằm|làm cơ sở|làm căn cứ|sẽ|dự kiến)\b[^.;]*$")
_PROMISE_OR_REASON = spelt(  # ngày 20/6[ Sở sẽ] công bố; phải trình trước ngày 20/6[ nên] đề nghị
    r",? (?:(?:\w+ ){1,6}sẽ|nên|do đó|do vậy|vì vậy)\b"
)
_LONGEST_PURPOSE = 300  # characters
_CALLED_OFF = spelt(r"\b(?:hoãn|hủy) (?:cuộc họp|buổi họp|hội nghị) (?:vào )?(?:lúc |hồi )?$")  # and not moved to
_OF_ANY_YEAR = spelt(r" (?:của |và (?:các|những) )?năm (?:liền kề|kế tiếp|tiếp theo)| trở đi")  # and so with no end
_NEAR = 40
_FULL_DATE = spelt(r"\d{1,2}/\d{1,2}/\d{4}|\d{1,2} tháng \d{1,2} năm \d{4}")


def possible_deadlines(timings: Sequence[Timing]) -> list[Timing]:
    return [each for each in timings if each.deadline >= max(_POSSIBLE, each.meeting)]


def possible_meetings(timings: Sequence[Timing], prose: Prose) -> list[Timing]:
    meetings = [each for each in timings if each.day and each.meeting >= _POSSIBLE and each.meeting > each.deadline]
    return [each for each in meetings if not _CALLED_OFF.search(prose.low, each.start - _NEAR, each.start)]


def may_bind(timing: Timing, extraction: Extraction, prose: Prose, items: list[Item]) -> bool:
    """Whether the date is in the document's own words, and is still to come."""
    issued = extraction.header.issued
    if prose.is_quoted(timing.start) or (issued and timing.day and timing.day < issued):
        return False
    if timing.day and (_is_unmarked(timing, extraction, prose) or _OF_ANY_YEAR.match(prose.low, timing.end)):
        return False
    following = bisect_right(items, timing.start, key=lambda item: item.start)
    return following > 0 and timing.start < items[following - 1].end


def _is_unmarked(timing: Timing, extraction: Extraction, prose: Prose) -> bool:
    """Whether a person has taken the span off a date that is written in full, which is always found."""
    written = _FULL_DATE.search(prose.low, timing.start, timing.end)
    if written is None or timing.unclear or "\n" in prose.text[timing.start : timing.end]:
        return False
    spans = between(extraction.spans, timing.start - _LONGEST_PURPOSE, timing.end)
    return not any(span.end > written.start() for span in spans)


def whoever_is_named(timing: Timing, prose: Prose, clauses: Clauses) -> Timing:
    """A clause's subject tells whose its date is, unless the date is given as the sender's purpose or as a promise."""
    item = prose.item_at(timing.start)
    purpose = _PURPOSE.search(prose.low, max(item.start, timing.start - _LONGEST_PURPOSE), timing.start)
    is_a_purpose = purpose is not None and not clauses.served(item.start, purpose.start() - 1, item.end)
    is_a_cell = item.cell is not None and item.cell.column > 0  # "Dự kiến tháng 10"
    if (is_a_purpose and not is_a_cell) or _PROMISE_OR_REASON.match(prose.low, timing.end):
        return timing
    return replace(timing, deadline=timing.deadline + timing.own, own=0.0)
