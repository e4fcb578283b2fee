"""Which entries go out together when a clerk sends all that is sure."""

from dataclasses import dataclass

from sqlalchemy import select

from app.office.entries import inbox
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from app.store.tables import entries, suggestions
from routing_rules.destination_id import DestinationId
from routing_rules.procedures.ours import falls_to_us

_MOST_AT_ONCE = 1000


@dataclass(frozen=True, slots=True)
class Sweep:
    entries: list[Entry]  # oldest first
    left: int  # sure procedures of other bodies


def sure_post(workspace: Workspace) -> Sweep:
    """Returns the sure entries, without the procedures of other bodies: each of those needs a word of its own."""
    sure = inbox.page(workspace, inbox.Query(("routed",), descending=False), limit=_MOST_AT_ONCE).entries
    topics = select(entries.c.id, suggestions.c.topic).join(suggestions).where(entries.c.status == "routed")
    with workspace.database.reading() as connection:
        letters = {row.id for row in connection.execute(topics) if "subject" in row.topic}
    context = workspace.context()
    leads = {entry.lead_id or "" for entry in sure}
    ours = {lead for lead in leads if falls_to_us(DestinationId.parse(lead), context)}
    going = [entry for entry in sure if entry.id in letters or entry.lead_id in ours]
    return Sweep(going, len(sure) - len(going))
