"""Closing work with its answer, and opening it again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from sqlalchemy import Connection

from app.office.arrival.holds import waiver_text
from app.office.arrival.screening import Incoming, Progress, refuse_marked, screen
from app.office.entries.originals import drop_unused, keep_originals
from app.office.work.handling import note_step, permit_work, teach_routing, working
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entries import check_unchanged
from app.store.rows.entry import Conflict, Entry
from app.store.rows.history import record
from app.store.rows.piece import Answer, Outcome, Piece
from app.store.rows.pieces import follow_pieces, pieces_of, remove_piece, save_piece
from nlp.assembly import tidy
from nlp.extraction import Header
from nlp.facts.header.header import read_header
from nlp.messages import UserError, say
from nlp.reading.isolation import Readers
from nlp.reading.read import load
from nlp.records import replace


@dataclass(frozen=True, slots=True)
class AnswerFile:
    """A file that `screen_answer` has let through."""

    file: Incoming
    waived: tuple[str, ...] = ()
    symbol: str | None = None  # with `issued`, what its letterhead clearly says
    issued: date | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """The answer as a person gives it."""

    symbol: str
    issued: date | None
    attached: AnswerFile | None = None  # without one, a reopened piece keeps its file while the number is the same


def screen_answer(
    workspace: Workspace,
    readers: Readers,
    path: Path,
    waived: Collection[str] = (),
    progress: Progress = lambda _: None,
) -> AnswerFile:
    """Looks through an answer's file in memory. Raises Secret or Unchecked, unless that is `waived`."""
    workspace.require(Action.OVERRULE if waived else Action.CLOSE)
    incoming = [Incoming(tidy(path.name), load(path))]
    if "secret" not in waived:
        with workspace.database.reading() as connection:
            refuse_marked(connection, incoming)
    [file] = screen(readers, incoming, waived, first_is_main=False, progress=progress)
    header = read_header(file.document) if file.document else Header()
    symbol = header.number.text if header.number and "number" not in header.doubtful else None
    return AnswerFile(file, tuple(waived), symbol, None if "issued" in header.doubtful else header.issued)


def close(workspace: Workspace, pieces: Sequence[Piece], reply: Reply | None, *, last_round: bool = False) -> Entry:
    """Closes pieces of one entry with their answer, or with None as needing none.

    A cycle comes round again unless this is its `last_round`. The entry is done once no open work is awaited.
    """
    return _close(workspace, Action.CLOSE, None, pieces, reply, last_round=last_round)


def finish(workspace: Workspace, entry: Entry, reply: Reply | None = None) -> Entry:
    """Closes all the work that is still awaited, cycles too, as a clerk does for units that work on paper."""
    workspace.require(Action.FINISH, entry)
    with workspace.database.reading() as connection:
        check_unchanged(connection, entry)
        pieces = [piece for piece in pieces_of(connection, entry.id) if piece.is_open and piece.is_awaited]
    return _close(workspace, Action.FINISH, entry, pieces, reply, last_round=True)


def reopen(workspace: Workspace, pieces: Sequence[Piece]) -> Entry:
    """Takes back `close`. The answer stays on record until the piece is closed anew."""
    with working(workspace, Action.REOPEN_WORK, pieces) as connection:
        _reopen(connection, pieces)
        return note_step(connection, workspace, pieces, "resumed", say("Mở lại"))


def closed_with(workspace: Workspace, piece: Piece) -> list[Piece]:
    """Returns the pieces that were closed in one step with this one, itself too, as they are now."""
    with workspace.database.reading() as connection:
        found = pieces_of(connection, piece.entry_id)
    step = next((each.closed_in for each in found if each.id == piece.id), None)
    if step is None:
        raise Conflict(say("Việc này vừa được người khác cập nhật. Hãy xem bản mới rồi làm lại."))
    return [each for each in found if each.closed_in == step]


def resume(workspace: Workspace, entry: Entry) -> Entry:
    """Reopens the pieces with which the entry became done."""
    with workspace.acting(Action.RESUME, entry) as connection:
        awaited = [piece for piece in pieces_of(connection, entry.id) if piece.is_awaited]
        last = max(piece.closed_in or 0 for piece in awaited)
        _reopen(connection, [piece for piece in awaited if (piece.closed_in or 0) == last])
        record(connection, entry.id, workspace.login, "dispatched", say("Mở lại"))
        return follow_pieces(connection, entry.id)


def _close(
    workspace: Workspace,
    action: Action,
    seen: Entry | None,
    pieces: Sequence[Piece],
    reply: Reply | None,
    *,
    last_round: bool,
) -> Entry:
    answer = _answer(reply) if reply else None
    attached = reply.attached if reply else None
    with keep_originals(workspace, [attached.file.data] if attached else [], action, seen) as (connection, _):
        entry = seen or permit_work(connection, workspace, action, pieces)
        if attached and "secret" not in attached.waived:  # it may have been marked while the form was open
            refuse_marked(connection, [attached.file])
        for hold in attached.waived if attached else ():
            record(connection, entry.id, workspace.login, "overruled", waiver_text(hold))
        for piece in pieces:
            kept = _with_earlier_file(answer, piece.answer)
            save_piece(connection, _closed(piece, entry, "answered" if answer else "unneeded", kept))
            if not last_round:
                _come_round(connection, piece)
        if any(piece.is_sent_back for piece in pieces):  # the unit has done it after all
            teach_routing(connection, entry.id)
        text = say("Xong, không cần văn bản trả lời")
        if answer:
            day = f"{answer.issued:%d/%m/%Y}"
            text = say("Đã trả lời bằng văn bản số {symbol} ngày {day}", symbol=answer.symbol, day=day)
        entry = note_step(connection, workspace, pieces, "closed", text)
        if entry.status == "done":
            record(connection, entry.id, workspace.login, "done", say("Đã giải quyết xong"))
    if replaced := {piece.answer.checksum for piece in pieces if piece.answer and piece.answer.checksum}:
        drop_unused(workspace, replaced)
    return entry


def _answer(reply: Reply) -> Answer:
    if not tidy(reply.symbol) or reply.issued is None:
        raise UserError(say("Hãy nhập số, ký hiệu và ngày của văn bản trả lời."))
    if reply.issued > date.today():
        raise UserError(say("Ngày của văn bản trả lời không thể sau hôm nay."))
    if reply.attached:
        return Answer(tidy(reply.symbol), reply.issued, reply.attached.file.name, reply.attached.file.checksum)
    return Answer(tidy(reply.symbol), reply.issued)


def _with_earlier_file(answer: Answer | None, earlier: Answer | None) -> Answer | None:
    if answer and earlier and not answer.checksum and answer.symbol == earlier.symbol:
        return replace(earlier, issued=answer.issued)
    return answer


def _closed(piece: Piece, entry: Entry, outcome: Outcome, answer: Answer | None) -> Piece:
    """Work counts as done on the day of its answer, though it may be recorded later."""
    day = max(answer.issued, piece.given_on) if answer else date.today()
    closed = replace(piece, state="closed", closed_on=day, closed_in=entry.version)
    return replace(closed, outcome=outcome, answer=answer, request=None)


def _come_round(connection: Connection, piece: Piece) -> None:
    """A deadline that was set ahead of the cycle's day stays as far ahead; an extension counts for one round."""
    if not piece.cycle or _later_rounds(connection, piece):
        return
    this_day = piece.cycle_day or piece.due or date.today()
    next_day = piece.cycle.next_after(this_day)
    ahead = max(this_day - (piece.due or this_day), timedelta(0))
    fresh = replace(piece, id=0, version=0, state="new", given_on=date.today(), note=None, request=None, answer=None)
    save_piece(connection, replace(fresh, cycle_day=next_day, due=next_day - ahead))


def _later_rounds(connection: Connection, piece: Piece) -> list[Piece]:
    task = piece.task_key, piece.task, piece.cycle
    later = [each for each in pieces_of(connection, piece.entry_id) if each.id > piece.id]
    return [each for each in later if piece.cycle and (each.task_key, each.task, each.cycle) == task]


def _reopen(connection: Connection, pieces: Sequence[Piece]) -> None:
    """Supporting work that lapsed opens with them, and a next round that nobody has touched goes."""
    lapsed = [each for each in pieces_of(connection, pieces[0].entry_id) if each.outcome == "lapsed"]
    for piece in {each.id: each for each in (*lapsed, *pieces)}.values():
        save_piece(connection, replace(piece, state="accepted", closed_on=None, closed_in=None, outcome=None))
        for later in _later_rounds(connection, piece):
            if later.state == "new" and later.version == piece.version:  # as that very closing left it
                remove_piece(connection, later)
