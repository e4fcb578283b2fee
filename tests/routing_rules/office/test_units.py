import pytest

from nlp.directory.directory import Directory
from nlp.messages import UserError
from routing_rules.office.seeds import seed_destinations, seed_rules
from routing_rules.office.subjects import subject_names, table
from routing_rules.office.units import find_office, ready_units
from tests.routing_rules.letters.cases import COMMUNE, PROVINCE


def units(office):
    return {unit.name: unit for unit in ready_units(find_office(office), Directory.bundled())}


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("UBND xã Bảo Thắng, Lào Cai", COMMUNE),
        ("ubnd tinh lao cai", PROVINCE),
        ("Sở TN&MT tỉnh Yên Bái", "Sở Nông nghiệp và Môi trường tỉnh Lào Cai"),
    ],
)
def test_an_office_is_found_as_people_write_it_and_again_by_its_own_name(written, name):
    assert find_office(written).name == name
    assert find_office(name) == find_office(written)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Công ty Cổ phần Ví Dụ", "Danh bạ không có"),
        ("", "Danh bạ không có"),
        ("UBND cấp xã", "thiếu tên xã"),
        ("Sở Y tế", "thiếu tên tỉnh"),
        ("UBND xã Tân Tiến", "ứng với"),
    ],
)
def test_a_name_that_fits_no_single_office_is_refused_with_the_cause(name, cause):
    with pytest.raises(UserError, match=cause):
        find_office(name)


def test_a_ward_calls_its_economic_room_by_the_longer_name():
    assert "Phòng Kinh tế" in units(COMMUNE)
    assert "Phòng Kinh tế, Hạ tầng và Đô thị" in units("UBND phường Ba Đình, Hà Nội")


def test_a_department_that_the_province_lacks_is_there_but_switched_off():
    assert units("UBND thành phố Hà Nội")["Sở Du lịch thành phố Hà Nội"].active
    assert not units(PROVINCE)["Sở Du lịch tỉnh Lào Cai"].active


@pytest.mark.parametrize("office", [COMMUNE, PROVINCE])
def test_a_peoples_committee_has_a_unit_for_every_subject(office):
    handled = {subject for unit in units(office).values() if unit.active for subject in unit.subjects}
    assert handled == set(subject_names())


def test_every_department_of_today_has_divisions_with_known_subjects():
    directory = Directory.bundled()
    departments = [body for body in directory.current_bodies() if body.name.startswith("Sở") and body.parent]
    for body in departments:
        ready = ready_units(directory.placed(body, directory.places.provinces["01"]), directory)
        assert len({unit.id for unit in ready}) == len(ready) > 1, body.name
        assert {subject for unit in ready for subject in unit.subjects} <= set(subject_names())


def test_the_table_of_remits_names_only_known_bodies_and_subjects():
    for row in table("remits"):
        assert set(row["bodies"].split("|")) <= set(Directory.bundled().bodies)
        assert set(row["subjects"].split("|")) <= set(subject_names())


@pytest.mark.parametrize("office", [None, COMMUNE, PROVINCE, "Sở Y tế tỉnh Lào Cai"])
def test_each_seeded_rule_points_at_a_seeded_destination(office):
    office = office and find_office(office)
    destinations, rules = [each.id for each in seed_destinations(office)], seed_rules(office)
    assert len(set(destinations)) == len(destinations)
    assert len({rule.id for rule in rules}) == len(rules)
    assert {rule.destination for rule in rules} <= set(destinations)
