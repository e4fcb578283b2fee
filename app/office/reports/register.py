"""The incoming register, in the ten columns of Nghị định 30/2020/NĐ-CP."""

from collections import defaultdict
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from app.office.dispatch.checking import unchecked
from app.office.reports.spreadsheets import write_xlsx
from app.office.workspace import Workspace
from app.store.rows.entries import ENTRIES, entry_of
from app.store.rows.entry import Entry
from app.store.tables import assignments, entries
from nlp.messages import UserError, say

# A legal form, so in Vietnamese whatever the interface's language. Each heading has its width.
COLUMNS = {
    "Ngày đến": 12.0,
    "Số đến": 8.0,
    "Tác giả": 26.0,
    "Số, ký hiệu văn bản": 18.0,
    "Ngày tháng văn bản": 12.0,
    "Tên loại và trích yếu nội dung văn bản": 52.0,
    "Đơn vị hoặc người nhận": 28.0,
    "Ngày chuyển": 12.0,
    "Ký nhận": 14.0,
    "Ghi chú": 22.0,
}
TITLE = "SỔ ĐĂNG KÝ VĂN BẢN ĐẾN"

_REMARKS = {"filed": "Lưu để biết", "returned": "Trả lại nơi gửi", "deleted": "Đã xóa tệp"}
_UNCHECKED = {"number": "số, ký hiệu", "issued": "ngày văn bản"}
_MARK = "(?)"


class Line(NamedTuple):
    """In the order of COLUMNS."""

    arrived: date
    number: int | str | None
    issuer: str | None
    symbol: str | None
    issued: date | str | None  # text where it is marked as not yet checked
    summary: str
    recipients: str  # only what a person has decided, never a suggestion
    sent_on: date | None
    received_by: str | None
    note: str


def lines(workspace: Workspace, first: date, last: date) -> list[Line]:
    """Returns the lines of what arrived in the period, in the order of their numbers."""
    return [line for _, line in entries_and_lines(workspace, first, last)]


def entries_and_lines(workspace: Workspace, first: date, last: date) -> list[tuple[Entry, Line]]:
    """Returns each of those lines with its entry."""
    with workspace.database.reading() as connection:
        recipients = defaultdict[int, list[str]](list)
        given = (
            select(assignments)
            .join(entries)
            .where(arrived_within(first, last), assignments.c.state.in_(("pending", "delivered")))
        )
        for row in connection.execute(given.order_by(assignments.c.role, assignments.c.id)):
            recipients[row.entry_id].append(row.name if row.role == "lead" else f"{row.name} (phối hợp)")
        return [(entry, _line(entry, recipients[entry.id])) for entry in registered(connection, first, last)]


def titles(workspace: Workspace, first: date, last: date, title: str = TITLE) -> list[str]:
    """The lines above the table."""
    office = workspace.office_name()
    return [*([office.upper()] if office else []), title, f"Từ ngày {first:%d/%m/%Y} đến ngày {last:%d/%m/%Y}"]


def export_xlsx(workspace: Workspace, first: date, last: date, path: Path) -> int:
    """Returns the number of lines."""
    found = lines(workspace, first, last)
    write_xlsx(path, COLUMNS, found, sheet="Sổ văn bản đến", titles=titles(workspace, first, last))
    return len(found)


def registered(connection: Connection, first: date, last: date) -> list[Entry]:
    """In the order of their numbers."""
    found = map(entry_of, connection.execute(ENTRIES.where(arrived_within(first, last))))
    return sorted(found, key=place_in_book)


def place_in_book(entry: Entry) -> tuple[int, bool, str, int]:
    """Returns a key that sorts entries by year and incoming number."""
    return entry.year or 0, not entry.incoming_number, entry.incoming_number.zfill(40), entry.id


def check_period(first: date, last: date) -> None:
    """Raises UserError where the period runs backwards."""
    if first > last:
        raise UserError(say("Ngày bắt đầu phải trước hoặc bằng ngày kết thúc."))


def arrived_within(first: date, last: date) -> ColumnElement[bool]:
    """Returns the condition on the registered entries of a period."""
    check_period(first, last)
    return entries.c.arrived.between(first, last) & entries.c.year.is_not(None)


def _line(entry: Entry, recipients: list[str]) -> Line:
    summary = " ".join(filter(None, (entry.kind and entry.kind.capitalize(), entry.subject)))
    doubts = unchecked(entry)
    warning = f"{_MARK} Chưa đối chiếu {' và '.join(_UNCHECKED[field] for field in doubts)}" if doubts else None
    remarks = (entry.urgency and entry.urgency.capitalize(), _REMARKS.get(entry.status), entry.note, warning)
    return Line(
        entry.arrived,
        entry.number or entry.their_number,
        entry.issuer,
        _marked(entry.symbol) if "number" in doubts else entry.symbol,
        _marked(entry.issued) if "issued" in doubts else entry.issued,
        summary or entry.file_name or "",
        "; ".join(recipients) or (entry.leader if entry.status == "waiting" else None) or "",
        entry.sent_on,
        entry.received_by,
        "; ".join(filter(None, remarks)),
    )


def _marked(value: str | date | None) -> str:
    text = f"{value:%d/%m/%Y}" if isinstance(value, date) else value
    return f"{text} {_MARK}" if text else _MARK
