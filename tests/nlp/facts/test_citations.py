from datetime import date

import pytest
from msgspec.structs import astuple

from nlp.assembly import from_text
from nlp.facts.interpret import interpret
from nlp.reading.plain import text_document
from nlp.spans import Span
from tests.nlp.facts.texts import facts_of, letter


def numbers(facts):
    return [citation.number for citation in facts.citations]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (
            "Theo điểm a khoản 2 Điều 71 Nghị định số 99/2015/NĐ-CP ngày 20/10/2015 của Chính phủ quy định về nhà ở;",
            (
                *("nghị định", "99/2015/NĐ-CP", date(2015, 10, 20), "Chính phủ"),
                *("quy định về nhà ở", "điểm a khoản 2 Điều 71"),
            ),
        ),
        (
            "Điều 5 Thông tư 01/2021/TT- BTP quy định người nộp phải ký",
            ("thông tư", "01/2021/TT-BTP", None, None, None, "Điều 5"),
        ),
        ("Luật Đất đai số 31/2024/QH15;", ("luật", "31/2024/QH15", None, None, "Luật Đất đai", None)),
        ("Điều 3 của Bộ luật Dân sự năm 2015", ("bộ luật", None, None, None, "Bộ luật Dân sự", "Điều 3")),
        (
            "Nhận được Văn bản số 12/UBND-NC ngày 05/3/2026 của UBND tỉnh về việc cử người, Sở Nội vụ báo cáo",
            ("công văn", "12/UBND-NC", date(2026, 3, 5), "UBND tỉnh", "về việc cử người", None),
        ),
        (
            "Quyết định số 7/QĐ-BYT của Bộ trưởng Bộ Y tế ngày 05/3/2026 (sau đây gọi là Quyết định)",
            ("quyết định", "7/QĐ-BYT", date(2026, 3, 5), "Bộ trưởng Bộ Y tế", None, None),
        ),
        ("Tờ trình số 02-TTr/ĐU", ("tờ trình", "02-TTr/ĐU", None, None, None, None)),
        ("đáp ứng QCVN 01:2021/BXD", ("quy chuẩn", None, None, None, "QCVN 01:2021/BXD", None)),
        ("Nghị định số 30/2020/NĐ-\nCP", ("nghị định", "30/2020/NĐ-CP", None, None, None, None)),
        (
            "|Số|Trích yếu|Ngày|Cơ quan|\n|-|-|-|-|\n|75/2022/TT-BTC|Mức thu lệ phí|22-12-2022|Bộ Tài chính|",
            ("thông tư", "75/2022/TT-BTC", date(2022, 12, 22), "Bộ Tài chính", "Mức thu lệ phí", None),
        ),
    ],
)
def test_a_citation_is_parsed_into_its_fields(text, fields):
    (citation,) = facts_of(text).citations
    assert astuple(citation)[2:8] == fields
    assert not citation.doubtful


def test_the_own_number_blanks_forms_and_units_are_not_citations():
    body = (
        "Văn bản số 0123/STC-QLG thay Công văn số 9/STC-QLG; Quyết định số /2026/QĐ-UBND; Mẫu số 01/ĐK-TCT; "
        "500 đồng/KWH; 24/24 giờ; báo cáo 2/năm; CMND số 123456/CA."
    )
    assert numbers(facts_of(letter(body=body))) == ["9/STC-QLG"]


@pytest.mark.parametrize(
    "number",
    ["25-104/CV-ABC", "09/ABC/2025", "11/VPCP-V.I", "5/2012/TTLT-VKSTC-TATC-BCA-BTP-BQP-BTC-BNN&PTNT", "52/2002/QĐ.UB"],
)
def test_numbers_of_unusual_shapes_are_kept_whole(number):
    assert numbers(facts_of(f"Trả lời văn bản số {number} ngày 05/3/2026.")) == [number]


def test_the_end_of_the_line_before_does_not_make_a_number_a_forms():
    assert numbers(facts_of("về thương mại\n54/2010/QH12\nvề biểu mẫu\n63/2011/NĐ-CP")) == [
        "54/2010/QH12",
        "63/2011/NĐ-CP",
    ]


def test_a_deleted_span_is_no_longer_cited_but_letters_and_table_numbers_are():
    document = text_document(
        "Nghị định 30/2020/NĐ-CP và Công văn số 9/STC-QLG\n|Số|Tên|\n|-|-|\n|61/2018/NĐ-CP|Một cửa|"
    )
    assert numbers(interpret(document, [])) == ["9/STC-QLG", "61/2018/NĐ-CP"]


def test_a_span_over_line_breaks_is_parsed_whole():
    text = "Nghị định số\n30/2020/NĐ-CP ngày 05/3/2020 của\nChính phủ"
    (citation,) = interpret(from_text(text), [Span(0, len(text), "VBPL")]).citations
    assert (citation.number, citation.issued.year, citation.issuer) == ("30/2020/NĐ-CP", 2020, "Chính phủ")


def test_facts_follow_an_officers_spans():
    text = "Luật Mẫu vật quý của Hội đồng Mẫu cho chín mươi hôm, tức 90 ngày; phí năm nghìn đồng"

    def span(written, label):
        return Span(text.index(written), text.index(written) + len(written), label)

    spans = [span("Luật Mẫu vật quý", "VBPL"), span("Hội đồng Mẫu", "CQ"), span("năm nghìn đồng", "SL")]
    facts = interpret(from_text(text), [*spans, span("chín mươi hôm", "NG")])
    assert [(citation.title, citation.issuer) for citation in facts.citations] == [("Luật Mẫu vật quý", "Hội đồng Mẫu")]
    assert [money.dong for money in facts.money] == [5000]
    assert facts.periods == ()


def test_one_span_round_two_numbers_cites_both():
    text = "các Nghị định số 01/2020/NĐ-CP, Thông tư số 02/2021/TT-BTC"
    citations = interpret(from_text(text), [Span(4, len(text), "VBPL")]).citations
    assert [(citation.kind, citation.number) for citation in citations] == [
        ("nghị định", "01/2020/NĐ-CP"),
        ("thông tư", "02/2021/TT-BTC"),
    ]
