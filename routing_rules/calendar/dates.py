"""The days that a letter names, with their times, and with the year supplied where it is left out."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, time

from nlp.grammar.dates import implied_day, last_day_of_period
from nlp.spans import TIME
from nlp.text.patterns import loose
from routing_rules.letters.letter import Letter

_BETWEEN = loose(  # 8 giờ 30[ sáng, thứ Hai, ]ngày 02/3/2026
    r"(?:[\s,;()'’”–-]|phút|ngày|sáng|chiều|tối|thứ \w+|chủ nhật|vào|lúc|hồi|từ|bắt đầu|khai mạc|buổi"
    r"|(?:đến|[-–]) \d{1,2} ?(?:giờ|h|:) ?\d{0,2}){0,16}"
)
_FURTHEST_APART = 50  # characters


@dataclass(frozen=True, slots=True)
class NamedDay:
    start: int
    end: int
    day: date
    at: time | None = None
    whole: bool = False  # a month or a quarter, given by its last day


def named_days(letter: Letter, written_on: date) -> Iterator[NamedDay]:
    moments = {moment.start: moment for moment in letter.extraction.moments}
    times = [moment for moment in moments.values() if moment.at and not moment.day]
    for span in letter.extraction.spans:
        if span.label != TIME or not letter.body_start <= span.start < letter.end:
            continue
        moment = moments.get(span.start)
        if moment and moment.day:
            found = NamedDay(span.start, span.end, moment.day, moment.at)
        elif day := last_day_of_period(letter.bare, span.start, span.end):
            found = NamedDay(span.start, span.end, day, whole=True)
        elif day := implied_day(letter.bare, span.start, span.end, written_on):
            found = NamedDay(span.start, span.end, day)
        else:
            continue
        after = bisect_left(times, span.start, key=lambda moment: moment.start)
        for clock in times[max(after - 2, 0) : after + 1] if found.at is None and not found.whole else ():
            start, end = min(found.end, clock.end), max(found.start, clock.start)
            if end - start < _FURTHEST_APART and _BETWEEN.fullmatch(letter.bare, start, end):
                found = replace(found, start=min(found.start, clock.start), end=max(found.end, clock.end), at=clock.at)
                break
        yield found
