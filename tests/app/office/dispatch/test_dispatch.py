import email
import email.policy
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.office.arrival import intake
from app.office.dispatch import amending, delivery, orders
from app.office.dispatch.packets import DRAFT, NOTICE, SLIP, file_name
from app.office.entries import editing, review
from app.office.reports import overview, register
from app.office.work import closing
from app.store.rows.entry import Conflict
from app.store.rows.history import history
from nlp.messages import UserError
from nlp.records import replace
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite

TODAY = date.today()


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_nothing_leaves_until_a_person_confirms_and_then_the_original_and_slip_do(desk):
    entry = desk.receive(letter(), "công văn.txt")
    outbox = desk.workspace.folder / "outbox"
    assert not files_in(outbox)

    entry = orders.confirm(desk.workspace, entry, draw_slip)

    assert (entry.status, entry.sent_on) == ("dispatched", TODAY)
    [packet] = (outbox / CULTURE).iterdir()
    assert packet.name.startswith(f"{TODAY.year}-0001 1-SYT-NVY tăng cường")
    assert files_in(packet).keys() == {"công văn.txt", SLIP}
    assert files_in(packet)["công văn.txt"] == letter().encode()
    assert closing.finish(desk.workspace, entry).status == "done"
    with pytest.raises(Conflict):
        orders.recall(desk.workspace, entry)


def test_a_changed_lead_is_recorded_counted_and_learned_from(desk):
    slips = []
    order = desk.order(ECONOMY, CULTURE, due=date(2026, 3, 20))

    entry = orders.confirm(desk.workspace, desk.receive(), lambda slip: slips.append(slip) or b"pdf", order)

    assert (entry.lead_name, entry.due, entry.is_overdue(TODAY)) == (ECONOMY, date(2026, 3, 20), True)
    assert (replace(slips[0].order, tasks=()), slips[0].reasons, slips[0].clerk) == (order, (), "quantri")
    assert [each.role for each in orders.assignments_of(desk.workspace, entry)] == ["lead", "supporting"]
    assert any(f"thay cho gợi ý {CULTURE}" in event.text for event in history(desk.workspace.database, entry.id))
    [load] = overview.overview(desk.workspace, TODAY, TODAY).by_lead
    assert (load.name, load.figures) == (ECONOMY, {"suggested": 1, "changed": 1})
    assert [each.destination for each in desk.workspace.context().precedents] == [order.lead.destination_id]

    corrected = editing.correct_header(desk.workspace, review.load(desk.workspace, entry.id), {"urgency": "khẩn"})
    corrected = amending.send_on(desk.workspace, corrected)
    assert (corrected.entry.status, corrected.entry.lead_name) == ("dispatched", ECONOMY)


@only_sqlite
def test_a_draft_mail_holds_the_untouched_files_and_keeps_text_out_of_its_headers(desk):
    desk.destination(CULTURE, email="vhxh@example.org; truongphong@example.org")
    shown = review.load(desk.workspace, desk.receive(letter(), "gốc.txt").id)
    subject = "họp\r\nBcc: ai@example.org =?utf-8?q?=0ABcc:_ai@example.org?="
    entry = editing.correct_header(desk.workspace, shown, {"subject": subject}).entry

    [assignment] = orders.assignments_of(desk.workspace, orders.confirm(desk.workspace, entry, draw_slip))

    mail = email.message_from_bytes(assignment.draft.read_bytes(), policy=email.policy.default)
    assert assignment.draft.name == DRAFT
    assert (mail["To"], mail["Bcc"], mail["X-Unsent"]) == ("vhxh@example.org, truongphong@example.org", None, "1")
    assert mail["Subject"] == "1/SYT-NVY họp Bcc: ai@example.org = ?utf-8?q?=0ABcc:_ai@example.org?="
    attached = {part.get_filename(): part.get_content() for part in mail.iter_attachments()}
    assert attached == {"gốc.txt": letter().encode(), SLIP: assignment.slip.read_bytes()}


def test_a_dispatch_to_a_vanished_folder_stays_pending_until_it_is_repeated(desk, tmp_path):
    folder = tmp_path / "ổ mạng" / "kinh tế"
    desk.destination(ECONOMY, folder=str(folder))

    entry = orders.confirm(desk.workspace, desk.receive(), draw_slip, desk.order(CULTURE, ECONOMY))

    assert (entry.status, entry.sent_on, f"Không tìm thấy {folder}" in entry.cause) == ("pending", None, True)
    assert [each.state for each in orders.assignments_of(desk.workspace, entry)] == ["delivered", "pending"]
    assert not folder.parent.exists()
    folder.mkdir(parents=True)
    entry = orders.repeat(desk.workspace, entry)
    assert (entry.status, entry.cause, len(files_in(folder))) == ("dispatched", None, 2)


def test_a_recall_takes_our_files_back_and_leaves_other_peoples_work(desk):
    entry = orders.confirm(desk.workspace, desk.receive(name="gốc.txt"), draw_slip, desk.order(CULTURE, ECONOMY))
    lead, supporting = orders.assignments_of(desk.workspace, entry)
    (lead.folder / "gốc.txt").write_text("đã ghi chú vào đây", encoding="utf-8")

    entry = orders.recall(desk.workspace, entry, "giao nhầm")

    assert (entry.status, entry.sent_on) == ("review", None)
    assert files_in(lead.folder).keys() == {"gốc.txt", NOTICE}
    assert not supporting.folder.exists()
    assert desk.workspace.context().precedents == ()
    assert register.lines(desk.workspace, TODAY, TODAY)[0].recipients == ""

    orders.confirm(desk.workspace, entry, draw_slip)
    assert files_in(lead.folder).keys() == {"gốc.txt", "_gốc.txt", SLIP}
    assert (lead.folder / "gốc.txt").read_text(encoding="utf-8") == "đã ghi chú vào đây"


@only_sqlite
def test_a_recall_waits_for_a_folder_that_was_reached_unless_the_clerk_gives_up(desk, tmp_path):
    (folder := tmp_path / "văn hóa").mkdir()
    desk.destination(CULTURE, folder=str(folder))
    delivered = orders.confirm(desk.workspace, desk.receive(letter(1)), draw_slip)
    folder.rename(tmp_path / "đi vắng")
    never_delivered = orders.confirm(desk.workspace, desk.receive(letter(2)), draw_slip)

    assert orders.recall(desk.workspace, never_delivered).status == "review"
    stuck = orders.recall(desk.workspace, delivered)
    assert (stuck.status, "Không tìm thấy" in stuck.cause) == ("recalling", True)
    assert orders.recall(desk.workspace, stuck).status == "review"


def test_a_recall_from_another_desk_during_delivery_wins(desk, open_desk, monkeypatch):
    other, entry, deliver = open_desk(host="may-2"), desk.receive(), delivery._deliver

    def slow(*arguments):
        orders.recall(other.workspace, other.fresh(entry))
        deliver(*arguments)

    monkeypatch.setattr(delivery, "_deliver", slow)

    assert orders.confirm(desk.workspace, entry, draw_slip).status == "review"
    assert not files_in(desk.workspace.folder / "outbox")


def test_a_document_can_wait_for_the_leader_be_filed_or_be_returned(desk):
    waiting, filed, returned = (desk.receive(letter(number)) for number in (1, 2, 3))
    waiting = orders.wait_for_leader(desk.workspace, waiting, "Chủ tịch")
    filed = orders.file_for_information(desk.workspace, filed)
    orders.return_to_sender(desk.workspace, returned, "gửi nhầm")

    lines = register.lines(desk.workspace, TODAY, TODAY)
    assert [(line.recipients, line.note) for line in lines] == [
        ("Chủ tịch", ""),
        ("", "Lưu để biết"),
        ("", "Trả lại nơi gửi; gửi nhầm"),
    ]
    instructed = orders.record_instruction(desk.workspace, waiting, "", "Giao Phòng Kinh tế")
    intake.reconsider(desk.workspace)
    instructed = desk.fresh(instructed)
    assert (instructed.status, instructed.leader, instructed.instruction) == (
        "review",
        "Chủ tịch",
        "Giao Phòng Kinh tế",
    )
    assert orders.reopen(desk.workspace, filed).lead_name == CULTURE


@only_sqlite
def test_a_deadline_that_a_person_set_outlasts_suggestions_and_can_be_extended(desk):
    entry = amending.set_due(desk.workspace, desk.receive(), date(2026, 4, 1), draw_slip)
    entry = editing.correct_header(desk.workspace, review.load(desk.workspace, entry.id), {"urgency": "khẩn"}).entry
    entry = orders.confirm(desk.workspace, entry, draw_slip)
    assert entry.due == date(2026, 4, 1)

    entry = amending.set_due(desk.workspace, entry, date(2026, 5, 1), draw_slip)
    assert entry.due == orders.assignments_of(desk.workspace, entry)[0].share.due == date(2026, 5, 1)


@only_sqlite
def test_a_destination_that_was_switched_off_takes_nothing(desk):
    entry = desk.receive()
    desk.destination(CULTURE, active=False)

    with pytest.raises(UserError, match="ngừng dùng"):
        orders.confirm(desk.workspace, entry, draw_slip)
    assert desk.fresh(entry) == entry


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("../../a.pdf", "_.._a.pdf"),
        ("CON.txt", "_CON.txt"),
        ('a:b?"c".', "a_b__c_"),
        ("...", "_"),
        ("ế" * 99 + ".docx", "ế" * 55 + ".docx"),
    ],
)
def test_file_names_are_safe_on_windows(text, name):
    assert file_name(text) == name


@given(st.text())
def test_any_text_gives_one_plain_file_name(text):
    name = file_name(text)
    assert 0 < len(name.encode()) < 255
    assert not set(name) & set('<>:"/\\|?*\0\n')
    assert not name.endswith((".", " "))
