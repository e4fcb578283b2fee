import csv
import email
import email.policy
import shutil
from datetime import date

import openpyxl
import pytest

from app.office.arrival import holds, intake
from app.office.dispatch import amending, delivery, orders, packets, shares
from app.office.dispatch.packets import NOTICE, SLIP, change_notice
from app.office.entries import deletion, editing, review
from app.office.reports import exports, register
from app.office.work import closing
from app.store.rows.entries import store
from app.store.rows.history import history
from nlp.messages import UserError
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite

TODAY, LATER = date.today(), date(2031, 5, 20)


class Killed(BaseException):
    pass


def kill(*_):
    raise Killed


@pytest.fixture
def share(desk, tmp_path):
    (folder := tmp_path / "ổ mạng").mkdir()
    desk.destination(CULTURE, folder=str(folder))
    return folder


def dispatch(desk, number=1):
    entry = orders.confirm(
        desk.workspace, desk.receive(letter(number), f"{number}.txt"), draw_slip, desk.order(CULTURE)
    )
    return entry, orders.assignments_of(desk.workspace, entry)[0].folder


def names_in(folder):
    return {path.name for path in folder.rglob("*") if path.is_file()}


def unmount(share):
    away = share.rename(share.with_name("máy chủ"))
    share.mkdir()
    return away


def mount(away, share):
    share.rmdir()
    away.rename(share)


def test_a_header_that_is_corrected_after_the_dispatch_is_announced(desk, share):
    entry, packet = dispatch(desk)
    shown = editing.correct_header(desk.workspace, review.load(desk.workspace, entry.id), {"number": entry.symbol})
    assert shown.entry.status == "dispatched"

    shown = editing.correct_header(desk.workspace, shown, {"number": "7/SYT-NVY", "urgency": "hỏa tốc"})
    shown = amending.send_on(desk.workspace, shown)
    assert "số, ký hiệu là “7/SYT-NVY”; độ khẩn là “hỏa tốc”" in change_notice(packet).read_text("utf-8-sig")

    assert amending.send_on(desk.workspace, editing.undo(desk.workspace, shown)).entry.status == "dispatched"
    assert "số, ký hiệu là “1/SYT-NVY”" in change_notice(packet).read_text("utf-8-sig")


def test_a_new_deadline_replaces_the_slip_and_is_announced_and_a_recall_takes_it_all(desk, share):
    desk.destination(CULTURE, email="vhxh@example.org")
    entry, packet = dispatch(desk)

    entry = amending.set_due(desk.workspace, entry, LATER, draw_slip)

    [given] = orders.assignments_of(desk.workspace, entry)
    assert (entry.status, entry.due, given.share.due) == ("dispatched", LATER, LATER)
    assert [path.name for path in packet.glob("*.pdf")] == [SLIP]
    assert repr(LATER) in (packet / SLIP).read_text("utf-8")
    assert "20/05/2031" in change_notice(packet).read_text("utf-8-sig")
    mail = email.message_from_bytes(given.draft.read_bytes(), policy=email.policy.default)
    assert mail["Subject"].startswith("[CÓ THAY ĐỔI] 1/SYT-NVY")
    assert register.lines(desk.workspace, TODAY, TODAY)[0].recipients == CULTURE
    assert orders.recall(desk.workspace, entry).status == "review"
    assert not names_in(share)


@only_sqlite
def test_a_file_attached_or_merged_later_reaches_the_unit_even_after_the_work_is_done(desk, share):
    entry, packet = dispatch(desk)
    away = unmount(share)

    entry = intake.attach(desk.workspace, desk.readers, entry, [desk.file("Danh sách các thôn", "phụ lục.txt")])

    assert (entry.status, entry.sent_on, str(share) in entry.cause) == ("pending", TODAY, True)
    mount(away, share)
    closing.finish(desk.workspace, orders.repeat(desk.workspace, desk.fresh(entry)))
    assert holds.merge(desk.workspace, desk.receive(letter(1, body="Bản Word."), "bản khác.txt")).status == "done"
    assert names_in(packet) == {"1.txt", "phụ lục.txt", "bản khác.txt", SLIP}
    assert "Thêm tệp phụ lục.txt" in change_notice(packet).read_text("utf-8-sig")


@only_sqlite
def test_a_change_that_a_crash_cut_short_is_pending_and_then_resumed(desk, monkeypatch):
    entry, packet = dispatch(desk)
    (packet / SLIP).write_bytes(b"the unit's notes")
    with monkeypatch.context() as patch:
        patch.setattr(packets, "announce", kill)
        with pytest.raises(Killed):
            amending.set_due(desk.workspace, entry, LATER, draw_slip)
    assert desk.fresh(entry).status == "pending"

    delivery.resume(desk.workspace)

    assert desk.fresh(entry).status == "dispatched"
    assert change_notice(packet).exists()
    assert names_in(packet) == {"1.txt", SLIP, f"_{SLIP}"}
    assert (packet / SLIP).read_bytes() == b"the unit's notes"


def test_a_change_made_at_another_desk_during_delivery_is_what_stays(desk, open_desk, monkeypatch):
    other, (entry, packet), deliver = open_desk(host="may-2"), dispatch(desk), delivery._deliver

    def slow(*arguments):
        monkeypatch.setattr(delivery, "_deliver", deliver)
        amending.set_due(other.workspace, other.fresh(entry), LATER, draw_slip)
        deliver(*arguments)

    monkeypatch.setattr(delivery, "_deliver", slow)

    assert amending.set_due(desk.workspace, entry, date(2030, 1, 1), draw_slip).status == "dispatched"
    assert names_in(packet) == {"1.txt", SLIP}
    assert repr(LATER) in (packet / SLIP).read_text("utf-8")


@only_sqlite
def test_a_unit_and_an_instruction_are_added_without_a_recall(desk):
    entry, packet = dispatch(desk)
    tasks = desk.order(CULTURE, ECONOMY)
    with pytest.raises(UserError, match="chưa được giao"):
        amending.supplement(desk.workspace, entry, draw_slip, [tasks.lead])

    entry = amending.supplement(desk.workspace, entry, draw_slip, tasks.supporting, "Chủ tịch", "Làm ngay")

    _, added = orders.assignments_of(desk.workspace, entry)
    assert (entry.status, entry.instruction, added.role) == ("dispatched", "Làm ngay", "supporting")
    assert (added.folder / SLIP).read_bytes() == (packet / SLIP).read_bytes()
    assert f"{ECONOMY}; Ghi ý kiến chỉ đạo: Làm ngay" in change_notice(packet).read_text("utf-8-sig")
    assert not change_notice(added.folder).exists()


@pytest.mark.parametrize("moved", ["", "1.txt"], ids=["the packet", "its file"])
def test_a_recall_says_so_where_the_unit_has_moved_what_was_sent(desk, share, tmp_path, moved):
    entry, packet = dispatch(desk)
    (packet / moved).rename(tmp_path / "đang làm")

    entry = orders.repeat(desk.workspace, orders.recall(desk.workspace, entry))

    assert entry.status == "recalling"
    assert "không lấy lại được" in entry.cause
    assert names_in(share) == {NOTICE}
    assert orders.recall(desk.workspace, entry).status == "review"
    assert names_in(share) == {NOTICE}
    assert "tự báo cho nơi đã nhận" in history(desk.workspace.database, entry.id)[0].text


@only_sqlite
def test_a_recall_that_crashed_after_removing_the_files_does_not_blame_the_unit(desk, share, monkeypatch):
    entry, packet = dispatch(desk)
    with monkeypatch.context() as patch:
        patch.setattr(delivery, "_note", kill)
        with pytest.raises(Killed):
            orders.recall(desk.workspace, entry)

    delivery.resume(desk.workspace)

    assert desk.fresh(entry).status == "review"
    assert not packet.exists()


@only_sqlite
def test_what_is_erased_during_its_delivery_comes_out_again(desk, share, monkeypatch):
    entry, fill = desk.receive(), packets.fill

    def slow(*arguments):
        with desk.workspace.database.writing() as connection:
            delivery.begin_recall(connection, entry.id, "may-2")
            deletion.erase(connection, entry.id)
        delivery.carry_out(desk.workspace, entry.id)
        fill(*arguments)

    monkeypatch.setattr(packets, "fill", slow)

    assert orders.confirm(desk.workspace, entry, draw_slip, desk.order(CULTURE)).status == "deleted"
    assert not names_in(share)


def test_nothing_counts_as_done_in_the_mount_point_of_a_share_that_is_away(desk, share):
    (changed, _), (recalled, _) = dispatch(desk, 1), dispatch(desk, 2)
    away = unmount(share)

    held_up = [
        amending.set_due(desk.workspace, changed, LATER, draw_slip),
        orders.recall(desk.workspace, recalled),
        orders.repeat(desk.workspace, dispatch(desk, 3)[0]),
    ]

    assert [entry.status for entry in held_up] == ["pending", "recalling", "pending"]
    assert all("ổ mạng chưa kết nối" in entry.cause for entry in held_up)
    mount(away, share)
    assert [orders.repeat(desk.workspace, entry).status for entry in held_up] == ["dispatched", "review", "dispatched"]


@only_sqlite
def test_a_folder_that_its_unit_cleared_goes_on_working(desk, share):
    shutil.rmtree(dispatch(desk, 1)[1])
    assert dispatch(desk, 2)[0].status == "dispatched"

    unmount(share)  # or cleared of its hidden mark too, which looks the same
    entry, _ = dispatch(desk, 3)
    assert delivery.empty_folders(desk.workspace, entry.id) == [share]
    assert orders.repeat(desk.workspace, entry, emptied=[share]).status == "dispatched"


@only_sqlite
def test_even_a_first_packet_waits_for_a_drive_that_the_system_has_not_mounted(desk, share, tmp_path, monkeypatch):
    monkeypatch.setattr(shares, "FSTAB", tmp_path / "fstab")
    point = str(share).replace(" ", "\\040")
    shares.FSTAB.write_text(f"# drives\n//may-chu/vhxh {point} cifs defaults 0 0\n", "utf-8")

    assert dispatch(desk)[0].status == "pending"
    assert not any(share.iterdir())


@only_sqlite
def test_a_doubtful_number_or_date_stops_every_decision_and_is_marked_in_the_exports(desk, tmp_path):
    workspace, entry = desk.workspace, desk.receive()
    with workspace.database.writing() as connection:
        entry = store(connection, entry.id, status="routed", doubtful=("number", "issued"))

    for decide in (
        lambda: orders.confirm(workspace, entry, draw_slip),
        lambda: orders.file_for_information(workspace, entry),
        lambda: orders.return_to_sender(workspace, entry, ""),
    ):
        with pytest.raises(UserError, match="chưa được đối chiếu"):
            decide()

    register.export_xlsx(workspace, TODAY, TODAY, tmp_path / "sổ.xlsx")
    *_, row = openpyxl.load_workbook(tmp_path / "sổ.xlsx").active.values
    assert (*row[3:5], row[9]) == ("1/SYT-NVY (?)", "05/03/2026 (?)", "(?) Chưa đối chiếu số, ký hiệu và ngày văn bản")
    exports.decisions_csv(workspace, TODAY, TODAY, tmp_path / "sổ.csv")
    [row] = csv.DictReader((tmp_path / "sổ.csv").read_text("utf-8-sig").splitlines())
    assert row["unchecked"] == "number; issued"
