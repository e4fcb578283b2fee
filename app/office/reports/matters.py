"""What the reports list: pieces of work, and entries that no unit has been given yet."""

from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, Connection, exists

from app.office.dispatch.checking import unchecked
from app.store.rows.entries import ENTRIES, entries_by_id, entry_of
from app.store.rows.entry import AT_THE_DESK, Entry
from app.store.rows.piece import OPEN, Piece
from app.store.rows.pieces import PIECES, piece_of
from app.store.tables import entries, pieces

Condition = ColumnElement[bool]

IS_OPEN: Condition = pieces.c.state.in_(OPEN)
_given = pieces.alias()
_AWAITING = tuple(status for status in AT_THE_DESK if status != "secret")  # no report may quote what is held as secret
IS_UNASSIGNED: Condition = (
    entries.c.status.in_(_AWAITING) & entries.c.year.is_not(None) & ~exists().where(_given.c.entry_id == entries.c.id)
)


@dataclass(frozen=True, slots=True)
class Matter:
    entry: Entry
    piece: Piece | None = None  # None where the entry stands for itself

    @property
    def due(self) -> date | None:
        return self.piece.due if self.piece else self.entry.due

    @property
    def words(self) -> str:
        """The task, or else what the entry is about."""
        return (self.piece and self.piece.task) or about(self.entry)

    @property
    def holder(self) -> str:
        """Whom a person has given it to, as a printed form says it. Never a suggestion."""
        piece, entry = self.piece, self.entry
        if piece is None:
            if entry.status == "waiting":
                return entry.leader or ""
            return (entry.lead_name or "") if entry.status in ("dispatched", "done") else ""
        unit = piece.unit_name if piece.role == "lead" else f"{piece.unit_name} (phối hợp)"
        return f"{unit}: {piece.person_name}" if piece.person_name else unit

    def is_overdue(self, today: date) -> bool:
        return (self.piece or self.entry).is_overdue(today)


def about(entry: Entry) -> str:
    """Returns the subject, or whatever else names the entry."""
    return entry.subject or entry.file_name or entry.symbol or ""


def number_in(entry: Entry, year: int) -> str:
    """Returns the incoming number, with its own year where that is another: numbers start again each year."""
    if entry.incoming_number and entry.year not in (None, year):
        return f"{entry.incoming_number}/{entry.year}"
    return entry.incoming_number


def described(entry: Entry) -> str:
    """Returns "Công văn số 12/SYT-NVY ngày 05/03/2026 của SỞ Y TẾ: V/v …", with the parts that are known."""
    parts = [(entry.kind or "văn bản").capitalize()]
    if entry.symbol:
        parts.append(f"số {entry.symbol}")
    if entry.issued:
        parts.append(f"ngày {entry.issued:%d/%m/%Y}")
    if unchecked(entry):
        parts.append("(chưa đối chiếu)")
    if entry.issuer:
        parts.append(f"của {entry.issuer}")
    return ": ".join(filter(None, (" ".join(parts), entry.subject or entry.file_name)))


def of_pieces(
    connection: Connection, condition: Condition, *order: ColumnElement[date], limit: int | None = None
) -> list[Matter]:
    """Returns the pieces that meet the condition, each with its entry."""
    rows = connection.execute(PIECES.where(condition).order_by(*order, pieces.c.id).limit(limit))
    found = [piece_of(row) for row in rows]
    by_id = entries_by_id(connection, {piece.entry_id for piece in found})
    return [Matter(by_id[piece.entry_id], piece) for piece in found]


def of_entries(
    connection: Connection, condition: Condition, *order: ColumnElement[date], limit: int | None = None
) -> list[Matter]:
    """Returns the entries that meet the condition."""
    rows = connection.execute(ENTRIES.where(condition).order_by(*order, entries.c.id).limit(limit))
    return [Matter(entry_of(row)) for row in rows]
