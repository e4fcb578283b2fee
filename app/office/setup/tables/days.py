"""Holidays and swapped days: the nation's for this year and the next, with the admin's own above them."""

from collections.abc import Sequence
from datetime import date

from app.office.setup.tables.book import Book, Plan
from app.office.setup.tables.columns import Column, example
from app.store.rows.routing_tables import CALENDAR, Saved
from nlp.messages import UserError, say
from routing_rules.calendar.calendar import Calendar
from routing_rules.office.settings import CalendarDay


class Days(Book[CalendarDay]):
    table = CALENDAR
    blank = CalendarDay(date.min)
    columns = (
        Column("day", say("Ngày"), "day", required=True, fixed=True),
        Column("working", say("Nghỉ hay làm"), "choice", choices={False: (say("Nghỉ"),), True: (say("Đi làm"),)}),
        Column("name", say("Lý do"), hint=example("Nghỉ bù Tết Nguyên đán")),
    )

    def cells(self, value: CalendarDay) -> dict[str, str]:
        return super().cells(value) | ({"day": ""} if value == self.blank else {})

    def remove(self, rows: Sequence[Saved[CalendarDay]]) -> Plan[CalendarDay]:
        if any(row.origin == "seed" for row in rows):
            raise UserError(say("Không xóa được ngày của lịch chung. Hãy sửa ngày đó thành “Đi làm” hoặc “Nghỉ”."))
        return super().remove(rows)

    def _load(self) -> list[Saved[CalendarDay]]:
        year = date.today().year
        national = (
            Saved(each, origin="seed") for each in Calendar().exceptions(date(year, 1, 1), date(year + 1, 12, 31))
        )
        rows = {row.value.day: row for row in (*national, *super()._load())}
        return [rows[day] for day in sorted(rows, reverse=True)]

    def _checked(self, value: CalendarDay, old: CalendarDay | None) -> CalendarDay:
        if not old and any(row.value.day == value.day for row in self.rows):
            raise UserError(say("Ngày {day} đã có trong bảng. Hãy sửa dòng đó.", day=f"{value.day:%d/%m/%Y}"))
        return value
