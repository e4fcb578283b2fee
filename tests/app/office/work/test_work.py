import itertools
from datetime import date, timedelta
from threading import Event

import pytest

from app.office.arrival import secrecy
from app.office.arrival.screening import Secret
from app.office.dispatch import amending, for_leaders, orders
from app.office.dispatch.division import shortened_task
from app.office.entries import deletion, editing, inbox, review
from app.office.entries.task_edits import cycle_from
from app.office.people import leaders, save_person
from app.office.reports import agenda
from app.office.setup.tables.staff import Staff
from app.office.upkeep import backup, daily_backup, restore
from app.office.work import closing, handling, requests
from app.office.work.closing import Reply
from app.office.workflow import NotAllowed, Person
from app.store.rows.entry import Conflict
from app.store.rows.history import history
from nlp.extraction import Excerpt
from nlp.messages import UserError
from nlp.records import replace
from routing_rules.decision import OurTask
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, holding, letter, only_sqlite
from tests.app.office.work.plans import FIRST, LEADER, PLAN, SECOND, THIRD, answer, dispatch_plan, hire, pieces

TODAY = date.today()
ASK, BY_FIRST = "Đề nghị Ủy ban nhân dân các xã, phường", f"trước ngày {FIRST:%d/%m/%Y}"


@pytest.fixture
def lan(desk, open_desk):
    hire(desk.workspace)
    return open_desk("lan").workspace


def reply(desk, workspace, **text):
    attached = closing.screen_answer(workspace, desk.readers, desk.file(answer(**text), "trả lời.txt"))
    return Reply(attached.symbol, attached.issued, attached)


def units_of(workspace, entry):
    return [(each.share.name, each.role, each.share.due) for each in orders.assignments_of(workspace, entry)]


def learned(workspace):
    return [each.destination for each in workspace.context().precedents]


def test_each_task_is_closed_by_its_own_unit_and_the_entrys_deadline_moves_on(desk, lan):
    entry = dispatch_plan(desk)
    first, second, third = pieces(lan)
    assert (entry.due, units_of(lan, entry)) == (FIRST, [(CULTURE, "lead", FIRST), (ECONOMY, "supporting", SECOND)])

    with pytest.raises(NotAllowed, match=ECONOMY):
        closing.close(lan, [second], None)
    assert closing.close(lan, [first], reply(desk, lan)).due == SECOND
    with pytest.raises(Conflict):
        closing.close(lan, [first], None)
    assert closing.close(lan, [third], None).status == "dispatched"  # what changed on another piece is no conflict
    entry = closing.finish(desk.workspace, desk.fresh(entry), Reply("7/UBND-KT", TODAY))

    closed = pieces(lan, states=("closed",))
    assert entry.status == "done"
    assert [each.answer and each.answer.symbol for each in closed] == ["12/UBND-VX", "7/UBND-KT", None]
    assert lan.originals.read(closed[0].answer.checksum) == answer().encode()
    assert closing.resume(desk.workspace, entry).due == SECOND
    assert [each.id for each in pieces(lan)] == [second.id]


@only_sqlite
def test_supporting_work_is_listed_and_lapses_with_the_leads_answer(desk, lan):
    orders.confirm(desk.workspace, desk.receive(), draw_slip, desk.order(ECONOMY, CULTURE))
    [ours] = pieces(lan, unit=lan.person.unit, person="lan")
    assert (ours.role, ours.state) == ("supporting", "new")
    [led] = pieces(lan, unit=desk.destination(ECONOMY).id)

    assert closing.close(desk.workspace, [led], None).status == "done"
    assert [each.outcome for each in pieces(lan, states=())] == ["unneeded", "lapsed"]
    assert closing.reopen(desk.workspace, closing.closed_with(lan, led)).status == "dispatched"
    assert len(pieces(lan)) == 2


@only_sqlite
@pytest.mark.parametrize(
    ("body", "followed"),
    [
        (f"{ASK} tuyên truyền cho người dân.", [(None, None)]),
        (f"{ASK} báo cáo kết quả {BY_FIRST}.\n{ASK} tuyên truyền cho người dân.", [("chỉ đạo trạm", FIRST)]),
        (f"{ASK} báo cáo kết quả {BY_FIRST}.\n{ASK} gửi danh sách {BY_FIRST}.", [("chỉ đạo trạm", FIRST)]),
        (
            f"{ASK}:\na) Rà soát ổ dịch {BY_FIRST}.\nb) Xây dựng kế hoạch.\nc) Tổ chức tập huấn {BY_FIRST}.",
            [("chỉ đạo trạm", None), ("Rà soát ổ dị", FIRST), ("Xây dựng kế ", None), ("Tổ chức tập ", FIRST)],
        ),
    ],
)
def test_a_letters_sentences_are_one_piece_and_its_numbered_tasks_one_each(desk, body, followed):
    entry = desk.receive(letter(body=body))
    found = review.load(desk.workspace, entry.id).analysis.decision.tasks
    listed = orders.suggested_order(desk.workspace, entry).tasks
    orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE, due=entry.due))

    assert [(each.task and each.task[:12], each.due) for each in pieces(desk.workspace, sort="entry")] == followed
    assert len(found) > 1
    assert len(listed) == len(followed)
    assert all(any(task.work.text[1:] in each.words for each in listed) for task in found)
    entry = closing.close(desk.workspace, pieces(desk.workspace)[:1], None)
    assert (entry.status == "done") == (len(followed) == 1)


@only_sqlite
def test_a_task_that_a_person_adds_to_a_letter_is_a_piece_of_its_own(desk):
    shown = review.load(desk.workspace, desk.receive().id)
    shown = editing.edit_task(desk.workspace, shown, None, OurTask(-1, "lead", Excerpt("Mua hóa chất", 0, 0)))
    orders.confirm(desk.workspace, shown.entry, draw_slip, desk.order(CULTURE))
    assert [each.task[:12] for each in pieces(desk.workspace)] == ["chỉ đạo trạm", "Mua hóa chất"]


@only_sqlite
def test_a_task_that_we_only_support_is_followed_as_such_and_its_date_is_not_ours(desk):
    entry = desk.receive(PLAN.replace("Sở Y tế chủ trì", "Sở Y tế chủ trì, phối hợp với UBND xã Bảo Thắng"))
    workspace = desk.workspace
    assert [each.day for each in agenda.between(workspace, TODAY, THIRD)] == [FIRST, SECOND, THIRD]
    entry = orders.confirm(workspace, entry, draw_slip, desk.order(CULTURE, due=entry.due))
    [helped] = [each for each in pieces(workspace) if each.role == "supporting"]

    assert (entry.due, helped.due, units_of(workspace, entry)) == (FIRST, None, [(CULTURE, "lead", FIRST)])
    lead = f" (phối hợp, do Sở Y tế chủ trì; hạn của nơi chủ trì: 05/02/{FIRST.year})"
    assert helped.task == f"tổ chức tập huấn giám sát dịch, hoàn thành trước ngày 05/02/{FIRST.year}{lead}"
    assert shortened_task(helped.task, 20) == f"tổ chức tập huấn…{lead}"
    assert closing.close(workspace, pieces(workspace)[:3], None).status == "dispatched"
    requests.reassign(workspace, [helped], desk.order(ECONOMY).lead, draw_slip)
    assert [(each.unit_name, each.role) for each in pieces(workspace)] == [(ECONOMY, "supporting")]
    entry = closing.finish(workspace, desk.fresh(entry))
    assert (entry.status, closing.resume(workspace, entry).status) == ("done", "dispatched")


@only_sqlite
def test_urgent_work_with_no_deadline_comes_before_what_can_wait(desk):
    for stamp, number, due in (("", 1, None), ("", 2, FIRST), ("KHẨN", 3, None)):
        orders.confirm(
            desk.workspace, desk.receive(letter(number, stamp=stamp)), draw_slip, desk.order(CULTURE, due=due)
        )
    assert [each.entry_id for each in pieces(desk.workspace)] == [3, 2, 1]


@only_sqlite
def test_work_that_is_taken_or_handed_on_leaves_the_others_lists_until_its_holder_moves(desk, lan):
    dispatch_plan(desk)
    unit = lan.person.unit
    first, third = pieces(lan, unit=unit)
    handling.accept(lan, [first])
    handling.hand_over(lan, [third], "mai", "em làm giúp")
    with pytest.raises(UserError, match="cùng đơn vị"):
        handling.hand_over(lan, pieces(lan, unit=unit), "nam")

    def mais():
        return [(each.due, each.state, each.note) for each in pieces(lan, unit=unit, person="mai")]

    assert mais() == [(THIRD, "new", "em làm giúp")]
    save_person(lan.database, desk.workspace.person, replace(lan.person, unit=desk.destination(ECONOMY).id))
    assert mais() == [(FIRST, "new", None), (THIRD, "new", "em làm giúp")]


@only_sqlite
def test_more_time_counts_only_once_it_is_granted(desk, lan):
    entry, later = dispatch_plan(desk), FIRST + timedelta(7)
    with pytest.raises(UserError, match="sau hạn hiện tại"):
        handling.ask_for_time(lan, pieces(lan)[:1], FIRST, "mưa")
    assert handling.ask_for_time(lan, pieces(lan)[:1], later, "mưa").due == FIRST
    requests.refuse(desk.workspace, pieces(lan, requested=True), "tỉnh không cho")
    assert (pieces(lan)[0].note, pieces(lan, requested=True)) == ("Không gia hạn: tỉnh không cho", [])

    handling.ask_for_time(lan, pieces(lan)[:1], later, "vẫn mưa")
    entry = requests.move_due(desk.workspace, pieces(lan, requested=True), later, draw_slip)
    assert (entry.status, entry.due, pieces(lan)[0].request) == ("dispatched", later, None)
    assert units_of(lan, entry)[0] == (CULTURE, "lead", later)
    entry = amending.set_due(desk.workspace, entry, FIRST, draw_slip)
    assert [each.due for each in pieces(lan)] == [FIRST, SECOND, THIRD]


def test_work_that_is_sent_back_moves_with_its_files_and_teaches_routing(desk, lan):
    entry = orders.confirm(desk.workspace, desk.receive(), draw_slip, desk.order(CULTURE, ECONOMY, due=FIRST))
    culture, economy = desk.destination(CULTURE).id, desk.order(ECONOMY).lead
    packet = orders.assignments_of(lan, entry)[0].folder
    assert learned(lan) == [culture]

    handling.send_back(lan, pieces(lan, unit=culture), "không phải việc của phòng")
    assert learned(lan) == []
    requests.refuse(desk.workspace, pieces(lan, requested=True))
    assert learned(lan) == [culture]
    handling.send_back(lan, pieces(lan, unit=culture), "việc kinh phí", economy.destination_id)
    assert learned(lan) == [economy.destination_id]
    with pytest.raises(UserError, match="phải có đơn vị chủ trì"):
        requests.withdraw(desk.workspace, pieces(lan, requested=True), draw_slip)
    entry = requests.reassign(desk.workspace, pieces(lan, requested=True), economy, draw_slip)

    assert (entry.status, entry.lead_name, learned(lan)) == ("dispatched", ECONOMY, [economy.destination_id])
    assert units_of(lan, entry) == [(ECONOMY, "lead", FIRST)]
    assert [(each.unit_name, each.role, each.state) for each in pieces(lan)] == [(ECONOMY, "lead", "new")]
    assert not packet.exists()


@only_sqlite
def test_a_recall_takes_open_work_back_and_keeps_the_answers_that_were_given(desk, lan):
    dispatch_plan(desk)
    entry = closing.close(lan, pieces(lan)[:1], reply(desk, lan))
    entry = orders.recall(desk.workspace, entry)
    assert [each.answer.symbol for each in pieces(lan, states=())] == ["12/UBND-VX"]

    orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE, due=FIRST))
    assert [each.due for each in pieces(lan)] == [SECOND, THIRD]


@only_sqlite
def test_a_cycle_comes_round_until_its_last_round(desk, lan):
    shown = review.load(lan, desk.receive(PLAN).id)
    for task in shown.analysis.decision.tasks:
        shown = editing.edit_task(lan, shown, task, None)
    quarterly = OurTask(-1, "lead", Excerpt("Báo cáo quý", 0, 0), repeats=cycle_from(FIRST, "quarter"))
    shown = editing.edit_task(lan, shown, None, quarterly)
    assert shown.entry.due == quarterly.repeats.next_after(shown.entry.arrived)
    entry = editing.edit_task(lan, shown, quarterly, replace(quarterly, due=FIRST)).entry
    orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE, due=FIRST - timedelta(3)))

    entry = closing.close(lan, [first_round := pieces(lan)[0]], None)
    assert (entry.status, entry.due) == ("dispatched", date(FIRST.year, 6, 17))  # three days ahead again
    closing.reopen(lan, closing.closed_with(lan, first_round))
    assert [each.due for each in pieces(lan, states=())] == [FIRST - timedelta(3)]
    requests.move_due(desk.workspace, pieces(lan), date(FIRST.year, 7, 1), draw_slip)
    assert closing.close(lan, pieces(lan), None).due == date(FIRST.year, 6, 20)  # an extension skips no round
    orders.confirm(desk.workspace, orders.recall(desk.workspace, desk.fresh(entry)), draw_slip)
    [next_round] = [each for each in pieces(lan) if each.role == "lead"]
    assert next_round.due == date(FIRST.year, 6, 20)
    assert closing.close(lan, [next_round], None, last_round=True).status == "done"


@only_sqlite
def test_deadlines_follow_a_persons_tasks_and_the_edits_can_be_undone(desk):
    workspace = desk.workspace
    shown = review.load(workspace, desk.receive(PLAN).id)
    first, second, third = shown.analysis.decision.tasks

    shown = editing.edit_task(workspace, shown, first, None)
    assert shown.entry.due == SECOND
    shown = editing.edit_task(workspace, shown, third, replace(third, due=FIRST + timedelta(1), role="supporting"))
    again = review.load(workspace, shown.entry.id)
    assert [each.day for each in again.dossier.analysis(workspace.context()).decision.deadlines] == [SECOND]
    assert [each.role for each in again.analysis.decision.tasks] == ["lead", "supporting"]
    shown = editing.undo(workspace, editing.undo(workspace, again))
    assert (shown.analysis.decision.tasks, shown.entry.due) == ((first, second, third), FIRST)

    orders.confirm(workspace, shown.entry, draw_slip)
    with pytest.raises(UserError, match="đã được giao"):
        editing.edit_task(workspace, review.load(workspace, shown.entry.id), first, None)


@only_sqlite
def test_the_suggested_lead_follows_a_persons_tasks(desk):
    head, foot = PLAN[: PLAN.index("Phòng, chống")], PLAN[PLAN.index("Nơi nhận") :]
    vague = f"{head}Thực hiện một số nhiệm vụ\n1. Ủy ban nhân dân các xã, phường báo cáo kết quả.\n{foot}"
    shown = review.load(desk.workspace, desk.receive(vague).id)
    for words, unit in (("Tiêm chủng cho trẻ em", CULTURE), ("Cấp giấy chứng nhận quyền sử dụng đất", ECONOMY)):
        for task in shown.analysis.decision.tasks:
            shown = editing.edit_task(desk.workspace, shown, task, None)
        shown = editing.edit_task(desk.workspace, shown, None, OurTask(-1, "lead", Excerpt(words, 0, 0)))
        assert shown.entry.lead_name == unit


@only_sqlite
def test_a_secret_answer_is_never_copied_and_no_officer_can_wave_it_through(desk, lan):
    path = desk.file(answer(stamp="MẬT"))
    with pytest.raises(Secret):
        closing.screen_answer(lan, desk.readers, path)
    with pytest.raises(NotAllowed):
        closing.screen_answer(lan, desk.readers, path, ["secret"])
    assert not holding(lan.folder, "quokka")


@only_sqlite
@pytest.mark.parametrize("erase", [deletion.delete_document, secrecy.mark_secret])
def test_erasing_an_entry_takes_its_tasks_notes_and_answers_along(desk, lan, erase):
    dispatch_plan(desk)
    handling.add_note(lan, pieces(lan)[:1], "wombat đang làm")
    handling.ask_for_time(lan, pieces(lan)[2:], THIRD + timedelta(1), "wombat xin thêm")
    requests.add_task(desk.workspace, pieces(lan)[:1], "wombat thêm", desk.order(ECONOMY).lead, draw_slip)
    entry = closing.close(lan, pieces(lan)[:1], reply(desk, lan, number="12/WOMBAT"))
    looking = daily_backup.Daily(desk.workspace, itertools.count(0, 60).__next__)
    looking.poll(Event())
    assert len(holding(lan.folder, "quokka")) == 2
    lan.close()

    erase(desk.workspace, entry)
    looking.poll(Event())

    assert pieces(desk.workspace, states=()) == []
    assert not [event for event in history(desk.workspace.database) if "lăng quăng" in event.text]
    for words in ("wombat", "WOMBAT", "quokka", "lăng quăng"):
        assert [path for path in holding(lan.folder, words) if "outbox" not in path.parts] == []


@only_sqlite
def test_a_file_that_is_marked_secret_goes_where_it_was_an_answer_too(desk, lan):
    dispatch_plan(desk)
    closing.close(lan, pieces(lan)[:1], reply(desk, lan))
    secrecy.mark_secret(desk.workspace, desk.receive(answer()))

    assert [each.answer.checksum for each in pieces(lan, states=("closed",))] == [None]
    assert not holding(lan.folder / "originals", "quokka")
    with pytest.raises(Secret):
        reply(desk, lan)


def test_an_answers_file_is_checked_backed_up_and_restored(desk, lan, tmp_path):
    dispatch_plan(desk)
    closing.close(lan, pieces(lan)[:1], reply(desk, lan))
    [closed] = pieces(lan, states=("closed",))
    backup.back_up(desk.workspace, saved := tmp_path / "sao lưu.zip")
    lan.close()
    lan.originals.remove(closed.answer.checksum)

    [problem] = backup.check(desk.workspace).problems
    assert "trả lời.txt" in problem
    restore.restore(desk.workspace, saved)
    assert backup.check(desk.workspace).problems == ()
    assert [each.answer for each in pieces(desk.workspace, states=("closed",))] == [closed.answer]


@only_sqlite
def test_a_leader_is_suggested_by_field_and_sees_only_what_is_for_them(desk, lan, open_desk):
    admin = desk.workspace
    save_person(admin.database, admin.person, Person("chủ tịch", "Chủ tịch", "leader"))
    ours, other = desk.receive(), desk.receive(letter(2, "thu phí chợ phiên"))
    other = replace(other, lead_name=ECONOMY)
    assert [for_leaders.suggested_leader(leaders(admin.database), each).name for each in (ours, other)] == [
        LEADER,
        "Chủ tịch",
    ]
    ours, other = (for_leaders.submit_as_suggested(admin, each) for each in (ours, other))
    binh = open_desk("binh").workspace
    save_person(admin.database, admin.person, replace(binh.person, name="Chủ tịch Bình"))

    [shown] = inbox.page(binh, inbox.Query(("waiting",), leader="Chủ tịch Bình")).entries
    approved = for_leaders.approve(binh, shown, draw_slip, instruction="Làm ngay")
    assert (approved.id, approved.status, approved.instruction) == (ours.id, "dispatched", "Làm ngay")
    again = for_leaders.take_back(binh, approved)
    assert (again.status, pieces(binh)) == ("waiting", [])
    filed = for_leaders.file_for_information(binh, again, "Lưu, chờ hướng dẫn")
    assert (filed.status, filed.instruction) == ("filed", "Lưu, chờ hướng dẫn")


@only_sqlite
def test_an_admin_places_people_and_keeps_a_leader_who_has_no_login(workspace):
    def add(**cells):
        book = Staff(workspace)
        book.save(book.edit(None, {"login": "", "unit": "", "fields": ""} | cells))

    add(login="lan", name="Lan", role="Chuyên viên", unit="phong van hoa - xa hoi")
    add(name="Chủ tịch Cường", role="Lãnh đạo", fields="Phòng Kinh tế; đất đai")
    with pytest.raises(UserError, match="Tên đăng nhập"):
        add(name="Mai", role="Chuyên viên")
    with pytest.raises(UserError, match="Đã có lãnh đạo"):
        add(login="cuong", name="Chủ tịch Cường", role="Lãnh đạo")

    book = Staff(workspace)
    assert {row.value.name: book.cells(row.value)["unit"] for row in book.rows}["Lan"] == CULTURE
    assert [each.fields for each in leaders(workspace.database)] == [("Phòng Kinh tế", "đất đai")]
