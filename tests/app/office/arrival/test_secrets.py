"""No secret gets in, by any way; what is marked secret or deleted goes, with its copies."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import func, select, update

from app.office.arrival import holds, intake
from app.office.arrival.kept import keep
from app.office.arrival.screening import Secret, Unchecked
from app.office.arrival.secrecy import mark_secret
from app.office.dispatch import orders
from app.office.entries import deletion, inbox, review
from app.office.reports import register
from app.office.workflow import NotAllowed
from app.office.workspace import Workspace
from app.store.rows.history import history
from app.store.tables import files, readings
from nlp.messages import UserError
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, holding, letter, only_sqlite
from tests.app.office.released import FOLDER
from tests.app.office.reviews import analysis_of
from tests.nlp.reading.office_files import zipped
from tests.nlp.reading.pdf_files import LEFT, Page, pdf

STAMPED_LATER = pdf(
    Page().lines(LEFT, 100, "Kính gửi: Ủy ban nhân dân các xã, phường.", "Gửi kèm kế hoạch zuluzulu."),
    Page().text(LEFT, 60, "TỐI MẬT", font="Times-Bold").text(LEFT, 200, "Phương án zuluzulu."),
)
ARCHIVE = b"Rar!\x1a\x07\x00" + bytes(range(64))


def stored(workspace):
    """How many originals and texts the workspace holds."""
    with workspace.database.reading() as connection:
        texts = connection.scalar(select(func.count()).select_from(readings))
    return sum(path.is_file() for path in workspace.originals.folder.rglob("*")), texts


def traces(workspace, words="zuluzulu"):
    named = [path for path in workspace.folder.rglob("*") if words in path.name]
    return holding(workspace.folder, words) + named


@only_sqlite
def test_a_stamp_on_a_later_page_is_refused_at_every_way_in(desk, workspace):
    path = desk.file(STAMPED_LATER, "kế hoạch.pdf")
    added = desk.take_in(path, desk.file(zipped({"a.pdf": STAMPED_LATER}), "nén.zip"), accept_unreadable=True)
    added += desk.take_in(desk.file(letter()), path, together=True)

    assert {(entry.status, entry.number, "ở trang 2" in entry.cause) for entry in added} == {("secret", None, True)}
    with pytest.raises(Secret):
        keep(workspace, desk.readers, path, analysis_of(workspace, "Kính gửi"))
    paper = intake.add_without_file(workspace, {"subject": "giấy"})
    with pytest.raises(Secret):
        intake.attach(workspace, desk.readers, paper, [path], waived=("unreadable",))
    assert (paper.number, stored(workspace), traces(workspace)) == (1, (0, 0), [])


@only_sqlite
def test_what_cannot_be_looked_into_is_named_and_waits_for_the_clerk(desk, workspace):
    paths = desk.file(letter(1)), desk.file(ARCHIVE, "phụ lục.rar")
    [held] = desk.take_in(*paths, together=True)
    assert (held.status, "phụ lục.rar" in held.cause, stored(workspace)) == ("unreadable", True, (0, 0))

    entry = desk.fresh(holds.overrule(workspace, held))
    assert (entry.number, entry.lead_name, stored(workspace)) == (1, CULTURE, (2, 2))
    assert entry.status == "review"

    other = desk.file(ARCHIVE + b"2", "bổ sung.rar")
    with pytest.raises(Unchecked, match="bổ sung"):
        intake.attach(workspace, desk.readers, entry, [other])
    intake.attach(workspace, desk.readers, entry, [other], waived=("unreadable",))
    assert [event.action for event in history(workspace.database, entry.id)].count("overruled") == 2


@only_sqlite
def test_adding_again_with_the_clerks_word_replaces_the_held_entry(desk):
    paths = desk.file(letter(1)), desk.file(ARCHIVE, "phụ lục.rar")
    desk.take_in(*paths, together=True)
    desk.take_in(*paths, together=True, accept_unreadable=True)

    assert desk.found() == [1]


@only_sqlite
def test_a_waiver_does_not_cover_another_file_under_the_same_name(desk):
    held = desk.receive(letter(1, stamp="MẬT"), "quét.txt")
    desk.file(letter(2, stamp="TUYỆT MẬT"), "quét.txt")

    again = desk.fresh(holds.overrule(desk.workspace, held))

    assert (again.status, "TUYỆT MẬT" in again.cause, stored(desk.workspace)) == ("secret", True, (0, 0))
    assert desk.fresh(holds.overrule(desk.workspace, again)).number == 1


def test_marking_a_dispatched_entry_secret_leaves_only_its_line(desk, workspace, open_desk):
    secret = letter(1, "phương án zuluzulu", "Nội dung zuluzulu.")
    entry = desk.receive(secret, "zuluzulu.txt")
    entry = orders.record_instruction(workspace, entry, "Chủ tịch", "Làm theo zuluzulu")
    entry = orders.confirm(workspace, entry, draw_slip, desk.order(ECONOMY, CULTURE))
    similar, duplicate = desk.receive(letter(2, "phương án mới")), desk.receive(secret)
    assert (duplicate.status, bool(traces(workspace))) == ("duplicate", True)
    with pytest.raises(NotAllowed):
        mark_secret(open_desk("chuyenvien").workspace, entry)

    notes = mark_secret(workspace, entry)

    line = register.lines(workspace, entry.arrived, entry.arrived)[0]
    assert (line.number, line.symbol, line.summary, "Văn bản mật" in line.note) == (1, "1/SYT-NVY", "Công văn", True)
    assert (traces(workspace), stored(workspace), desk.found(text="zuluzulu")) == ([], (1, 1), [])
    assert not any("zuluzulu" in event.text for event in history(workspace.database))
    assert workspace.context().precedents == ()
    assert any(ECONOMY in note and CULTURE in note for note in notes)
    assert review.load(workspace, similar.id).original.exists()
    # It has no stamp, and is held all the same if it comes again, as it was or in another file.
    assert [desk.receive(each).status for each in (secret, secret + "\n")] == ["secret", "secret"]
    assert stored(workspace) == (1, 1)


@only_sqlite
def test_a_secrets_subject_leaves_the_suggestions_that_learned_from_it(desk, workspace):
    entry = desk.receive(letter(1, "phương án diễn tập khu vực phòng thủ tại điểm cao zuluzulu"))
    entry = orders.confirm(workspace, entry, draw_slip, desk.order(ECONOMY))
    similar = desk.receive(letter(2, "phương án diễn tập khu vực phòng thủ tại điểm cao"))
    assert "zuluzulu" in str(review.load(workspace, similar.id).analysis.decision)

    mark_secret(workspace, entry)

    assert traces(workspace) == []


@only_sqlite
def test_marking_names_what_is_out_of_reach_and_finishes_later(desk, workspace, tmp_path):
    (share := tmp_path / "ổ mạng").mkdir()
    (share / "của phòng.txt").touch()
    desk.destination(CULTURE, folder=str(share))
    entry = desk.receive(letter(body="zuluzulu"))
    entry = orders.confirm(workspace, entry, draw_slip, desk.order(CULTURE, ECONOMY))
    _, edited = orders.assignments_of(workspace, entry)
    (edited.folder / "dự thảo.txt").touch()
    share.rename(away := tmp_path / "đi vắng")

    notes = "\n".join(mark_secret(workspace, entry))

    assert f"Chưa xóa được tệp trong {share}" in notes
    assert f"{ECONOMY} đã sửa, thêm hoặc chuyển tệp trong {edited.folder}" in notes
    away.rename(share)
    desk.worker.resume()
    assert holding(share, "zuluzulu") == traces(workspace) == []


@only_sqlite
def test_marking_reaches_an_entry_with_the_same_file_and_one_without_a_number(desk, workspace):
    first = desk.receive(letter(1))
    second = desk.fresh(holds.overrule(workspace, desk.receive(letter(1))))
    [queued] = intake.add(workspace, [desk.file(letter(3))])

    mark_secret(workspace, inbox.get(workspace, queued))
    mark_secret(workspace, first)

    assert (desk.fresh(second).status, stored(workspace)) == ("deleted", (0, 0))
    assert desk.receive(letter(4)).number == 3


@only_sqlite
def test_deleting_takes_the_copies_of_a_file_that_was_added_twice(desk, workspace):
    text = letter(body="zuluzulu")
    [entry] = desk.take_in(desk.file(letter(2)), path := desk.file(text), together=True)
    keep(workspace, desk.readers, path, analysis_of(workspace, text))
    desk.receive(text)
    desk.receive(letter(2, body="zuluzulu, bản khác"))

    notes = deletion.delete_document(workspace, entry)

    assert (len(notes), stored(workspace), traces(workspace)) == (3, (0, 0), [])


@only_sqlite
def test_deleting_spares_and_names_another_registered_entry_with_the_file(desk, workspace):
    first = desk.receive(letter())
    second = desk.fresh(holds.overrule(workspace, desk.receive(letter())))

    [note] = deletion.delete_document(workspace, second)

    assert ("Số đến 1" in note, review.load(workspace, first.id).original.exists()) == (True, True)


@only_sqlite
def test_what_the_first_release_copied_unscreened_is_screened_and_held(desk, workspace):
    entry = desk.fresh(holds.overrule(workspace, desk.receive(STAMPED_LATER)))
    duplicate = desk.fresh(holds.overrule(workspace, desk.receive(STAMPED_LATER)))
    with workspace.database.writing() as connection:
        connection.execute(update(files).values(screened=None))
        connection.exec_driver_sql("UPDATE entries SET waived = '[]'")
    with pytest.raises(UserError, match="đang được kiểm tra"):
        holds.merge(workspace, duplicate)

    intake.reconsider(workspace)

    held = desk.fresh(entry)
    assert (held.status, "Đánh dấu mật" in held.cause, desk.found(text="zuluzulu")) == ("secret", True, [])
    mark_secret(workspace, held)
    assert stored(workspace) == (0, 0)


@only_sqlite
def test_an_unread_entry_of_the_first_release_is_screened_before_it_goes_on(desk, workspace):
    held = desk.receive(STAMPED_LATER)
    desk.worker.see_through(holds.overrule(workspace, held).id, read=False)
    with workspace.database.writing() as connection:
        connection.execute(update(files).values(screened=None))
        connection.exec_driver_sql("UPDATE entries SET waived = '[]'")
    holds.cancel(workspace)

    assert desk.fresh(holds.overrule(workspace, desk.fresh(held))).status == "secret"


def test_a_stamp_that_the_first_release_found_late_is_put_to_the_clerk(home, readers, tmp_path):
    shutil.unpack_archive(FOLDER / "0001.zip", home)
    late = "Khi đọc hết mới thấy dấu mật, nên tệp đã được sao chép. Hãy nhờ quản trị viên xóa văn bản này."
    with closing(sqlite3.connect(home / "vanthu.sqlite3")) as database, database:
        database.execute("UPDATE entries SET status = 'routed', cause = ? WHERE id = 2", (late,))

    with Workspace.open(login="quantri") as workspace:
        held = review.load(workspace, 2)
        assert (held.entry.status, "Đánh dấu mật" in held.entry.cause) == ("secret", True)
        assert held.original.exists()  # the stamp may have been misread
        mark_secret(workspace, held.entry)
        assert not held.original.exists()
