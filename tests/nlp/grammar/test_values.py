from datetime import date, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.grammar.amounts import parse_money
from nlp.grammar.dates import parse_moment
from nlp.grammar.periods import parse_period
from nlp.grammar.spans import grammar_spans
from nlp.text.spelling import unaccented


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("05 (năm) ngày làm việc", (5, "day", True)),
        ("Mười lăm ngày", (15, "day", False)),
        ("ba mươi (30) ngày", (30, "day", False)),
        ("một trăm tám mươi ngày", (180, "day", False)),
        ("năm năm", (5, "year", False)),
        ("năm ngày làm việc", (5, "day", True)),
        ("năm (05) ngày", (5, "day", False)),
        ("05 (năm) năm", (5, "year", False)),
        ("0,5 ngày", (0.5, "day", False)),
        ("1/2 ngày làm việc", (0.5, "day", True)),
        ("nửa ngày", (0.5, "day", False)),
        ("1 năm rưỡi", (1.5, "year", False)),
        ("03 đến 05 ngày", (5, "day", False)),
        ("08 GIỜ LÀM VIỆC", (8, "hour", True)),
        ("01ngày", (1, "day", False)),
        ("4 năm 8 tháng", (56, "month", False)),
        ("02 giờ 30 phút", (2.5, "hour", False)),
        ("năm 2026", None),
        ("ngày 20 tháng 11", None),
        ("2 tháng 9", None),
        ("tháng 7 năm 1954", None),
        ("ngày thứ 90", None),
        ("giai đoạn 2021-2025", None),
        ("22 giờ đêm", None),
    ],
)
def test_periods(text, expected):
    period = parse_period(unaccented(text), 0, len(text))
    assert (period and (period.length, period.unit, period.working)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("50.000 đồng/lần", (50_000, "lần")),
        ("150,000 VNĐ", (150_000, None)),
        ("2,000,000 Việt Nam Đồng", (2_000_000, None)),
        ("5.000.000,0 đồng / hộ", (5_000_000, "hộ")),
        ("2,5 tỷ đồng", (2_500_000_000, None)),
        ("1,234 tỷ đồng", (1_234_000_000, None)),
        ("5.937,44 tỷ đồng", (5_937_440_000_000, None)),
        ("51 nghìn tỷ đồng", (51 * 10**12, None)),
        ("Bốn (04) triệu đồng", (4_000_000, None)),
        ("hai trăm năm mươi nghìn đồng", (250_000, None)),
        ("1 triệu 500 nghìn đồng", (1_500_000, None)),
        ("50.000 (năm mươi nghìn) đồng", (50_000, None)),
        ("1 đến 2 triệu đồng", (2_000_000, None)),
        ("20.000đ", (20_000, None)),
        ("0 Đồng", (0, None)),
        ("5 USD", None),
        ("03 dòng", None),
        ("02 hợp đồng", None),
        ("01 đồng hồ", None),
        ("02 đơn", None),
    ],
)
def test_money(text, expected):
    money = parse_money(text, 0, len(text))
    assert (money and (money.dong, money.per)) == expected


@pytest.mark.parametrize(
    ("before", "written", "after", "expected"),
    [
        ("", "ngày 29 tháng 02 năm 2024", "", (date(2024, 2, 29), None)),
        ("", "ngày 30/02/2024", "", None),
        ("", "8h30 ngày 5/3/2026", "", (date(2026, 3, 5), time(8, 30))),
        ("trước ", "15 giờ", "", (None, time(15))),
        ("", "08 giờ", " ngày 5/3/2026", (None, time(8))),
        ("sau ", "03 (ba) giờ chiều", "", (None, time(15))),
        ("", "2 giờ 30 phút chiều", "", (None, time(14, 30))),
        ("trong ", "08 giờ", " kể từ khi nhận", None),
        ("sau ", "24 giờ", " kể từ khi nhận", None),
        ("trong thời hạn ", "02 giờ 30 phút", "", None),
        ("", "08 giờ làm việc", "", None),
    ],
)
def test_moments(before, written, after, expected):
    moment = parse_moment(unaccented(before + written + after), len(before), len(before + written))
    assert (moment and (moment.day, moment.at)) == expected


@given(
    st.dates(date(1945, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["ngày {0.day:02} tháng {0.month} năm {0.year}", "{0.day}/{0.month}/{0.year}", "{0:%d-%m-%Y}"]),
)
def test_any_date_is_found_and_read_back(day, form):
    text = f"Hạn cuối là {form.format(day)}."
    (span,) = grammar_spans(text)
    assert parse_moment(unaccented(text), span.start, span.end).day == day


@given(st.integers(0, 10**13), st.sampled_from(".,"))
def test_any_sum_is_found_and_read_back(dong, separator):
    text = f"Mức thu: {dong:_} đồng.".replace("_", separator)
    (span,) = grammar_spans(text)
    assert parse_money(text, span.start, span.end).dong == dong
