"""The office's calendar: the deadlines that are still open, and the meetings to which it is invited."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import Literal

from sqlalchemy import Connection, select

from app.office.entries.task_edits import first_due
from app.office.reports import matters
from app.office.reports.matters import IS_OPEN, IS_UNASSIGNED, Matter
from app.office.workspace import Workspace
from app.store.batches import batches
from app.store.packing import from_json
from app.store.rows.entry import Entry, Status
from app.store.tables import entries, pieces, suggestions
from routing_rules.decision import Decision

# An entry stores the day of its first meeting. Its others are looked for this long after it.
_SERIES = timedelta(92)
_DROPPED: tuple[Status, ...] = ("filed", "returned", "kept", "deleted", "secret")


@dataclass(frozen=True, slots=True)
class Appointment:
    """One meeting, or all of one entry that is due on one day."""

    key: str  # tells it from the entry's others, and stays the same when it is moved or given to another unit
    kind: Literal["due", "meeting"]
    day: date
    at: time | None
    entry: Entry
    tasks: tuple[str, ...] = ()
    holders: tuple[str, ...] = ()  # none until a person has assigned it: the day is then the program's reading
    place: str | None = None

    @property
    def words(self) -> str:
        """Its one task, or else what the entry is about."""
        return self.tasks[0] if len(self.tasks) == 1 else matters.about(self.entry)

    def headed(self, words: str) -> str:
        """Returns the words after "Hạn:" or "Họp:", unless they say so themselves."""
        if self.kind == "due":
            return f"Hạn: {words}"
        return words if words.startswith("Họp ") else f"Họp: {words}"


def between(workspace: Workspace, first: date, last: date, unit: str | None = None) -> list[Appointment]:
    """Returns what falls on these days, in the order of time. With the id of a `unit`, only what that unit was given.

    A meeting stays when its entry is finished, as an invitation is often closed once someone is named to go.
    """
    earliest = max(first, date.min + _SERIES) - _SERIES
    invited = entries.c.meeting.between(earliest, last) & entries.c.status.not_in(_DROPPED)
    pressing = select(pieces.c.entry_id).where(IS_OPEN, pieces.c.due.between(first, last))
    with workspace.database.reading() as connection:
        unassigned = matters.of_entries(connection, IS_UNASSIGNED & (entries.c.due <= last)) if unit is None else []
        due = matters.of_pieces(connection, pieces.c.entry_id.in_(pressing.correlate(None)))
        invitations = matters.of_entries(connection, invited & entries.c.year.is_not(None))
        guests = _by_entry(matters.of_pieces(connection, pieces.c.entry_id.in_(select(entries.c.id).where(invited))))
        decisions = _decisions(connection, {each.entry.id for each in (*unassigned, *due, *invitations)})
    found: list[Appointment] = []
    for each in unassigned:
        found += _suggested_deadlines(each.entry, decisions[each.entry.id])
    for entry_id, given in _by_entry(due).items():
        found += _given_deadlines(given, decisions[entry_id], unit)
    for each in invitations:
        if _concerns(guests[each.entry.id], unit):
            found += _meetings(each.entry, decisions[each.entry.id], guests[each.entry.id])
    found = [each for each in found if first <= each.day <= last]
    return sorted(found, key=lambda each: (each.day, each.kind != "meeting", each.at or time.max, each.entry.id))


def still_open(workspace: Workspace, first: date, last: date, unit: str | None = None) -> list[Appointment]:
    """Returns what `between` does, less the past meetings of finished entries."""
    today = date.today()
    return [each for each in between(workspace, first, last, unit) if each.day >= today or each.entry.status != "done"]


def _suggested_deadlines(entry: Entry, decision: Decision) -> Iterator[Appointment]:
    """Those of an entry that is not yet assigned. A deadline that the clerk has typed replaces what was read."""
    days, tasks = {entry.due}, []
    if "due" not in entry.waived:
        tasks = [(first_due(task, entry.arrived), task.work.text) for task in decision.tasks if task.role == "lead"]
        days |= {day for day, _ in tasks} | {each.day for each in decision.deadlines if each.kind == "due"}
    for number, day in enumerate(sorted(filter(None, days))):
        that_day = tuple(words for due, words in tasks if due == day)
        yield Appointment(f"due {number}", "due", day, _hour(decision, day), entry, that_day)


def _given_deadlines(given: list[Matter], decision: Decision, unit: str | None) -> Iterator[Appointment]:
    """One for each day on which an entry has open work. Closed work is counted too, so that no key shifts."""
    for number, day in enumerate(sorted({each.due for each in given if each.due})):
        left = [each for each in given if each.due == day and each.piece and each.piece.is_open]
        if left := [each for each in left if _concerns([each], unit)]:
            tasks = tuple(dict.fromkeys(each.piece.task for each in left if each.piece and each.piece.task))
            yield Appointment(f"due {number}", "due", day, _hour(decision, day), left[0].entry, tasks, _holders(left))


def _meetings(entry: Entry, decision: Decision, guests: list[Matter]) -> Iterator[Appointment]:
    holders = _holders(guests)
    meetings = [each for each in decision.deadlines if each.kind == "meeting"]
    for number, each in enumerate(meetings):
        yield Appointment(f"meeting {number}", "meeting", each.day, each.at, entry, (), holders, each.place)
    if entry.meeting and not meetings:
        yield Appointment("meeting 0", "meeting", entry.meeting, None, entry, (), holders)


def _hour(decision: Decision, day: date) -> time | None:
    """The earliest hour that the document sets on that day."""
    hours = [each.at for each in decision.deadlines if each.kind == "due" and each.day == day]
    return min(filter(None, hours), default=None)


def _holders(given: list[Matter]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.holder for each in sorted(given, key=_is_supporting)))


def _is_supporting(matter: Matter) -> bool:
    return matter.piece is not None and matter.piece.role == "supporting"


def _concerns(given: list[Matter], unit: str | None) -> bool:
    return unit is None or any(each.piece and each.piece.unit_id == unit for each in given)


def _by_entry(found: list[Matter]) -> defaultdict[int, list[Matter]]:
    grouped = defaultdict[int, list[Matter]](list)
    for each in found:
        grouped[each.entry.id].append(each)
    return grouped


def _decisions(connection: Connection, entry_ids: set[int]) -> defaultdict[int, Decision]:
    """An empty one for an entry that has none."""
    found = defaultdict[int, Decision](Decision)
    stored = select(suggestions.c.entry_id, suggestions.c.decision)
    for some in batches(sorted(entry_ids)):
        for entry_id, decision in connection.execute(stored.where(suggestions.c.entry_id.in_(some))):
            found[entry_id] = from_json(decision, Decision)
    return found
