"""The kinds of work that the fault run interrupts: what comes before, one step, and what must hold after a kill."""

import os
import random
import shutil
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from unittest.mock import patch

from app.office.arrival import intake
from app.office.arrival.worker import Worker
from app.office.dispatch import orders
from app.office.entries import inbox
from app.office.entries.dossier import Dossier
from app.office.models import shelf
from app.office.upkeep import backup, daily_backup, places, restore
from app.office.workspace import Workspace
from app.store import schema
from app.store.copies import archive
from app.store.copies.scratch import scratch_in
from app.store.copies.transfer import copy_database
from app.store.database import Unusable
from app.store.files import PARTIAL
from app.store.location import DATABASE
from app.store.rows.entry import Entry
from benchmarks import audit, postgres
from nlp.messages import UserError
from nlp.tagging.card import BUNDLED
from tests.app.office.later_release import later_release


@dataclass
class Life:
    """One run of the program."""

    folder: Path
    numbers: Iterator[int]
    chance: random.Random
    workspace: Workspace
    worker: Worker
    journal: audit.Journal

    def take_in(self, count: int) -> None:
        """Adds letters, and sees them numbered."""
        ids = intake.add(self.workspace, [audit.write_letter(self.folder, next(self.numbers)) for _ in range(count)])
        for entry_id in ids:
            self.journal.write("added", entry_id)
        for entry_id in ids:
            self.journal.write("numbered", entry_id, self.worker.see_through(entry_id, read=False).number)

    def any_entry(self) -> Entry:
        query = inbox.Query(statuses=("review", "routed", "dispatched"))
        return self.chance.choice(inbox.page(self.workspace, query).entries)


@dataclass
class Activity:
    """`step` is repeated until the kill. `prepare` and `faults` run outside the process that is killed."""

    server: postgres.Server | None

    def prepare(self, life: Life) -> None:
        return

    def step(self, life: Life) -> None:
        raise NotImplementedError

    def faults(self, life: Life) -> Iterator[str]:
        yield from ()


class Intake(Activity):
    def step(self, life: Life) -> None:
        life.take_in(2)
        while life.worker.step(("read",)):
            pass


class Correcting(Activity):
    def step(self, life: Life) -> None:
        audit.correct(life.workspace, life.any_entry(), life.chance, life.journal)


class Dispatch(Activity):
    def step(self, life: Life) -> None:
        entry = life.any_entry()
        if entry.status == "dispatched":
            orders.recall(life.workspace, entry)
            life.journal.write("recalled", entry.id)
        else:
            audit.confirm(life.workspace, entry, life.journal)

    def faults(self, life: Life) -> Iterator[str]:
        yield from audit.half_written(life.workspace)


class Activation(Activity):
    def step(self, life: Life) -> None:
        name = shelf.BUNDLED_NAME
        if not life.workspace.active_model():
            for model in shelf.installed(life.workspace):
                if model.name != shelf.BUNDLED_NAME:
                    shelf.remove(life.workspace, model.name)
            name = shelf.import_model(life.workspace, BUNDLED).name
        life.journal.write("activating", value=name)
        shelf.activate(life.workspace, name)
        life.journal.write("activated", value=name)

    def faults(self, life: Life) -> Iterator[str]:
        allowed: set[object] = {shelf.BUNDLED_NAME}
        for action, _, name in audit.acknowledged(life.folder):
            if action == "activated":
                allowed = {name}
            elif action == "activating":
                allowed.add(name)
        if (life.workspace.active_model() or shelf.BUNDLED_NAME) not in allowed:
            yield "the active model is neither the last acknowledged one nor a later one"
        yield from (f"{model.name} is half a model" for model in shelf.installed(life.workspace) if not model.card)
        life.workspace.tagger()


@dataclass
class Migration(Activity):
    """Upgrades a copy of the workspace by one more made-up revision each time, with its backup."""

    copied: list[Dossier] = field(default_factory=list)

    def prepare(self, life: Life) -> None:
        for name in ("copy", "copy-shared"):
            shutil.rmtree(life.folder / name, ignore_errors=True)
        if self.server:
            with audit.new_workspace(life.folder / "copy", self.server) as copy:
                copy_database(life.workspace.database, copy.database)
        else:
            (life.folder / "copy").mkdir()
            archive.take_snapshot(life.workspace.database, life.folder / "copy")
        self.copied = audit.contents(life.workspace)

    def step(self, life: Life) -> None:
        self._upgraded(life).close()

    def faults(self, life: Life) -> Iterator[str]:
        with self._upgraded(life) as copy:
            if audit.contents(copy) != self.copied:
                yield "the migrated copy differs"

    def _upgraded(self, life: Life) -> Workspace:
        steps = 1 + len(list(life.folder.glob("copy*/backups/*.zip")))
        with patch.multiple(schema, **later_release(life.folder / "later", steps)):
            return Workspace.open(life.folder / "copy")


class BackingUp(Activity):
    def step(self, life: Life) -> None:
        made = backup.back_up(life.workspace, life.folder / "by hand")
        life.journal.write("backed up", value=made.file)

    def faults(self, life: Life) -> Iterator[str]:
        """Each backup is looked at once, and then removed."""
        promised = [Path(str(path)) for action, _, path in audit.acknowledged(life.folder) if action == "backed up"]
        for path in {*life.folder.glob("by hand/*.zip"), *promised}:
            if not path.with_suffix(".seen").exists():
                yield from _faults_of_backup(life, path)
                path.with_suffix(".seen").touch()
                path.unlink(missing_ok=True)


class DailyBackup(Activity):
    def prepare(self, life: Life) -> None:
        if not places.chosen_folder(life.workspace):
            places.choose_folder(life.workspace, life.folder / "daily")

    def step(self, life: Life) -> None:
        life.take_in(1)
        daily_backup.back_up_now(life.workspace, Event())
        life.journal.write("backed up daily")

    def faults(self, life: Life) -> Iterator[str]:
        made = list(life.folder.glob("daily/*/*.zip"))
        if not made:
            yield "no daily backup is left"
        for path in made:
            yield from _faults_of_backup(life, path)


class Restoring(Activity):
    """The letter that comes after the backup must outlast the restore, with its number."""

    def prepare(self, life: Life) -> None:
        life.worker.resume()
        backup.back_up(life.workspace, life.folder / "earlier.zip")
        life.take_in(1)

    def step(self, life: Life) -> None:
        restore.restore(life.workspace, life.folder / "earlier.zip")
        life.journal.write("restored")

    def faults(self, life: Life) -> Iterator[str]:
        yield from audit.lost(life.workspace, life.folder)


class Recovering(Restoring):
    """Restores after the loss of the SQLite file, so that only the ledger knows the last letter."""

    def step(self, life: Life) -> None:
        life.workspace.close()
        for path in sorted(life.workspace.folder.glob(f"{DATABASE}*")):
            path.unlink()
        restore.restore_home(life.folder / "earlier.zip", life.workspace.folder)
        life.journal.write("recovered")

    def faults(self, life: Life) -> Iterator[str]:
        """A workspace that opens at all must be whole. One that does not must say so, and be mended by a restore."""
        try:
            Workspace.open(life.workspace.folder).close()
        except Unusable:
            restore.restore_home(life.folder / "earlier.zip", life.workspace.folder)
        yield from super().faults(life)


def leftovers(life: Life) -> Iterator[str]:
    """Names the partial files that the backups of two days later would leave."""
    folders = (life.folder / "by hand", life.folder / "daily", life.workspace.folder / "backups")
    for path in [path for folder in folders for path in folder.rglob(f".*{PARTIAL}")]:
        os.utime(path, (0, 0))
    for activity in (BackingUp(None), DailyBackup(None)):
        activity.prepare(life)
        activity.step(life)
    yield from (f"left behind: {path}" for folder in folders for path in folder.rglob(f".*{PARTIAL}"))


def _faults_of_backup(life: Life, path: Path) -> Iterator[str]:
    with scratch_in(life.folder) as scratch:
        (scratch / "originals").mkdir()
        try:
            with closing(archive.unpack_database(path, scratch)) as database:
                _, lost = archive.bring_back(path, archive.checksums_in(database), scratch, [path.parent])
        except UserError as error:
            lost = [str(error)]
    yield from (f"{path.name} cannot be restored: {each}" for each in lost)
