import pytest

from nlp.grammar.document_numbers import number_key
from nlp.grammar.spans import grammar_spans


def cited(kind, issuer, sequel=" về việc giao dự toán."):
    text = f"{kind} của {issuer}{sequel}"
    span = grammar_spans(text)[0]
    return text[span.start : span.end].partition(" của ")[2], span.confidence


@pytest.mark.parametrize(
    "issuer",
    [
        "UBND phường Hai Bà Trưng",
        "Chủ tịch UBND tỉnh Bà Rịa - Vũng Tàu",
        "UBND thành phố Điện Biên Phủ",
        "HĐND xã Cư M'gar, tỉnh Đắk Lắk",
        "UBND",
        "Ban Thường vụ Tỉnh ủy Lào Cai",
        "Đảng ủy xã Bảo Thắng",
        "Bộ Chính trị",
        "Tổng Thanh tra Chính phủ",
        "Tổng cục trưởng Tổng cục Hải quan",
        "Bộ trưởng Bộ Thương mại",
        "Giám đốc Sở TN&MT",
    ],
)
@pytest.mark.parametrize("sequel", [" về việc giao dự toán.", " Ban hành quy chế.", "\nQuy chế làm việc"])
def test_a_known_issuer_is_read_whole_and_no_further(issuer, sequel):
    assert cited("Quyết định số 45/QĐ-UBND", issuer, sequel) == (issuer, 0.99)


def test_a_joint_circular_has_all_its_ministries():
    issuers = "liên Bộ Tài chính, Tư pháp và Bộ Công an"
    assert cited("Thông tư liên tịch số 01/2010/TTLT-BTC-BTP-BCA", issuers)[0] == issuers


@pytest.mark.parametrize(
    "issuer", ["Huyện ủy Bảo Thắng", "Ban Chỉ đạo Trung ương", "Công ty Điện lực Lào Cai", "UBND xã Tân Hòa Lạ"]
)
def test_the_end_of_an_unlisted_issuer_is_left_to_the_model(issuer):
    assert cited("Quyết định số 45/QĐ-UBND", issuer) == ("", 0.7)


def test_number_keys_are_those_that_workspaces_have_stored():
    assert number_key("05/2026/QĐ-UBND") == number_key("5 / 2026 / QD - UBND") == "5 2026 qd ubnd"
    assert number_key("   /QĐ-UBND") is None
