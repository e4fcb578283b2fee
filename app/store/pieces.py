"""Reading and writing pieces of work."""

from sqlalchemy import Connection, select

from app.store.packing import from_json
from app.store.piece import Answer, Piece, Request
from app.store.tables import AnyRow, people, pieces
from nlp.extraction import Cycle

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
        outcome=row.outcome,
        answer=answer,
    )


def pieces_of(connection: Connection, entry_id: int) -> list[Piece]:
    """Returns an entry's pieces, open and closed, in the order in which they were given."""
    rows = connection.execute(PIECES.where(pieces.c.entry_id == entry_id).order_by(pieces.c.id))
    return [piece_of(row) for row in rows]
