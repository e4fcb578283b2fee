"""Where a document goes, and why."""

from datetime import date, time
from typing import Literal

from msgspec import Struct

from nlp.extraction import Cycle, Excerpt
from nlp.messages import Reason
from routing_rules.destination_id import DestinationId

ADDED = -1  # the number of a task that a person added


class Offer(Struct, frozen=True):
    id: str  # a DestinationId as it is stored and printed; stable between runs and releases
    name: str  # "Sở Tài chính tỉnh Thái Nguyên"
    body: str  # today's name of the kind of body, with its level and without its place: "Sở Tài chính"
    confidence: float
    reasons: tuple[Reason, ...] = ()

    @property
    def destination(self) -> DestinationId:
        return DestinationId.parse(self.id)

    def repeats(self, other: "Offer") -> bool:
        """The same, or the same without its place: "Sở Y tế" adds nothing after "Sở Y tế tỉnh Lào Cai"."""
        return self.destination.covers(other.destination)


class Deadline(Struct, frozen=True):
    kind: Literal["due", "meeting", "limit"]  # a procedure's limit says when a file would be due, and binds nobody
    day: date
    at: time | None
    reason: Reason  # says what it was counted from
    place: str | None = None  # of a meeting


class OurTask(Struct, frozen=True):
    """A task that falls to this office."""

    number: int  # its place among the `tasks` of its file's Extraction, from 0
    role: Literal["lead", "supporting"]
    work: Excerpt  # what is to be done, and where in its file that stands
    due: date | None = None  # as written, or counted from a period
    at: time | None = None
    repeats: Cycle | None = None
    attachment: str | None = None  # the name of its file, where that is not the main one
    led_by: tuple[str, ...] = ()  # as written, where we only support it


class Decision(Struct, frozen=True):
    status: Literal["routed", "review"] = "review"
    lead: Offer | None = None
    supporting: tuple[Offer, ...] = ()
    alternatives: tuple[Offer, ...] = ()  # other candidates for the lead, best first
    desk: Offer | None = None  # where the applicant hands the file in
    duty: Literal["act", "informed"] | None = None  # of this office, for an incoming document
    doubts: tuple[Reason, ...] = ()  # why a person must look, and what to ask
    deadlines: tuple[Deadline, ...] = ()
    tasks: tuple[OurTask, ...] = ()

    @property
    def outcome(self) -> tuple[str, str | None, frozenset[str]]:
        """Where the document would go, and whether unasked: the status, the lead and the supporting units."""
        return self.status, self.lead.id if self.lead else None, frozenset(offer.id for offer in self.supporting)
