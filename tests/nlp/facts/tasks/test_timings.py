from datetime import date, time

import pytest

from nlp.facts.tasks.timing.features import Setting
from nlp.facts.tasks.timing.timings import find_timings
from tests.nlp.facts.texts import facts_of, letter


def judged(body, setting=None, **header):
    """What each timing of a letter's body most likely is."""
    extraction = facts_of(letter(body=body, **header))
    found = find_timings(extraction, (lambda _: setting) if setting else None)
    return [each for each in found if each.start >= len(extraction.document.text) - len(body)]


def verdict(timing):
    chances = {"deadline": timing.deadline, "own": timing.own, "meeting": timing.meeting}
    chances["none"] = 1 - sum(chances.values())
    return max(chances, key=chances.get)


@pytest.mark.parametrize(
    ("body", "verdicts"),
    [
        ("Đề nghị các xã gửi danh sách trước ngày 12/3 để Sở kịp trình Bộ trước ngày 19/3/2026.", "deadline own"),
        ("Đề nghị báo cáo số liệu quý I/2026, gửi về Sở chậm nhất ngày 06/4/2026.", "none deadline"),
        ("Giao Sở Y tế sắp xếp các trạm, phấn đấu đến ngày 30/5/2026 hoàn thành.", "deadline"),
        ("UBND các phường đến hết tháng 7 năm 2026 xử lý dứt điểm các vi phạm.", "deadline"),
        ("Các ngành báo cáo Sở hằng quý, trước ngày 20.", "deadline"),
        ("Kinh phí được bố trí trong dự toán hằng năm của đơn vị.", "none"),
        ("Các xã lập danh sách trước ngày 12/3/2026, văn bản gửi qua hệ thống.", "deadline"),
        ("Các xã bàn giao đất trước ngày 12/3/2026, hoàn thiện hồ sơ theo quy định.", "deadline"),
        ("Mức giá mới có hiệu lực từ ngày 01/5/2026.", "none"),
        ("Đề nghị Quý Ban góp ý trong 07 ngày làm việc kể từ ngày nhận được công văn này.", "deadline"),
        ("Sở kính mời các đơn vị dự họp lúc 9 giờ ngày 18/3/2026.", "meeting"),
        ("Cuộc họp lúc 9 giờ ngày 18/3/2026 được chuyển sang 15 giờ ngày 20/3/2026.", "none meeting"),
        ("Sở hoãn cuộc họp lúc 9 giờ ngày 18/3/2026.", "none"),
        ("Thực hiện Quyết định số 12/QĐ- UBND ngày 04/3/2026 và Luật Đất đai ngày 18/01/2024.", ""),
        ("Trả kết quả trong 05 ngày kể từ ngày nhận đủ hồ sơ.", ""),
    ],
)
def test_what_a_date_is(body, verdicts):
    assert [verdict(each) for each in judged(body)] == verdicts.split()


def test_a_bare_date_is_judged_by_its_column():
    assert verdict(judged("20/8/2026", Setting(column="Thời hạn hoàn thành"))[0]) == "deadline"
    assert verdict(judged("20/8/2026", Setting(column="Ngày hết hạn"))[0]) == "none"


def test_each_sitting_has_its_own_time_and_place():
    body = (
        "Sở kính mời dự hội nghị.\nThời gian: 8h00 ngày 10-11/3/2026.\nĐịa điểm: Hội trường A.\n"
        "Thời gian: 14h00 ngày 12/3/2026, tại Trường Chính trị."
    )
    assert [(verdict(each), each.first_day, each.at, each.place.text) for each in judged(body)] == [
        ("meeting", date(2026, 3, 10), time(8), "Hội trường A"),
        ("meeting", date(2026, 3, 12), time(14), "Trường Chính trị"),
    ]


def test_before_a_month_ends_with_the_month_before():
    assert [each.day for each in judged("Hoàn thành trước tháng 7/2026 và trước cuối tháng 9/2026.")] == [
        date(2026, 6, 30),
        date(2026, 9, 30),
    ]


def test_a_period_knows_from_what_it_is_counted():
    body = "Gửi trong 03 ngày kể từ ngày ký văn bản này. Gửi trong 05 ngày kể từ ngày nhận được văn bản."
    body += " Gửi trong 24 giờ."
    assert [(each.period.length, each.origin) for each in judged(body)] == [
        (3, "signing"),
        (5, "receipt"),
        (24, "unstated"),
    ]


def test_a_letter_with_no_day_takes_its_year_from_the_dateline():
    (timing,) = judged("Hoàn thành trong quý I.", dated="An Bình, ngày tháng 12 năm 2019")
    assert timing.day == date(2020, 3, 31)


def test_a_deadline_is_found_at_the_end_of_a_long_text():
    body = "Các đơn vị quan tâm phối hợp thực hiện.\n" * 3200 + "Báo cáo gửi về Sở trước ngày 20/3/2026."
    assert [(verdict(each), each.day) for each in judged(body)] == [("deadline", date(2026, 3, 20))]
