"""A disk, a folder or the database refuses: the message names the cause, and the work can be repeated."""

import errno
import os
import shutil

import pytest

from app.office.arrival import intake
from app.office.dispatch import orders
from app.office.entries import editing, inbox, review
from app.office.upkeep import backup
from app.office.workspace import Workspace
from app.store import database
from app.store.files import StorageError
from app.store.location import Location
from app.store.postgresql.server import WrongPassword
from tests.app.office.desks import draw_slip, letter, only_postgresql, only_sqlite


def refusing(monkeypatch, code):
    """Every file fails at its last step, when it has been written but is not yet safe."""

    def fsync(descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fsync)


@only_sqlite
@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "đã đầy"), (errno.EROFS, "Không có quyền")])
def test_intake_waits_for_a_disk_that_refuses(desk, monkeypatch, code, words):
    [entry_id] = intake.add(desk.workspace, [desk.file(letter())])

    with monkeypatch.context() as patch:
        refusing(patch, code)
        for _ in range(7):
            with pytest.raises(StorageError, match=words):
                desk.worker.step()

    assert not [path for path in desk.workspace.originals.folder.rglob("*") if path.is_file()]
    assert desk.worker.see_through(entry_id).number == 1


@only_sqlite
def test_a_full_destination_gets_no_half_file(desk, monkeypatch):
    entry = desk.receive()
    desk.workspace.originals.keep(b"slip")

    with monkeypatch.context() as patch:
        refusing(patch, errno.ENOSPC)
        entry = orders.confirm(desk.workspace, entry, lambda slip: b"slip")

    assert (entry.status, "đã đầy" in entry.cause) == ("pending", True)
    assert not [path for path in (desk.workspace.folder / "outbox").rglob("*") if path.is_file()]
    desk.worker.resume()
    assert desk.fresh(entry).status == "dispatched"


@only_sqlite
@pytest.mark.parametrize(("pragma", "words"), [("max_page_count = 1", "đã đầy"), ("query_only = ON", "Không có quyền")])
def test_a_full_or_read_only_database_changes_nothing(desk, pragma, words):
    shown = review.load(desk.workspace, desk.receive().id)
    desk.workspace.database.close()  # leaves the one connection that is made next
    with desk.workspace.database.reading() as connection:
        connection.exec_driver_sql(f"PRAGMA {pragma}")

    with pytest.raises(StorageError, match=words):
        editing.correct_header(desk.workspace, shown, {"subject": "dài " * 9_999})
    assert review.load(desk.workspace, shown.entry.id) == shown


def test_a_locked_database_says_so_and_loses_nothing(desk, open_desk, monkeypatch):
    entry = desk.receive()
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    impatient = open_desk().workspace

    with desk.workspace.database.writing():
        assert inbox.get(impatient, entry.id) == entry
        with pytest.raises(StorageError, match="khóa"):
            orders.file_for_information(impatient, entry)
    assert orders.confirm(impatient, entry, draw_slip).status == "dispatched"


@only_sqlite
@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody move an open database")
def test_a_workspace_that_vanishes_takes_no_more_work(desk, home):
    entry = desk.receive()
    home.rename(away := home.with_name("đi vắng"))

    with pytest.raises(StorageError, match="Không tìm thấy"):
        orders.file_for_information(desk.workspace, entry)
    away.rename(home)
    assert orders.file_for_information(desk.workspace, entry).status == "filed"


@only_sqlite
def test_a_lost_database_is_not_silently_replaced_by_an_empty_one(desk, home):
    desk.receive()
    desk.workspace.close()
    (home / "vanthu.sqlite3").unlink()

    with pytest.raises(StorageError, match="vanthu restore"):
        Workspace.open()


@only_postgresql
def test_a_shared_folder_that_is_away_holds_up_work_without_spoiling_it(desk, open_desk):
    [entry_id] = intake.add(desk.workspace, [desk.file(letter())])
    folder = desk.workspace.folder
    folder.rename(away := folder.with_name("đi vắng"))

    for attempt in (open_desk, desk.worker.step):
        with pytest.raises(StorageError, match="Không tìm thấy"):
            attempt()
    assert not folder.exists()
    shutil.move(away, folder)
    assert desk.worker.see_through(entry_id).number == 1


@only_postgresql
def test_a_dropped_connection_and_a_wrong_password_are_named(desk, server, home, monkeypatch, tmp_path):
    entry, name = desk.receive(), Location.of(home).address.rpartition("/")[2]

    def cut_off():
        with desk.workspace.database.writing() as connection:
            server.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")
            connection.exec_driver_sql("SELECT 1")

    with pytest.raises(StorageError, match="Không kết nối được"):
        cut_off()
    assert orders.file_for_information(desk.workspace, entry).status == "filed"
    assert backup.check(desk.workspace).problems == ()
    monkeypatch.setenv("PGPASSFILE", str(tmp_path / "none"))
    with pytest.raises(WrongPassword):
        Workspace.open()
