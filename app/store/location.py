"""Where a workspace lies: in this user's own folder, or on the office's server and shared folder."""

import json
import os
from pathlib import Path

from msgspec import Struct
from platformdirs import user_data_path

from app.store.database import Database, Unusable
from app.store.files import StorageError, explained, make_folder, vanished, write_whole
from app.store.postgresql import server
from nlp.messages import Message, say

DATABASE = "vanthu.sqlite3"
POINTER = "server.json"
ORIGINALS, MODELS, OUTBOX, BACKUPS = FOLDERS = ("originals", "models", "outbox", "backups")


def default_home() -> Path:
    return Path(os.environ.get("VANTHU_HOME") or user_data_path("vanthu", appauthor=False)).expanduser().absolute()


class Location(Struct, frozen=True):
    home: Path  # this user's own folder
    folder: Path  # holds the originals and the models: the home, or the shared folder
    address: str | None = None  # of PostgreSQL

    @classmethod
    def of(cls, home: Path) -> "Location":
        pointer = home / POINTER
        with explained(home):
            if not pointer.exists():
                return cls(home, home)
            try:
                saved = json.loads(pointer.read_bytes())
                return cls(home, Path(saved["folder"]), saved["database"])
            except (ValueError, KeyError, TypeError):
                message = say("Tệp {path} bị hỏng. Hãy kết nối lại bằng lệnh vanthu connect.", path=pointer)
                raise StorageError(message) from None

    def remember(self) -> None:
        make_private(self.home)
        saved = {"database": self.address, "folder": str(self.folder)}
        write_whole(self.home / POINTER, json.dumps(saved, ensure_ascii=False, indent=2).encode())

    def plain_text_warning(self) -> Message | None:
        """Returns what to tell the user of a desk whose documents cross the network unencrypted."""
        if not self.address or not server.known_server(self.address, self.home).is_exposed():
            return None
        return say("Kết nối tới máy chủ không được mã hóa. Quản trị viên hãy bật ssl theo hướng dẫn quản trị.")

    def connect(self) -> Database:
        """Makes a private workspace on first use. A shared folder is never made here: its drive may just be away."""
        if self.address:
            if not (self.folder / ORIGINALS).is_dir():
                raise StorageError(vanished(self.folder))
            make_private(self.home)
            return Database.postgresql(self.address, self.home)
        make_private(self.home)
        with explained(self.home):
            for name in FOLDERS:
                (self.home / name).mkdir(0o700, exist_ok=True)
            if not (self.home / DATABASE).exists():  # closing it would drop the locks of this process's connections
                if any((self.home / ORIGINALS).iterdir()):  # a fresh start would issue every number again
                    raise Unusable(
                        say(
                            "Mất tệp {path}. Hãy khôi phục từ bản sao lưu bằng lệnh vanthu restore.",
                            path=self.home / DATABASE,
                        )
                    )
                (self.home / DATABASE).touch(0o600)
        return Database.sqlite(self.home / DATABASE)


def make_private(home: Path) -> None:
    with explained(home):
        home.mkdir(0o700, parents=True, exist_ok=True)
        # A folder that holds other things keeps its mode; what we put in it is private all the same.
        if not any(home.iterdir()):
            home.chmod(0o700)


def make_shared(folder: Path) -> None:
    """For the owner and the folder's group, which new files inherit."""
    with explained(folder):
        folder.mkdir(exist_ok=True)
        if not any(folder.iterdir()) and os.name == "posix" and folder.stat().st_uid == os.getuid():
            folder.chmod(0o2770)
        for name in FOLDERS:
            make_folder(folder / name)
