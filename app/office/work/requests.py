"""What a leader or a clerk decides about work that is out: a new deadline, another unit, or no to a request."""

from collections.abc import Sequence
from datetime import date

from app.office.dispatch.amending import reissuing
from app.office.dispatch.delivery import carry_out
from app.office.dispatch.division import DrawSlip, Share, about, whole_piece
from app.office.work.handling import note_step, permit_work, teach_routing, with_reason, working
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.piece import Piece
from app.store.rows.pieces import pieces_of, save_piece
from nlp.assembly import tidy
from nlp.messages import UserError, say
from nlp.records import replace


def move_due(workspace: Workspace, pieces: Sequence[Piece], day: date | None, draw_slip: DrawSlip) -> Entry:
    """Gives the pieces a new deadline or none, which answers a request for time."""
    entry, others = _load(workspace, pieces)
    text = say("Đặt hạn giải quyết là {day}", day=f"{day:%d/%m/%Y}") if day else say("Bỏ hạn giải quyết")
    return _reissue(workspace, entry, [*others, *(piece.with_due(day) for piece in pieces)], pieces, text, draw_slip)


def reassign(workspace: Workspace, pieces: Sequence[Piece], unit: Share, draw_slip: DrawSlip) -> Entry:
    """Gives the pieces to another unit, with the deadlines that they have.

    If the lead is left with no work, that unit leads the entry, and routing learns so.
    """
    entry, others = _load(workspace, pieces)
    if any(piece.unit_id == unit.destination_id for piece in pieces):
        raise UserError(say("Hãy chọn một đơn vị khác trong danh sách."))
    moved = []
    for piece in pieces:
        fresh = whole_piece(entry.id, replace(unit, due=piece.due), piece.role)
        moved.append(
            replace(fresh, task=piece.task, task_key=piece.task_key, cycle=piece.cycle, cycle_day=piece.cycle_day)
        )
    its_own = [piece for piece in others if piece.unit_id == unit.destination_id]
    if any(piece.is_awaited for piece in moved):
        others = [each for each in others if each not in its_own or each.is_awaited or not each.is_open]
    elif its_own:  # it has a part in this document already
        moved = []
    if not any(piece.unit_id == entry.lead_id for piece in others):
        entry = replace(entry, lead_id=unit.destination_id)
    text = say("Giao lại cho {name}", name=unit.name)
    return _reissue(workspace, entry, [*others, *moved], pieces, text, draw_slip)


def add_task(workspace: Workspace, beside: Sequence[Piece], words: str, unit: Share, draw_slip: DrawSlip) -> Entry:
    """Gives a unit one more task of the entry that these pieces belong to."""
    entry, others = _load(workspace, beside)
    if not tidy(words):
        raise UserError(say("Hãy ghi việc phải làm."))
    added = replace(whole_piece(entry.id, unit, "lead"), task=tidy(words))
    return _reissue(workspace, entry, [*others, *beside, added], [added], say("Giao thêm việc"), draw_slip)


def withdraw(workspace: Workspace, pieces: Sequence[Piece], draw_slip: DrawSlip) -> Entry:
    """Takes work from a unit and gives it to nobody. The lead must be left with some."""
    entry, others = _load(workspace, pieces)
    if not any(piece.unit_id == entry.lead_id and piece.is_awaited for piece in others):
        raise UserError(say("Văn bản phải có đơn vị chủ trì. Hãy giao cho đơn vị khác, hoặc thu hồi cả văn bản."))
    return _reissue(workspace, entry, others, pieces, say("Thôi giao"), draw_slip)


def refuse(workspace: Workspace, pieces: Sequence[Piece], reason: str = "") -> Entry:
    """Says no to the pieces' request. They stay with their unit, marked as new and with this answer as their note."""
    if not all(piece.request for piece in pieces):
        raise UserError(say("Việc này không có đề nghị nào đang chờ."))
    kept = pieces[0].is_sent_back
    text = with_reason(say("Không giao lại, đơn vị tiếp tục làm") if kept else say("Không gia hạn"), reason)
    with working(workspace, Action.REDIRECT, pieces) as connection:
        for piece in pieces:
            save_piece(connection, replace(piece, request=None, state="new", note=str(text)))
        if kept:
            teach_routing(connection, pieces[0].entry_id)
        return note_step(connection, workspace, pieces, "redirected", text)


def _load(workspace: Workspace, pieces: Sequence[Piece]) -> tuple[Entry, list[Piece]]:
    """Returns the entry as it is now, and its other pieces."""
    ids = {piece.id for piece in pieces}
    with workspace.database.reading() as connection:
        entry = permit_work(connection, workspace, Action.REDIRECT, pieces)
        return entry, [piece for piece in pieces_of(connection, entry.id) if piece.id not in ids]


def _reissue(
    workspace: Workspace, entry: Entry, after: list[Piece], changed: Sequence[Piece], text: str, draw_slip: DrawSlip
) -> Entry:
    text = about(changed, text)
    after.sort(key=lambda piece: (not piece.id, piece.id))
    with reissuing(workspace, Action.REDIRECT, entry, after, text, draw_slip) as connection:
        if not {piece.id for piece in changed} <= {piece.id for piece in after}:
            teach_routing(connection, entry.id)
        record(connection, entry.id, workspace.login, "redirected", text)
    return carry_out(workspace, entry.id)
