"""Urgings and invitations that are no tasks, and one body under two names."""

import pytest

from tests.nlp.facts.tasks.test_closing_dates import TWO_BODIES
from tests.nlp.facts.tasks.test_tasks import MARCH_20, plan, tasks
from tests.routing_rules.letters.cases import letter


def leads(source):
    return list(dict.fromkeys(lead for lead, _ in tasks(source)))


def test_urging_everyone_after_the_list_gives_nobody_work():
    urging = "Yêu cầu các xã nêu cao trách nhiệm, vào cuộc để đạt chỉ tiêu."
    assert leads(plan(f"{TWO_BODIES}\n{urging}")) == ["Sở Y tế", "Sở Nội vụ"]


@pytest.mark.parametrize(
    "closing", ["Các xã xây dựng kế hoạch và nghiêm túc thực hiện.", f"Các xã nghiêm túc rà soát {MARCH_20}."]
)
def test_a_closing_paragraph_that_asks_for_something_is_a_task(closing):
    assert leads(plan(f"{TWO_BODIES}\n{closing}")) == ["Sở Y tế", "Sở Nội vụ", "Các xã"]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Đề nghị các đơn vị cử lãnh đạo dự họp.", []),
        ("Đề nghị các đại biểu nghiên cứu tài liệu.", []),
        ("Đề nghị các đơn vị chuẩn bị báo cáo và đến dự đúng giờ.", ["Sở Y tế"]),
    ],
)
def test_coming_to_a_meeting_is_no_task(sentence, expected):
    assert leads(letter(body=f"UBND tỉnh tổ chức họp lúc 8 giờ ngày 10/3/2026.\n{sentence}", to="Sở Y tế")) == expected


def test_initials_take_the_name_that_the_document_writes_out():
    assert leads(plan("1. Sở Giáo dục và Đào tạo lập danh sách.\n2. Sở GD&ĐT báo cáo.")) == ["Sở Giáo dục và Đào tạo"]


def test_with_no_addressees_what_is_to_be_sent_in_is_asked_of_the_documents_own_everyone():
    body = f"I. NỘI DUNG\n1. Các cơ quan, đơn vị rà soát sổ sách.\nII. THỜI HẠN\nDanh sách gửi về Sở Y tế {MARCH_20}."
    assert tasks(plan(body)) == [("Các cơ quan, đơn vị", None), ("Các cơ quan, đơn vị", "20/03")]


@pytest.mark.parametrize(
    ("body", "lead"),
    [
        ("1. Các xã, đặc biệt là Xã Gia Phú, Xã Bảo Hà rà soát sổ sách.", "Các xã"),
        ("1. Sở Y tế tuyên truyền trong các tổ chức chính trị\n- xã hội, Công an tỉnh hỗ trợ thêm.", "Sở Y tế"),
        ("1. Văn phòng Đoàn đại biểu Quốc hội và HĐND tỉnh rà soát.", "Văn phòng Đoàn đại biểu Quốc hội và HĐND tỉnh"),
    ],
)
def test_a_list_is_not_cut_where_no_other_lead_starts(body, lead):
    assert leads(plan(body)) == [lead]
