"""One unit's piece of work, as a plain value. app.store.rows.pieces reads and writes it."""

from datetime import date
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from nlp.records import replace

if TYPE_CHECKING:  # the window imports this module before it shows
    from nlp.extraction import Cycle

Part = Literal["lead", "supporting"]
State = Literal["new", "accepted", "closed"]
Outcome = Literal[
    "answered",
    "unneeded",  # it was done, and called for no written answer
    "lapsed",  # supporting work that was still open when the lead finished: neither on time nor late
]

OPEN: tuple[State, ...] = ("new", "accepted")


class Request(Struct, frozen=True):
    """What a unit has asked of the leader or the clerk, and not yet had answered."""

    kind: Literal["time", "unit"]
    reason: str
    due: date | None = None  # the deadline that it asks for
    unit_id: str | None = None  # the unit that should have the work instead, where it named one


class Answer(Struct, frozen=True):
    symbol: str  # số, ký hiệu
    issued: date
    file_name: str | None = None
    checksum: str | None = None


class Piece(Struct, frozen=True):
    """The fields are described in app.store.tables."""

    entry_id: int
    unit_id: str
    unit_name: str
    role: Part  # the unit's part in the whole document, or the office's part in a task
    given_on: date
    id: int = 0  # 0 until saved
    version: int = 0
    task: str | None = None
    task_key: str | None = None
    due: date | None = None
    cycle: "Cycle | None" = None  # closing it opens the next round as a piece of its own
    cycle_day: date | None = None
    state: State = "new"
    person: str | None = None
    person_name: str | None = None
    note: str | None = None
    request: Request | None = None
    closed_on: date | None = None
    closed_in: int | None = None
    outcome: Outcome | None = None
    answer: Answer | None = None  # also on one that was reopened

    @property
    def is_open(self) -> bool:
        return self.state in OPEN

    @property
    def is_awaited(self) -> bool:
        """The entry is not done without it. Only a unit's help with the whole document can lapse."""
        return self.role == "lead" or self.task is not None

    @property
    def is_sent_back(self) -> bool:
        return self.request is not None and self.request.kind == "unit"

    def is_overdue(self, today: date) -> bool:
        return self.is_open and self.due is not None and self.due < today

    def with_due(self, day: date | None) -> "Piece":
        """Returns it with a new deadline. That answers a request for time, and the unit then sees it as new."""
        if self.request is None or self.is_sent_back:
            return replace(self, due=day)
        note = f"Được gia hạn đến {day:%d/%m/%Y}" if day else "Được bỏ hạn"  # for the follow-up register too
        return replace(self, due=day, request=None, state="new", note=note)
