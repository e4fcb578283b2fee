"""Số đến: issued in order from a counter that restarts each year, or taken from the office's official system."""

from datetime import date

from sqlalchemy import Connection, func, select

from app.office.arrival.dates import check_bounds
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store import queue, settings
from app.store.rows.entries import create, fetch, store
from app.store.rows.entry import UNDECIDED, Entry
from app.store.rows.history import record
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
    with workspace.acting(Action.SET_ARRIVAL, entry) as connection:
        return _give_their_number(connection, workspace.login, entry, number)


def set_arrival(
    workspace: Workspace, entry: Entry, day: date, *, their_number: str | None = None, other_book: bool = False
) -> Entry:
    """Mends the date, and the official system's number if one is given. Deadlines follow in the background.

    A date in another year needs `other_book`. Our number is then voided, and the next of that year's is issued.
    """
    with workspace.acting(Action.SET_ARRIVAL, entry) as connection:
        renumbered = their_number is not None and their_number != (entry.their_number or "")
        if day.year != entry.year:
            _check_change_of_book(entry, day, other_book)
            if renumbered and entry.their_number:  # a number belongs to its year
                entry = _give_their_number(connection, workspace.login, entry, "")
        if day != entry.arrived:
            entry = _change_arrival(connection, workspace.login, entry, day)
        if renumbered:
            entry = _give_their_number(connection, workspace.login, entry, their_number or "")
        return fetch(connection, entry.id)


def counter_of(year: int) -> str:
    return f"incoming {year}"


def _give_their_number(connection: Connection, login: str, entry: Entry, number: str) -> Entry:
    if entry.number:
        raise UserError(say("Chỉ nhập được số đến cho văn bản đã vào sổ mà chương trình không cấp số."))
    typed = tidy(number)[:40]
    if typed.isdecimal():
        typed = typed.lstrip("0")
    _refuse_taken(connection, entry, entry.arrived.year, typed)
    text = say("Ghi số đến {number}", number=typed) if typed else say("Xóa số đến")
    record(connection, entry.id, login, "numbered", text)
    return store(connection, entry.id, their_number=typed or None)


def _refuse_taken(connection: Connection, entry: Entry, year: int, their_number: str | None) -> None:
    others = select(entries.c.id).where(entries.c.year == year, entries.c.id != entry.id)
    if their_number and connection.scalar(others.where(entries.c.their_number == their_number)):
        raise UserError(say("Số đến {number} của năm {year} đã dùng cho văn bản khác.", number=their_number, year=year))


def _check_change_of_book(entry: Entry, day: date, wanted: bool) -> None:
    check_bounds(day)
    if not wanted:
        raise UserError(say("Văn bản đang ở sổ năm {year}, nên ngày đến phải trong năm đó.", year=entry.year))
    if entry.number and entry.status in ("pending", "dispatched", "recalling", "done"):
        raise UserError(
            say("Nơi nhận đang giữ văn bản dưới số đến cũ. Hãy thu hồi, sửa ngày đến, rồi chuyển lại với số mới.")
        )


def _change_arrival(connection: Connection, login: str, entry: Entry, day: date) -> Entry:
    check_bounds(day)
    _refuse_taken(connection, entry, day.year, entry.their_number)
    text = say("Đổi ngày đến từ {old} thành {new}", old=f"{entry.arrived:%d/%m/%Y}", new=f"{day:%d/%m/%Y}")
    record(connection, entry.id, login, "arrival", text)
    if entry.status in UNDECIDED:
        queue.put(connection, entry.id, "read")
    if entry.number and day.year != entry.year:
        return _renumber(connection, login, entry, day)
    return store(connection, entry.id, arrived=day, year=day.year)


def _renumber(connection: Connection, login: str, entry: Entry, day: date) -> Entry:
    """The old number keeps a line in its book, which explains the gap and bars the number from being issued again."""
    number = settings.advance(connection, counter_of(day.year))
    moved = store(connection, entry.id, arrived=day, year=day.year, number=number)
    voided = create(connection, "deleted", None, login, entry.arrived)
    note = f"Ghi sai ngày đến; văn bản nay mang số đến {number} của năm {day.year}"
    store(connection, voided, year=entry.year, number=entry.number, subject="(Số đến đã hủy)", note=note)
    text = say(
        "Hủy số đến {old} của năm {old_year}, cấp số đến {new} của năm {new_year}",
        old=entry.number,
        old_year=entry.year,
        new=number,
        new_year=day.year,
    )
    record(connection, entry.id, login, "renumbered", text)
    record(connection, voided, login, "voided", text)
    return moved
