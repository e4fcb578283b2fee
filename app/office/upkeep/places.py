"""Where backups go, and how the last ones went.

The latter is kept in a file and not in the database, so that it outlasts both damage and a restore.
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Self

import msgspec

from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import settings
from app.store.copies.scratch import scratch_in
from app.store.copies.vault import Vault
from app.store.files import StorageError, explained, make_folder, write_whole
from app.store.ledger import origin_of
from app.store.location import BACKUPS
from app.store.packing import from_json, to_json
from app.store.rows.history import record
from nlp.messages import Message, UserError, say
from nlp.records import replace

STALE_AFTER = timedelta(days=4)  # a long weekend

_CHOSEN = "backup_folder"
_STATE = "state.json"


@dataclass(frozen=True, slots=True)
class Backup:
    file: str
    at: datetime  # when it was last known to hold everything
    missing: int  # originals of which the workspace itself had no good copy
    on_another_disk: bool
    changes: int | None = None  # the workspace's count of writes that a daily one holds

    @classmethod
    def just_made(cls, folder: Path, path: Path, missing: int, changes: int | None = None) -> Self:
        with explained(path):
            return cls(str(path), datetime.now(UTC), missing, path.stat().st_dev != folder.stat().st_dev, changes)

    @property
    def path(self) -> Path:
        return Path(self.file)


@dataclass(frozen=True, slots=True)
class State:
    daily: Backup | None = None
    by_hand: Backup | None = None
    trouble: Message | None = None  # why the last daily backup failed, or missed the chosen folder

    @property
    def last(self) -> Backup | None:
        return max(filter(None, (self.daily, self.by_hand)), key=lambda made: made.at, default=None)

    @property
    def is_safe(self) -> bool:
        """Whether a recent backup lies on another disk."""
        made = filter(None, (self.daily, self.by_hand))
        return any(each.on_another_disk and datetime.now(UTC) - each.at < STALE_AFTER for each in made)


@dataclass(frozen=True, slots=True)
class Chosen:
    """The admin's folder for the daily backups. A path means something only at the desk where it was chosen."""

    folder: Path
    host: str


def state_of(folder: Path) -> State:
    """Returns how the last backups of the workspace in this folder went."""
    with suppress(OSError, msgspec.DecodeError):
        return from_json(msgspec.json.decode((folder / BACKUPS / _STATE).read_bytes()), State)
    return State()


def note_backup(folder: Path, **news: Any) -> None:
    """Changes fields of the state. A backup to another disk is good even where the workspace's own is full."""
    path = folder / BACKUPS / _STATE
    with suppress(StorageError, OSError):
        write_whole(path, msgspec.json.encode(to_json(replace(state_of(folder), **news))))
        path.chmod(path.parent.stat().st_mode & 0o660)


def chosen_folder(workspace: Workspace) -> Chosen | None:
    stored = workspace.setting(_CHOSEN)
    return Chosen(Path(stored["folder"]), stored["host"]) if stored else None


def choose_folder(workspace: Workspace, folder: Path) -> Chosen:
    """From now on this desk makes the daily backups, in a folder of their own inside this one."""
    workspace.require(Action.KEEP_BACKUPS)
    if not folder.is_absolute() or folder.resolve().is_relative_to(workspace.folder.resolve()):
        raise UserError(say("Hãy chọn một thư mục nằm ngoài thư mục dữ liệu, tốt nhất ở một ổ đĩa khác."))
    with workspace.database.reading() as connection:
        name = f"vanthu-{origin_of(connection)}"
    vault = folder if folder.name == name else folder / name
    with explained(folder):
        make_folder(folder)
        vault.mkdir(0o700, exist_ok=True)
    with scratch_in(vault), workspace.acting(Action.KEEP_BACKUPS) as connection:  # only a folder that can be written
        settings.put(connection, _CHOSEN, {"folder": str(vault), "host": workspace.host})
        record(connection, None, workspace.login, "backups", say("Sao lưu hằng ngày vào {folder}", folder=vault))
    return Chosen(vault, workspace.host)


def own_vault(workspace: Workspace) -> Vault:
    """Returns the vault inside the workspace. Each register has its own, so that none thins out another's."""
    with workspace.database.reading() as connection:
        return Vault(workspace.folder / BACKUPS / f"daily-{origin_of(connection)}")


def spare_folders(folder: Path) -> list[Path]:
    """Returns the vaults that may hold a copy of an original, or of the ledger, of the workspace in this folder."""
    daily = state_of(folder).daily
    return list(dict.fromkeys([*(folder / BACKUPS).glob("daily-*"), *([daily.path.parent] if daily else [])]))
