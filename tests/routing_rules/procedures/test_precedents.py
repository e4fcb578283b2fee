import pytest

from nlp.records import replace
from routing_rules.context import Precedent
from routing_rules.office.settings import Destination
from routing_rules.office.units import find_office
from tests.routing_rules.procedures.cases import decided, outcome, procedure

TITLE = "Cấp giấy phép thả diều trong khu dân cư"
SILENT = procedure(TITLE, sector="Thả diều")
TO_TRADE = Precedent(title=TITLE, sector="Thả diều", destination="so-cong-thuong")


def test_one_confirmation_of_a_weak_guess_leaves_it_a_guess():
    guess = decided(SILENT)
    assert guess.status == "review"
    assert guess.lead.confidence < 0.5
    accepted = replace(TO_TRADE, destination=guess.lead.id)

    once = decided(SILENT, precedents=(accepted,))
    assert (once.status, once.lead.id, once.lead.confidence) == ("review", guess.lead.id, guess.lead.confidence)
    assert "chính thủ tục này" in once.lead.reasons[0].text
    assert outcome(SILENT, precedents=(accepted,) * 2) == ("routed", guess.lead.name)


def test_it_follows_a_correction_at_once_and_grows_sure_when_decisions_agree():
    assert outcome(SILENT, precedents=(TO_TRADE,)) == ("review", "Sở Công Thương")
    assert outcome(SILENT, precedents=(TO_TRADE,) * 2) == ("routed", "Sở Công Thương")


def test_one_differing_decision_unsettles_it_until_three_agree_again():
    to_health = replace(TO_TRADE, destination="so-y-te")
    assert outcome(SILENT, precedents=(TO_TRADE, TO_TRADE, to_health)) == ("review", "Sở Y tế")
    assert outcome(SILENT, precedents=(TO_TRADE, to_health, to_health)) == ("review", "Sở Y tế")
    assert outcome(SILENT, precedents=(TO_TRADE, *[to_health] * 3)) == ("routed", "Sở Y tế")


@pytest.mark.parametrize("accepted_the_guess", [False, True])
@pytest.mark.parametrize(
    "difference",
    [{"title": "Cấp lại giấy phép thả diều trong khu dân cư"}, {"sector": "Nhà ở"}, {"code": "1.999998"}],
    ids=["title", "sector", "code"],
)
def test_no_number_of_decisions_on_a_merely_similar_procedure_makes_it_sure(difference, accepted_the_guess):
    text = procedure(TITLE, sector="Thả diều", code="1.999999")
    destination = decided(text).lead.id if accepted_the_guess else "so-cong-thuong"
    decision = decided(text, precedents=(replace(TO_TRADE, destination=destination, **difference),) * 5)
    assert (decision.status, decision.lead.id) == ("review", destination)
    assert "tương tự" in decision.lead.reasons[0].text


def test_a_code_knows_the_procedure_under_another_title():
    renamed = replace(TO_TRADE, title="Tên cũ", code="1.999999.000.00.00.H26")
    assert outcome(procedure(TITLE, code="1.999999"), precedents=(renamed,) * 2) == ("routed", "Sở Công Thương")


def test_the_provinces_practice_does_not_settle_the_communes_procedure_of_that_title():
    precedents = (TO_TRADE,) * 3
    assert decided(procedure(TITLE, level="Cấp tỉnh"), precedents=precedents).status == "routed"
    assert decided(procedure(TITLE, level="Cấp xã"), precedents=precedents).status == "review"


def test_past_applicants_do_not_answer_a_question_about_this_one():
    text = procedure(
        TITLE,
        steps="Đối với tổ chức thì nộp hồ sơ tại Sở Kế hoạch và Đầu tư. Đối với hộ gia đình thì nộp hồ sơ tại Sở Giao "
        "thông vận tải.",
        agency="Sở Kế hoạch và Đầu tư, Sở Giao thông vận tải",
    )
    asked = decided(text)
    assert "trường hợp nào" in asked.doubts[0].text
    for destination in ("so-tai-chinh", "so-xay-dung"):
        decision = decided(text, precedents=(replace(TO_TRADE, destination=destination),) * 3)
        assert (decision.status, decision.lead.id, decision.doubts[0]) == ("review", destination, asked.doubts[0])


def test_past_decisions_never_overrule_a_current_text():
    assert outcome(procedure(TITLE, agency="Sở Y tế"), precedents=(TO_TRADE,) * 3) == ("review", "Sở Y tế")


def test_a_destination_that_the_admin_added_is_learnt():
    precedents, own = (replace(TO_TRADE, destination="own-1"),) * 2, (Destination("own-1", "Tổ Mẫu"),)
    assert outcome(SILENT, precedents=precedents, destinations=own) == ("routed", "Tổ Mẫu")


def test_a_procedure_that_was_given_to_a_unit_goes_to_that_unit_and_not_to_its_office():
    office = find_office("Sở Y tế tỉnh Lào Cai")
    precedents = (replace(TO_TRADE, destination="so-y-te@15/phong-nghiep-vu-duoc"),) * 2
    assert outcome(SILENT, office=office, precedents=precedents) == ("routed", "Phòng Nghiệp vụ Dược")


def test_a_letter_with_the_procedures_words_teaches_nothing_about_it():
    letters = (Precedent(subject=TITLE, destination="so-cong-thuong"),) * 3
    assert decided(SILENT, precedents=letters) == decided(SILENT)
