"""A procedure in a bundle is read in the light of the decision that encloses it."""

from routing_rules.context import Context
from routing_rules.decide import decide
from tests.routing_rules.letters.cases import decided, extracted, titled
from tests.routing_rules.procedures.cases import procedure


def bundle(agency, **letterhead):
    decision = titled(
        "QUYẾT ĐỊNH", "Về việc công bố thủ tục hành chính", "Điều 1. Công bố các thủ tục kèm theo.", **letterhead
    )
    parts = (
        procedure(title, steps="Người nộp gửi hồ sơ.", agency=agency) for title in ("Cấp giấy mẫu", "Đổi giấy mẫu")
    )
    return "\n".join((decision, *parts))


def outcomes(text):
    decisions = (decide(part, Context()) for part in extracted(text).parts)
    return [(decision.status, decision.lead.name) for decision in decisions]


def test_a_part_is_in_the_issuers_province():
    assert outcomes(bundle("Sở Y tế")) == [("routed", "Sở Y tế tỉnh Lào Cai")] * 2


def test_a_departments_bundle_is_in_the_province_above_it_on_the_letterhead():
    text = bundle("Sở Y tế", issuer="UBND TỈNH SƠN LA\nSỞ Y TẾ", number="45/QĐ-SYT")
    assert outcomes(text) == [("routed", "Sở Y tế tỉnh Sơn La")] * 2


def test_a_part_of_a_draft_is_never_sure():
    assert outcomes(f"DỰ THẢO\n{bundle('Sở Y tế')}") == [("review", "Sở Y tế tỉnh Lào Cai")] * 2


def test_a_part_is_as_old_as_the_decision():
    assert {name for _, name in outcomes(bundle("Cục Thuế").replace("năm 2026", "năm 2021"))} == {"Thuế tỉnh Lào Cai"}


ANNEX = "Phụ lục\nDANH MỤC THỦ TỤC\n(Kèm theo Quyết định số /QĐ-UBND ngày tháng năm 2021 của Chủ tịch UBND tỉnh Sơn La)"


def test_an_annex_alone_has_the_place_and_year_of_the_decision_that_it_names():
    parts = (procedure(title, steps="Người nộp gửi hồ sơ.", agency="Cục Thuế") for title in ("Cấp mã", "Đổi mã"))
    assert {name for _, name in outcomes("\n".join((ANNEX, *parts)))} == {"Thuế tỉnh Sơn La"}


def test_another_provinces_annex_gives_our_commune_no_task():
    decision = decided(f"{ANNEX}\nGiao UBND các xã tổ chức tiêm chủng, giám sát bệnh truyền nhiễm.")
    assert (decision.status, decision.duty) == ("review", None)
    assert "tỉnh Sơn La" in decision.doubts[0].text
