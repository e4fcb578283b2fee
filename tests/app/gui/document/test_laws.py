"""The marks, the notice and the card of cited laws, in the real window."""

import ast
import re
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from app.gui.widgets.grid import Grid
from app.office.workspace import Workspace
from tests.app.office.desks import OFFICE, Desk, letter
from tests.app.office.test_laws import ENDING, OURS, decision

PROCEDURE = """Tên thủ tục: Cấp bản sao từ sổ gốc
Trình tự thực hiện: Nộp hồ sơ theo Nghị định số 61/2018/NĐ-CP và Nghị định số 46/2026/NĐ-CP.
Cơ quan thực hiện: Sở Nội vụ
Căn cứ pháp lý: Nghị định số 110/2004/NĐ-CP; Nghị định số 30/2020/NĐ-CP.
"""


def click_on(view, words, qtbot):
    start = view.opened.analysis.document.text.index(words)
    area = view.reader.text.areas_of(start + 2, start + 3)[0]
    qtbot.mouseClick(view.reader.text.viewport(), Qt.MouseButton.LeftButton, pos=area.center().toPoint())


def card_text(view):
    return "\n".join(each.text() for each in view.laws.card.widget().findChildren(QLabel))


def test_a_procedure_says_that_its_basis_has_ended_and_the_card_says_why(window, read, settle, qtbot):
    view = read(PROCEDURE)
    tags = [each.tag for each in view.highlights.cited]
    assert tags == ["có thể đã hết hiệu lực", "ngưng hiệu lực", "hết hiệu lực", ""]
    assert view.laws.notice.text() == "Căn cứ pháp lý của thủ tục: 110/2004/NĐ-CP hết hiệu lực."
    for words, told in (
        ("110/2004", "Hết hiệu lực từ 05/03/2020. Bị thay thế hoặc bãi bỏ bởi 30/2020/NĐ-CP."),
        ("61/2018", "bên thứ ba"),
        ("46/2026", "tạm ngưng"),
        ("30/2020", "Chưa ghi nhận ngày hết hiệu lực"),
    ):
        click_on(view, words, qtbot)
        settle(window)
        assert view.laws.card.isVisible()
        assert told in card_text(view)
        assert "số liệu đến 22/07/2026" in card_text(view)
    click_on(view, "Trình tự", qtbot)
    assert not view.laws.card.isVisible()
    view.correct.trigger()
    settle(window)
    click_on(view, "110/2004", qtbot)
    settle(window)
    assert not view.laws.card.isVisible()


def test_an_open_letter_follows_the_post_and_its_card_leads_to_stored_documents(window, read, settle, qtbot, tmp_path):
    with Workspace.open() as workspace:
        workspace.set_office(OFFICE)
        view = read(f"Thực hiện {OURS}.")
        assert not view.laws.notice.isVisible()
        desk = Desk(workspace, window.session.readers, tmp_path / "đến")
        citing = desk.receive(letter(body=f"Theo {OURS}."))
        itself = desk.receive(decision("Điều 2. Thi hành.", "14/2024/QĐ-UBND", day="05 tháng 6 năm 2024"))
        desk.receive(decision())
    window.session.look_for_changes()
    settle(window)
    qtbot.mouseClick(view.laws.notice, Qt.MouseButton.LeftButton)
    settle(window)
    assert f"“{ENDING}”" in card_text(view)

    open_it, list_them = view.laws.card.widget().findChildren(QPushButton)
    list_them.click()
    grid = QApplication.activeModalWidget().findChild(Grid)
    assert [row[0] for row in grid.rows] == ["3", "1"]
    grid.selectRow(1)
    qtbot.keyClick(grid, Qt.Key.Key_Return)
    settle(window)
    assert window.page("inbox").pane.entry.id == citing.id
    open_it.click()
    settle(window)
    assert window.page("inbox").pane.entry.id == itself.id


def test_no_sentence_calls_a_law_in_force():
    root = Path(__file__).parents[4]
    claim = re.compile(r"(?i)(còn|đang có|vẫn có) hiệu lực|\bin force\b|still (valid|in effect)")
    sentences = [path.read_text("utf-8") for path in (root / "resources" / "translations").glob("*.ts")]
    for path in (*(root / "app").rglob("*.py"), *(root / "routing_rules").rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
        texts = (node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
        sentences += [node.value for node in texts if id(node) not in docstrings]
    assert len(sentences) > 1000
    assert [found[0] for found in map(claim.search, sentences) if found] == []
