"""What a unit does with its work before it closes it. Each takes pieces of one entry, and returns that entry."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from sqlalchemy import Connection

from app.office.dispatch.division import about
from app.office.knowledge import set_precedent
from app.office.people import everyone, permit
from app.office.workflow import Action, Person
from app.office.workspace import Workspace
from app.store.rows.entries import fetch
from app.store.rows.entry import Entry
from app.store.rows.history import record
from app.store.rows.piece import Piece, Request
from app.store.rows.pieces import check_pieces_unchanged, follow_pieces, pieces_of, save_piece
from nlp.assembly import tidy
from nlp.messages import UserError, joined, say
from nlp.records import replace


def accept(workspace: Workspace, pieces: Sequence[Piece]) -> Entry:
    """Takes the work in hand. A clerk who does it for a unit leaves it in nobody's name."""
    me = workspace.person
    with working(workspace, Action.ACCEPT, pieces) as connection:
        for piece in pieces:
            holder = me.login if me.unit == piece.unit_id else piece.person
            save_piece(connection, replace(piece, state="accepted", person=holder))
        return note_step(connection, workspace, pieces, "accepted", say("Nhận việc"))


def colleagues(workspace: Workspace, unit_id: str) -> list[Person]:
    """Returns the people of a unit to whom work can be handed."""
    return [each for each in everyone(workspace.database) if each.unit == unit_id and Action.ACCEPT.allows(each)]


def hand_over(workspace: Workspace, pieces: Sequence[Piece], login: str, words: str = "") -> Entry:
    """Gives the work to a colleague of the same unit, for whom it is new."""
    colleague = next((each for each in colleagues(workspace, pieces[0].unit_id) if each.login == login), None)
    if colleague is None or any(piece.unit_id != colleague.unit for piece in pieces):
        raise UserError(say("Chỉ chuyển được việc cho người trong cùng đơn vị."))
    with working(workspace, Action.HAND_OVER, pieces) as connection:
        for piece in pieces:
            save_piece(connection, replace(piece, state="new", person=login, note=tidy(words) or piece.note))
        text = with_reason(say("Chuyển việc cho {name}", name=colleague.name), words)
        return note_step(connection, workspace, pieces, "handed", text)


def add_note(workspace: Workspace, pieces: Sequence[Piece], words: str) -> Entry:
    """Says how the work stands. Earlier notes stay in the history."""
    if not (words := tidy(words)):
        raise UserError(say("Hãy nhập nội dung ghi chú."))
    with working(workspace, Action.NOTE, pieces) as connection:
        for piece in pieces:
            save_piece(connection, replace(piece, note=words))
        return note_step(connection, workspace, pieces, "noted", say("Ghi chú: {text}", text=words))


def ask_for_time(workspace: Workspace, pieces: Sequence[Piece], day: date | None, reason: str) -> Entry:
    """The deadline stands until a leader or a clerk grants the new one."""
    if day is None or day < date.today() or any(piece.due and day <= piece.due for piece in pieces):
        raise UserError(say("Hãy nhập hạn mới: sau hạn hiện tại, và không trước hôm nay."))
    request = Request("time", _required(reason), due=day)
    with working(workspace, Action.ASK, pieces) as connection:
        for piece in pieces:
            save_piece(connection, replace(piece, state="accepted", request=request))
        if any(piece.is_sent_back for piece in pieces):
            teach_routing(connection, pieces[0].entry_id)
        text = with_reason(say("Xin gia hạn đến {day}", day=f"{day:%d/%m/%Y}"), reason)
        return note_step(connection, workspace, pieces, "asked", text)


def send_back(workspace: Workspace, pieces: Sequence[Piece], reason: str, unit_id: str | None = None) -> Entry:
    """Says that the work is another unit's, and which if that is known. A leader or a clerk then gives it anew."""
    units = {each.id: each.name for each in workspace.context().destinations if each.active}
    if unit_id and (unit_id not in units or unit_id == pieces[0].unit_id):
        raise UserError(say("Hãy chọn một đơn vị khác trong danh sách."))
    request = Request("unit", _required(reason), unit_id=unit_id or None)
    text = say("Trả lại, đề nghị giao {name}", name=units[unit_id]) if unit_id else say("Trả lại vì không đúng đơn vị")
    with working(workspace, Action.ASK, pieces) as connection:
        for piece in pieces:
            save_piece(connection, replace(piece, state="accepted", request=request))
        teach_routing(connection, pieces[0].entry_id)
        return note_step(connection, workspace, pieces, "asked", with_reason(text, reason))


@contextmanager
def working(workspace: Workspace, action: Action, pieces: Sequence[Piece]) -> Iterator[Connection]:
    """The writing transaction of an action on pieces. What other units have done meanwhile is no conflict."""
    with workspace.acting(action) as connection:
        permit_work(connection, workspace, action, pieces)
        yield connection


def permit_work(connection: Connection, workspace: Workspace, action: Action, pieces: Sequence[Piece]) -> Entry:
    """Returns the pieces' entry as it is now. Raises NotAllowed or Conflict, as `Workspace.acting` does."""
    [entry_id] = {piece.entry_id for piece in pieces}
    entry = fetch(connection, entry_id)
    check_pieces_unchanged(connection, pieces)
    for piece in pieces:
        permit(connection, workspace.login, action, entry, piece)
    return entry


def note_step(connection: Connection, workspace: Workspace, pieces: Sequence[Piece], key: str, text: str) -> Entry:
    """Writes the history's line for what was done to the pieces, and returns the entry brought in line with them."""
    record(connection, pieces[0].entry_id, workspace.login, key, about(pieces, text))
    return follow_pieces(connection, pieces[0].entry_id)


def with_reason(text: str, reason: str) -> str:
    return joined(": ", (text, tidy(reason))) if tidy(reason) else text


def teach_routing(connection: Connection, entry_id: int) -> None:
    """A lead that has sent all its work back is no precedent; the unit that it named is one until someone decides."""
    lead_id = fetch(connection, entry_id).lead_id
    its_own = [piece for piece in pieces_of(connection, entry_id) if piece.unit_id == lead_id]
    if all(piece.is_sent_back for piece in its_own):
        named = {piece.request.unit_id for piece in its_own if piece.request}
        lead_id = named.pop() if len(named) == 1 else None
    set_precedent(connection, entry_id, lead_id)


def _required(reason: str) -> str:
    if not tidy(reason):
        raise UserError(say("Hãy nhập lý do."))
    return tidy(reason)
