"""A period as a deadline that says how it was counted."""

from datetime import date, datetime

from nlp.extraction import Extraction, Period
from nlp.messages import Reason, say
from nlp.records import replace
from routing_rules.calendar.calendar import Calendar, day_of
from routing_rules.decision import Deadline

_DAYS_LISTED = 10


def from_receipt(received: date) -> str:
    if isinstance(received, datetime):
        return say("lúc nhận, {at} ngày {day}", at=f"{received:%H:%M}", day=f"{received:%d/%m/%Y}")
    return say("ngày nhận {day}", day=f"{received:%d/%m/%Y}")


def counted(period: Period, words: str, start: date, origin: str, calendar: Calendar) -> Deadline | None:
    """`words` name the period and `origin` names the start."""
    end = calendar.end_of(period, start)
    if end is None:
        return None
    text = say("{period}, tính từ {origin}.", period=words, origin=origin)
    exceptions = calendar.exceptions(day_of(start), end.day) if period.working else []
    for working in (False, True):
        days = [f"{each.day:%d/%m}" for each in exceptions if each.working == working]
        if listed := ", ".join(days[:_DAYS_LISTED]) + ("…" if len(days) > _DAYS_LISTED else ""):
            if working:
                text = say("{counted} Có tính ngày làm bù {days}.", counted=text, days=listed)
            else:
                text = say("{counted} Không tính ngày nghỉ {days}.", counted=text, days=listed)
    return Deadline("due", end.day, end.at, Reason(text, period.start, period.end))


def time_limits(extraction: Extraction, received: date, calendar: Calendar) -> tuple[Deadline, ...]:
    """One for each different time limit of a procedure, with the ways of handing in that it is for.

    A description is no application, so these only say when a file that came in with it would be due.
    """
    limits: dict[tuple[float, str, bool], tuple[Period, list[str]]] = {}
    for channel in extraction.procedure.channels if extraction.procedure else ():
        for period in channel.time_limits:
            names = limits.setdefault((period.length, period.unit, period.working), (period, []))[1]
            if channel.name and channel.name not in names:
                names.append(channel.name)
    deadlines = []
    for period, names in limits.values():
        length = " ".join(extraction.document.text[period.start : period.end].split())
        if names and len(limits) > 1:
            words = say("Thời hạn giải quyết {length} ({channels})", length=length, channels=", ".join(names))
        else:
            words = say("Thời hạn giải quyết {length}", length=length)
        deadlines.append(counted(period, words, received, from_receipt(received), calendar))
    return in_order([replace(each, kind="limit") for each in deadlines if each])


def in_order(deadlines: list[Deadline]) -> tuple[Deadline, ...]:
    """The soonest first, and each time once."""
    first: dict[tuple[date, str, str], Deadline] = {}
    for each in deadlines:
        first.setdefault((each.day, str(each.at or "24"), each.kind), each)
    timed = {each.day for each in first.values() if each.kind == "meeting" and each.at}
    return tuple(
        each for _, each in sorted(first.items()) if each.at or each.kind != "meeting" or each.day not in timed
    )
