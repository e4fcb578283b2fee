"""Requests that are made of other decisions, each of which keeps its own line in the history."""

from app.office.dispatch import orders
from app.office.dispatch.division import DrawSlip, Order, Share
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from nlp.records import replace


def confirm_as_told(
    workspace: Workspace, entry: Entry, draw_slip: DrawSlip, order: Order, leader: str, said: str
) -> Entry:
    """Dispatches, having first recorded the leader's name and instruction where they are new."""
    leader, said = leader.strip(), said.strip()
    if said and (leader, said) != (entry.leader or "", entry.instruction):
        entry = orders.record_instruction(workspace, entry, leader, said)
    elif leader and leader != entry.leader:
        entry = orders.wait_for_leader(workspace, entry, leader)
    return orders.confirm(workspace, entry, draw_slip, order)


def give_to(workspace: Workspace, entry: Entry, draw_slip: DrawSlip, lead: Share, said: str) -> Entry:
    """Dispatches one of several entries to one unit. Without new ones, it keeps its deadline and instruction."""
    order = Order(replace(lead, due=lead.due or entry.due))
    return confirm_as_told(workspace, entry, draw_slip, order, entry.leader or "", said)


def take_back(workspace: Workspace, entry: Entry) -> Entry:
    """Undoes the dispatch, submission, filing or return that left it as it is."""
    if entry.status in ("pending", "dispatched"):
        return orders.recall(workspace, entry)
    return orders.reopen(workspace, entry)
