"""Walks the whole table through the real use cases."""

from datetime import date
from itertools import count
from typing import get_args

import pytest

from app.office.arrival import holds, intake, numbering, secrecy, watching
from app.office.dispatch import amending, orders
from app.office.entries import deletion, review
from app.office.people import save_person
from app.office.setup import routing_tables
from app.office.setup.office import choose_office
from app.office.upkeep import backup, places, restore, sharing
from app.office.workflow import EVERYONE, TABLE, Action, NotAllowed, Person
from app.store.entries import create, status_of, store
from app.store.entry import Status
from app.store.history import history
from app.store.routing_tables import RULES
from nlp.messages import UserError
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite

TODAY = date.today()
ON_AN_ENTRY = {
    Action.STOP: lambda desk, entry: holds.cancel(desk.workspace, [entry.id]),
    Action.OVERRULE: lambda desk, entry: holds.overrule(desk.workspace, entry),
    Action.RETRY: lambda desk, entry: holds.retry(desk.workspace, entry),
    Action.MERGE: lambda desk, entry: holds.merge(desk.workspace, entry),
    Action.DISMISS: lambda desk, entry: holds.dismiss(desk.workspace, entry),
    Action.DISPATCH: lambda desk, entry: orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE)),
    Action.SUBMIT: lambda desk, entry: orders.wait_for_leader(desk.workspace, entry),
    Action.INSTRUCT: lambda desk, entry: orders.record_instruction(desk.workspace, entry, "Chủ tịch", "Làm ngay"),
    Action.FILE: lambda desk, entry: orders.file_for_information(desk.workspace, entry),
    Action.RETURN: lambda desk, entry: orders.return_to_sender(desk.workspace, entry, "nhầm"),
    Action.REPEAT: lambda desk, entry: orders.repeat(desk.workspace, entry),
    Action.RECALL: lambda desk, entry: orders.recall(desk.workspace, entry),
    Action.FINISH: lambda desk, entry: orders.mark_done(desk.workspace, entry),
    Action.RESUME: lambda desk, entry: orders.resume_work(desk.workspace, entry),
    Action.REOPEN: lambda desk, entry: orders.reopen(desk.workspace, entry),
    Action.SET_DUE: lambda desk, entry: amending.set_due(desk.workspace, entry, TODAY, draw_slip),
    Action.SUPPLEMENT: lambda desk, entry: amending.supplement(
        desk.workspace, entry, draw_slip, [desk.order(ECONOMY).lead]
    ),
    Action.SET_ARRIVAL: lambda desk, entry: numbering.set_arrival(desk.workspace, entry, TODAY),
    Action.ATTACH: lambda desk, entry: intake.attach(
        desk.workspace, desk.readers, entry, [desk.file("Phụ lục", "a.txt")]
    ),
    Action.ANNOTATE: lambda desk, entry: orders.annotate(desk.workspace, entry, received_by="An", note=""),
    Action.CORRECT: lambda desk, entry: review.correct_header(
        desk.workspace, review.load(desk.workspace, entry.id), {"subject": "họp"}
    ),
    Action.MARK_SECRET: lambda desk, entry: secrecy.mark_secret(desk.workspace, entry),
    Action.DELETE: lambda desk, entry: deletion.delete_document(desk.workspace, entry),
}
ON_THE_OFFICE = {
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
    for role in ("clerk", "officer"):
        save_person(desk.workspace.database, desk.workspace.person, Person(role, "", role))
    return {"admin": desk, "clerk": open_desk("clerk"), "officer": open_desk("officer")}


def entry_that_is(desk, status, twin):
    """A bare one. What has not been taken in has no number."""
    with desk.workspace.database.writing() as connection:
        entry_id = create(connection, status, "a.txt", "quantri", TODAY)
        if status in ("queued", "secret", "duplicate", "kept"):
            return store(connection, entry_id, duplicate_of=twin.id)
        entry = store(connection, entry_id, year=TODAY.year, number=next(_numbers), subject="họp")
        if status in ("pending", "dispatched"):
            slip = desk.workspace.originals.keep(b"%PDF")
            orders.assign(connection, entry, desk.order(CULTURE).lead, "lead", slip, desk.workspace.host)
        return entry


def test_every_action_has_a_row_and_is_walked_here():
    assert set(TABLE) == set(Action) == {*ON_AN_ENTRY, *ON_THE_OFFICE, *UNGUARDED}
    assert all(TABLE[action].starts for action in ON_AN_ENTRY)


def test_what_each_role_may_do():
    officer, clerk, admin = (
        {action for action in Action if action.allows(Person("a", "A", role))} for role in ("officer", "clerk", "admin")
    )
    assert {action.name for action in officer} == {"READ", "KEEP", "CORRECT", "FINISH", "RESUME", "BACK_UP"}
    assert officer < clerk < admin == set(Action)
    admins_alone = "DELETE SET_OFFICE EDIT_TABLES GIVE_ROLES CHANGE_MODELS KEEP_BACKUPS RESTORE MOVE"
    assert {action.name for action in admin - clerk} == set(admins_alone.split())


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
