"""What a clerk can do with a document that is queued, or held as secret, duplicate or unreadable."""

from collections.abc import Iterable

from sqlalchemy import Connection, select, update

from app.office.dispatch.delivery import carry_out
from app.office.entries.dossier import load_dossier
from app.office.entries.originals import drop_unused
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue
from app.store.rows import stacks
from app.store.rows.assignments import send_again
from app.store.rows.entries import fetch, remove, status_of, store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.tables import entries, files
from nlp.messages import UserError, say


def waiver_text(hold: str) -> str:
    """Returns the history's line for a person's taking in what would be held so."""
    return {
        "secret": say("Xác nhận chương trình đọc nhầm dấu mật"),
        "duplicate": say("Xác nhận đây không phải văn bản trùng"),
        "unreadable": say("Xác nhận phần chương trình không xem được không có dấu mật"),
    }[hold]


def overrule(workspace: Workspace, entry: Entry) -> Entry:
    """Takes it in after all: the stamp was misread, it is no duplicate, or the clerk has seen what we could not."""
    with workspace.acting(Action.OVERRULE, entry) as connection:
        store(connection, entry.id, waived=(*entry.waived, entry.status), duplicate_of=None)
        record(connection, entry.id, workspace.login, "overruled", waiver_text(entry.status))
        screened = all(file.screened for file in load_dossier(connection, entry.id).files)
        if entry.registered and entry.status == "unreadable" and (screened or "unreadable" in entry.waived):
            return store(connection, entry.id, status="review", cause=None)
        return _queue_again(connection, entry)


def retry(workspace: Workspace, entry: Entry) -> Entry:
    """Reads it again, once the cause is mended."""
    with workspace.acting(Action.RETRY, entry) as connection:
        store(connection, entry.id, waived=[each for each in entry.waived if each != "unreadable"])
        return _queue_again(connection, entry)


def dismiss(workspace: Workspace, entry: Entry) -> None:
    """Takes an entry that never entered the register off the list. The file that was added stays where it is."""
    with workspace.acting(Action.DISMISS, entry) as connection:
        checksums = _remove(connection, entry.id)
    drop_unused(workspace, checksums)


def merge(workspace: Workspace, entry: Entry) -> Entry:
    """Attaches a duplicate's files, such as the Word form of a signed PDF, to its twin. Returns the twin."""
    with workspace.acting(Action.MERGE, entry) as connection:
        twin = fetch(connection, entry.duplicate_of or 0)
        if twin.status == "deleted":
            raise UserError(say("Văn bản trước đã bị xóa, nên không đính kèm vào đó được."))
        if _is_stack(connection, entry.id) and not _is_stack(connection, twin.id):
            raise UserError(say("Tệp này có cả trang của văn bản khác. Hãy vào sổ rồi tách, hoặc bỏ nó đi."))
        held = list(connection.scalars(select(files.c.checksum).where(files.c.entry_id == twin.id)))
        for file in connection.execute(
            select(files).where(files.c.entry_id == entry.id).order_by(files.c.position)
        ).all():
            if file.screened != file.checksum:  # format 0001 held it, and the worker has yet to screen it
                raise UserError(say("Tệp này đang được kiểm tra dấu mật. Hãy chờ một lát rồi làm lại."))
            if file.checksum not in held:
                connection.execute(
                    update(files).where(files.c.id == file.id).values(entry_id=twin.id, position=len(held))
                )
                record(connection, twin.id, workspace.login, "attached", say("Đính kèm {name}", name=file.name))
                send_again(connection, twin.id, workspace.host, f"Thêm tệp {file.name}")
                held.append(file.checksum)
        _remove(connection, entry.id)
        queue.put(connection, twin.id, "read")
        store(connection, twin.id, file_name=twin.file_name or entry.file_name)
    return carry_out(workspace, twin.id)


def cancel(workspace: Workspace, entry_ids: Iterable[int] | None = None) -> int:
    """Stops the work on these entries, or on all that this person added, and returns how many it stopped.

    One without a number leaves the list. One with a number stays, as unreadable, and can be tried again.
    """
    busy = select(entries.c.id).where(entries.c.status.in_(("queued", "reading")))
    wanted = None if entry_ids is None else set(entry_ids)
    checksums: list[str] = []
    with workspace.acting(Action.STOP) as connection:
        found = connection.scalars(busy.where(entries.c.added_by == workspace.login) if wanted is None else busy)
        stopped = [fetch(connection, each) for each in found.all() if wanted is None or each in wanted]
        for entry in stopped:
            if entry.registered:
                queue.withdraw(connection, entry.id)
                store(connection, entry.id, status="unreadable", cause=say("Đã dừng đọc theo yêu cầu."))
                record(connection, entry.id, workspace.login, "cancelled", say("Dừng đọc"))
            else:
                checksums += _remove(connection, entry.id)
    drop_unused(workspace, checksums)
    return len(stopped)


def _is_stack(connection: Connection, entry_id: int) -> bool:
    return bool(load_dossier(connection, entry_id).extraction().letters)


def _queue_again(connection: Connection, entry: Entry) -> Entry:
    host = connection.scalar(select(files.c.host).where(files.c.entry_id == entry.id))
    queue.put(connection, entry.id, "read" if entry.registered else "admit", host)
    return store(connection, entry.id, status="reading" if entry.registered else "queued", cause=None)


def _remove(connection: Connection, entry_id: int) -> list[str]:
    checksums = connection.scalars(select(files.c.checksum).where(files.c.entry_id == entry_id)).all()
    wholes = stacks.checksums(connection, entry_id)
    if status_of(connection, entry_id) == "secret":
        stacks.forget(connection, wholes)
    remove(connection, entry_id)
    return [checksum for checksum in (*checksums, *wholes) if checksum]
