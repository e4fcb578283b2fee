"""Counts periods in working days and hours, as articles 147 and 148 of the Civil Code 2015 have it."""

import calendar
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from nlp.extraction import Period
from nlp.grammar.dates import last_day
from routing_rules.office.settings import CalendarDay

if TYPE_CHECKING:
    from holidays import HolidayBase

_SESSIONS = ((time(8), time(12)), (time(13), time(17)))
_HOURS_A_DAY = 8
_LONGEST = {"minute": 10**5, "hour": 10**4, "day": 3660, "week": 520, "month": 120, "year": 10}
_ONE_DAY = timedelta(days=1)


@cache
def _national() -> "HolidayBase":
    import holidays  # slow to import, and most documents have no period to count

    return holidays.country_holidays("VN", language="vi")


class End(Struct, frozen=True):
    day: date
    at: time | None = None  # None where the whole day is in time


class Calendar:
    """Monday to Friday, with the national holidays and swapped days, and the admin's amendments above both."""

    def __init__(self, amendments: tuple[CalendarDay, ...] = ()) -> None:
        self._amendments = {each.day: each for each in amendments}

    def is_working(self, day: date) -> bool:
        amended = self._amendments.get(day)
        return amended.working if amended else _national().is_working_day(day)

    def exceptions(self, first: date, last: date) -> list[CalendarDay]:
        """The weekdays that are off and the weekend days that are worked, both ends included."""
        days = (first + timedelta(days=count) for count in range((last - first).days + 1))
        return [
            self._amendments.get(day) or CalendarDay(day, self.is_working(day), _national().get(day, ""))
            for day in days
            if self.is_working(day) != (day.weekday() < calendar.SATURDAY)
        ]

    def end_of(self, period: Period, start: date) -> End | None:
        """The starting day is not counted, and a period that ends on a day off runs to the next working day.

        Hours run from the time in `start`, if it is a datetime, and else from the opening of that day, which
        never gives too late an end. None for a length that no real time limit has.
        """
        if not 0 < period.length <= _LONGEST[period.unit]:
            return None
        moment = start if isinstance(start, datetime) else datetime.combine(start, _SESSIONS[0][0])
        moment, day = moment.replace(tzinfo=None, second=0, microsecond=0), moment.date()
        if period.unit in ("minute", "hour"):
            length = timedelta(minutes=period.length * (60 if period.unit == "hour" else 1))
            # "04 giờ" on a procedure means at the desk; "24 giờ" and "48 giờ" are by the clock.
            if period.working or length <= timedelta(hours=_HOURS_A_DAY):
                return self._after_working_time(moment, length)
            return End((moment + length).date(), (moment + length).time())
        if period.unit == "day" and period.length < 1:
            return self._after_working_time(moment, timedelta(hours=period.length * _HOURS_A_DAY))
        if period.unit == "day" and period.working:
            whole, part = divmod(period.length, 1)
            for _ in range(int(whole)):
                day = self._working_from(day + _ONE_DAY)
            morning = datetime.combine(day + _ONE_DAY, time())
            return self._after_working_time(morning, timedelta(hours=part * _HOURS_A_DAY)) if part else End(day)
        return End(self._working_from(_later(day, period)))

    def _working_from(self, day: date) -> date:
        while not self.is_working(day):
            day += _ONE_DAY
        return day

    def _after_working_time(self, moment: datetime, length: timedelta) -> End:
        while True:
            day = self._working_from(moment.date())
            for opens, closes in _SESSIONS:
                moment = max(moment, datetime.combine(day, opens))
                left = datetime.combine(day, closes) - moment
                if length <= left:
                    return End(day, (moment + length).time())
                length -= max(left, timedelta())
            moment = datetime.combine(day + _ONE_DAY, time())


def day_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def _later(day: date, period: Period) -> date:
    if period.unit in ("day", "week"):
        return day + timedelta(days=int(period.length * (7 if period.unit == "week" else 1)))
    months, part = divmod(period.length * (12 if period.unit == "year" else 1), 1)
    year, month = divmod(day.year * 12 + day.month - 1 + int(months), 12)
    end = last_day(year, month + 1)
    return end.replace(day=min(day.day, end.day)) + timedelta(days=round(part * 30))
