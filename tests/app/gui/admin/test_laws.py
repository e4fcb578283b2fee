"""An admin at the tables of laws, in the real window."""

from PySide6.QtCore import Qt

from tests.app.gui.admin.test_page import admin  # noqa: F401 (a fixture)
from tests.app.office.desks import CULTURE
from tests.app.office.test_laws import OURS, cited, decision


def test_an_admin_follows_a_successor_rejects_a_lesson_and_corrects_a_row(admin, qtbot):  # noqa: F811
    workspace = admin.window.session.workspace
    admin.receive(decision())
    admin.open("Quy tắc")
    admin.add({"Chuyển đến": CULTURE, "Văn bản được dẫn": "110/2004/NĐ-CP"}, "Xem trước…")
    admin.click("Lưu")
    qtbot.mouseClick(admin.tab.offer, Qt.MouseButton.LeftButton)
    admin.settle()
    admin.click("Lưu")
    assert "110/2004/NĐ-CP|30/2020/NĐ-CP" in [rule.citation for rule in workspace.context().rules]
    assert not admin.tab.offer.isVisible()

    admin.open("Học từ văn bản đến")
    admin.select("14/2024")
    admin.click("Bác bỏ…")
    admin.click("Bác bỏ")
    assert cited(workspace, OURS).law is None

    admin.open("Văn bản pháp luật")
    admin.select("110/2004")
    admin.click("Sửa…")
    admin.fill({"Hết hiệu lực từ": "06/03/2020"})
    admin.click("Lưu")
    assert cited(workspace, "Nghị định số 110/2004/NĐ-CP").law.ended.day == 6
