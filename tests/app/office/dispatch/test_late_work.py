"""A file that comes after the decision brings its tasks and questions back to the clerk, who alone gives them."""

from datetime import date

import pytest

from app.office.arrival import holds, intake
from app.office.dispatch import late_work, orders
from app.office.dispatch.division import TaskShare
from app.office.entries import deletion, review
from app.office.work import closing
from app.store.rows.entry import AT_THE_DESK, Conflict
from app.store.rows.late import late_of
from tests.app.office.arrival.test_annexes import ARRANGING, COUNTING, DAY, HEADS, US, xlsx
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, holding, letter, only_sqlite
from tests.app.office.work.plans import pieces

ANNEX = xlsx(HEADS, (1, COUNTING, US, DAY))


def dispatched(desk):
    return orders.confirm(desk.workspace, desk.receive(), draw_slip, desk.order(CULTURE))


def attach(desk, entry, content=ANNEX, name="pl.xlsx"):
    paths = [desk.file(content, name)]
    return desk.fresh(intake.attach(desk.workspace, desk.readers, entry, paths, waived=["unreadable"]))


def found(desk, entry):
    with desk.workspace.database.reading() as connection:
        return late_of(connection, entry.id)


def at_the_desk(desk):
    return desk.found(statuses=AT_THE_DESK, or_late_work=True)


@pytest.mark.parametrize("was_done", [False, True])
def test_a_late_annexs_task_waits_at_the_desk_until_it_is_given(desk, was_done):
    workspace, entry = desk.workspace, dispatched(desk)
    entry = attach(desk, closing.finish(workspace, entry) if was_done else entry)
    [task] = found(desk, entry).tasks
    assert (task.work.text, task.due, entry.due, at_the_desk(desk)) == (COUNTING, DAY, None, [1])
    assert [each.task for each in pieces(workspace, states=())] == [None]
    assert task in review.load(workspace, entry.id).analysis.decision.tasks

    entry = late_work.give(workspace, entry, [TaskShare.of(task, desk.order(ECONOMY).lead, entry.arrived)], draw_slip)
    assert (entry.status, entry.due, entry.lead_name, at_the_desk(desk)) == ("dispatched", DAY, CULTURE, [])
    assert (pieces(workspace)[0].task, pieces(workspace)[0].unit_name) == (COUNTING, ECONOMY)
    lead, other = orders.assignments_of(workspace, entry)
    assert (other.folder / "pl.xlsx").is_file()
    assert holding(lead.folder.parent, "Giao thêm 1 việc")


def test_late_files_add_up_and_what_was_set_aside_is_not_asked_again(desk):
    seen = attach(desk, dispatched(desk))
    entry = attach(desk, seen, b"%PDF-1.4 cut short", "b.pdf")
    waiting = found(desk, entry)
    assert (len(waiting.tasks), ["b.pdf" in each.text for each in waiting.doubts]) == (1, [True])
    with pytest.raises(Conflict):
        late_work.give(desk.workspace, seen, [], draw_slip)

    entry = late_work.give(desk.workspace, entry, [], draw_slip)
    assert (entry.status, entry.has_late_work, len(pieces(desk.workspace))) == ("dispatched", False, 1)
    entry = attach(desk, entry, xlsx(HEADS, (1, COUNTING, US, DAY), (2, ARRANGING, US, DAY)), "sửa.xlsx")
    assert ([each.work.text for each in found(desk, entry).tasks], found(desk, entry).doubts) == ([ARRANGING], ())

    deletion.delete_document(desk.workspace, entry)
    assert (found(desk, entry), at_the_desk(desk)) == (None, [])


@only_sqlite
def test_a_copy_of_the_letter_or_a_file_that_asks_nothing_stays_off_the_desk(desk):
    entry = attach(desk, dispatched(desk), "Danh sách trạm y tế", "ds.txt")
    holds.merge(desk.workspace, desk.receive(f"{letter()}\n"))
    assert not desk.fresh(entry).has_late_work


@only_sqlite
def test_the_scan_of_a_paper_that_is_already_out_brings_its_deadline(desk):
    paper = intake.add_without_file(desk.workspace, {"subject": "phòng, chống dịch"})
    entry = orders.confirm(desk.workspace, paper, draw_slip, desk.order(CULTURE))
    entry = attach(desk, entry, letter(body="Đề nghị UBND các xã, phường báo cáo trước ngày 20/4/2026."), "cv.txt")
    assert date(2026, 4, 20) in [task.due for task in found(desk, entry).tasks]


@only_sqlite
def test_a_filed_or_recalled_entry_is_decided_anew_with_its_late_annex(desk):
    filed = attach(desk, orders.file_for_information(desk.workspace, desk.receive(letter(2))))
    recalled = orders.recall(desk.workspace, attach(desk, dispatched(desk)))

    for entry in (filed, recalled):
        assert (entry.status, entry.due, entry.has_late_work) == ("review", DAY, False)
        assert COUNTING in [task.words for task in orders.suggested_order(desk.workspace, desk.fresh(entry)).tasks]
