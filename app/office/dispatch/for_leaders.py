"""Which leader an entry is for, and what a leader decides in the program."""

from collections.abc import Sequence

from app.office.dispatch import orders
from app.office.dispatch.division import DrawSlip, Order
from app.office.people import leaders
from app.office.workflow import Action, Person
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from nlp.assembly import tidy
from nlp.records import replace
from nlp.text.spelling import fold


def suggested_leader(known: Sequence[Person], entry: Entry) -> Person | None:
    """Returns the one whose field the subject names, or who oversees the suggested unit, or else who has no fields.

    None where that is nobody, or more than one.
    """
    subject, unit = f" {fold(entry.subject or '')} ", fold(entry.lead_name or "")
    by_subject = [each for each in known if any(f" {fold(field)} " in subject for field in each.fields)]
    by_unit = [each for each in known if unit in map(fold, each.fields)]
    by_both = [each for each in by_subject if each in by_unit]
    heads = [each for each in known if not each.fields]
    found = by_both or by_subject or by_unit or heads or known
    return found[0] if len(found) == 1 else None


def submit_as_suggested(workspace: Workspace, entry: Entry) -> Entry:
    """Submits it to its suggested leader or, where there is none, to whichever leader takes it up."""
    leader = suggested_leader(leaders(workspace.database), entry)
    return orders.wait_for_leader(workspace, entry, leader.name if leader else "")


def on_paper(workspace: Workspace, entries: Sequence[Entry]) -> list[tuple[Entry, Order | None]]:
    """Returns each entry with its suggestion and its leader, for the slips. One leader's come together."""
    known, found = leaders(workspace.database), []
    for entry in entries:
        leader = suggested_leader(known, entry)
        named = replace(entry, leader=entry.leader or (leader.name if leader else None))
        found.append((named, orders.suggested_order(workspace, entry)))
    return sorted(found, key=lambda pair: pair[0].leader or "")


def approve(
    workspace: Workspace, entry: Entry, draw_slip: DrawSlip, order: Order | None = None, instruction: str | None = None
) -> Entry:
    """Dispatches a submitted entry in the leader's name: by `order`, or as suggested."""
    said = entry.instruction if instruction is None else tidy(instruction) or None
    signed = replace(entry, leader=workspace.person.name, instruction=said)
    return orders.dispatch(workspace, Action.APPROVE, signed, draw_slip, order)


def file_for_information(workspace: Workspace, entry: Entry, instruction: str = "") -> Entry:
    """Files a submitted entry, keeping what the leader said of it."""
    if tidy(instruction) and tidy(instruction) != entry.instruction:
        entry = orders.record_instruction(workspace, entry, workspace.person.name, instruction)
    return orders.file_for_information(workspace, entry)


def take_back(workspace: Workspace, entry: Entry) -> Entry:
    """Undoes a leader's decision, so that the entry waits for this leader again."""
    if entry.status in ("pending", "dispatched"):
        entry = orders.recall(workspace, entry)
    elif entry.status != "waiting":
        entry = orders.reopen(workspace, entry)
    if entry.status == "recalling":
        return entry
    return orders.wait_for_leader(workspace, entry, workspace.person.name)
