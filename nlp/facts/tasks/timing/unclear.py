"""Limits that name no day for certain. Each gets a guess, so that it can be judged and then asked about."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from nlp.grammar.dates import calendar_day, last_day
from nlp.grammar.days import Days
from nlp.text.patterns import loose

_HOUR = r"\d{1,2} ?(?:giờ|h|:) ?\d{0,2}(?: phút)?,? "
_LIMIT = rf"\b(?:trước|chậm nhất(?: là)?(?: vào)?|trong(?= ngày)|đến hết) (?:{_HOUR})?|hạn: "
_CELL = r"\n(?=\S+(?:\n|$))"
_LUNAR = (
    r"(?:(?:kỳ nghỉ|khi nghỉ|đợt nghỉ) )?tết(?: nguyên đán| âm lịch)?\b(?! dương| trung| thiếu)"
    r"|(?:ngày )?(?:mùng )?\d+ tháng (?:chạp|giêng)\b"
)
_WRITTEN = (
    r"(?:(?:ngày )?(?P<day>\d{1,2}) ?|ngày[ .…_]+)(?:/ ?|tháng )(?P<month>\d{1,2})"
    r"(?:(?: ?/ ?| năm )(?P<year>\d{3,5}))?(?![\d/])"
)
_DATE = loose(rf"(?:{_LIMIT}|{_CELL})(?P<words>(?P<lunar>{_LUNAR})(?![^.;\n]{{0,50}}\d/\d)|{_WRITTEN})")
_LONGEST_MONTH = 39  # days, with a slip of the finger
_SOON = timedelta(90)


def unclear_limits(bare: str, written_on: date | None, start: int, end: int) -> Iterator[Days]:
    """Yields the lunar new year, a day that is blank or does not exist, and one with last year typed for this."""
    for limit in _DATE.finditer(bare, start, end):
        if day := _guess(limit, written_on):
            yield Days(*limit.span("words"), day, day)


def _guess(limit: re.Match[str], written_on: date | None) -> date | None:
    today = written_on or date.today()
    if limit["lunar"]:
        return max(last_day(today.year + (today.month > 2), 1), today)
    if not (limit["year"] or "ngay" in limit["words"]) or int(limit["day"] or 0) > _LONGEST_MONTH:
        return None  # a fraction, or a document's number
    month = int(limit["month"])
    usual_year = today.year + (month < today.month - 6)
    year = int(limit["year"] or usual_year)
    if not (1 <= month <= 12 and 1900 < year < 2200):
        return last_day(usual_year, min(max(month, 1), 12))
    if not limit["day"] or calendar_day(year, month, int(limit["day"])) is None:
        return last_day(year, month)
    meant = calendar_day(year + 1, month, int(limit["day"]))
    is_a_slip = meant and written_on and written_on.month <= 2 and timedelta(0) <= meant - written_on <= _SOON
    return meant if is_a_slip else None
