"""A file that comes after the decision brings its tasks and questions back to the clerk, who alone gives them."""

from datetime import date

import pytest

from app.office.arrival import holds, intake
from app.office.dispatch import late_work, orders
from app.office.dispatch.division import Share, TaskShare
from app.office.entries import deletion, review
from app.office.work import closing
from app.store.rows.entry import AT_THE_DESK, Conflict
from app.store.rows.late import late_of
from nlp.records import replace
from tests.app.office.arrival.test_annexes import ARRANGING, COUNTING, DAY, HEADS, US, xlsx
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, holding, letter, only_sqlite
from tests.app.office.work.plans import pieces

ANNEX = xlsx(HEADS, (1, COUNTING, US, DAY))
LATER, LAST = date(2026, 4, 22), date(2026, 5, 20)


def dispatched(desk):
    return orders.confirm(desk.workspace, desk.receive(), draw_slip, desk.order(CULTURE))


def attach(desk, entry, content=ANNEX, name="pl.xlsx"):
    paths = [desk.file(content, name)]
    return desk.fresh(intake.attach(desk.workspace, desk.readers, entry, paths, waived=["unreadable"]))


def found(desk, entry):
    with desk.workspace.database.reading() as connection:
        return late_of(connection, entry.id)


def offered(desk, entry):
    lead = Share(entry.lead_id, entry.lead_name)
    return [each.offered(lead, entry.arrived) for each in late_work.waiting(desk.workspace, entry)[1]]


def given(desk, entry, *rows, name="pl.xlsx"):
    """Attaches an annex with these tasks and days, and gives what the form offers."""
    entry = attach(desk, entry, xlsx(HEADS, *((1, words, US, day) for words, day in rows)), name)
    return late_work.give(desk.workspace, entry, offered(desk, entry), draw_slip)


def listed(desk, entry):
    """Our tasks as they are stored, which must be those that a new analysis finds."""
    shown = review.load(desk.workspace, entry.id)
    decisions = shown.analysis.decision, shown.dossier.analysis(desk.workspace.context()).decision
    stored, fresh = (sorted((task.work.text, task.due) for task in each.tasks if task.due) for each in decisions)
    assert stored == fresh
    return stored


def open_tasks(desk):
    return sorted((each.task, each.due) for each in pieces(desk.workspace) if each.task)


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


def test_what_the_clerk_decides_about_late_tasks_outlives_a_recall(desk):
    entry = attach(desk, dispatched(desk), xlsx(HEADS, (1, COUNTING, US, "31/4/2026"), (2, ARRANGING, US, DAY)))
    assert found(desk, entry).doubts
    unclear, _ = offered(desk, entry)
    dated = replace(unclear, share=replace(unclear.share, due=LATER))
    typed = TaskShare("Chuẩn bị tài liệu họp", "", replace(unclear.share, due=LAST))
    entry = late_work.give(desk.workspace, entry, [dated, typed], draw_slip)
    wanted = [(typed.words, LAST), (COUNTING, LATER)]
    shown = review.load(desk.workspace, entry.id)
    assert (listed(desk, entry), shown.analysis.decision.doubts, shown.can_undo) == (wanted, (), False)

    entry = orders.recall(desk.workspace, entry)
    assert (entry.due, review.load(desk.workspace, entry.id).can_undo) == (LATER, True)
    orders.confirm(desk.workspace, desk.fresh(entry), draw_slip)
    assert [each for each in open_tasks(desk) if each[1]] == wanted


@pytest.mark.parametrize("name", ["pl.xlsx", "sửa.xlsx"])
def test_a_corrected_annex_moves_the_deadline_of_the_piece_that_exists(desk, name):
    entry = given(desk, dispatched(desk), (COUNTING, DAY), (ARRANGING, LAST))
    before = {each.id for each in pieces(desk.workspace)}
    entry = given(desk, entry, (COUNTING, LATER), (ARRANGING, LAST), name=name)

    assert open_tasks(desk) == listed(desk, entry) == [(COUNTING, LATER), (ARRANGING, LAST)]
    assert (entry.due, {each.id for each in pieces(desk.workspace)}) == (LATER, before)
    assert holding(orders.assignments_of(desk.workspace, entry)[0].folder.parent, "Đổi hạn thành 22/04/2026")


@only_sqlite
def test_the_last_annex_counts_and_the_clerk_can_keep_the_old_deadline(desk):
    entry = given(desk, dispatched(desk), (COUNTING, DAY))
    for day in (LATER, LAST):
        entry = attach(desk, entry, xlsx(HEADS, (1, COUNTING, US, day)), f"{day}.xlsx")
    assert [task.share.due for task in offered(desk, entry)] == [LAST]

    entry = late_work.give(desk.workspace, entry, [], draw_slip)
    assert open_tasks(desk) == listed(desk, entry) == [(COUNTING, DAY)]


@only_sqlite
def test_an_annex_can_bring_the_first_deadline_back(desk):
    entry = dispatched(desk)
    for number, day in enumerate((DAY, LATER, DAY)):
        entry = given(desk, entry, (COUNTING, day), name=f"{number}.xlsx")
        assert open_tasks(desk) == listed(desk, entry) == [(COUNTING, day)]


@only_sqlite
def test_the_same_words_are_a_further_task_beside_the_old_day_or_after_the_work_is_done(desk):
    entry = given(desk, dispatched(desk), (COUNTING, DAY))
    entry = given(desk, entry, (COUNTING, DAY), (COUNTING, LATER), name="2.xlsx")
    assert open_tasks(desk) == listed(desk, entry) == [(COUNTING, DAY), (COUNTING, LATER)]

    given(desk, closing.finish(desk.workspace, entry), (COUNTING, LAST), name="3.xlsx")
    assert open_tasks(desk) == [(COUNTING, LAST)]
