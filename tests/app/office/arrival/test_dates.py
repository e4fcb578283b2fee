from datetime import date, timedelta

import pytest

from app.office.arrival import dates, intake, numbering, watching
from app.office.arrival.dates import DoubtfulDate
from app.office.dispatch import orders
from app.office.entries import inbox
from app.office.reports import register
from app.office.upkeep import backup
from app.store.rows.history import history
from nlp.messages import UserError
from tests.app.office.desks import CULTURE, draw_slip, letter, only_sqlite, set_clock


def paper(desk, arrived=None):
    return intake.add_without_file(desk.workspace, {"subject": "giấy mời họp"}, arrived=arrived)


@pytest.fixture
def begin_on(desk, monkeypatch):
    """Opens the register on that day, whatever day it really is."""

    def begin_on(day):
        set_clock(monkeypatch, day)
        dates.confirm(desk.workspace, day)
        return paper(desk)

    return begin_on


@pytest.mark.parametrize("wrong", [date(2020, 1, 1), date(2028, 3, 9), date(2026, 3, 2), date(2026, 9, 3)], ids=str)
@only_sqlite
def test_a_wrong_clock_issues_no_number_and_leaves_no_trace(desk, begin_on, monkeypatch, wrong):
    begin_on(date(2026, 3, 9))
    set_clock(monkeypatch, wrong)
    before = desk.workspace.changes()

    for add in (desk.receive, lambda: paper(desk), lambda: paper(desk, date(2019, 3, 9))):
        with pytest.raises(DoubtfulDate, match=f"chỉ ngày {wrong:%d/%m/%Y}.*ngày giờ của máy"):
            add()

    assert desk.workspace.changes() == before
    set_clock(monkeypatch, date(2026, 3, 10))
    assert paper(desk).number == 2


@pytest.mark.parametrize(
    ("last", "today", "number"),
    [
        pytest.param(date(2026, 12, 31), date(2027, 1, 4), 1, id="New Year"),
        pytest.param(date(2028, 1, 21), date(2028, 2, 1), 2, id="Tết"),
        pytest.param(date(2026, 5, 31), date(2026, 8, 15), 2, id="a school's summer"),
        pytest.param(date(2026, 3, 10), date(2026, 3, 9), 2, id="a desk just short of midnight"),
    ],
)
@only_sqlite
def test_ordinary_pauses_raise_no_question(desk, begin_on, monkeypatch, last, today, number):
    begin_on(last)
    set_clock(monkeypatch, today)
    entry = paper(desk)
    assert (entry.year, entry.number) == (today.year, number)


def test_a_long_idle_register_asks_once_for_every_desk(desk, open_desk, begin_on, monkeypatch):
    begin_on(date(2026, 3, 9))
    set_clock(monkeypatch, today := date(2027, 6, 1))
    with pytest.raises(DoubtfulDate, match="449 ngày sau"):
        paper(desk)

    dates.confirm(desk.workspace, today)

    assert history(desk.workspace.database)[0].text == "Xác nhận hôm nay là ngày 01/06/2027"
    assert paper(open_desk(host="may-2")).number == 1


@only_sqlite
def test_an_empty_register_goes_by_the_day_it_was_made(desk, monkeypatch):
    made = date.today()
    for wrong in (date(2020, 1, 1), made + timedelta(365), made - timedelta(30)):
        set_clock(monkeypatch, wrong)
        with pytest.raises(DoubtfulDate):
            paper(desk)
    set_clock(monkeypatch, made + timedelta(200))
    assert paper(desk).number == 1


@only_sqlite
def test_a_back_dated_arrival_is_questioned_only_where_the_year_looks_mistyped(desk, begin_on, monkeypatch):
    begin_on(date(2026, 12, 30))
    set_clock(monkeypatch, date(2027, 1, 5))
    assert [paper(desk, day).number for day in (date(2026, 12, 28), date(2027, 1, 2))] == [2, 1]

    for day, why in ((date(2026, 1, 4), "đã ghi đến ngày 30/12/2026"), (date(2020, 1, 4), "sổ mới cho năm 2020")):
        with pytest.raises(DoubtfulDate, match=why):
            paper(desk, day)
        dates.confirm(desk.workspace, day)
        assert paper(desk, day).year == day.year
    assert paper(desk, date(2020, 1, 5)).number == 2
    with pytest.raises(UserError, match="đến hôm nay"):
        dates.confirm(desk.workspace, date(2027, 1, 6))


@only_sqlite
def test_a_watched_folder_keeps_its_files_while_the_clock_is_doubted(desk, begin_on, monkeypatch):
    def look():
        seconds[0] += watching.QUIET_SECONDS
        return watcher.poll()

    start, seconds = begin_on(date(2026, 3, 9)).arrived, [0]
    desk.tray.mkdir()
    watching.watch(desk.workspace, desk.tray)
    watcher = watching.Watcher(desk.workspace, lambda: seconds[0])
    for quiet in range(0, 200, 20):  # far past the longest pause, but seen to go by
        set_clock(monkeypatch, start + timedelta(quiet))
        assert look() == []

    set_clock(monkeypatch, date(2028, 1, 1))
    desk.file(letter())
    look()
    with pytest.raises(DoubtfulDate, match="vanthu confirm-date 01/01/2028"):
        look()

    set_clock(monkeypatch, start + timedelta(200))
    [entry_id] = look()
    entry = desk.worker.see_through(entry_id, read=False)
    assert (entry.year, entry.number, look()) == (2026, 2, [])


def test_a_date_in_the_wrong_year_is_mended_and_its_number_never_comes_back(desk, begin_on, monkeypatch):
    workspace, right = desk.workspace, begin_on(date(2026, 3, 9)).arrived
    entry = orders.confirm(workspace, begin_on(date(2028, 3, 9)), draw_slip, desk.order(CULTURE))
    set_clock(monkeypatch, right)
    with pytest.raises(UserError, match="sổ năm 2028"):
        numbering.set_arrival(workspace, entry, right)
    with pytest.raises(UserError, match="Hãy thu hồi"):
        numbering.set_arrival(workspace, entry, right, other_book=True)

    mended = numbering.set_arrival(workspace, orders.recall(workspace, entry), right, other_book=True)

    assert (mended.id, mended.year, mended.number) == (entry.id, 2026, 2)
    [void] = register.lines(workspace, date(2028, 1, 1), date(2028, 12, 31))
    assert (void.number, "số đến 2 của năm 2026" in void[-1]) == (1, True)
    with pytest.raises(UserError, match="phải từ 2"):
        numbering.set_next_number(workspace, 2028, 1)
    assert begin_on(date(2028, 1, 3)).number == 2
    desk.worker.drain()
    assert backup.check(workspace).problems == ()


@only_sqlite
def test_another_systems_number_moves_with_its_date_or_not_at_all(desk, begin_on):
    workspace = desk.workspace
    numbering.set_companion(workspace, True)
    old = numbering.set_their_number(workspace, begin_on(date(2026, 12, 30)), "7")
    new = numbering.set_their_number(workspace, begin_on(date(2027, 1, 4)), "7")

    for typed in ("7", "007"):
        with pytest.raises(UserError, match="đã dùng"):
            numbering.set_arrival(workspace, new, old.arrived, their_number=typed, other_book=True)
    assert inbox.get(workspace, new.id) == new
    moved = numbering.set_arrival(workspace, new, old.arrived, their_number="8", other_book=True)
    assert (moved.year, moved.incoming_number) == (2026, "8")
