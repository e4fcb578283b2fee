import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.assembly import from_text
from nlp.records import replace
from tests.routing_rules.letters.cases import COMMUNE, PROVINCE, decided, letter, pointed_at, titled

HEALTH = "Sở Y tế tỉnh Lào Cai"
VACCINES = "Cần đẩy nhanh tiêm chủng, giám sát bệnh truyền nhiễm tại trạm y tế."


def from_ministry(**fields):
    return letter(body=fields.pop("body", VACCINES), issuer="BỘ Y TẾ", number="12/BYT-PB", **fields)


@pytest.mark.parametrize(
    ("office", "to"),
    [
        (COMMUNE, "UBND xã Bảo Thắng"),
        (COMMUNE, "Chủ tịch UBND các xã, phường"),
        (COMMUNE, "UBND các xã, phường, đặc khu Phú Quý"),
        (COMMUNE, "UBND các xã: Gia Phú, Bảo Thắng"),
        (COMMUNE, "UBND các phường, xã"),
        (COMMUNE, "UBND 99 xã, phường"),
        (COMMUNE, "Chủ tịch các xã, phường"),
        (COMMUNE, "Đảng ủy, HĐND, UBND, Ủy ban MTTQ các xã, phường"),
        (COMMUNE, "UBND các xã, phường thuộc tỉnh"),
        (COMMUNE, "UBND các xã, phường có liên quan"),
        (COMMUNE, "UBND các xã biên giới: Bát Xát, Bảo Thắng"),
        (COMMUNE, "UBND các xã biên giới; UBND xã Bảo Thắng"),
        (PROVINCE, "UBND 34 tỉnh, thành phố"),
        (PROVINCE, "UBND 63 tỉnh, thành phố"),
        (COMMUNE, "UBND các xã, phường (trừ xã Gia Phú)"),
        (HEALTH, "Các sở, ban, ngành (trừ Sở Tài chính tỉnh Lào Cai)"),
        (COMMUNE, "UBND các huyện, thị xã, thành phố"),
        (PROVINCE, "UBND các tỉnh, thành phố trực thuộc Trung ương"),
        (PROVINCE, "UBND các tỉnh Sơn La, Lào Cai"),
        (PROVINCE, "UBND các tỉnh, thành phố: Hà Nội, Yên Bái"),
        (PROVINCE, "Văn phòng UBND tỉnh Lào Cai"),
        (PROVINCE, "Các bộ, ngành, địa phương"),
        (HEALTH, "Sở Y tế các tỉnh, thành phố"),
        (HEALTH, "Các sở, ban, ngành"),
        (HEALTH, "Các Sở: Tài chính, Y tế"),
        (HEALTH, "\n- Các Sở, ngành: Công Thương, Tài chính,\nXây dựng, Y tế"),
        (HEALTH, "\n- Các Sở, ngành: Công Thương, Nông nghiệp và Môi\ntrường, Y tế;\n- Công an tỉnh"),
        (
            HEALTH,
            "\n- Các Sở, ngành: Công Thương, Khoa học và Công nghệ, Giáo dục và\nĐào tạo, Văn hóa, "
            "Thể thao và Du lịch, Y tế, Nội vụ",
        ),
        (HEALTH, "\n- Các Sở, ngành: Công an tỉnh, Tài chính, Y tế"),
        (HEALTH, "\n- Sở Nội vụ;\nSở Tài chính;\n- Sở Y tế"),
        (HEALTH, "\n- Sở Nội vụ;\nSở Y tế;\n- Sở Tài chính"),
        (HEALTH, "Thành viên UBND tỉnh"),
        (HEALTH, "Thủ trưởng các cơ quan, đơn vị có liên quan"),
        (COMMUNE, "Cấp ủy, chính quyền địa phương"),
    ],
)
def test_an_addressee_must_act(office, to):
    decision = decided(from_ministry(to=to), office)
    assert (decision.status, decision.duty) == ("routed", "act")


@pytest.mark.parametrize(
    ("office", "to"),
    [
        (COMMUNE, "UBND xã Gia Phú"),
        (COMMUNE, "UBND các xã: Gia Phú, Xuân Quang"),
        (COMMUNE, "Công an các xã, phường"),
        (COMMUNE, "Các bộ, ngành, địa phương"),
        (COMMUNE, "UBND các tỉnh, thành phố"),
        (PROVINCE, "UBND tỉnh Sơn La"),
        (PROVINCE, "UBND các tỉnh: Sơn La, Lai Châu"),
        (PROVINCE, "Sở Y tế các tỉnh, thành phố"),
        (HEALTH, "Các Sở: Tài chính, Xây dựng"),
        (HEALTH, "Công ty Cổ phần Ví Dụ"),
        (COMMUNE, "UBND các xã, phường (trừ xã Bảo Thắng)"),
        (COMMUNE, "UBND các phường"),
        (COMMUNE, "UBND các đặc khu"),
        (COMMUNE, "Đảng ủy các xã, phường"),
        (COMMUNE, "Hội Nông dân các xã, phường"),
        (COMMUNE, "Ủy ban MTTQ các xã, phường"),
        (PROVINCE, "Liên đoàn Lao động các tỉnh, thành phố"),
        (PROVINCE, "UBND các thành phố trực thuộc Trung ương"),
        (COMMUNE, "Các trường học trên địa bàn các xã, phường"),
        (HEALTH, "Các sở, ban, ngành (trừ Sở Y tế)"),
        (HEALTH, "Sở Y tế các tỉnh, thành phố (trừ Lào Cai, Sơn La)"),
        (HEALTH, "Các bệnh viện trực thuộc Sở Y tế"),
        (HEALTH, "Giám đốc Công ty Dược Ví Dụ - Sở Y tế"),
    ],
)
def test_a_letter_for_another_office_is_never_sure(office, to):
    decision = decided(from_ministry(to=to), office)
    assert (decision.status, decision.duty) == ("review", None)
    assert "không gửi" in decision.doubts[0].text


@pytest.mark.parametrize(
    ("office", "to"),
    [
        (COMMUNE, "UBND các xã biên giới"),
        (COMMUNE, "UBND các xã, phường ven biển"),
        (COMMUNE, "Các xã miền núi"),
        (COMMUNE, "UBND các xã có rừng"),
        (COMMUNE, "UBND các xã, phường nơi có dự án"),
        (COMMUNE, "UBND các xã thuộc huyện Bát Xát cũ"),
        (COMMUNE, "UBND các xã (có danh sách kèm theo)"),
        (COMMUNE, "UBND 26 xã, phường"),
        (PROVINCE, "UBND các tỉnh, thành phố trực thuộc Trung ương có biển"),
        (PROVINCE, "UBND các tỉnh, thành phố từ Quảng Trị đến Khánh Hòa"),
        (HEALTH, "Sở Y tế các tỉnh, thành phố khu vực phía Nam"),
        (HEALTH, "Các sở, ngành thành viên Ban Chỉ đạo"),
    ],
)
def test_a_letter_to_a_part_of_our_group_is_a_question_that_keeps_its_date(office, to):
    decision = decided(from_ministry(to=to, body=f"{VACCINES} Đề nghị báo cáo trước ngày 20/3/2026."), office)
    assert (decision.status, decision.deadlines[0].day.day) == ("review", 20)
    assert "có thuộc nhóm này không" in decision.doubts[0].text


@pytest.mark.parametrize(
    ("task", "status"),
    [
        ("UBND các xã biên giới báo cáo trước ngày 20/3/2026.", "review"),
        ("UBND các xã biên giới tăng cường giám sát.", "routed"),
        ("UBND các xã có trách nhiệm báo cáo trước ngày 20/3/2026.", "routed"),
    ],
)
def test_a_task_for_a_part_of_our_group_is_a_question_only_if_it_changes_what_is_due(task, status):
    assert decided(from_ministry(body=f"{VACCINES}\n{task}")).status == status


@pytest.mark.parametrize(("office", "duty"), [(HEALTH, "act"), ("Sở Nội vụ tỉnh Lào Cai", None)])
def test_a_letter_to_a_divided_department_is_for_the_successor_with_its_subject(office, duty):
    text = from_ministry(subject="bảo vệ trẻ em", to="Sở Lao động - Thương binh và Xã hội")
    assert decided(text, office).duty == duty


def test_all_communes_of_another_province_are_not_ours():
    decision = decided(letter(body=VACCINES, issuer="UBND TỈNH SƠN LA\nSỞ Y TẾ", number="3/SYT-NVY"))
    assert decision.status == "review"
    assert "tỉnh Sơn La" in decision.doubts[0].text


@pytest.mark.parametrize("place", ["PHƯỜNG “3 N1tÌ", "XÃ “3 N1tÌ", "XÃ BẢ0 THẮNG", "XÃ 8ẢO TH4NG"])
def test_an_issuer_whose_place_is_garbled_is_neither_us_nor_sure(place):
    decision = decided(letter(body=VACCINES, issuer=f"ỦY BAN NHÂN DÂN\n{place}"))
    assert (decision.status, decision.duty) == ("review", "act")
    assert "Không đọc được địa danh" in decision.doubts[0].text


def test_a_province_that_merged_with_ours_is_ours():
    assert decided(letter(body=VACCINES, issuer="UBND TỈNH YÊN BÁI\nSỞ Y TẾ", number="3/SYT-NVY")).status == "routed"


@pytest.mark.parametrize(
    ("copy", "duty"),
    [
        ("UBND các xã, phường (để biết)", "informed"),
        ("UBND các xã, phường (b/c)", "informed"),
        ("UBND các xã, phường", "informed"),
        ("UBND các xã, phường (để thực hiện)", "act"),
        ("UBND xã Bảo Thắng (p/h)", "act"),
    ],
)
def test_the_copy_list_says_whether_to_act(copy, duty):
    decision = decided(from_ministry(to="Sở Y tế", copies=("Như trên", copy, "Cục Phòng bệnh (để thực hiện)")))
    assert (decision.status, decision.duty) == ("routed", duty)


def test_a_task_in_the_text_makes_a_copy_a_duty():
    body = f"{VACCINES}\nĐề nghị UBND các xã, phường lập danh sách trẻ."
    assert decided(from_ministry(body=body, to="Sở Y tế", copies=("UBND các xã, phường",))).duty == "act"


def test_as_in_article_three_is_followed_to_the_article():
    def decision(who):
        body = (
            "Theo đề nghị của Giám đốc Sở Y tế.\nĐiều 1. Phê duyệt kế hoạch tiêm chủng.\n"
            f"Điều 2. Quyết định có hiệu lực từ ngày ký.\nĐiều 3. Giám đốc Sở Y tế, {who} thi hành Quyết định này."
        )
        text = titled("QUYẾT ĐỊNH", "Phê duyệt kế hoạch tiêm chủng", body)
        return text, decided(text)

    text, ours = decision("Chủ tịch UBND các xã, phường")
    assert (ours.status, ours.duty) == ("routed", "act")
    assert "Như Điều 3" in ours.lead.reasons[-1].text
    assert pointed_at(text, ours.lead.reasons)[-1] == "UBND các xã, phường"
    assert decision("Chủ tịch UBND xã Gia Phú")[1].status == "review"


def test_a_circular_binds_without_naming_us():
    text = titled("THÔNG TƯ", "Quy định về tiêm chủng", VACCINES, issuer="BỘ Y TẾ", number="09/2026/TT-BYT", copies=())
    decision = decided(text)
    assert (decision.status, decision.duty) == ("routed", "informed")


def test_a_notice_that_asks_nothing_only_informs():
    body = "Kính gửi: UBND các xã, phường.\nBệnh viện đã chuyển đến địa chỉ mới."
    assert decided(titled("THÔNG BÁO", "Về địa chỉ khám bệnh", body, number="8/TB-UBND", copies=())).duty == "informed"


@pytest.mark.parametrize(
    ("office", "issuer"),
    [
        (COMMUNE, "ỦY BAN NHÂN DÂN\nXÃ BẢO THẮNG"),
        (PROVINCE, "ỦY BAN NHÂN DÂN\nTỈNH LÀO CAI"),
        (HEALTH, "UBND TỈNH LÀO CAI\nSỞ Y TẾ"),
    ],
)
def test_our_own_letter_is_never_sure(office, issuer):
    decision = decided(letter(body=VACCINES, issuer=issuer), office)
    assert decision.status == "review"
    assert "chính cơ quan" in decision.doubts[0].text


def test_a_committee_whose_place_cannot_be_read_is_not_called_ours_but_is_a_question():
    decision = decided(letter(body=VACCINES, issuer="ỦY BAN NHÂN DÂN PHƯỜNG"))
    assert (decision.status, decision.duty) == ("review", "act")
    assert "Không đọc được địa danh" in decision.doubts[0].text


def test_a_neighbours_letter_is_not_our_own():
    decision = decided(letter(body=VACCINES, issuer="ỦY BAN NHÂN DÂN\nXÃ GIA PHÚ", to="UBND xã Bảo Thắng"))
    assert (decision.status, decision.duty) == ("routed", "act")


def test_a_draft_is_never_sure():
    decision = decided("DỰ THẢO\n" + from_ministry())
    assert (decision.status, decision.lead.name) == ("review", "Phòng Văn hóa - Xã hội")


def test_a_document_with_an_unread_page_is_never_sure():
    assert decided(replace(from_text(from_ministry()), unread_pages=(1,))).status == "review"


PIECES = [
    *("Kính gửi:", "Nơi nhận:", "- Như Điều 2;", "Điều 2.", "1.", "a)", "UBND các xã:", "Sở Y tế", "đề nghị", "gửi"),
    *("trước ngày 31/02/2026", "trước ngày 10/3", "trong 05 ngày làm việc", "lúc 8h30", "họp", "“", "\n", ".", "İ😀"),
    *("trước tháng 1/2027", "trong 999999 ngày", "Cơ quan chủ trì:", "Thời hạn:", "như sau:"),
]


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from([None, COMMUNE, PROVINCE, HEALTH]), st.booleans()
)
def test_whatever_the_text_every_reason_points_inside_it(pieces, office, headed):
    text = letter(body=" ".join(pieces)) if headed else "Số: 1/UBND-VX\n" + " ".join(pieces)
    decision, length = decided(text, office), len(from_text(text).text)
    offers = filter(None, (decision.lead, *decision.supporting, *decision.alternatives))
    reasons = [*decision.doubts, *(each.reason for each in decision.deadlines), *(r for o in offers for r in o.reasons)]
    assert all(reason.start is None or 0 <= reason.start <= reason.end <= length for reason in reasons)
    assert (decision.status == "review") == bool(decision.doubts)
