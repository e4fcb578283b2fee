"""A date that follows a list, and whom in the list it binds."""

import pytest

from tests.nlp.facts.tasks.test_tasks import MARCH_20, plan, tasks
from tests.routing_rules.letters.cases import extracted

TWO_BODIES = "1. Sở Y tế lập dự toán.\n2. Sở Nội vụ bố trí người."


def dated(body):
    return [(lead, due) for lead, due in tasks(plan(body)) if due]


@pytest.mark.parametrize(
    "body",
    [
        f"{TWO_BODIES}\nCác nội dung trên hoàn thành {MARCH_20}.",
        f"{TWO_BODIES}\n3. Các nhiệm vụ nêu trên phải xong {MARCH_20}.",
        f"{TWO_BODIES}\n3. Thời hạn hoàn thành: {MARCH_20}.",
        f"{TWO_BODIES}\nThời hạn cho các công việc trên: {MARCH_20}.",
        f"{TWO_BODIES}\nYêu cầu các đơn vị nêu trên báo cáo {MARCH_20}.",
        f"UBND tỉnh giao:\n- Sở Y tế lập dự toán;\n- Sở Nội vụ bố trí người.\nThời gian hoàn thành {MARCH_20}.",
        f"1. Chuẩn bị\n- Sở Y tế lập dự toán.\n- Sở Nội vụ bố trí người.\nb) Thời gian hoàn thành: {MARCH_20}.",
    ],
)
def test_it_binds_every_body_above_it(body):
    assert dated(body) == [("Sở Y tế; Sở Nội vụ", "20/03")]


def test_a_body_with_a_date_of_its_own_keeps_that():
    body = f"1. Sở Y tế lập dự toán trước ngày 10/3/2026.\n2. Sở Nội vụ cử người.\nCác nội dung trên xong {MARCH_20}."
    assert dated(body) == [("Sở Y tế", "10/03"), ("Sở Nội vụ", "20/03")]


def test_inside_one_bodys_section_it_binds_that_body_alone():
    section = f"2. Sở Y tế\n- Lập dự toán.\nCác nội dung trên xong {MARCH_20}."
    body = f"1. Sở Nội vụ cử người.\n{section}\n3. Sở Tư pháp rà soát."
    assert dated(body) == [("Sở Y tế", "20/03")]


def test_it_does_not_reach_into_an_earlier_section():
    body = f"I. CHUẨN BỊ\n1. Sở Tư pháp rà soát.\nII. TIÊM\n{TWO_BODIES}\n3. Các nhiệm vụ trên xong {MARCH_20}."
    assert dated(body) == [("Sở Y tế; Sở Nội vụ", "20/03")]


@pytest.mark.parametrize(
    ("words", "cycles"),
    [
        (
            "định kỳ 6 tháng (trước ngày 15/6) và hằng năm (trước ngày 15/12)",
            {"định kỳ 6 tháng (trước ngày 15/6)": ((6, 15),), "hằng năm (trước ngày 15/12)": ((12, 15),)},
        ),
        (
            "định kỳ quý I trước ngày 05/3, quý III trước ngày 05/9 và báo cáo năm trước ngày 05/12 hằng năm",
            {"ngày 05/3, quý III trước ngày 05/9 … ngày 05/12 hằng năm": ((3, 5), (9, 5), (12, 5))},
        ),
    ],
)
def test_the_days_of_periodic_reports_come_round_again(words, cycles):
    found = extracted(plan(f"Sở Y tế báo cáo {words}.")).tasks
    assert {task.repeats.words: task.repeats.days for task in found} == cycles


def test_a_date_that_is_told_before_the_lead_in_binds_nobody_under_it():
    opening = f"Việc nạo vét phải hoàn thành {MARCH_20}. UBND tỉnh ban hành Kế hoạch như sau:"
    assert [lead for lead, _ in dated(f"{opening}\n{TWO_BODIES}") if lead] == []


def test_a_month_in_a_row_that_is_one_line_is_its_deadline():
    rows = "TT Nhiệm vụ Thời gian Chủ trì\n1 Đo đạc đối với 402 cơ sở chưa có giấy tờ Quý II/2026 Sở Y tế"
    assert dated(rows) == [("Sở Y tế", "30/06")]
