"""Whose work and whose date it is, where a sentence has more than one body in it."""

from datetime import date

import pytest

from nlp.assembly import Paragraph, Piece, assemble
from nlp.document import Cell
from nlp.facts.tasks.timing.timings import find_timings
from nlp.reading.plain import text_document
from tests.nlp.facts.tasks.test_tasks import MARCH_20, names, plan, tasks
from tests.routing_rules.letters.cases import decided, extracted, letter, titled

MARCH_10 = "trước ngày 10/3/2026"


def from_health(body, to="Sở Tài chính"):
    return letter(body=body, issuer="UBND TỈNH LÀO CAI\nSỞ Y TẾ", number="3/SYT-NVY", to=to)


@pytest.mark.parametrize(
    ("body", "lead"),
    [
        ("1. Sở Y tế - Cơ quan thường trực Ban Chỉ đạo\n- Lập dự toán.", "Sở Y tế"),
        ("Sở Y tế với vai trò đầu mối, lập dự toán.", "Sở Y tế"),
        ("Giao đồng chí Giám đốc Sở Y tế lập dự toán.", "Giám đốc Sở Y tế"),
        ("Giao ông Lò Văn An, Phó Giám đốc Sở lập dự toán.", "ông Lò Văn An, Phó Giám đốc Sở"),
        ("Giám đốc sở, Chủ tịch UBND xã lập dự toán.", "Giám đốc sở; Chủ tịch UBND xã"),
        ("Trưởng các phòng lập dự toán.", "Trưởng các phòng"),
        ("Riêng Sở Y tế lập dự toán.", "Sở Y tế"),
        ("Sở Y tế (Chi cục Dân số) dán áp phích tại các điểm tiêm chủng.", "Sở Y tế"),
        ("Trên cơ sở số liệu của các sở, cơ quan liên quan, Sở Tài chính lập dự toán.", "Sở Tài chính"),
        ("1. Sở Y tế\nTrực cấp cứu suốt những ngày tiêm chủng.", "Sở Y tế"),
        ("1. Sở Y tế Chủ động lập dự toán.", "Sở Y tế"),
        ("1. UBND các xã, phường Tổ chức tiêm chủng cho trẻ em.", "UBND các xã, phường"),
        ("Đề nghị các bệnh viện trong quá trình tiêm chủng phải ghi sổ.", "các bệnh viện"),
        ("1. Giao Sở Y tế: (1) Lập dự toán mua vắc xin. (2) Tập huấn cho các trạm.", "Sở Y tế"),
        ("1. UBND các xã, nhất là các xã biên giới phải tổ chức tiêm chủng.", "UBND các xã"),
        ("Đề nghị các đảng ủy trực thuộc lãnh đạo, chỉ đạo việc tiêm chủng.", "các đảng ủy trực thuộc"),
        ("1. Lập dự toán\nĐơn vị chủ trì: Sở Y tế; đơn vị phối hợp: Sở Tài chính.", "Sở Y tế"),
        ("1. Tập huấn\n- Cơ quan chủ trì:\n+ Cấp tỉnh: Sở Y tế.\n+ Cấp xã: UBND các xã.", "Sở Y tế; UBND các xã"),
        ("1. Sở Y tế\n- Phân công, giao việc cho các thành viên.", "Sở Y tế"),
        ("1.- Đề nghị Sở Y tế lập dự toán.", "Sở Y tế"),
        ("1. Các trường mầm non nhất thiết phải khử khuẩn.", "Các trường mầm non"),
        ("Giao Ban Chỉ đạo xóa nhà tạm lập dự toán.", "Ban Chỉ đạo xóa nhà tạm"),
        ("Giao Công ty TNHH MTV quản lý đường bộ lập dự toán.", "Công ty TNHH MTV quản lý đường bộ"),
        ("Yêu cầu các hội: Hội Đông y, Hội Nông dân lập dự toán.", "Hội Đông y; Hội Nông dân"),
        ("Yêu cầu các chủ phương tiện báo cáo vị trí.", "các chủ phương tiện"),
    ],
)
def test_the_lead_is_a_name_and_no_more(body, lead):
    assert tasks(plan(body)) == [(lead, None)]


@pytest.mark.parametrize(
    "body",
    [
        f"Về số liệu: (1) Sở Y tế thống kê {MARCH_10}; (2) Sở Tài chính lập dự toán {MARCH_20}.",
        f"Sở Y tế gửi số liệu {MARCH_10} để Sở Tài chính lập dự toán {MARCH_20}.",
        f"Sở Y tế gửi số liệu về Sở Tài chính {MARCH_10} để tổng hợp, trình UBND tỉnh {MARCH_20}.",
        f"1. Thống kê\n- Cơ quan chủ trì: Sở Y tế.\n- Thời hạn: Gửi {MARCH_10}; Sở Tài chính tổng hợp {MARCH_20}.",
    ],
)
def test_each_of_two_bodies_has_its_own_date(body):
    assert tasks(plan(body)) == [("Sở Y tế", "10/03"), ("Sở Tài chính", "20/03")]


@pytest.mark.parametrize(
    "opening",
    [
        f"Sở Y tế nhận được Công văn số 5/BYT-DP, trong đó đề nghị các tỉnh gửi báo cáo {MARCH_20}.",
        f"Tại Công văn số 5/UBND-VX, UBND tỉnh giao Sở Y tế báo cáo {MARCH_20}.",
        f"Thực hiện Công văn số 5/UBND-VX về việc báo cáo số mũi tiêm {MARCH_20},",
        f"UBND tỉnh giao Sở Y tế báo cáo {MARCH_20}.",
    ],
)
def test_what_another_document_asked_is_not_asked_again(opening):
    body = f"{opening} Sở Y tế đề nghị Sở Tài chính gửi số liệu {MARCH_10}."
    assert tasks(from_health(body)) == [("Sở Tài chính", "10/03")]


@pytest.mark.parametrize(
    "telling",
    [
        "Sở Tài chính cấp phát đủ kinh phí. Chủ tịch UBND tỉnh yêu cầu:",
        "Tuy nhiên, các xã báo cáo chậm.",
        "I. KẾT QUẢ THÁNG 2\nSở Tài chính cấp phát đủ kinh phí.\nII. NHIỆM VỤ",
    ],
)
def test_what_is_told_before_the_orders_is_no_task(telling):
    assert tasks(plan(f"{telling}\n1. Sở Y tế lập dự toán.")) == [("Sở Y tế", None)]


def test_a_schedule_in_an_opinion_is_a_question_and_no_deadline():
    text = from_health(
        "Sở Y tế có ý kiến như sau:\n1. Bộ Y tế thẩm định thiết kế.\n2. Hoàn thành phòng khám trong tháng 9/2026."
    )
    decision = decided(text, "Sở Tài chính tỉnh Lào Cai")
    assert tasks(text) == [("", "30/09")]
    assert (decision.status, decision.deadlines) == ("review", ())


def test_addressees_under_one_head_stay_as_they_are_written():
    text = from_health(f"Đề nghị Quý cơ quan gửi số liệu {MARCH_10}.", to="Các Sở: Tài chính, Nội vụ")
    assert tasks(text) == [("Các Sở: Tài chính, Nội vụ", "10/03")]


@pytest.mark.parametrize(
    "body",
    [
        f"1. Sở Công Thương lập dự toán theo Kế hoạch số 12/KH-UBND, tham mưu Ủy ban nhân dân tỉnh {MARCH_20}.",
        f"- Sở Y tế phối hợp Sở Tài chính lập dự toán và ban hành Kế hoạch tiêm chủng {MARCH_20}.",
        f"a) UBND xã Bảo Thắng lập danh sách {MARCH_20}.",
    ],
)
def test_a_line_may_break_between_any_two_words(body):
    whole = tasks(plan(body))
    spaces = [at for at, letter in enumerate(body) if letter == " " and at > len("a)")]
    assert [tasks(text_document(plan(f"{body[:at]}\n{body[at + 1 :]}"))) for at in spaces] == [whole] * len(spaces)


def test_a_column_of_bodies_leads_whatever_its_head():
    rows = "TT | Đề án | Nơi soạn | Cấp duyệt | Thời gian trình\n1 | Y tế xã | Sở Y tế | HĐND tỉnh | Tháng 5"
    assert tasks(text_document(plan(rows))) == [("Sở Y tế", "31/05")]


def test_one_cell_may_say_who_leads_and_who_helps():
    rows = "TT | Nội dung | Đơn vị thực hiện\n1 | Lập dự toán | Sở Y tế (chủ trì); Sở Tài chính (phối hợp)"
    [task] = extracted(text_document(plan(rows))).tasks
    assert (names(task.lead), names(task.supporting)) == ("Sở Y tế", "Sở Tài chính")


def test_a_list_of_procedures_gives_no_tasks():
    rows = "TT | Tên thủ tục hành chính | Thời hạn giải quyết | Cơ quan thực hiện\n1 | Cấp phép | 10 ngày | Sở Y tế"
    assert tasks(text_document(plan(rows))) == []


def test_a_periodic_report_with_no_year_comes_round_again():
    [task] = extracted(plan("Sở Y tế định kỳ báo cáo kết quả thực hiện trước ngày 20/11.")).tasks
    assert (task.due, task.repeats.days) == (None, ((11, 20),))


@pytest.mark.parametrize(
    ("body", "found"),
    [
        (
            f"Sở Y tế gửi số liệu {MARCH_10}; trên cơ sở đó, Sở Tài chính lập dự toán {MARCH_20}.",
            [("Sở Y tế", "10/03"), ("Sở Tài chính", "20/03")],
        ),
        (
            f"1. Các báo cáo (trình {MARCH_20})\na) Tiêm chủng (Sở Y tế chuẩn bị).\nb) Sở Tài chính lập dự toán.",
            [("Sở Y tế", "20/03"), ("Sở Tài chính", "20/03")],
        ),
        (f"a) Đề án y tế xã. Cơ quan soạn thảo: Sở Y tế. Thời gian trình: {MARCH_20}.", [("Sở Y tế", "20/03")]),
        (f"1. UBND các tỉnh\na) Giao Sở Y tế làm đầu mối; báo cáo {MARCH_20}.", [("UBND các tỉnh", "20/03")]),
        (
            f"1. Đối với các doanh nghiệp sử dụng lao động\n- Lập danh sách {MARCH_20}.",
            [("các doanh nghiệp sử dụng lao động", "20/03")],
        ),
        ("UBND các xã: Bảo Thắng, Hội Cư lập danh sách.", [("UBND các xã: Bảo Thắng, Hội Cư", None)]),
        ("Căn cứ Thông tư số 1/2026/TT-VPCP của Bộ trưởng, Chủ nhiệm Văn phòng Chính phủ hướng dẫn báo cáo;", []),
        (f"1. Sở Y tế\n- Lập dự toán.\n[1] Sở Tài chính quyết toán năm cũ {MARCH_20}.", [("Sở Y tế", None)]),
    ],
)
def test_the_outline_says_whose_the_work_is(body, found):
    assert tasks(plan(body)) == found


def test_a_superiors_quoted_order_takes_nothing_from_the_readers():
    body = (
        f"UBND tỉnh chỉ đạo: “Giao Sở Y tế báo cáo {MARCH_20}; Sở Nội vụ cử người giúp việc”.\n"
        f"Số liệu xin gửi về Sở Y tế {MARCH_10}."
    )
    assert tasks(from_health(body)) == [("Sở Tài chính", "10/03")]


def test_a_date_in_an_invitations_agenda_is_not_the_guests():
    body = "Dự họp bàn cách hoàn thành tiêm chủng trong tháng 9/2026.\nThời gian: 8 giờ ngày 10/3/2026."
    text = titled("GIẤY MỜI", "Họp", f"Kính gửi: UBND các xã.\n{body}", number="4/GM-UBND", copies=("Như trên",))
    assert [each.kind for each in decided(text).deadlines] == ["meeting"]


def test_a_letters_only_date_is_asked_about_if_its_lead_is_no_addressee():
    decision = decided(
        from_health(f"Trung tâm Kiểm soát bệnh tật lập dự toán {MARCH_20}."), "Sở Tài chính tỉnh Lào Cai"
    )
    assert decision.deadlines == ()
    assert any("20/3/2026" in doubt.text for doubt in decision.doubts)


@pytest.mark.parametrize(
    "rows",
    [
        "TT | Hoạt động | Đầu mối | Bắt đầu | Kết thúc\n1 | Soạn tài liệu | Sở Y tế | 3/2026 | 5/2026",
        "TT | Việc làm | Phân công | | Thời gian\n | | Chủ trì | Phối hợp | |\n1 | Soạn | Sở Y tế | Sở Nội vụ | 5/2026",
    ],
)
def test_a_table_gives_the_lead_and_the_end(rows):
    rows = "\n".join(f"| {row.removesuffix(' |')} |" for row in rows.splitlines())
    assert tasks(text_document(plan(rows))) == [("Sở Y tế", "31/05")]


def test_the_senders_own_assignment_takes_nothing_from_the_readers():
    body = (
        f"Thực hiện Chương trình công tác, Sở Y tế được giao chủ trì soạn đề án, trình UBND tỉnh {MARCH_20}.\n"
        f"Đề nghị Quý cơ quan góp ý.\nÝ kiến gửi về Sở Y tế {MARCH_10}."
    )
    assert tasks(from_health(body)) == [("Sở Tài chính", None), ("Sở Tài chính", "10/03")]


def test_a_paragraph_goes_on_from_the_last_that_named_somebody():
    body = f"Sở Y tế lập danh sách.\nSở Tài chính lập dự toán.\nViệc này phải xong {MARCH_20}."
    assert tasks(letter(body=body))[-1] == ("Sở Tài chính", "20/03")


def test_a_reports_proposals_are_tasks_and_its_findings_are_not():
    body = "Sở Nội vụ cử đủ người.\nSở Y tế đề nghị UBND tỉnh chỉ đạo:\n1. Sở Tài chính bố trí kinh phí."
    found = tasks(titled("BÁO CÁO", "Tiêm chủng", body, issuer="UBND TỈNH LÀO CAI\nSỞ Y TẾ", number="3/BC-SYT"))
    assert ("Sở Tài chính", None) in found
    assert ("Sở Nội vụ", None) not in found


def test_a_table_with_heads_of_its_own_is_read_by_its_cells():
    rows = "TT | Bên hỏi | Nội dung | Nơi giải đáp | Hạn chót\n1 | Hội Nông dân tỉnh | Vay vốn | Sở Y tế | 20/3/2026"
    assert tasks(text_document(plan(rows))) == [("Sở Y tế", "20/03")]


def test_a_day_in_an_order_to_a_named_body_is_likelier_a_deadline():
    extraction = extracted(plan("Sở Y tế kết thúc điều tra các ổ dịch trong quý II năm 2026."))
    [task], [by_words] = extraction.tasks, [each for each in find_timings(extraction) if each.day == date(2026, 6, 30)]
    assert by_words.deadline < task.timing.deadline < 1


def test_a_sender_may_call_itself_by_one_word():
    body = f"Căn cứ Luật Khiếu nại, Sở chuyển đơn đến Sở Tài chính để giải quyết {MARCH_20}."
    assert tasks(from_health(body)) == [("Sở Tài chính", "20/03")]


@pytest.mark.parametrize(
    "body",
    [
        "1. Số đại biểu\n- Sở Y tế: Tối đa 03 người, kể cả lái xe.",
        "1. Tổ công tác số 1\n- Bà Lò Thị Mai, chuyên viên Văn phòng; điện thoại: 0214 000 000.",
        "Giao Sở Y tế:\n1. Về trụ sở và phương tiện làm việc của các trạm y tế:",
        "1. Điểm đo\n- Xã Bảo Thắng: Hai giếng khoan ở gần chợ trung tâm.",
        f"I. ĐỐI TƯỢNG, HÌNH THỨC DỰ THI\nVòng loại kết thúc {MARCH_20}.",
    ],
)
def test_a_quota_a_contact_a_site_or_a_section_is_given_no_work(body):
    assert not any(lead for lead, _ in tasks(plan(body)))


def test_a_scanned_tables_columns_may_shift_on_its_next_page():
    rows = {
        (0, 2, 4): ("Nhiệm vụ", "Thời hạn", "Đơn vị chủ trì"),
        (0, 2, 4, 6): ("Mua vắc xin", "10/3/2026", "Sở Y tế", "Gấp"),
        (1, 3, 5): ("Cử người", "20/3/2026", "Sở Nội vụ"),
    }
    cells = [
        Paragraph((Piece(words),), cell=Cell(0, row, column))
        for row, (columns, line) in enumerate(rows.items())
        for column, words in zip(columns, line, strict=True)
    ]
    lines = [Paragraph((Piece(line),)) for line in plan("Có phụ lục kèm theo.").splitlines()]
    assert tasks(assemble([*lines, *cells], "text")) == [("Sở Y tế", "10/03"), ("Sở Nội vụ", "20/03")]


def test_a_time_on_the_line_under_its_label_is_still_that_field():
    assert tasks(plan("1. Tiêm vét\n- Chủ trì: Sở Y tế; Thời gian:\nQuý III/2026.")) == [("Sở Y tế", "30/09")]


@pytest.mark.parametrize(
    ("body", "lead"),
    [
        (f"Riêng Sở Y tế, do mới nhận thêm trạm, đề nghị lập danh sách {MARCH_20}.", "Sở Y tế"),
        (f"Riêng Sở Y tế và Sở Nội vụ, mỗi đơn vị cử thêm người {MARCH_20}.", "Sở Y tế; Sở Nội vụ"),
        (f"Chưa có vốn cho kè. Trước mắt Sở Xây dựng cắm biển cảnh báo {MARCH_20}.", "Sở Xây dựng"),
        (f"Hồ sơ còn chậm. Việc này Sở Nội vụ phải chấn chỉnh {MARCH_20}.", "Sở Nội vụ"),
        (f"Lãnh đạo xã đã cam kết, vì vậy đề nghị UBND xã Gia Phú bàn giao đất {MARCH_20}.", "UBND xã Gia Phú"),
        (f"1. Đối với các xã chưa hoàn thành: cập nhật số liệu {MARCH_20}.", "các xã chưa hoàn thành"),
        (f"1. Đối với doanh nghiệp trong khu công nghiệp: Sở Nội vụ chủ trì giải quyết {MARCH_20}.", "Sở Nội vụ"),
        (f"1. Các Khu QLĐB I, II:\n- Đo lòng sông, hoàn thành {MARCH_20}.", "Các Khu QLĐB I, II"),
        (f"1. Đơn vị được cấp phép có trách nhiệm:\n- Hoàn trả lề đường xong {MARCH_20}.", "Đơn vị được cấp phép"),
        (f"1. Đề án phủ sóng: đồng ý cho Sở Y tế lùi thời hạn báo cáo, xong {MARCH_20}.", "Sở Y tế"),
        (f"1. Các yêu cầu cụ thể đối với Sở Y tế:\n- Lắp đặt thiết bị đo, hoàn thành {MARCH_20}.", "Sở Y tế"),
        (f"Ban QLDA đầu tư xây dựng số 1 lập lại tiến độ {MARCH_20}.", "Ban QLDA đầu tư xây dựng số 1"),
        (f"Báo và Đài Phát thanh Lào Cai đưa tin {MARCH_20}.", "Báo và Đài Phát thanh Lào Cai"),
    ],
)
def test_a_date_goes_to_those_whom_its_sentence_singles_out(body, lead):
    assert [each for each in tasks(plan(body)) if each[1]] == [(lead, "20/03")]


@pytest.mark.parametrize(
    "body", ["Sở Y tế đa dạng hóa các điểm tiêm chủng lưu động.", "1. Về xây nhà đa năng: Sở Y tế lập dự toán."]
)
def test_a_word_that_only_looks_like_the_past_hides_no_task(body):
    assert tasks(plan(body)) == [("Sở Y tế", None)]


@pytest.mark.parametrize(
    "body",
    [
        "Lãnh đạo tỉnh chia sẻ với những khó khăn của các trạm y tế vùng cao.",
        "Ban Tổ chức bảo đảm tài liệu và nước uống giữa giờ cho học viên.",
        "Cùng dự: Lãnh đạo Sở Y tế và tổ soạn thảo.",
    ],
)
def test_what_the_host_says_or_provides_is_no_task(body):
    assert tasks(plan(body)) == []
