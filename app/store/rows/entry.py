"""One line of the inbox, as a plain value. app.store.rows.entries reads and writes it."""

from datetime import date
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from nlp.messages import UserError

if TYPE_CHECKING:  # the window imports this module before it shows
    from nlp.extraction import Urgency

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
WITH_THE_UNITS: tuple[Status, ...] = ("pending", "dispatched", "done")
URGENCIES: "tuple[Urgency | None, ...]" = (None, "khẩn", "thượng khẩn", "hỏa tốc")


class Conflict(UserError):
    """The entry has changed since it was shown. Load it again."""


class Entry(Struct, frozen=True):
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
    urgency: "Urgency | None"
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
    has_late_work: bool  # a file that came after the dispatch waits for a person; see app.store.rows.late

    @property
    def registered(self) -> bool:
        return self.year is not None

    @property
    def incoming_number(self) -> str:
        """Số đến: ours, or the official system's. Empty while it has none."""
        return str(self.number or self.their_number or "")

    def is_overdue(self, today: date) -> bool:
        return self.due is not None and self.due < today and self.status in UNFINISHED
