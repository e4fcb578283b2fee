"""The bundled catalogue, and procedures that fall to the office that reads them."""

from datetime import date

import pytest

from routing_rules.context import Context, Precedent
from routing_rules.decide import decide
from routing_rules.office.settings import CatalogueEntry
from routing_rules.office.units import find_office
from tests.routing_rules.procedures.cases import extracted, outcome, procedure

COMMUNE = find_office("UBND xã Bảo Thắng, tỉnh Lào Cai")
ECONOMY, CULTURE = "phong-kinh-te@02905", "phong-van-hoa-xa-hoi@02905"
CODE = "1.014855"  # a province's own, which the portal gives to Sở Xây dựng
UNHEARD_OF = "Cấp giấy phép nuôi ong trên mái nhà"
BUILDING = "Cấp giấy phép xây dựng nhà ở riêng lẻ trong ngõ"


def decided(text, **settings):
    return decide(extracted(text), Context(**settings), date(2026, 6, 1))


def of_the_commune(title=BUILDING, **fields):
    return procedure(title, **{"agency": "UBND cấp xã", "basis": "Nghị định số 1/2026/NĐ-CP", **fields})


def test_a_known_code_needs_no_import():
    decision = decided(procedure(UNHEARD_OF, code=f"{CODE}.000.00.00.H14"))
    assert (decision.status, decision.lead.body) == ("routed", "Sở Xây dựng")
    assert "07/2026" in decision.lead.reasons[0].text


def test_a_current_text_the_admins_catalogue_and_settled_practice_all_outrank_the_bundled_one():
    silent, health = procedure(UNHEARD_OF, code=CODE), ("routed", "Sở Y tế")
    assert outcome(procedure(UNHEARD_OF, code=CODE, agency="Sở Y tế")) == health
    assert outcome(silent, catalogue=(CatalogueEntry("", UNHEARD_OF, ("Sở Y tế",)),)) == health
    assert outcome(silent, precedents=(Precedent(destination="so-y-te", title=UNHEARD_OF, code=CODE),) * 2) == health


def test_a_provinces_own_procedure_is_not_known_by_its_title():
    decision = decided(procedure("Chấp thuận thiết kế nút giao đấu nối vào đường tỉnh đang khai thác"))
    assert not any("07/2026" in reason.text for reason in decision.lead.reasons)


@pytest.mark.parametrize(
    ("title", "sector", "unit"),
    [(BUILDING, "Hoạt động xây dựng", ECONOMY), ("Chuyển trường cho học sinh tiểu học", "Giáo dục tiểu học", CULTURE)],
)
def test_a_communes_procedure_goes_on_to_its_unit(title, sector, unit):
    decision = decided(of_the_commune(title, sector=sector), office=COMMUNE)
    assert (decision.status, decision.lead.id) == ("routed", unit)
    assert COMMUNE.id not in [offer.id for offer in decision.alternatives]


def test_the_unit_that_the_text_names_leads():
    decision = decided(of_the_commune(UNHEARD_OF, agency="UBND cấp xã, Phòng Văn hóa - Xã hội"), office=COMMUNE)
    assert decision.lead.id == CULTURE


def test_a_departments_procedure_goes_to_a_division_and_keeps_its_time_limit():
    text = procedure("Cấp chứng chỉ hành nghề dược", sector="Dược phẩm", agency="Sở Y tế")
    extraction = extracted(f"{text}\nThời hạn giải quyết: 15 ngày")
    decision = decide(extraction, Context(office=find_office("Sở Y tế tỉnh Lào Cai")), date(2026, 6, 1))
    assert "dược" in decision.lead.name.lower()
    assert [each.day for each in decision.deadlines] == [date(2026, 6, 16)]


@pytest.mark.parametrize(("times", "status"), [(1, "review"), (2, "routed")])
def test_the_office_teaches_its_own_unit_for_a_procedure(times, status):
    taught = (Precedent(destination=CULTURE, title=BUILDING, entry=7),) * times
    decision = decided(of_the_commune(), office=COMMUNE, precedents=taught)
    assert (decision.status, decision.lead.id) == (status, CULTURE)
    assert decided(of_the_commune(), office=COMMUNE, precedents=taught, entry=7).lead.id == ECONOMY


def test_another_communes_procedure_stays_with_that_commune():
    decision = decided(of_the_commune(agency="UBND phường Sa Pa, tỉnh Lào Cai"), office=COMMUNE)
    assert decision.lead.name == "Ủy ban nhân dân phường Sa Pa, tỉnh Lào Cai"
