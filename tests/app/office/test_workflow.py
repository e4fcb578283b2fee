"""Walks the whole table through the real use cases."""

from datetime import date
from itertools import count
from typing import get_args

import pytest

from app.office.arrival import holds, intake, numbering, secrecy, splitting, watching
from app.office.dispatch import amending, for_leaders, late_work, orders
from app.office.dispatch.division import TaskShare, whole_piece
from app.office.entries import deletion, editing, review
from app.office.people import join_unit, save_person
from app.office.setup import routing_tables
from app.office.setup.office import choose_office
from app.office.upkeep import backup, places, restore, sharing
from app.office.work import closing, handling, requests
from app.office.workflow import EVERYONE, TABLE, Action, NotAllowed, Person
from app.store.rows.entries import create, status_of, store
from app.store.rows.entry import Status
from app.store.rows.history import history
from app.store.rows.pieces import pieces_of, save_piece
from app.store.rows.routing_tables import RULES
from nlp.messages import UserError
from nlp.records import replace
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite

TODAY = date.today()


def split_bare(desk, entry):
    """A bare entry is no stack, which is looked at only once the action is allowed."""
    try:
        splitting.split(desk.workspace, entry, desk.readers)
    except UserError as error:
        if "chỉ thấy một văn bản" not in str(error):
            raise


ON_AN_ENTRY = {
    Action.STOP: lambda desk, entry: holds.cancel(desk.workspace, [entry.id]),
    Action.OVERRULE: lambda desk, entry: holds.overrule(desk.workspace, entry),
    Action.RETRY: lambda desk, entry: holds.retry(desk.workspace, entry),
    Action.MERGE: lambda desk, entry: holds.merge(desk.workspace, entry),
    Action.DISMISS: lambda desk, entry: holds.dismiss(desk.workspace, entry),
    Action.DISPATCH: lambda desk, entry: orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE)),
    Action.APPROVE: lambda desk, entry: for_leaders.approve(desk.workspace, entry, draw_slip, desk.order(CULTURE)),
    Action.SUBMIT: lambda desk, entry: orders.wait_for_leader(desk.workspace, entry),
    Action.INSTRUCT: lambda desk, entry: orders.record_instruction(desk.workspace, entry, "Chủ tịch", "Làm ngay"),
    Action.FILE: lambda desk, entry: orders.file_for_information(desk.workspace, entry),
    Action.RETURN: lambda desk, entry: orders.return_to_sender(desk.workspace, entry, "nhầm"),
    Action.REPEAT: lambda desk, entry: orders.repeat(desk.workspace, entry),
    Action.RECALL: lambda desk, entry: orders.recall(desk.workspace, entry),
    Action.FINISH: lambda desk, entry: closing.finish(desk.workspace, entry),
    Action.RESUME: lambda desk, entry: closing.resume(desk.workspace, entry),
    Action.REOPEN: lambda desk, entry: orders.reopen(desk.workspace, entry),
    Action.SET_DUE: lambda desk, entry: amending.set_due(desk.workspace, entry, TODAY, draw_slip),
    Action.SUPPLEMENT: lambda desk, entry: amending.supplement(
        desk.workspace, entry, draw_slip, [desk.order(ECONOMY).lead]
    ),
    Action.GIVE_LATE: lambda desk, entry: late_work.give(
        desk.workspace, entry, [TaskShare("Kiểm kê", "", desk.order(CULTURE).lead)], draw_slip
    ),
    Action.SET_ARRIVAL: lambda desk, entry: numbering.set_arrival(desk.workspace, entry, TODAY),
    Action.ATTACH: lambda desk, entry: intake.attach(
        desk.workspace, desk.readers, entry, [desk.file("Phụ lục", "a.txt")]
    ),
    Action.SPLIT: split_bare,
    Action.ANNOTATE: lambda desk, entry: orders.annotate(desk.workspace, entry, received_by="An", note=""),
    Action.CORRECT: lambda desk, entry: editing.correct_header(
        desk.workspace, review.load(desk.workspace, entry.id), {"subject": "họp"}
    ),
    Action.MARK_SECRET: lambda desk, entry: secrecy.mark_secret(desk.workspace, entry),
    Action.DELETE: lambda desk, entry: deletion.delete_document(desk.workspace, entry),
}
ON_A_PIECE = {
    Action.ACCEPT: lambda desk, pieces: handling.accept(desk.workspace, pieces),
    Action.HAND_OVER: lambda desk, pieces: handling.hand_over(desk.workspace, pieces, "officer"),
    Action.NOTE: lambda desk, pieces: handling.add_note(desk.workspace, pieces, "đang làm"),
    Action.ASK: lambda desk, pieces: handling.send_back(desk.workspace, pieces, "nhầm"),
    Action.REDIRECT: lambda desk, pieces: requests.move_due(desk.workspace, pieces, TODAY, draw_slip),
    Action.CLOSE: lambda desk, pieces: closing.close(desk.workspace, pieces, None),
    Action.REOPEN_WORK: lambda desk, pieces: closing.reopen(desk.workspace, pieces),
}
ON_THE_OFFICE = {
    Action.JOIN_UNIT: lambda desk: join_unit(
        desk.workspace.database, desk.workspace.login, desk.destination(CULTURE).id
    ),
    Action.ADD: lambda desk: intake.add(desk.workspace, [desk.file(letter())]),
    Action.SET_NUMBERING: lambda desk: numbering.set_next_number(desk.workspace, TODAY.year, 5),
    Action.WATCH: lambda desk: watching.watch(desk.workspace, None),
    Action.SET_OFFICE: lambda desk: choose_office(desk.workspace, None),
    Action.EDIT_TABLES: lambda desk: routing_tables.save(desk.workspace, RULES),
    Action.GIVE_ROLES: lambda desk: save_person(
        desk.workspace.database, desk.workspace.person, Person("x", "", "admin")
    ),
    Action.CHANGE_MODELS: lambda desk: desk.workspace.activate_model(None),
    Action.BACK_UP: lambda desk: backup.back_up(desk.workspace),
    Action.KEEP_BACKUPS: lambda desk: places.choose_folder(desk.workspace, desk.tray.with_name("ổ khác")),
    Action.RESTORE: lambda desk: restore.restore(desk.workspace, desk.file(b"not a backup")),
    Action.MOVE: lambda desk: sharing.move(desk.workspace, "not an address", desk.tray),
}
# Everyone may do these. KEEP is tested with the corrections.
UNGUARDED = {Action.READ, Action.KEEP}

_numbers = count(1000)


@pytest.fixture
def desks(desk, open_desk):
    for role in ("clerk", "leader", "officer"):
        save_person(desk.workspace.database, desk.workspace.person, Person(role, "", role))
    return {"admin": desk, "clerk": open_desk("clerk"), "leader": open_desk("leader"), "officer": open_desk("officer")}


def entry_that_is(desk, status, twin, state="new"):
    """A bare one. What has not been taken in has no number."""
    with desk.workspace.database.writing() as connection:
        entry_id = create(connection, status, "a.txt", "quantri", TODAY)
        if status in ("queued", "secret", "duplicate", "kept"):
            return store(connection, entry_id, duplicate_of=twin.id)
        entry = store(connection, entry_id, year=TODAY.year, number=next(_numbers), subject="họp")
        if status in ("pending", "dispatched", "done"):
            lead, slip = desk.order(CULTURE).lead, desk.workspace.originals.keep(b"%PDF")
            orders.assign(connection, entry, lead, "lead", slip, desk.workspace.host)
            piece = whole_piece(entry_id, lead, "lead")
            save_piece(connection, replace(piece, state="closed" if status == "done" else state))
            entry = store(connection, entry_id, lead_id=lead.destination_id)
        return entry


def test_every_action_has_a_row_and_is_walked_here():
    assert set(TABLE) == set(Action) == {*ON_AN_ENTRY, *ON_A_PIECE, *ON_THE_OFFICE, *UNGUARDED}
    assert all(TABLE[action].starts for action in ON_AN_ENTRY)


def test_what_each_role_may_do():
    officers = "READ KEEP CORRECT BACK_UP JOIN_UNIT ACCEPT HAND_OVER NOTE ASK CLOSE REOPEN_WORK"
    clerk, leader, officer, admin = (
        {action for action in Action if action.allows(Person("a", "A", role))} for role in EVERYONE
    )
    assert {action.name for action in officer} == set(officers.split())
    assert {action.name for action in leader - clerk} == {"APPROVE"}
    assert admin == set(Action) - {Action.APPROVE}
    admins_alone = "DELETE SET_OFFICE EDIT_TABLES GIVE_ROLES CHANGE_MODELS KEEP_BACKUPS RESTORE MOVE"
    assert {action.name for action in admin - clerk - leader - officer} == set(admins_alone.split())


@only_sqlite
def test_each_role_in_each_status_is_let_through_or_refused_as_the_table_says(desks):
    admin = desks["admin"]
    twin = intake.add_without_file(admin.workspace, {"subject": "bản trước"})
    for status in get_args(Status):
        entry = entry_that_is(admin, status, twin)
        tried = set()
        for role in EVERYONE:
            desk, person = desks[role], desks[role].workspace.person
            for action, use in ON_AN_ENTRY.items():
                case = f"{role} {action.name} {status}"
                if not action.allows(person, entry):
                    before = history(admin.workspace.database, limit=1)
                    if action is Action.STOP and action.allows(person):  # it passes over what is not at work
                        assert use(desk, entry) == 0, case
                    else:
                        with pytest.raises(UserError) as refusal:
                            use(desk, entry)
                        assert refusal.type is NotAllowed, case
                    assert history(admin.workspace.database, limit=1) == before, case
                    continue
                desk.workspace.require(action, entry)
                if action in tried:  # what it does is the same for each role
                    continue
                tried.add(action)
                use(desk, used := entry_that_is(admin, status, twin))
                with admin.workspace.database.reading() as connection:
                    after = status_of(connection, used.id)
                delivered = {"dispatched", "review"} if {status, *TABLE[action].ends} & {"pending", "recalling"} else ()
                assert after in (None, status, *TABLE[action].ends, *delivered), case


@only_sqlite
def test_work_is_open_to_its_own_units_officers_and_to_others_as_the_table_says(desks, open_desk):
    admin = desks["admin"]
    desks["stranger"], desks["unplaced"] = open_desk("stranger"), open_desk("unplaced")
    for login, unit in (("officer", CULTURE), ("stranger", ECONOMY)):
        join_unit(admin.workspace.database, login, admin.destination(unit).id)
    with pytest.raises(NotAllowed, match="đã thuộc một đơn vị"):
        join_unit(admin.workspace.database, "stranger", admin.destination(CULTURE).id)
    for action, use in ON_A_PIECE.items():
        for state in ("new", "accepted", "closed"):
            entry = entry_that_is(admin, "dispatched", None, state)
            with admin.workspace.database.reading() as connection:
                pieces = pieces_of(connection, entry.id)
            allowed = [name for name, desk in desks.items() if action.allows(desk.workspace.person, entry, pieces[0])]
            assert not {"stranger", "unplaced"} & set(allowed)
            assert bool(allowed) == (state in TABLE[action].states)
            for name in desks.keys() - allowed:
                with pytest.raises(NotAllowed):
                    use(desks[name], pieces)
            if allowed:
                assert use(desks[allowed[-1]], pieces).version > entry.version


@pytest.mark.parametrize("role", EVERYONE)
@only_sqlite
def test_each_role_may_change_the_office_as_the_table_says(desks, role):
    desk = desks[role]
    for action, use in ON_THE_OFFICE.items():
        before = desk.workspace.changes()
        if not action.allows(desk.workspace.person):
            with pytest.raises(NotAllowed):
                use(desk)
            assert desk.workspace.changes() == before, action
        elif action in (Action.RESTORE, Action.MOVE):  # past the role, they stop at what they were given
            with pytest.raises(UserError) as refusal:
                use(desk)
            assert refusal.type is not NotAllowed
        else:
            use(desk)


def test_a_role_that_is_taken_away_counts_at_once_and_a_watched_file_waits_for_it(desks):
    def give(role):
        person = clerk.workspace.person
        save_person(admin.database, admin.person, Person(person.login, "", role, person.version))

    def look():
        seconds[0] += watching.QUIET_SECONDS
        return watcher.poll()

    admin, clerk, seconds = desks["admin"].workspace, desks["clerk"], [0]
    clerk.file(letter())
    watching.watch(clerk.workspace, clerk.tray)
    watcher = watching.Watcher(clerk.workspace, lambda: seconds[0])
    give("officer")
    with pytest.raises(NotAllowed, match="clerk không có vai trò văn thư"):
        look()

    give("clerk")
    [entry_id] = look() + look()
    give("officer")
    assert clerk.worker.see_through(entry_id, read=False).number == 1  # what a clerk queued, any worker finishes
