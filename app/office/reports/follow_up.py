"""The follow-up register of annex IV of Nghị định 30/2020/NĐ-CP: a line for each piece of work, and its answer."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from app.office.reports import matters, register
from app.office.reports.matters import IS_OPEN, IS_UNASSIGNED, Matter
from app.office.reports.spreadsheets import write_xlsx
from app.office.workspace import Workspace
from app.store.rows.piece import Piece
from app.store.tables import entries, pieces

# A legal form, so in Vietnamese whatever the interface's language. Each heading has its width.
COLUMNS = {
    "Số đến": 10.0,
    "Tên loại, số, ký hiệu, ngày tháng và tác giả văn bản": 48.0,
    "Đơn vị hoặc người nhận": 27.0,
    "Thời hạn giải quyết": 13.0,
    "Tiến độ giải quyết": 29.0,
    "Số, ký hiệu văn bản trả lời": 19.0,
    "Ghi chú": 42.0,
}
TITLE = "SỔ THEO DÕI GIẢI QUYẾT VĂN BẢN ĐẾN"


class Line(NamedTuple):
    """In the order of COLUMNS."""

    number: int | str
    document: str
    recipient: str
    due: date | None
    progress: str
    answer: str
    note: str


def followed(workspace: Workspace, first: date, last: date, *, carried: bool = False) -> list[Matter]:
    """Returns the work on what arrived in the period, in the order of the incoming numbers.

    With `carried`, what arrived before and was unfinished when the period began comes first.
    """
    within = register.arrived_within(first, last)
    given = pieces.c.entry_id.in_(select(entries.c.id).where(within))
    with workspace.database.reading() as connection:
        found = matters.of_pieces(connection, given) + matters.of_entries(connection, within & IS_UNASSIGNED)
        if carried:
            left = (IS_OPEN | (pieces.c.closed_on >= first)) & ~given
            unfinished = matters.of_pieces(connection, left) + matters.of_entries(connection, IS_UNASSIGNED)
            found += [each for each in unfinished if each.entry.arrived < first]
    return sorted(found, key=lambda each: register.place_in_book(each.entry))


def line_of(matter: Matter, year: int, today: date) -> Line:
    """Returns the matter's line in the book of `year`, as it stands today."""
    entry, piece = matter.entry, matter.piece
    answer = piece.answer if piece and not piece.is_open else None
    return Line(
        entry.number if entry.number and entry.year == year else matters.number_in(entry, year),
        matters.described(entry),
        matter.holder,
        matter.due,
        progress(matter, today),
        f"{answer.symbol} ngày {answer.issued:%d/%m/%Y}" if answer else "",
        "\n".join(_notes(piece) if piece else ()),
    )


def lines(workspace: Workspace, first: date, last: date, *, carried: bool = False) -> list[Line]:
    """Returns the lines of what `followed` gives."""
    today = date.today()
    return [line_of(each, last.year, today) for each in followed(workspace, first, last, carried=carried)]


def titles(workspace: Workspace, first: date, last: date, *, carried: bool = False) -> list[str]:
    """Returns the lines above the table."""
    *above, period = register.titles(workspace, first, last, TITLE)
    earlier = ", kèm việc chưa xong từ trước" if carried else ""
    return [*above, f"{period}{earlier}. Tiến độ tính đến ngày {date.today():%d/%m/%Y}"]


def export_xlsx(workspace: Workspace, first: date, last: date, path: Path, *, carried: bool = False) -> int:
    """Writes the register as a workbook, and returns the number of its lines."""
    found = lines(workspace, first, last, carried=carried)
    write_xlsx(path, COLUMNS, found, sheet="Sổ theo dõi", titles=titles(workspace, first, last, carried=carried))
    return len(found)


def progress(matter: Matter, today: date) -> str:
    """Returns how far it has come, and by how much it is or was late."""
    piece = matter.piece
    if piece and not piece.is_open:
        return _closing(piece)
    if piece is None:
        stage = "Chờ lãnh đạo" if matter.entry.status == "waiting" else "Chưa giao"
    elif piece.request:
        stage = "Đề nghị giao đơn vị khác" if piece.is_sent_back else "Xin gia hạn"
    else:
        stage = "Chưa nhận việc" if piece.state == "new" else "Đang giải quyết"
    if matter.due and matter.due < today:
        return f"{stage}; quá hạn {(today - matter.due).days} ngày"
    return stage


def _closing(piece: Piece) -> str:
    if piece.outcome == "lapsed" or piece.closed_on is None:
        return "Kết thúc cùng việc của đơn vị chủ trì"
    finished = f"Xong ngày {piece.closed_on:%d/%m/%Y}"
    if piece.due is None:
        return finished
    late = (piece.closed_on - piece.due).days
    return f"{finished}, trễ {late} ngày" if late > 0 else f"{finished}, đúng hạn"


def _notes(piece: Piece) -> list[str]:
    notes = []
    if piece.task:
        notes.append(f"Việc: {piece.task}")
    if piece.cycle:
        notes.append(f"Định kỳ: {piece.cycle.words}")
    if piece.note:
        notes.append(piece.note)
    if piece.outcome == "unneeded":
        notes.append("Không cần văn bản trả lời")
    return notes
