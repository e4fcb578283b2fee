"""What the ranker learns from an office's decisions, and what it must not."""

import unicodedata

import pytest

from nlp.records import replace
from routing_rules.context import Precedent
from tests.routing_rules.letters.cases import PROVINCE, decided, letter

OFFICE, ECONOMIC, SOCIAL, POLICE = (
    f"{body}@02905" for body in ("van-phong-hdnd-va-ubnd", "phong-kinh-te", "phong-van-hoa-xa-hoi", "cong-an-xa")
)
HEALTH = letter(issuer="BỘ Y TẾ", number="12/BYT-PB")
CROPS = letter("gieo trồng vụ đông xuân", "Đề nghị các xã phòng trừ sâu bệnh, quản lý phân bón và giống cây trồng.")
PARADE = letter("bảo vệ đoàn rước mùa xuân năm 2026")


def past(unit, *subjects, issuer=""):
    return tuple(Precedent(subject=subject, issuer=issuer, destination=unit) for subject in subjects)


def outcome(text, precedents=(), **settings):
    decision = decided(text, precedents=precedents, **settings)
    return decision.status, decision.lead.id


def parades(unit, count):
    return past(unit, *(f"V/v bảo vệ đoàn rước mùa xuân năm {2025 - year}" for year in range(count)))


def test_one_decision_leads_next_years_letter_and_a_few_settle_it():
    assert outcome(PARADE, parades(POLICE, 1)) == ("review", POLICE)
    assert outcome(PARADE, parades(POLICE, 3)) == ("routed", POLICE)
    assert "tương tự" in decided(PARADE, precedents=parades(POLICE, 1)).lead.reasons[0].text


@pytest.mark.parametrize(
    "subject", ["một số nội dung khác", "quản lý đất đai của các trường học", "hỗ trợ kinh phí cho câu lạc bộ thơ"]
)
def test_one_confirmation_never_makes_a_guess_sure(subject):
    status, guess = outcome(letter(subject))
    assert status == "review"
    assert outcome(letter(subject), past(guess, f"V/v {subject}")) == ("review", guess)


@pytest.mark.parametrize("count", [3, 30])
def test_decisions_on_one_topic_do_not_take_another_topic_of_the_subject(count):
    precedents = past(OFFICE, *(f"V/v xây dựng nông thôn mới đợt {number}" for number in range(count)))
    assert outcome(letter("xây dựng nông thôn mới năm 2026"), precedents)[1] == OFFICE
    assert outcome(letter("rà soát hộ nghèo, giảm nghèo bền vững"), precedents)[1] == ECONOMIC


def test_a_subject_that_the_office_keeps_giving_elsewhere_is_first_doubted_and_then_moved():
    titles = ["mùa trồng trọt mới", "kiểm tra phân bón", "tập huấn khuyến nông", "chọn cây trồng", "trừ sâu bệnh"]
    precedents = past(SOCIAL, *titles)
    assert outcome(CROPS) == ("routed", ECONOMIC)
    assert outcome(CROPS, precedents[:1]) == ("review", ECONOMIC)
    assert outcome(CROPS, precedents) == ("review", SOCIAL)
    assert outcome(HEALTH, precedents) == ("routed", SOCIAL)


def test_a_change_of_practice_shows_at_once_and_soon_prevails():
    habit = parades(POLICE, 200)
    assert outcome(PARADE, habit + parades(SOCIAL, 1))[0] == "review"
    assert outcome(PARADE, habit + parades(SOCIAL, 3))[1] == SOCIAL


def test_a_letter_is_not_its_own_precedent():
    own = (replace(parades(POLICE, 1)[0], entry=7),)
    assert decided(PARADE, precedents=own, entry=7) == decided(PARADE)
    assert outcome(PARADE, own, entry=8)[1] == POLICE


def test_an_old_decision_is_found_among_many_whatever_its_spelling():
    old = past(POLICE, *[unicodedata.normalize("NFD", "BẢO VỆ ĐOÀN RƯỚC MÙA XUÂN")] * 3)
    since = past(ECONOMIC, *(f"quyết toán ngân sách đợt {number}" for number in range(1200)))
    assert outcome(PARADE, old + since)[1] == POLICE


def test_submissions_that_went_to_the_secretariat_teach_nothing_about_their_subject():
    precedents = past("van-phong-ubnd-tinh@15", *(f"tiêm chủng đợt {n}" for n in range(6)), issuer="SỞ Y TẾ")
    text = HEALTH.replace("các xã, phường", "các tỉnh")
    assert outcome(text, precedents, office=PROVINCE) == ("routed", "so-y-te@15")


def test_a_like_title_that_names_no_subject_does_not_outweigh_the_text():
    text = letter("bãi bỏ Quyết định số 98 của tỉnh", "Theo đề nghị của Sở Y tế, bỏ quy định về khám bệnh, tiêm chủng.")
    assert outcome(text, past(ECONOMIC, "V/v bãi bỏ Quyết định số 12 của tỉnh")) == ("review", SOCIAL)


def test_a_sender_whose_letters_always_go_one_way_is_learned():
    precedents = past(POLICE, "việc thứ nhất", "việc thứ hai", "việc thứ ba", "việc thứ tư", issuer="CÔNG TY VÍ DỤ")
    text = letter("một số nội dung khác", issuer="CÔNG TY VÍ DỤ", number="5/CV-VD")
    assert outcome(text, precedents) == ("review", POLICE)


def test_agreement_on_several_topics_of_a_subject_adds_confidence_and_on_one_topic_none():
    text = letter("hỗ trợ đàn vịt, tái đàn")
    several = past(ECONOMIC, "tiêm phòng gia súc", "quản lý giết mổ", "vùng nuôi chim yến", "thức ăn chăn nuôi")
    one = past(ECONOMIC, *["quản lý giết mổ"] * 4)
    cold, after_one, after_several = (decided(text, precedents=each).lead.confidence for each in ((), one, several))
    assert after_one == pytest.approx(cold, abs=0.005)
    assert after_several > cold + 0.01


def test_the_offices_busiest_unit_is_the_first_alternative_where_nothing_points_to_any():
    busy = past(POLICE, *(f"tuần tra đêm đợt {number}" for number in range(60)))
    assert decided(HEALTH, precedents=busy).alternatives[0].id == POLICE
