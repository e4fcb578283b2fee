"""A person's decision about an entry. Nothing here runs by itself."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Literal

from sqlalchemy import ColumnElement, Connection, insert, select, update

from app.office.dispatch import shares
from app.office.dispatch.checking import require_checked
from app.office.dispatch.delivery import IS_LIVE, begin_recall, carry_out, empty_folders, live
from app.office.dispatch.division import DrawSlip, Order, Share, Slip, completed, pieces_for
from app.office.dispatch.gathering import gathered
from app.office.dispatch.packets import DRAFT, file_name
from app.office.entries.dossier import load_dossier, stored_decision, suggested_columns
from app.office.entries.originals import keep_originals
from app.office.knowledge import set_precedent
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.location import OUTBOX
from app.store.rows.entries import Columns, check_unchanged, store
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.late import clear_late
from app.store.rows.piece import Part
from app.store.rows.pieces import follow_pieces, pieces_of, replace_pieces, save_piece
from app.store.rows.routing_tables import DESTINATIONS, Addressed
from app.store.tables import assignments, entries
from nlp.assembly import tidy
from nlp.messages import UserError, joined, say
from nlp.records import replace
from routing_rules.decision import Decision

EMAIL = re.compile(r"[\w.+'-]+@[\w.-]+", re.ASCII)
_LEAD_FIRST = (assignments.c.state == "recalling", assignments.c.role, assignments.c.id)
_NOBODYS: Columns = {"lead_id": None, "lead_name": None, "confidence": None, "due": None}


@dataclass(frozen=True, slots=True)
class Assignment:
    share: Share
    role: Part
    state: Literal["pending", "delivered", "recalling"]
    cause: str | None
    folder: Path  # of this document, inside the destination's
    draft: Path | None  # for the person to open and send
    slip: Path


def suggested_order(workspace: Workspace, entry: Entry) -> Order | None:
    """Returns what a dispatch would give to whom if nobody changed it, or None where no lead is suggested."""
    decision = _decision(workspace, entry)
    if not decision.lead:
        return None
    lead, *supporting = (Share(offer.id, offer.name, entry.due) for offer in (decision.lead, *decision.supporting))
    return completed(Order(lead, tuple(supporting)), decision.tasks, entry.arrived)


def confirm(workspace: Workspace, entry: Entry, draw_slip: DrawSlip, order: Order | None = None) -> Entry:
    """Dispatches by `order`, or as suggested. The entry comes back `dispatched`, or `pending` with its cause."""
    return dispatch(workspace, Action.DISPATCH, entry, draw_slip, order)


def dispatch(workspace: Workspace, action: Action, entry: Entry, draw_slip: DrawSlip, order: Order | None) -> Entry:
    """What a clerk's `confirm` and a leader's approval both do. The leader's name and instruction are `entry`'s."""
    workspace.require(action, entry)
    require_checked(entry)
    if not (order := order or suggested_order(workspace, entry)):
        raise UserError(say("Văn bản này chưa có nơi nhận. Hãy chọn đơn vị chủ trì."))
    decision = _decision(workspace, entry)
    order = completed(order, decision.tasks, entry.arrived)
    lead, offer, by_leader = order.lead, decision.lead, action is Action.APPROVE
    followed = offer is not None and offer.id == lead.destination_id
    reasons = offer.reasons if offer and followed else ()
    slip = Slip(workspace.office_name(), entry, order, reasons, workspace.person.name, date.today(), None, by_leader)
    with keep_originals(workspace, [draw_slip(slip)], action, entry) as (connection, [checksum]):
        store(
            connection,
            entry.id,
            status="pending",
            cause=None,
            lead_id=lead.destination_id,
            lead_name=lead.name,
            suggested_id=offer.id if offer else None,
            leader=entry.leader,
            instruction=entry.instruction,
        )
        for share, role in order.roles():
            assign(connection, entry, share, role, checksum, workspace.host)
        for piece in pieces_for(order, entry, pieces_of(connection, entry.id)):
            save_piece(connection, piece)
        follow_pieces(connection, entry.id)
        set_precedent(connection, entry.id, lead.destination_id)
        if by_leader and entry.instruction:
            said = say("Ghi ý kiến chỉ đạo: {text}", text=entry.instruction)
            record(connection, entry.id, workspace.login, "review", said)
        if followed or not offer:
            text = say("Giao {name} chủ trì", name=lead.name)
        else:
            text = say("Giao {name} chủ trì, thay cho gợi ý {suggested}", name=lead.name, suggested=offer.name)
        record(connection, entry.id, workspace.login, "confirmed", text)
    return carry_out(workspace, entry.id)


def assign(connection: Connection, entry: Entry, share: Share, role: Part, slip: str, host: str) -> None:
    """Adds one destination's share, still to be delivered. `slip` is a checksum."""
    connection.execute(
        insert(assignments).values(
            entry_id=entry.id,
            destination_id=share.destination_id,
            name=share.name,
            role=role,
            due=share.due,
            state="pending",
            host=host,
            packet=_packet_name(entry),
            slip=slip,
            changes=[],
            **_address(connection, share),
        )
    )


def repeat(workspace: Workspace, entry: Entry, *, emptied: Collection[Path] = ()) -> Entry:
    """Tries a pending dispatch or recall again. A dispatch goes to the destinations' addresses of today.

    `emptied` has those of `delivery.empty_folders` that the person knows to be the real ones.
    """
    with workspace.acting(Action.REPEAT, entry) as connection:
        pending = select(assignments).where(assignments.c.entry_id == entry.id, assignments.c.state == "pending")
        for row in connection.execute(pending).all():
            address = _address(connection, Share(row.destination_id, row.name))
            connection.execute(update(assignments).where(assignments.c.id == row.id).values(**address))
    if emptied:
        for folder in set(emptied).intersection(empty_folders(workspace, entry.id)):
            shares.mark(folder)
    return carry_out(workspace, entry.id)


def recall(workspace: Workspace, entry: Entry, reason: str = "") -> Entry:
    """Takes the files back, and returns the entry for review. A mail that someone has sent cannot be taken back.

    Work that a unit has already closed stays on record. Recalling a second time gives up on a folder that cannot be
    reached, or from which the files were moved.
    """
    with workspace.acting(Action.RECALL, entry) as connection:
        store(connection, entry.id, status="recalling", cause=None, waived=(*entry.waived, "suggestion"))
        begin_recall(connection, entry.id, workspace.host)
        clear_late(connection, entry.id)  # the next dispatch offers it with the rest
        finished = [piece for piece in pieces_of(connection, entry.id) if piece.outcome in ("answered", "unneeded")]
        replace_pieces(connection, entry.id, finished)
        set_precedent(connection, entry.id, None)
        text = say("Thu hồi: {reason}", reason=tidy(reason)) if tidy(reason) else say("Thu hồi")
        if entry.status == "recalling":
            connection.execute(update(assignments).where(live(entry.id)).values(reached=False))
            text = joined("; ", (text, say("thôi chờ các tệp chưa lấy lại được, và tự báo cho nơi đã nhận")))
        record(connection, entry.id, workspace.login, "recalled", text)
    return carry_out(workspace, entry.id)


def assignments_of(workspace: Workspace, entry: Entry) -> list[Assignment]:
    """The lead first. Recalled ones are only in the history."""
    return assignments_where(workspace, entries.c.id == entry.id)[entry.id]


def assignments_where(workspace: Workspace, wanted: ColumnElement[bool]) -> defaultdict[int, list[Assignment]]:
    """Returns those of every entry that meets a condition, by its id."""
    found = defaultdict[int, list[Assignment]](list)
    with workspace.database.reading() as connection:
        for row in connection.execute(select(assignments).join(entries).where(wanted, IS_LIVE).order_by(*_LEAD_FIRST)):
            share, folder = Share(row.destination_id, row.name, row.due), workspace.folder / row.folder / row.packet
            draft, slip = folder / DRAFT if row.email else None, workspace.originals.path(row.slip)
            found[row.entry_id].append(Assignment(share, row.role, row.state, row.cause, folder, draft, slip))
    return found


def wait_for_leader(workspace: Workspace, entry: Entry, leader: str = "") -> Entry:
    text = say("Trình {leader}", leader=tidy(leader)) if tidy(leader) else say("Trình lãnh đạo")
    return _move(workspace, Action.SUBMIT, entry, text, {"status": "waiting", "leader": tidy(leader) or None})


def record_instruction(workspace: Workspace, entry: Entry, leader: str, instruction: str) -> Entry:
    """The entry returns for review and is never again sure, as the leader may have chosen otherwise."""
    if not (instruction := tidy(instruction)):
        raise UserError(say("Hãy nhập ý kiến chỉ đạo."))
    values: Columns = {
        "status": "review",
        "leader": tidy(leader) or entry.leader,
        "instruction": instruction,
        "waived": (*entry.waived, "suggestion"),
    }
    return _move(workspace, Action.INSTRUCT, entry, say("Ghi ý kiến chỉ đạo: {text}", text=instruction), values)


def file_for_information(workspace: Workspace, entry: Entry) -> Entry:
    workspace.require(Action.FILE, entry)
    require_checked(entry)
    return _move(workspace, Action.FILE, entry, say("Lưu để biết"), {**_NOBODYS, "status": "filed"})


def return_to_sender(workspace: Workspace, entry: Entry, reason: str) -> Entry:
    """The reason is added to the entry's note, which the register shows."""
    workspace.require(Action.RETURN, entry)
    require_checked(entry)
    text = say("Trả lại nơi gửi: {reason}", reason=tidy(reason)) if tidy(reason) else say("Trả lại nơi gửi")
    note = "; ".join(filter(None, (entry.note, tidy(reason)))) or None
    return _move(workspace, Action.RETURN, entry, text, {**_NOBODYS, "status": "returned", "note": note})


def reopen(workspace: Workspace, entry: Entry) -> Entry:
    """Takes back `file_for_information`, `return_to_sender` or `wait_for_leader`."""
    with workspace.acting(Action.REOPEN, entry) as connection:
        decision = stored_decision(connection, entry.id) or Decision()
        changed = store(connection, entry.id, **suggested_columns(replace(entry, status="review"), decision))
        record(connection, entry.id, workspace.login, "reopened", say("Mở lại"))
    return changed


def annotate(workspace: Workspace, entry: Entry, *, received_by: str, note: str) -> Entry:
    """The register's last two columns: ký nhận and ghi chú."""
    received_by, note = tidy(received_by), tidy(note)
    text = say("Ghi ký nhận “{name}” và ghi chú “{note}”", name=received_by, note=note)
    with workspace.acting(Action.ANNOTATE, entry) as connection:
        changed = store(connection, entry.id, received_by=received_by or None, note=note or None)
        record(connection, entry.id, workspace.login, "annotated", text)
    return changed


def _move(workspace: Workspace, action: Action, entry: Entry, text: str, values: Columns) -> Entry:
    with workspace.acting(action, entry) as connection:
        changed = store(connection, entry.id, **values)
        record(connection, entry.id, workspace.login, changed.status, text)
    return changed


def _decision(workspace: Workspace, entry: Entry) -> Decision:
    with workspace.database.reading() as connection:
        check_unchanged(connection, entry)
        return gathered(stored_decision(connection, entry.id) or Decision(), load_dossier(connection, entry.id))


def _address(connection: Connection, share: Share) -> dict[str, object]:
    """A body in some place that has no row of its own gets a folder of its name, not that of our own such body."""
    listed = DESTINATIONS.get(connection, share.destination_id) or Addressed("", share.name)
    if not listed.active:
        raise UserError(say("Nơi nhận {name} đã ngừng dùng. Hãy chọn nơi khác.", name=listed.name))
    if not all(EMAIL.fullmatch(each.strip()) for each in re.split("[,;]", listed.email) if each.strip()):
        raise UserError(say("Địa chỉ thư của {name} không hợp lệ. Hãy nhờ quản trị viên sửa.", name=listed.name))
    email = ", ".join(filter(None, re.split(r"[,;\s]+", listed.email)))
    return {"folder": listed.folder or f"{OUTBOX}/{file_name(listed.name, 80)}", "email": email or None}


def _packet_name(entry: Entry) -> str:
    """Unique, since the official system's numbers need not be."""
    number = f"{entry.number:04}" if entry.number else f"{file_name(entry.their_number or 'VB', 12)} ({entry.id})"
    symbol, subject = (entry.symbol or "").replace("/", "-"), (entry.subject or "").removeprefix("V/v")
    return file_name(
        textwrap.shorten(f"{entry.year}-{number} {symbol} {subject}", 55, placeholder="", break_on_hyphens=False)
    )
