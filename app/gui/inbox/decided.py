"""What the card above a document shows once a person has decided it, in place of the suggestion."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import cast

from app.gui.inbox import words
from app.gui.language import tr, translated
from app.gui.widgets.basic import Item, Label, Tone, caption, row
from app.gui.widgets.days import day_text
from app.office.dispatch.division import our_days
from app.office.dispatch.orders import Assignment
from app.store.rows.entry import Entry, Status
from routing_rules.decision import Decision

DECIDED: tuple[Status, ...] = ("pending", "dispatched", "recalling", "done", "filed", "returned", "deleted")


def decided_card(entry: Entry, assignments: Sequence[Assignment], late: Decision | None) -> Iterator[Item]:
    """Who has the document and by when, or that it was filed, returned or deleted."""
    standing = words.standing(entry)
    badge = Label(standing.words, "badge", cast(Tone, standing.tone))
    yield row(Label(tr("ĐÃ QUYẾT ĐỊNH"), "caption"), None, badge, spacing=4)
    yield Label(entry.lead_name or standing.words, "heading", wrap=True)
    if late:
        yield from (Label(each, "notice", "warning") for each in (*_ungiven(late, entry), *late_remarks(late)))
    if entry.due:
        past = [Label(tr("Đã qua"), "badge", "danger")] if entry.is_overdue(date.today()) else []
        yield row(Label(tr("Hạn: {when}").format(when=day_text(entry.due)), "strong", wrap=True), *past)
    if entry.meeting:
        yield Label(tr("Họp: {when}").format(when=day_text(entry.meeting)), "strong", wrap=True)
    if supporting := [each.share for each in assignments if each.role == "supporting"]:
        yield caption(tr("PHỐI HỢP"))
        for task in supporting:
            due = tr(", hạn {day}").format(day=day_text(task.due)) if task.due else ""
            yield Label(task.name + due, wrap=True)
    if entry.instruction:
        yield caption(tr("Ý KIẾN CHỈ ĐẠO"))
        yield Label(entry.instruction, wrap=True)


def late_remarks(late: Decision) -> list[str]:
    """Returns what a file that came after the dispatch holds besides its tasks: questions, meetings and other dates."""
    of_tasks = {task.due for task in late.tasks}
    dates = [each.reason for each in late.deadlines if each.kind == "meeting" or each.day not in of_tasks]
    return [translated(each.text) for each in (*late.doubts, *dates)]


def _ungiven(late: Decision, entry: Entry) -> Iterator[str]:
    if first := min(our_days(late.tasks, entry.arrived), default=None):
        text = tr("Tệp mới đính kèm có {count} việc mới hoặc đổi hạn, hạn sớm nhất là {day}.")
        yield text.format(count=len(late.tasks), day=day_text(first))
    elif late.tasks:
        yield tr("Tệp mới đính kèm có {count} việc mới hoặc đổi hạn.").format(count=len(late.tasks))
