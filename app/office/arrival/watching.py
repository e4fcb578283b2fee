"""The folder that a scanner or a download fills. Its files are queued once each, and are never moved or changed."""

import hashlib
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from sqlalchemy import insert, select

from app.office.arrival import dates
from app.office.arrival.intake import enqueue
from app.office.arrival.sources import Source, documents_of, files_in, sources_in
from app.office.workflow import Action, NotAllowed
from app.office.workspace import Workspace
from app.store.files import StorageError, vanished
from app.store.tables import destinations, seen_files
from nlp.assembly import tidy
from nlp.document import UnreadableFile
from nlp.messages import UserError, say

QUIET_SECONDS = 5.0  # for which a file must not have changed
_BETWEEN_LOOKS = 2.0


def watched_folder(workspace: Workspace) -> Path | None:
    """Each desk has its own."""
    folder = workspace.setting(f"watched {workspace.host}")
    return Path(folder) if folder else None


def watch(workspace: Workspace, folder: Path | None) -> None:
    """The files that are already there are taken in too."""
    workspace.require(Action.WATCH)
    if folder:
        folder = folder.resolve()
        _check(workspace, folder)
    workspace.set_setting(Action.WATCH, f"watched {workspace.host}", folder and str(folder))


class Watcher:
    """Polls, since network shares give no notice of changes."""

    def __init__(self, workspace: Workspace, clock: Callable[[], float] = time.monotonic) -> None:
        self._workspace = workspace
        self._clock = clock
        self._next_look = clock()
        self._unchanged_since: dict[str, float] = {}
        self._queued: set[str] | None = None

    def poll(self) -> list[int]:
        """Queues the files that have come to rest, oldest first, and returns their entries' ids.

        Where it raises, as for a doubtful clock, the files stay unseen, and a later look takes them in.
        """
        now = self._clock()
        if now < self._next_look:
            return []
        self._next_look = now + _BETWEEN_LOOKS
        if not (folder := watched_folder(self._workspace)):
            return []
        _check(self._workspace, folder)
        _check_role(self._workspace, folder)
        dates.keep_up(self._workspace)
        if self._queued is None:
            with self._workspace.database.reading() as connection:
                self._queued = set(connection.scalars(select(seen_files.c.fingerprint)))
        found = {key: path for key, path in _fingerprinted(folder).items() if key not in self._queued}
        self._unchanged_since = {key: self._unchanged_since.get(key, now) for key in found}
        quiet = [key for key, since in self._unchanged_since.items() if now - since >= QUIET_SECONDS]
        ready = {key: _documents(found[key]) for key in quiet if _is_free(found[key])}
        if not ready:
            return []
        with self._workspace.acting(Action.ADD) as connection:
            groups = []
            for key, documents in ready.items():
                if not connection.scalar(select(seen_files.c.fingerprint).where(seen_files.c.fingerprint == key)):
                    connection.execute(insert(seen_files).values(fingerprint=key))
                    groups += documents
            ids = enqueue(connection, self._workspace, groups)
        self._queued.update(ready)
        return ids


def _fingerprinted(folder: Path) -> dict[str, Path]:
    """The files, oldest first, by a key that changes whenever the file does."""
    found = []
    for path in files_in([folder]):
        with suppress(OSError):
            status = path.stat()
            if status.st_size:  # a scanner makes its file long before it fills it
                key = hashlib.sha256(b"%b %d %d" % (os.fsencode(path), status.st_size, status.st_mtime_ns)).hexdigest()
                found.append((status.st_mtime_ns, key, path))
    return {key: path for _, key, path in sorted(found, key=lambda each: each[0])}


def _check(workspace: Workspace, folder: Path) -> None:
    """What we write ourselves must never come back as a new document."""
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for a share that is away)
        raise StorageError(vanished(folder))
    ours = workspace.folder.resolve()
    if folder.is_relative_to(ours) or ours.is_relative_to(folder):
        raise UserError(say("Thư mục theo dõi không được chứa hay nằm trong thư mục dữ liệu của Văn Thư."))
    with workspace.database.reading() as connection:
        for name, path in connection.execute(
            select(destinations.c.name, destinations.c.folder).where(
                destinations.c.folder != "", destinations.c.origin != "removed"
            )
        ):
            if (ours / path).is_relative_to(folder):
                raise UserError(say("Thư mục theo dõi không được chứa thư mục của nơi nhận {name}.", name=name))


def _check_role(workspace: Workspace, folder: Path) -> None:
    """Said before any file waits, since a scanner's PC may be looked at only when it is set up."""
    if not Action.ADD.allows(workspace.person):
        raise NotAllowed(
            say(
                "Các tệp trong {folder} chưa được vào sổ, vì {login} không có vai trò văn thư. "
                "Khi quản trị viên giao vai trò đó, chúng sẽ tự vào sổ.",
                folder=folder,
                login=workspace.login,
            )
        )


def _is_free(path: Path) -> bool:
    """Windows gives a copy its full size at once, and keeps it locked until it is whole."""
    try:
        if path.is_file():
            path.open("rb").close()
    except OSError:
        return os.name != "nt"
    return True


def _documents(path: Path) -> list[list[Source]]:
    try:
        return documents_of(sources_in([path]))
    except UnreadableFile:  # an archive past the limits is listed as one unreadable file
        return [[Source(path, tidy(path.name))]]
