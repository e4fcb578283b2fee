"""Tells a destination's folder from the empty mount point that a share leaves behind while it is away.

A folder that takes a packet gets a hidden mark. The mark goes with the share, and stays when a unit clears the folder.
"""

import ctypes
import os
import sys
from pathlib import Path

from app.store.files import StorageError, explained, make_folder, vanished
from nlp.messages import say

MARK = ".vanthu"  # an empty folder
FSTAB = Path("/etc/fstab")

_HIDDEN = 2  # Windows' attribute


def require_present(folder: Path, *, used_before: bool) -> None:
    """Raises StorageError unless the folder is there. It is never made here, which would hide that a drive is away."""
    if not folder.is_dir():
        raise StorageError(vanished(folder))
    if looks_away(folder, used_before=used_before):
        raise StorageError(
            say(
                "Thư mục {place} trống trơn, có thể do ổ mạng chưa kết nối. Hãy kiểm tra rồi bấm Thử lại.", place=folder
            )
        )
    mark(folder)


def looks_away(folder: Path, *, used_before: bool) -> bool:
    """Whether it is empty, mark and all, though it has taken packets or lies on a drive that is not mounted."""
    with explained(folder):
        if not folder.is_dir() or any(folder.iterdir()):
            return False
        return used_before or _is_unmounted(folder)


def mark(folder: Path) -> None:
    """Notes in the folder that it is the real one."""
    path = folder / MARK
    with explained(folder):
        make_folder(path)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetFileAttributesW(str(path), _HIDDEN)


def _is_unmounted(folder: Path) -> bool:
    """Whether the system's table means to mount something at or above this folder, and nothing is mounted there."""
    if not os.access(FSTAB, os.R_OK):
        return False
    for line in os.fsdecode(FSTAB.read_bytes()).splitlines():
        fields = line.split()
        if len(fields) < 4 or fields[0].startswith("#") or "bind" in fields[3]:  # a bind mount cannot be told apart
            continue
        point = Path(fields[1].replace("\\040", " "))
        if folder.resolve().is_relative_to(point) and not os.path.ismount(point):
            return True
    return False
