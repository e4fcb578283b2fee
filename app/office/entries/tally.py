"""How much there is in the inbox, and how much of it is pressing."""

from dataclasses import dataclass

from app.office.entries import inbox
from app.office.entries.inbox import Query
from app.office.workspace import Workspace
from app.store.rows.entry import AT_THE_DESK, Status


@dataclass(frozen=True, slots=True)
class Tally:
    by_status: dict[Status, int]
    leads: dict[str, str]
    at_the_desk: int
    urgent: int
    overdue: int

    @classmethod
    def of(cls, workspace: Workspace) -> "Tally":
        at_the_desk = inbox.page(workspace, Query(AT_THE_DESK, or_late_work=True), limit=0).total
        urgent = inbox.page(workspace, Query(AT_THE_DESK, or_late_work=True, urgency="khẩn"), limit=0).total
        overdue = inbox.page(workspace, Query(overdue=True), limit=0).total
        return cls(inbox.counts(workspace), inbox.leads(workspace), at_the_desk, urgent, overdue)
