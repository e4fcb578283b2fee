import random
from datetime import date, time, timedelta

import pytest

from nlp.grammar.cycles import find_cycles, find_lone_cycles
from nlp.grammar.days import calendar_text, find_days, with_time
from nlp.text.spelling import unaccented

TODAY = date(2025, 12, 2)  # a Tuesday


def days_in(text, today=TODAY):
    bare = calendar_text(text)
    return [with_time(bare, days) for days in find_days(bare, today)]


def cycles_in(text):
    return [each.cycle for each in find_cycles(text, calendar_text(text))]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("đến hết tháng 12 năm 2025", "2025-12-31"),
        ("xong cuối tháng 02/2028", "2028-02-29"),
        ("trước cuối tháng.", "2025-12-31"),
        ("đầu tháng 3/2026", "2026-03-10"),
        ("giữa quý II/2026", "2026-05-31"),
        ("Quí IV-2025", "2025-12-31"),
        ("quý IH/2026", "2026-09-30"),
        ("Quý Il năm 2026", "2026-06-30"),
        ("Quỹ II/2026", "2026-06-30"),
        ("QUÝ 3 NĂM 2026", "2026-09-30"),
        ("trong quy II/2026", "2026-06-30"),
        ("trong quý I", "2026-03-31"),
        ("trong quý IV", "2025-12-31"),
        ("trong quý tới", "2026-03-31"),
        ("trong tháng 01 năm sau", "2026-01-31"),
        ("trước ngày 10/01", "2026-01-10"),
        ("trước ngày 5/1/26", "2026-01-05"),
        ("trước 20/12", "2025-12-20"),
        ("ngày 15.12.2025", "2025-12-15"),
        ("Tháng\n12/2025", "2025-12-31"),
        ("ngày 19 tháng 12 năm\n2026", "2026-12-19"),
        ("Thời hạn: 6/2026", "2026-06-30"),
        ("T6/2026", "2026-06-30"),
        ("trong 6 tháng đầu năm 2026", "2026-06-30"),
        ("trong tuần này", "2025-12-05"),
        ("thứ Tư tuần sau", "2025-12-10"),
        ("trước ngày 10 tháng tới", "2026-01-10"),
        ("trong ngày mai", "2025-12-03"),
    ],
)
def test_the_day_that_words_come_to(text, last):
    assert [str(days.last) for days in days_in(text)] == [last]


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("tháng 3-4/2026", "2026-03-01", "2026-04-30"),
        ("Tháng 11 - 12/2025", "2025-11-01", "2025-12-31"),
        ("Quý II, III/2026", "2026-04-01", "2026-09-30"),
        ("ngày 10-11/12/2025", "2025-12-10", "2025-12-11"),
        ("ngày 10-11 tháng 12 năm 2025", "2025-12-10", "2025-12-11"),
        ("từ 10-12/12/2025", "2025-12-10", "2025-12-12"),
        ("ngày 10 và 11 tháng 12", "2025-12-10", "2025-12-11"),
        ("từ ngày 10 đến ngày 12/12/2025", "2025-12-10", "2025-12-12"),
        ("từ ngày 20/12 đến hết ngày 15/01/2026", "2025-12-20", "2026-01-15"),
        ("từ 01/7/2025-31/12/2026", "2025-07-01", "2026-12-31"),
    ],
)
def test_a_range_is_one_run_of_days(text, first, last):
    assert [(str(days.first), str(days.last)) for days in days_in(text)] == [(first, last)]


@pytest.mark.parametrize(
    ("text", "at"),
    [
        ("8 giờ 30, thứ Hai, ngày 08/12/2025", time(8, 30)),
        ("ngày 08/12/2025 (thứ Hai), lúc 14h", time(14)),
        ("từ 8h00 - 11h30 ngày 08/12/2025", time(8)),
        ("2 giờ chiều ngày 08/12/2025", time(14)),
        ("7h30 tối ngày 08/12/2025", time(19, 30)),
        ("14:00 ngày 08/12/2025", time(14)),
        ("24 giờ ngày 08/12/2025", time(23, 59)),
        ("Đợt 1: ngày 08/12/2025", None),
        ("ngày 08/12/2025, 15 hộ đã ký", None),
    ],
)
def test_the_time_beside_a_day(text, at):
    assert [days.at for days in days_in(text)] == [at]


@pytest.mark.parametrize(
    "text",
    [
        "có ít nhất 2/3 số thành viên",
        "Thời gian: 1/2 ngày",
        "Nghị định số 12/2025/NĐ-CP",
        "ngày 31/02/2026",
        "Nội quy này và quỹ này",
        "bản thang tối thiểu",
        "họp mỗi quý 01 lần",
        "trong 6 tháng tới",
        "đến năm 2030",
        "Mục 1.2 và 3.4",
    ],
)
def test_what_only_looks_like_a_day(text):
    assert days_in(text) == []


def test_any_day_is_read_back_in_any_of_its_forms():
    chance = random.Random(0)
    forms = ("ngày {d}/{m}/{y}", "{d:02}/{m:02}/{y}", "ngày {d} tháng {m} năm {y}", "{d}-{m}-{y}", "ngày {d:02}/{m}")
    for _ in range(500):
        today = date(2024, 1, 1) + timedelta(chance.randrange(1500))
        day = today + timedelta(chance.randrange(170))
        words = chance.choice(forms).format(d=day.day, m=day.month, y=day.year)
        words = chance.choice((str, str.upper, unaccented))(words)
        text = f"{chance.choice(('', 'Gửi trước ', 'Hạn: '))}{words}{chance.choice(('', '.', ' để tổng hợp', ');'))}"
        assert [(text[each.start : each.end], each.last) for each in days_in(text, today)] == [(words, day)]


def test_any_jumble_gives_ordered_days_and_cycles_that_come_round():
    chance = random.Random(1)
    words = "ngày|tháng|quý|năm|tuần|hằng|định kỳ|đầu|cuối|đến|trước|và|sau|này|thứ Sáu|giờ|IV|I"
    pieces = f"{words}|/|-|,|\n|0|1|2|6|12|29|31|2026|29/2|31/12".split("|")
    for _ in range(3000):
        text = "".join(chance.choice(pieces) + chance.choice(("", " ", " ")) for _ in range(10))
        today = date(2024, 1, 1) + timedelta(chance.randrange(1500))
        bare, reached = calendar_text(text), 0
        assert len(bare) == len(text)
        for days in find_days(bare, today):
            assert reached <= days.start < days.end <= len(text), text
            assert days.first <= days.last, text
            reached = days.end
        for each in (*find_cycles(text, bare), *find_lone_cycles(text, bare, 0, len(text))):
            assert today < each.cycle.next_after(today) <= today + timedelta(366), text


@pytest.mark.parametrize(
    ("text", "coming", "stated"),
    [
        ("Báo cáo hằng quý, trước ngày 20.", ["2025-12-20", "2026-03-20"], True),
        ("ngày 15 hàng tháng", ["2025-12-15", "2026-01-15"], True),
        ("trước ngày 31 hằng tháng", ["2025-12-31", "2026-01-31", "2026-02-28"], True),
        ("Hằng quý, trước ngày 05 của tháng đầu quý sau", ["2026-01-05", "2026-04-05"], True),
        ("Hằng năm, báo cáo về Sở Tài chính trước ngày 15/6 và 15/12.", ["2025-12-15", "2026-06-15"], True),
        ("Định kỳ hàng tháng (trước ngày 16 hàng tháng)", ["2025-12-16", "2026-01-16"], True),
        ("thứ Năm hằng tuần", ["2025-12-04", "2025-12-11"], True),
        ("tháng 11 hằng năm", ["2026-11-30", "2027-11-30"], True),
        ("6 tháng và hằng năm", ["2025-12-31", "2026-06-30"], False),
        ("Gửi kế hoạch sử dụng đất hằng năm của xã về Sở trước ngày 15/12.", ["2025-12-31"], False),
    ],
)
def test_a_cycle_comes_round(text, coming, stated):
    (cycle,) = cycles_in(text)
    day = TODAY
    for expected in coming:
        day = cycle.next_after(day)
        assert str(day) == expected
    assert cycle.stated == stated


@pytest.mark.parametrize("text", ["đổi mới quy trình", "xếp hạng quy định", "báo cáo định kỳ quý I năm 2026"])
def test_what_only_looks_like_a_cycle(text):
    assert cycles_in(text) == []
