import subprocess
import sys
import threading

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent
from PySide6.QtWidgets import QDialog, QLabel, QMessageBox, QWidget

from app.gui.preferences import recall
from app.gui.shell import contents
from app.gui.widgets import theme
from app.gui.widgets.form import Form
from app.office.workflow import Action
from app.office.workspace import Workspace
from nlp.messages import UserError


def menu_action(window, text):
    menus = [each for menu in window.menus.values() for each in (menu, *menu.findChildren(type(menu)))]
    return next(each for menu in menus for each in menu.actions() if each.text() == text)


def test_the_window_is_built_without_the_heavy_libraries():
    program = (
        "import sys; from app.gui.shell.start import *; prepare(QApplication([])); MainWindow();"
        "print(*{'sqlalchemy', 'numpy', 'onnxruntime', 'pypdfium2', 'PIL', 'lxml'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.strip() == b""


def test_the_model_in_use_is_named(window):
    assert window.session.workspace.tagger().card.name in window.status.model.text()


def test_a_workspace_that_cannot_be_opened_is_explained(make_window, home):
    home.write_text("a file where the folder should be")
    window = make_window()
    assert window.trouble.isVisible()
    assert window.status.model.text() == "Chưa nạp được mô hình"


def test_pages_and_commands_show_by_role_and_pages_are_built_on_first_use(make_window, monkeypatch):
    built, reading = [], contents.pages()[0]
    pages = [
        reading,
        contents.Page("all", "Chung", "inbox", lambda _: built.append("all") or QWidget()),
        contents.Page("admin", "Riêng", "settings", lambda _: QWidget(), Action.RESTORE),
    ]
    monkeypatch.setattr(contents, "pages", lambda: pages)
    monkeypatch.setattr(contents, "commands", lambda: [contents.Command("admin", "Sao lưu", print, Action.RESTORE)])
    monkeypatch.setattr(contents, "on_opened", lambda _: None)
    Workspace.open(login="the first user").close()

    window = make_window()

    assert window.session.person.role == "officer"
    assert [key for key, each in window.page_actions.items() if each.isVisible()] == ["reading", "all"]
    assert not window.menus["admin"].menuAction().isVisible()
    assert built == []
    window.page_actions["all"].trigger()
    window.page_actions["all"].trigger()
    assert built == ["all"]


def test_dropped_files_are_copied_and_never_moved(window, settle, tmp_path):
    (path := tmp_path / "thư.txt").write_text("Kính gửi: Sở Y tế.", encoding="utf-8")
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(path), QUrl("https://example.invalid/a.pdf")])
    offered = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    event = QDropEvent(
        QPointF(400, 300), offered, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
    )
    window.show_page("reading")
    window.dropEvent(event)
    settle(window)
    assert event.dropAction() == Qt.DropAction.CopyAction
    assert window.opened_files() == [path]


def test_the_dark_look_is_applied_at_once_and_remembered(window):
    menu_action(window, "Tối").trigger()
    assert window.grab().toImage().pixelColor(4, 500) == QColor(theme.DARK.window)
    assert recall("look") == "dark"


def test_text_can_be_read_on_its_background_in_both_looks():
    def luminance(colour):
        parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    for look in (theme.LIGHT, theme.DARK):
        pairs = [(ink, paper) for ink in (look.text, look.muted) for paper in (look.window, look.surface, look.hover)]
        pairs += [
            (getattr(look, tone), getattr(look, f"{tone}_wash")) for tone in ("accent", "good", "warning", "danger")
        ]
        pairs += [(ink, look.surface) for ink in look.series] + [(look.on_accent, look.accent)]
        for pair in pairs:
            darker, lighter = sorted(map(luminance, pair))
            assert lighter / darker >= 4.5, pair


def test_help_lists_the_shortcuts_of_the_page(read, window, press):
    read("Kính gửi: Sở Y tế.")
    press(window, "F1")
    texts = [label.text() for label in window.findChild(QDialog).findChildren(QLabel)]
    assert texts[texts.index("Hoàn tác") + 1] == "Ctrl+Z"


def test_work_runs_off_the_window_thread_and_answers_on_it(window, settle):
    threads = []
    window.session.background.start(
        lambda _: threading.current_thread(), then=lambda worker: threads.extend([worker, threading.current_thread()])
    )
    settle(window)
    assert threads[0] is not threading.main_thread()
    assert threads[1] is threading.main_thread()


def test_the_status_bar_shows_progress_and_stops_the_work(window, qtbot, settle):
    def work(task):
        task.report(3, 10)
        task.cancelled.wait()
        task.report(4, 10)

    outcomes = []
    window.session.background.start(
        work, then=outcomes.append, failed=outcomes.append, ended=lambda: outcomes.append("ended"), title="Đang đếm"
    )
    qtbot.waitUntil(lambda: window.status.progress.value() == 3)
    assert window.status.work.text() == "Đang đếm"
    window.status.stop.trigger()
    settle(window)
    assert outcomes == ["ended"]
    assert not window.status.progress.isVisible()


def test_a_failure_is_told_as_plain_text(window, settle):
    def work(_):
        raise UserError("Không mở được <b>a.pdf</b>.")

    window.session.background.start(work)
    settle(window)
    box = window.findChild(QMessageBox)
    assert (box.text(), box.textFormat()) == ("Không mở được <b>a.pdf</b>.", Qt.TextFormat.PlainText)


def test_our_own_fault_is_logged_without_the_text_that_caused_it(window, settle, caplog):
    told, words = [], "lời trong văn bản"
    window.session.background.start(lambda _: int(words), failed=told.append)
    settle(window)
    assert "ValueError" in told[0]
    assert "ValueError" in caplog.text
    assert words not in caplog.text + told[0]
    caplog.clear()


def test_closing_cancels_work_but_finishes_what_is_essential(window):
    done, background = [], window.session.background
    background.start(lambda task: task.cancelled.wait(), queue="one")
    background.start(lambda _: done.append("optional"), queue="one")
    background.start(lambda _: done.append("essential"), queue="one", essential=True)
    window.close()
    assert done == ["essential"]


def test_stop_leaves_alone_what_cannot_be_stopped(window, settle):
    go, results = threading.Event(), []
    for stoppable in (True, False):
        window.session.background.start(
            lambda _, it=stoppable: go.wait() and it, then=results.append, title="Việc", stoppable=stoppable
        )
    window.status.stop.trigger()
    offered = window.status.stop.isEnabled()
    go.set()
    settle(window)
    assert (results, offered) == ([False], False)


def test_a_refusal_is_told_though_its_form_was_closed_meanwhile(window, settle):
    closed = threading.Event()

    def refuse(_):
        closed.wait()
        raise UserError("Ổ đĩa đã đầy.")

    form = Form(window, "Mẫu", "Lưu", [], lambda form: form.save(window.session, refuse))
    form.accept()
    form.reject()
    closed.set()
    settle(window)
    assert window.findChild(QMessageBox).text() == "Ổ đĩa đã đầy."


def test_starting_a_task_changes_no_widget_before_the_caller_is_through(window, settle):
    """The pages start theirs while they paint."""
    background, told = window.session.background, []
    background.changed.connect(lambda: told.append(True))
    background.start(lambda task: None)
    assert not told
    settle(window)
    assert told
