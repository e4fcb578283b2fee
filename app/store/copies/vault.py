"""The folder of the daily backups: a small ZIP file for each day, beside one copy of each original and model."""

import shutil
import zipfile
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from threading import Event

from app.store.copies import archive
from app.store.copies.scratch import scratch_in, sweep
from app.store.copies.transfer import copy_file, model_files
from app.store.database import Database
from app.store.files import explained, make_folder
from app.store.ledger import LEDGER
from app.store.location import MODELS, ORIGINALS
from app.store.originals import Originals
from nlp.messages import UserError, say

DAYS_KEPT, WEEKS_KEPT = 7, 4

_BYTES_COMPARED = 1000
_NAME = "vanthu-%Y%m%d-%H%M%S-%f.zip"


class Stopped(Exception):
    """The program is closing."""


@dataclass(frozen=True, slots=True)
class Vault:
    folder: Path

    def archives(self) -> dict[Path, datetime]:
        """Returns each backup with its time, the newest first."""
        found = {}
        with explained(self.folder):
            for path in sorted(self.folder.glob("vanthu-*.zip"), reverse=True):
                with suppress(ValueError):
                    found[path] = datetime.strptime(path.name, _NAME)
        return found

    def add(self, database: Database, source: Path, stop: Event) -> tuple[Path, list[str]]:
        """Backs up the workspace in `source`. Returns the new file, and the checksums of originals that are lost.

        Raises Stopped once `stop` is set; the next backup then goes on from there.
        """
        target = self.folder / f"vanthu-{archive.timestamp()}.zip"
        self.follow_ledger(source)
        with scratch_in(self.folder) as scratch:
            checksums = archive.take_snapshot(database, scratch)
            missing = self._add_originals(checksums, source, stop)
            models = self._add_models(source)
            with archive.packing(scratch, target) as packed:
                packed.comment = "\n".join(models).encode()
        self._thin_out(target)
        return target, missing

    def follow_ledger(self, source: Path) -> None:
        """Keeps a copy of the ledger. Refuses a workspace that knows less than the copy: it was put back by hand."""
        with explained(self.folder):
            ours, theirs = _size(self.folder / LEDGER), _size(source / LEDGER)
            if ours > theirs:
                raise UserError(
                    say(
                        "Các bản sao lưu ở {folder} biết những số đến mà dữ liệu hiện tại không có. Hãy khôi phục từ "
                        "bản mới nhất ở đó.",
                        folder=self.folder,
                    )
                )
            if ours < theirs and not (ours and _extended(self.folder / LEDGER, source / LEDGER)):
                copy_file(source / LEDGER, source, self.folder)

    def checksums(self) -> set[str]:
        with explained(self.folder):
            return {path.name for path in (self.folder / ORIGINALS).glob("*/[!.]*")}

    def forget(self, checksums: Iterable[str]) -> None:
        for checksum in checksums:
            Originals(self.folder / ORIGINALS).remove(checksum)

    def _add_originals(self, checksums: list[str], source: Path, stop: Event) -> list[str]:
        """An original never changes, so one that is here is neither read nor copied again."""
        make_folder(self.folder / ORIGINALS)
        for each in (self.folder / ORIGINALS).iterdir():
            sweep(each)
        missing = []
        for checksum in sorted(set(checksums) - self.checksums()):
            if stop.is_set():
                raise Stopped
            data = archive.find_original(checksum, (source,))
            if data is None:
                missing.append(checksum)
            else:
                Originals(self.folder / ORIGINALS).keep(data)
        return missing

    def _add_models(self, source: Path) -> list[str]:
        """Returns their names. A file that is here with the same size, and no older, is not read again."""
        names = set()
        for path in model_files(source):
            relative = path.relative_to(source)
            names.add(relative.parts[1])
            copy = self.folder / relative
            if _size(copy) != _size(path) or not copy.exists() or copy.stat().st_mtime < path.stat().st_mtime:
                copy_file(path, source, self.folder)
                copy.touch()
                sweep(copy.parent)
        return sorted(names)

    def _thin_out(self, newest: Path) -> None:
        """Keeps the last backup of each of the latest days and weeks that have one, and the models that those name."""
        archives = self.archives()
        of_day: dict[date, Path] = {}
        of_week: dict[tuple[int, int], Path] = {}
        for path, made in reversed(archives.items()):
            of_day[made.date()] = of_week[made.isocalendar()[:2]] = path
        kept = {newest, *list(of_day.values())[-DAYS_KEPT:], *list(of_week.values())[-WEEKS_KEPT:]}
        models = set()
        with explained(self.folder):
            for path in archives:
                if path in kept:
                    models.update(_models_of(path))
                else:
                    path.unlink()
            for model in (self.folder / MODELS).glob("*"):
                if model.name not in models:
                    shutil.rmtree(model, ignore_errors=True)


def rewrite(path: Path, change: Callable[[Database], bool]) -> None:
    """Changes the database of a backup that holds no files, if it can be read and `change` returns True."""
    with scratch_in(path.parent) as scratch:
        try:
            database = archive.unpack_database(path, scratch)
        except archive.NoBackup:
            return
        with closing(database):
            if not change(database):
                return
            database.forget_old_pages()
        models = _models_of(path)
        with archive.packing(scratch, path) as packed:
            packed.comment = "\n".join(models).encode()


def _models_of(path: Path) -> list[str]:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as packed:
        return packed.comment.decode(errors="replace").splitlines()
    return []


def _extended(copy: Path, grown: Path) -> bool:
    """Appends what a file has gained. False, with nothing done, where the copy does not end as that part began."""
    with copy.open("rb+") as ours, grown.open("rb") as theirs:
        start = max(0, _size(copy) - _BYTES_COMPARED)
        ours.seek(start)
        theirs.seek(start)
        end = ours.read()
        if theirs.read(len(end)) != end:
            return False
        shutil.copyfileobj(theirs, ours)
        return True


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
