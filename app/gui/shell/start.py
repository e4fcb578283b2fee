"""Opens the window."""

import sys
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox

from app.gui import language
from app.gui.background import explain
from app.gui.preferences import recall
from app.gui.shell.window import MainWindow
from app.gui.widgets import dialogs, theme

_REOPEN = 75
_LEAST_POINTS = 9.5  # below this, stacked accents run together


def run(files: Iterable[Path] = ()) -> int:
    """Returns the exit status once the window is closed."""
    keep_responsive()
    application = QApplication(["vanthu"])
    sys.excepthook = _tell_fault
    paths = list(files)
    while True:
        prepare(application)
        window = MainWindow(paths)
        window.reopening.connect(lambda: application.exit(_REOPEN))
        application.styleHints().colorSchemeChanged.connect(window.follow_system_look)
        window.show()
        status = application.exec()
        window.close()
        if status != _REOPEN:
            return status
        paths = window.opened_files()
        window.deleteLater()


def keep_responsive() -> None:
    """Python's default would let background work hold up the window."""
    sys.setswitchinterval(0.0005)  # or it waits 5 ms at each of its many calls into Qt


def prepare(application: QApplication) -> None:
    """The look and language that this person chose."""
    application.setApplicationName("Văn Thư")
    application.setDesktopFileName("vanthu")
    application.setWindowIcon(QIcon(str(theme.ICONS / "vanthu.svg")))
    application.setStyle("Fusion")
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), _LEAST_POINTS))
    if sys.platform == "linux":
        font.setFamilies(["Noto Sans", font.family()])  # the usual default, DejaVu, is wide and sets accents badly
    application.setFont(font)
    language.install(recall("language", "vi"))
    theme.apply(recall("look"))


def _tell_fault(kind: type[BaseException], error: BaseException, traceback: object) -> None:
    """A window has no terminal in which a fault would be seen."""
    if isinstance(error, KeyboardInterrupt):
        QApplication.exit(130)
        return
    message, window = explain(error), QApplication.activeWindow()
    if window and not isinstance(window, QMessageBox) and not window.findChild(QMessageBox):  # a fault may repeat
        dialogs.tell(window, message)
