"""What a move leaves in the old workspace, which no deletion on the server would reach."""

import pytest

from app.office.dispatch import orders
from app.office.entries import deletion, review
from app.office.upkeep import sharing
from app.store.copies import old_copy
from app.store.files import StorageError
from tests.app.office.desks import draw_slip, holding, letter, only_sqlite

pytestmark = only_sqlite


@pytest.fixture
def sent(desk):
    """Two dispatched letters, the first of which will be deleted."""
    bodies = ("Ổ dịch ở thôn Zuluzulu.", "Ổ dịch ở thôn Tangotango.")
    received = [desk.receive(letter(number, body=body)) for number, body in enumerate(bodies, 1)]
    return [orders.confirm(desk.workspace, entry, draw_slip) for entry in received]


@pytest.fixture
def shared(tmp_path):
    return tmp_path / "dùng chung"


def move_and_leave_all(desk, server, shared, monkeypatch):
    """As 0.3.0 did, or a move that was killed at its end."""
    with monkeypatch.context() as patch:
        patch.setattr(old_copy, "clear", lambda *_: None)
        sharing.move(desk.workspace, server.new_database(), shared)


def test_a_move_leaves_no_document_behind(desk, sent, open_desk, server, home, shared):
    sharing.move(desk.workspace, server.new_database(), shared)

    assert not holding(home, "uluzulu")
    assert review.load(open_desk().workspace, sent[0].id).original.is_relative_to(shared)
    with pytest.raises(StorageError, match="đã chuyển lên máy chủ"):
        desk.receive(letter(5))


def test_an_earlier_move_is_cleared_and_mends_the_shared_folder(
    desk, sent, open_desk, server, home, shared, monkeypatch
):
    move_and_leave_all(desk, server, shared, monkeypatch)
    moved = open_desk().workspace
    lost = review.load(moved, sent[1].id).original
    lost.write_bytes(b"cut short")
    (note := home / "outbox" / "ghi chú.txt").write_text("added by hand")

    deletion.delete_document(moved, review.load(moved, sent[0].id).entry)

    assert not holding(home, "uluzulu") + holding(home, "angotango") + holding(shared / "originals", "uluzulu")
    assert holding(shared / "originals", "angotango") == [lost]
    assert note.exists()


def test_nothing_is_cleared_for_a_server_that_lacks_the_register(
    desk, sent, open_desk, server, home, shared, monkeypatch, tmp_path
):
    other, address = open_desk(home=tmp_path / "khác"), server.new_database()
    other.receive(letter(7))
    other.receive(letter(8))
    sharing.move(other.workspace, address, tmp_path / "chung khác")
    move_and_leave_all(desk, server, shared, monkeypatch)
    before = holding(home, "uluzulu")

    sharing.connect(address, tmp_path / "chung khác", home)
    deletion.finish_deletions(open_desk().workspace)

    assert holding(home, "uluzulu") == before


def test_a_share_that_is_the_old_folder_by_another_name_keeps_its_files(desk, sent, open_desk, server, home, shared):
    try:
        shared.symlink_to(home, target_is_directory=True)
    except OSError:
        pytest.skip("this login cannot make links")

    sharing.move(desk.workspace, server.new_database(), shared)

    assert review.load(open_desk().workspace, sent[0].id).original.exists()
    assert holding(home / "outbox", "uluzulu")
