"""Every day, cycle and period of a text that could be a deadline or a meeting. Nothing is judged here."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from msgspec import Struct

from nlp.extraction import Cycle, Origin, Period
from nlp.facts.tasks.timing.unclear import unclear_limits
from nlp.grammar.cycles import find_cycles, find_lone_cycles
from nlp.grammar.dates import DATE, MONTH, YEAR, day_in
from nlp.grammar.days import Days, find_days, with_time
from nlp.grammar.periods import find_periods, parse_period
from nlp.records import replace
from nlp.text.patterns import loose, lowered

_NUMBER = r"\d[a-z]?(?:/\d{4})? ?(?:/|-(?=[a-z]+/))[a-z][\w&./]{0,15}(?: ?[-–] ?[\w&./]{1,15}){0,3}"
_CITED = loose(rf"(?:{_NUMBER}),? \(?(?:ký |ban hành )?$")  # [12/QĐ-UBND ]ngày 05/3/2025
_CITED_DAY = loose(rf"(?:{_NUMBER}),? ngày ({DATE})")
_DATELINE = loose(rf", ngày[ .…\d]{{0,8}}tháng[ .…]{{0,6}}({MONTH})?[ .…]{{0,6}}năm ({YEAR})")
_HEAD = 1500  # characters in which a dateline may stand
_BEFORE = loose(r"\btrước:? (?:\w+ )?$")
_WITHIN = loose(r"\b(?:trong|vòng|hạn|gian|nhất|là|sau|quá|tối đa):? $|\bhạn [\w ]{1,20}: $")
_COUNTED_FROM = loose(r",? \(?(?:(?:kể |tính )?từ|sau) (?:ngày|khi|thời điểm|lúc) ")
_PAPER = r"(?:công văn|văn bản|quyết định|thông báo|kế hoạch|công điện|chỉ thị|phiếu chuyển|kết luận|nghị quyết)"
_THIS = rf"(?: {_PAPER} này|(?: {_PAPER})?(?=[,.;)\n]|$))"
_RECEIPT = loose(rf"nhận(?: được)?{_THIS}")
_SIGNING = loose(rf"(?:ký ban hành|ký|ban hành|phát hành|có){_THIS}|{_PAPER}(?: này)? được (?:ký|ban hành)")


class Candidate(Struct, frozen=True):
    """Has one of `days`, `cycle` and `period`."""

    start: int
    end: int
    days: Days | None = None
    cycle: Cycle | None = None
    period: Period | None = None
    origin: Origin | None = None  # from which the period is counted
    unclear: bool = False  # its `days` are only a guess


def find_candidates(text: str, bare: str, written_on: date | None, start: int, end: int) -> list[Candidate]:
    """In order. Left out are the dates of numbered documents, and periods that wait for some later event."""
    found = []
    taken = bytearray(len(text))
    for each in (*find_cycles(text, bare, start, end), *find_lone_cycles(text, bare, start, end)):
        if not taken[each.start]:
            found.append(Candidate(each.start, each.end, cycle=each.cycle))
            for first, last in ((each.start, each.end), *each.anchors):
                taken[first:last] = b"\1" * (last - first)
    for guess in unclear_limits(bare, written_on, start, end):
        if not any(taken[guess.start : guess.end]):
            found.append(Candidate(guess.start, guess.end, days=guess, unclear=True))
            taken[guess.start : guess.end] = b"\1" * (guess.end - guess.start)
    floor = start
    for days in find_days(bare, written_on or date.today(), start, end):
        is_cited = _CITED.search(bare, max(days.start - 50, 0), days.start) and bare.startswith("ngay", days.start)
        if not is_cited and not any(taken[days.start : days.end]):
            timed = _before_it_opens(bare, with_time(bare, days, floor))
            found.append(Candidate(timed.start, timed.end, days=timed))
            taken[timed.start : timed.end] = b"\1" * (timed.end - timed.start)
            floor = timed.end
    found += [each for each in _periods(text, bare, start, end) if not any(taken[each.start : each.end])]
    return sorted(found, key=lambda each: each.start)


def likely_day(bare: str, start: int, end: int) -> date | None:
    """The earliest day of writing of an undated text, by its half-filled dateline and what it cites."""
    cited = [day for match in _CITED_DAY.finditer(bare, start, end) if (day := day_in(match[1]))]
    dateline = _DATELINE.search(bare, start, start + _HEAD)
    if dateline is None:
        return max(cited, default=None)
    year = int(dateline[2])
    return max([date(year, int(dateline[1] or 1), 1), *(day for day in cited if day.year == year)])


def _before_it_opens(bare: str, days: Days) -> Days:
    """Clerks enter "trước ngày 15" as the 15th, but "trước tháng 7" ends with June."""
    is_whole = re.match("thang|qu|\\d", bare[days.start : days.end]) and days.grain != "day" and not days.is_range
    if is_whole and _BEFORE.search(bare, max(days.start - len("truoc: "), 0), days.start):
        eve = days.first - timedelta(1)
        return replace(days, first=eve, last=eve)
    return days


def _periods(text: str, bare: str, start: int, end: int) -> Iterator[Candidate]:
    for span in find_periods(lowered(text[start:end])):
        first, last = start + span.start, start + span.end
        if not _WITHIN.search(bare, max(first - 30, 0), first):
            continue
        period, origin = parse_period(bare, first, last), _origin(bare, last)
        if period and origin and period.unit != "minute" and period.unit != "year":
            yield Candidate(first, last, period=period, origin=origin)


def _origin(bare: str, end: int) -> Origin | None:
    """None for a later event: "kể từ ngày nhận đủ hồ sơ"."""
    counted = _COUNTED_FROM.match(bare, end)
    if counted is None:
        return "unstated"
    if _RECEIPT.match(bare, counted.end()):
        return "receipt"
    return "signing" if _SIGNING.match(bare, counted.end()) else None
