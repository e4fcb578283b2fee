"""Backups on request and each day."""

import itertools
import os
import shutil
import subprocess
import sys
import zipfile
from datetime import date, datetime, timedelta
from threading import Event

import pytest

from app.cli.main import main
from app.office.arrival import secrecy
from app.office.entries import deletion, review
from app.office.upkeep import backup, places, restore
from app.office.upkeep import daily_backup as daily
from app.store.copies.scratch import scratch_in
from app.store.copies.vault import Vault
from app.store.files import PARTIAL
from app.store.location import DATABASE
from nlp.messages import UserError
from nlp.records import replace
from tests.app.office.desks import holding, letter, only_postgresql, only_sqlite


@pytest.fixture(autouse=True)
def admin_at_the_keyboard(monkeypatch):
    monkeypatch.setattr("getpass.getuser", lambda: "quantri")


def look(desk):
    """One look of a program that has just started."""
    return daily.Daily(desk.workspace).poll(Event())


def let_days_pass(workspace, days=1):
    last = places.state_of(workspace.folder).daily
    places.note_backup(workspace.folder, daily=replace(last, at=last.at - timedelta(days)))


@only_postgresql
def test_the_office_makes_one_backup_a_day_and_copies_each_original_once(desk, open_desk):
    workspace, other, vault = desk.workspace, open_desk("vanthu", "may-2"), places.own_vault(desk.workspace)
    assert not look(desk)
    desk.receive(letter(1))
    assert (look(other), look(desk), look(other)) == (True, False, False)
    [first], [original] = vault.archives(), vault.folder.glob("originals/*/*")
    stamp = original.stat().st_mtime_ns

    let_days_pass(workspace)
    assert (look(desk), list(vault.archives())) == (True, [first])
    desk.receive(letter(2))
    let_days_pass(workspace)
    assert look(desk)

    last = places.state_of(workspace.folder).last
    assert (last.path != first, last.at.astimezone().date()) == (True, date.today())
    assert (zipfile.ZipFile(last.path).namelist(), len(vault.checksums())) == ([DATABASE], 2)
    assert original.stat().st_mtime_ns == stamp


@only_sqlite
def test_a_week_of_days_and_a_month_of_weeks_are_kept(desk):
    desk.receive()
    first = daily.back_up_now(desk.workspace, Event()).path
    for days in range(60):
        shutil.copy(first, first.with_name(f"vanthu-{datetime(2026, 3, 31) - timedelta(days):%Y%m%d}-080000-000.zip"))
    desk.receive(letter(2))

    daily.back_up_now(desk.workspace, Event())

    kept = [f"{made:%d/%m}" for made in Vault(first.parent).archives().values()]
    assert kept[1:] == ["31/03", "30/03", "29/03", "28/03", "27/03", "26/03", "22/03"]


@only_sqlite
def test_the_chosen_folder_alone_brings_back_an_office_and_its_later_numbers(desk, open_desk, tmp_path):
    desk.receive(letter(1))
    vault = Vault(places.choose_folder(desk.workspace, tmp_path / "ổ khác").folder)
    assert look(desk)
    desk.receive(letter(2))
    assert not look(desk)

    [made] = vault.archives()
    restore.restore_home(made, tmp_path / "máy mới")

    new = open_desk(home=tmp_path / "máy mới")
    assert (new.receive(letter(3)).number, new.found(), backup.check(new.workspace).problems) == (3, [3, 2, 1], ())
    assert look(new)


@only_sqlite
def test_a_chosen_disk_or_desk_that_is_away_is_told_of_and_stood_in_for(desk, open_desk, tmp_path):
    workspace, other = desk.workspace, open_desk("vanthu", "may-2")
    desk.receive()
    with pytest.raises(UserError, match="nằm ngoài"):
        places.choose_folder(workspace, workspace.folder / "backups")
    places.choose_folder(workspace, disk := tmp_path / "usb")
    disk.rename(away := tmp_path / "rút ra")

    with pytest.raises(UserError, match="Không tìm thấy"):
        look(desk)
    state = places.state_of(workspace.folder)
    assert ("Không tìm thấy" in state.trouble, state.daily.path.exists(), disk.exists()) == (True, True, False)

    away.rename(disk)
    assert look(desk)
    state = places.state_of(workspace.folder)
    assert (state.trouble, state.daily.path.is_relative_to(disk)) == (None, True)
    for expected in (False, True):
        let_days_pass(workspace)
        assert look(other) == expected


@pytest.mark.parametrize(("kind", "erase"), [("sqlite", secrecy.mark_secret), ("postgresql", deletion.delete_document)])
def test_an_erasure_reaches_the_daily_backups_at_the_next_look(desk, erase, tmp_path):
    doomed, _ = desk.receive(letter(1, body="Ổ dịch ở thôn Zuluzulu.")), desk.receive(letter(2))
    looking = daily.Daily(desk.workspace, itertools.count(0, 60).__next__)
    assert looking.poll(Event())
    made = places.state_of(desk.workspace.folder).daily.path
    assert b"zuluzulu" in zipfile.ZipFile(made).read(DATABASE)

    erase(desk.workspace, doomed)
    looking.poll(Event())

    assert not holding(desk.workspace.folder, "uluzulu")
    assert b"uluzulu" not in zipfile.ZipFile(made).read(DATABASE)
    assert restore.restore_home(made, tmp_path / "máy mới").lost == ()


@only_sqlite
def test_a_missing_folder_is_made_and_a_backup_that_took_its_name_is_moved_in(desk, tmp_path, capsys):
    desk.receive()
    backup.back_up(desk.workspace).path.rename(tmp_path / "cũ")

    assert [main(["backup", str(tmp_path / name)]) for name in ("sao-luu", "sao-luu", "cũ", "vắng/sao-luu")] == [
        0,
        0,
        0,
        1,
    ]

    assert [len(list((tmp_path / name).iterdir())) for name in ("sao-luu", "cũ")] == [2, 2]
    assert "Không tìm thấy" in capsys.readouterr().err


@only_sqlite
def test_a_damaged_original_fails_both_commands_unless_a_daily_backup_has_it(desk, tmp_path, capsys):
    saved = review.load(desk.workspace, desk.receive(letter(1), "còn.txt").id).original
    look(desk)
    spoilt = review.load(desk.workspace, desk.receive(letter(2), "hỏng.txt").id).original
    for path in (saved, spoilt):
        path.write_bytes(b"sua")

    made = tmp_path / "a.zip"
    assert main(["backup", str(made)]) == 1
    assert "thiếu 1 bản gốc" in capsys.readouterr().err
    with zipfile.ZipFile(made, "a") as archive:  # as release 0.3.0 saved it
        archive.write(spoilt, spoilt.relative_to(desk.workspace.folder))
    assert main(["restore", str(made)]) == 1

    assert ": hỏng.txt." in capsys.readouterr().err
    assert saved.read_text("utf-8") == letter(1)


@only_sqlite
@pytest.mark.skipif(os.name != "posix", reason="it needs symbolic links")
def test_a_backup_to_another_disk_needs_no_room_in_the_workspace(desk, home, tmp_path):
    desk.receive()
    desk.workspace.close()
    (home / "backups").rmdir()
    for name in ("backups", f"{DATABASE}-shm"):  # as on a full disk, neither can be written
        (home / name).symlink_to(tmp_path / "vắng" / name)

    made = backup.back_up_home(tmp_path / "ổ khác")

    assert list(made.path.parent.iterdir()) == [made.path]
    assert len(zipfile.ZipFile(made.path).namelist()) == 2


def test_what_a_killed_run_left_goes_and_a_living_runs_folder_stays(tmp_path):
    dying = "import os, pathlib, sys\nfrom app.store.copies.scratch import scratch_in\n"
    dying += "with scratch_in(pathlib.Path(sys.argv[1])): os._exit(9)"
    with scratch_in(tmp_path) as living:
        assert subprocess.run([sys.executable, "-c", dying, tmp_path], check=False).returncode == 9
        (old := tmp_path / f".cũ{PARTIAL}").touch()
        os.utime(old, (0, 0))
        assert len(list(tmp_path.iterdir())) == 3

        with scratch_in(tmp_path) as next_one:
            assert set(tmp_path.iterdir()) == {living, next_one}
