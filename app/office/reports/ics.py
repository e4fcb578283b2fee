"""The calendar as an iCalendar file, for Outlook, Google Calendar or a phone."""

from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import NAMESPACE_URL, uuid5
from zoneinfo import ZoneInfo

from app.office.reports import agenda, matters
from app.office.reports.agenda import Appointment
from app.office.reports.register import check_period
from app.office.reports.spreadsheets import printable
from app.office.workspace import Workspace
from app.store.files import write_whole

if TYPE_CHECKING:
    from icalendar import Event

_ZONE = "Asia/Ho_Chi_Minh"
_MEETING = timedelta(hours=2)  # invitations seldom say when they end
_LONGEST_SUMMARY = 150


def export_ics(workspace: Workspace, first: date, last: date, path: Path, unit: str | None = None) -> int:
    """Writes the open deadlines and meetings that fall on these days, and returns their number.

    An appointment keeps its UID from one export to the next, so that importing again moves it and adds no second one.
    """
    from icalendar import Calendar

    check_period(first, last)
    found = agenda.still_open(workspace, first, last, unit)
    office = workspace.context().office
    calendar = Calendar()
    calendar.add("prodid", "-//Van Thu//vanthu//VI")
    calendar.add("version", "2.0")
    calendar.add("x-wr-calname", "Văn bản đến: hạn và lịch họp")
    for each in found:
        calendar.add_component(_event(each, office.id if office else ""))
    calendar.add_missing_timezones(first_date=date(2000, 1, 1))
    write_whole(path, calendar.to_ical())
    return len(found)


def _event(appointment: Appointment, office_id: str) -> "Event":
    from icalendar import Event

    entry, is_meeting = appointment.entry, appointment.kind == "meeting"
    words = appointment.words
    if len(words) > _LONGEST_SUMMARY:
        words = words[:_LONGEST_SUMMARY].rsplit(" ", 1)[0] + "…"
    if entry.symbol:
        words += f" ({entry.symbol})"
    event = Event()
    event.add("uid", str(uuid5(NAMESPACE_URL, f"vanthu:{office_id}/{entry.id}/{appointment.key}")))
    event.add("dtstamp", datetime.now(UTC))
    event.add("sequence", entry.version)
    event.add("summary", printable(appointment.headed(words)))
    event.add("description", printable(_description(appointment)))
    event.add("status", "CONFIRMED" if appointment.holders else "TENTATIVE")
    event.add("transp", "OPAQUE" if is_meeting else "TRANSPARENT")  # a deadline keeps nobody busy
    if appointment.place:
        event.add("location", printable(appointment.place))
    if appointment.at is None:
        event.add("dtstart", appointment.day)
        event.add("dtend", appointment.day + timedelta(1))
        return event
    start = datetime.combine(appointment.day, appointment.at, ZoneInfo(_ZONE))
    event.add("dtstart", start)
    if is_meeting:
        event.add("dtend", start + _MEETING)
    return event


def _description(appointment: Appointment) -> str:
    entry = appointment.entry
    lines = [matters.described(entry)]
    lines += [f"Việc: {task}" for task in appointment.tasks]
    if entry.incoming_number:
        lines.append(f"Số đến {entry.incoming_number}, ngày {entry.arrived:%d/%m/%Y}")
    if appointment.holders:
        lines.append("Giao cho: " + "; ".join(appointment.holders))
    else:
        lines.append("Chưa giao cho đơn vị nào.")
    return "\n".join(lines)
