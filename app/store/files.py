"""Writing files so that a crash leaves either the whole file or none, and telling the user why a write failed."""

import errno
import os
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from nlp.messages import UserError, say
from nlp.renaming import rename

PARTIAL = ".vanthu-part"


class StorageError(UserError):
    """A disk, a folder or the database refused. Nothing was lost, and the action can be repeated."""


@contextmanager
def explained(place: Path) -> Iterator[None]:
    """Turns the system's errors about `place` into sentences."""
    try:
        yield
    except OSError as error:
        raise StorageError(_cause(error, place)) from error


def disk_full(place: object) -> str:
    return say("Ổ đĩa chứa {place} đã đầy. Hãy giải phóng dung lượng rồi làm lại.", place=place)


def read_only(place: object) -> str:
    return say(
        "Không có quyền truy cập hoặc ghi vào {place}. Hãy đóng chương trình đang dùng nó, hoặc nhờ quản trị viên "
        "cấp quyền, rồi làm lại.",
        place=place,
    )


def vanished(place: object) -> str:
    return say("Không tìm thấy {place}. Hãy kiểm tra ổ đĩa hoặc kết nối mạng rồi làm lại.", place=place)


def _cause(error: OSError, place: Path) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return disk_full(place)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return read_only(place)
    if error.errno in (errno.ENOENT, errno.ENOTDIR, errno.ESTALE):
        return vanished(place)
    return say("Không dùng được {place}: {cause}.", place=place, cause=error.strerror or error)


def make_folder(path: Path) -> None:
    """As private, or as shared, as the folder above it, whatever this desk's umask."""
    with suppress(FileExistsError):
        path.mkdir()
        with suppress(OSError):  # some shares have no modes
            path.chmod(path.parent.stat().st_mode)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a hidden name to write to, and moves that file to `path` if the block ends well."""
    partial = path.with_name(f".{uuid.uuid4().hex[:12]}{PARTIAL}")
    with explained(path.parent):
        try:
            yield partial
            put_in_place(partial, path)
        finally:
            with suppress(OSError):
                partial.unlink()


def put_in_place(partial: Path, path: Path) -> None:
    """Renames a finished file once it is safe on the disk."""
    with partial.open("rb+") as file:
        os.fsync(file.fileno())
    rename(partial, path)
    _sync_folder(path.parent)


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as partial:
        if not _written_unnamed(partial, data):
            partial.write_bytes(data)


def _written_unnamed(path: Path, data: bytes) -> bool:
    """Where the file system allows it, the file gets even its hidden name only once it is whole."""
    if sys.platform != "linux":
        return False
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        with os.fdopen(os.open(".", os.O_TMPFILE | os.O_WRONLY, 0o666, dir_fd=folder), "wb") as file:
            file.write(data)
            file.flush()
            os.link(f"/proc/self/fd/{file.fileno()}", path.name, dst_dir_fd=folder)
    except OSError:
        return False
    finally:
        os.close(folder)
    return True


def _sync_folder(folder: Path) -> None:
    # Windows and some network shares cannot sync a folder; the rename is then as safe as they make it.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
