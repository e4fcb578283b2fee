from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.gui.widgets.days import day_text, parse_day
from nlp.messages import UserError

TODAY = date(2026, 12, 30)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" ", None),
        ("5/1", date(2027, 1, 5)),
        ("28.12", date(2026, 12, 28)),
        ("05-03-26", date(2026, 3, 5)),
        ("+7", date(2027, 1, 6)),
        ("-1", date(2026, 12, 29)),
    ],
)
def test_a_day_is_read_as_people_type_it(typed, meant):
    assert parse_day(typed, TODAY) == meant


def test_a_day_of_issue_or_arrival_without_a_year_is_never_in_the_future():
    assert parse_day("15/3", TODAY, past=True) == date(2026, 3, 15)
    assert parse_day("30/12", TODAY, past=True) == TODAY


@pytest.mark.parametrize("typed", ["31/2", "12/25/2026", "5/3/202", "2026-03-05", "mai", "7"])
def test_what_is_no_day_is_refused(typed):
    with pytest.raises(UserError, match="không phải là một ngày"):
        parse_day(typed, TODAY)


@given(st.dates(date(1945, 1, 1), date(2099, 12, 31)))
def test_a_day_that_is_shown_is_read_back(day):
    assert parse_day(day_text(day), TODAY) == day


@given(st.text("0123456789/.-+ ", max_size=12))
def test_any_typing_gives_a_day_or_a_clear_refusal(typed):
    with suppress(UserError):
        assert (parse_day(typed, TODAY) is None) == (not typed.strip())
