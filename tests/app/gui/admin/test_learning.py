"""An admin teaches routing at the real window."""

from PySide6.QtWidgets import QCheckBox

from app.gui.admin.confirm import Trial
from app.gui.widgets.basic import Label
from app.gui.widgets.grid import Grid
from app.office.dispatch import orders
from tests.app.gui.admin.test_page import admin, office, sit_down  # noqa: F401
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, ferry_register, letter

FERRY = "quản lý bến đò ngang mùa lũ"
POLICE = "Công an xã"


def said(admin):  # noqa: F811
    return " ".join(each.text() for each in admin.form.findChildren(Label))


def test_a_past_register_is_mapped_matched_learned_and_forgotten(admin):  # noqa: F811
    admin.receive(letter(1, FERRY), letter(2))
    before = admin.lead(1)
    orders.confirm(admin.workspace, admin.entry(2), draw_slip)
    admin.menu("Học từ sổ cũ…")
    admin.pick_files(admin.file(ferry_register("Tổ <b>đò</b>").replace("Đơn vị chủ trì", "Ai làm"), "sổ.csv"))
    assert "Hãy chọn cột" in said(admin)
    admin.fill({"Đơn vị chủ trì": "C: Ai làm"})
    admin.settle()
    assert admin.form.findChild(Grid).rows == [("Tổ <b>đò</b>", "6", "(bỏ qua)")]
    assert not admin.form.go.isEnabled()
    unit = admin.field("Tên đang chọn là")
    unit.setCurrentText(POLICE)
    unit.activated.emit(unit.currentIndex())
    admin.settle()
    assert "Thử 6 dòng" in said(admin)
    admin.click("Học")
    assert admin.lead(1) == POLICE != before

    admin.open("Cách phân đã học")
    assert [row[:2] for row in admin.tab.units.rows] == [(POLICE, "6"), (CULTURE, "1")]
    assert "có 1 gợi ý chắc chắn; người dùng đã đổi 0" in admin.tab.audit.text()
    for grid, verb in ((admin.tab.files, "Quên tệp…"), (admin.tab.decisions, "Quên lần chuyển…")):
        grid.selectRow(0)
        admin.settle()
        admin.click(verb)
        admin.answer("Quên")
        admin.wait_for(lambda grid=grid: not grid.rows)
    assert admin.lead(1) == before


def test_pasted_duties_show_what_they_would_change(admin):  # noqa: F811
    admin.receive(letter(1, FERRY))
    admin.open("Nơi nhận")
    admin.select(POLICE)
    admin.click("Sửa…")
    admin.field("Chức năng, nhiệm vụ").setPlainText("a) Giữ gìn trật tự;\n\nb) Quản lý bến đò ngang trong mùa lũ.")
    admin.click("Lưu")
    [(_, _, after, _)] = admin.form.findChild(Trial).grid.rows
    assert after.startswith(POLICE)
    admin.click("Lưu")
    assert admin.lead(1) == POLICE


def test_an_import_offers_a_near_namesake_and_names_what_it_overwrites(admin):  # noqa: F811
    admin.open("Nơi nhận")
    count = len(admin.tab.grid.rows)
    table = admin.file(f"Tên;Lĩnh vực\nPhòng Văn hóa;Y tế\n{ECONOMY};Đất đai\nTổ bến đò;bến đò\n", "đơn vị.csv")
    admin.click("Nhập từ tệp…")
    admin.pick_files(table)
    [box] = admin.form.findChildren(QCheckBox)
    assert box.text() == f"“Phòng Văn hóa” chính là “{CULTURE}”"
    box.setChecked(True)
    admin.click("Tiếp tục")
    assert f"Sẽ ghi đè: {CULTURE} (Lĩnh vực phụ trách); {ECONOMY} (Lĩnh vực phụ trách)." in said(admin)
    admin.click("Nhập")
    assert len(admin.tab.grid.rows) == count + 1

    admin.click("Nhập từ tệp…")
    admin.pick_files(table)
    assert "3 dòng đã có sẵn" in admin.answer()
