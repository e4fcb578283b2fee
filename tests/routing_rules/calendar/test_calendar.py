from datetime import date, datetime, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.extraction import Period
from routing_rules.calendar.calendar import Calendar, End
from routing_rules.office.settings import CalendarDay

THURSDAY = date(2026, 3, 5)


def end(length, unit, start, *, working=False, amendments=()):
    return Calendar(amendments).end_of(Period(0, 0, length, unit, working), start)


@pytest.mark.parametrize(
    ("length", "unit", "working", "start", "expected"),
    [
        (3, "day", True, THURSDAY, End(date(2026, 3, 10))),
        (2, "day", False, THURSDAY, End(date(2026, 3, 9))),  # ends on a Saturday
        (1, "day", True, date(2025, 1, 24), End(date(2025, 2, 3))),  # over Tết
        (1, "day", True, date(2025, 4, 25), End(date(2025, 4, 26))),  # a Saturday that was worked for 2 May
        (1, "day", True, date(2025, 4, 29), End(date(2025, 5, 5))),
        (1.5, "day", True, THURSDAY, End(date(2026, 3, 9), time(12))),
        (0.5, "day", True, datetime(2026, 3, 5, 15), End(date(2026, 3, 6), time(10))),
        (4, "hour", True, datetime(2026, 3, 6, 15, 30), End(date(2026, 3, 9), time(10, 30))),
        (2, "hour", False, datetime(2026, 3, 5, 11), End(THURSDAY, time(14))),
        (8, "hour", True, THURSDAY, End(THURSDAY, time(17))),
        (48, "hour", False, datetime(2026, 3, 5, 9), End(date(2026, 3, 7), time(9))),
        (2, "week", False, THURSDAY, End(date(2026, 3, 19))),
        (1, "month", False, date(2026, 3, 31), End(date(2026, 5, 4))),  # 30 April, 1 May and a weekend
        (1, "year", False, date(2024, 2, 29), End(date(2025, 2, 28))),
        (0, "day", False, THURSDAY, None),
        (10**9, "day", True, THURSDAY, None),
    ],
)
def test_where_a_period_ends(length, unit, working, start, expected):
    assert end(length, unit, start, working=working) == expected


def test_the_admin_can_give_a_day_off_and_have_another_worked():
    friday_off, saturday_on = CalendarDay(date(2026, 3, 6)), CalendarDay(date(2026, 3, 7), working=True)
    assert end(1, "day", THURSDAY, working=True, amendments=(friday_off,)).day == date(2026, 3, 9)
    assert end(1, "day", THURSDAY, working=True, amendments=(friday_off, saturday_on)).day == date(2026, 3, 7)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.dates(date(2024, 1, 1), date(2028, 12, 31)), st.integers(1, 40))
def test_a_period_of_working_days_holds_just_so_many(start, length):
    last = end(length, "day", start, working=True).day
    days = map(date.fromordinal, range(start.toordinal() + 1, last.toordinal() + 1))
    assert sum(map(Calendar().is_working, days)) == length
    assert Calendar().is_working(last)


def test_the_day_of_culture_is_off_from_2026():
    """`holidays` knows it from 0.106."""
    assert Calendar().is_working(date(2025, 11, 24))
    assert end(1, "day", date(2026, 11, 23), working=True).day == date(2026, 11, 25)
