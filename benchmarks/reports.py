"""How long the overview and the week take to show, from the request to the painted page, among many stored documents.

    python -m benchmarks.reports [--documents 100000] [--keep FOLDER]

The documents and their work are those of benchmarks.work. Each time but the first is the median of five runs.
"""

import statistics
import sys
import time
from collections.abc import Callable

from app.gui.reports.overview import OverviewPage
from app.gui.shell.contents import READING
from app.gui.shell.window import MainWindow
from benchmarks import work
from benchmarks.inbox_window import Took, until_idle


def until_painted(window: MainWindow, ask: Callable[[], object]) -> Took:
    until_idle(window)
    start, used = time.perf_counter(), time.process_time()
    ask()
    until_idle(window)
    window.repaint()
    return time.perf_counter() - start, time.process_time() - used


def measure(window: MainWindow) -> dict[str, Took]:
    times = {"the overview, the first time": until_painted(window, lambda: window.show_page("overview"))}
    page = window.page("overview")
    assert isinstance(page, OverviewPage)

    def open_again(key: str) -> None:
        window.show_page(READING)
        window.show_page(key)

    def repeated(ask: Callable[[], object]) -> Took:
        return statistics.median_low(until_painted(window, ask) for _ in range(5))

    times["the overview again"] = repeated(lambda: open_again("overview"))
    times["the list of open work"] = repeated(page.tiles["open"].click)
    page.preset.setCurrentIndex(page.preset.findData("last year"))
    times["the overview of last year"] = repeated(page.refresh)
    times["the list of what was on time"] = repeated(page.tiles["on_time"].click)
    times["the week, the first time"] = until_painted(window, lambda: window.show_page("week"))
    times["the week again"] = repeated(lambda: open_again("week"))
    return times


if __name__ == "__main__":
    sys.exit(work.main(measure, __doc__))
