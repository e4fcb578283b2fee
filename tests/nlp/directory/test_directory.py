from datetime import date

import pytest

from nlp.directory.directory import Directory
from nlp.directory.tables import items, rows
from nlp.extraction import Excerpt

DIRECTORY = Directory.bundled()
LABOUR = "Sở Lao động - Thương binh và Xã hội"


def today(name, topic="", home=None):
    office = today(home).settled if home else None
    return DIRECTORY.today(DIRECTORY.link(name), (Excerpt(topic, 0, len(topic)),), office)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Sở Kế hoạch và Đầu tư tỉnh Bắc Giang", "Sở Tài chính thành phố Bắc Ninh"),
        ("Sở NN&PTNT Hà Giang", "Sở Nông nghiệp và Môi trường tỉnh Tuyên Quang"),
        ("Sở VHTTDL tỉnh Hà Nam", "Sở Văn hóa và Thể thao tỉnh Ninh Bình"),
        ("Công an tỉnh BR-VT", "Công an thành phố Hồ Chí Minh"),
        ("Thành ủy Hà Nội", "Thành ủy Hà Nội"),
        ("Sở Y tế TPHCM", "Sở Y tế thành phố Hồ Chí Minh"),
        ("UBND tỉnh Thừa Thiên Huế", "Ủy ban nhân dân thành phố Huế"),
        ("Cục Thuế tỉnh Yên Bái", "Thuế tỉnh Lào Cai"),
        ("Thuế cơ sở 3 tỉnh Lào Cai", "Thuế cơ sở 3, tỉnh Lào Cai"),
        ("UBND phường Bắc Giang", "Ủy ban nhân dân phường Bắc Giang, thành phố Bắc Ninh"),
        ("UBND thị trấn Phố Lu, huyện Bảo Thắng, tỉnh Lào Cai", "Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai"),
        ("UBND P. 01, Q. 3, TP.HCM", "Ủy ban nhân dân phường Bàn Cờ, thành phố Hồ Chí Minh"),
        ("ubnd xa bao thang, tinh lao cai", "Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai"),
        ("UBND xã Bảo Thắng, huyện Bảo Thắng, Lào Cai", "Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai"),
        ("Phòng Kinh tế thuộc UBND xã Bảo Thắng, tỉnh Lào Cai", "Phòng Kinh tế xã Bảo Thắng, tỉnh Lào Cai"),
    ],
)
def test_old_names_and_places_become_todays(written, name):
    assert today(written).settled.name == name


@pytest.mark.parametrize(
    ("written", "topic", "name"),
    [
        ("Sở Giao thông vận tải", "Đổi giấy phép lái xe", "Công an cấp tỉnh"),
        ("Sở Giao thông vận tải", "Công bố bến xe khách", "Sở Xây dựng"),
        (LABOUR, "Thành lập trường trung cấp", "Sở Giáo dục và Đào tạo"),
        (LABOUR, "bao ve tre em", "Sở Y tế"),
        ("Bộ TT&TT", "Cấp giấy phép xuất bản", "Bộ Văn hóa, Thể thao và Du lịch"),
        ("Sở Tư pháp", "Cấp phiếu lý lịch tư pháp", "Công an cấp tỉnh"),
        ("Sở Tư pháp", "Cấp thẻ công chứng viên", "Sở Tư pháp"),
    ],
)
def test_the_topic_chooses_the_successor(written, topic, name):
    assert today(written, topic).settled.name == name


@pytest.mark.parametrize(
    ("written", "topic"),
    [
        (LABOUR, ""),
        (LABOUR, "Dạy nghề cho trẻ em"),
        ("Sở Giao thông vận tải", "càng sớm càng tốt"),
        ("UBND xã Tân Phú", ""),
        ("UBND huyện Bảo Thắng, tỉnh Lào Cai", "Đăng ký khai sinh"),
        ("Sở Du lịch tỉnh Yên Bái", ""),
    ],
)
def test_what_the_text_leaves_open_has_candidates_and_a_doubt(written, topic):
    found = today(written, topic)
    assert len(found.agencies) > 1
    assert found.doubts


@pytest.mark.parametrize("written", ["UBND xã Bảo Thắng Mới, tỉnh Lào Cai", "UBND xã Bảo Thắng, tỉnh Cà Mau"])
def test_a_place_that_does_not_exist_is_not_guessed(written):
    found = today(written)
    assert found.agencies[0].commune is None
    assert "không có địa danh" in found.doubts[0].text


@pytest.mark.parametrize(
    "text",
    [
        "Hồ sơ do ủy ban nhân dân xã chủ trì xem xét",
        "ubnd xã chủ trì",
        "UBND cấp xã Chủ trì",
        "ỦY BAN NHÂN DÂN XÃ CHỦ TRÌ",
        "Giữ trụ sở của UBND xã an toàn",
    ],
)
def test_the_words_after_a_level_are_not_taken_for_a_commune(text):
    [link] = DIRECTORY.mentions(text)
    assert (link.body.id, link.address.communes) == ("ubnd-xa", ())


def test_district_police_never_go_to_a_committee():
    assert {agency.body.id for agency in today("Công an huyện").agencies} == {"cong-an-xa", "cong-an-tinh"}


def test_the_office_supplies_the_place_that_the_text_omits():
    home = "UBND xã Bảo Thắng, tỉnh Lào Cai"
    assert today("UBND cấp xã", home=home).settled.name == "Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai"
    assert today("Sở Y tế", home=home).settled.name == "Sở Y tế tỉnh Lào Cai"
    assert today("Sở Y tế tỉnh Sơn La", home=home).settled.name == "Sở Y tế tỉnh Sơn La"


def test_a_reused_name_means_what_it_meant_on_the_day():
    link = DIRECTORY.link("Cục Thuế")
    assert DIRECTORY.as_of(link, date(2020, 1, 1)).body.id == "cuc-thue-tinh"
    assert DIRECTORY.as_of(link, date(2026, 1, 1)).body.id == "cuc-thue"


@pytest.mark.parametrize(
    ("number", "body"),
    [("09/2025/TT-BTP", "bo-tu-phap"), ("3767/BTC-KHTC", "bo-tai-chinh"), ("84/2025/QH15", "quoc-hoi")],
)
def test_a_number_names_its_issuer(number, body):
    assert DIRECTORY.issuer_of(number).id == body


def test_every_commune_is_found_again_by_its_name_and_its_id():
    assert (len(DIRECTORY.places.provinces), len(DIRECTORY.places.communes)) == (34, 3321)
    for commune in DIRECTORY.places.communes.values():
        agency = DIRECTORY.placed(DIRECTORY.bodies["ubnd-xa"], commune.province, commune)
        assert today(agency.name).settled == agency == DIRECTORY.agency(agency.id)


def test_every_old_ward_is_followed_from_its_full_address():
    for row in rows("old_wards"):
        if row["name"]:
            name = f"UBND {row['kind']} {row['name']}, {row['district_kind']} {row['district']}, tỉnh {row['province']}"
            found = {agency.commune and agency.commune.code for agency in today(name).agencies}
            assert found == set(items(row["communes"])), name


def test_every_abolished_body_has_living_successors():
    for body in DIRECTORY.bodies.values():
        heirs = DIRECTORY.heirs(body)
        assert heirs, body.id
        assert not any(heir.abolished for heir in heirs), body.id


def test_rows_name_known_sources_and_bodies():
    sources = {row["source"] for row in rows("sources")}
    for table in ("bodies", "successors", "handed_down", "provinces", "local_departments", "questions"):
        for row in rows(table):
            assert set() < set(items(row["source"])) <= sources, row
            for column in ("parent", "body", "successor", "otherwise", "bodies", "others"):
                assert set(items(row.get(column, ""))) <= DIRECTORY.bodies.keys(), row


def test_a_commune_that_became_a_ward_is_found_under_either_kind():
    ward = DIRECTORY.places.communes["07840"]
    assert ward.kind == "phường"
    for kind in ("xã", "phường"):
        assert ward in DIRECTORY.link(f"UBND {kind} Hiệp Hòa").address.communes
        assert today(f"UBND {kind} Hiệp Hòa, tỉnh Bắc Ninh").settled.commune == ward
