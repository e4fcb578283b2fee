import pytest

from nlp.records import replace
from routing_rules.office.seeds import seed_destinations, seed_rules
from routing_rules.office.settings import HINT, Destination, Rule
from routing_rules.office.units import find_office
from tests.routing_rules.letters.cases import COMMUNE, decided, letter, pointed_at

LETTER = letter(
    body="Theo Thông tư số 01/2021/TT-BTP và Luật Đất đai, đề nghị phối hợp với Sở TN&MT cho thuê hội trường.",
    issuer="BỘ Y TẾ",
    number="12/BYT-PB",
)
PROCEDURE = (
    "Tên thủ tục: Cấp thẻ hướng dẫn viên\nLĩnh vực: Lữ hành\nTrình tự thực hiện: Cá nhân nộp hồ sơ.\n"
    "Cơ quan thực hiện: {}"
)
POLICE = "cong-an-xa@" + find_office(COMMUNE).commune.code


def leads(**conditions):
    return decided(LETTER, rules=(Rule("r", POLICE, **conditions),)).lead.id == POLICE


@pytest.mark.parametrize(
    "conditions",
    [
        {"agency": "Sở Tài nguyên và Môi trường"},
        {"agency": "Sở Nông nghiệp và Môi trường"},
        {"citation": "1/2021/TT-BTP"},
        {"citation": "Thông tư số 01/2021/TT-BTP"},
        {"citation": "TT-BTP"},
        {"citation": "luật đất đai"},
        {"sector": "Phòng bệnh"},
        {"keyword": "HỘI TRƯỜNG"},
        {"keyword": "sân vận động | hoi truong"},
        {"issuer": "bo y te"},
        {"kind": "Công văn", "keyword": "thuê"},
    ],
)
def test_a_rule_holds_when_all_its_conditions_do(conditions):
    assert leads(**conditions)


@pytest.mark.parametrize(
    "conditions",
    [
        {},
        {"keyword": " | .*"},
        {"keyword": "thuế"},
        {"keyword": "hội trư"},
        {"agency": "Sở Tài chính"},
        {"citation": "101/2021/TT-BTP"},
        {"citation": "TT-BTC"},
        {"issuer": "Sở Y tế"},
        {"kind": "quyết định", "keyword": "thuê"},
        {"keyword": "thuê", "active": False},
        {"keyword": "thuê", "priority": HINT},
    ],
)
def test_otherwise_it_does_not(conditions):
    assert not leads(**conditions)


def test_the_highest_priority_wins_and_says_why():
    decision = decided(
        LETTER, rules=(Rule("a", "phong-kinh-te", keyword="thuê"), Rule("b", POLICE, keyword="hội trường", priority=20))
    )
    assert (decision.status, decision.lead.name) == ("routed", "Công an xã")
    assert pointed_at(LETTER, decision.lead.reasons) == ["hội trường"]
    assert decision.alternatives[0].name == "Phòng Văn hóa - Xã hội"


def test_rules_of_one_priority_that_disagree_are_a_question():
    decision = decided(LETTER, rules=(Rule("a", "phong-kinh-te", keyword="thuê"), Rule("b", POLICE, keyword="thuê")))
    assert decision.status == "review"
    assert [decision.lead.name, decision.alternatives[0].name] == ["Phòng Kinh tế", "Công an xã"]


def test_a_supporting_rule_leaves_the_lead():
    decision = decided(LETTER, rules=(Rule("a", POLICE, keyword="thuê", role="supporting"),))
    assert (decision.lead.name, decision.supporting[0].id) == ("Phòng Văn hóa - Xã hội", POLICE)


@pytest.mark.parametrize("text", ["DỰ THẢO\n" + LETTER, LETTER.replace("các xã, phường", "xã Gia Phú")])
def test_no_rule_makes_a_draft_or_anothers_letter_sure(text):
    decision = decided(text, rules=(Rule("a", POLICE, keyword="thuê"),))
    assert (decision.status, decision.lead.id) == ("review", POLICE)


@pytest.mark.parametrize("destination", ["so-giao-thong-van-tai", "no-such-destination"])
def test_a_rule_to_an_abolished_or_unknown_destination_is_passed_over(destination):
    assert decided(LETTER, rules=(Rule("a", destination, keyword="thuê"),)).lead.name == "Phòng Văn hóa - Xã hội"


def test_a_default_rule_offers_a_candidate_and_never_overrules():
    unsure = decided("Thực hiện theo Luật Hóa chất.", None, rules=seed_rules())
    assert "so-cong-thuong" in [offer.id for offer in (unsure.lead, *unsure.alternatives)]
    text = PROCEDURE.format("Sở Tư pháp") + "\nCăn cứ pháp lý: Luật Hóa chất"
    assert decided(text, None, rules=seed_rules()).lead.id == "so-tu-phap"


def edited(destination, **changes):
    return tuple(replace(each, **changes) if each.id == destination else each for each in seed_destinations())


def test_a_renamed_destination_keeps_its_id_and_its_place():
    destinations = edited("so-tu-phap", name="Sở Pháp luật")
    lead = decided(PROCEDURE.format("Sở Tư pháp tỉnh Lào Cai"), None, destinations=destinations).lead
    assert (lead.id, lead.name) == ("so-tu-phap@15", "Sở Pháp luật tỉnh Lào Cai")
    assert decided(PROCEDURE.format("Sở Pháp luật"), None, destinations=destinations).lead.id == "so-tu-phap"


def test_a_destination_that_is_switched_off_is_a_question():
    decision = decided(PROCEDURE.format("Sở Tư pháp"), None, destinations=edited("so-tu-phap", active=False))
    assert decision.status == "review"
    assert "ngừng dùng" in decision.doubts[0].text
    assert "so-tu-phap" not in [offer.id for offer in filter(None, (decision.lead, *decision.alternatives))]


@pytest.mark.parametrize("written", ["Ban Quản lý Hồ Ví Dụ", "BQL Hồ VD"])
def test_a_name_that_the_directory_lacks_routes_once_the_admin_adds_it(written):
    text = PROCEDURE.format(written)
    added = Destination("added-1", "Ban Quản lý Hồ Ví Dụ", aliases=("BQL Hồ VD",))
    assert decided(text, None).status == "review"
    decision = decided(text, None, destinations=(added,))
    assert (decision.status, decision.lead.id, decision.lead.name) == ("routed", "added-1", added.name)


@pytest.mark.parametrize("body", ["Cần đẩy nhanh tiêm chủng, giám sát bệnh truyền nhiễm tại trạm y tế.", "Xin lưu ý."])
def test_with_a_hint_the_alternatives_are_still_best_first_and_none_is_hopeless(body):
    text = letter(body=body, issuer="BỘ Y TẾ", number="12/BYT-PB", to="Các sở, ban, ngành")
    decision = decided(text, None, rules=(Rule("a", "cuc-thue", keyword="sởi", priority=HINT),))
    confidences = [offer.confidence for offer in decision.alternatives]
    assert "cuc-thue" in [offer.id for offer in decision.alternatives]
    assert confidences == sorted(confidences, reverse=True)
    assert min(confidences) > 0


def test_a_hint_leads_where_a_bare_citation_gives_only_weak_guesses():
    decision = decided("Nghị định 123/2015/NĐ-CP", None, rules=seed_rules())
    assert (decision.status, decision.lead.name) == ("review", "Ủy ban nhân dân cấp xã")
    assert not any("Ngân hàng" in offer.name for offer in decision.alternatives)


@pytest.mark.parametrize("to", ["Các sở, ban, ngành", "Sở Y tế tỉnh Sơn La"])
def test_a_body_is_not_offered_again_without_its_place(to):
    issuer = {"issuer": "BỘ Y TẾ", "number": "12/BYT-PB"} if "Sơn La" in to else {}
    text = letter(body="Theo Thông tư số 01/2020/TT-BYT, cần đẩy nhanh tiêm chủng.", to=to, **issuer)
    decision = decided(text, None, rules=seed_rules())
    assert [offer.body for offer in (decision.lead, *decision.alternatives)].count("Sở Y tế") == 1


def test_a_name_given_to_two_destinations_settles_neither():
    both = tuple(Destination(f"added-{lake}", f"Ban Quản lý Hồ {lake}", aliases=("BQL Hồ",)) for lake in "AB")
    assert decided(PROCEDURE.format("BQL Hồ"), None, destinations=both).status == "review"
