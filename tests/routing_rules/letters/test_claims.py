"""Which of a plan's dates are this office's, where it is named loosely or is one of a group."""

import pytest

from tests.routing_rules.letters.cases import COMMUNE, PROVINCE, decided, letter, titled

HEALTH = "Sở Y tế tỉnh Lào Cai"
POLICE = "Công an tỉnh Lào Cai"
REPORTS = "báo cáo trước ngày 20/3/2026."


def is_due(body, office):
    plan = titled("KẾ HOẠCH", "Tiêm chủng", body, number="9/KH-UBND", copies=("Các sở, ngành", "UBND các xã"))
    return bool(decided(plan, office).deadlines)


@pytest.mark.parametrize(
    ("who", "office", "ours"),
    [
        ("Các cơ quan, đơn vị thuộc UBND tỉnh", HEALTH, True),
        ("Các cơ quan nhà nước trên địa bàn tỉnh", HEALTH, True),
        ("Các ngành, địa phương", HEALTH, True),
        ("Các địa phương", HEALTH, False),
        ("Các địa phương", COMMUNE, True),
        ("Các sở, ngành (Y tế, Nội vụ)", HEALTH, True),
        ("Các sở, ngành (Tài chính, Nội vụ)", HEALTH, False),
        ("Sở. Y tế", HEALTH, True),
        ("Ngành Y tế", HEALTH, True),
        ("Ngành Giáo dục", HEALTH, False),
        ("Ngành Giáo dục", "Sở Giáo dục và Đào tạo tỉnh Lào Cai", True),
        ("Các sở, ban, ngành", POLICE, True),
        ("Các sở", POLICE, False),
        ("Các sở, ngành (Y tế, Nội vụ)", POLICE, False),
        ("UBND xã Gia Phú và Bảo Thắng", COMMUNE, True),
        ("UBND xã Gia Phú và Xuân Quang", COMMUNE, False),
    ],
)
def test_a_date_is_ours_if_its_lead_takes_us_in(who, office, ours):
    assert is_due(f"1. {who} {REPORTS}\n2. Sở Y tế và UBND các xã tuyên truyền.", office) == ours


def test_the_standing_body_is_the_one_that_was_called_so():
    body = f"1. Sở Y tế (cơ quan thường trực) lập dự toán.\n2. Cơ quan thường trực Ban Chỉ đạo {REPORTS}"
    assert is_due(body, HEALTH)
    assert not is_due(body, COMMUNE)


def test_localities_in_brackets_are_the_only_ones_meant():
    body = f"1. Các địa phương (Phú Thọ, Hà Nội) {REPORTS}\n2. UBND các tỉnh tuyên truyền."
    notice = titled(
        "THÔNG BÁO", "Kết luận", body, issuer="VĂN PHÒNG CHÍNH PHỦ", number="9/TB-VPCP", copies=("Các tỉnh",)
    )
    assert decided(notice.replace("Lào Cai, ngày", "Hà Nội, ngày"), PROVINCE).deadlines == ()


def test_a_cited_deadline_is_asked_about_where_the_letter_sets_none():
    body = f"Công văn số 5/BYT-DP của Bộ Y tế đề nghị các tỉnh {REPORTS}\nGiao Sở Y tế báo cáo đúng hạn."
    decision = decided(letter(body=body, to="Sở Y tế"), HEALTH)
    assert decision.deadlines == ()
    assert any("20/3/2026" in doubt.text for doubt in decision.doubts)


def test_a_standing_rules_hours_are_no_date_and_no_question():
    body = "Giao Sở Y tế theo dõi dịch. Các ca bệnh phải được báo cáo trong vòng 24 giờ."
    decision = decided(letter(body=body, to="Sở Y tế"), HEALTH)
    assert decision.deadlines == ()
    assert not any("24 giờ" in doubt.text for doubt in decision.doubts)
