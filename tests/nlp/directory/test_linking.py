import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.directory.directory import Directory
from nlp.text.spelling import unaccented

DIRECTORY = Directory.bundled()


def linked(name):
    link = DIRECTORY.link(name)
    return link.body.name if link and link.body else None


def mentioned(text):
    return [link.bodies[0].name for link in DIRECTORY.mentions(text)]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Sở TN&MT", "Sở Tài nguyên và Môi trường"),
        ("Sở TN-MT", "Sở Tài nguyên và Môi trường"),
        ("sở tnmt", "Sở Tài nguyên và Môi trường"),
        ("Sở NN và MT", "Sở Nông nghiệp và Môi trường"),
        ("Sở LĐ-TB&XH", "Sở Lao động - Thương binh và Xã hội"),
        ("SỞ VĂN HOÁ, THỂ THAO VÀ DU LỊCH", "Sở Văn hóa, Thể thao và Du lịch"),
        ("so giao duc dao tao", "Sở Giáo dục và Đào tạo"),
        ("Uỷ ban Nhân dân\u00a0xã, phường, thị trấn", "Ủy ban nhân dân cấp xã"),
        ("Chủ tịch UBND tỉnh", "Ủy ban nhân dân cấp tỉnh"),
        ("ỦY BAN NHÂN DÂN\nXÃ BẢO THẮNG", "Ủy ban nhân dân cấp xã"),
        ("UBND thành phố Thanh Hóa", "Ủy ban nhân dân cấp huyện"),
        ("UBND TP. Đà Nẵng", "Ủy ban nhân dân cấp tỉnh"),
        ("Cục Thuế", "Cục Thuế"),
        ("Cục Thuế tỉnh Yên Bái", "Cục Thuế tỉnh, thành phố"),
        ("Cục Quản lý Dược - Bộ Y tế", "Cục Quản lý Dược"),
        ("Cục Báo chí - Bộ Thông tin và Truyền thông", "Cục Báo chí"),
        ("Sô Tài chinb", "Sở Tài chính"),
        ("Bộ Tài ch ính", "Bộ Tài chính"),
        ("Sở Tài nguyên vàMôi trường", "Sở Tài nguyên và Môi trường"),
        ("Sở Tài nguyên và rnôi trường", "Sở Tài nguyên và Môi trường"),
        ("cơ quan chuyên môn về y tế thuộc UBND cấp tỉnh", "Sở Y tế"),
        ("Cơ quan quản lý đất đai cấp xã", "Phòng Kinh tế"),
        ("cơ quan chuyên môn về dược thuộc UBND cấp tỉnh", "Sở Y tế"),
        ("Cơ quan quản lý nhà nước về thuỷ sản cấp tỉnh", "Sở Nông nghiệp và Môi trường"),
        ("Cơ quan quản lý nhà nước về thủy sản cấp tỉnh", "Sở Nông nghiệp và Môi trường"),
        ("co quan chuyen mon ve gia thuoc UBND cap tinh", "Sở Tài chính"),
        ("cơ quan quản lý về gia đình cấp tỉnh", "Sở Văn hóa, Thể thao và Du lịch"),
        ("cơ quan chuyên môn về văn hoá thuộc UBND cấp tỉnh", "Sở Văn hóa, Thể thao và Du lịch"),
    ],
)
def test_a_name_is_linked_however_it_is_written(written, name):
    assert linked(written) == name


@pytest.mark.parametrize(
    "name",
    [
        "Phòng Kinh tế đối ngoại",
        "Cục Công nghiệp an ninh",
        "Cục Quản lý Dầu",
        "Sở Giao dịch Chứng khoán Hà Nội",
        "Sở Tài chính và Vật giá",
        "Cục Quản lý chất lượng - Bộ Quốc phòng",
        "Thanh tra Ngân hàng Nhà nước",
        "Công ty TNHH Bảo hiểm xã hội Việt Nam",
        "Ngân hàng TMCP Công Thương",
        "",
    ],
)
def test_a_similar_name_or_a_company_is_not_linked(name):
    assert DIRECTORY.link(name) is None


def test_initials_that_fit_two_bodies_choose_neither():
    assert {body.name for body in DIRECTORY.link("Sở NV").bodies} == {"Sở Nội vụ", "Sở Ngoại vụ"}


@pytest.mark.parametrize("spell", [str, str.upper, unaccented])
def test_every_name_in_the_table_links_to_its_own_body(spell):
    for body in DIRECTORY.bodies.values():
        for name in (body.name, *body.aliases):
            link = DIRECTORY.link(spell(name))
            assert link is not None, name
            assert body in link.bodies, name


def test_a_list_is_cut_between_names_and_not_at_the_commas_inside_them():
    text = "Sở Văn hóa, Thể thao và Du lịch, Cục Xuất bản, In và Phát hành, Trung tâm Mẫu; Thuế tỉnh, thành phố"
    assert [(link.text, bool(link.bodies)) for link in DIRECTORY.listed(text)] == [
        ("Sở Văn hóa, Thể thao và Du lịch", True),
        ("Cục Xuất bản, In và Phát hành", True),
        ("Trung tâm Mẫu", False),
        ("Thuế tỉnh, thành phố", True),
    ]


def test_a_name_does_not_run_on_into_the_next_words():
    text = "Văn phòng đăng ký đất đai, Chi nhánh Văn phòng đăng ký đất đai; "
    text += "Cảng vụ hàng hải 01 bộ; Khu Quản lý đường bộ, Sở Y tế"
    assert [link.text for link in DIRECTORY.mentions(text)] == [
        "Văn phòng đăng ký đất đai",
        "Chi nhánh Văn phòng đăng ký đất đai",
        "Cảng vụ hàng hải",
        "Khu Quản lý đường bộ",
        "Sở Y tế",
    ]


def test_names_may_share_one_head():
    assert mentioned("Các Sở: Tài chính, Xây dựng và Y tế, Công an tỉnh") == [
        "Sở Tài chính",
        "Sở Xây dựng",
        "Sở Y tế",
        "Công an cấp tỉnh",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "cơ sở y tế cử cán bộ tư pháp",
        "hồ sơ tài chính và số xây dựng",
        "CÁN BỘ Y TẾ",
        "tiền thuế tính theo năm, thanh tra xã hội",
        "các bộ, công an",
    ],
)
def test_ordinary_words_are_no_names(text):
    assert mentioned(text) == []


PIECES = "Sở|Bộ|UBND|xã|tỉnh|TP|cấp|Y tế|Tài chính|Tân Phú|Hà Nội|cơ quan quản lý|Thuế cơ sở|thuộc|và|1|-|,|:|\n|(|İ"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=12).map(" ".join))
def test_links_point_at_their_own_words_and_lead_only_to_living_bodies(text):
    for link in (*DIRECTORY.mentions(text), *DIRECTORY.listed(text)):
        assert text[link.start : link.end] == link.text != ""
        assert not any(agency.body.abolished for agency in DIRECTORY.today(link).agencies)


@pytest.mark.parametrize(
    "text",
    [
        "Nộp đến cơ quan chuyên môn được Chủ tịch Ủy ban nhân dân cấp tỉnh giao",
        "Nop den co quan chuyen mon duoc UBND cap tinh giao",
        "Nộp đến cơ quan quản lý vườn quốc gia thuộc UBND cấp tỉnh",
    ],
)
def test_a_word_that_only_looks_like_a_field_describes_no_department(text):
    assert [link.body.id for link in Directory.bundled().mentions(text)] == ["ubnd-tinh"]
