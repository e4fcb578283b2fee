"""Lengths of time: "05 (năm) ngày làm việc". The patterns are for `lowered` text."""

import re
from collections.abc import Iterator

from nlp.extraction import Period, PeriodUnit
from nlp.grammar.numerals import FIGURE, RANGE_START, START, WORDS, value_of
from nlp.spans import TIME, Span
from nlp.text.patterns import loose, spellings
from nlp.text.spelling import unaccented

_UNITS: dict[str, PeriodUnit] = {
    "phut": "minute",
    "gio": "hour",
    "ngay": "day",
    "tuan": "week",
    "thang": "month",
    "nam": "year",
}
_UNIT = spellings("phút, giờ, ngày, tuần, tháng, năm")
_SHORT_UNIT = spellings("giờ, ngày, tuần")
_YEARS_AND_MONTHS = r"n[ăa]m \d{1,2} th[áa]ng"  # 4 năm 8 tháng
_WORKING = r"(?: l[àa]m vi[ệêe]c)"
_NOT_A_PERIOD = rf"(?! {spellings('tuổi, lương, tiền lương, sinh, công lao động')}\b| \d{{1,2}}(?:/\d| th[áa]ng))"
_PERIOD = re.compile(
    rf"{START}(?:(?P<figure>(?:{RANGE_START})?(?:[13]/[24]|½|{FIGURE})) ?|(?:{WORDS}|nửa) (?!(?<=năm )ngay))"
    rf"(?:{_YEARS_AND_MONTHS}|{_SHORT_UNIT}(?P<working>{_WORKING})|{_UNIT}(?: {spellings('rưỡi, sáng, chiều')})?)"
    rf"\b{_NOT_A_PERIOD}"
)
_GOES_ON = re.compile(r"/\d| (?:đầu|cuối|tài chính|đêm)\b")  # 24 giờ/7 ngày, 6 tháng đầu năm
_NUMBERED = loose(r"\b(?:điều|khoản|bước|số|mục|lớp|quý|tháng|ngày|thứ|lần|đợt|khóa) $")  # "Bước 2 ngày..."
_NOT_A_LENGTH = loose(r"(?<=tháng) \d| (?:sáng|chiều|tối|đêm)$")  # 2 tháng 9, 22 giờ đêm
_PARTS = loose(rf"(?:.*(?:[-–]|đến|hoặc) ?)?(.+?) ?({'|'.join(_UNITS)})\b( rưỡi)?(?! ?\)| ({'|'.join(_UNITS)})\b)")


def find_periods(low: str) -> Iterator[Span]:
    for match in _PERIOD.finditer(low):
        before = unaccented(low[max(0, match.start() - 8) : match.start()])
        if match["working"]:
            yield Span(match.start(), match.end(), TIME, 0.98)
        elif not (_NUMBERED.search(before) or re.match(r"(?:19|20)\d\d", match[0])):
            yield Span(
                match.start(),
                match.end(),
                TIME,
                0.92 if match["figure"] and not _GOES_ON.match(low, match.end()) else 0.6,
            )


def parse_period(bare: str, start: int, end: int) -> Period | None:
    """Of a range, "03 đến 05 ngày", the longer. None where `bare[start:end]` is no length of time."""
    written = bare[start : min(end, start + 120)]
    match = _PARTS.match(written)
    if not match or re.match(r"nam \d", written):  # a year, though "năm" is also five
        return None
    length = value_of(match[1])
    if length is None or _NOT_A_LENGTH.match(written, match.end()):
        return None
    if match[2] == "nam" and (months := re.match(r" (\d{1,2}) thang", written[match.end() :])):
        return Period(start, end, 12 * length + int(months[1]), "month")
    if match[2] == "gio" and (minutes := re.match(r" (\d{1,2}) phut", written[match.end() :])):
        length += int(minutes[1]) / 60
    # The portal writes "5 Ngày làm việc" and "5 Ngày (làm việc)"; an officer's span may stop short of either.
    working = re.match(r" ?\(?lam viec", bare[start + match.end() : start + match.end() + 12]) is not None
    return Period(start, end, length + (0.5 if match[3] else 0), _UNITS[match[2]], working)
