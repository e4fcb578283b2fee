"""One line of the inbox, and the rule for changing it: never over a change that the person has not seen."""

from dataclasses import dataclass, fields
from datetime import date
from typing import Literal

from sqlalchemy import Connection, select, update

from app.store.tables import AnyRow, entries, events, jobs, people
from nlp.extraction import Urgency
from nlp.messages import UserError, say

Status = Literal[
    "queued",  # not yet looked at
    "secret",  # held: it bears a secrecy stamp
    "duplicate",  # held: see `duplicate_of`
    "unreadable",  # held: see `cause`
    "reading",  # numbered, and being read
    "review",  # a person must choose
    "routed",  # the suggestion is sure, and waits to be confirmed
    "waiting",  # for the leader
    "pending",  # confirmed, but not yet in every destination's folder
    "dispatched",
    "recalling",  # recalled, but not yet out of every destination's folder
    "done",
    "filed",  # for information
    "returned",  # to its sender
    "kept",  # only for its corrections: in neither the inbox nor the register
    "deleted",  # only its line in the register is left
]

HELD: tuple[Status, ...] = ("secret", "duplicate", "unreadable")
UNDECIDED: tuple[Status, ...] = ("review", "routed", "waiting")
AT_THE_DESK: tuple[Status, ...] = ("queued", *HELD, "reading", *UNDECIDED, "pending", "recalling")
UNFINISHED: tuple[Status, ...] = (*AT_THE_DESK, "dispatched")
URGENCIES: tuple[Urgency | None, ...] = (None, "khẩn", "thượng khẩn", "hỏa tốc")


class Conflict(UserError):
    """The entry has changed since it was shown. Load it again."""


@dataclass(frozen=True, slots=True)
class Entry:
    """The fields are described in app.store.tables."""

    id: int
    version: int
    status: Status
    cause: str | None
    waived: tuple[str, ...]
    duplicate_of: int | None
    file_name: str | None
    added_by: str
    arrived: date
    year: int | None
    number: int | None
    their_number: str | None
    kind: str | None
    symbol: str | None
    issued: date | None
    issuer: str | None
    subject: str | None
    urgency: Urgency | None
    doubtful: tuple[str, ...]
    lead_id: str | None
    lead_name: str | None
    confidence: float | None
    due: date | None
    meeting: date | None
    leader: str | None
    instruction: str | None
    sent_on: date | None
    received_by: str | None
    note: str | None
    reviewed: bool
    progress: float | None  # of its background work, from 0 to 1; None when there is none

    @property
    def registered(self) -> bool:
        return self.year is not None

    @property
    def incoming_number(self) -> str:
        """Số đến: ours, or the official system's. Empty while it has none."""
        return str(self.number or self.their_number or "")

    def is_overdue(self, today: date) -> bool:
        return self.due is not None and self.due < today and self.status in UNFINISHED


ENTRIES = select(*(entries.c[field.name] for field in fields(Entry)[:-1]), jobs.c.progress).outerjoin_from(
    entries, jobs
)


def entry_of(row: AnyRow) -> Entry:
    parsed = {"urgency": URGENCIES[row.urgency], "waived": tuple(row.waived), "doubtful": tuple(row.doubtful)}
    return Entry(**(row._asdict() | parsed))


def fetch(connection: Connection, entry_id: int) -> Entry:
    if not (row := connection.execute(ENTRIES.where(entries.c.id == entry_id)).first()):
        raise Conflict(say("Văn bản này không còn trong hộp văn bản đến."))
    return entry_of(row)


def store(connection: Connection, entry_id: int, **values: object) -> Entry:
    """For the program's own steps. What a person asks for goes through `change`."""
    connection.execute(update(entries).where(entries.c.id == entry_id).values(version=entries.c.version + 1, **values))
    return fetch(connection, entry_id)


def change(connection: Connection, seen: Entry, **values: object) -> Entry:
    check_unchanged(connection, seen)
    return store(connection, seen.id, **values)


def check_unchanged(connection: Connection, seen: Entry) -> None:
    if fetch(connection, seen.id).version == seen.version:
        return
    name = connection.scalar(
        select(people.c.name)
        .outerjoin_from(events, people, people.c.login == events.c.person)
        .where(events.c.entry_id == seen.id)
        .order_by(events.c.id.desc())
        .limit(1)
    )
    if name:
        raise Conflict(say("{name} vừa thay đổi văn bản này. Hãy xem bản mới rồi làm lại.", name=name))
    raise Conflict(say("Văn bản này vừa được cập nhật. Hãy xem bản mới rồi làm lại."))


def require(entry: Entry, *statuses: Status) -> None:
    if entry.status not in statuses:
        raise UserError(say("Không làm được việc này khi văn bản đang ở trạng thái hiện tại."))
