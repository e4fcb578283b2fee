"""How long "Việc của tôi" takes to open, from the request to the painted rows, among many stored documents.

    python -m benchmarks.work [--documents 100000] [--keep FOLDER]

The documents are those of benchmarks.inbox, without the search index. Each that was dispatched has a lead and a
supporting unit, and one in fifty of the old ones was never closed. The first opening builds the page; every other time
is the median of five runs.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEventLoop
from sqlalchemy import insert, select, update

from app.gui.shell.contents import READING, WORK
from app.gui.shell.window import MainWindow
from app.gui.work.page import WorkPage
from app.office.entries import inbox
from app.office.work import lists
from app.office.workspace import Workspace
from app.store.tables import entries, people, pieces
from benchmarks import audit
from benchmarks.inbox import fill
from benchmarks.inbox_window import Took, report, until_idle

_UNITS = 12


def give_work(workspace: Workspace) -> None:
    """Also puts the benchmark's login into a unit."""
    with workspace.database.writing() as connection:
        connection.execute(update(people).values(unit="unit-3"))
        if connection.scalar(select(pieces.c.id).limit(1)):
            return
        rows = []
        for entry in connection.execute(select(entries).where(entries.c.status.in_(("dispatched", "done")))):
            state = "closed" if entry.status == "done" and entry.id % 50 else "accepted"
            common = {"entry_id": entry.id, "given_on": entry.arrived, "due": entry.due, "state": state}
            common["closed_on"] = entry.arrived if state == "closed" else None
            for role, unit, task in (
                ("lead", entry.lead_id, entry.subject),
                ("supporting", f"unit-{entry.id % _UNITS}", None),
            ):
                rows.append(common | {"role": role, "unit_id": unit, "unit_name": unit, "task": task})
        connection.execute(insert(pieces), rows)


def until_painted(window: MainWindow, ask: Callable[[WorkPage], object]) -> Took:
    until_idle(window)
    start, used, loop = time.perf_counter(), time.process_time(), QEventLoop()
    page = window.show_page(WORK)
    assert isinstance(page, WorkPage)
    ask(page)
    page.listing.loaded.connect(loop.quit)
    loop.exec()
    page.listing.viewport().repaint()
    assert page.listing.lines or page.views.view.currentData() == "requests"
    return time.perf_counter() - start, time.process_time() - used


def measure(window: MainWindow) -> dict[str, Took]:
    times = {"open, the first time": until_painted(window, lambda _: None)}
    requests: dict[str, Callable[[WorkPage], object]] = {
        "open again": lambda _: (window.show_page(READING), window.show_page(WORK)),
        "the whole office's open work": lambda page: page.views.choose("all"),
        "requests": lambda page: page.views.choose("requests"),
        "closed work": lambda page: page.views.choose("closed"),
    }
    for name, ask in requests.items():
        runs = []
        for _ in range(5):
            until_painted(window, lambda page: page.views.choose("mine"))
            runs.append(until_painted(window, ask))
        times[name] = statistics.median_low(runs)
    return times


def main(measure: Callable[[MainWindow], dict[str, Took]], description: str | None) -> int:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--documents", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="fill this workspace once, and use it again next time")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = options.keep or Path(scratch, "home")
        with audit.new_workspace(home, None) as workspace:
            if not inbox.counts(workspace):
                fill(workspace, options.documents, searchable=False)
            give_work(workspace)
            everything, ours = lists.WorkQuery(states=()), lists.WorkQuery(unit="unit-3")
            counts = (
                sum(inbox.counts(workspace).values()),
                lists.count(workspace, everything),
                lists.count(workspace, ours),
            )
            print("{} documents, {} pieces of work, {} open in this person's unit".format(*counts))
        return report(home, scratch, measure)


if __name__ == "__main__":
    sys.exit(main(measure, __doc__))
