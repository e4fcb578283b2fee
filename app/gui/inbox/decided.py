"""What the card above a document shows once a person has decided it, in place of the suggestion."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import cast

from app.gui.inbox import words
from app.gui.language import tr
from app.gui.widgets.basic import Item, Label, Tone, caption, row
from app.gui.widgets.days import day_text
from app.office.dispatch.orders import Assignment
from app.store.rows.entry import Entry, Status

DECIDED: tuple[Status, ...] = ("pending", "dispatched", "recalling", "done", "filed", "returned", "deleted")


def decided_card(entry: Entry, assignments: Sequence[Assignment]) -> Iterator[Item]:
    """Who has the document and by when, or that it was filed, returned or deleted."""
    standing = words.standing(entry)
    badge = Label(standing.words, "badge", cast(Tone, standing.tone))
    yield row(Label(tr("ĐÃ QUYẾT ĐỊNH"), "caption"), None, badge, spacing=4)
    yield Label(entry.lead_name or standing.words, "heading", wrap=True)
    if entry.due:
        late = [Label(tr("Đã qua"), "badge", "danger")] if entry.is_overdue(date.today()) else []
        yield row(Label(tr("Hạn: {when}").format(when=day_text(entry.due)), "strong", wrap=True), *late)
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
