"""Limits that name no day for certain. Each gets a guess, so that it can be judged and then asked about."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from nlp.grammar.dates import DAY, MONTH, YEAR, calendar_day, last_day
from nlp.grammar.days import Days
from nlp.text.patterns import loose

_LIMIT = loose(
    r"\b(?:trước|chậm nhất(?: là)?(?: vào)?) (?P<words>"
    r"(?P<new_year>tết(?: nguyên đán| âm lịch)?\b(?! dương| trung| thiếu|[^.;\n]{0,50}\d/\d))"
    rf"|ngày(?: (?P<day>{DAY}) ?|[ .…_]+)(?:/ ?|tháng )(?P<month>{MONTH})(?:(?: ?/ ?| năm )(?P<year>{YEAR}))?(?![\d/]))"
)
_SOON = timedelta(90)


def unclear_limits(bare: str, written_on: date | None, start: int, end: int) -> Iterator[Days]:
    """Yields the lunar new year, a day that is blank or does not exist, and one with last year typed for this."""
    for limit in _LIMIT.finditer(bare, start, end):
        if day := _guess(limit, written_on):
            yield Days(*limit.span("words"), day, day)


def _guess(limit: re.Match[str], written_on: date | None) -> date | None:
    today = written_on or date.today()
    if limit["new_year"]:
        return max(last_day(today.year + (today.month > 2), 1), today)
    month = int(limit["month"])
    year = int(limit["year"] or today.year + (month < today.month - 6))
    if not limit["day"] or calendar_day(year, month, int(limit["day"])) is None:
        return last_day(year, month)
    meant = calendar_day(year + 1, month, int(limit["day"]))
    is_a_slip = meant and written_on and written_on.month <= 2 and timedelta(0) <= meant - written_on <= _SOON
    return meant if is_a_slip else None
