"""A plan goes from the clerk through the leader and two units to its answers."""

from datetime import timedelta

import pypdfium2
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLabel, QPlainTextEdit, QToolButton

from app.gui.inbox.actions.answer import AnswerFields
from app.gui.inbox.actions.task_shares import TaskShares
from app.gui.widgets.basic import Link
from app.office.dispatch import orders
from app.office.dispatch.division import Order
from app.office.people import save_person
from app.office.work import closing
from app.office.workflow import Person
from tests.app.gui.inbox.conftest import text_of
from tests.app.office.desks import CULTURE, ECONOMY, draw_slip, letter, only_sqlite
from tests.app.office.work.plans import FIRST, LEADER, PLAN, SECOND, THIRD, answer, pieces


def receive(clerk, *texts):
    clerk.go_to("inbox")
    clerk.drop(*texts)
    clerk.wait_for(
        lambda: [each.status in ("routed", "review") for each in clerk.page.listing.entries] == [True] * len(texts)
    )
    clerk.wait_for(lambda: clerk.shown and clerk.shown.lead_name)


def click(person, tip, place=0):
    person.settle()
    buttons = person.page.pane.view.tasks.widget().findChildren(QToolButton)
    [each for each in buttons if each.text().startswith(tip)][place].click()
    person.settle()


def attach(officer, text):
    fields = officer.form.findChild(AnswerFields)
    fields.choose.click()
    officer.pick_files(officer.file(text))
    return fields


def test_a_task_is_closed_by_itself_and_one_that_we_support_does_not_look_like_ours(sit_down):
    clerk = sit_down("quantri")
    receive(clerk, PLAN.replace("Sở Y tế chủ trì", "Giao Sở Y tế chủ trì, phối hợp với UBND xã Bảo Thắng"))
    view = clerk.page.pane.view
    view.show_tasks()
    clerk.settle()
    [theirs] = [each.text() for each in view.tasks.findChildren(QLabel) if each.text().endswith(f"05/02/{FIRST.year}")]
    assert theirs.startswith("Do Sở Y tế chủ trì; hạn của nơi chủ trì")
    lead = orders.suggested_order(clerk.workspace, clerk.entry(1)).lead
    orders.confirm(clerk.workspace, clerk.entry(1), draw_slip, Order(lead))
    closing.close(clerk.workspace, pieces(clerk.workspace)[:2], None)

    lan = sit_down("lan")
    lan.press("Ctrl+B")
    [along] = [each for each in lan.form.findChildren(QCheckBox) if each.text().startswith("Đóng cả 1")]
    assert not along.isChecked()
    assert any("tập huấn" in each.text() for each in lan.form.findChildren(QLabel))
    lan.press("Ctrl+K", "Return")
    assert [each.role for each in lan.listed] == ["supporting"]


def test_a_plan_with_three_tasks_reaches_its_answers(sit_down):
    clerk = sit_down("quantri")
    receive(clerk, PLAN)
    clerk.press("Ctrl+T", "Return")
    assert (clerk.entry(1).status, clerk.entry(1).leader) == ("waiting", LEADER)

    leader = sit_down("binh")
    assert (leader.opened, leader.window.page_actions["leader"].iconText()) == ("leader", "Duyệt (1)")
    assert leader.page.pane.view.tasks.isVisible()
    leader.press("F2")
    leader.type("Hai phòng làm ngay")
    leader.press("Ctrl+G")
    leader.type("vhxh")
    [hint] = [each for each in leader.form.findChild(TaskShares).findChildren(Link) if ECONOMY in each.text()]
    QTest.mouseClick(hint, Qt.MouseButton.LeftButton)  # on the task that is about money
    leader.press("Return")
    slip = text_of(orders.assignments_of(clerk.workspace, clerk.entry(1))[1].slip.read_bytes())
    said = slip.split("1. Ý kiến của lãnh đạo cơ quan")[1]
    for words in ("lăng quăng", f"({ECONOMY}; hạn {SECOND:%d/%m/%Y})", "tuyên truyền", "Hai phòng làm ngay", LEADER):
        assert words in said
    assert "tập huấn" not in slip

    lan = sit_down("lan")
    assert (lan.opened, [(each.due, each.state) for each in lan.listed]) == ("work", [(FIRST, "new"), (THIRD, "new")])
    start, end = lan.page.pane.view.highlights.pointed
    assert "lăng quăng" in PLAN[start:end]
    lan.press("Return", "Return")  # accepts, then closes
    assert attach(lan, answer()).symbol.text() == "12/UBND-VX"
    lan.press("Return")
    assert ([each.due for each in lan.listed], clerk.entry(1).due) == ([THIRD], SECOND)

    nam, later = sit_down("nam"), SECOND + timedelta(5)
    nam.choose("Xin gia hạn…")
    nam.type(f"{later:%d/%m/%Y}")
    nam.press("Tab")
    nam.type("chờ báo giá")
    nam.press("Return")
    leader.go_to("work")
    leader.page.views.choose("requests")
    assert [each.request.reason for each in leader.listed] == ["chờ báo giá"]
    leader.press("Return", "Return")
    assert [(each.due, each.state) for each in nam.listed] == [(later, "new")]
    nam.press("Ctrl+B")
    nam.type("7/UBND-KT")
    nam.press("Return")
    assert (nam.listed, clerk.entry(1).status) == ([], "dispatched")

    lan.press("Ctrl+B", "Ctrl+K", "Return")
    assert clerk.entry(1).status == "done"
    closed = [
        (each.unit_name, each.outcome, each.answer and each.answer.symbol)
        for each in pieces(clerk.workspace, states=())
    ]
    assert closed == [
        (CULTURE, "answered", "12/UBND-VX"),
        (ECONOMY, "answered", "7/UBND-KT"),
        (CULTURE, "unneeded", None),
    ]
    lan.press("Ctrl+U")
    assert ([each.due for each in lan.listed], clerk.entry(1).status) == ([THIRD], "dispatched")


@only_sqlite
def test_one_key_approves_and_an_officer_with_no_unit_finds_theirs_and_sends_the_work_back(sit_down, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()) or True)
    clerk = sit_down("quantri")
    receive(clerk, letter(1), letter(2))
    clerk.page.table.selectAll()
    clerk.press("Ctrl+P", "Ctrl+T", "Return")
    assert len(pypdfium2.PdfDocument(opened[0])) == text_of(opened[0]).count(f"Đơn vị chủ trì: {CULTURE}") == 2

    leader = sit_down("binh")
    leader.press("Return", "Return", "Ctrl+U")
    assert sorted(clerk.entry(number).status for number in (1, 2)) == ["dispatched", "waiting"]

    save_person(clerk.workspace.database, clerk.workspace.person, Person("hoa", "Hoa", "officer"))
    hoa = sit_down("hoa")
    hoa.page.joining.picker.search.setText("vhxh")
    hoa.page.joining.go.click()
    hoa.answer("Đúng")
    assert [each.unit_name for each in hoa.listed] == [CULTURE]
    hoa.press("Ctrl+B")
    assert "dấu mật" in attach(hoa, answer(stamp="MẬT")).trouble.text()
    hoa.form.reject()
    hoa.choose("Trả lại, không đúng đơn vị…")
    hoa.type("việc kinh phí")
    hoa.press("Tab")
    hoa.type("kinh te")
    hoa.press("Return")

    clerk.go_to("work")
    assert clerk.window.page_actions["work"].iconText() == "Việc (1)"
    clerk.press("Return", "Return")
    assert ([each.unit_name for each in clerk.listed], hoa.listed) == ([ECONOMY], [])


@only_sqlite
def test_our_tasks_are_listed_and_corrected_and_the_others_fold_away(sit_down):
    clerk = sit_down("quantri")
    receive(clerk, PLAN)
    view = clerk.page.pane.view
    view.show_tasks()

    def links():
        return view.tasks.widget().findChildren(Link)

    assert [each.text()[:2] for each in links()] == ["1.", "2.", "3.", "▸ "]
    clerk.qtbot.keyClick(links()[1], " ")
    assert "kinh phí" in PLAN[slice(*view.highlights.pointed)]
    click(clerk, "Bỏ việc này")
    assert clerk.shown.due == SECOND
    click(clerk, "Hoàn tác")
    click(clerk, "Sửa việc này")
    clerk.type(f"{FIRST + timedelta(1):%d/%m/%Y}")
    clerk.press("Return")
    assert clerk.shown.due == FIRST + timedelta(1)

    clerk.qtbot.keyClick(links()[-1], " ")
    assert "tập huấn" in links()[-1].text()
    click(clerk, "Đây là việc của ta")
    clerk.press("Return")
    assert (len(view.review.analysis.decision.tasks), clerk.shown.due.month) == (4, 2)


@only_sqlite
def test_a_deadline_set_by_hand_is_questioned_where_it_postpones_a_task_and_yields_to_a_correction(sit_down):
    clerk, early, late = sit_down("quantri"), FIRST - timedelta(8), FIRST + timedelta(2)
    receive(clerk, PLAN)
    clerk.page.pane.view.show_tasks()
    clerk.choose("Đặt hạn giải quyết…")
    clerk.type(f"{late:%d/%m/%Y}")
    clerk.press("Return", "Ctrl+G")
    assert any(f"đến hạn ngày {FIRST:%d/%m/%Y}" in each.text() for each in clerk.form.findChildren(QLabel))
    clerk.form.reject()

    for place, day, due in ((2, THIRD + timedelta(1), late), (0, early, early)):
        click(clerk, "Sửa việc này", place)
        clerk.type(f"{day:%d/%m/%Y}")
        clerk.press("Return")
        assert clerk.shown.due == due
    clerk.press("Ctrl+G", "Return")
    assert [each.due for each in pieces(clerk.workspace) if each.task] == [early, SECOND, THIRD + timedelta(1)]


@only_sqlite
def test_a_task_is_added_from_the_words_selected_in_an_attachment(sit_down):
    clerk, annex, words = sit_down("quantri"), "PHỤ LỤC\nMột là mua thêm hóa chất.", "mua thêm hóa chất"
    receive(clerk, PLAN)
    view = clerk.page.pane.view
    clerk.choose("Đính kèm tệp…")
    clerk.pick_files(clerk.file(annex, "phụ lục.txt"))
    clerk.wait_for(lambda: view.files.tabs.count() == 2 and clerk.shown.status in ("routed", "review"))
    view.show_tasks()
    view.reader.text.find("diệt lăng quăng")
    view.files.tabs.setCurrentIndex(1)
    view.files.attachment.text.find(words)

    click(clerk, "Thêm việc")
    assert clerk.form.findChild(QPlainTextEdit).toPlainText() == words
    clerk.press("Return")
    added = view.review.analysis.decision.tasks[-1]
    assert (added.attachment, annex[added.work.start : added.work.end]) == ("phụ lục.txt", words)
