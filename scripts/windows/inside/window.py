"""`window.py LETTER PICTURE` opens the window on a letter, saves a picture of it, and dispatches the letter's entry."""

import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from app.gui.printing.slip import draw_slip
from app.gui.reading.page import ReadingPage
from app.gui.shell import start
from app.gui.shell.window import MainWindow
from app.office.dispatch import orders
from app.office.entries import inbox
from app.office.workspace import Workspace


def show_letter(letter: Path) -> MainWindow:
    """Returns the window once it shows the letter's decision."""
    window = MainWindow([letter])
    window.show()

    def leave_when_read() -> None:
        page = window.findChild(ReadingPage)
        if page and page.current and page.current.error:
            print(page.current.error, file=sys.stderr)
            QApplication.exit(1)
        elif page and page.current and page.current.opened:
            QTimer.singleShot(500, QApplication.exit)  # for the page to be drawn
            timer.stop()

    timer = QTimer(interval=100)
    timer.timeout.connect(leave_when_read)
    timer.start()
    if QApplication.exec():
        window.close()
        sys.exit(1)
    return window


def dispatch(workspace: Workspace, letter: Path) -> None:
    """Sends the letter's entry where it was suggested, with its slip."""
    [entry] = (each for each in inbox.page(workspace, inbox.Query()).entries if each.file_name == letter.name)
    entry = orders.confirm(workspace, entry, draw_slip, None)
    if entry.status != "dispatched":
        sys.exit(f"The letter is {entry.status}: {entry.cause}")


if __name__ == "__main__":
    letter, picture = sys.argv[1:]
    QApplication.setDesktopSettingsAware(False)  # Qt aborts when it asks Wine 8 for the theme
    application = QApplication(["vanthu"])
    start.keep_responsive()
    start.prepare(application)
    window = show_letter(Path(letter))
    try:
        window.grab().save(picture)
        dispatch(window.session.workspace, Path(letter))
    finally:
        window.close()
