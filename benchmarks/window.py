"""The window's cold start against an empty PySide6 window, and how it copes with a long file.

    python benchmarks/window.py [LONG_FILE]

Each start is a new process, timed from its launch to the end of its first paint.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from resources import RESOURCES

RUNS = 7

# Each program prints a line when it gets somewhere, and the time is taken here as the line arrives.
PAINTED = """
import os
from PySide6.QtCore import QTimer

def on_first_paint(window_class, then):
    paint, waiting = window_class.paintEvent, [then]
    def watched(window, event):
        if waiting:
            waiting.clear()
            QTimer.singleShot(0, lambda: then(window))
        paint(window, event)
    window_class.paintEvent = watched

def stop(window):
    print("painted", flush=True)
    os._exit(0)
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        pass
on_first_paint(Window, stop)
application, window = QApplication([]), Window()
window.resize(1366, 736)
window.show()
application.exec()
"""
OURS = """
from app.cli.main import main
from app.gui.shell.window import MainWindow
on_first_paint(MainWindow, stop)
main([])
"""
READING = """
import sys, time
import psutil
from app.cli.main import main
from app.gui.shell.window import MainWindow

def watch(window):
    page, said, pauses, memory, last = window.page("reading"), set(), [0], [0], [time.perf_counter()]
    def say(line):
        if line not in said:
            said.add(line)
            print(line, flush=True)
    def tick():
        pauses.append(time.perf_counter() - last[0])
        memory.append(psutil.Process().memory_info().rss)
        last[0] = time.perf_counter()
        if window.session.model:
            say("workspace and model loaded")
        if any(file.preview or file.opened for file in page.files):
            say("first page shown")
        if (window.session.model or window.trouble.text()) and not any(file.task for file in page.files):
            clock.stop()
            say(next((file.error for file in page.files if file.error), window.trouble.text() or "finished"))
            say(f"longest pause {max(pauses):.2f} s, the window's process at most {max(memory) / 2**20:.0f} MB")
            window.close()
    clock = QTimer(window, interval=20, timeout=tick)
    clock.start()

on_first_paint(MainWindow, watch)
main(sys.argv[1:])
"""


def milestones(program: str, *arguments: str) -> list[tuple[float, str]]:
    started = time.perf_counter()
    command = [sys.executable, "-c", PAINTED + program, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        assert process.stdout
        return [(time.perf_counter() - started, line.strip()) for line in process.stdout]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"VANTHU_HOME": f"{folder}/home", "XDG_CONFIG_HOME": folder}
        # An installed program starts from compiled modules, whatever this shell says about writing them.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/compiled"
        milestones(READING, *map(str, sorted((RESOURCES / "samples").iterdir())))  # compiles, and makes the workspace
        pairs = [(milestones(EMPTY)[0][0], milestones(OURS)[0][0]) for _ in range(RUNS)]
        empty, ours = (statistics.median(times) for times in zip(*pairs, strict=True))
        print(f"first paint, median of {RUNS}: empty window {empty:.2f} s, ours {ours:.2f} s, {ours / empty:.2f} times")
        for seconds, line in milestones(READING, *sys.argv[1:2]):
            print(f"{seconds:6.2f} s  {line}")


if __name__ == "__main__":
    main()
