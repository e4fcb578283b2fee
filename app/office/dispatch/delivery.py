"""Carries out what a person has confirmed, changed or recalled. Any step can be repeated, so a crash costs nothing.

An assignment is `pending`, then `delivered`, and pending again after a change; or `recalling`, then `recalled`. A row
that is `replaced` only keeps an earlier slip.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, select, update

from app.office.dispatch import mail, packets, shares
from app.office.dispatch.packets import DRAFT, NOTICE, SLIP, file_name
from app.office.entries.dossier import stored_decision, suggested_columns
from app.office.workspace import Workspace
from app.store.files import StorageError, explained, make_folder
from app.store.location import OUTBOX
from app.store.rows.entries import fetch, store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.pieces import follow_pieces
from app.store.tables import AnyRow, assignments, files
from nlp.messages import joined, say
from routing_rules.decision import Decision

_UNDER_WAY = ("pending", "recalling")
IS_LIVE = assignments.c.state.in_(("delivered", *_UNDER_WAY))


class _Moved(StorageError):
    """Someone has taken files out of the packet, so that a recall cannot remove them."""


@dataclass(frozen=True, slots=True)
class _Packet:
    """One document for one destination."""

    entry: Entry
    assignment: AnyRow
    contents: dict[str, str]  # name -> checksum; the slip comes last, as the sign that all is there
    earlier_slips: set[str]
    used_before: bool  # whether any packet has reached this destination's folder


def live(entry_id: int) -> ColumnElement[bool]:
    """Picks the entry's assignments that stand, or whose recall is not finished."""
    return (assignments.c.entry_id == entry_id) & IS_LIVE


def begin_recall(connection: Connection, entry_id: int, host: str, spared: Collection[str] = ()) -> None:
    """Marks the entry's packets to be taken back, even if its files are then deleted. Call `carry_out` afterwards.

    `spared` has the ids of the destinations that keep theirs.
    """
    documents = list(_documents(connection, entry_id).values())
    slips = set(connection.scalars(select(assignments.c.slip).where(assignments.c.entry_id == entry_id)))
    recalled = select(assignments).where(live(entry_id), assignments.c.destination_id.not_in(spared))
    for row in connection.execute(recalled).all():
        if row.state == "recalling":
            _update(connection, row, host=host)
            continue
        if row.state == "delivered" and row.changes is not None:
            sought = documents or [row.slip]
        elif row.reached:  # a late attachment has not gone out yet; the first release, with no `changes`, sent none
            sought = documents[:1]
        else:
            sought = []
        _update(connection, row, state="recalling", host=host, removable=[*documents, *slips], sought=sought)


def carry_out(workspace: Workspace, entry_id: int) -> Entry:
    """Brings the destinations' folders in line with the entry, and returns it. What fails keeps its cause."""
    while True:
        with workspace.database.reading() as connection:
            waiting = _packets(connection, entry_id)
        failures = [_attempt(workspace, packet) for packet in waiting]
        with workspace.database.writing() as connection:
            settled = [_note(connection, packet, failure) for packet, failure in zip(waiting, failures, strict=True)]
            if all(settled):
                return _sum_up(connection, entry_id)


def resume(workspace: Workspace) -> None:
    """Finishes what was confirmed or recalled at this desk, and cut short or refused."""
    unfinished = select(assignments.c.entry_id).where(assignments.c.state.in_(_UNDER_WAY)).distinct()
    with workspace.database.reading() as connection:
        ids = connection.scalars(unfinished.where(assignments.c.host == workspace.host)).all()
    for entry_id in ids:
        carry_out(workspace, entry_id)


def empty_folders(workspace: Workspace, entry_id: int) -> list[Path]:
    """The folders that hold this entry up because they look like the mount point of a share that is away."""
    with workspace.database.reading() as connection:
        waiting = _packets(connection, entry_id)
    used = {workspace.folder / packet.assignment.folder: packet.used_before for packet in waiting}
    return [folder for folder, before in used.items() if shares.looks_away(folder, used_before=before)]


def _documents(connection: Connection, entry_id: int) -> dict[str, str]:
    """The checksums of the entry's files, by their names in a packet. The main file comes first."""
    documents = {}
    taken = {name.casefold() for name in (SLIP, DRAFT, NOTICE)}
    kept = select(files).where(files.c.entry_id == entry_id, files.c.checksum.is_not(None))
    for file in connection.execute(kept.order_by(files.c.position)):
        name = file_name(file.name)
        while name.casefold() in taken:
            name = f"{file.position + 1} {name}"
        taken.add(name.casefold())
        documents[name] = file.checksum
    return documents


def _packets(connection: Connection, entry_id: int) -> list[_Packet]:
    entry, documents = fetch(connection, entry_id), _documents(connection, entry_id)
    rows = connection.execute(
        select(assignments).where(assignments.c.entry_id == entry_id).order_by(assignments.c.id)
    ).all()
    found = []
    for row in rows:
        if row.state in _UNDER_WAY:
            earlier_slips = {each.slip for each in rows} - {row.slip}
            found.append(_Packet(entry, row, documents | {SLIP: row.slip}, earlier_slips, _used(connection, row)))
    return found


def _used(connection: Connection, row: AnyRow) -> bool:
    reached = select(assignments.c.id).where(assignments.c.folder == row.folder, assignments.c.reached)
    return connection.scalar(reached.order_by(assignments.c.id.desc()).limit(1)) is not None


def _attempt(workspace: Workspace, packet: _Packet) -> StorageError | None:
    """Takes the packet's next step, and returns what stopped it."""
    folder = workspace.folder / packet.assignment.folder
    try:
        with explained(folder):
            if folder.parent == workspace.folder / OUTBOX:
                make_folder(folder)
            else:
                shares.require_present(folder, used_before=packet.used_before)
            step = _deliver if packet.assignment.state == "pending" else _take_back
            step(workspace, packet, folder / packet.assignment.packet)
    except StorageError as error:
        return error
    return None


def _deliver(workspace: Workspace, packet: _Packet, folder: Path) -> None:
    entry, row = packet.entry, packet.assignment
    changes = row.changes if row.reached and row.changes else []
    contents = {name: workspace.originals.read(checksum) for name, checksum in packet.contents.items()}
    if row.email:
        contents = {DRAFT: mail.covering_letter(entry, row, changes, contents)} | contents
    packets.fill(folder, contents, packet.earlier_slips)
    if changes:
        packets.announce(folder, changes)


def _take_back(workspace: Workspace, packet: _Packet, folder: Path) -> None:
    row = packet.assignment
    gone = packets.missing(folder, row.sought or (), packet.contents)
    if row.sought:
        # Stored before anything is removed, or after a crash our own removal would pass for the unit's.
        with workspace.database.writing() as connection:
            still = connection.scalar(select(assignments.c.sought).where(assignments.c.id == row.id)) or ()
            gone = [checksum for checksum in gone if checksum in still]
            _update(connection, row, sought=gone)
    packets.empty(folder, {*(row.removable or ()), *packet.contents.values()}, moved=bool(gone))
    if gone:
        cause = say(
            "{name} đã chuyển hoặc xóa tệp khỏi {place}, nên phần mềm không lấy lại được và đã để thông báo thu hồi ở "
            "đó. Hãy tự báo cho đơn vị.",
            name=row.name,
            place=folder.parent,
        )
        if packet.entry.status == "recalling":
            cause = joined(" ", (cause, say("Sau đó chọn Thu hồi lần nữa.")))
        raise _Moved(cause)


def _note(connection: Connection, packet: _Packet, failure: StorageError | None) -> bool:
    """Stores how the step went. False where another desk changed or recalled it meanwhile, so that more is to do."""
    row = packet.assignment
    now = connection.execute(select(assignments).where(assignments.c.id == row.id)).one()
    if row.state == "pending" and not failure:
        if now.state in ("recalling", "recalled"):
            written = [*(now.removable or ()), *packet.contents.values()]  # the entry may have lost its files by now
            _update(connection, row, state="recalling", reached=True, removable=written, packet=row.packet)
            return False
        if now.changes != row.changes:
            _update(connection, row, state="pending", reached=True)
            return False
    if now.state != row.state:
        return True
    cause = str(failure) if failure else None
    entry = fetch(connection, row.entry_id)
    # Nobody can give up on the recall of an entry that has become secret or was deleted, so it ends by itself.
    hopeless = isinstance(failure, _Moved) and entry.status != "recalling"
    if not failure and row.state == "pending":
        _update(connection, row, state="delivered", cause=None, reached=True)
        text = say("Đã chuyển đến {name}, trong thư mục {place}", name=row.name, place=row.folder)
        record(connection, entry.id, None, "delivered", text)
    elif not failure or hopeless or (row.state == "recalling" and not row.reached):
        _update(connection, row, state="recalled", cause=None, removable=None, sought=None)
    else:
        _update(connection, row, cause=cause)
    if cause and cause != row.cause:
        record(connection, entry.id, None, "undelivered", cause)
    outdated = row.cause is not None and row.cause == entry.cause
    if entry.status not in _UNDER_WAY and (cause or outdated) and cause != entry.cause:
        store(connection, entry.id, cause=cause)
    return True


def _sum_up(connection: Connection, entry_id: int) -> Entry:
    entry = fetch(connection, entry_id)
    left = connection.execute(
        select(assignments.c.cause).where(assignments.c.entry_id == entry_id, assignments.c.state.in_(_UNDER_WAY))
    ).first()
    if entry.status not in _UNDER_WAY or (left and left.cause == entry.cause):
        return entry
    if left:
        return store(connection, entry_id, cause=left.cause)
    if entry.status == "pending":
        store(connection, entry_id, status="dispatched", cause=None, sent_on=entry.sent_on or date.today())
        return follow_pieces(connection, entry_id)  # the units may have closed their work meanwhile
    columns = suggested_columns(entry, stored_decision(connection, entry_id) or Decision())
    return store(connection, entry_id, **columns, cause=None, sent_on=None, received_by=None)


def _update(connection: Connection, row: AnyRow, **values: object) -> None:
    connection.execute(update(assignments).where(assignments.c.id == row.id).values(**values))
