from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.assembly import from_text
from nlp.facts.interpret import interpret
from nlp.spans import LABELS, Span
from tests.nlp.facts.texts import facts_of, letter, texts

PORTAL = dedent("""\
    Chi tiết thủ tục hành chính
    Mã thủ tục: 1.000001
    Số quyết định: 12/QĐ-BTP
    Tên thủ tục: Cấp thẻ mẫu
    Cấp thực hiện: Cấp Xã
    Lĩnh vực: Hộ tịch
    Trình tự thực hiện:
    - Bước 1: Nộp hồ sơ.
    - Cơ quan thực hiện: bộ phận một cửa.
    - Bước 2: Nhận thẻ.
    Cách thức thực hiện:
    |Hình thức nộp|Thời hạn giải quyết|Phí, lệ phí|Mô tả|
    |--|--|--|--|
    |Trực tiếp|5 Ngày|Phí : 50.000 Đồng (cấp lại: 20.000 đồng)|05 ngày làm việc, bổ sung trong 02 ngày|
    |Trực tuyến|0 Ngày|Miễn phí|Thời hạn giải quyết: 03 ngày kể từ ngày nhận đủ hồ sơ|
    |Qua bưu điện|0 Ngày|||
    Thành phần hồ sơ:
    Bao gồm
    |Tên giấy tờ|Mẫu đơn, tờ khai|Số lượng|
    |--|--|--|
    |- Tờ khai;|Mau01.docx|Bản chính: 1 Bản sao: 0|
    Trường hợp ủy quyền
    |Tên giấy tờ|Mẫu đơn, tờ khai|Số lượng|
    |--|--|--|
    |Giấy ủy quyền||1 bản chính, 2 bản sao|
    Cơ quan thực hiện: Ủy ban nhân dân cấp xã
    Cơ quan có thẩm quyền: Chủ tịch UBND xã
    Cơ quan phối hợp: Không có thông tin
    Căn cứ pháp lý:
    |Số ký hiệu|Trích yếu|Ngày ban hành|Cơ quan ban hành|
    |--|--|--|--|
    |07/2025/NĐ-CP|Sửa đổi Nghị định số 123/2015/NĐ-CP|09-01-2025|Chính phủ|
    Từ khóa: Không có thông tin
    """)


def numbered(number, title):
    return dedent(f"""\
        {number}. Thủ tục {title}
        a) Trình tự thực hiện: Nộp hồ sơ rồi nhận kết quả.
        b) Cách thức thực hiện: Trực tiếp hoặc trực tuyến.
        c) Thành phần, số lượng hồ sơ:
        - Số lượng hồ sơ: 01 bộ.
        * Giấy tờ phải nộp:
        - Đơn đề nghị theo
        mẫu (01 bản chính);
        - Ảnh chân dung.
        * Lưu ý:
        - Viết bằng mực xanh.
        d) Thời hạn giải quyết: 10 ngày làm việc, trong đó Sở 07 ngày làm việc.
        đ) Cơ quan thực hiện thủ tục hành chính:
        - Cơ quan có thẩm quyền quyết định: UBND tỉnh.
        - Cơ quan trực tiếp thực hiện: Sở Y tế.
        e) Phí, lệ phí (nếu có): Nộp trực tiếp: 30.000 đồng; nộp trực tuyến: 15.000 đồng.
        g) Căn cứ pháp lý của thủ tục hành chính:
        - Luật Dược năm 2016;
        - Nghị định số 54/2017/NĐ-CP quy định chi tiết Luật Giá.
        """)


def channels(procedure):
    return {
        channel.name: (
            [(period.length, period.working) for period in channel.time_limits],
            [fee.dong for fee in channel.fees],
        )
        for channel in procedure.channels
    }


def papers(procedure):
    return [(paper.name.text, paper.originals, paper.copies, paper.case) for paper in procedure.papers]


def test_the_portals_export():
    facts = facts_of(PORTAL)
    procedure = facts.procedure
    assert (facts.header.kind, facts.header.number, facts.parts) == ("thủ tục hành chính", None, ())
    assert texts([procedure.code, procedure.title, procedure.level, procedure.sector, facts.header.subject]) == [
        *("1.000001", "Cấp thẻ mẫu", "Cấp Xã", "Hộ tịch", "Cấp thẻ mẫu")
    ]
    assert procedure.steps.text.endswith("Nhận thẻ.")
    assert texts(procedure.competent_agencies) == ["Ủy ban nhân dân cấp xã"]
    assert texts(procedure.deciding_agencies) == ["Chủ tịch UBND xã"]
    assert procedure.consulted_agencies == ()
    assert channels(procedure) == {
        "Trực tiếp": ([(5, True)], [50_000]),
        "Trực tuyến": ([(3, False)], [0]),
        "Dịch vụ bưu chính": ([], []),
    }
    assert papers(procedure) == [("Tờ khai", 1, 0, None), ("Giấy ủy quyền", 1, 2, "Trường hợp ủy quyền")]
    assert [citation.number for citation in procedure.legal_basis] == ["07/2025/NĐ-CP"]


def test_the_portals_page_copied_without_colons_or_tables():
    procedure = facts_of("""\
        Tên thủ tục Cấp thẻ mẫu cho người
        đến từ nơi khác
        Mã thủ tục 1.000001
        Cơ quan phối hợp
        CÁCH THỨC THỰC HIỆN
        Hình thức nộp
        Thời hạn giải quyết
        Phí, lệ phí
        Mô tả
        Trực tiếp
        7 ngày làm việc
        10.000 đồng
        CƠ QUAN THỰC HIỆN
        Sở Xây dựng - tỉnh An Bình
        TỪ KHÓA
        """).procedure
    assert procedure.title.text == "Cấp thẻ mẫu cho người đến từ nơi khác"
    assert channels(procedure) == {"Trực tiếp": ([(7, True)], [10_000])}
    assert texts(procedure.competent_agencies) == ["Sở Xây dựng - tỉnh An Bình"]


def test_the_numbered_layout():
    procedure = facts_of(numbered(5, "Cấp thẻ mẫu (mã TTHC: 2.000002)")).procedure
    assert texts([procedure.title, procedure.code]) == ["Cấp thẻ mẫu", "2.000002"]
    assert texts(procedure.competent_agencies + procedure.deciding_agencies) == ["Sở Y tế", "UBND tỉnh"]
    assert channels(procedure) == {"Trực tiếp": ([(10, True)], [30_000]), "Trực tuyến": ([(10, True)], [15_000])}
    assert papers(procedure) == [
        ("Đơn đề nghị theo mẫu (01 bản chính)", 1, None, "Giấy tờ phải nộp"),
        ("Ảnh chân dung", None, None, "Giấy tờ phải nộp"),
    ]
    assert [citation.number or citation.title for citation in procedure.legal_basis] == ["Luật Dược", "54/2017/NĐ-CP"]


def test_an_internal_procedure_in_a_table():
    facts = facts_of("""\
        |SỞ TƯ PHÁP|QUY TRÌNH|Mã hiệu: QT 01|
        |--|--|--|
        ||Cấp thẻ mẫu|Ngày ban hành: 07/7/2025|

        Bản mẫu
        |1|Mục đích|||
        |--|--|--|--|
        |3.2|Thành phần hồ sơ|Bản chính|Bản sao|
        ||Đơn đề nghị|x||
        ||Bằng tốt nghiệp||02|
        |3.3|Thời gian xử lý|||
        ||04 ngày làm việc|||
        |3.4|Lệ phí|||
        ||Không|||
        |3.5|Quy trình xử lý công việc|||
        |B1|Tiếp nhận|Một cửa|01 ngày|
        """)
    assert texts([facts.procedure.title, facts.procedure.code, facts.header.issuer]) == [
        *("Cấp thẻ mẫu", "QT 01", "SỞ TƯ PHÁP")
    ]
    assert str(facts.header.issued) == "2025-07-07"
    assert papers(facts.procedure) == [("Đơn đề nghị", 1, None, None), ("Bằng tốt nghiệp", None, 2, None)]
    assert channels(facts.procedure) == {None: ([(4, True)], [0])}


@pytest.mark.parametrize(
    ("written", "names"),
    [
        ("Sở Văn hóa, Thể thao và Du lịch, Công an Xã", ["Sở Văn hóa, Thể thao và Du lịch", "Công an Xã"]),
        ("Ủy ban Nhân dân xã, phường, thị trấn., Sở Y tế", ["Ủy ban Nhân dân xã, phường, thị trấn", "Sở Y tế"]),
        ("Cục Đê điều và Phòng, Chống thiên tai - Bộ A", ["Cục Đê điều và Phòng, Chống thiên tai - Bộ A"]),
        ("Sở Y tế, Bộ, cơ quan ngang Bộ", ["Sở Y tế", "Bộ, cơ quan ngang Bộ"]),
        ("Sở Y tế (Phòng A, Phòng B) hoặc UBND cấp xã", ["Sở Y tế (Phòng A, Phòng B)", "UBND cấp xã"]),
        ("Văn phòng HĐND và UBND cấp xã", ["Văn phòng HĐND và UBND cấp xã"]),
        ("Chi cục Thú y, Sở Y tế\nĐể xem chi tiết, vui lòng truy cập trang của cổng", ["Chi cục Thú y", "Sở Y tế"]),
        ("Bộ Y tế, Cục Hợp tác, Phòng Hành chính", ["Bộ Y tế", "Cục Hợp tác", "Phòng Hành chính"]),
        ("SỞ Y TẾ, CÔNG AN TỈNH", ["SỞ Y TẾ", "CÔNG AN TỈNH"]),
        ("So Y te, Cong an tinh", ["So Y te", "Cong an tinh"]),
        ("\n- Sở Y tế;\n- Công an tỉnh.", ["Sở Y tế", "Công an tỉnh"]),
        ("Không có thông tin", []),
    ],
)
def test_a_list_of_agencies_is_split_between_names_and_not_inside_them(written, names):
    procedure = facts_of(f"Tên thủ tục: Cấp thẻ mẫu\nCơ quan thực hiện: {written}").procedure
    assert texts(procedure.competent_agencies) == names


def decision(annex):
    return letter(about="", opening="QUYẾT ĐỊNH\nCông bố thủ tục hành chính", body="Điều 1. Công bố.\n" + annex)


def test_a_decision_is_split_into_its_procedures_which_inherit_their_headings():
    facts = facts_of(
        decision(
            "A. THỦ TỤC HÀNH CHÍNH CẤP TỈNH\nI. LĨNH VỰC DƯỢC\n"
            + numbered(1, "Cấp thẻ")
            + "Mẫu số 01\nĐƠN ĐỀ NGHỊ\nCơ quan thực hiện: ........\n"
            + numbered(2, "Cấp lại thẻ")
            + "B. THỦ TỤC HÀNH CHÍNH CẤP XÃ\n"
            + numbered(1, "Thu hồi thẻ")
        )
    )
    assert (facts.header.kind, facts.procedure) == ("quyết định", None)
    found = [(part.header.subject, part.procedure.level, part.procedure.sector) for part in facts.parts]
    assert [texts(filter(None, fields)) for fields in found] == [
        ["Cấp thẻ", "CẤP TỈNH", "DƯỢC"],
        ["Cấp lại thẻ", "CẤP TỈNH", "DƯỢC"],
        ["Thu hồi thẻ", "CẤP XÃ"],
    ]
    for part in facts.parts:
        assert texts(part.procedure.competent_agencies) == ["Sở Y tế"]
        assert [money.dong for money in part.money] == [30_000, 15_000]
        assert all(part.start <= span.start < part.end for span in part.spans)


def test_a_decision_with_one_procedure_stays_a_decision():
    facts = facts_of(decision(numbered(1, "Cấp thẻ")))
    assert (facts.header.kind, facts.procedure.title.text, facts.parts) == ("quyết định", "Cấp thẻ", ())


def test_exports_pasted_together_are_split():
    second = PORTAL.replace("1.000001", "1.000002").replace("Cấp thẻ mẫu", "Đổi thẻ mẫu")
    facts = facts_of(PORTAL + second)
    assert [texts([part.procedure.code, part.procedure.title]) for part in facts.parts] == [
        ["1.000001", "Cấp thẻ mẫu"],
        ["1.000002", "Đổi thẻ mẫu"],
    ]
    assert facts.document.text[facts.parts[1].start :].startswith("Chi tiết thủ tục")


def test_a_list_of_procedures_is_split_by_row():
    facts = facts_of(
        decision(
            "|STT|Mã TTHC|Tên thủ tục hành chính|Thời hạn giải quyết|Phí, lệ phí|Cơ quan thực hiện|\n|-|-|-|-|-|-|\n"
            "|(1)|(2)|(3)|(4)|(5)|(6)|\n|I|Lĩnh vực Thú y|||||\n"
            "|1|1.000001|Cấp thẻ|05 ngày|Không|Sở Y tế|\n|2|1.000002|Đổi thẻ|02 ngày|9.000 đồng|UBND cấp xã|"
        )
    )
    procedures = [part.procedure for part in facts.parts]
    assert [texts([each.code, each.title, each.sector, *each.competent_agencies]) for each in procedures] == [
        ["1.000001", "Cấp thẻ", "Thú y", "Sở Y tế"],
        ["1.000002", "Đổi thẻ", "Thú y", "UBND cấp xã"],
    ]
    assert channels(procedures[1]) == {None: ([(2, False)], [9000])}


def test_a_described_procedure_takes_its_code_from_the_list_before_it():
    listing = "|STT|Mã TTHC|Tên thủ tục|\n|-|-|-|\n|1|1.000001|Cấp thẻ|\n|2|1.000002|Thủ tục đổi thẻ|\nPhần II\n"
    facts = facts_of(decision(listing + numbered(1, "Cấp thẻ") + numbered(2, "Đổi thẻ")))
    assert [part.procedure.code.text for part in facts.parts] == ["1.000001", "1.000002"]


def test_the_headings_of_a_flattened_table_are_no_procedure():
    facts = facts_of(decision("STT\nTên thủ tục hành chính\nThời hạn giải quyết\nPhí, lệ phí\n1\nCấp thẻ\n05 ngày"))
    assert (facts.procedure, facts.parts) == (None, ())


def test_an_act_is_split_by_the_headings_of_its_procedures():
    sections = [
        f"{number}. Trình tự, thủ tục {verb} thẻ\n1. Trình tự, thủ tục thẩm định\nSở Y tế giải quyết.\n"
        for number, verb in (("I", "cấp"), ("II", "đổi"), ("III", "thu hồi"))
    ]
    facts = facts_of(decision("".join(sections) + "IV. Điều khoản chuyển tiếp\nKhông có."))
    assert [part.header.subject.text.split("thủ tục ")[1] for part in facts.parts] == [
        "cấp thẻ",
        "đổi thẻ",
        "thu hồi thẻ",
    ]
    assert facts.document.text[: facts.parts[-1].end].endswith("giải quyết.")


def test_a_plan_that_assigns_tasks_is_no_procedure():
    task = "- Cơ quan thực hiện: Sở Y tế.\n- Cơ quan phối hợp: Sở Nội vụ.\n- Kết quả thực hiện: Báo cáo.\n"
    facts = facts_of(letter(about="", opening="KẾ HOẠCH\nCải cách", body="1. Mục đích\n2. Căn cứ pháp lý\n" + task * 3))
    assert (facts.procedure, facts.parts) == (None, ())


LINES = (PORTAL + numbered(1, "Cấp thẻ") + decision("Nơi nhận:\n-\nSố:\nMẬT\nI. LĨNH VỰC A\n|\nThủ tục :")).splitlines()


@given(st.lists(st.sampled_from(LINES) | st.text(max_size=12), max_size=50))
def test_any_mix_of_lines_gives_parts_in_order_inside_the_text(lines):
    facts = facts_of("\n".join(lines))
    edges = [0, *(edge for part in facts.parts for edge in (part.start, part.end)), len(facts.document.text)]
    assert edges == sorted(edges)


@given(st.lists(st.integers(0, len(PORTAL) - 1), unique=True, max_size=40), st.sampled_from(LABELS))
def test_any_spans_can_be_interpreted(edges, label):
    edges.sort()
    spans = [Span(start, end, label) for start, end in zip(edges[::2], edges[1::2], strict=False)]
    assert interpret(from_text(PORTAL), spans).spans == tuple(spans)


def test_headings_of_one_series_may_be_worded_and_ended_differently():
    headings = [
        "1. Hồ sơ, thủ tục cấp thẻ",
        "2. Quy trình thực hiện thủ tục Cấp lại thẻ",
        "3. Thời hạn giải quyết thủ tục Đổi thẻ.",
        "4. Căn cứ, hồ sơ, thủ tục thu hồi thẻ",
    ]
    body = "".join(f"\n{heading}\nSở Nội vụ giải quyết trong 05 ngày." for heading in headings)
    facts = facts_of(f"PHỤ LỤC\nĐƠN GIẢN HÓA THỦ TỤC HÀNH CHÍNH{body}")
    assert [facts.document.text[part.start : part.end].split("\n")[0] for part in facts.parts] == headings


def test_a_table_of_labels_and_values_that_lost_its_borders():
    procedure = facts_of("""
        Tên thủ tục\tCấp giấy phép xây dựng
        Trình tự thực hiện\tBước 1: Nộp hồ sơ.
        Thành phần hồ sơ\t- Đơn đề nghị;
        - Bản vẽ.
        Thời hạn giải quyết\t15 ngày làm việc
        Cơ quan thực hiện\tỦy ban nhân dân cấp xã
        Phí, lệ phí\t75.000 đồng
    """).procedure
    (channel,) = procedure.channels
    assert texts(procedure.competent_agencies) == ["Ủy ban nhân dân cấp xã"]
    assert [paper.name.text for paper in procedure.papers] == ["Đơn đề nghị", "Bản vẽ"]
    assert (channel.time_limits[0].length, channel.fees[0].dong) == (15, 75_000)


def test_a_list_whose_column_of_titles_is_told_by_the_codes_beside_it():
    parts = facts_of("STT | Mã thủ tục | Tên\n1 | 1.000001 | Đăng ký khai sinh\n2 | 1.000002 | Đăng ký kết hôn").parts
    assert [part.procedure.title.text for part in parts] == ["Đăng ký khai sinh", "Đăng ký kết hôn"]
