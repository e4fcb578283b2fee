"""Backing up, restoring and checking a workspace. All three are safe while windows and workers run."""

import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from sqlalchemy import Connection, delete, func, insert, select

from app.office.arrival.numbering import counter_of
from app.office.entries.dossier import load_dossier, stored_decision
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import archive, schema, settings
from app.store.database import Database, Unusable
from app.store.entry import Conflict
from app.store.files import PARTIAL, explained
from app.store.history import record
from app.store.location import BACKUPS, DATABASE, Location, default_home
from app.store.originals import DamagedOriginal
from app.store.tables import entries, files, jobs, people
from app.store.transfer import copy_files, copy_rows
from nlp.messages import UserError, joined, say
from nlp.tagging.card import verify


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    missing: int  # originals that the workspace itself had lost


@dataclass(frozen=True, slots=True)
class Findings:
    entries: int
    originals: int
    problems: tuple[str, ...]


def back_up(workspace: Workspace, target: Path | None = None) -> Backup:
    """`target` is a new file, or a folder to put one in. By default that is the workspace's own `backups`."""
    workspace.require(Action.BACK_UP)
    target = target or workspace.folder / BACKUPS
    with explained(target):
        path = target / f"vanthu-{archive.timestamp()}.zip" if target.is_dir() else target
    return Backup(path, len(archive.write_archive(workspace.database, workspace.folder, path)))


def restore(workspace: Workspace, source: Path) -> Path:
    """Puts the workspace back to the backup's moment, in one transaction. Returns a backup of what it replaced.

    No original is removed, so that this backup need hold none.
    """
    workspace.require(Action.RESTORE)
    person, before = workspace.person, workspace.folder / BACKUPS / f"before-restore-{archive.timestamp()}.zip"
    with explained(workspace.folder), tempfile.TemporaryDirectory(PARTIAL, ".", before.parent) as scratch:
        archive.unpack_archive(source, Path(scratch))
        with closing(Database.sqlite(Path(scratch, DATABASE))) as restored:
            schema.upgrade(restored)
            copy_files(Path(scratch), workspace.folder)
            with restored.reading() as old, workspace.acting(Action.RESTORE, slow=True) as new:
                archive.write_archive(workspace.database, workspace.folder, before, with_files=False)
                copy_rows(old, new)
                # On a new PC the backup's admin may be a login that no longer exists.
                new.execute(delete(people).where(people.c.login == person.login))
                new.execute(insert(people).values(login=person.login, name=person.name, role="admin"))
                record(new, None, person.login, "restored", say("Khôi phục từ {name}", name=source.name))
    return before


def open_for_restore(source: Path, home: Path | None = None) -> Workspace:
    """Where the SQLite database is damaged or lost, it is set aside for an empty one, once the backup is found good."""
    location = Location.of(home or default_home())
    with suppress(Unusable), closing(Workspace.open(home)) as workspace, workspace.database.writing():
        if not archive.faults_of(workspace.database):
            return Workspace.open(home)
    if not location.address:
        backups = location.folder / BACKUPS
        with explained(location.folder):
            with tempfile.TemporaryDirectory(PARTIAL, ".", backups) as scratch:
                archive.unpack_archive(source, Path(scratch))
            aside = Path(tempfile.mkdtemp(prefix=f"damaged-{archive.timestamp()}-", dir=backups))
            for path in sorted(location.folder.glob(f"{DATABASE}*"), reverse=True):  # its log first
                path.rename(aside / path.name)
            (location.folder / DATABASE).touch(0o600)
    return Workspace.open(home)


def check(workspace: Workspace) -> Findings:
    """Reads the whole database, every original and the active model. It changes nothing."""
    problems: list[str] = [
        say("Cơ sở dữ liệu bị hỏng: {fault}", fault=fault) for fault in archive.faults_of(workspace.database)
    ]
    with workspace.database.reading() as connection:
        ids = connection.scalars(select(entries.c.id)).all()
        problems += _register_problems(connection)
    problems += filter(None, (_content_problem(workspace, entry_id) for entry_id in ids))
    checksums = archive.checksums_in(workspace.database)
    problems += filter(None, (_original_problem(workspace, checksum) for checksum in checksums))
    try:
        if folder := workspace.model_folder():
            verify(folder)
    except UserError as error:
        problems.append(str(error))
    return Findings(len(ids), len(checksums), tuple(problems))


def _register_problems(connection: Connection) -> Iterator[str]:
    numbered = select(entries.c.year, func.max(entries.c.number)).where(entries.c.number.is_not(None))
    for year, highest in connection.execute(numbered.group_by(entries.c.year)).all():
        if highest > settings.count(connection, counter_of(year)):
            yield say("Bộ đếm số đến của năm {year} thấp hơn số đã cấp. Hãy đặt lại số đến tiếp theo.", year=year)
    busy = entries.c.status.in_(("queued", "reading"))
    for name in connection.scalars(
        select(entries.c.file_name).where(busy, entries.c.id.not_in(select(jobs.c.entry_id)))
    ):
        yield say("Tệp {name} đang chờ xử lý nhưng không có trong hàng đợi. Hãy dừng rồi thử lại.", name=name)


def _content_problem(workspace: Workspace, entry_id: int) -> str | None:
    try:
        with suppress(Conflict), workspace.database.reading() as connection:
            load_dossier(connection, entry_id)
            stored_decision(connection, entry_id)
    except (zlib.error, msgspec.DecodeError):
        return say("Nội dung đã lưu của mục {id} bị hỏng. Hãy khôi phục từ bản sao lưu.", id=entry_id)
    return None


def _original_problem(workspace: Workspace, checksum: str) -> str | None:
    try:
        workspace.originals.read(checksum)
    except DamagedOriginal as error:
        with workspace.database.reading() as connection:
            name = connection.scalar(select(files.c.name).where(files.c.checksum == checksum))
        return joined(": ", [name, error]) if name else str(error)
    return None
