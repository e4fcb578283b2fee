import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.directory.directory import Directory
from nlp.spans import AGENCY, Span
from routing_rules.office.settings import Destination
from tests.routing_rules.procedures.cases import decided, outcome, procedure

LABOUR = "Sở Lao động - Thương binh và Xã hội"
COMMUNE = Directory.bundled().today(Directory.bundled().link("UBND xã Bảo Thắng, tỉnh Lào Cai")).settled


@pytest.mark.parametrize(
    ("title", "agency", "basis", "name"),
    [
        ("Đăng ký thành lập công ty", "Sở Kế hoạch và Đầu tư tỉnh Bắc Giang", None, "Sở Tài chính thành phố Bắc Ninh"),
        ("Đổi giấy phép lái xe", "Sở Giao thông vận tải", None, "Công an cấp tỉnh"),
        ("Đổi giấy phép lái xe", "Sở Giao thông vận tải", "Thông tư số 12/2017/TT-BGTVT", "Công an cấp tỉnh"),
        ("Đăng ký hoạt động giáo dục nghề nghiệp", LABOUR, None, "Sở Giáo dục và Đào tạo"),
        ("Hỗ trợ, can thiệp để bảo vệ trẻ em", LABOUR, "Nghị định số 56/2017/NĐ-CP", "Sở Y tế"),
        ("Đăng ký khai sinh", "UBND phường Bắc Giang", None, "Ủy ban nhân dân phường Bắc Giang, thành phố Bắc Ninh"),
        ("Đăng ký khai sinh", "UBND cấp xã", "Nghị định số 123/2015/NĐ-CP", "Ủy ban nhân dân cấp xã"),
        ("Cấp giấy phép mẫu", "Cơ quan chuyên môn về y tế thuộc UBND cấp tỉnh", None, "Sở Y tế"),
        ("Đăng ký khai sinh", "Sở Xây dựng", "Nghị định số 1/2026/NĐ-CP", "Sở Xây dựng"),
    ],
)
def test_a_stated_body_is_followed_to_today(title, agency, basis, name):
    fields = {"agency": agency, "basis": basis} if basis else {"agency": agency}
    assert outcome(procedure(title, **fields)) == ("routed", name)


@pytest.mark.parametrize("extra", [{}, {"basis": "Nghị định số 999/2020/NĐ-CP"}])
def test_a_divided_body_with_no_topic_goes_to_review_with_its_successors(extra):
    decision = decided(procedure("Thủ tục mẫu", agency=LABOUR, **extra))
    assert decision.status == "review"
    assert {"Sở Nội vụ", "Sở Y tế", "Sở Giáo dục và Đào tạo"} <= {
        offer.body for offer in (decision.lead, *decision.alternatives)
    }


def test_a_paper_asked_for_in_the_steps_does_not_move_a_living_bodys_work():
    text = procedure("Cấp thẻ mẫu", steps="Người nộp kèm phiếu lý lịch tư pháp.", agency="Sở Tư pháp")
    assert outcome(text) == ("routed", "Sở Tư pháp")


def test_work_that_was_handed_down_is_not_sure_at_the_ministry():
    decision = decided(procedure("Cấp giấy phép kinh doanh vật liệu nổ công nghiệp", agency="Bộ Công Thương"))
    assert decision.status == "review"
    assert "Ủy ban nhân dân cấp tỉnh" in [offer.body for offer in decision.alternatives]


@pytest.mark.parametrize("name", ["Trung tâm Kiểm định Mẫu", "Công ty TNHH Sở Xây dựng", "Vụ Mẫu - Bộ Y tế"])
def test_an_unknown_name_stays_as_written(name):
    assert outcome(procedure("Cấp giấy mẫu", agency=name, basis="Nghị định số 999/2020/NĐ-CP")) == ("review", name)


def test_an_unknown_name_is_whole_where_its_span_runs_over_a_line_break():
    decision = decided("Giao Tổ công nghệ số\n\ncộng đồng hướng dẫn người dân.", [Span(5, 30, AGENCY)])
    assert decision.lead.name == "Tổ công nghệ số cộng đồng"


def test_an_unknown_district_body_is_no_destination():
    assert outcome(procedure("Cấp giấy mẫu", agency="Ủy ban nhân cấp huyện")) == ("review", "Ủy ban nhân dân cấp xã")


def test_a_name_that_a_person_linked_routes():
    text = procedure("Cấp giấy mẫu", agency="Trung tâm Kiểm định Mẫu")
    assert outcome(text, names={"trung tâm kiểm định mẫu": "so-y-te"}) == ("routed", "Sở Y tế")
    assert decided(text, destinations=(Destination("own-1", "Trung tâm Kiểm định Mẫu"),)).lead.id == "own-1"


def test_the_office_makes_a_level_a_real_place_and_settles_a_choice_of_levels():
    text = procedure("Cấp giấy mẫu", agency="UBND cấp tỉnh, UBND cấp xã")
    assert decided(text).status == "review"
    assert outcome(text, office=COMMUNE) == ("routed", COMMUNE.name)


@pytest.mark.parametrize(
    ("fields", "question"),
    [
        ({"agency": "Thuế tỉnh, thành phố, Thuế cơ sở"}, "quản lý trực tiếp"),
        ({"agency": "Các Sở: Tài chính, Xây dựng"}, "Nơi nào chủ trì?"),
        (
            {
                "agency": "Sở Xây dựng, UBND cấp xã",
                "steps": "Đối với tổ chức thì nộp tại Sở Xây dựng; đối với cá nhân thì nộp tại UBND cấp xã.",
            },
            "đối với cá nhân",
        ),
    ],
)
def test_where_the_applicants_facts_decide_it_asks(fields, question):
    decision = decided(procedure("Cấp giấy mẫu", **fields))
    assert decision.status == "review"
    assert question in decision.doubts[0].text


def test_the_competent_body_is_told_from_the_desk_the_consulted_the_copied_and_the_cited():
    decision = decided(
        "Nộp hồ sơ tại Trung tâm Phục vụ hành chính công tỉnh Lào Cai theo mẫu của Bộ Xây dựng. "
        "Sau khi lấy ý kiến Sở Tài chính và Sở Y tế, Sở Xây dựng cấp giấy phép, đồng gửi UBND cấp xã."
    )
    assert (decision.status, decision.lead.name) == ("routed", "Sở Xây dựng tỉnh Lào Cai")
    assert decision.desk.name == "Trung tâm Phục vụ hành chính công tỉnh Lào Cai"
    assert [offer.body for offer in decision.supporting] == ["Sở Tài chính", "Sở Y tế"]
    assert decision.alternatives == ()


@pytest.mark.parametrize(
    "text",
    [
        "Hồ sơ không thuộc thẩm quyền của Sở Y tế.",
        "Bản sao giấy phép do Sở Y tế cấp.",
        "Năm ngoái đoàn đã đến thăm Sở Y tế và nhiều nơi khác.",
        "Nộp hồ sơ tại Sở Y tế hoặc Sở Công Thương.",
        "Nộp hồ sơ tại Bộ phận Một cửa.",
        "Nộp hồ sơ tại UBND xã Tân Phú.",
        "Đối với cá nhân, UBND cấp xã giải quyết. Đối với tổ chức, nộp hồ sơ tại Sở Xây dựng.",
        "Sở Tài chính chuyển hồ sơ đến Sở Xây dựng để lấy ý kiến.",
        "Sở Y tế gửi văn bản đến Sở Tài chính để xin ý kiến thẩm định.",
        "Sở Xây dựng kiểm tra hồ sơ và gửi kết quả cho Sở Tài chính.",
        "Ông Nguyễn Văn A, nguyên Giám đốc Sở Y tế, ký đơn xin xây nhà.",
        "Nộp hồ sơ tại Phòng Kinh tế của Công ty TNHH Ví Dụ.",
    ],
)
def test_plain_text_that_does_not_settle_it_is_never_sure(text):
    assert decided(text).status == "review"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Hồ sơ không nộp tại Sở Y tế mà nộp tại Sở Công Thương.", "Sở Công Thương"),
        ("Giấy đã được Sở Y tế cấp bị mất thì nộp đơn tại Sở Công Thương.", "Sở Công Thương"),
        ("Nộp đơn xin nhập quốc tịch kèm phiếu lý lịch tư pháp tại Sở Tư pháp.", "Sở Tư pháp"),
        ("Nộp tờ khai kèm căn cước tại Sở Tư pháp để xin phiếu lý lịch tư pháp.", "Công an cấp tỉnh"),
    ],
)
def test_a_body_or_a_paper_named_in_passing_does_not_lead(text, name):
    assert outcome(text) == ("routed", name)


def test_a_word_in_the_steps_orders_the_successors_but_does_not_settle_them():
    decision = decided(procedure("Cấp thẻ mẫu", steps="Không nhận hồ sơ của trẻ em.", agency=LABOUR))
    assert (decision.status, decision.lead.name) == ("review", "Sở Y tế")
    assert "Sở Nội vụ" in [offer.name for offer in decision.alternatives]


def test_bodies_that_the_steps_offer_as_alternatives_are_a_question():
    agency = "Sở Y tế, Sở Công Thương"
    either = "Nộp hồ sơ tại Sở Y tế hoặc Sở Công Thương tùy theo ngành hàng."
    assert decided(procedure("Cấp giấy mẫu", agency=agency, steps=either)).status == "review"
    assert decided(procedure("Cấp giấy mẫu", agency=agency, steps=f"{either} Sở Y tế cấp giấy.")).status == "routed"


@pytest.mark.parametrize("agency", ["Ủy ban nhân dân thành phố", "Phòng Kinh tế"])
def test_a_districts_procedure_names_the_districts_bodies(agency):
    decision = decided(procedure("Cấp giấy mẫu", level="Cấp huyện", agency=agency))
    assert (decision.status, decision.lead.name) == ("review", "Ủy ban nhân dân cấp xã")


def test_the_extractors_span_keeps_a_longer_name_from_becoming_a_shorter_one():
    text = "Nộp hồ sơ tại Phòng Kinh tế đối ngoại."
    decision = decided(text, [Span(14, len(text) - 1, AGENCY)])
    assert (decision.status, decision.lead.name) == ("review", "Phòng Kinh tế đối ngoại")


def test_with_no_body_named_the_title_and_sector_suggest_one():
    decision = decided(procedure("Đăng ký khai tử cho người thân", level="Cấp xã", sector="Hộ tịch"))
    assert decision.lead.body == "Ủy ban nhân dân cấp xã"


@pytest.mark.parametrize(
    ("citation", "body"),
    [
        ("Thông tư số 999/2025/TT-BYT", "Sở Y tế"),
        ("Thông tư số 999/2020/TT-BGTVT", "Bộ Xây dựng"),
        ("Luật Đất đai năm 2024", "Văn phòng Đăng ký đất đai"),
        ("Nghị định số 168/2025/NĐ-CP", "Sở Tài chính"),
    ],
)
def test_a_citation_suggests_a_body(citation, body):
    decision = decided(f"Theo {citation}.")
    assert decision.status == "review"
    assert body in [offer.body for offer in (decision.lead, *decision.alternatives[:2])]


def test_where_nothing_points_anywhere_there_is_no_lead():
    assert outcome("Hôm nay trời đẹp.") == ("review", None)


def test_reasons_point_at_the_words():
    text = procedure("Đổi giấy phép lái xe", agency="Sở GTVT")
    assert {text[reason.start : reason.end] for reason in decided(text).lead.reasons} == {"Sở GTVT", "giấy phép lái xe"}


NAMES = st.sampled_from([body.name for body in Directory.bundled().bodies.values()] + ["UBND", "Sở Lạ", "Không có"])


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.lists(NAMES, max_size=3), NAMES, st.sampled_from(["", "1/2019/TT-BTNMT", "1/2026/NĐ-CP"]), st.booleans())
def test_no_offer_is_abolished_and_every_lead_has_reasons_in_the_text(agencies, other, number, plain):
    steps = f"Nộp hồ sơ tại {other}."
    text = steps if plain else procedure("Cấp phép", steps=steps, agency=", ".join(agencies), basis=number)
    decision = decided(text)
    assert (decision.status == "review") == bool(decision.doubts)
    for offer in filter(None, (decision.lead, decision.desk, *decision.alternatives, *decision.supporting)):
        agency = Directory.bundled().agency(offer.id)
        assert agency is None or not agency.body.abolished
        assert 0 <= offer.confidence <= 1
        assert offer.reasons
        assert all(0 <= reason.start < reason.end <= len(text) for reason in offer.reasons)


@pytest.mark.parametrize(
    ("agency", "status"),
    [
        ("Sở Nông nghiệp và Môi trường", "routed"),
        ("Cơ quan chuyên môn về thủy sản thuộc UBND cấp tỉnh", "review"),
        ("Cục Thuế", "review"),
    ],
)
def test_a_name_that_came_with_the_reform_shows_a_procedure_to_be_current_whatever_laws_it_cites(agency, status):
    text = procedure("Cấp giấy phép thả diều", agency=agency, basis="Nghị định số 26/2019/NĐ-CP")
    assert decided(text).status == status
