"""What follows from a person's edit of our tasks: the questions, the deadlines and the exported JSON."""

import json
from datetime import date

import pytest

from app.office.dispatch import amending
from app.office.entries import editing, review
from app.office.entries.task_edits import cycle_from
from app.office.reports import exports
from nlp.extraction import Excerpt
from nlp.records import replace
from routing_rules.decision import OurTask
from tests.app.office.desks import draw_slip, letter
from tests.app.office.work.plans import FIRST, PLAN, SECOND, THIRD

DAY, LATER = date(2026, 4, 20), date(2026, 5, 8)
STRAY = "Giao Sở Nội vụ rà soát biên chế trạm y tế, báo cáo trước ngày 20/4/2026."
OTHER_STRAY = "Giao Sở Xây dựng kiểm tra các công trình, báo cáo trước ngày {}."


@pytest.fixture
def kind():
    return "sqlite"


def to_us_alone(*lines):
    head = letter().partition("Kính gửi")[0]
    return "\n".join([f"{head}Kính gửi: Ủy ban nhân dân xã Bảo Thắng.", *lines, "Nơi nhận:", "- Như trên;"])


def opened(desk, text):
    return review.load(desk.workspace, desk.receive(text).id)


def as_ours(shown, number):
    task = shown.analysis.extraction.tasks[number]
    return OurTask(number, "lead", task.work, task.due)


def questions(shown):
    return [each.text for each in shown.analysis.decision.doubts]


@pytest.mark.parametrize(
    ("change", "due"),
    [({}, DAY), ({"due": LATER}, LATER), ({"role": "supporting"}, None), ({"work": Excerpt("Rà soát", 0, 0)}, DAY)],
)
def test_an_edit_settles_the_question_about_its_passage_or_day_until_it_is_undone(desk, change, due):
    shown = opened(desk, to_us_alone(STRAY))
    [question] = questions(shown)

    shown = editing.edit_task(desk.workspace, shown, None, replace(as_ours(shown, 0), **change))
    assert (shown.entry.status, shown.entry.due, questions(shown)) == ("routed", due, [])

    shown = editing.undo(desk.workspace, shown)
    assert (shown.entry.status, shown.entry.due, questions(shown)) == ("review", None, [question])


@pytest.mark.parametrize(("day", "role"), [("08/5/2026", "lead"), ("20/4/2026", "supporting")])
def test_another_passage_is_still_asked_about(desk, day, role):
    shown = opened(desk, to_us_alone(STRAY, OTHER_STRAY.format(day)))
    shown = editing.edit_task(desk.workspace, shown, None, replace(as_ours(shown, 0), role=role))

    [question] = shown.analysis.decision.doubts
    assert question.start > shown.analysis.extraction.tasks[1].start


def test_saving_a_task_as_it_is_says_that_it_is_ours(desk):
    text = to_us_alone("Giao UBND xã Bảo Thắng báo cáo số ca bệnh trước ngày 20/4/2026.")
    shown = opened(desk, text.replace("Kính gửi: Ủy ban nhân dân xã Bảo Thắng", "Kính gửi: Sở Nội vụ"))
    assert "Có đúng là việc của ta không?" in questions(shown)[0]

    [task] = shown.analysis.decision.tasks
    assert questions(editing.edit_task(desk.workspace, shown, task, task)) == []


def unclear(desk, *limits):
    lines = (
        f"{number}. Giao UBND xã Bảo Thắng báo cáo số ca bệnh trước {each}." for number, each in enumerate(limits, 1)
    )
    return opened(desk, to_us_alone(*lines))


@pytest.mark.parametrize("limit", ["Tết", "ngày 31/4"])
def test_an_unclear_day_is_asked_about_until_its_task_has_a_day_or_needs_none(desk, limit):
    shown = unclear(desk, limit)
    [question], [task] = questions(shown), shown.analysis.decision.tasks
    reworded = replace(task, work=replace(task.work, text="Báo cáo"))
    dated, helping = replace(reworded, due=LATER), replace(reworded, role="supporting")

    for new, asked in ((task, 1), (reworded, 1), (dated, 0), (reworded, 1), (helping, 0), (reworded, 1), (None, 0)):
        shown = editing.edit_task(desk.workspace, shown, shown.analysis.decision.tasks[0], new)
        assert questions(shown).count(question) == asked
        assert shown.entry.status == "review" or not asked


def test_a_deadline_that_is_set_by_hand_is_that_of_the_task_whose_day_was_unclear(desk):
    shown = unclear(desk, "ngày 31/4", "ngày 15/6/2026")
    asked = questions(shown)

    for day, status, left in ((DAY, "routed", []), (LATER, "routed", []), (None, "review", asked)):
        entry = amending.set_due(desk.workspace, shown.entry, day, draw_slip)
        shown = review.load(desk.workspace, entry.id)
        assert (entry.status, entry.due, questions(shown)) == (status, day, left)
        assert [task.due for task in shown.analysis.decision.tasks] == [day, date(2026, 6, 15)]


def test_a_task_that_we_only_help_with_sets_no_deadline(desk):
    shown = opened(desk, PLAN)
    first = shown.analysis.decision.tasks[0]
    helping = replace(first, role="supporting")
    weekly = replace(helping, repeats=cycle_from(FIRST, "week"), due=None)

    for old, new in ((first, helping), (helping, weekly)):
        shown = editing.edit_task(desk.workspace, shown, old, new)
        assert ([each.day for each in shown.analysis.decision.deadlines], shown.entry.due) == ([SECOND, THIRD], SECOND)
    assert editing.edit_task(desk.workspace, shown, weekly, first).entry.due == FIRST


def test_the_export_has_the_tasks_as_the_window_shows_them(desk, tmp_path):
    body = (
        "Đề nghị UBND các xã, phường gửi kế hoạch trước ngày 20/4/2026.\n"
        "Đề nghị UBND các xã, phường gửi danh sách trong thời hạn 10 ngày kể từ ngày nhận được văn bản này."
    )
    annex = desk.file("Giao UBND xã Bảo Thắng kiểm kê hóa chất, hoàn thành trước ngày 15/6/2026.", "pl.txt")
    [entry] = desk.take_in(desk.file(to_us_alone(body)), annex, together=True)
    shown = review.load(desk.workspace, entry.id)
    dated, counted, _ = shown.analysis.decision.tasks
    shown = editing.edit_task(desk.workspace, shown, dated, replace(dated, due=LATER))
    editing.edit_task(desk.workspace, shown, None, OurTask(-1, "supporting", Excerpt("Dự tập huấn", 0, 0)))

    exports.json_lines(desk.workspace, entry.arrived, entry.arrived, path := tmp_path / "văn bản.jsonl")
    line = json.loads(path.read_text("utf-8"))
    assert [task["due"] for task in line["tasks"]] == ["2026-05-08", None]
    ours = line["decision"]["tasks"]
    assert [(task["due"], task["attachment"]) for task in ours[:3]] == [
        ("2026-05-08", None),
        (counted.due.isoformat(), None),
        ("2026-06-15", "pl.txt"),
    ]
    assert line["text"][ours[0]["start"] : ours[0]["end"]] == ours[0]["work"]
    assert (ours[3]["work"], ours[3]["role"], ours[3]["start"]) == ("Dự tập huấn", "supporting", None)
