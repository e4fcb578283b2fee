from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDesktopServices, QKeyEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from app.gui.document.corrections.forms import HeaderFields
from app.gui.inbox.actions.order import OrderFields
from app.office.dispatch import orders
from app.office.dispatch.packets import DRAFT, SLIP
from app.office.entries import review
from app.office.people import save_person
from app.office.reports import register
from app.office.workflow import Person
from tests.app.gui.inbox.conftest import text_of
from tests.app.office.desks import CULTURE, ECONOMY, letter, span_of

UNCLEAR = "Số: 9/ABC\nV/v một việc khác\nXin gửi quý cơ quan."


def hold_enter(clerk):
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True)
    QApplication.sendEvent(clerk.form.focusWidget(), held)
    clerk.settle()


def test_a_sure_letter_takes_one_key_and_the_next_is_on_screen(clerk):
    original = clerk.file(letter(1), "công văn.txt")
    clerk.drop(original, letter(2), letter(3))
    assert (clerk.listed, clerk.shown.number, clerk.shown.status) == ([1, 2, 3], 1, "routed")

    clerk.press("Return")

    assert (clerk.listed, clerk.shown.number) == ([2, 3], 2)
    assert clerk.page.last.words.text() == f"Số đến 1: Đã chuyển · {CULTURE}"
    [given] = orders.assignments_of(clerk.workspace, clerk.entry(1))
    assert (given.folder / "công văn.txt").read_bytes() == original.read_bytes()
    slip = text_of((given.folder / SLIP).read_bytes())
    assert "Công văn số 1/SYT-NVY ngày 05/03/2026" in slip
    assert f"Đơn vị chủ trì: {CULTURE}" in slip

    clerk.press("Return", "Return", "Return")
    assert (clerk.listed, clerk.shown) == ([], None)
    assert [clerk.entry(number).status for number in (1, 2, 3)] == ["dispatched"] * 3


def test_a_key_that_is_held_or_bounces_decides_only_what_was_seen(clerk):
    clerk.drop(letter(1), letter(2))
    table = clerk.page.table
    clerk.page.bar.go.trigger()
    clerk.page.bar.go.trigger()  # the second letter is not on screen yet
    clerk.settle()
    assert not any(each.autoRepeat() for each in (*table.actions(), clerk.page.bar.go))
    assert [clerk.entry(number).status for number in (1, 2)] == ["dispatched", "routed"]


def test_an_unclear_letter_asks_who_leads_who_supports_and_by_when(clerk):
    clerk.drop(UNCLEAR)
    clerk.press("Return")
    hold_enter(clerk)
    assert clerk.form.go.isEnabled()
    assert clerk.entry(1).status == "review"

    fields = clerk.form.findChild(OrderFields)
    clerk.type("kinh te")
    fields.due.setText("31/02")
    clerk.press("Ctrl+P")
    clerk.type("vhxh")
    clerk.press("Return")
    clerk.type("+3")
    fields.leader.setText("Chủ tịch")
    fields.instruction.setText("Xử lý <b>ngay</b>")
    clerk.press("Return")
    assert "“31/02” không phải là một ngày" in clerk.form.error.text()
    fields.due.setText("+7")
    clerk.press("Return")

    lead, supporting = orders.assignments_of(clerk.workspace, clerk.entry(1))
    assert (lead.share.name, lead.share.due) == (ECONOMY, date.today() + timedelta(7))
    assert (supporting.share.name, supporting.share.due) == (CULTURE, date.today() + timedelta(3))
    slip = text_of(lead.slip.read_bytes())
    assert "Ý kiến chỉ đạo: Xử lý <b>ngay</b>" in slip
    assert f"Đơn vị phối hợp: {CULTURE}; hạn giải quyết: {supporting.share.due:%d/%m/%Y}" in slip
    assert clerk.form is None


def test_many_at_once_leaves_the_unsure_alone_and_can_be_undone(clerk):
    clerk.drop(letter(1), UNCLEAR, letter(3))
    clerk.press("Ctrl+A", "Return")
    hold_enter(clerk)
    assert clerk.listed == [1, 2, 3]
    clerk.press("Return")
    assert (clerk.listed, clerk.shown.number) == ([2], 2)

    [given] = orders.assignments_of(clerk.workspace, clerk.entry(1))
    clerk.press("Ctrl+U")
    assert (clerk.listed, clerk.shown.number) == ([1, 2, 3], 1)
    assert not given.folder.exists()

    clerk.drop(letter(4))
    clerk.press("F9", "Return")
    assert clerk.listed == [1, 2, 3]


def test_a_letter_waits_for_the_leader_is_filed_or_goes_back(clerk):
    clerk.drop(letter(1), letter(2), letter(3))
    clerk.press("Ctrl+T")
    clerk.type("Phó Chủ tịch")
    clerk.press("Return", "Ctrl+B")
    clerk.choose("Trả lại nơi gửi…")
    clerk.type("gửi nhầm")
    clerk.press("Return")
    lines = register.lines(clerk.workspace, date.today(), date.today())
    assert [(each.recipients, each.note) for each in lines] == [
        ("Phó Chủ tịch", ""),
        ("", "Lưu để biết"),
        ("", "Trả lại nơi gửi; gửi nhầm"),
    ]

    clerk.press("Ctrl+PgDown")
    clerk.choose("Ghi ý kiến chỉ đạo…")
    clerk.type("Giao Phòng Kinh tế")
    clerk.press("Return")
    assert (clerk.shown.status, clerk.shown.instruction) == ("review", "Giao Phòng Kinh tế")


def test_the_slip_for_the_leader_names_no_unit_and_decides_nothing(clerk, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(Path(url.toLocalFile())) or True)
    clerk.drop(letter(1))
    clerk.press("Ctrl+P")
    slip = text_of(opened[0].read_bytes())
    assert "Số đến: 1" in slip
    assert f"Gợi ý của phần mềm (chưa phải quyết định) - Đơn vị chủ trì: {CULTURE}" in slip
    assert clerk.shown.status == "routed"
    clerk.window.close()
    assert not opened[0].exists()


def test_a_failed_dispatch_stays_in_sight_until_it_is_repeated_and_then_done(clerk, tmp_path):
    share = tmp_path / "ổ chung"
    clerk.address(CULTURE, folder=str(share), email="vhxh@example.org")
    clerk.drop(letter(1))
    clerk.press("Return")
    assert clerk.listed == [1]
    assert "Chưa chuyển được" in clerk.page.last.words.text()
    assert clerk.page.filters.alerts["pending"].isVisible()

    share.mkdir()
    clerk.press("Ctrl+PgDown", "Return")
    assert clerk.shown.status == "dispatched"
    assert len(list(share.glob(f"*/{DRAFT}"))) == 1

    clerk.view("dispatched")
    clerk.choose("Đặt hạn giải quyết…")
    clerk.type("+5")
    clerk.press("Return")
    assert clerk.shown.due == date.today() + timedelta(5)
    clerk.choose("Đã giải quyết xong…")
    clerk.press("Ctrl+K", "Return")
    assert clerk.entry(1).status == "done"


def test_a_dispatched_letter_is_recalled_with_its_reason(clerk):
    clerk.address(CULTURE, email="vhxh@example.org")
    clerk.drop(letter(1), letter(2))
    clerk.press("Return", "Return")
    assert clerk.page.drafts.text() == "Mở thư nháp để gửi (2)"
    clerk.view("dispatched")
    clerk.press("Return")
    assert clerk.shown.status == "dispatched"
    clerk.choose("Thu hồi…")
    clerk.type("chuyển nhầm")
    clerk.press("Return")
    assert clerk.shown.status == "review"
    assert clerk.page.drafts.text() == "Mở thư nháp để gửi (1)"
    assert "Thu hồi: chuyển nhầm" in [event.text for event in clerk.page.pane.case.events]


def test_another_desks_decision_shows_here_and_moves_nothing_under_the_hand(clerk, colleague):
    clerk.drop(letter(1), letter(2))
    orders.file_for_information(colleague, clerk.entry(1))
    clerk.settle()
    assert (clerk.listed, clerk.shown.number) == ([2], 1)
    assert clerk.page.pane.notice.text() == "b vừa thay đổi văn bản này: Lưu để biết"
    clerk.press("Return")
    assert clerk.entry(2).status == "routed"


def test_a_change_that_was_not_yet_seen_is_never_overwritten(clerk, colleague):
    clerk.drop(letter(1), letter(2))
    orders.record_instruction(colleague, clerk.entry(1), "Chủ tịch", "Chờ họp")
    clerk.page.bar.go.trigger()
    clerk.settle()
    assert "Số đến 1: b vừa thay đổi văn bản này" in clerk.answer()
    assert (clerk.shown.number, clerk.shown.status, clerk.shown.instruction) == (1, "review", "Chờ họp")


def test_an_officer_corrects_and_the_list_follows_but_cannot_dispatch(clerk, colleague):
    clerk.drop(letter(1))
    me = clerk.workspace.person
    save_person(colleague.database, me, Person("b", "b", "admin", colleague.person.version))
    save_person(colleague.database, me, Person(me.login, me.name, "officer", me.version))
    clerk.settle()
    clerk.press("Return", "Ctrl+B")
    assert clerk.entry(1).status == "routed"
    offered = [action.text() for action in clerk.window.menus["office"].actions() if action.isVisible()]
    assert offered == ["Văn bản nên soát, đã soát…"]

    clerk.press("Ctrl+H")
    form = clerk.dialog(HeaderFields)
    form.lines["number"].setText("77/SYT-NVY")
    form.window().accept()
    clerk.settle()
    assert clerk.page.listing.entries[0].symbol == clerk.shown.symbol == "77/SYT-NVY"

    clerk.drop(letter(2))
    assert clerk.dialog(QMessageBox)
    assert clerk.listed == [1]


def test_an_officers_label_is_kept_and_the_letter_can_still_be_dispatched(clerk):
    clerk.drop(letter(1, body="Gửi Tổ Hoa Sen."))
    clerk.press("Ctrl+E")
    text = clerk.page.pane.view.reader.text
    text.setTextCursor(text.document().find("Tổ Hoa Sen"))
    clerk.press("Ctrl+1", "Ctrl+R", "Ctrl+Return")
    stored = review.load(clerk.workspace, clerk.entry(1).id)
    assert span_of(stored, "Tổ Hoa Sen").label == "CQ"
    assert (stored.entry.reviewed, stored.entry.status) == (True, "dispatched")


def test_an_admin_deletes_a_document_and_its_line_stays(clerk):
    clerk.drop(letter(1))
    original = clerk.page.pane.view.review.original
    clerk.choose("Xóa văn bản…")
    clerk.press("Return")
    assert clerk.form.error.text() == "Hãy ghi lý do xóa."
    clerk.type("nhận nhầm")
    clerk.press("Return")
    assert not original.exists()
    assert clerk.page.pane.view.reader.text.toPlainText() == ""
    assert [each.note for each in register.lines(clerk.workspace, date.today(), date.today())] == ["Đã xóa tệp"]
