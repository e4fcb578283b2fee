"""Which of the events that a document dates are meetings of this office."""

import pytest

from tests.routing_rules.letters.cases import COMMUNE, decided, titled

HEALTH = "Sở Y tế tỉnh Lào Cai"
EVERYONE = ("Các sở, ban, ngành (để thực hiện)", "UBND các xã, phường (để thực hiện)")


def meetings(kind, subject, body, office, copies=EVERYONE):
    decision = decided(titled(kind, subject, body, copies=copies), office)
    return [f"{each.day:%d/%m}" for each in decision.deadlines if each.kind == "meeting"]


def test_a_plans_public_event_is_no_meeting():
    body = "1. Lễ khai mạc\n- Thời gian: 20 giờ 00, ngày 25/4/2026.\n- Địa điểm: Quảng trường tỉnh."
    assert meetings("KẾ HOẠCH", "Tổ chức Tuần lễ du lịch", body, HEALTH) == []


@pytest.mark.parametrize(("office", "days"), [(HEALTH, ["20/03"]), (COMMUNE, [])])
def test_a_notice_calls_only_those_whom_it_names_to_the_next_meeting(office, days):
    body = "UBND tỉnh họp kiểm điểm lúc 14 giờ ngày 20/3/2026 tại Phòng họp số 1; mời Sở Y tế, Sở Tài chính dự họp."
    assert meetings("THÔNG BÁO", "Kết luận về tiêm chủng", body, office) == days


@pytest.mark.parametrize(("office", "day"), [(HEALTH, "17/03"), (COMMUNE, "19/03")])
def test_a_schedule_of_visits_gives_each_office_its_own_day(office, day):
    body = (
        "Đoàn kiểm tra thông báo lịch làm việc như sau:\n1. Sở Y tế: 8 giờ ngày 17/3/2026.\n"
        "2. Thanh tra tỉnh: 8 giờ ngày 18/3/2026.\n3. UBND xã Bảo Thắng: 8 giờ ngày 19/3/2026.\n"
        "4. UBND xã Gia Phú: 8 giờ ngày 20/3/2026."
    )
    copies = ("Các đơn vị được kiểm tra",)
    assert meetings("THÔNG BÁO", "Lịch kiểm tra cải cách hành chính", body, office, copies) == [day]
