"""Renaming on Windows, where a virus scanner or the search index often holds a new file open for a moment."""

import time
from pathlib import Path

_HELD = {5, 32, 33}  # Windows' errors: access denied, sharing violation, lock violation
_PAUSES = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 1)


def rename(source: Path, target: Path) -> Path:
    """Moves a file or folder, over any file at `target`, which it returns. It waits about 3 s for one that is held."""
    for pause in _PAUSES:
        try:
            return source.replace(target)
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD:
                raise
        time.sleep(pause)
    return source.replace(target)
