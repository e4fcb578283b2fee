"""Check, deletion and the move to a server."""

import os
import shutil
import stat
from datetime import date

import pytest

from app.office.dispatch import orders
from app.office.entries import deletion, editing, review
from app.office.reports import register
from app.office.upkeep import backup, sharing
from app.store.files import StorageError
from app.store.rows.history import history
from benchmarks.postgres import PASSWORD
from nlp.messages import UserError
from tests.app.office.desks import CULTURE, draw_slip, holding, letter, only_sqlite

TODAY = date.today()


def a_days_work(desk):
    shown = review.load(desk.workspace, desk.receive(letter(1, body="Ổ dịch ở thôn Zuluzulu.")).id)
    shown = editing.correct_header(desk.workspace, shown, {"urgency": "khẩn"})
    shown = review.mark_reviewed(desk.workspace, shown)
    return review.load(desk.workspace, orders.confirm(desk.workspace, shown.entry, draw_slip).id)


def assert_goes_on_from(before, desk):
    after = review.load(desk.workspace, before.entry.id)
    assert (after.entry, after.analysis) == (before.entry, before.analysis)
    assert desk.found(text="zuluzulu") == [1]
    assert desk.receive(letter(99)).number == 2
    assert backup.check(desk.workspace).problems == ()


def test_check_names_a_changed_and_a_missing_original(desk):
    changed, missing = (review.load(desk.workspace, desk.receive(letter(n), f"{n}.txt").id).original for n in (1, 2))
    changed.write_bytes(b"sua")
    missing.unlink()

    findings = backup.check(desk.workspace)

    assert (findings.entries, sorted(problem[:5] for problem in findings.problems)) == (2, ["1.txt", "2.txt"])
    assert backup.back_up(desk.workspace).missing == 2
    assert desk.receive(letter(1)).status == "duplicate"
    assert len(backup.check(desk.workspace).problems) == 1


def test_deleting_leaves_the_registers_line_and_nothing_else(desk, open_desk):
    before, other = a_days_work(desk), desk.receive(letter(2))
    shutil.rmtree(desk.workspace.folder / "outbox" / CULTURE)
    line = register.lines(desk.workspace, TODAY, TODAY)[0]
    with pytest.raises(UserError, match="Chỉ quản trị viên"):
        deletion.delete_document(open_desk("vanthu").workspace, before.entry)

    deletion.delete_document(desk.workspace, before.entry, "có thông tin cá nhân")

    assert register.lines(desk.workspace, TODAY, TODAY)[0] == line._replace(note="Khẩn; Đã xóa tệp")
    assert review.load(desk.workspace, before.entry.id).analysis.document.text == ""
    assert list(review.reviewed_documents(desk.workspace)) == desk.found(text="zuluzulu") == []
    assert desk.workspace.context().precedents == ()
    assert not holding(desk.workspace.folder, "uluzulu")
    assert history(desk.workspace.database, before.entry.id)[0].text == "Xóa văn bản: có thông tin cá nhân"
    assert review.load(desk.workspace, other.id).original.exists()
    assert backup.check(desk.workspace) == backup.Findings(2, 1, ())


@only_sqlite
def test_one_command_moves_a_workspace_to_the_server(desk, open_desk, server, home, tmp_path, monkeypatch):
    before, address, folder = a_days_work(desk), server.new_database(), tmp_path / "dùng chung"
    monkeypatch.setenv("PGPASSFILE", str(passwords := tmp_path / "pgpass"))
    sharing.remember_password(address, PASSWORD)

    sharing.move(desk.workspace, address, folder)
    sharing.connect(address, folder, tmp_path / "máy 2")

    assert_goes_on_from(before, second := open_desk("quantri", "may-2", tmp_path / "máy 2"))
    assert open_desk().found() == [2, 1]
    assert orders.assignments_of(second.workspace, before.entry)[0].folder.is_relative_to(folder)
    assert holding(folder / "outbox", "Zuluzulu")
    with pytest.raises(StorageError, match="đã chuyển lên máy chủ"):
        desk.receive(letter(5))
    with pytest.raises(UserError, match="đã có văn bản"):
        sharing.move(open_desk(home=tmp_path / "máy 3").workspace, address, tmp_path / "khác")
    assert holding(tmp_path, ":khẩu") == [passwords]
    if os.name == "posix":
        assert (stat.S_IMODE(passwords.stat().st_mode), stat.S_IMODE(folder.stat().st_mode)) == (0o600, 0o2770)


@pytest.mark.parametrize(
    "address", ["postgresql://a:bimat@127.0.0.1/db", "mysql://127.0.0.1/db", "postgresql:///", "x"]
)
def test_an_address_with_a_password_or_of_another_kind_is_refused(address, tmp_path):
    (tmp_path / "originals").mkdir()
    with pytest.raises(UserError, match=r"(?i)địa chỉ") as refusal:
        sharing.connect(address, tmp_path)
    assert "bimat" not in str(refusal.value)
