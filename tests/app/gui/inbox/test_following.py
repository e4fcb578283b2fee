import shutil
from datetime import date, timedelta

from app.gui.widgets.basic import Label
from app.office.dispatch import orders
from app.office.dispatch.packets import SLIP, change_notice
from app.store.rows.entries import store
from tests.app.gui.inbox.conftest import text_of
from tests.app.office.desks import CULTURE, ECONOMY, letter
from tests.nlp.reading.scans import needs_ocr, paper, saved


def doubt(clerk, *numbers, **read):
    """As a scan leaves them."""
    for entry in [clerk.entry(number) for number in numbers]:
        with clerk.workspace.database.writing() as connection:
            store(connection, entry.id, **{"doubtful": ("number", "issued"), **read})
    clerk.settle()


def type_over_selection(clerk, text):
    clerk.form.focusWidget().insert(text)


def test_a_doubtful_letter_is_asked_about_once_and_only_its_digits_are_typed(clerk):
    clerk.drop(letter(1))
    doubt(clerk, 1, symbol="…/SYT-NVY")
    clerk.press("Return", "Return", "Return")
    assert "Hãy gõ các chữ số" in clerk.form.error.text()
    assert clerk.entry(1).status == "routed"

    type_over_selection(clerk, "71")
    clerk.press("Return")
    type_over_selection(clerk, "6")
    clerk.press("Return")

    entry = clerk.entry(1)
    assert (entry.status, entry.doubtful, clerk.form) == ("dispatched", (), None)
    [given] = orders.assignments_of(clerk.workspace, entry)
    assert "số 71/SYT-NVY ngày 06/03/2026 Cơ quan" in text_of((given.folder / SLIP).read_bytes())
    assert str(given.folder.parent) in clerk.page.last.place.text()


def test_enter_alone_does_not_confirm_that_a_letter_has_no_date(clerk):
    clerk.drop(letter(1))
    doubt(clerk, 1, doubtful=("issued",), issued=None)
    clerk.press("Ctrl+B", "Return", "Return")
    assert clerk.entry(1).status == "routed"

    clerk.type("-")
    clerk.press("Return")
    assert (clerk.entry(1).status, clerk.entry(1).issued) == ("filed", None)


def test_many_at_once_asks_about_each_doubtful_one_and_leaves_those_that_are_skipped(clerk):
    clerk.drop(letter(1), letter(2), letter(3))
    doubt(clerk, 1, 2, doubtful=("number",))

    clerk.press("F9", "Return", "Escape", "Return")
    assert [clerk.entry(number).status for number in (1, 2, 3)] == ["dispatched", "routed", "dispatched"]

    clerk.press("Ctrl+B")
    assert clerk.entry(2).status == "routed"
    clerk.press("Return")
    assert clerk.entry(2).status == "filed"


@needs_ocr
def test_a_scan_shows_its_page_beside_each_field(clerk):
    lines = (
        "SỞ Y TẾ",
        "Số:        /SYT-NVY",
        "Lào Cai, ngày      tháng 3 năm 2026",
        "V/v phòng, chống dịch bệnh",
        "Kính gửi: Các xã",
    )
    clerk.drop(clerk.file(saved(paper(lines)), "bản quét.png"))
    clerk.press("Ctrl+B")

    pictures = [label.pixmap() for label in clerk.form.findChildren(Label) if not label.pixmap().isNull()]
    assert len(pictures) == len(clerk.form.editors) == 2
    assert [editor.text() for editor in clerk.form.editors.values()] == ["…/SYT-NVY", "…/03/2026"]
    assert clerk.form.editors["number"].selectedText() == "…"


def test_undo_after_a_recall_recalls_nothing_else(clerk):
    clerk.drop(letter(1), letter(2))
    clerk.press("Return", "Return")
    clerk.page.open_entry(clerk.entry(1).id)
    clerk.settle()
    clerk.choose("Thu hồi…")
    clerk.press("Return", "Ctrl+U")

    assert [clerk.entry(number).status for number in (1, 2)] == ["review", "dispatched"]


def test_an_undo_that_takes_nothing_back_says_so(clerk):
    clerk.drop(letter(1))
    clerk.press("Return")
    shutil.rmtree(orders.assignments_of(clerk.workspace, clerk.entry(1))[0].folder)
    clerk.press("Ctrl+U")

    assert "Chưa thu hồi được" in clerk.page.last.words.text()
    assert not clerk.page.last.undo.isEnabled()


def test_the_clerk_is_asked_about_a_folder_that_has_become_empty(clerk, tmp_path):
    (share := tmp_path / "ổ chung").mkdir()
    clerk.address(CULTURE, folder=str(share))
    clerk.drop(letter(1), letter(2))
    clerk.press("Return")
    shutil.rmtree(share)
    share.mkdir()

    clerk.press("Return", "Ctrl+PgDown", "Return")
    assert clerk.entry(2).status == "pending"
    assert str(share) in clerk.answer("Đúng thư mục này")
    assert clerk.entry(2).status == "dispatched"


def test_later_changes_reach_the_units_and_the_card_shows_what_was_decided(clerk):
    clerk.address(ECONOMY, email="kinhte@example.org")
    clerk.drop(letter(1, body="Báo cáo gửi về Sở trước ngày 20/3/2026."))
    clerk.press("Ctrl+G")
    clerk.type("kinh te")
    clerk.press("Return")
    clerk.page.drafts._show({clerk.entry(1).id: []})  # as once they are opened
    clerk.view("dispatched")
    clerk.choose("Đặt hạn giải quyết…")
    clerk.type("+5")
    clerk.press("Return")
    due = f"{date.today() + timedelta(5):%d/%m/%Y}"

    card = " ".join(label.text() for label in clerk.page.pane.view.side.card.widget().findChildren(Label))
    assert (ECONOMY in card, due in card, CULTURE in card, "20/03/2026" in card) == (True, True, False, False)
    assert clerk.page.drafts.isVisible()

    clerk.choose("Thêm đơn vị phối hợp, ý kiến…")
    clerk.type("vhxh")
    clerk.press("Return")
    lead, supporting = orders.assignments_of(clerk.workspace, clerk.entry(1))
    slip = text_of((lead.folder / SLIP).read_bytes())
    assert f"Phiếu này thay cho phiếu đã chuyển: Thêm đơn vị phối hợp: {CULTURE}" in slip
    assert f"{ECONOMY}; hạn giải quyết: {due}" in slip
    assert (change_notice(lead.folder).exists(), supporting.state) == (True, "delivered")
