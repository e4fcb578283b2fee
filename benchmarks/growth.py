"""How adding, opening, searching and exporting grow when their input is ten times larger.

    python -m benchmarks.growth PDF [--cpu]

Three things grow in turn: the length of one document, which is cut from a text PDF of 40 pages or more; the number of
letters added at once; and the register that five new letters join. Each size has a new SQLite workspace. Start-up is
left out, but `add` includes its reading process.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

import pypdfium2 as pdfium

from app.office.arrival import intake, numbering
from app.office.arrival.worker import Worker
from app.office.entries import inbox, review
from app.office.laws.cited import laws_cited
from app.office.reports import exports, register
from app.office.workspace import Workspace
from benchmarks.audit import write_letter
from benchmarks.inbox import fill
from nlp.reading.isolation import Readers
from tests.app.office.desks import OFFICE

Clock = Callable[[], float]
Prepare = Callable[[Workspace, Path, int], list[Path]]  # gives the files to add

EXPORTS = {
    "register": register.export_xlsx,
    "decisions": exports.decisions_csv,
    "entities": exports.entities_csv,
    "documents": exports.json_lines,
}


def first_pages(source: Path, workspace: Workspace, folder: Path, count: int) -> list[Path]:
    part = pdfium.PdfDocument.new()
    part.import_pages(pdfium.PdfDocument(source), list(range(count)))
    part.save(folder / "part.pdf")
    return [folder / "part.pdf"]


def letters(workspace: Workspace, folder: Path, count: int) -> list[Path]:
    return [write_letter(folder, number) for number in range(1, count + 1)]


def register_rows(workspace: Workspace, folder: Path, count: int) -> list[Path]:
    fill(workspace, count)
    numbering.set_next_number(workspace, date.today().year, count + 1)
    return letters(workspace, folder, 5)


def add(workspace: Workspace, paths: list[Path]) -> None:
    with Readers() as readers:
        for entry_id in intake.add(workspace, paths):
            entry = Worker(workspace, readers).see_through(entry_id)
            assert entry.status in ("routed", "review"), entry.cause


def open_newest(workspace: Workspace) -> None:
    [entry] = inbox.page(workspace, inbox.Query(), limit=1).entries
    laws_cited(workspace, review.load(workspace, entry.id).analysis.extraction)
    inbox.cited_by(workspace, entry)
    inbox.citing(workspace, entry)


def measure(prepare: Prepare, size: int, clock: Clock) -> dict[str, float]:
    """Returns the seconds that each action takes."""
    with tempfile.TemporaryDirectory() as scratch, Workspace.open(Path(scratch, "home")) as workspace:
        workspace.set_office(OFFICE)
        workspace.tagger()
        actions: dict[str, Callable[[], object]] = {
            "add": partial(add, workspace, prepare(workspace, Path(scratch), size)),
            "open": partial(open_newest, workspace),
            "search": partial(inbox.page, workspace, inbox.Query(text="uy ban nhan dan")),
        }
        for name, export in EXPORTS.items():
            actions[f"export {name}"] = partial(export, workspace, date(2000, 1, 1), date.today(), Path(scratch, name))
        seconds = {}
        for name, action in actions.items():
            started = clock()
            action()
            seconds[name] = clock() - started
        return seconds


def processor_time() -> float:
    """Of this process and the children that have ended."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pdf", type=Path)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    options = parser.parse_args()
    clock = processor_time if options.cpu else time.perf_counter
    growing: dict[str, tuple[Prepare, int]] = {
        "pages": (partial(first_pages, options.pdf), 4),
        "letters": (letters, 10),
        "register rows": (register_rows, 300),
    }
    measure(*growing["pages"], clock)  # imports what is needed, and loads the tables
    for what, (prepare, size) in growing.items():
        small, large = measure(prepare, size, clock), measure(prepare, 10 * size, clock)
        print(f"{what:<20}{size:>9}{10 * size:>12}")
        for name, seconds in small.items():
            print(f"  {name:<18}{seconds * 1000:6.0f} ms{large[name] * 1000:9.0f} ms", flush=True)


if __name__ == "__main__":
    main()
