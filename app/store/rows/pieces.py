"""Reading and writing pieces of work."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, delete, insert, select, update

from app.store.packing import from_json, to_json
from app.store.rows.entries import fetch, store
from app.store.rows.entry import Conflict, Entry
from app.store.rows.piece import Answer, Piece, Request
from app.store.tables import AnyRow, people, pieces
from nlp.extraction import Cycle
from nlp.messages import say
from nlp.records import replace

_PLAIN = [name for name in Piece.__struct_fields__ if name in pieces.c and name not in ("id", "cycle")]
PIECES = select(pieces, people.c.name.label("person_name")).outerjoin_from(
    pieces, people, people.c.login == pieces.c.person
)


def piece_of(row: AnyRow) -> Piece:
    """Returns the piece in a row of `PIECES`."""
    request = Request(row.asked, row.asked_reason or "", row.asked_due, row.asked_unit) if row.asked else None
    answer = None
    if row.answer_symbol:
        answer = Answer(row.answer_symbol, row.answer_issued, row.answer_name, row.answer_checksum)
    return Piece(
        id=row.id,
        version=row.version,
        entry_id=row.entry_id,
        unit_id=row.unit_id,
        unit_name=row.unit_name,
        role=row.role,
        task=row.task,
        task_key=row.task_key,
        due=row.due,
        cycle=from_json(row.cycle, Cycle) if row.cycle else None,
        cycle_day=row.cycle_day,
        given_on=row.given_on,
        state=row.state,
        person=row.person,
        person_name=row.person_name or row.person,
        note=row.note,
        request=request,
        closed_on=row.closed_on,
        closed_in=row.closed_in,
        outcome=row.outcome,
        answer=answer,
    )


def pieces_of(connection: Connection, entry_id: int) -> list[Piece]:
    """Returns an entry's pieces, open and closed, in the order in which they were given."""
    rows = connection.execute(PIECES.where(pieces.c.entry_id == entry_id).order_by(pieces.c.id))
    return [piece_of(row) for row in rows]


def check_pieces_unchanged(connection: Connection, seen: Sequence[Piece]) -> None:
    """Raises Conflict where one of them has changed or gone since it was shown."""
    now = select(pieces.c.id, pieces.c.entry_id, pieces.c.version, pieces.c.unit_id)
    rows = connection.execute(now.where(pieces.c.id.in_([piece.id for piece in seen])))
    if {tuple(row) for row in rows} != {(each.id, each.entry_id, each.version, each.unit_id) for each in seen}:
        raise Conflict(say("Việc này vừa được người khác cập nhật. Hãy xem bản mới rồi làm lại."))


def save_piece(connection: Connection, piece: Piece) -> None:
    """Adds or overwrites it. Its version is its entry's, so that none comes twice even where an id does."""
    request, answer = piece.request, piece.answer
    values = {name: getattr(piece, name) for name in _PLAIN} | {
        "version": fetch(connection, piece.entry_id).version + 1,
        "cycle": to_json(piece.cycle),
        "asked": request and request.kind,
        "asked_due": request and request.due,
        "asked_unit": request and request.unit_id,
        "asked_reason": request and request.reason,
        "answer_symbol": answer and answer.symbol,
        "answer_issued": answer and answer.issued,
        "answer_name": answer and answer.file_name,
        "answer_checksum": answer and answer.checksum,
    }
    statement = update(pieces).where(pieces.c.id == piece.id) if piece.id else insert(pieces)
    connection.execute(statement.values(values))


def remove_piece(connection: Connection, piece: Piece) -> None:
    connection.execute(delete(pieces).where(pieces.c.id == piece.id))


def replace_pieces(connection: Connection, entry_id: int, wanted: Sequence[Piece]) -> None:
    """Makes these the entry's pieces. One that holds an answer is never lost: it is closed instead."""
    stored = pieces_of(connection, entry_id)
    for piece in wanted:
        if piece not in stored:
            save_piece(connection, piece)
    for piece in stored:
        if any(piece.id == each.id for each in wanted):
            continue
        if piece.answer is None:
            remove_piece(connection, piece)
        elif piece.is_open:
            closed = replace(piece, state="closed", outcome="answered", closed_on=piece.answer.issued)
            save_piece(connection, replace(closed, request=None))


def follow_pieces(connection: Connection, entry_id: int) -> Entry:
    """Gives a dispatched entry its first open deadline, and has it done exactly while no open work is awaited."""
    entry, found = fetch(connection, entry_id), pieces_of(connection, entry_id)
    waiting = [piece for piece in found if piece.is_open]
    awaited = [piece for piece in waiting if piece.is_awaited]
    if not awaited:
        for piece in waiting:
            save_piece(
                connection, replace(piece, state="closed", outcome="lapsed", closed_on=date.today(), request=None)
            )
        return store(connection, entry_id, status="done" if entry.status == "dispatched" else entry.status)
    days = [piece.due for piece in awaited if piece.due] or [piece.due for piece in waiting if piece.due]
    status = "dispatched" if entry.status == "done" else entry.status
    return store(connection, entry_id, status=status, due=min(days, default=None))
