"""Số đến: issued in order from a counter that restarts each year, or taken from the office's official system."""

from datetime import date

from sqlalchemy import Connection, func, select

from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue, settings
from app.store.entries import store
from app.store.entry import Entry
from app.store.history import record
from app.store.tables import entries
from nlp.assembly import tidy
from nlp.messages import UserError, say

_COMPANION = "companion"
_LARGEST = 99_999_999


def is_companion(workspace: Workspace) -> bool:
    return bool(workspace.setting(_COMPANION))


def set_companion(workspace: Workspace, on: bool) -> None:
    """In companion mode no number is issued here."""
    with workspace.acting(Action.SET_NUMBERING) as connection:
        settings.put(connection, _COMPANION, on)
        text = say("Lấy số đến từ hệ thống khác") if on else say("Tự cấp số đến")
        record(connection, None, workspace.login, "numbering", text)


def next_number(workspace: Workspace, year: int) -> int:
    with workspace.database.reading() as connection:
        return settings.count(connection, counter_of(year)) + 1


def set_next_number(workspace: Workspace, year: int, number: int) -> None:
    with workspace.acting(Action.SET_NUMBERING) as connection:
        highest = connection.scalar(select(func.max(entries.c.number)).where(entries.c.year == year)) or 0
        if not highest < number <= _LARGEST:
            raise UserError(
                say(
                    "Số đến tiếp theo của năm {year} phải từ {least} đến {most}.",
                    year=year,
                    least=highest + 1,
                    most=_LARGEST,
                )
            )
        settings.set_count(connection, counter_of(year), number - 1)
        text = say("Đặt số đến tiếp theo của năm {year} là {number}", year=year, number=number)
        record(connection, None, workspace.login, "numbering", text)


def register(connection: Connection, entry: Entry) -> Entry:
    """Enters it in the register, in the caller's transaction."""
    year = entry.arrived.year
    number = None if settings.get(connection, _COMPANION) else settings.advance(connection, counter_of(year))
    text = say("Vào sổ, số đến {number}", number=number) if number else say("Vào sổ, chờ số đến của hệ thống khác")
    record(connection, entry.id, entry.added_by, "registered", text)
    return store(connection, entry.id, year=year, number=number)


def set_their_number(workspace: Workspace, entry: Entry, number: str) -> Entry:
    """The number that the official system gave. An empty one takes it away."""
    typed = tidy(number)[:40]
    given = (typed.lstrip("0") if typed.isdecimal() else typed) or None
    if not entry.registered or entry.number:
        raise UserError(say("Chỉ nhập được số đến cho văn bản đã vào sổ mà chương trình không cấp số."))
    with workspace.acting(Action.SET_ARRIVAL, entry) as connection:
        same = select(entries.c.id).where(entries.c.year == entry.year, entries.c.their_number == given)
        if given and connection.scalar(same.where(entries.c.id != entry.id)):
            raise UserError(
                say("Số đến {number} của năm {year} đã dùng cho văn bản khác.", number=given, year=entry.year)
            )
        changed = store(connection, entry.id, their_number=given)
        text = say("Ghi số đến {number}", number=given) if given else say("Xóa số đến")
        record(connection, entry.id, workspace.login, "numbered", text)
    return changed


def set_arrival(workspace: Workspace, entry: Entry, day: date) -> Entry:
    """Deadlines that count from the arrival follow in the background."""
    check_arrival(day)
    if entry.number and day.year != entry.year:
        raise UserError(say("Văn bản đã mang số đến của năm {year}, nên ngày đến phải trong năm đó.", year=entry.year))
    if entry.their_number and day.year != entry.year:
        raise UserError(say("Hãy xóa số đến của năm {year} trước khi chuyển ngày đến sang năm khác.", year=entry.year))
    with workspace.acting(Action.SET_ARRIVAL, entry) as connection:
        changed = store(connection, entry.id, arrived=day, year=day.year)
        text = say("Đổi ngày đến từ {old} thành {new}", old=f"{entry.arrived:%d/%m/%Y}", new=f"{day:%d/%m/%Y}")
        record(connection, entry.id, workspace.login, "arrival", text)
        if entry.status in ("review", "routed", "waiting"):
            queue.put(connection, entry.id, "read")
    return changed


def check_arrival(day: date) -> None:
    if not date(2000, 1, 1) <= day <= date.today():
        raise UserError(say("Ngày đến phải từ năm 2000 đến hôm nay."))


def header_for_copying(entry: Entry) -> dict[str, str]:
    """The fields that an official system's form asks for, in its usual order. Joined by tabs they paste as a row."""
    return {
        say("Số, ký hiệu"): entry.symbol or "",
        say("Ngày văn bản"): f"{entry.issued:%d/%m/%Y}" if entry.issued else "",
        say("Cơ quan ban hành"): entry.issuer or "",
        say("Loại văn bản"): (entry.kind or "").capitalize(),
        say("Trích yếu"): entry.subject or "",
        say("Độ khẩn"): (entry.urgency or "").capitalize(),
        say("Hạn xử lý"): f"{entry.due:%d/%m/%Y}" if entry.due else "",
    }


def counter_of(year: int) -> str:
    return f"incoming {year}"
