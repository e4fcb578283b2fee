"""The days that a letter names, with their times, and with the year supplied where it is left out."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, time

from nlp.spans import TIME
from nlp.text.patterns import loose
from routing_rules.calendar.calendar import last_day
from routing_rules.letters.letter import Letter

_NO_YEAR = loose(r"(?:ngày )?(\d{1,2})(?:/| tháng )(\d{1,2})$")  # ngày 20/11
_SHORT_YEAR = loose(r"(?:ngày )?(\d{1,2})/(\d{1,2})/(\d\d)$")  # ngày 20/11/26
_MONTH = loose(r"tháng (\d{1,2})(?: năm | ?[/-] ?)(20\d\d)$")  # tháng 7/2026
_QUARTER = loose(r"quý (iv|i{1,3}|[1-4])(?: năm | ?[/-] ?)(20\d\d)$")  # quý I năm 2026
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4}
_EVERY = loose(r",? \(?(?:h[ằà]ng|mỗi|của|năm (?:sau|kế|tiếp|trước|liền|báo cáo))")  # ngày 15/12 [hằng năm]
_BETWEEN = loose(  # 8 giờ 30[ sáng, thứ Hai, ]ngày 02/3/2026
    r"(?:[\s,;()'’”–-]|phút|ngày|sáng|chiều|tối|thứ \w+|chủ nhật|vào|lúc|hồi|từ|bắt đầu|khai mạc|buổi"
    r"|(?:đến|[-–]) \d{1,2} ?(?:giờ|h|:) ?\d{0,2}){0,16}"
)
_FURTHEST_APART = 50  # characters
_HALF_A_YEAR = 183  # days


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
            found: NamedDay | None = NamedDay(span.start, span.end, moment.day, moment.at)
        else:
            found = _partial(letter.bare, span.start, span.end, written_on)
        if found is None:
            continue
        after = bisect_left(times, span.start, key=lambda moment: moment.start)
        for clock in times[max(after - 2, 0) : after + 1] if found.at is None and not found.whole else ():
            start, end = min(found.end, clock.end), max(found.start, clock.start)
            if end - start < _FURTHEST_APART and _BETWEEN.fullmatch(letter.bare, start, end):
                found = replace(found, start=min(found.start, clock.start), end=max(found.end, clock.end), at=clock.at)
                break
        yield found


def _partial(bare: str, start: int, end: int, written_on: date) -> NamedDay | None:
    try:
        if found := _MONTH.match(bare, start, end):
            return NamedDay(start, end, last_day(int(found[2]), int(found[1])), whole=True)
        if found := _QUARTER.match(bare, start, end):
            return NamedDay(start, end, last_day(int(found[2]), 3 * int(_ROMAN.get(found[1], found[1]))), whole=True)
        if (found := _SHORT_YEAR.match(bare, start, end)) and 0 <= 2000 + int(found[3]) - written_on.year <= 1:
            return NamedDay(start, end, date(2000 + int(found[3]), int(found[2]), int(found[1])))
        if (found := _NO_YEAR.match(bare, start, end)) and not _EVERY.match(bare, end):
            day = date(written_on.year, int(found[2]), int(found[1]))
            long_past = (written_on - day).days > _HALF_A_YEAR  # "ngày 10/01" in a letter of December
            return NamedDay(start, end, day.replace(year=day.year + long_past))
    except ValueError:  # a day that the calendar does not have
        pass
    return None
