import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.document import UnreadableFile
from nlp.reading.plain import text_document
from nlp.reading.read import read
from tests.nlp.reading.office_files import cells, lines
from tests.nlp.reading.old_fonts import tcvn3, vni

TEXT = "Kính gửi: Ủy ban nhân dân xã\nĐề nghị Sở Tư pháp trả lời."


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        TEXT.replace("\n", "\r\n\r\n").encode(),
        *(f"\ufeff{TEXT}\r\n\x1a".encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")),  # Notepad's
        TEXT.replace("Tư pháp", "Tư \r\r\npháp").encode(),
        TEXT.replace(" ", "\xa0").replace("Đ", "Ð").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        *(font(TEXT).encode(encoding) for font in (tcvn3, vni) for encoding in ("utf-8", "cp1252")),
        "Kính gư\u0309i: U\u0309y ban nhân dân xa\u0303\n"
        "Đê\u0300 nghi\u0323 Sơ\u0309 Tư pháp tra\u0309 lơ\u0300i.".encode("cp1258"),
    ],
)
def test_every_way_of_saving_gives_the_same_text(data):
    assert read(data).text == TEXT


@pytest.mark.parametrize("data", [TEXT.encode("cp1252", "replace"), "Привет, коллеги".encode("cp1251")])
def test_text_that_lost_its_letters_or_is_in_an_unknown_code_page_is_refused(data):
    with pytest.raises(UnreadableFile, match="UTF-8"):
        read(data)


@given(
    st.lists(
        st.sampled_from(["Sở", "hoà", "|", "-", "--", "a)", "5", "<", "/", "*", "Nơi nhận:", "  ", "\t", "½"]),
        min_size=1,
    )
)
def test_one_line_keeps_all_but_its_white_space(words):
    line = " ".join(words)
    assert "".join(text_document(line).text.split()) == "".join(line.split())


def test_the_portals_pipe_tables_become_cells():
    document = text_document(
        "Cách thức thực hiện: |Hình thức nộp|Phí|Thời hạn|\n|--|-|--|\n|Trực tiếp||5 ngày|\n"
        "Căn cứ pháp lý: 01/2020/TT-BTP | Thông tư hướng\ndẫn thi hành\n02/2020/TT-BTP | Thông tư sửa đổi"
    )
    assert [(text, place[:3]) for text, place in cells(document)] == [
        ("Hình thức nộp", (0, 0, 0)),
        ("Phí", (0, 0, 1)),
        ("Thời hạn", (0, 0, 2)),
        ("Trực tiếp", (0, 1, 0)),
        ("5 ngày", (0, 1, 2)),
        ("01/2020/TT-BTP", (1, 0, 0)),
        ("Thông tư hướng dẫn thi hành", (1, 0, 1)),
        ("02/2020/TT-BTP", (1, 1, 0)),
        ("Thông tư sửa đổi", (1, 1, 1)),
    ]
    assert {"Cách thức thực hiện:", "Căn cứ pháp lý:"} < set(lines(document))


def test_a_lone_pipe_is_text():
    assert lines(text_document("Điện thoại | Fax\nHết")) == ["Điện thoại | Fax", "Hết"]
