"""The backup that the window and the worker make each day unasked, once for the whole office."""

import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout
from sqlalchemy import func, select

from app.office.upkeep import merging
from app.office.upkeep.places import Backup, chosen_folder, note_backup, own_vault, state_of
from app.office.workspace import Workspace
from app.store.copies import archive
from app.store.copies.scratch import sweep
from app.store.copies.vault import DAYS_KEPT, Stopped, Vault, rewrite
from app.store.database import Database
from app.store.files import explained, make_folder, vanished, write_whole
from app.store.ledger import ERASED, highest_id
from app.store.location import BACKUPS, ORIGINALS
from app.store.tables import events
from nlp.messages import UserError, as_message, say
from nlp.records import replace

_SECONDS_BETWEEN_LOOKS = 10
_SECONDS_AFTER_TROUBLE = 15 * 60
_DAYS_TO_STAND_IN = 2  # after which another desk stands in for the one that has the chosen folder
_SAFETY_COPIES = "before-*.zip"
_SAFETY_COPIES_KEPT = timedelta(days=35)
_LAST_ERASURE = "last-erasure"


class Daily:
    """One desk's part in it. Call `poll` as often as you like."""

    def __init__(self, workspace: Workspace, clock: Callable[[], float] = time.monotonic) -> None:
        self._workspace = workspace
        self._clock = clock
        self._next_look = clock()
        self._made: set[tuple[Vault, date]] = set()  # or two desks whose clocks disagree would take turns for ever
        self._seen_event: int | None = None

    def poll(self, stop: Event) -> bool:
        """Makes today's backup if it is due, and keeps the earlier ones in step. Returns whether it made one."""
        if self._clock() < self._next_look:
            return False
        with self._workspace.database.reading() as connection:
            if not highest_id(connection):  # the day's one backup is not spent on an empty register
                return False
        self._next_look = self._clock() + _SECONDS_BETWEEN_LOOKS
        with _turn(self._workspace, wait=False) as is_ours:
            try:
                return is_ours and self._look(stop)
            except Stopped:
                return False
            except UserError as error:
                self._next_look = self._clock() + _SECONDS_AFTER_TROUBLE
                note_backup(self._workspace.folder, trouble=as_message(str(error)))
                raise

    def _look(self, stop: Event) -> bool:
        workspace, own = self._workspace, own_vault(self._workspace)
        chosen = chosen_folder(workspace)
        if not chosen:
            return self._tend(stop, own, [own], self._age() != 0)
        if chosen.host != workspace.host:
            age = self._age()
            return self._tend(stop, own, [own], age is None or age >= _DAYS_TO_STAND_IN)
        vault, last = Vault(chosen.folder), state_of(workspace.folder).daily
        try:
            _require_there(vault)
            vault.follow_ledger(workspace.folder)
            is_there = last is not None and last.path.parent == vault.folder
            return self._tend(stop, vault, [own, vault], self._age() != 0 or not is_there)
        except UserError:
            seen = self._seen_event
            self._tend(stop, own, [own], self._age() != 0)
            self._seen_event = seen  # the chosen folder has yet to hear of any deletion
            raise

    def _age(self) -> int | None:
        """Returns the number of days since the last daily backup."""
        last = state_of(self._workspace.folder).daily
        return abs(date.today() - last.at.astimezone().date()).days if last else None

    def _tend(self, stop: Event, target: Vault, vaults: list[Vault], is_due: bool) -> bool:
        with self._workspace.database.reading() as connection:
            latest = connection.scalar(select(func.max(events.c.id))) or 0
            erasures = select(events.c.id).where(events.c.id > (self._seen_event or 0), events.c.action.in_(ERASED))
            is_erased = self._seen_event is None or connection.scalar(erasures.limit(1)) is not None
        is_due = is_due and (target, date.today()) not in self._made
        for vault in vaults if is_erased or is_due else ():
            _purge(self._workspace, vault, stop)
        if is_erased:
            _purge_safety_copies(self._workspace, stop)
        self._seen_event = latest
        if is_due:
            _back_up(self._workspace, target, stop)
            self._made.add((target, date.today()))
        return is_due


def back_up_now(workspace: Workspace, stop: Event) -> Backup:
    """Makes a daily backup whether or not it is due, in the chosen folder if that is this desk's."""
    chosen, vault = chosen_folder(workspace), own_vault(workspace)
    if chosen and chosen.host == workspace.host:
        vault = Vault(chosen.folder)
        _require_there(vault)
    with _turn(workspace, wait=True):
        _purge(workspace, vault, stop)
        return _back_up(workspace, vault, stop)


@contextmanager
def _turn(workspace: Workspace, *, wait: bool) -> Iterator[bool]:
    """Says whether this desk has the office's one lock, which the system frees if the program dies."""
    folder = workspace.folder / BACKUPS
    with explained(folder), ExitStack() as stack:
        lock = FileLock(folder / "daily.lock", timeout=-1 if wait else 0, mode=folder.stat().st_mode & 0o660)
        with suppress(Timeout):
            stack.enter_context(lock)
        yield lock.is_locked


def _require_there(vault: Vault) -> None:
    """The folder is never made again: that would hide that its drive is away."""
    with explained(vault.folder):
        if not vault.folder.is_dir():
            raise UserError(vanished(vault.folder))


def _back_up(workspace: Workspace, vault: Vault, stop: Event) -> Backup:
    changes, last = workspace.changes(), state_of(workspace.folder).daily
    with explained(vault.folder):
        make_folder(vault.folder)
    if last and last.changes == changes and not last.missing and last.path in vault.archives():
        made = replace(last, at=datetime.now(UTC))
    else:
        path, missing = vault.add(workspace.database, workspace.folder, stop)
        made = Backup.just_made(workspace.folder, path, len(missing), changes)
    trouble = say("Bản sao lưu thiếu {count} bản gốc đã mất hoặc bị hỏng. Hãy kiểm tra dữ liệu.", count=made.missing)
    note_backup(workspace.folder, daily=made, trouble=trouble if made.missing else None)
    _tidy_up(workspace, vault)
    return made


def _purge(workspace: Workspace, vault: Vault, stop: Event) -> None:
    """Takes what was deleted, dismissed or marked secret out of the vault: the originals, and then the text."""
    with explained(vault.folder):
        if not vault.folder.is_dir():
            return
        vault.follow_ledger(workspace.folder)
        kept = vault.checksums()
        with workspace.database.reading() as connection:
            unused = kept.difference(archive.checksums_used(connection))
        vault.forget(unused)
        _repeat_erasures(workspace, vault.folder, vault.archives(), stop)


def _purge_safety_copies(workspace: Workspace, stop: Event) -> None:
    """Does the same for the copies of the database that were made before an upgrade or a restore."""
    folder = workspace.folder / BACKUPS
    with explained(folder):
        if copies := sorted(folder.glob(_SAFETY_COPIES)):
            _repeat_erasures(workspace, folder, copies, stop)


def _repeat_erasures(workspace: Workspace, folder: Path, backups: Iterable[Path], stop: Event) -> None:
    """Rewrites the folder's backups, unless that was done since the last erasure."""
    with workspace.database.reading() as connection:
        erasure = str(connection.scalar(select(func.max(events.c.at)).where(events.c.action.in_(ERASED))) or "")
    marker = folder / _LAST_ERASURE
    if erasure == (marker.read_text("ascii") if marker.exists() else ""):
        return
    for path in backups:
        if stop.is_set():
            raise Stopped
        rewrite(path, partial(_erase_in, workspace, keeps_format=path.name.startswith("before-upgrade")))
    write_whole(marker, erasure.encode())


def _erase_in(workspace: Workspace, backup: Database, *, keeps_format: bool) -> bool:
    """Returns whether to save it. That brings it to today's format, which the release before cannot open."""
    with backup.writing() as old, workspace.database.reading() as live:
        return merging.repeat_erasures(old, live) or not keeps_format


def _tidy_up(workspace: Workspace, vault: Vault) -> None:
    """Removes partial files, old copies from before an upgrade or a restore, and a vault that another has replaced."""
    backups, own = workspace.folder / BACKUPS, own_vault(workspace)
    with suppress(OSError):
        if workspace.location.address:  # what a move left behind would hear of no later deletion
            left = workspace.location.home / BACKUPS / own.folder.name
            if left.exists() and not (own.folder.exists() and left.samefile(own.folder)):
                shutil.rmtree(left)
        for folder in (backups, *(workspace.folder / ORIGINALS).iterdir()):
            sweep(folder)
        if len(vault.archives()) < DAYS_KEPT:  # also keeps a wrong clock from clearing them away at once
            return
        for path in backups.glob(_SAFETY_COPIES):
            if time.time() - path.stat().st_mtime > _SAFETY_COPIES_KEPT.total_seconds():
                path.unlink()
        if vault != own:
            shutil.rmtree(own.folder, ignore_errors=True)
