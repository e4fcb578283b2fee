"""Hidden folders for work that takes long, and the removal of those whose program was killed."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from app.store.files import PARTIAL, explained

_LOCK, _LOCKED = "lock", "locked"
_SECONDS_TO_LOCK = 60
_SECONDS_TO_WRITE = 24 * 3600


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Gives a private folder for the length of the block, after clearing away what killed runs left beside it."""
    with explained(folder):
        sweep(folder)
        scratch = Path(tempfile.mkdtemp(PARTIAL, ".", folder))
        try:
            with FileLock(scratch / _LOCK, timeout=0):
                (scratch / _LOCKED).touch()
                yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def sweep(folder: Path) -> None:
    """Removes the partial files and the scratch folders that no living program is writing."""
    for path in folder.glob(f".*{PARTIAL}"):
        with suppress(OSError):  # also the timeout of a lock that is held
            age = time.time() - path.stat().st_mtime
            if (path / _LOCKED).exists():
                with FileLock(path / _LOCK, timeout=0):  # the system frees a dead program's lock
                    pass
                shutil.rmtree(path)
            elif path.is_dir() and age > _SECONDS_TO_LOCK:
                shutil.rmtree(path)
            elif age > _SECONDS_TO_WRITE:
                path.unlink()
