"""Puts a workspace back to a backup's moment, but for what `merging` and `recovery` carry over."""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, select
from sqlalchemy.exc import SQLAlchemyError

from app.office.dispatch.packets import file_name
from app.office.entries.deletion import finish_deletions
from app.office.entries.originals import drop_unused
from app.office.people import system_login
from app.office.reports.register import export_xlsx
from app.office.upkeep.merging import Named, Plan
from app.office.upkeep.unpacked import unpacked
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import schema
from app.store.copies import archive
from app.store.copies.transfer import copy_rows
from app.store.database import Database, Unusable, retire
from app.store.files import StorageError, make_folder, put_in_place, write_whole
from app.store.location import BACKUPS, DATABASE, Location, default_home
from app.store.tables import files
from nlp.messages import Message, say
from nlp.renaming import rename

T = TypeVar("T")

_MOST_NAMES = 20


@dataclass(frozen=True, slots=True)
class Restored:
    plan: Plan
    before: Path | None  # a backup of the database that was replaced, or the folder that holds the damaged one
    set_aside: Path | None  # the folder with the register and the originals of the dropped entries
    lost: tuple[str, ...]  # the names of the files of which no good copy was found
    is_blind: bool  # neither a database nor a ledger told of the time after the backup

    def report(self) -> list[Message]:
        """Returns what to tell the person who asked for it."""
        sentences = [say("Đã khôi phục.")]
        if self.plan.recovered:
            sentences.append(
                say(
                    "{count} văn bản đến sau lúc sao lưu đã được trả lại số đến cũ. Hãy soát lại chúng trong hộp đến: "
                    "những gì đã sửa và việc đã chuyển đi đâu thì không còn.",
                    count=len(self.plan.recovered),
                )
            )
        if self.set_aside:
            text = say("Dòng sổ và bản gốc của các văn bản đã ra khỏi sổ nằm ở {path}", path=self.set_aside)
            sentences.append(text)
        if self.is_blind:
            sentences.append(
                say(
                    "Ở đây không còn dấu vết của các số đến cấp sau lúc sao lưu. Trước khi vào sổ tiếp, hãy đối chiếu "
                    "với bản giấy và đặt lại số đến tiếp theo."
                )
            )
        if self.before:
            sentences.append(say("Dữ liệu ngay trước khi khôi phục được giữ ở {path}", path=self.before))
        return sentences

    def trouble(self) -> Message | None:
        """Returns what the restore could not mend."""
        if not self.lost:
            return None
        return say(
            "{count} tệp bị mất hoặc bị hỏng cả trong bản sao lưu: {names}. Hãy thêm lại chính các tệp đó, hoặc khôi "
            "phục từ một bản sao lưu khác.",
            count=len(self.lost),
            names=", ".join(self.lost[:_MOST_NAMES]),
        )


def preview(workspace: Workspace, source: Path) -> Plan:
    """Returns what `restore` would do to the entries, and changes nothing."""
    workspace.require(Action.RESTORE)
    with unpacked(source, workspace.folder) as backup, workspace.database.reading() as live:
        return backup.plan(live)


def restore(workspace: Workspace, source: Path, announce: Callable[[Plan], object] | None = None) -> Restored:
    """Replaces all rows in one transaction. `announce` hears of the plan first, and may raise to call it off."""
    workspace.require(Action.RESTORE)
    finish_deletions(workspace)
    folder, stamp = workspace.folder, archive.timestamp()
    before = folder / BACKUPS / f"before-restore-{stamp}.zip"
    with unpacked(source, folder) as backup:
        with workspace.database.reading() as live:
            plan = backup.plan(live)
        if announce:
            announce(plan)
        copied = backup.bring_files(plan)  # the slow part, while work goes on
        person = workspace.person
        with workspace.acting(Action.RESTORE, slow=True) as live:
            # No original is removed, so this backup need hold none.
            archive.write_archive(workspace.database, folder, before, with_files=False)
            plan = backup.plan(live)
            set_aside = _set_aside(workspace, live, plan.dropped, before.with_suffix(""))
            lost = backup.prepare(live, plan, person.login, person.name)
            with backup.database.reading() as old:
                copy_rows(old, live)
            backup.hand_ledger_to(live)
    drop_unused(workspace, copied)
    finish_deletions(workspace)
    workspace.database.forget_old_pages()
    return Restored(plan, before, set_aside, lost, backup.is_blind)


def restore_home(source: Path, home: Path | None = None, announce: Callable[[Plan], object] | None = None) -> Restored:
    """Restores as `restore` does, also where the SQLite database is damaged or lost."""
    location = Location.of(home or default_home())
    with ExitStack() as stack:
        try:
            workspace = stack.enter_context(Workspace.open(home))
            with workspace.database.writing():
                is_sound = not archive.faults_of(workspace.database)
        except Unusable:
            if location.address:
                raise
            is_sound = False
        if is_sound:
            return restore(workspace, source, announce)
    return _replace_database(source, location.folder, announce)


def _replace_database(source: Path, folder: Path, announce: Callable[[Plan], object] | None) -> Restored:
    """The new database is finished beside the damaged one, so that a crash never leaves an empty register."""
    login = system_login()
    with unpacked(source, folder) as backup, closing(Database.sqlite(folder / DATABASE)) as damaged:
        salvaged = _salvaging(damaged, backup.plan)
        plan = salvaged if salvaged and not salvaged.dropped else backup.plan(None)
        if announce:
            announce(plan)
        copied = backup.bring_files(plan)
        lost = _salvaging(damaged, lambda live: backup.prepare(live, plan, login, login)) if plan is salvaged else None
        if lost is None:
            plan = backup.plan(None)
            lost = backup.prepare(None, plan, login, login)
        with backup.database.writing() as old:
            backup.hand_ledger_to(old)
        backup.database.forget_old_pages()
        backup.database.close()
        with suppress(StorageError, SQLAlchemyError), damaged.transaction() as connection:
            retire(connection)  # a window that is still open must not go on in it
        damaged.close()
        aside = _move_away_database(folder)
        put_in_place(backup.scratch / DATABASE, folder / DATABASE)
    with Workspace.open(folder) as workspace:
        drop_unused(workspace, copied)
        finish_deletions(workspace)
    return Restored(plan, aside, None, lost, backup.is_blind)


def _salvaging(damaged: Database, use: Callable[[Connection], T]) -> T | None:
    """Damage is often in an index or a free page, and leaves the rows readable. Returns None where it does not."""
    with suppress(StorageError, SQLAlchemyError, ValueError, TypeError, KeyError):
        if schema.revision_of(damaged) == schema.REVISIONS[-1]:
            with damaged.reading() as live:
                return use(live)
    return None


def _move_away_database(folder: Path) -> Path | None:
    paths = sorted(folder.glob(f"{DATABASE}*"))  # its log last: without that, the file would be an older register
    if not paths:
        return None
    aside = Path(tempfile.mkdtemp(prefix=f"damaged-{archive.timestamp()}-", dir=folder / BACKUPS))
    for path in paths:
        rename(path, aside / path.name)
    return aside


def _set_aside(workspace: Workspace, live: Connection, dropped: list[Named], folder: Path) -> Path | None:
    """Writes out the register and these entries' originals, for a clerk to add again."""
    if not dropped:
        return None
    make_folder(folder)
    days = [each.arrived for each in dropped]
    export_xlsx(workspace, min(days), max(days), folder / "Sổ văn bản đến.xlsx")
    for each in dropped:
        for file in live.execute(select(files).where(files.c.entry_id == each.id, files.c.checksum.is_not(None))):
            data = archive.find_original(file.checksum, (workspace.folder,))
            if data is not None:
                name = f"{each.arrived:%Y} số {each.number or '-'} ({file.id}) {file.name}"
                write_whole(folder / file_name(name, 100), data)
    return folder
