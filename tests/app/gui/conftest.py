"""Window tests drive the real main window, on a real workspace in a temporary folder."""

import gc
import logging
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, Qt
from PySide6.QtWidgets import QApplication, QLabel

from app.gui import language
from app.gui.shell.start import prepare
from app.gui.shell.window import MainWindow
from app.gui.widgets import theme

PATIENCE = 120_000  # milliseconds; only a hang should ever reach it


@pytest.fixture(scope="session")
def application(qapp, tmp_path_factory):
    keep_preferences_in(tmp_path_factory.mktemp("preferences"))
    prepare(qapp)
    return qapp


@pytest.fixture(scope="module", autouse=True)
def closed_windows():
    """Collects them here, before a later test's thread does."""
    yield
    gc.collect()


@pytest.fixture(autouse=True)
def preferences(application, tmp_path):
    """Each test starts in Vietnamese and the light look."""
    keep_preferences_in(tmp_path / "preferences")
    yield
    language.install("vi")
    if theme.colours() is not theme.LIGHT:
        theme.apply("light")


@pytest.fixture
def make_window(qtbot, caplog):
    """Opens a main window and waits until it is idle. The test fails if it leaks a thread, if background work
    met a fault of ours, or if any label would take a document's text for HTML."""
    threads, windows = set(threading.enumerate()), []

    def make(files=()):
        windows.append(window := MainWindow(list(files)))
        window.resize(1366, 700)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(lambda: bool(window.session.model or window.trouble.text()), timeout=PATIENCE)
        wait_until_idle(qtbot, window)
        return window

    yield make
    guessing = [
        label.text()
        for window in windows
        for label in window.findChildren(QLabel)
        if label.textFormat() == Qt.TextFormat.AutoText and not label.objectName() and label.text()
    ]
    for window in windows:
        window.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not guessing, "use app.gui.widgets.basic.Label"
    assert not set(threading.enumerate()) - threads
    assert not [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest.fixture
def window(make_window):
    return make_window()


@pytest.fixture
def settle(qtbot):
    """`settle(window)` waits until no background work is left."""
    return lambda window: wait_until_idle(qtbot, window)


@pytest.fixture
def press(qtbot):
    """`press(window, "Ctrl+E")` types a shortcut, as the keyboard would."""

    def press(window, keys):
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        qtbot.keySequence(QApplication.focusWidget() or window, keys)

    return press


@pytest.fixture
def read(window, settle, tmp_path):
    """`read(text_or_path)` opens it on the reading page, and returns the DocumentView."""

    def read(source):
        if isinstance(source, str):
            (path := tmp_path / "văn bản.txt").write_text(source, encoding="utf-8")
            source = path
        window.open_files([source])
        settle(window)
        return window.page("reading").view

    return read


def wait_until_idle(qtbot, window):
    qtbot.wait(1)
    while window.session.background.tasks:
        qtbot.waitUntil(lambda: not window.session.background.tasks, timeout=PATIENCE)
        qtbot.wait(1)  # painting may ask for more


def keep_preferences_in(folder):
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
