"""The incoming register, in the ten columns of Nghị định 30/2020/NĐ-CP, and the overview of a period."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from app.office.dispatch.checking import unchecked
from app.office.entries.inbox import overdue_on
from app.office.reports.spreadsheets import write_xlsx
from app.office.workspace import Workspace
from app.store.entries import ENTRIES, entry_of
from app.store.entry import UNFINISHED, Entry, Status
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
_DECIDED: tuple[Status, ...] = ("pending", "dispatched", "done")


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


@dataclass(frozen=True, slots=True)
class Load:
    """What one destination was given to lead."""

    destination_id: str
    name: str
    total: int
    unfinished: int
    overdue: int
    changed: int  # of `total`, where another had been suggested


@dataclass(frozen=True, slots=True)
class Overview:
    total: int
    by_status: dict[Status, int]
    by_day: dict[date, int]
    by_destination: list[Load]  # the busiest first
    overdue: int  # those not yet given to anyone too
    suggested: int  # dispatched entries that had a suggestion
    changed: int  # of those, where a person chose another lead


def lines(workspace: Workspace, first: date, last: date) -> list[Line]:
    with workspace.database.reading() as connection:
        recipients = defaultdict[int, list[str]](list)
        given = (
            select(assignments)
            .join(entries)
            .where(_within(first, last), assignments.c.state.in_(("pending", "delivered")))
        )
        for row in connection.execute(given.order_by(assignments.c.id)):
            recipients[row.entry_id].append(row.name if row.role == "lead" else f"{row.name} (phối hợp)")
        return [_line(entry, recipients[entry.id]) for entry in registered(connection, first, last)]


def titles(workspace: Workspace, first: date, last: date) -> list[str]:
    """The lines above the table."""
    office = workspace.office_name()
    return [*([office.upper()] if office else []), TITLE, f"Từ ngày {first:%d/%m/%Y} đến ngày {last:%d/%m/%Y}"]


def export_xlsx(workspace: Workspace, first: date, last: date, path: Path) -> int:
    """Returns the number of lines."""
    found = lines(workspace, first, last)
    write_xlsx(path, COLUMNS, found, sheet="Sổ văn bản đến", titles=titles(workspace, first, last))
    return len(found)


def registered(connection: Connection, first: date, last: date) -> list[Entry]:
    """In the order of their numbers."""
    found = map(entry_of, connection.execute(ENTRIES.where(_within(first, last))))
    return sorted(
        found, key=lambda entry: (entry.year, not entry.incoming_number, entry.incoming_number.zfill(40), entry.id)
    )


def overview(workspace: Workspace, first: date, last: date) -> Overview:
    column, within, count = entries.c, _within(first, last), func.count()
    overdue, changed = count.filter(overdue_on(date.today())), count.filter(column.suggested_id != column.lead_id)
    decided = within & column.status.in_(_DECIDED)
    loads = select(
        column.lead_id, func.max(column.lead_name), count, count.filter(column.status.in_(UNFINISHED)), overdue, changed
    )
    with workspace.database.reading() as connection:
        by_status, by_day = (
            dict(connection.execute(select(key, count).where(within).group_by(key).order_by(key)).all())
            for key in (column.status, column.arrived)
        )
        rows = connection.execute(loads.where(decided).group_by(column.lead_id).order_by(count.desc(), column.lead_id))
        by_destination = [Load(*row) for row in rows]
        return Overview(
            sum(by_status.values()),
            by_status,
            by_day,
            by_destination,
            connection.execute(select(overdue).where(within)).scalar_one(),
            connection.execute(select(func.count(column.suggested_id)).where(decided)).scalar_one(),
            sum(load.changed for load in by_destination),
        )


def _within(first: date, last: date) -> ColumnElement[bool]:
    if first > last:
        raise UserError(say("Ngày bắt đầu phải trước hoặc bằng ngày kết thúc."))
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
