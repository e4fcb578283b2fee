"""Which of an office's tasks tell its leading unit."""

from nlp.extraction import Attachment
from routing_rules.context import Context
from routing_rules.decide import decide
from routing_rules.office.units import find_office
from tests.routing_rules.letters.cases import RECEIVED, decided, extracted, letter, pointed_at

EDUCATION = "Sở Giáo dục và Đào tạo tỉnh Lào Cai"
EVERYONE = "Các sở, ban, ngành"
FOR_ALL = "1. Các sở, ban, ngành\n" + "".join(
    f"- Tổ chức tuyên truyền phòng, chống ma túy cho cán bộ, công chức đợt {number}.\n" for number in range(1, 14)
)
FOR_US = "2. Sở Giáo dục và Đào tạo\n- Chỉ đạo các trường trung học đưa nội dung này vào giờ ngoại khóa của học sinh.\n"


def plan(body):
    return letter("tăng cường phòng, chống ma túy", body, to=EVERYONE)


def test_the_task_that_names_us_is_not_drowned_by_those_that_every_department_gets():
    text = plan(FOR_ALL + FOR_US)
    decision = decided(text, EDUCATION)
    assert decision.lead.name == "Phòng Giáo dục phổ thông"
    assert any(words in FOR_US for words in pointed_at(text, decision.lead.reasons))


def test_a_letter_that_asks_the_same_of_every_department_goes_by_its_subject():
    assert decided(plan(FOR_ALL), EDUCATION).lead.name == "Văn phòng"


def test_a_task_that_names_us_in_an_attachment_counts_as_one_in_the_letter():
    annex = Attachment("phu-luc.txt", extracted(FOR_ALL + FOR_US))
    context = Context(office=find_office(EDUCATION))
    decision = decide(extracted(plan(FOR_ALL)), context, RECEIVED, [annex])
    assert decision.lead.name == "Phòng Giáo dục phổ thông"


def test_a_letter_of_another_field_that_gives_us_no_task_waits_at_the_secretariat():
    body = (
        "Các chủ rừng phải tuần tra, làm đường băng cản lửa, xử lý thực bì trong mùa khô.\n"
        "Hạt kiểm lâm bố trí người trực, dự báo cấp cháy rừng và báo cáo hằng ngày.\n"
        "Kinh phí được bố trí trong dự toán ngân sách nhà nước hằng năm."
    )
    decision = decided(letter("phòng cháy, chữa cháy rừng", body, to=EVERYONE), "Sở Y tế tỉnh Lào Cai")
    assert (decision.status, decision.lead.name) == ("review", "Văn phòng")


def test_a_task_for_our_sector_names_us():
    text = letter(
        "giám sát chất lượng nông lâm thủy sản", "1. Ngành Y tế kiểm tra bếp ăn tập thể trong quý II.", to=EVERYONE
    )
    assert decided(text, "Sở Y tế tỉnh Lào Cai").lead.name.startswith("Chi cục An toàn vệ sinh thực phẩm")


def test_another_fields_matter_goes_to_the_division_that_usually_takes_it_but_is_not_sure():
    text = letter("tổ chức hội chợ thương mại", "UBND tỉnh thông báo để các cơ quan biết.", to=EVERYONE)
    decision = decided(text, "Sở Y tế tỉnh Lào Cai")
    assert (decision.lead.body, decision.status) == ("Chi cục An toàn vệ sinh thực phẩm", "review")


def test_a_task_by_name_outweighs_a_subject_line_that_names_only_the_occasion():
    body = "Giao Sở Nội vụ xác minh hồ sơ liệt sĩ và chi trả trợ cấp cho thân nhân."
    decision = decided(letter("kết luận phiên tiếp công dân tháng 3", body, to="Sở Nội vụ"), "Sở Nội vụ tỉnh Lào Cai")
    assert decision.lead.name == "Phòng Người có công"
