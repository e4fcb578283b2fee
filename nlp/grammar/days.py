"""The day that words come to in a text of a given date: "ngày 10-11/3", "cuối tháng", "Quí IV-2025", "tuần tới".

The patterns are for `calendar_text`. A bare year is a horizon and no day, so it is not read.
"""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Literal

from msgspec import Struct

from nlp.grammar.dates import DAY, HOUR, MONTH, YEAR, calendar_day, last_day
from nlp.records import replace
from nlp.text.patterns import loose, lowered
from nlp.text.spelling import unaccented

Grain = Literal["day", "week", "month", "quarter"]

WEEKDAY = r"(?:thứ (?:[2-7]|hai|ba|tư|năm|sáu|bảy)|chủ nhật)\b"
_WEEKDAYS = ("hai 2", "ba 3", "tu 4", "nam 5", "sau 6", "bay 7", "nhat")
_ROMAN = {"i": 1, "ii": 2, "iii": 3, "iv": 4} | {"h": 2, "il": 2, "ih": 3, "iil": 3, "ill": 3, "1v": 4}  # and by OCR
_QUARTER = rf"(?:{'|'.join(_ROMAN)}|0?[1-4])\b(?! lần)"
_TO = r"(?: ?[-–] ?|, ?| và | (?:đến|tới)(?: hết)? )"
_NO_MORE = r"(?![\d%]| lần\b(?! \d| thứ)|/\w|[.,]\d)"
_OF_YEAR = rf"(?:(?:,? ?năm ?| ?[/.-] ?)(?P<year>{YEAR})(?!/[a-z])| năm (?P<named_year>nay|sau|tới)\b)"
_PART = r"(?:(?P<part>đầu|giữa|cuối|thượng tuần|trung tuần|hạ tuần) )?"
_NEAR = r"(?P<near>này|tới|sau)\b"
_PART_ENDS = {"dau": 10, "thuong tuan": 10, "giua": 20, "trung tuan": 20}

_LOOKALIKE = re.compile(
    rf"\b(?=[hmnqt])(?:quỹ(?! {_QUARTER}(?: ?/ ?| năm )20)"
    r"|(?<!hang )(?<!cuoi )qu[yi](?! [iv]{1,3}\b| [1-4](?: ?[/-]| n[aă]m))"
    r"|h[ạã]ng|m[ớọờô]i|th[ắẳ]ng|tối(?= thiểu| đa)|ngay(?= (?:sau|khi|trong|từ)))\b"
)
_WRAPPED = loose(r"\b(ngày|tháng|năm|qu[ýí])\n(?=\d+(?:/| tháng| năm)|20\d\d\b|[iv]{1,3}[ /-](?:năm )?20)")
_ANY = loose(rf"\b(?=[\dcdghnqt])(?:\d|ngày|tháng|qu[ýí]\b|tuần|t\d|đầu|giữa|cuối|hết|\w+ tuần|hôm nay|{WEEKDAY})")
_DAY = loose(  # ngày 15 tháng 3 năm 2026, 15/3, 15.3.2026, 15/3/26
    rf"(?P<word>ngày:? ?(?:mùng |mồng )?)?(?<![\d/])(?<!\d[.,])(?P<day>{DAY})"
    rf"(?P<mark> ?tháng ?| ?/ ?| ?- ?|\.)(?P<month>{MONTH})"
    rf"(?:{_OF_YEAR}|/(?P<short_year>\d\d){_NO_MORE}|{_NO_MORE}(?! tháng \d))"
)
_DAY_OF_NEAR_MONTH = loose(rf"ngày (?P<day>{DAY}) tháng (?P<near>này|tới)\b")
_MONTH = loose(  # cuối tháng 3/2026, tháng 3-4/2026, 12/2025, T12/2025
    rf"{_PART}(?P<word>tháng:? ?|t(?=\d+/20))?(?<![\d/])(?<!\d[.,])(?:(?P<first>{MONTH}){_TO}(?:tháng )?)?"
    rf"(?P<month>{MONTH})(?:{_OF_YEAR}|{_NO_MORE})"
)
_QUARTERS = loose(  # Quí IV-2025, quý I, II năm 2026
    rf"{_PART}qu[ýí] (?:(?P<first>{_QUARTER}){_TO}(?:qu[ýí] )?)?(?P<quarter>{_QUARTER}){_OF_YEAR}?"
)
_HALF_YEAR = loose(rf"0?6 tháng (?P<half>đầu|cuối) năm (?P<year>{YEAR})")
_NEAR_STRETCH = loose(rf"{_PART}(?:(?P<weekday>{WEEKDAY}),? )?(?P<unit>tuần|tháng|qu[ýí]) {_NEAR}")
_END_OF = loose(r"(?:cuối|hết) (?P<unit>tuần|tháng|quý)(?=[,.;)\n]|$)")
_NEAR_DAY = loose(r"(?:ngày )?hôm nay|ngày mai\b")
_INTRODUCED = loose(r"(?:\b(?:trước|đến|hết|từ|vào|trong|nhất|là|hạn|sáng|chiều|thành)|[:\n(]|^) ?$")
_NUMBER_OF = loose(r"\b(?:số|điều|khoản|mục|tỷ lệ|tỉ lệ|đạt|ít nhất):? $")
_FRACTION_OF = loose(
    r"\)? (?:tổng|số|diện tích|thành viên|thời gian|định mức|chu kỳ|trở lên)\b|(?<=\b1/2) (?:ngày|buổi)\b"
)
_EARLIER_DAYS = loose(rf"(?:\bngày |(?<=từ ))({DAY})(?:, ?{DAY}){{0,4}}{_TO}$")  # [ngày 10-]11/3
_UP_TO = loose(r" ?[-–] ?|,? (?:cho )?(?:đến|tới)(?: hết| trước)? ")
_LONG_AGO = timedelta(183)

_CLOCK = loose(
    rf"(?<![\w/,.])(?P<hour>{HOUR})(?: ?giờ ?|[hg](?![a-oq-z])|:(?=[0-5]\d)|\.(?=[0-5]\d ngày)| h\b ?)"
    r"(?P<minute>[0-5]\d(?![\d/]))?(?: ?phút|['’p])?"
)
_BESIDE = loose(  # 8 giờ 30[ sáng, thứ Hai, ]ngày 02/3/2026
    rf"(?:[\s,;:()'’”–-]|ngày|sáng|chiều|tối|{WEEKDAY}|vào|lúc|hồi|từ|bắt đầu|khai mạc|buổi|dự kiến|trước|thời gian"
    r"|(?:đến|[-–]) ?\d{1,2} ?(?:giờ|h|:) ?\d{0,2}(?: phút)?){0,16}"
)
_AFTERNOON = loose(r"\bchiều\b|(?:giờ|phút|\d|h) tối\b(?! \d)")
_CLOCK_REACH = 60  # characters


class Days(Struct, frozen=True):
    """A day or a run of days, as a text names it."""

    start: int
    end: int
    first: date
    last: date
    grain: Grain = "day"
    has_year: bool = False
    is_range: bool = False
    at: time | None = None


def calendar_text(text: str) -> str:
    """The text as the grammars of days and cycles read it, letter for letter.

    It is unaccented, with dates that wrap joined, and without the words that only their accents tell from ours.
    """
    low = _LOOKALIKE.sub(lambda word: "x" * len(word[0]), lowered(text))
    return _WRAPPED.sub(r"\1 ", unaccented(low))


def find_days(bare: str, written_on: date, start: int = 0, end: int | None = None) -> Iterator[Days]:
    """Yields each day, week, month, quarter and range of them, in order. `written_on` supplies what is left out."""
    end = len(bare) if end is None else end
    held: Days | None = None
    position = start
    while opening := _ANY.search(bare, position, end):
        found = _read(bare, opening.start(), end, written_on)
        position = found.end if found else opening.start() + 1
        if found is None:
            continue
        if held and _UP_TO.fullmatch(bare, held.end, found.start) and (whole := _range(held, found)):
            held = whole
            continue
        if held:
            yield held
        held = _with_earlier_days(bare, found)
    if held:
        yield held


def with_time(bare: str, days: Days, floor: int = 0) -> Days:
    """The days with the time of day that stands beside them, if any. Nothing before `floor` is taken."""
    if days.grain != "day":
        return days
    for clock in _CLOCK.finditer(bare, max(days.start - _CLOCK_REACH, floor), days.end + _CLOCK_REACH):
        gap = min(days.end, clock.end()), max(days.start, clock.start())
        if gap[0] <= gap[1] and _BESIDE.fullmatch(bare, *gap):
            start, end = min(days.start, clock.start()), max(days.end, clock.start() + len(clock[0].rstrip()))
            hour = int(clock["hour"])
            if 0 < hour < 12 and _AFTERNOON.search(bare, max(start - len("chieu "), 0), end + len(" chieu")):
                hour += 12
            at = time(23, 59) if hour == 24 else time(hour, int(clock["minute"] or 0))
            return replace(days, start=start, end=end, at=at)
    return days


def weekday_number(words: str) -> int:
    """0 for "thu hai" and 6 for "chu nhat"."""
    return next(number for number, names in enumerate(_WEEKDAYS) if words.split()[-1] in names.split())


def _read(bare: str, start: int, end: int, today: date) -> Days | None:
    match = _DAY.match(bare, start, end)
    if match and (found := _day(bare, match, today)):
        return found
    if match := _HALF_YEAR.match(bare, start, end):
        month = 6 if match["half"] == "dau" else 12
        year = int(match["year"])
        return Days(start, match.end(), date(year, month - 5, 1), last_day(year, month), "quarter", has_year=True)
    if match := _MONTH.match(bare, start, end):
        return _month(bare, match, today)
    if match := _QUARTERS.match(bare, start, end):
        first, last = (int(_ROMAN.get(name, name)) for name in (match["first"] or match["quarter"], match["quarter"]))
        return _months(match, 3 * first - 2, 3 * last, "quarter", today)
    return _relative(bare, start, end, today)


def _day(bare: str, match: re.Match[str], today: date) -> Days | None:
    day, month, year = int(match["day"]), int(match["month"]), _year(match, today)
    if match["short_year"]:
        year = 2000 + int(match["short_year"])
        if not 0 <= year - today.year <= 1:
            return None
    if not (match["year"] or match["word"] or (match["mark"].strip() in ("/", "thang") and _introduced(bare, match))):
        return None
    found = calendar_day(year or today.year, month, day)
    if found and year is None and today - found > _LONG_AGO:  # "ngày 10/01" in a letter of December
        found = calendar_day(today.year + 1, month, day)
    return Days(*match.span(), found, found, has_year=year is not None) if found else None


def _month(bare: str, match: re.Match[str], today: date) -> Days | None:
    if not (match["word"] or (match["year"] and "/" in match[0] and _introduced(bare, match))):
        return None
    if bare[max(match.start() - 2, 0) : match.start()].strip().isdigit() and not match["year"]:
        return None  # "06 tháng 1 lần"
    return _months(match, int(match["first"] or match["month"]), int(match["month"]), "month", today)


def _months(match: re.Match[str], first: int, last: int, grain: Grain, today: date) -> Days:
    stated = _year(match, today)
    year = stated or today.year
    if stated is None and today - last_day(year, last) > _LONG_AGO:  # "trong quý I" in a letter of December
        year += 1
    opens = date(year if first <= last else year - 1, first, 1)
    closes = _end_of_part(match["part"], last_day(year, last), grain)
    return Days(*match.span(), opens, closes, grain, has_year=stated is not None, is_range=bool(match["first"]))


def _end_of_part(part: str | None, last: date, grain: Grain) -> date:
    """The early part of a month ends on the 10th and its middle on the 20th; those of a quarter end with a month."""
    if part not in _PART_ENDS or grain == "week":
        return last
    if grain == "month":
        return last.replace(day=_PART_ENDS[part])
    return last_day(last.year, last.month - (2 if part == "dau" else 1))


def _relative(bare: str, start: int, end: int, today: date) -> Days | None:
    if match := _NEAR_DAY.match(bare, start, end):
        day = today + timedelta(match[0].endswith("mai"))
        return Days(start, match.end(), day, day)
    if match := _DAY_OF_NEAR_MONTH.match(bare, start, end):
        month, _, _ = _stretch("thang", today, following=match["near"] != "nay")
        found = calendar_day(month.year, month.month, int(match["day"]))
        return Days(start, match.end(), found, found) if found else None
    if match := _END_OF.match(bare, start, end):
        return Days(start, match.end(), *_stretch(match["unit"], today, following=False))
    if match := _NEAR_STRETCH.match(bare, start, end):
        if bare[max(start - 2, 0) : start].strip().isdigit():  # 6 tháng tới
            return None
        first, last, grain = _stretch(match["unit"], today, following=match["near"] != "nay")
        if match["weekday"] and grain == "week":
            day = first + timedelta(weekday_number(match["weekday"]))
            return Days(start, match.end(), day, day)
        return Days(start, match.end(), first, _end_of_part(match["part"], last, grain), grain)
    return None


def _stretch(unit: str, today: date, *, following: bool) -> tuple[date, date, Grain]:
    """The week, month or quarter that holds `today`, or the one after it. A week's work ends on Friday."""
    if unit == "tuan":
        monday = today + timedelta(7 * following - today.weekday())
        return monday, max(monday + timedelta(4), today), "week"
    length = 1 if unit == "thang" else 3
    years, month = divmod((today.month - 1) // length * length + length * following, 12)
    year = today.year + years
    return date(year, month + 1, 1), last_day(year, month + length), "month" if length == 1 else "quarter"


def _year(match: re.Match[str], today: date) -> int | None:
    if match["named_year"]:
        return today.year + (match["named_year"] != "nay")
    return int(match["year"]) if match["year"] else None


def _introduced(bare: str, match: re.Match[str]) -> bool:
    """Whether bare figures stand where a date would, since "2/3" is also a fraction."""
    before = bare[max(match.start() - 12, 0) : match.start()]
    is_fraction = _NUMBER_OF.search(before) or (not match["year"] and _FRACTION_OF.match(bare, match.end()))
    ends_a_list = _EARLIER_DAYS.search(bare, max(match.start() - 40, 0), match.start())
    return bool(_INTRODUCED.search(before) or ends_a_list) and not is_fraction


def _with_earlier_days(bare: str, days: Days) -> Days:
    earlier = _EARLIER_DAYS.search(bare, max(days.start - 40, 0), days.start) if days.grain == "day" else None
    if earlier and int(earlier[1]) < days.last.day:
        return replace(days, start=earlier.start(), first=days.last.replace(day=int(earlier[1])), is_range=True)
    return days


def _range(opening: Days, closing: Days) -> Days | None:
    """Of "từ 01/3 đến 15/3/2026". The opening borrows the year that it lacks."""
    first: date | None = opening.first
    if closing.has_year and not opening.has_year:
        is_year_before = (opening.first.month, opening.first.day) > (closing.last.month, closing.last.day)
        first = calendar_day(closing.last.year - is_year_before, opening.first.month, opening.first.day)
    if first is None or first > closing.last:
        return None
    return replace(closing, start=opening.start, first=first, is_range=True)
