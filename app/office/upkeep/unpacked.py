"""A backup that is opened in a scratch folder, and made ready there to take the live database's place."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select, update

from app.office.remembering import remember_old_corrections
from app.office.upkeep import merging, recovery
from app.office.upkeep.merging import Plan
from app.office.upkeep.places import spare_folders
from app.office.workspace import ACTIVE_MODEL
from app.store import settings
from app.store.copies import archive
from app.store.copies.scratch import scratch_in
from app.store.copies.transfer import copy_models
from app.store.database import Database
from app.store.ledger import Ledger, origin_of
from app.store.location import BACKUPS, MODELS, ORIGINALS
from app.store.originals import Originals
from app.store.rows.history import record
from app.store.tables import assignments, files, jobs, people, pieces, stacks
from nlp.messages import say

# More changes than any one row sees: the leap that versions make where the live ones cannot be trusted.
_VERSION_LEAP = 100_000


class Unpacked:
    """Where a method takes `live`, None stands for a database that is lost."""

    def __init__(self, source: Path, folder: Path, scratch: Path, database: Database) -> None:
        self.scratch = scratch
        self.database = database
        self.is_blind = False  # set by `prepare`
        self._source = source
        self._folder = folder
        self._spares = [source.parent, *spare_folders(folder)]
        self._ledger = Ledger(folder)
        self._lost: set[str] = set()
        self._version = 0

    def plan(self, live: Connection | None) -> Plan:
        """Returns what the restore would do to the entries."""
        with self.database.reading() as old:
            plan = merging.compare(old, live) if live else Plan()
            issues = recovery.latest_issues(old, self._ledger.read(*self._spares))
            recovery.add_to_plan(old, live if _is_same_register(old, live) else None, issues, plan)
        return plan

    def bring_files(self, plan: Plan) -> list[str]:
        """Copies in the models, and each original that is missing or damaged and not erased. Returns the latter."""
        erased, recovered = {each.id for each in plan.erased}, {each.id for each in plan.recovered}
        with self.database.reading() as old:
            uses = select(files.c.entry_id, files.c.checksum).union(
                select(assignments.c.entry_id, assignments.c.slip),
                select(pieces.c.entry_id, pieces.c.answer_checksum),
                select(stacks.c.entry_id, stacks.c.checksum),
            )
            wanted = {checksum for entry_id, checksum in old.execute(uses) if checksum and entry_id not in erased}
            for issue in recovery.latest_issues(old, self._ledger.read(*self._spares)):
                if issue.id in recovered:
                    wanted.update(checksum for checksum, _ in issue.originals)
            model = settings.get(old, ACTIVE_MODEL)
        copied, lost = archive.bring_back(self._source, sorted(wanted), self._folder, self._spares)
        self._lost = set(lost)
        archive.unpack_models(self._source, self.scratch)
        is_beside = model and not (self.scratch / MODELS).exists()  # as in a daily backup
        copy_models(self._source.parent if is_beside else self.scratch, self._folder)
        return copied

    def prepare(self, live: Connection | None, plan: Plan, login: str, name: str) -> tuple[str, ...]:
        """Carries out the plan on the scratch copy, all or nothing. Returns the names of the files that are lost."""
        past = self._ledger.read(*self._spares)
        with self.database.writing() as old:
            self._version = max(merging.highest_version(old), past.version, merging.highest_version(live or old))
            self._version += 1 if _is_same_register(old, live) and not plan.recovered else _VERSION_LEAP
            issues = recovery.latest_issues(old, past)
            self.is_blind = not issues and not _is_same_register(old, live)
            if live:
                merging.merge(old, live, plan, login)
            recovery.recover(old, issues, plan, Originals(self._folder / ORIGINALS), login)
            recovery.advance_counters(old, past)
            remember_old_corrections(old)
            old.execute(update(jobs).values(token=None, leased_until=0, progress=0))
            model = settings.get(old, ACTIVE_MODEL)
            if model and not (self._folder / MODELS / model).is_dir():
                settings.put(old, ACTIVE_MODEL, None)
            # On a new PC the backup's admin may be a login that no longer exists.
            old.execute(delete(people).where(people.c.login == login))
            old.execute(insert(people).values(login=login, name=name, role="admin"))
            record(old, None, login, "restored", say("Khôi phục từ {name}", name=self._source.name))
            merging.set_versions(old, self._version)
            names = dict(old.execute(select(files.c.checksum, files.c.name)).all())
            names |= dict(old.execute(select(pieces.c.answer_checksum, pieces.c.answer_name)).all())
            names |= dict(old.execute(select(stacks.c.checksum, stacks.c.name)).all())
            lost = self._lost.intersection(archive.checksums_used(old))
        return tuple(sorted(names.get(checksum, checksum) for checksum in lost))

    def hand_ledger_to(self, restored: Connection) -> None:
        self._ledger.restart(restored, self._version, *self._spares)


@contextmanager
def unpacked(source: Path, folder: Path) -> Iterator[Unpacked]:
    """Opens a backup for the workspace in `folder`. Refuses what is no backup, is damaged or is too new."""
    with scratch_in(folder / BACKUPS) as scratch, closing(archive.unpack_database(source, scratch)) as database:
        yield Unpacked(source.absolute(), folder, scratch, database)


def _is_same_register(old: Connection, live: Connection | None) -> bool:
    return live is not None and origin_of(old) == origin_of(live)
