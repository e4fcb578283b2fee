import os
import sqlite3
import stat
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from app.office import knowledge, people
from app.office.arrival import intake
from app.office.entries import review
from app.office.setup import routing_tables
from app.office.upkeep import backup, restore
from app.office.workflow import Person
from app.office.workspace import Workspace
from app.store import schema
from app.store.location import DATABASE, Location
from app.store.rows.entry import Conflict
from app.store.rows.routing_tables import AGENCY_NAMES, CALENDAR, DELEGATIONS, DESTINATIONS, RULES, AgencyName, Saved
from app.store.tables import metadata
from nlp.messages import UserError
from nlp.records import replace
from routing_rules.office.settings import CalendarDay, CatalogueEntry, Delegation, Destination, Rule
from tests.app.office.desks import CULTURE, ECONOMY, OFFICE, only_sqlite
from tests.app.office.later_release import later_release


def install_later_release(monkeypatch, folder, **options):
    for name, value in later_release(folder, **options).items():
        monkeypatch.setattr(schema, name, value)


def test_the_migrations_give_the_declared_tables(workspace):
    options = {"include_name": lambda name, kind, _: kind != "table" or not name.startswith("search")}
    with workspace.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []
    newest_first = [script.revision for script in ScriptDirectory(schema.MIGRATIONS).walk_revisions()]
    assert tuple(reversed(newest_first)) == schema.REVISIONS


def test_an_upgrade_is_backed_up_first_and_an_older_program_then_refuses(desk, open_desk, monkeypatch, tmp_path):
    before = review.load(desk.workspace, desk.receive().id)

    with monkeypatch.context() as patch:
        install_later_release(patch, tmp_path / "later")
        upgraded = open_desk().workspace
        assert review.load(upgraded, before.entry.id) == before
        [saved] = (upgraded.folder / "backups").iterdir()

    with pytest.raises(UserError, match="mới hơn"):
        open_desk()
    with pytest.raises(UserError, match="mới hơn"):
        review.mark_reviewed(desk.workspace, before)
    restore.restore_home(saved, tmp_path / "elsewhere")
    with Workspace.open(tmp_path / "elsewhere") as elsewhere:
        assert review.load(elsewhere, before.entry.id).analysis == before.analysis


def test_a_migration_that_fails_leaves_the_old_format(desk, open_desk, monkeypatch, tmp_path):
    before = review.load(desk.workspace, desk.receive().id)

    with monkeypatch.context() as patch:
        install_later_release(patch, tmp_path / "later", ending="1 / 0")
        with pytest.raises(ZeroDivisionError):
            open_desk()

    assert review.load(open_desk().workspace, before.entry.id) == before


@pytest.mark.skipif(os.name != "posix", reason="Windows has no modes")
def test_a_new_workspace_is_its_owners_alone(home):
    home.mkdir(0o755)
    with Workspace.open() as workspace:
        backup.back_up(workspace)
        assert [path for path in (home, *home.rglob("*")) if stat.S_IMODE(path.stat().st_mode) & 0o077] == []


def test_a_later_seed_never_overwrites_an_admins_change(desk, open_desk, monkeypatch):
    changed, removed, untouched = routing_tables.rows(desk.workspace, DESTINATIONS)[:3]
    mine = replace(changed.value, name="Tên do quản trị viên đặt")
    routing_tables.save(desk.workspace, DESTINATIONS, [replace(changed, value=mine)], [removed])
    later = [Destination(row.value.id, "Tên mới") for row in (changed, removed, untouched)] + [
        Destination("moi", "Mới")
    ]
    monkeypatch.setattr(knowledge, "seed_destinations", lambda office: tuple(later))

    names = [destination.name for destination in open_desk().workspace.context().destinations]

    assert names == ["Tên do quản trị viên đặt", "Tên mới", "Mới"]


def test_what_an_admin_saves_reaches_every_desk_and_the_undecided_entries(desk, open_desk):
    entry, admin = desk.receive(), open_desk(host="may-2").workspace
    rule = Rule("muoi", desk.destination(ECONOMY).id, keyword="sốt xuất huyết")
    values = {
        RULES: rule,
        CALENDAR: CalendarDay(date(2027, 1, 2), name="Nghỉ thêm"),
        DELEGATIONS: Delegation("1", "ubnd-xa", code="1.000001", since=date(2026, 1, 1)),
        AGENCY_NAMES: AgencyName("Ban Mẫu", "so-y-te"),
    }
    for table, value in values.items():
        routing_tables.save(admin, table, [Saved(value)])
    routing_tables.replace_catalogue(admin, [listed := CatalogueEntry("1.000001", "Cấp thẻ", ("Sở Y tế",))])
    intake.reconsider(admin)

    context = desk.workspace.context()
    assert (context.calendar, context.delegations) == ((values[CALENDAR],), (values[DELEGATIONS],))
    assert (context.catalogue, context.names) == ((listed,), {"Ban Mẫu": "so-y-te"})
    assert desk.fresh(entry).lead_name == ECONOMY
    with pytest.raises(Conflict):
        routing_tables.save(desk.workspace, RULES, [Saved(replace(rule, id="khac")), Saved(rule)])
    assert desk.workspace.context().rules == context.rules


@only_sqlite
def test_a_name_that_the_directory_lacks_is_listed_for_the_admin(desk):
    desk.receive("Tên thủ tục: Cấp thẻ\nTrình tự thực hiện: Nộp hồ sơ.\nCơ quan thực hiện: Ban Mẫu Alpha; Sở Y tế")

    assert [row.value for row in routing_tables.rows(desk.workspace, AGENCY_NAMES)] == [AgencyName("Ban Mẫu Alpha")]


@only_sqlite
def test_another_office_gets_its_own_units(desk):
    def units(context):
        return {each.name for each in context.destinations if each.unit and each.active}

    desk.destination(CULTURE, email="vh@example.org")
    routing_tables.save(desk.workspace, RULES, [Saved(Rule("cu", desk.destination(ECONOMY).id, keyword="chợ"))])
    assert desk.workspace.context_as(OFFICE) == desk.workspace.context()
    department = units(desk.workspace.context_as("Sở Y tế tỉnh Lào Cai"))

    assert desk.workspace.set_office("so y te tinh yen bai") == "Sở Y tế tỉnh Lào Cai"
    assert units(desk.workspace.context()) == department
    assert CULTURE not in department
    assert [rule.active for rule in desk.workspace.context().rules if rule.id == "cu"] == [False]


def test_the_first_person_is_the_admin_and_one_admin_always_remains(workspace, open_desk):
    second = open_desk("vanthu").workspace
    assert (workspace.person.role, second.person.role) == ("admin", "officer")

    with pytest.raises(UserError, match="Chỉ quản trị viên"):
        people.save_person(second.database, second.person, replace(second.person, role="admin"))
    with pytest.raises(UserError, match="ít nhất một"):
        people.save_person(workspace.database, workspace.person, replace(workspace.person, role="clerk"))
    people.save_person(workspace.database, workspace.person, replace(second.person, name="Nguyễn Văn A", role="clerk"))
    assert second.person == Person("vanthu", "Nguyễn Văn A", "clerk", 2)


def test_opening_waits_for_another_window_that_is_making_the_database(tmp_path):
    home = tmp_path / "new"
    Location.of(home).connect().close()
    with closing(sqlite3.connect(home / DATABASE, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        ending = threading.Timer(0.3, other.rollback)
        ending.start()
        with Workspace.open(home) as workspace:
            assert workspace.person.role == "admin"
        ending.join()


def test_windows_that_start_together_make_one_workspace(home):
    def start(login):
        with Workspace.open(login=login) as workspace:
            return workspace.person.role, len(workspace.context().destinations)

    with ThreadPoolExecutor(4) as threads:
        roles, counts = zip(*threads.map(start, "abcd"), strict=True)

    assert sorted(roles) == ["admin", "officer", "officer", "officer"]
    assert len(set(counts)) == 1
