"""What a change of rules or units would have done to the stored documents."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from app.office.entries.dossier import Dossier, load_dossier
from app.office.pipeline import Analysis
from app.office.workspace import Workspace
from app.store.rows.entry import Conflict, Entry
from app.store.tables import entries, suggestions
from nlp.records import replace
from routing_rules.context import Context
from routing_rules.decision import Decision


@dataclass(frozen=True, slots=True)
class Difference:
    entry: Entry
    before: Decision
    after: Decision


@dataclass(frozen=True, slots=True)
class Preview:
    total: int
    seen: int = 0
    matched: int = 0  # documents that the change concerns, such as those for which a changed rule holds, or held
    differences: tuple[Difference, ...] = ()


def compare(
    workspace: Workspace, now: Context, then: Context, concerns: Callable[[Dossier], bool] = lambda _: True
) -> Iterator[Preview]:
    """Yields the result so far after each stored document, from the newest. Nothing is saved."""
    suggested = select(entries.c.id).join(suggestions, suggestions.c.entry_id == entries.c.id)
    with workspace.database.reading() as connection:
        ids = connection.scalars(suggested.order_by(entries.c.id.desc())).all()
    preview = Preview(len(ids))
    yield preview
    for entry_id in ids:
        with suppress(Conflict):  # it was dismissed meanwhile
            with workspace.database.reading() as connection:
                dossier = load_dossier(connection, entry_id)
            if concerns(dossier):
                found = _difference(dossier.entry, dossier.analysis(now), dossier.analysis(then))
                preview = replace(preview, matched=preview.matched + 1, differences=preview.differences + found)
        preview = replace(preview, seen=preview.seen + 1)
        yield preview


def _difference(entry: Entry, before: Analysis, after: Analysis) -> tuple[Difference, ...]:
    """For the file, or else for the first of its procedures that changes."""
    pairs = zip((before.decision, *before.part_decisions), (after.decision, *after.part_decisions), strict=True)
    return tuple(Difference(entry, old, new) for old, new in pairs if old.outcome != new.outcome)[:1]
