"""Eight desks, each with its worker, on one PostgreSQL: nothing may be lost or doubled.

    python -m benchmarks.desks [--desks 8] [--documents 2000]

Each desk adds its own letters and some of its neighbour's, and all of them correct and confirm the same entries.
One more worker is killed again and again, in the middle of its work.
"""

import argparse
import multiprocessing
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from app.office.arrival import intake
from app.office.arrival.worker import Worker
from app.office.entries import inbox
from app.office.people import save_person
from app.office.workflow import Person
from app.office.workspace import Workspace
from app.store.rows.entry import AT_THE_DESK, Conflict
from benchmarks import audit, postgres
from nlp.reading.isolation import Readers
from tests.app.office.desks import OFFICE

_BUSY = tuple(status for status in AT_THE_DESK if status != "duplicate")


def work_at_desk(folder: Path, desk: int, desks: int, documents: int) -> None:
    name, chance, stop = f"desk{desk}", random.Random(desk), threading.Event()
    journal = audit.Journal(folder, name)
    mine = [number for number in range(1, documents + 1) if number % desks == desk]
    shared = [number + 1 for number in mine[::10] if number < documents]
    paths = [audit.write_letter(folder / name, number) for number in sorted(mine + shared)]
    with Workspace.open(folder / "home", login=name, host=name) as workspace, Readers() as readers:
        worker = threading.Thread(target=Worker(workspace, readers).run, args=(stop, lambda text: journal.write(text)))
        worker.start()
        try:
            while paths or inbox.page(workspace, inbox.Query(statuses=_BUSY), limit=1).total:
                if paths and intake.backlog(workspace).unnumbered < 10 * desks:
                    for entry_id in intake.add(workspace, paths[:10]):
                        journal.write("added", entry_id)
                    del paths[:10]
                decide_one(workspace, chance, journal)
        finally:
            stop.set()
            worker.join()


def decide_one(workspace: Workspace, chance: random.Random, journal: audit.Journal) -> None:
    oldest = inbox.page(workspace, inbox.Query(statuses=("review", "routed"), descending=False), limit=30).entries
    if not oldest:
        time.sleep(2)
        return
    try:
        if chance.random() < 0.2:
            audit.correct(workspace, chance.choice(oldest), chance, journal)
        else:
            audit.confirm(workspace, chance.choice(oldest), journal)
    except Conflict:
        journal.write("told of another desk's change")


def work_until_killed(folder: Path) -> None:
    with Workspace.open(folder / "home", host="server") as workspace, Readers() as readers:
        Worker(workspace, readers, lease=2).run(threading.Event(), print)


def run(folder: Path, desks: int, documents: int, server: postgres.Server) -> tuple[Counter[str], list[str]]:
    processes, kills = multiprocessing.get_context("spawn"), 0
    with audit.new_workspace(folder / "home", server) as workspace:
        workspace.set_office(OFFICE)
        for desk in range(desks):
            save_person(workspace.database, workspace.person, Person(f"desk{desk}", "", "clerk"))
        running = [processes.Process(target=work_at_desk, args=(folder, n, desks, documents)) for n in range(desks)]
        for process in running:
            process.start()
        while alive := [process for process in running if process.is_alive()]:
            (doomed := processes.Process(target=work_until_killed, args=(folder,))).start()
            alive[0].join(60)
            doomed.kill()
            doomed.join()
            kills += 1
        faults = [f"a desk ended with {process.exitcode}" for process in running if process.exitcode]
        counts = Counter(line[0] for line in audit.acknowledged(folder)) + Counter(inbox.counts(workspace))
        if not counts["confirmed"] == counts["dispatched"] == documents:
            faults.append(f"not each of the {documents} documents was confirmed once")
        return counts + Counter({"workers killed": kills}), faults + audit.faults(workspace, folder)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--desks", type=int, default=8)
    parser.add_argument("--documents", type=int, default=2000)
    options, start = parser.parse_args(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder, postgres.running() as server:
        counts, faults = run(Path(folder), options.desks, options.documents, server)
    print(f"{dict(counts)} in {time.monotonic() - start:.0f} s; {len(faults)} faults", *faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
