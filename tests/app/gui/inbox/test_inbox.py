import zipfile
from datetime import date, timedelta

from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit, QRadioButton, QSpinBox, QToolButton
from sqlalchemy import insert

from app.gui.document.corrections.forms import HeaderFields
from app.gui.inbox.actions.order import OrderFields
from app.gui.reading.welcome import SAMPLES
from app.gui.widgets.basic import Link
from app.gui.widgets.days import DayEdit
from app.gui.widgets.picker import Choice
from app.office.arrival import intake, watching
from app.office.dispatch import amending, orders
from app.office.entries import inbox
from app.store.tables import entries
from tests.app.office.desks import draw_slip, holding, letter


def links(clerk):
    return {each.text().removesuffix("\xa0↗"): each for each in clerk.page.pane.details.widget().findChildren(Link)}


def test_files_and_archives_from_the_dialog_are_numbered_in_order_from_the_set_number(clerk):
    clerk.choose("Cấp số và thư mục theo dõi…")
    clerk.form.findChild(QSpinBox).setValue(41)
    clerk.press("Return")
    with zipfile.ZipFile(archive := clerk.tray / "sáng nay.zip", "w") as packed:
        packed.writestr("b.txt", letter(8))
        packed.writestr("a.txt", letter(7))

    clerk.press("Ctrl+I")
    clerk.pick_files(archive, clerk.file(letter(9)))

    listed = [(each.number, each.symbol) for each in clerk.page.listing.entries]
    assert listed == [(41, "7/SYT-NVY"), (42, "8/SYT-NVY"), (43, "9/SYT-NVY")]
    assert clerk.page.filters.view.currentText() == "Cần xử lý (3)"
    assert not clerk.page.progress.isVisible()


def test_a_file_opened_for_reading_is_not_registered(clerk):
    clerk.window.open_files([clerk.file(letter(1))])
    clerk.settle()
    assert inbox.page(clerk.workspace, inbox.Query()).total == 0


def test_the_watched_folder_brings_documents_in_and_says_when_it_is_gone(clerk, monkeypatch):
    monkeypatch.setattr(watching, "QUIET_SECONDS", 0)
    scan = clerk.file(letter(1))
    clerk.choose("Cấp số và thư mục theo dõi…")
    [field] = (each for each in clerk.form.findChildren(QLineEdit) if each.placeholderText())
    field.setText(str(clerk.tray / "không có"))
    clerk.press("Return")
    assert "không có" in clerk.form.error.text()
    field.setText(str(clerk.tray))
    clerk.press("Return")
    clerk.wait_for(lambda: clerk.shown)
    assert scan.exists()
    assert clerk.listed == [1]

    clerk.tray.rename(clerk.tray.with_name("khác"))
    clerk.wait_for(clerk.page.progress.trouble.isVisible)
    assert str(clerk.tray) in clerk.page.progress.trouble.text()


def test_stopping_takes_the_unnumbered_off_the_list(clerk, colleague):
    colleague.login = clerk.workspace.login  # this person's files, at a desk that is switched off
    intake.add(colleague, [clerk.file(letter(1)), clerk.file(letter(2))])
    clerk.settle()
    assert clerk.page.progress.words.text() == "Đang đọc, còn 2 văn bản"
    clerk.page.progress.stop.trigger()
    clerk.settle()
    assert clerk.listed == []
    assert not clerk.page.progress.isVisible()


def test_a_secrecy_stamp_is_refused_and_no_key_takes_it_in(clerk, home):
    secret = clerk.file(letter(1, body="Phương án Hoa Sen.", stamp="MẬT"))
    clerk.drop(secret)
    assert clerk.shown.status == "secret"
    assert not holding(home, "Hoa Sen")
    clerk.press("Return")
    assert clerk.shown.status == "secret"
    clerk.press("Ctrl+W")
    assert clerk.listed == []
    assert secret.exists()
    assert not holding(home, "Hoa Sen")

    clerk.drop(secret)
    clerk.page.bar.beside["misread"].click()
    assert clerk.listed == [None]
    clerk.answer("Không mật, vào sổ")
    assert (clerk.shown.number, clerk.shown.status) == (1, "routed")


def test_a_duplicate_points_to_its_twin_and_an_unreadable_file_says_why(clerk):
    clerk.drop(letter(1), letter(1, body="Bản khác."), b"%PDF-1.4 cut short")
    clerk.press("Down")
    assert clerk.shown.cause.startswith("Trùng với văn bản số đến 1")
    clerk.page.bar.beside["distinct"].click()
    clerk.settle()
    assert clerk.shown.number == 2

    clerk.press("Ctrl+PgDown")
    assert clerk.shown.status == "unreadable"
    assert clerk.shown.cause
    clerk.page.bar.beside["unread"].click()
    clerk.answer("Không mật, vào sổ")
    assert (clerk.shown.number, clerk.shown.status) == (3, "review")


def test_a_second_file_of_the_same_letter_joins_the_first(clerk):
    clerk.drop(clerk.file(letter(1)), clerk.file(letter(1, body="Đã ký."), "bản ký.txt"))
    clerk.press("Down")
    clerk.page.bar.beside["merge"].click()
    clerk.settle()
    assert clerk.listed == [1]
    assert "bản ký.txt" in links(clerk)


def test_a_paper_without_a_file_is_typed_in_and_gets_its_scan_later(clerk):
    def type_in():
        clerk.press("Ctrl+N")
        header = clerk.form.findChild(HeaderFields)
        for name, text in {"number": "5/UBND", "issuer": "UBND tỉnh", "subject": "Mời họp"}.items():
            header.lines[name].setText(text)
        header.issued.setText("3/3/2026")
        clerk.press("Return")

    type_in()
    assert (clerk.shown.number, clerk.shown.subject) == (1, "Mời họp")
    clerk.choose("Đính kèm tệp…")
    clerk.pick_files(clerk.file(letter(5, stamp="TỐI MẬT")))
    assert "TỐI MẬT" in clerk.answer("Hủy")
    clerk.choose("Đính kèm tệp…")
    clerk.pick_files(clerk.file(letter(5), "bản quét.txt"))
    assert clerk.page.pane.view.reader.name.text() == "bản quét.txt"
    assert "Kính gửi" in clerk.page.pane.view.reader.text.toPlainText()

    type_in()
    assert "đã vào sổ" in clerk.form.error.text()
    assert clerk.listed == [1]
    clerk.press("Return")
    assert clerk.listed == [1, 2]


def test_attachments_share_a_number_and_only_documents_are_opened(clerk, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.fileName()) or True)
    clerk.choose("Thêm văn bản có tệp đính kèm…")
    clerk.pick_files(clerk.file("echo", "chạy.bat"), clerk.file(letter(1), "chính.txt"))
    clerk.form.findChild(QComboBox).setCurrentIndex(1)
    clerk.press("Return")
    assert (clerk.listed, clerk.shown.file_name) == ([1], "chính.txt")
    for name in ("chính.txt", "chạy.bat"):
        clerk.qtbot.mouseClick(links(clerk)[name], Qt.MouseButton.LeftButton)
        clerk.settle()
    assert opened == ["chính.txt"]
    assert clerk.dialog(QFileDialog)


def test_a_letter_leads_to_the_earlier_one_that_it_cites(clerk):
    clerk.drop(letter(1))
    clerk.press("Return")
    clerk.drop(letter(2, body="Tiếp theo Công văn số 1/SYT-NVY ngày 05/3/2026 của Sở Y tế.", day=9))
    [link] = (link for text, link in links(clerk).items() if text.startswith("Số đến 1 · 1/SYT-NVY: "))
    clerk.qtbot.mouseClick(link, Qt.MouseButton.LeftButton)
    clerk.settle()
    assert (clerk.shown.number, clerk.shown.status) == (1, "dispatched")


def test_search_filters_and_alerts_find_what_is_asked_for(clerk):
    clerk.drop(letter(1, body="Đường <b>Điện Biên</b>."), letter(2, stamp="HỎA TỐC"), letter(3))
    clerk.press("Return")
    amending.set_due(clerk.workspace, clerk.entry(1), date.today() - timedelta(2), draw_slip)
    filters = clerk.page.filters

    clerk.press("Ctrl+Shift+F")
    clerk.type("dien bien")
    clerk.press("Return")
    assert (clerk.listed, clerk.shown.number) == ([1], 1)
    filters.search.setText('"*(')
    clerk.wait_for(lambda: not clerk.listed)
    filters.search.clear()
    clerk.wait_for(lambda: clerk.listed == [2, 3])

    for alert, text, found in (("overdue", "1 quá hạn", [1]), ("urgent", "1 khẩn", [2])):
        assert filters.alerts[alert].text() == text
        clerk.qtbot.mouseClick(filters.alerts[alert], Qt.MouseButton.LeftButton)
        clerk.settle()
        assert clerk.listed == found

    filters.show_view("all")
    filters.scope.setCurrentIndex(filters.scope.findData("cited"))
    filters.search.setText("117/2020")
    filters.sort_by("urgency")
    clerk.settle()
    assert clerk.listed == [2, 3, 1]


def test_in_the_wide_table_enter_opens_a_row_and_decides_nothing(clerk):
    clerk.drop(letter(1), letter(2))
    clerk.press("F4", "Down")
    assert not clerk.page.pane.isVisible()
    clerk.page.table.horizontalHeader().sectionClicked.emit(1)
    clerk.page.table.horizontalHeader().sectionClicked.emit(1)
    clerk.press("Return")
    assert (clerk.listed, clerk.shown.number, clerk.shown.status) == ([2, 1], 2, "routed")


def test_a_long_list_is_loaded_as_it_is_scrolled(clerk):
    today = date.today()
    row = {"status": "done", "added_by": "b", "arrived": today, "year": today.year}
    with clerk.workspace.database.writing() as connection:
        connection.execute(insert(entries), [row | {"number": number} for number in range(1, 1001)])
    clerk.view("all")
    assert (len(clerk.listed), clerk.page.listing.total) == (200, 1000)
    clerk.page.table.scrollToBottom()
    clerk.settle()
    assert clerk.listed == list(range(1000, 600, -1))
    assert clerk.shown.number == 1000


def test_the_arrival_date_is_changed_for_several_at_once(clerk):
    clerk.drop(letter(1), letter(2))
    clerk.press("Ctrl+A", "F2")
    clerk.form.findChild(DayEdit).set_day(first := date.today().replace(month=1, day=1))
    clerk.press("Return")
    assert [each.arrived for each in clerk.page.listing.entries] == [first, first]


def test_companion_mode_takes_their_number_and_copies_the_header(clerk):
    clerk.choose("Cấp số và thư mục theo dõi…")
    clerk.form.findChildren(QRadioButton)[1].setChecked(True)
    clerk.press("Return")
    clerk.drop(letter(1), letter(2))
    assert clerk.listed == [None, None]

    clerk.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text().split("\t")[:2] == ["1/SYT-NVY", "05/03/2026"]
    for _ in range(2):  # the second time the number is taken, and the letter stays
        clerk.page.bar.number.setFocus()
        clerk.type("0815")
        clerk.press("Ctrl+Return")
        assert [each.symbol for each in clerk.page.listing.entries] == ["2/SYT-NVY"]
    assert "Số đến 815" in clerk.answer()
    [sent] = inbox.page(clerk.workspace, inbox.Query(("dispatched",))).entries
    assert "815" in orders.assignments_of(clerk.workspace, sent)[0].folder.name


def test_a_file_that_is_being_read_is_registered_from_there_but_a_sample_is_not(clerk):
    reading = clerk.window.page("reading")
    clerk.window.open_files([SAMPLES / "giay-moi-hop.txt"])
    clerk.settle()
    assert not reading.register.isVisible()
    clerk.window.open_files([clerk.file(letter(1))])
    clerk.settle()
    reading.register.click()
    clerk.wait_for(lambda: clerk.shown)
    assert (clerk.page.isVisible(), clerk.listed) == (True, [1])


def test_enter_on_a_small_button_of_the_order_presses_it_and_sends_nothing(clerk):
    clerk.drop(letter(1))
    clerk.press("Ctrl+G")
    fields = clerk.form.findChild(OrderFields)
    fields.add_supporting(Choice("x", "Phòng Mẫu"), None)
    clerk.settle()
    fields.supporting[Choice("x", "Phòng Mẫu")].parent().findChildren(QToolButton)[-1].setFocus()
    clerk.press("Return")
    assert Choice("x", "Phòng Mẫu") not in fields.supporting
    assert clerk.entry(1).status == "routed"
