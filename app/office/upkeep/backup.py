"""Backing up and checking a workspace on request. Both are safe while windows and workers run."""

import os
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from sqlalchemy import Connection, func, select

from app.office.arrival.numbering import counter_of
from app.office.entries.dossier import load_dossier, stored_suggestions
from app.office.upkeep.places import Backup, note_backup, spare_folders
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import settings
from app.store.copies import archive
from app.store.database import Database
from app.store.files import StorageError, explained, make_folder
from app.store.location import BACKUPS, DATABASE, Location, default_home
from app.store.originals import DamagedOriginal
from app.store.rows.entry import Conflict
from app.store.tables import entries, files, jobs, pieces
from nlp.messages import UserError, joined, say
from nlp.renaming import rename
from nlp.tagging.card import verify

_FILE_SUFFIXES = (".zip", ".bak")


@dataclass(frozen=True, slots=True)
class Findings:
    entries: int
    originals: int
    problems: tuple[str, ...]


def back_up(workspace: Workspace, target: Path | None = None) -> Backup:
    """Writes everything into one ZIP file.

    `target` is that file's name, or a folder to put it in, which is made if need be. By default it is the workspace's
    own `backups`.
    """
    workspace.require(Action.BACK_UP)
    return _write(workspace.database, workspace.folder, target)


def back_up_home(target: Path | None = None) -> Backup:
    """Backs up this desk's workspace as `back_up` does, also where its disk is too full for it to be opened."""
    try:
        workspace = Workspace.open()
    except StorageError:
        location = Location.of(default_home())
        if location.address or not os.path.isfile(location.folder / DATABASE):  # noqa: PTH113 (Path.is_file may raise)
            raise
        with closing(archive.open_without_room(location.folder / DATABASE)) as database:
            return _write(database, location.folder, target)
    with workspace:
        return back_up(workspace, target)


def names_a_file(target: Path) -> bool:
    """Says whether `back_up` takes this target for a file's name, and not for a folder."""
    with explained(target):
        return target.suffix.lower() in _FILE_SUFFIXES and not target.is_dir()


def is_readable(connection: Connection, entry_id: int) -> bool:
    """Says whether an entry's stored text, spans and decisions can be decoded."""
    try:
        with suppress(Conflict):
            load_dossier(connection, entry_id)
            stored_suggestions(connection, [entry_id])
    except (zlib.error, msgspec.DecodeError, ValueError):
        return False
    return True


def check(workspace: Workspace) -> Findings:
    """Reads the whole database, every original and the active model. It changes nothing."""
    problems: list[str] = [
        say("Cơ sở dữ liệu bị hỏng: {fault}", fault=fault) for fault in archive.faults_of(workspace.database)
    ]
    with workspace.database.reading() as connection:
        ids = connection.scalars(select(entries.c.id)).all()
        checksums = archive.checksums_used(connection)
        problems += _register_problems(connection)
    problems += filter(None, (_content_problem(workspace, entry_id) for entry_id in ids))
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


def _write(database: Database, folder: Path, target: Path | None) -> Backup:
    target = (target or folder / BACKUPS).absolute()
    if not names_a_file(target):
        _make_backup_folder(target)
        target /= f"vanthu-{archive.timestamp()}.zip"
    missing = archive.write_archive(database, folder, target, spares=spare_folders(folder))
    made = Backup.just_made(folder, target, len(missing))
    note_backup(folder, by_hand=made)
    return made


def _make_backup_folder(folder: Path) -> None:
    """Only the last level is made: a missing parent is more likely a drive that is away."""
    with explained(folder):
        if not folder.is_file():
            make_folder(folder)
        elif archive.is_archive(folder):  # release 0.3.0 wrote its first backup under a missing folder's name
            earlier = rename(folder, folder.with_name(f"vanthu-{archive.timestamp()}.zip"))
            make_folder(folder)
            rename(earlier, folder / f"earlier-{earlier.name}")
        else:
            raise UserError(say("Tệp {path} đã có. Hãy chọn tên khác hoặc một thư mục.", path=folder))


def _content_problem(workspace: Workspace, entry_id: int) -> str | None:
    with workspace.database.reading() as connection:
        if is_readable(connection, entry_id):
            return None
    return say("Nội dung đã lưu của mục {id} bị hỏng. Hãy khôi phục từ bản sao lưu.", id=entry_id)


def _original_problem(workspace: Workspace, checksum: str) -> str | None:
    try:
        workspace.originals.read(checksum)
    except DamagedOriginal as error:
        with workspace.database.reading() as connection:
            name = connection.scalar(select(files.c.name).where(files.c.checksum == checksum))
            name = name or connection.scalar(select(pieces.c.answer_name).where(pieces.c.answer_checksum == checksum))
        return joined(": ", [name, error]) if name else str(error)
    return None
