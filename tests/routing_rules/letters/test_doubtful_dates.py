"""Dates that are asked about and not entered, since the day or its owner is not clear."""

import pytest

from nlp.reading.plain import text_document
from tests.routing_rules.letters.cases import COMMUNE, PROVINCE, decided, letter

HEALTH = "Sở Y tế tỉnh Lào Cai"
DEPARTMENTS = "Các sở, ban, ngành"


def outcome(text, office=COMMUNE):
    decision = decided(text, office)
    dates = [f"{each.day:%d/%m/%Y}" for each in decision.deadlines]
    return dates, [doubt.text for doubt in decision.doubts if "hạn" in doubt.text]


@pytest.mark.parametrize(
    "limit",
    [
        *("ngày /4/2026", "ngày … tháng 4 năm 2026", "ngày 31/4/2026", "31/4/2026", "ngày 31 tháng 6"),
        *("ngày 32/3/2026", "ngày 15/13/2026", "ngày 20/4/206"),
        *("Tết Nguyên đán", "kỳ nghỉ Tết Nguyên đán", "ngày 23 tháng Chạp"),
    ],
)
@pytest.mark.parametrize("opening", ["Đề nghị UBND các xã gửi báo cáo", "Báo cáo gửi"])
def test_a_limit_that_names_no_day_is_asked_about(opening, limit):
    dates, [question] = outcome(letter(body=f"{opening} về Sở Y tế trước {limit}."))
    assert dates == []
    assert question.startswith(f"Không rõ “trước {limit}” là ngày nào")


@pytest.mark.parametrize(
    "body",
    [
        "Đề nghị UBND các xã báo cáo trước 17h ngày 31/4/2026.",
        "Đề nghị UBND các xã báo cáo trong ngày 31/4/2026.",
        "TT\tNhiệm vụ\tChủ trì\tThời hạn\n1\tRà soát hộ nghèo\tUBND các xã\t31/4/2026",
    ],
)
def test_a_day_that_does_not_exist_is_asked_about_however_it_is_set(body):
    dates, [question] = outcome(text_document(letter(body=body)))
    assert dates == []
    assert "31/4/2026" in question


def test_another_tasks_day_does_not_settle_an_unclear_one():
    body = "1. UBND các xã rà soát trước ngày 31/4/2026.\n2. UBND các xã báo cáo trước ngày 30/4/2026."
    dates, [question] = outcome(letter(body=body))
    assert dates == ["30/04/2026"]
    assert "31/4/2026" in question


def test_last_year_typed_in_january_is_asked_about():
    text = letter(body="Đề nghị UBND các xã báo cáo trước ngày 15/01/2025.").replace("tháng 3 năm", "tháng 01 năm")
    dates, [question] = outcome(text)
    assert dates == []
    assert "15/01/2025" in question


def test_the_new_year_with_its_day_is_that_day():
    body = "Đề nghị UBND các xã chi trả xong trước Tết Nguyên đán (trước ngày 29/01/2027)."
    assert outcome(letter(body=body)) == (["29/01/2027"], [])


def test_a_date_in_a_mere_statement_is_not_entered_beside_one_that_is_asked_for():
    body = (
        "Dự án đường liên xã khởi công từ năm ngoái. Nhà văn hóa phải hoàn thành trước ngày 30/9/2026.\n"
        "Đề nghị UBND các xã báo cáo trước ngày 20/3/2026."
    )
    assert outcome(letter(body=body))[0] == ["20/03/2026"]


@pytest.mark.parametrize(
    "told",
    [
        "Theo văn bản trên, Cục yêu cầu Công ty thu hồi và báo cáo trước ngày 10/3/2026. Sở Y tế",
        "Thực hiện nhiệm vụ UBND tỉnh giao Sở Y tế rà soát, hoàn thành trong quý II năm 2026, Sở Y tế",
    ],
)
def test_what_another_was_told_to_do_is_no_deadline_of_the_readers(told):
    body = f"{told} đề nghị UBND các xã báo cáo trước 17.00 ngày 20/3/2026."
    text = letter(body=body, issuer="UBND TỈNH LÀO CAI\nSỞ Y TẾ", to="UBND các xã, phường; Sở Công Thương")
    assert outcome(text)[0] == ["20/03/2026"]


def test_a_department_is_asked_about_the_date_that_a_ministry_sets_for_its_province():
    text = letter(
        body="Đề nghị Ủy ban nhân dân các tỉnh báo cáo về Bộ Y tế trước ngày 20/3/2026.",
        issuer="BỘ Y TẾ",
        number="12/BYT-PB",
        to="Ủy ban nhân dân các tỉnh, thành phố",
        copies=("Như trên", "Sở Y tế các tỉnh, thành phố (để phối hợp)"),
    ).replace("Lào Cai,", "Hà Nội,")
    assert outcome(text, HEALTH) == ([], ["“trước ngày 20/3/2026” có phải hạn của cơ quan không?"])
    assert outcome(text, PROVINCE) == (["20/03/2026"], [])


@pytest.mark.parametrize(
    "body",
    [
        "Các cơ quan được phân công báo cáo gửi tài liệu về Văn phòng UBND tỉnh trước ngày 20/3/2026.",
        "Tài liệu của hai Sở gửi về Văn phòng UBND tỉnh trước ngày 20/3/2026.",
        "Mỗi sở, ban, ngành chọn một đề tài, gửi Sở Y tế trước ngày 20/3/2026.",
        "Sở Y tế báo cáo số trạm. Sở Tài chính báo cáo số thu. Báo cáo của hai Sở gửi về tỉnh trước ngày 20/3/2026.",
    ],
)
def test_a_date_that_may_be_for_others_alone_is_asked_about(body):
    dates, [question] = outcome(letter(body=body, to=DEPARTMENTS), HEALTH)
    assert dates == []
    assert "20/3/2026" in question


def test_a_date_for_the_party_committees_of_provinces_is_a_question_for_their_governments():
    body = "Các tỉnh uỷ, thành uỷ tổ chức quán triệt, hoàn thành trước ngày 20/3/2026."
    text = letter(body=body, issuer="VĂN PHÒNG CHÍNH PHỦ", to="Ủy ban nhân dân các tỉnh")
    assert "Cơ quan có thuộc nhóm này không?" in decided(text, PROVINCE).doubts[0].text
