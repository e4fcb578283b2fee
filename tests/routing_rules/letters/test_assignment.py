import unicodedata
from dataclasses import replace

import pytest

from routing_rules.context import Context, Precedent
from routing_rules.decide import decide
from routing_rules.office.seeds import seed_destinations
from routing_rules.office.settings import Destination
from routing_rules.office.units import find_office
from tests.routing_rules.letters.cases import COMMUNE, PROVINCE, decided, extracted, letter, pointed_at, titled

SOCIAL, ECONOMIC = "Phòng Văn hóa - Xã hội", "Phòng Kinh tế"
HEALTH = letter(issuer="BỘ Y TẾ", number="12/BYT-PB")
CROPS = letter("gieo trồng vụ đông xuân", "Đề nghị các xã phòng trừ sâu bệnh, quản lý phân bón và giống cây trồng.")


def unit_id(name):
    return next(each.id for each in seed_destinations(find_office(COMMUNE)) if each.name == name)


def test_a_letter_of_the_health_ministry_goes_to_a_communes_room_for_culture_and_society():
    decision = decided(HEALTH)
    assert (decision.status, decision.lead.name, decision.duty) == ("routed", SOCIAL, "act")
    assert {"BỘ Y TẾ", "bệnh sởi", "Ủy ban nhân dân các xã, phường"} <= set(pointed_at(HEALTH, decision.lead.reasons))


@pytest.mark.parametrize("form", [str.upper, lambda text: unicodedata.normalize("NFD", text)])
def test_capitals_and_decomposed_letters_change_nothing(form):
    decision = decided(form(HEALTH))
    assert (decision.status, decision.lead.name) == ("routed", SOCIAL)


def test_work_that_a_province_gives_its_building_department_is_the_economic_rooms_at_a_commune():
    text = letter("một số việc cần làm ngay", "Giao Sở Xây dựng chủ trì, hướng dẫn UBND các xã, phường thực hiện.")
    decision = decided(text)
    assert decision.lead.name == ECONOMIC
    assert "Sở Xây dựng" in pointed_at(text, decision.lead.reasons)


@pytest.mark.parametrize(
    ("office", "subject", "unit"),
    [
        (COMMUNE, "tuyển quân năm 2027", "Ban Chỉ huy quân sự cấp xã"),
        (COMMUNE, "đấu tranh với tội phạm ma túy", "Công an cấp xã"),
        (COMMUNE, "chấn chỉnh công tác hộ tịch", "Văn phòng Hội đồng nhân dân và Ủy ban nhân dân"),
        (PROVINCE, "kích cầu du lịch", "Sở Văn hóa, Thể thao và Du lịch"),
        ("UBND thành phố Hà Nội", "kích cầu du lịch", "Sở Du lịch"),
        ("Sở Y tế tỉnh Lào Cai", "thu hồi mỹ phẩm", "Phòng Nghiệp vụ Dược"),
        ("Sở Y tế tỉnh Lào Cai", "quyết toán ngân sách", "Phòng Kế hoạch - Tài chính"),
        ("Sở Nông nghiệp và Môi trường tỉnh Lào Cai", "phòng dịch tả lợn", "Chi cục Chăn nuôi và Thú y"),
        ("Sở Xây dựng tỉnh Lào Cai", "bảo trì quốc lộ", "Phòng Quản lý kết cấu hạ tầng giao thông"),
    ],
)
def test_the_subject_decides_the_unit(office, subject, unit):
    assert decided(letter(subject, issuer="VĂN PHÒNG CHÍNH PHỦ", number="1/VPCP-TH"), office).lead.body == unit


@pytest.mark.parametrize(
    ("subject", "department"),
    [("giáo dục nghề nghiệp", "Sở Giáo dục và Đào tạo"), ("bảo vệ trẻ em", "Sở Y tế"), ("người có công", "Sở Nội vụ")],
)
def test_an_abolished_ministrys_letter_follows_its_subject(subject, department):
    text = letter(subject, issuer="BỘ LAO ĐỘNG - THƯƠNG BINH VÀ XÃ HỘI", number="1/BLĐTBXH-VP", to="UBND các tỉnh")
    assert decided(text, PROVINCE).lead.body == department


def test_a_units_own_submission_goes_to_the_secretariat_and_not_back_to_it():
    text = letter("mở rộng bệnh viện", issuer="UBND TỈNH LÀO CAI\nSỞ Y TẾ", number="7/SYT-KH", to="UBND tỉnh")
    decision = decided(text, PROVINCE)
    assert (decision.status, decision.lead.body) == ("routed", "Văn phòng Ủy ban nhân dân cấp tỉnh")


def test_a_room_that_is_addressed_by_name_leads():
    decision = decided(letter("rà soát số liệu trẻ em", to="Phòng Kinh tế xã Bảo Thắng"))
    assert (decision.lead.name, decision.duty) == (ECONOMIC, "act")


def test_a_list_of_procedures_goes_by_its_sector_with_the_one_stop_desk_beside_it():
    body = (
        "Căn cứ Nghị định về kiểm soát thủ tục hành chính và cơ chế một cửa;\n"
        "Điều 1. Công bố 02 thủ tục hành chính lĩnh vực thủy sản.\n"
        "Điều 2. Giao Văn phòng UBND tỉnh chủ trì cập nhật dịch vụ công trực tuyến.\n"
        "Điều 3. Chủ tịch UBND các xã, phường chịu trách nhiệm thi hành."
    )
    decision = decided(titled("QUYẾT ĐỊNH", "Công bố danh mục thủ tục hành chính lĩnh vực thủy sản", body))
    assert decision.lead.name == ECONOMIC
    assert [offer.name for offer in decision.supporting] == ["Trung tâm Phục vụ hành chính công xã"]


def test_a_subject_that_a_clerk_typed_anew_counts_in_place_of_what_was_read():
    extraction = extracted(letter("¬ QVÌ 15 mmess"))
    subject = replace(extraction.header.subject, text="V/v quản lý đất đai")
    corrected = replace(extraction, header=replace(extraction.header, subject=subject))
    lead = decide(corrected, Context(office=find_office(COMMUNE))).lead
    assert (lead.name, lead.reasons[0].start, lead.reasons[0].end) == (ECONOMIC, subject.start, subject.end)


def test_two_subjects_of_equal_weight_are_a_question():
    decision = decided(letter("quản lý đất đai của các trường học"))
    assert decision.status == "review"
    assert {decision.lead.name, decision.alternatives[0].name} == {SOCIAL, ECONOMIC}


def test_a_letter_with_no_subject_waits_at_the_secretariat():
    decision = decided(letter("một số nội dung khác"))
    assert decision.status == "review"
    assert decision.lead.name.startswith("Văn phòng")
    assert decision.lead.confidence < 0.3


def test_a_subject_that_no_unit_has_is_never_sure():
    decision = decided(CROPS.replace("Ủy ban nhân dân các xã, phường", "Các sở, ban, ngành"), "Sở Tư pháp tỉnh Lào Cai")
    assert decision.status == "review"
    assert "Chưa đơn vị nào" in decision.doubts[0].text


def test_a_unit_that_the_admin_adds_takes_its_subjects_and_own_phrases():
    added = Destination("added-1", "Tổ Khuyến nông", unit=True, subjects=("crops", "vườn mẫu"))
    destinations = (*seed_destinations(find_office(COMMUNE)), added)
    assert decided(CROPS, destinations=destinations).lead.id == "added-1"
    assert decided(letter("nhân rộng vườn mẫu"), destinations=destinations).lead.name == "Tổ Khuyến nông"


def test_a_unit_that_is_switched_off_is_never_offered():
    seeds = seed_destinations(find_office(COMMUNE))
    decision = decided(HEALTH, destinations=tuple(replace(each, active=each.name != SOCIAL) for each in seeds))
    assert decision.status == "review"
    assert SOCIAL not in [offer.name for offer in (decision.lead, *decision.alternatives, *decision.supporting)]


def past(subject, issuer, unit):
    return Precedent(subject=subject, issuer=issuer, destination=unit)


def test_one_confirmed_letter_settles_next_years_like_it():
    police = unit_id("Công an xã")
    precedents = (past("V/v bảo vệ đoàn rước mùa xuân năm 2025", "UBND TỈNH", police),)
    decision = decided(letter("bảo vệ đoàn rước mùa xuân năm 2026"), precedents=precedents)
    assert (decision.status, decision.lead.id) == ("routed", police)
    assert "tương tự" in decision.lead.reasons[0].text


def test_a_subject_that_the_office_keeps_giving_elsewhere_is_first_doubted_and_then_moved():
    titles = ["mùa trồng trọt mới", "kiểm tra phân bón", "tập huấn khuyến nông", "chọn cây trồng", "trừ sâu bệnh"]
    precedents = tuple(past(title, "", unit_id(SOCIAL)) for title in titles)
    assert decided(CROPS).status == "routed"
    assert decided(CROPS, precedents=precedents[:1]).status == "review"
    assert decided(CROPS, precedents=precedents).lead.name == SOCIAL
    assert decided(HEALTH, precedents=precedents).status == "routed"


def test_submissions_that_went_to_the_secretariat_teach_nothing_about_their_subject():
    precedents = tuple(past(f"tiêm chủng đợt {n}", "SỞ Y TẾ", "van-phong-ubnd-tinh@15") for n in range(6))
    decision = decided(HEALTH.replace("các xã, phường", "các tỉnh"), PROVINCE, precedents=precedents)
    assert (decision.status, decision.lead.body) == ("routed", "Sở Y tế")


def test_a_like_title_that_names_no_subject_does_not_outweigh_the_text():
    precedents = (past("V/v bãi bỏ Quyết định số 12 của tỉnh", "", unit_id(ECONOMIC)),)
    text = letter("bãi bỏ Quyết định số 98 của tỉnh", "Theo đề nghị của Sở Y tế, bỏ quy định về khám bệnh, tiêm chủng.")
    decision = decided(text, precedents=precedents)
    assert (decision.status, decision.lead.name) == ("review", SOCIAL)


def test_a_sender_whose_letters_always_go_one_way_is_learned():
    precedents = tuple(past(f"việc thứ {word}", "CÔNG TY VÍ DỤ", unit_id(ECONOMIC)) for word in ("nhất", "hai", "ba"))
    text = letter("một số nội dung khác", issuer="CÔNG TY VÍ DỤ", number="5/CV-VD")
    assert decided(text, precedents=precedents).lead.name == ECONOMIC


def test_with_no_office_a_letter_goes_to_todays_form_of_its_one_addressee():
    decision = decided(letter("số liệu", to="Sở Kế hoạch và Đầu tư tỉnh Bắc Giang"), None)
    assert (decision.status, decision.lead.id) == ("routed", "so-tai-chinh@24")


def test_with_no_office_a_circular_letter_names_the_department_and_asks_who_is_reading():
    decision = decided(HEALTH, None)
    assert (decision.status, decision.lead.body) == ("review", "Sở Y tế")
    assert "chọn cơ quan" in decision.doubts[0].text
