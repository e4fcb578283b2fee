"""Where in a sentence the one in charge may stand, and what it may be called."""

import pytest

from tests.nlp.facts.tasks.test_tasks import MARCH_20, names, plan, tasks
from tests.nlp.facts.tasks.test_whose_task import from_health
from tests.routing_rules.letters.cases import extracted, letter, titled


@pytest.mark.parametrize(
    ("body", "lead"),
    [
        (f"1. Về danh mục thuốc: Sở Y tế trình {MARCH_20}.", "Sở Y tế"),
        (f"Hết đợt tiêm, các trạm y tế báo cáo {MARCH_20}.", "các trạm y tế"),
        ("Theo lịch chung, trước ngày 20/3/2026 các xã nộp danh sách.", "các xã"),
        (f"1. Về phía Sở Y tế, cần lập dự toán {MARCH_20}.", "Sở Y tế"),
        (f"1. Nhất trí giao Sở Y tế lập dự toán {MARCH_20}.", "Sở Y tế"),
        (f"Họp tại trụ sở.\n(Giao Sở Y tế gửi tài liệu {MARCH_20})", "Sở Y tế"),
        (f"1. Báo cáo tình hình tiêm chủng: Sở Y tế ({MARCH_20}).", "Sở Y tế"),
        (f"1. Ngành Y tế lập dự toán {MARCH_20}.", "Ngành Y tế"),
        (f"1. EVN cấp điện cho kho lạnh {MARCH_20}.", "EVN"),
        (f"1. Cơ quan soạn thảo chỉnh lý, trình {MARCH_20}.", "Cơ quan soạn thảo"),
        (f"Điều 2. Công ty TNHH dược Hòa An có nghĩa vụ:\n1. Giao thuốc {MARCH_20}.", "Công ty TNHH dược Hòa An"),
        (f"Điều 2. Tổ chức thực hiện Sở Y tế lập dự toán {MARCH_20}.", "Sở Y tế"),
        (f"1. Danh sách của các xã gửi về Sở Y tế {MARCH_20}.", "các xã"),
        (f"1. Tiêm vét\n1.1. Thời gian: {MARCH_20}.\n1.2. Trách nhiệm thực hiện: Sở Y tế.", "Sở Y tế"),
    ],
)
def test_the_date_is_the_leads(body, lead):
    assert tasks(plan(body)) == [(lead, "20/03")]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("1. Giao Sở Y tế mua vắc xin, Sở Nội vụ bố trí người.", [("Sở Y tế", None), ("Sở Nội vụ", None)]),
        (
            f"1. Các xã báo cáo trước ngày 10/3/2026; riêng xã Gia Phú hoàn thành {MARCH_20}.",
            [("Các xã", "10/03"), ("xã Gia Phú", "20/03")],
        ),
        (
            f"1. Các sở cử người; trong đó Sở Y tế báo cáo trước ngày 10/3/2026, Sở Nội vụ báo cáo {MARCH_20}.",
            [("Các sở", None), ("Sở Y tế", "10/03"), ("Sở Nội vụ", "20/03")],
        ),
        (
            "1. Sở Y tế lập dự toán.\n2. Các chủ cơ sở chăn nuôi khai báo tổng đàn.",
            [("Sở Y tế", None), ("Các chủ cơ sở chăn nuôi", None)],
        ),
    ],
)
def test_each_has_its_own_work(body, expected):
    assert tasks(plan(body)) == expected


def test_those_named_straight_after_the_lead_as_helping_lead_nothing():
    [task] = extracted(plan(f"1. Sở Y tế chủ trì, Sở Nội vụ, Sở Tư pháp phối hợp lập đề án {MARCH_20}.")).tasks
    assert (names(task.lead), names(task.supporting), task.due.day) == ("Sở Y tế", "Sở Nội vụ; Sở Tư pháp", 20)


@pytest.mark.parametrize(
    "body",
    [
        "Thời gian qua, các xã đã cố gắng; Sở Y tế phối hợp tốt với các trường.",
        "Hết đợt tiêm, các trạm y tế tiếp tục gặp khó khăn.",
        "Đồng chí chủ trì kết luận như sau:\n1. Tiến độ còn chậm, cần cố gắng hơn trong các tháng tới.",
        "Điều 3. Sở Y tế và các cá nhân có liên quan chịu trách nhiệm triển khai Kế hoạch này.",
        "Trường hợp danh sách có thay đổi, đề nghị các xã phản ánh về Sở Y tế.",
        "Đơn vị chủ quản:\nSở Y tế\nĐiều 1. Rà soát các quy định về tiêm chủng.",
        "1. Danh nghĩa đứng ra tổ chức: Sở Y tế.",
        "1. Kiểm tra tại các đơn vị: Sở Y tế, Sở Nội vụ.",
    ],
)
def test_a_body_that_is_only_told_of_leads_nothing(body):
    assert tasks(plan(body)) == []


@pytest.mark.parametrize("lost", ["", "IH. Phân công\n", "H. Phân công\n"])
def test_the_aims_end_where_their_next_heading_was_lost_or_misread(lost):
    aims = "I. MỤC ĐÍCH\n1. Giảm số ca bệnh.\n2. Nâng tỷ lệ tiêm.\n"
    assert tasks(plan(f"{aims}{lost}1. Sở Y tế lập dự toán.")) == [("Sở Y tế", None)]


def test_the_province_of_a_governments_notice_is_its_committee():
    body = f"Ủy ban nhân dân tỉnh Lào Cai đã báo cáo.\n1. Về hồ chứa: Tỉnh rà soát danh mục {MARCH_20}."
    notice = titled(
        "THÔNG BÁO", "Kết luận", f"Ngày 02/3/2026, {body}", issuer="VĂN PHÒNG CHÍNH PHỦ", number="9/TB-VPCP"
    )
    assert tasks(notice) == [("Ủy ban nhân dân tỉnh Lào Cai", "20/03")]


def test_a_sender_that_the_directory_lacks_is_known_by_its_initials():
    body = "Trung tâm Xúc tiến đầu tư tỉnh Lào Cai tổ chức hội chợ.\nSở Y tế cử người trực."
    sent = letter(body=body, issuer="UBND TỈNH LÀO CAI\nTRUNG TÂM XTĐT", number="3/TTXT", to="Sở Y tế")
    assert tasks(sent) == [("Sở Y tế", None)]


def test_what_others_have_promised_is_no_task_of_an_opinion():
    body = "Sở Y tế có ý kiến như sau:\n1. Nhà đầu tư cam kết hoàn thành trong quý IV/2026."
    assert tasks(from_health(body)) == []


def test_a_copy_that_is_sent_to_be_acted_on_is_a_task():
    sent = letter(body="UBND tỉnh sao gửi văn bản đến Sở Y tế để biết và triển khai tiêm vét.", to="Sở Y tế")
    assert tasks(sent) == [("Sở Y tế", None)]
