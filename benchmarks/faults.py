"""Kills the program at random moments, then checks that nothing acknowledged is lost and that work resumes.

    python -m benchmarks.faults [--kills 200] [--seed 1] [--postgresql]

The seed fixes the work and the delays; where a kill lands also depends on the machine's speed.
"""

import argparse
import itertools
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

from app.office.arrival import holds
from app.office.arrival.worker import Worker
from app.office.workspace import Workspace
from benchmarks import activities, audit, postgres
from benchmarks.activities import Activity, Life
from nlp.reading.isolation import Readers
from tests.app.office.desks import OFFICE

ACTIVITIES = (
    activities.Intake,
    activities.Correcting,
    activities.Dispatch,
    activities.Migration,
    activities.Activation,
    activities.BackingUp,
    activities.DailyBackup,
    activities.Restoring,
    activities.Recovering,
)
_KILLS_PER_WORKSPACE = 100  # a workspace grows, and with it the cost of each audit
_MOST_STEPS = 2  # the kill comes within the time of so many

# A forked child finds its workspace here, with the model and the tables loaded. Loading costs more than ten steps.
_loaded: dict[Path, Workspace] = {}


@contextmanager
def living(folder: Path, number: int, seed: int) -> Iterator[Life]:
    """Gives a desk with a journal of its own, whose letters no other has."""
    workspace = _loaded.get(folder) or Workspace.open(folder / "home")
    with Readers() as readers:
        worker, journal = Worker(workspace, readers, lease=1), audit.Journal(folder, f"{number:05}")
        yield Life(folder, itertools.count(number * 1000), random.Random(seed), workspace, worker, journal)


def live(folder: Path, activity: Activity, number: int, seed: int, parent: Connection) -> None:
    """Repeats the activity's step until it is killed."""
    with living(folder, number, seed) as life:
        if folder not in _loaded:
            activity.step(life)
        parent.send("started")
        life.worker.resume()
        while True:
            activity.step(life)


def run(folder: Path, kills: int, chance: random.Random, server: postgres.Server | None) -> Iterator[str]:
    """Yields the faults of so many kills in one new workspace."""
    kinds = [kind(server) for kind in ACTIVITIES if not (server and kind is activities.Recovering)]
    seconds: dict[type, float] = {}
    with audit.new_workspace(folder / "home", server) as workspace:
        workspace.set_office(OFFICE)
        _loaded[folder] = workspace
        with living(folder, 1, 0) as life:
            activities.Intake(server).step(life)
        for kill, activity in zip(range(1, kills + 1), itertools.cycle(kinds), strict=False):
            with living(folder, 3 * kill, chance.getrandbits(32)) as life:
                if type(activity) not in seconds:
                    seconds[type(activity)] = _time_step(activity, life)
                activity.prepare(life)
            delay = seconds[type(activity)] * chance.uniform(0, _MOST_STEPS)
            faults = _kill(folder, activity, 3 * kill + 1, chance.getrandbits(32), delay)
            with living(folder, 3 * kill + 2, 0) as life:
                faults += activity.faults(life)
            yield from (f"kill {kill}, {type(activity).__name__}: {fault}" for fault in faults)
        with living(folder, 3 * kills + 3, 0) as life:
            yield from activities.leftovers(life)
            life.worker.resume()
            life.worker.drain()
            _retry_suspects(life)
        yield from audit.faults(_loaded.pop(folder), folder)


def _retry_suspects(life: Life) -> None:
    """The worker holds a file on which it has died again and again, and tells the clerk, who tries it once more."""
    for entry in audit.everything(life.workspace):
        if entry.status == "unreadable" and "dừng đột ngột nhiều lần" in str(entry.cause):
            holds.retry(life.workspace, entry)
            life.journal.write("held after repeated kills")
    life.worker.drain()


def _time_step(activity: Activity, life: Life) -> float:
    activity.prepare(life)
    start = time.monotonic()
    activity.step(life)
    return time.monotonic() - start


def _kill(folder: Path, activity: Activity, number: int, seed: int, delay: float) -> list[str]:
    _loaded[folder].close()  # no connection may cross a fork; both sides open new ones when they need them
    if sys.platform == "win32":
        processes = multiprocessing.get_context("spawn")
    else:
        processes = multiprocessing.get_context("fork")
    listening, telling = processes.Pipe(duplex=False)
    child = processes.Process(target=live, args=(folder, activity, number, seed, telling))
    child.start()
    telling.close()
    listening.recv()
    time.sleep(delay)
    faults = [] if child.is_alive() else ["the program failed by itself"]
    child.kill()
    child.join()
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgresql", action="store_true")
    options = parser.parse_args()
    os.environ["TOKENIZERS_PARALLELISM"] = "false"  # its threads would not outlive a fork
    chance, counts, faults = random.Random(options.seed), Counter[str](), list[str]()
    with ExitStack() as stack:
        server = stack.enter_context(postgres.running()) if options.postgresql else None
        for done in range(0, options.kills, _KILLS_PER_WORKSPACE):
            with tempfile.TemporaryDirectory() as name:
                faults += run(Path(name), min(_KILLS_PER_WORKSPACE, options.kills - done), chance, server)
                counts.update(line[0] for line in audit.acknowledged(Path(name)))
    print(f"{options.kills} kills; acknowledged: {dict(counts)}; {len(faults)} faults", *faults, sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
