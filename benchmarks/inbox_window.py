"""How long the window's inbox takes, from the request to the painted rows, among many stored documents.

    python -m benchmarks.inbox_window [--documents 100000] [--keep FOLDER]

The documents are those of benchmarks.inbox. The page is built once; every other time is the median of five runs.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSettings
from PySide6.QtWidgets import QApplication

from app.gui.inbox.page import InboxPage
from app.gui.shell.contents import READING, show_inbox
from app.gui.shell.start import keep_responsive, prepare
from app.gui.shell.window import MainWindow
from app.office.entries import inbox
from benchmarks import audit
from benchmarks.inbox import BUDGET, fill

Took = tuple[float, float]  # seconds on the clock, and of CPU in all threads


def until_idle(window: MainWindow) -> None:
    while window.session.background.tasks:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def until_painted(window: MainWindow, ask: Callable[[InboxPage], object], page: InboxPage | None = None) -> Took:
    until_idle(window)
    start, used, loop = time.perf_counter(), time.process_time(), QEventLoop()
    page = page or show_inbox(window)
    ask(page)
    page.listing.loaded.connect(loop.quit)
    loop.exec()
    page.table.viewport().repaint()
    return time.perf_counter() - start, time.process_time() - used


def search(text: str, page: InboxPage) -> None:
    page.filters.search.setText(text)
    page.filters.search.returnPressed.emit()


def show_everything(page: InboxPage) -> None:
    page.filters.sort_by("added")
    page.filters.show_view("all")


def measure(window: MainWindow) -> dict[str, Took]:
    times = {"open, the first time": until_painted(window, lambda _: None)}
    page = show_inbox(window)
    requests: dict[str, Callable[[InboxPage], object]] = {
        "open again": lambda _: (window.show_page(READING), show_inbox(window)),
        "filter: done": lambda page: page.filters.show_view("done"),
        "filter: urgent": lambda page: page.filters.show_view("all", urgency="khẩn"),
        "filter: overdue": lambda page: page.filters.show_view("all", due="overdue"),
        "sort by due date": lambda page: page.filters.sort_by("due"),
        "search: a rare number": partial(search, "777/SYT-NVY"),
        "search: a phrase in every document": partial(search, "uy ban nhan dan"),
        "scroll to further rows": lambda page: page.table.scrollToBottom(),
    }
    for name, ask in requests.items():
        runs = []
        for _ in range(5):
            until_painted(window, show_everything, page)
            runs.append(until_painted(window, ask, page))
        times[name] = statistics.median_low(runs)
    return times


def report(home: Path, scratch: str, measure: Callable[[MainWindow], dict[str, Took]]) -> int:
    """Opens the window on a workspace and prints the times. Returns 1 where one is over the budget."""
    os.environ["VANTHU_HOME"] = str(home)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
    keep_responsive()
    prepare(QApplication([]))
    window = MainWindow()
    window.show()
    while not window.session.model:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    times = measure(window)
    window.close()
    for name, (seconds, cpu) in times.items():
        print(f"{name:<40}{seconds * 1000:6.0f} ms {cpu * 1000:6.0f} ms of CPU")
    return int(max(seconds for seconds, _ in times.values()) > BUDGET)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="fill this workspace once, and use it again next time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = options.keep or Path(scratch, "home")
        with audit.new_workspace(home, None) as workspace:
            if not inbox.counts(workspace):
                fill(workspace, options.documents)
            print(f"{sum(inbox.counts(workspace).values())} documents")
        return report(home, scratch, measure)


if __name__ == "__main__":
    sys.exit(main())
