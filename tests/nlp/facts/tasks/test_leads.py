"""Who leads, where a sentence or an outline names more than the one in charge."""

import pytest

from nlp.reading.plain import text_document
from tests.nlp.facts.tasks.test_tasks import MARCH_20, names, plan, tasks
from tests.nlp.facts.tasks.test_whose_task import MARCH_10, from_health
from tests.routing_rules.letters.cases import extracted, letter, titled


@pytest.mark.parametrize(
    ("body", "lead"),
    [
        ("1. Sở Y tế với chức năng quản lý dược lập dự toán.", "Sở Y tế"),
        ("1. Sở Y tế[3] lập dự toán.", "Sở Y tế"),
        ("1. Sở Y tế - Lập dự toán mua vắc xin.", "Sở Y tế"),
        ("1. Sở. Y tế chủ trì lập dự toán.", "Sở. Y tế"),
        ("1. Thanh tra dược phẩm: UBND các xã kiểm tra quầy thuốc.", "UBND các xã"),
        ("1. Các Sở: Xây dựng; Y tế lập danh sách.", "Sở Xây dựng; Sở Y tế"),
        ("1. Các sở đã được giao vốn khẩn trương giải ngân.", "Các sở đã được giao vốn"),
        ("1. Các xã có dự án đang triển khai tiếp tục kiểm đếm.", "Các xã có dự án đang triển khai"),
        ("1. Đề nghị xã Bảo Thắng bàn giao mặt bằng.", "xã Bảo Thắng"),
        ("1. Giao Ban cán sự đảng UBND tỉnh chỉ đạo việc này.", "Ban cán sự đảng UBND tỉnh"),
        ("1. Giao Thường trực HĐND, các Ban của HĐND giám sát.", "Thường trực HĐND; các Ban của HĐND"),
        ("1. Sở Y tế chỉ đạo Bệnh viện số 2, các trạm y tế bổ sung người trực.", "Sở Y tế"),
        ("1. Sở Y tế nghiên cứu kỹ các ý kiến, sửa lại dự thảo cho đúng, báo cáo\nBan Thường vụ xem xét.", "Sở Y tế"),
        ("Hai là, Sở Y tế lập dự toán.", "Sở Y tế"),
        ("1. Việc mua vắc xin giao Sở Y tế thực hiện.", "Sở Y tế"),
        ("Đối với các xã chưa có danh sách, đề nghị gửi bổ sung.", "các xã"),
        ("1. Mua vắc xin (Đơn vị thực hiện: Sở Y tế; kết quả: hợp đồng).", "Sở Y tế"),
        ("1. Mua vắc xin\n- Thực hiện: Sở Y tế.", "Sở Y tế"),
        ("A. NHIỆM VỤ\n1. Sở Y tế\na) Lập dự toán.", "Sở Y tế"),
        ("1. Sở Y tế\na) Khi thiếu thuốc thì báo UBND tỉnh (qua Sở Tài chính, Sở Nội vụ) xem xét.", "Sở Y tế"),
        ("1. Sở Y tế\na) Trên cơ sở đề xuất của Sở Nội vụ, Sở Tư pháp và các xã, tổng hợp nhu cầu.", "Sở Y tế"),
        ("1. Sở Y tế\na) Đề nghị Bộ Y tế cấp phát thêm vắc xin.", "Sở Y tế"),
        ("Trên cơ sở ý kiến của các xã, Sở Y tế và Sở Nội vụ tuyển chọn, bố trí người.", "Sở Y tế; Sở Nội vụ"),
    ],
)
def test_the_lead_is_found_and_nobody_else(body, lead):
    assert tasks(plan(body)) == [(lead, None)]


def test_a_helpers_name_stops_before_what_the_help_is_for():
    [task] = extracted(plan("Sở Y tế chủ trì, phối hợp với các xã trong công tác tiêm chủng.")).tasks
    assert names(task.supporting) == "các xã"


def test_a_group_of_firms_has_tasks_where_it_is_listed_among_the_bodies():
    body = "1. Sở Y tế\n- Lập dự toán.\n2. Các doanh nghiệp cung cấp dịch vụ viễn thông\n- Nhắn tin nhắc lịch tiêm."
    assert [lead for lead, _ in tasks(plan(body))] == ["Sở Y tế", "Các doanh nghiệp cung cấp dịch vụ viễn thông"]


@pytest.mark.parametrize(
    "body",
    [
        "1. Chủ trì: Lãnh đạo UBND tỉnh và Lãnh đạo Bộ Y tế.",
        "Đồng chí Chủ tịch UBND tỉnh chủ trì họp về tiêm chủng.",
        "Để chuẩn bị hội nghị do Bộ trưởng Bộ Y tế, Bộ trưởng Bộ Nội vụ chủ trì, UBND tỉnh mời họp.",
        "Đại diện lãnh đạo các sở:\nSở Y tế, Sở Tài chính, Công an tỉnh.",
        "Ủy ban nhân dân ban hành Quyết định ban hành Quy chế tiêm chủng.",
        "Điều 3. Giám đốc Sở Y tế, Chủ tịch UBND các xã căn cứ Quyết định thực hiện./.",
        "Danh mục được sửa cho hợp với thực tế và yêu cầu quản lý ngành.",
        "Mức hỗ trợ theo bảng sau:\nXã Bảo Thắng\n80\nÁp dụng cho các thôn đặc biệt khó khăn.",
        f"Hội Đông y đề nghị được lùi đại hội, tổ chức {MARCH_20}.",
        "Điều 2. Đối tượng áp dụng\n1. Cơ quan, tổ chức, đơn vị được giao chủ trì quản lý kho thuốc.",
        "1. Chủ đầu tư: Công ty Cổ phần Dược phẩm Hòa An.",
    ],
)
def test_a_chair_a_guest_or_the_sender_leads_nothing(body):
    assert tasks(plan(body)) == []


@pytest.mark.parametrize(
    "cited",
    [
        f"Quyết định số 5/QĐ-TTg của Thủ tướng Chính phủ giao UBND các tỉnh lập danh mục {MARCH_20}.",
        f"Tại Điều 3 Quyết định số 5/QĐ-TTg, Thủ tướng Chính phủ giao UBND các tỉnh lập danh mục {MARCH_20}.",
        f"Theo đó, Bộ Nội vụ đề nghị UBND các tỉnh báo cáo {MARCH_20}.",
        f"1. Tên dự án: Trạm y tế Hòa An.\n2. Tiến độ thực hiện: Hoàn thành {MARCH_20}.",
    ],
)
def test_a_date_that_is_only_told_of_is_nobodys(cited):
    assert tasks(from_health(f"{cited}\nĐề nghị Sở Tài chính góp ý {MARCH_10}.")) == [("Sở Tài chính", "10/03")]


@pytest.mark.parametrize(
    "body",
    [
        f"Đề nghị Quý Sở góp ý {MARCH_10} (Sở Y tế phải báo cáo UBND tỉnh {MARCH_20}).",
        f"Đề nghị Quý Sở góp ý {MARCH_10}, Sở Y tế tổng hợp trình UBND tỉnh {MARCH_20}.",
        f"Hồ sơ phải trình UBND tỉnh {MARCH_20}, do đó đề nghị Quý Sở góp ý {MARCH_10}.",
        f"Sở Y tế rất mong nhận được ý kiến của Quý Sở {MARCH_10}.",
        "Sở Y tế gia hạn thời gian gửi báo cáo đến hết ngày 10/3/2026.",
        f"Ban Chỉ đạo tiêm chủng yêu cầu Sở Tài chính gửi số liệu {MARCH_10}.",
        f"Để làm đúng ý kiến của Bộ Y tế và Bộ Nội vụ, trên cơ sở đó, đề nghị Quý Sở gửi số liệu {MARCH_10}.",
    ],
)
def test_the_readers_get_their_date_and_not_the_senders(body):
    assert tasks(from_health(body)) == [("Sở Tài chính", "10/03")]


def test_the_sender_may_give_work_after_retelling_an_order():
    body = (
        f"Thực hiện Công điện số 2/CĐ-TTg, trong đó yêu cầu báo cáo {MARCH_20}; UBND tỉnh giao Sở Y tế soạn {MARCH_10}."
    )
    assert tasks(letter(body=body)) == [("Sở Y tế", "10/03")]


@pytest.mark.parametrize(
    ("body", "second"),
    [
        (f"1. Sở Y tế lập dự toán {MARCH_10}; đến ngày 20/3/2026, Sở Tài chính thẩm định xong.", "Sở Tài chính"),
        (f"1. Sở Y tế lập dự toán {MARCH_10}, Văn phòng UBND tỉnh thẩm tra {MARCH_20}.", "Văn phòng UBND tỉnh"),
    ],
)
def test_a_conclusion_passes_the_work_from_one_body_to_the_next(body, second):
    notice = titled("THÔNG BÁO", "Kết luận", body, issuer="UBND TỈNH LÀO CAI\nVĂN PHÒNG", number="9/TB-VPUBND")
    assert tasks(notice) == [("Sở Y tế", "10/03"), (second, "20/03")]


@pytest.mark.parametrize(
    "body",
    [
        f"Báo cáo gửi về Sở {MARCH_10} đối với các sở và {MARCH_20} đối với UBND các xã.",
        f"Đề nghị các đơn vị gửi báo cáo: các sở {MARCH_10}; UBND các xã {MARCH_20}.",
    ],
)
def test_each_of_two_dates_may_say_whose_it_is(body):
    assert tasks(from_health(body, to="Các sở; UBND các xã")) == [("các sở", "10/03"), ("UBND các xã", "20/03")]


@pytest.mark.parametrize("closing", [f"Báo cáo gửi về Sở Y tế {MARCH_20}.", f"Thời hạn gửi: {MARCH_20}."])
def test_a_closing_date_is_for_all_and_not_for_the_last_in_the_list(closing):
    body = f"1. Sở Tài chính\n- Cung cấp số thu.\n2. Sở Xây dựng\n- Cung cấp bản đồ.\n{closing}"
    assert tasks(from_health(body, to="Sở Tài chính; Sở Xây dựng"))[-1] == ("Sở Tài chính; Sở Xây dựng", "20/03")


def test_a_step_of_a_schedule_is_due_on_its_last_day():
    assert tasks(plan("- Từ 01/6 đến 15/6/2026: UBND các xã tổ chức tiêm.")) == [("UBND các xã", "15/06")]


def test_the_firm_is_not_all_of_the_addressees():
    text = from_health(f"Yêu cầu Công ty gửi báo cáo {MARCH_20}.", to="Công ty TNHH Hòa An; UBND xã Bảo Thắng")
    assert tasks(text) == [("Công ty TNHH Hòa An", "20/03")]


def test_the_steps_of_an_annexed_procedure_are_no_tasks():
    annex = "QUY TRÌNH NỘI BỘ GIẢI QUYẾT THỦ TỤC HÀNH CHÍNH\n1. Lãnh đạo Sở Y tế xem xét, ký duyệt."
    assert tasks(text_document(f"{plan('Có phụ lục kèm theo.')}\n{annex}")) == []


@pytest.mark.parametrize(
    "work",
    [
        "đánh giá kết quả quý I/2026 và đề xuất nhiệm vụ quý II/2026",
        "chuẩn bị tài liệu cho kỳ họp tháng 7/2026",
        "thí điểm khám từ xa đến hết ngày 31/12/2026",
        "tuyên truyền trong quý II năm 2026 và các năm tiếp theo",
        "đánh giá kết quả trong quý I của năm liền kề",
    ],
)
def test_a_date_that_names_or_allows_something_is_not_due(work):
    assert tasks(plan(f"1. Sở Y tế {work}.")) == [("Sở Y tế", None)]


@pytest.mark.parametrize(
    "body",
    [
        "1. Sở Y tế lập dự toán.\n[1]\nSở Tài chính quyết toán năm cũ.",
        "1. Sở Y tế\n- Tham mưu Chủ tịch\nUBND tỉnh khen thưởng các xã làm tốt.",
        "1. Sở Y tế\n- Bố trí vốn cho các trạm (như:\nTrạm Y tế Hòa An) xây dựng kho lạnh.",
        "1. Sở Y tế lập dự toán.\n2. Trong quá trình thực hiện\nKế hoạch này, nếu có vướng mắc, đề nghị các xã nêu.",
    ],
)
def test_a_broken_line_starts_no_task(body):
    assert tasks(text_document(plan(body))) == [("Sở Y tế", None)]
