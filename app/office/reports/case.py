"""All that the office has on one entry: its text, who has it, linked letters, and its history."""

from contextlib import suppress
from dataclasses import dataclass

from app.office.arrival import numbering
from app.office.dispatch import orders
from app.office.entries import inbox, review
from app.office.workspace import Workspace
from app.store.rows import history
from app.store.rows.entry import Conflict
from app.store.rows.late import late_of
from app.store.rows.piece import Piece
from app.store.rows.pieces import pieces_of
from routing_rules.decision import Decision


@dataclass(frozen=True, slots=True)
class Case:
    review: review.Review
    assignments: list[orders.Assignment]
    pieces: list[Piece]
    cited: list[inbox.Link]
    citing: list[inbox.Link]
    events: list[history.Event]
    companion: bool
    late: Decision | None  # what files that came after the dispatch ask, while that waits for a person

    @classmethod
    def load(cls, workspace: Workspace, entry_id: int, known: "Case | None") -> "Case | None":
        """None where the entry is gone. Its text is not worked through again while `known` is up to date."""
        with suppress(Conflict):
            entry = inbox.get(workspace, entry_id)
            unchanged = known and (known.review.entry.id, known.review.entry.version) == (entry_id, entry.version)
            stored = known.review if known and unchanged else review.load(workspace, entry_id)
            with workspace.database.reading() as connection:
                pieces, late = pieces_of(connection, entry_id), late_of(connection, entry_id)
            return cls(
                stored,
                orders.assignments_of(workspace, entry),
                pieces,
                inbox.cited_by(workspace, entry),
                inbox.citing(workspace, entry),
                history.history(workspace.database, entry_id),
                numbering.is_companion(workspace),
                late,
            )
        return None
