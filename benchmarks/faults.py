"""Kills the program at random moments, then checks that nothing acknowledged is lost and that work resumes.

    python -m benchmarks.faults [--kills 200] [--seed 1] [--postgresql]

The seed fixes the work and the delays; where a kill lands also depends on the machine's speed.
"""

import argparse
import itertools
import multiprocessing
import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from unittest.mock import patch

from app.office.arrival import intake
from app.office.arrival.worker import Worker
from app.office.dispatch import orders
from app.office.entries import inbox
from app.office.entries.dossier import Dossier
from app.office.models import shelf
from app.office.workspace import Workspace
from app.store import schema
from app.store.entry import Entry
from app.store.transfer import copy_database
from benchmarks import audit, postgres
from nlp.reading.isolation import Readers
from nlp.tagging.card import BUNDLED
from tests.app.office.desks import OFFICE
from tests.app.office.later_release import later_release

ACTIVITIES = ("intake", "correcting", "dispatch", "migration", "activation")


@dataclass
class Life:
    """One run of the program. Each activity is one step, which is repeated until the kill."""

    folder: Path
    numbers: Iterator[int]
    chance: random.Random
    workspace: Workspace
    worker: Worker
    journal: audit.Journal

    def intake(self) -> None:
        ids = intake.add(self.workspace, [audit.write_letter(self.folder, next(self.numbers)) for _ in range(2)])
        for entry_id in ids:
            self.journal.write("added", entry_id)
        for entry_id in ids:
            self.journal.write("numbered", entry_id, self.worker.see_through(entry_id, read=False).number)
        while self.worker.step(("read",)):
            pass

    def correcting(self) -> None:
        audit.correct(self.workspace, self._any_entry(), self.chance, self.journal)

    def dispatch(self) -> None:
        entry = self._any_entry()
        if entry.status == "dispatched":
            orders.recall(self.workspace, entry)
            self.journal.write("recalled", entry.id)
        else:
            audit.confirm(self.workspace, entry, self.journal)

    def activation(self) -> None:
        name = shelf.BUNDLED_NAME
        if not self.workspace.active_model():
            for model in shelf.installed(self.workspace):
                if model.name != shelf.BUNDLED_NAME:
                    shelf.remove(self.workspace, model.name)
            name = shelf.import_model(self.workspace, BUNDLED).name
        self.journal.write("activating", value=name)
        shelf.activate(self.workspace, name)
        self.journal.write("activated", value=name)

    def migration(self) -> None:
        """Upgrades a copy of the workspace by one more made-up revision each time, with its backup."""
        with patch.multiple(schema, **later_release(self.folder / "later", next(self.numbers) % 1000 + 1)):
            Workspace.open(self.folder / "copy").close()

    def _any_entry(self) -> Entry:
        query = inbox.Query(statuses=("review", "routed", "dispatched"))
        return self.chance.choice(inbox.page(self.workspace, query).entries)


def live(folder: Path, activity: str, number: int, seed: int, parent: Connection) -> None:
    """Does one step undisturbed, tells how long it took, and then goes on until it is killed."""
    with Workspace.open(folder / "home") as workspace, Readers() as readers:
        worker, journal = Worker(workspace, readers, lease=1), audit.Journal(folder, f"{number:04}")
        life = Life(folder, itertools.count(number * 1000), random.Random(seed), workspace, worker, journal)
        worker.resume()
        for _ in range(2):  # the first loads and imports
            start = time.monotonic()
            getattr(life, activity)()
        parent.send(time.monotonic() - start)
        while True:
            getattr(life, activity)()


def run(folder: Path, kills: int, seed: int, server: postgres.Server | None = None) -> tuple[Counter[str], list[str]]:
    """Returns how many actions of each kind were acknowledged, and the faults."""
    chance, faults = random.Random(seed), []
    if sys.platform == "win32":
        processes = multiprocessing.get_context("spawn")
    else:
        processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(["benchmarks.audit", "app.office.models.shelf", "alembic.command"])
    with audit.new_workspace(folder / "home", server) as workspace, Readers() as readers:
        workspace.set_office(OFFICE)
        for number, activity in zip(range(1, kills + 1), itertools.cycle(ACTIVITIES), strict=False):
            copied = _copy(workspace, folder / "copy", server) if activity == "migration" else []
            listening, telling = processes.Pipe(duplex=False)
            child = processes.Process(target=live, args=(folder, activity, number, chance.getrandbits(32), telling))
            child.start()
            telling.close()
            time.sleep(listening.recv() * chance.uniform(0, 2))
            if not child.is_alive():
                faults.append(f"kill {number}: the program failed by itself during {activity}")
            child.kill()
            child.join()
            faults += [f"kill {number}: {fault}" for fault in _right_after(activity, workspace, folder, copied)]
        worker = Worker(workspace, readers)
        worker.resume()
        worker.drain()
        return Counter(line[0] for line in audit.acknowledged(folder)), faults + audit.faults(workspace, folder)


def _copy(workspace: Workspace, home: Path, server: postgres.Server | None) -> list[Dossier]:
    for old in (home, home.with_name(f"{home.name}-shared")):
        shutil.rmtree(old, ignore_errors=True)
    with audit.new_workspace(home, server) as copy:
        copy_database(workspace.database, copy.database)
        return audit.contents(copy)


def _right_after(activity: str, workspace: Workspace, folder: Path, copied: list[Dossier]) -> Iterator[str]:
    yield from audit.half_written(workspace)
    if activity == "migration":
        steps = 2 + sum(1 for _ in folder.glob("copy*/backups/*.zip"))
        with patch.multiple(schema, **later_release(folder / "later", steps)), Workspace.open(folder / "copy") as copy:
            if audit.contents(copy) != copied:
                yield "the migrated copy differs"
    if activity == "activation":
        said = [(action, name) for action, _, name in audit.acknowledged(folder) if action.startswith("activat")]
        allowed = {name for _, name in (said[-1:] if said[-1][0] == "activated" else said[-2:])}
        if (workspace.active_model() or shelf.BUNDLED_NAME) not in allowed:
            yield "the active model is neither the last acknowledged one nor the next"
        yield from (f"{model.name} is half a model" for model in shelf.installed(workspace) if not model.card)
        workspace.tagger()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = stack.enter_context(postgres.running()) if options.postgresql else None
        counts, faults = run(folder, options.kills, options.seed, server)
    print(f"{options.kills} kills; acknowledged: {dict(counts)}; {len(faults)} faults", *faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
