"""An admin at the real window, who uses only what is on screen."""

import shutil
from dataclasses import dataclass
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QListWidget, QPlainTextEdit, QPushButton, QWidget

from app.gui.admin.confirm import Trial
from app.gui.admin.daily import BackupBadge
from app.gui.admin.office import OfficeQuestion
from app.gui.widgets.grid import Grid
from app.office.arrival import intake
from app.office.entries import inbox
from app.office.setup.office import unit_names
from app.office.workspace import Workspace
from routing_rules.calendar.calendar import Calendar
from tests.app.gui.inbox.conftest import Clerk
from tests.app.office.desks import CULTURE, ECONOMY, OFFICE, letter
from tests.app.office.test_laws import OURS, cited, decision

FULL_NAME = "Ủy ban nhân dân xã Bảo Thắng, tỉnh Lào Cai"
PROCEDURE = """Tên thủ tục: Cấp thẻ bến đò ngang
Mã thủ tục: 1.999001
Trình tự thực hiện: Người dân nộp hồ sơ và nhận kết quả.
Cơ quan thực hiện: {agency}
"""


@dataclass
class Admin(Clerk):
    @property
    def tab(self):
        return self.window.page("admin").tabs.currentWidget()

    def open(self, title):
        self.window.page_actions["admin"].trigger()
        tabs = self.window.page("admin").tabs
        tabs.setCurrentIndex([tabs.tabText(place) for place in range(tabs.count())].index(title))
        self.settle()

    def menu(self, title):
        next(each for each in self.window.menus["admin"].actions() if each.text() == title).trigger()
        self.settle()

    def click(self, text):
        buttons = (self.form or self.window).findChildren(QPushButton)
        [button] = (each for each in buttons if each.text() == text and each.isVisible())
        assert button.isEnabled()
        button.click()
        self.settle()

    def field(self, name):
        return next(each for each in self.form.findChildren(QWidget) if each.accessibleName() == name)

    def fill(self, values):
        for name, value in values.items():
            field = self.field(name)
            (field.setCurrentText if isinstance(field, QComboBox) else field.setText)(value)

    def add(self, values, verb="Lưu"):
        self.click("Thêm…")
        self.fill(values)
        self.click(verb)

    def select(self, words):
        self.tab.filter.setText(words)
        self.tab.grid.selectRow(0)

    def receive(self, *texts):
        intake.add(self.workspace, [self.file(text) for text in texts])
        self.wait_for(lambda: intake.backlog(self.workspace) == intake.Backlog(0, 0, 0))

    def lead(self, number):
        self.wait_for(lambda: not intake.backlog(self.workspace).outdated)
        return self.entry(number).lead_name


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    with Workspace.open(home := tmp_path_factory.mktemp("office") / "home") as workspace:
        workspace.set_office(OFFICE)
    return home


@pytest.fixture
def sit_down(make_window, qtbot, press, tmp_path):
    return lambda *files: Admin(make_window(files), qtbot, press, tmp_path)


@pytest.fixture
def admin(office, home, sit_down):
    shutil.copytree(office, home)
    return sit_down()


def is_asked(admin):
    return admin.window.findChild(OfficeQuestion).isVisible()


def test_the_first_start_asks_for_the_office_while_a_file_is_read(sit_down, tmp_path, qtbot):
    (path := tmp_path / "công văn.txt").write_text(letter(), encoding="utf-8")
    admin = sit_down(path)
    assert is_asked(admin)
    assert QApplication.activeModalWidget() is None
    admin.click("Chọn cơ quan…")
    admin.fill({"Cơ quan": "UBND xã"})
    admin.click("Lưu")
    assert "còn thiếu tên xã" in admin.form.error.text()
    name = admin.field("Cơ quan")
    name.clear()
    qtbot.keyClicks(name, "bao thang")
    offers = name.completer().popup()
    qtbot.keyClick(offers, Qt.Key.Key_Down)
    qtbot.keyClick(offers, Qt.Key.Key_Return)
    assert name.text() == FULL_NAME
    admin.click("Lưu")
    assert admin.workspace.office_name() == FULL_NAME
    assert not is_asked(admin)
    assert admin.window.page("reading").files[0].opened.analysis.decision.lead.name == CULTURE


def test_the_first_start_goes_on_to_the_units_and_offers_to_learn(sit_down):
    admin = sit_down()
    admin.click("Chọn cơ quan…")
    admin.fill({"Cơ quan": OFFICE})
    admin.click("Lưu")
    for name, refusal in ((" ", "Hãy gõ tên"), ("phòng kinh tế", "cùng tên")):
        admin.fill({CULTURE: name})
        admin.click("Xác nhận")
        assert refusal in admin.form.error.text()
    admin.fill({CULTURE: "Phòng Văn xã"})
    admin.field(f"Có {ECONOMY}").setChecked(False)
    admin.click("Xác nhận")
    assert admin.form.windowTitle() == "Học từ sổ cũ"
    admin.click("Để sau")
    assert ECONOMY not in unit_names(admin.workspace)
    admin.receive(letter())
    assert admin.lead(1) == "Phòng Văn xã"


def test_the_question_can_be_put_off_for_good(sit_down):
    admin = sit_down()
    admin.click("Để sau")
    assert not is_asked(admin)
    admin.window.close()
    assert not is_asked(sit_down())


def test_a_rule_shows_what_it_would_change_before_it_is_saved(admin):
    admin.receive(letter(1), letter(2, subject="tiêm chủng mở rộng"))
    admin.open("Quy tắc")
    admin.add({"Chuyển đến": "phong kinh te", "Từ khóa": "sốt xuất huyết"}, "Xem trước…")
    trial = admin.form.findChild(Trial)
    [(document, before, after, _)] = trial.grid.rows
    assert "sốt xuất huyết" in document
    assert before.startswith(CULTURE)
    assert after.startswith(ECONOMY)
    assert "2/2" in trial.summary.text()
    admin.click("Hủy")
    assert admin.field("Từ khóa").text() == "sốt xuất huyết"
    assert all(rule.is_hint for rule in admin.workspace.context().rules)
    admin.click("Xem trước…")
    admin.click("Lưu")
    assert admin.form is None
    assert (admin.lead(1), admin.lead(2)) == (ECONOMY, CULTURE)

    admin.select("xuat huyet")
    admin.click("Xóa…")
    assert admin.form.findChild(Trial).grid.rows[0][2].startswith(CULTURE)
    admin.click("Xóa 1 dòng")
    assert admin.lead(1) == CULTURE
    assert not admin.tab.grid.rows


def test_a_new_unit_takes_its_subject_and_a_refusal_keeps_what_was_typed(admin):
    admin.receive(letter())
    admin.open("Nơi nhận")
    admin.click("Thêm…")
    admin.fill({"Tên nơi nhận": "<b>Tổ y tế</b>", "Thư điện tử": "chưa có"})
    admin.field("Đơn vị bên trong").setChecked(True)
    for item in admin.form.findChild(QListWidget).findItems("Phòng bệnh", Qt.MatchFlag.MatchExactly):
        item.setCheckState(Qt.CheckState.Checked)
    admin.click("Lưu")
    assert "không phải địa chỉ" in admin.form.error.text()
    admin.fill({"Thư điện tử": "yte@example.org"})
    admin.click("Lưu")
    admin.click("Lưu")  # once told that another unit has the subject too
    assert admin.lead(1) == "<b>Tổ y tế</b>"

    admin.select("yte@example")
    admin.tab.grid.setFocus()
    admin.press("Return")
    admin.field("Đang dùng").setChecked(False)
    admin.click("Lưu")
    assert admin.form.findChild(Trial).grid.rows[0][2].startswith(CULTURE)
    admin.click("Lưu")
    assert admin.lead(1) == CULTURE


def test_a_spreadsheet_comes_in_whole_or_not_at_all_and_goes_out_again(admin, tmp_path):
    admin.open("Nơi nhận")
    count = len(admin.tab.grid.rows)
    admin.click("Nhập từ tệp…")
    admin.pick_files(admin.file("Tên;Email\nTổ một;a@example.org\nTổ hai;b\n", "hỏng.csv"))
    assert "Dòng 3: “b”" in admin.answer()
    assert len(admin.tab.grid.rows) == count
    admin.click("Nhập từ tệp…")
    admin.pick_files(admin.file("Tên;Email\nTổ một;a@example.org\nTổ hai;\n", "đúng.csv"))
    assert [row[0] for row in admin.form.findChild(Grid).rows] == ["Tổ một", "Tổ hai"]
    admin.click("Nhập")
    assert len(admin.tab.grid.rows) == count + 2
    admin.click("Xuất ra tệp")
    (menu := QApplication.activePopupWidget()).close()
    menu.actions()[1].trigger()
    admin.pick_files(path := tmp_path / "nơi nhận.csv")
    assert "Tổ một,Không,,a@example.org" in path.read_text(encoding="utf-8")


def test_an_unknown_name_becomes_a_destination(admin):
    admin.receive(PROCEDURE.format(agency="Đội Bến đò Sông Mẫu"))
    admin.open("Tên lạ")
    assert admin.tab.grid.rows == [["Đội Bến đò Sông Mẫu", ""]]
    admin.select("")
    admin.click("Thêm làm nơi nhận…")
    admin.fill({"Tên nơi nhận": "Đội Bến đò"})
    admin.click("Lưu")
    assert not admin.tab.grid.rows
    assert admin.lead(1) == "Đội Bến đò"


def test_the_catalogue_outranks_an_old_name_and_a_delegation_outranks_both(admin):
    admin.receive(PROCEDURE.format(agency="Sở Giao thông vận tải"))
    admin.open("Danh mục thủ tục")
    admin.click("Nhập từ tệp…")
    admin.pick_files(admin.file("Mã số,Tên,Cơ quan thực hiện\n1.999001,Cấp thẻ,Sở Công Thương\n", "danh mục.csv"))
    admin.click("Nhập")
    assert admin.lead(1) == "Sở Công Thương tỉnh Lào Cai"
    admin.open("Ủy quyền")
    admin.add({"Giao cho": ECONOMY, "Mã thủ tục": "1.999001", "Từ ngày": "1/1/2020"})
    assert admin.lead(1) == ECONOMY


def test_a_swapped_day_counts_as_a_working_day(admin):
    saturday = date.today() + timedelta(7 * 200 + 5 - date.today().weekday())
    admin.open("Ngày nghỉ")
    admin.add({"Ngày": f"{saturday:%d/%m/%Y}", "Nghỉ hay làm": "Đi làm", "Lý do": "Làm bù"})
    assert [f"{saturday:%d/%m/%Y}", "Đi làm", "Làm bù"] in admin.tab.grid.rows
    assert Calendar(admin.workspace.context().calendar).is_working(saturday)


def test_the_last_admin_must_hand_over_and_then_loses_the_page(admin):
    def step_down():
        admin.select("quan tri vien " + admin.workspace.login)
        admin.click("Sửa…")
        admin.fill({"Vai trò": "Văn thư"})
        admin.click("Lưu")

    admin.open("Người dùng")
    step_down()
    assert "ít nhất một quản trị viên" in admin.form.error.text()
    admin.click("Hủy")
    admin.add({"Tên đăng nhập": "0-b", "Họ và tên": "Nguyễn Văn B", "Vai trò": "Quản trị viên"})
    step_down()
    assert not admin.window.page_actions["admin"].isVisible()
    assert not admin.window.page("admin").isVisible()


def test_backup_check_and_restore_from_the_menu(admin, tmp_path):
    admin.receive(letter(1))
    admin.menu("Sao lưu…")
    admin.pick_files(backup := tmp_path / "sao lưu.zip")
    assert str(backup) in admin.answer()
    [original] = admin.workspace.folder.glob("originals/*/*")
    admin.receive(letter(2))
    original.unlink()
    admin.menu("Kiểm tra dữ liệu")
    problems = admin.dialog(QPlainTextEdit)
    assert problems.toPlainText().count(".txt") == 1
    problems.window().close()

    admin.menu("Khôi phục…")
    admin.pick_files(backup)
    [line] = admin.form.findChild(Grid).rows
    assert (line[0], line[2][:9], line[3]) == ("2", "2/SYT-NVY", "Giữ nguyên như hiện nay")
    admin.click("Khôi phục")
    assert "ô xác nhận" in admin.form.error.text()
    admin.form.findChild(QCheckBox).setChecked(True)
    admin.click("Khôi phục")
    assert "Đã khôi phục" in admin.answer()
    assert inbox.page(admin.workspace, inbox.Query()).total == 2
    admin.menu("Kiểm tra dữ liệu")
    assert "Không có lỗi" in admin.answer()


def test_the_window_backs_up_unasked_and_leads_the_admin_to_another_disk(admin, tmp_path):
    badge = admin.window.findChild(BackupBadge)
    assert badge.text() == "Chưa có bản sao lưu"
    admin.receive(letter(1))
    badge.look()
    admin.wait_for(lambda: "hôm nay · hãy chọn ổ đĩa khác" in badge.text())

    admin.qtbot.mouseClick(badge, Qt.MouseButton.LeftButton)
    admin.settle()
    admin.fill({"Thư mục sao lưu": str(tmp_path / "vắng" / "sao lưu")})
    admin.click("Sao lưu ngay")
    assert "Không tìm thấy" in admin.form.error.text()
    admin.fill({"Thư mục sao lưu": str(tmp_path / "sao lưu")})
    admin.click("Sao lưu ngay")

    assert len(list(tmp_path.glob("sao lưu/*/vanthu-*.zip"))) == 1


def test_an_admin_follows_a_successor_rejects_a_lesson_and_corrects_a_row(admin, qtbot):
    admin.receive(decision())
    admin.open("Quy tắc")
    admin.add({"Chuyển đến": CULTURE, "Văn bản được dẫn": "110/2004/NĐ-CP"}, "Xem trước…")
    admin.click("Lưu")
    qtbot.mouseClick(admin.tab.offer, Qt.MouseButton.LeftButton)
    admin.settle()
    admin.click("Lưu")
    assert "110/2004/NĐ-CP|30/2020/NĐ-CP" in [rule.citation for rule in admin.workspace.context().rules]
    assert not admin.tab.offer.isVisible()

    admin.open("Học từ văn bản đến")
    admin.select("14/2024")
    admin.click("Bác bỏ…")
    admin.click("Bác bỏ")
    assert cited(admin.workspace, OURS).law is None

    admin.open("Văn bản pháp luật")
    admin.select("110/2004")
    admin.click("Sửa…")
    admin.fill({"Hết hiệu lực từ": "06/03/2020"})
    admin.click("Lưu")
    assert cited(admin.workspace, "Nghị định số 110/2004/NĐ-CP").law.ended.day == 6
