from datetime import date

import pytest

from routing_rules.office.settings import CatalogueEntry, Delegation, Destination
from tests.routing_rules.procedures.cases import decided, outcome, procedure

TITLE = "Cấp giấy phép nuôi ong trên mái nhà"
OLD = procedure(TITLE, code="1.999999.000.00.00.H26", sector="Nuôi ong", agency="Sở TN&MT tỉnh Yên Bái")
SILENT = procedure(TITLE, sector="Nuôi ong")
CATALOGUE = (CatalogueEntry("1.999999", "Tên khác", ("Sở Công Thương - Tỉnh Đắk Lắk",)),)
DAY = date(2026, 6, 1)


@pytest.mark.parametrize(
    "catalogue", [CATALOGUE, (CatalogueEntry("", f"Thủ tục {TITLE.upper()}", ("Sở Công Thương",)),)]
)
def test_the_catalogue_outranks_an_old_name_and_keeps_the_texts_province(catalogue):
    assert outcome(OLD, catalogue=catalogue) == ("routed", "Sở Công Thương tỉnh Lào Cai")


def test_a_catalogue_that_contradicts_a_current_text_is_shown_for_review():
    text = procedure(TITLE, code="1.999999", agency="Sở Y tế", basis="Nghị định số 1/2026/NĐ-CP")
    decision = decided(text, catalogue=CATALOGUE)
    assert (decision.status, decision.lead.body, decision.alternatives[0].body) == (
        "review",
        "Sở Y tế",
        "Sở Công Thương",
    )


def test_one_title_at_two_levels_needs_the_level():
    catalogue = (CatalogueEntry("1", TITLE, ("Sở Y tế",)), CatalogueEntry("2", TITLE, ("UBND cấp xã",)))
    assert decided(SILENT, catalogue=catalogue).status == "review"
    assert outcome(procedure(TITLE, level="Cấp xã"), catalogue=catalogue) == ("routed", "Ủy ban nhân dân cấp xã")


def test_an_abolished_body_in_the_catalogue_is_followed():
    assert outcome(SILENT, catalogue=(CatalogueEntry("", TITLE, ("Sở KH&ĐT",)),)) == ("routed", "Sở Tài chính")


def test_the_catalogue_may_name_a_destination_that_the_admin_added():
    catalogue = (CatalogueEntry("1.999999", TITLE, ("Tổ Mẫu",)),)
    assert outcome(OLD, catalogue=catalogue, destinations=(Destination("own-1", "Tổ Mẫu"),)) == ("routed", "Tổ Mẫu")
    assert "Danh mục thủ tục hành chính ghi “Tổ Mẫu”" in decided(OLD, catalogue=catalogue).doubts[-1].text


def test_the_catalogue_gives_the_kind_of_body_even_where_its_place_is_in_doubt():
    catalogue = (CatalogueEntry("", TITLE, ("UBND xã Tân Phú",)),)
    assert outcome(SILENT, catalogue=catalogue) == ("routed", "Ủy ban nhân dân cấp xã")


@pytest.mark.parametrize("code", ["1.999998, 1.999999", "1.999999.000.00.00.H38", "1.999998|1.999999"])
def test_a_delegations_codes_may_be_pasted_as_its_decision_writes_them(code):
    assert outcome(OLD, delegations=(Delegation("d", "so-y-te", code=code),)) == ("routed", "Sở Y tế tỉnh Lào Cai")


def test_a_delegation_outranks_the_catalogue_and_says_so():
    delegation = Delegation("d", "so-y-te", title="nuôi ong", until=DAY, basis="Quyết định 1/QĐ-UBND")
    decision = decided(OLD, catalogue=CATALOGUE, delegations=(delegation,), day=DAY)
    assert (decision.status, decision.lead.name) == ("routed", "Sở Y tế tỉnh Lào Cai")
    assert "Quyết định 1/QĐ-UBND" in decision.lead.reasons[0].text


@pytest.mark.parametrize(
    "delegation",
    [
        Delegation("d", "so-y-te", title="nuôi ong", until=date(2026, 5, 31)),
        Delegation("d", "so-y-te", title="nuôi ong", since=date(2026, 6, 2)),
        Delegation("d", "so-y-te", title="nuôi ong", sector="Dược"),
        Delegation("d", "so-y-te", code="1.99999"),
        Delegation("d", "so-y-te", code="1"),
        Delegation("d", "so-y-te", title="mai nhà"),
        Delegation("d", "so-y-te"),
        Delegation("d", "so-ke-hoach-va-dau-tu", title="nuôi ong"),
    ],
)
def test_a_delegation_out_of_force_or_beside_the_point_does_nothing(delegation):
    assert decided(OLD, delegations=(delegation,), day=DAY) == decided(OLD)


def test_the_narrowest_delegation_wins_and_equals_go_to_review():
    wide, other = Delegation("a", "so-y-te", sector="nuôi ong"), Delegation("b", "so-du-lich", sector="nuôi ong")
    narrow = Delegation("c", "so-xay-dung", code="1.999999")
    assert outcome(OLD, delegations=(wide, narrow)) == ("routed", "Sở Xây dựng tỉnh Lào Cai")
    assert decided(OLD, delegations=(wide, other)).status == "review"
