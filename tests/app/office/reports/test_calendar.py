from datetime import UTC, date, datetime, time

from icalendar import Calendar

from app.office.dispatch import orders
from app.office.reports import agenda, follow_up, ics
from app.office.work import closing
from app.store.rows.entries import store
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite
from tests.app.office.reports.plans import TASKS, TODAY, day, give_plan, invitation


def exported(desk, path):
    count = ics.export_ics(desk.workspace, date.min, date.max, path)
    events = Calendar.from_ical(path.read_bytes()).walk("VEVENT")
    assert count == len(events) == len({event["uid"] for event in events})
    return {str(event["summary"]): event for event in events}


def test_the_file_has_each_open_deadline_and_each_meeting(desk, tmp_path):
    _, done, _ = give_plan(desk)
    desk.receive(invitation(day(5)))
    before = exported(desk, tmp_path / "lịch.ics")
    closing.close(desk.workspace, [done], None)
    events = exported(desk, tmp_path / "lịch.ics")

    [meeting] = (event for summary, event in events.items() if summary.startswith("Họp về"))
    assert meeting.start == datetime.combine(day(5), time(1, 30), UTC)
    assert meeting["status"] == "TENTATIVE"
    deadlines = {summary: event.start for summary, event in events.items() if event is not meeting}
    assert deadlines == {f"Hạn: {TASKS[0]} (1/SYT-NVY)": day(-3), f"Hạn: {TASKS[2]} (1/SYT-NVY)": day(10)}
    assert ECONOMY in events[f"Hạn: {TASKS[2]} (1/SYT-NVY)"]["description"]
    assert all(event["uid"] == before[summary]["uid"] for summary, event in events.items())


@only_sqlite
def test_a_deadline_keeps_its_uid_when_it_is_assigned_and_moved(desk, tmp_path):
    entry = desk.receive(letter(body="Đề nghị báo cáo kết quả về Sở Y tế trước ngày 20/3/2026."))
    [suggested] = exported(desk, tmp_path / "lịch.ics").values()
    orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE, due=day(4)))
    [given] = exported(desk, tmp_path / "lịch.ics").values()

    assert (given["uid"], given.start, given["status"]) == (suggested["uid"], day(4), "CONFIRMED")
    assert given["sequence"] > suggested["sequence"]


@only_sqlite
def test_a_meeting_stays_once_someone_is_named_to_go_and_a_unit_sees_only_its_own(desk):
    give_plan(desk)
    invited = orders.confirm(desk.workspace, desk.receive(invitation(day(5))), draw_slip, desk.order(ECONOMY))
    closing.finish(desk.workspace, invited)

    found = agenda.between(desk.workspace, TODAY, day(10), desk.destination(ECONOMY).id)
    assert [(each.kind, each.day, each.holders) for each in found] == [
        ("meeting", day(5), (ECONOMY,)),
        ("due", day(10), (ECONOMY,)),
    ]


@only_sqlite
def test_what_an_earlier_release_read_before_it_saw_the_stamp_is_in_no_report(desk, tmp_path):
    entry = desk.receive(invitation(day(5)))
    with desk.workspace.database.writing() as connection:
        store(connection, entry.id, status="secret", due=day(3))

    assert exported(desk, tmp_path / "lịch.ics") == {}
    assert follow_up.lines(desk.workspace, TODAY, TODAY) == []
