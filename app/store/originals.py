"""Files kept under their SHA-256, never to be changed: what came in, and the routing slips that went out."""

import hashlib
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from app.store.files import StorageError, explained, make_folder, write_whole
from nlp.messages import say


class DamagedOriginal(StorageError):
    """One file is missing or changed, while the folder itself is in order."""


def checksum_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Originals(Struct, frozen=True):
    folder: Path

    def path(self, checksum: str) -> Path:
        return self.folder / checksum[:2] / checksum

    def keep(self, data: bytes) -> str:
        """Also mends a kept copy that is damaged."""
        checksum = checksum_of(data)
        path = self.path(checksum)
        with explained(self.folder):
            if not path.is_file() or path.read_bytes() != data:
                make_folder(path.parent)
                write_whole(path, data)
                with suppress(OSError):
                    path.chmod(self.folder.stat().st_mode & 0o660)
        return checksum

    def read(self, checksum: str) -> bytes:
        path = self.path(checksum)
        with explained(self.folder):
            data = b"" if self.folder.is_dir() and not path.exists() else path.read_bytes()
        if checksum_of(data) != checksum:
            raise DamagedOriginal(say("Bản gốc {path} bị mất hoặc bị sửa. Hãy khôi phục từ bản sao lưu.", path=path))
        return data

    def remove(self, checksum: str) -> None:
        with explained(self.folder):
            self.path(checksum).unlink(missing_ok=True)
