"""Days, months, years and times of day. The patterns are for `unaccented` text."""

import calendar
import re
from collections.abc import Iterator
from datetime import date, time

from nlp.extraction import Moment
from nlp.spans import TIME, Span
from nlp.text.patterns import loose

YEAR = r"(?:19|20)\d\d(?!\d)"
DAY = r"(?:3[01]|[12]\d|0?[1-9])"
MONTH = r"(?:1[0-2]|0?[1-9])"
_NO_MORE = r"(?!\d|/\w|[.,]\d)"
_IN_WORDS = rf"{DAY} ?tháng ?{MONTH}(?:,? ?năm ?| ?/ ?){YEAR}"  # 15 tháng 10 năm 2025
_IN_FIGURES = rf"{DAY}(?: ?/ ?{MONTH} ?/ ?| ?- ?{MONTH} ?- ?|\.{MONTH}\.){YEAR}(?!/[a-z])"  # 15/3/2026, 15-3-2026
DATE = rf"(?:{_IN_WORDS}|{_IN_FIGURES})"
_DAY_AND_MONTH = rf"ngày {DAY}(?: tháng |/){MONTH}(?:/\d\d)?{_NO_MORE}"  # ngày 20 tháng 11, ngày 20/11/26
_MONTH_AND_YEAR = rf"tháng {MONTH}(?: năm | ?[/-] ?){YEAR}"  # tháng 7 năm 1954
_QUARTER = rf"quý (?:iv|i{{1,3}}|[1-4])\b(?:(?: năm | ?[/-] ?){YEAR})?"  # quý I năm 2026
_YEARS = rf"(?:giai đoạn|nhiệm kỳ|thời kỳ|năm học|năm) {YEAR}(?: ?[-–] ?| đến ){YEAR}"  # giai đoạn 2021-2025
HOUR = r"(?:2[0-4]|[01]?\d)"
_CLOCK = rf"{HOUR}(?: ?giờ ?[0-5]\d(?: ?phút|['’])?|h[0-5]\d(?: ?phút|['’p])?|:[0-5]\d(?::[0-5]\d)?)"  # 8 giờ 30, 8h30

_SURE = rf"(?:ngày ?)?{DATE}|{_MONTH_AND_YEAR}|(?<!\d ){_YEARS}"
# từ thứ 2 đến thứ 6; elsewhere "thứ hai" is mostly "second"
_WEEKDAY = r"(?:(?<=từ )|(?<=đến ))(?:sáng |chiều )?thứ (?:[2-7]|hai|sáu|bảy)\b(?= đến| hàng| và| ?[(,.;])"
_NTH_DAY = r"ngày (?:làm việc )?thứ \d{1,3}\b(?: \([a-z ]{2,20}\))?"  # ngày thứ 45 (bốn mươi lăm)
_LIKELY = rf"{_NTH_DAY}|{_DAY_AND_MONTH}|{_QUARTER}|năm {YEAR}{_NO_MORE}|{_CLOCK}(?![\w/]|[.,]\d)"
_POSSIBLE = rf"{_WEEKDAY}|(?:{DAY} )?tháng {MONTH}{_NO_MORE}|ngày {DAY}(?= (?:hàng|hằng|của) tháng)|{HOUR}h\b"
_MOMENT = loose(rf"\b(?=[\dcgnqst])(?<!\d[/.])(?:(?P<sure>{_SURE})|(?P<likely>{_LIKELY})|{_POSSIBLE})")
_CONFIDENCE = {"sure": 0.99, "likely": 0.9, None: 0.7}

_DATE = loose(rf"(?<!\d){DATE}")
_TIME_OF_DAY = loose(rf"(?<![\d/,.])({HOUR})(?: \([a-z ]+\))? ?(?:giờ|h|g|:) ?([0-5]\d(?![\d/]))?(?![a-oq-z])")
_AFTERNOON = loose(r"(?: ?phút)?,? (?:chiều|tối(?! [đt]))\b")
_FOR = loose(r"\b(?:trong|thời hạn|trong vòng|không quá|tối đa) $")
_AT = loose(r"\b(?:lúc|hồi|vào|trước|từ|đến|sau|thời gian:) $")
_ON_A_DAY = loose(r",? \(?(?:sáng|chiều|tối\b(?! [đt])|thứ|chủ nhật|cùng ngày|ngày \d|hàng ngày|hằng ngày|\d+/\d+/)")


def find_moments(bare: str) -> Iterator[Span]:
    for match in _MOMENT.finditer(bare):
        yield Span(match.start(), match.end(), TIME, _CONFIDENCE[match.lastgroup])


def day_in(bare: str) -> date | None:
    """The first whole date in the text, if the calendar has it."""
    if not (match := _DATE.search(bare)):
        return None
    day, month, year = map(int, re.findall(r"\d+", match[0]))
    return calendar_day(year, month, day)


def last_day(year: int, month: int) -> date:
    """The last day of a month."""
    return date(year, month, calendar.monthrange(year, month)[1])


def calendar_day(year: int, month: int, day: int) -> date | None:
    """The day, if the calendar has it."""
    try:
        return date(year, month, day)
    except ValueError:
        return None


def parse_moment(bare: str, start: int, end: int) -> Moment | None:
    """None where `bare[start:end]` names neither a day nor a time of day."""
    day, at = day_in(bare[start:end]), _time_of_day(bare, start, end)
    return Moment(start, end, day, at) if day or at else None


def _time_of_day(bare: str, start: int, end: int) -> time | None:
    match = _TIME_OF_DAY.search(bare[start:end])
    if not match or "lam viec" in bare[start:end]:
        return None
    after = start + match.end()
    # "08 giờ" is a time in "lúc 08 giờ" and in "08 giờ ngày 5/3", and a period in "trong 08 giờ kể từ khi nhận".
    on_a_day = _ON_A_DAY.match(bare, after) or _ON_A_DAY.match(bare, end)
    introduced = _AT.search(bare, max(0, start - 12), start) and not bare.startswith((" ke tu", ", ke tu"), end)
    if not (match[2] or on_a_day or introduced) or _FOR.search(bare, max(0, start - 12), start):
        return None
    hour = int(match[1])
    if 0 < hour < 12 and _AFTERNOON.match(bare, after):
        hour += 12
    return time(23, 59) if hour == 24 else time(hour, int(match[2] or 0))
