import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlp.reading.flow.wrapping import unwrap


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("Gửi Sở Tài", "chính xem xét", "Gửi Sở Tài chính xem xét"),
        ("Sở Nông nghiệp và", "Môi trường", "Sở Nông nghiệp và Môi trường"),
        ("theo Nghị định số", "61/2018/NĐ-CP", "theo Nghị định số 61/2018/NĐ-CP"),
        ("Nghị định 61/2018/NĐ-", "CP ngày", "Nghị định 61/2018/NĐ-CP ngày"),
    ],
)
def test_a_sentence_that_runs_on_is_joined(first, second, joined):
    assert unwrap([first, second]) == [joined]


@pytest.mark.parametrize(
    "lines",
    [
        ["Hồ sơ gồm", "a) Tờ khai", "đ. Bản sao", "- bản chính"],
        ["QUYẾT ĐỊNH", "về việc ban hành"],
        ["Xét đề nghị của Giám đốc Sở,", "QUYẾT ĐỊNH:"],
        ["Kính gửi: Sở Y tế,", "Thực hiện chỉ đạo"],
        ["Lĩnh vực: Đơn vị trực thuộc", "Cơ quan thực hiện: Sở Y tế"],
        ["Thời hạn 5 ngày", "10 bộ hồ sơ"],
        ["Sở Tài", "", "chính"],
    ],
)
def test_separate_lines_stay_apart(lines):
    assert [line for line in unwrap(lines) if line] == [line for line in lines if line]


def test_in_a_text_wrapped_at_one_width_a_full_line_runs_on_before_a_capital_too():
    paragraph = (
        "Đề nghị Ủy ban nhân dân tỉnh Lào Cai giao Sở Tài chính chủ trì phối hợp cùng Sở Xây dựng " * 9 + "xem xét"
    )
    assert unwrap(["Thông báo", *textwrap.wrap(paragraph, 72), "Nơi nhận:"]) == ["Thông báo", paragraph, "Nơi nhận:"]


@given(st.lists(st.text("aA1 ,./-:)ố", max_size=8)))
def test_only_white_space_changes(lines):
    assert "".join("".join(unwrap(lines)).split()) == "".join("".join(lines).split())
