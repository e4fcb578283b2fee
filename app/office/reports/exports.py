"""The entities and decisions of a period's documents, for other programs. Each export counts its rows."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from app.office.dispatch.checking import unchecked
from app.office.dispatch.orders import Assignment, assignments_where
from app.office.entries import review
from app.office.entries.dossier import Dossier, decisions_where, load_dossier, load_dossiers
from app.office.laws.cited import laws_cited
from app.office.reports.public import Json, analysis_json, citations_json, line
from app.office.reports.register import arrived_within, registered
from app.office.reports.spreadsheets import Cell, write_csv
from app.office.workspace import Workspace
from app.store.batches import batches
from app.store.files import replacing
from app.store.rows.entry import HELD, Entry
from routing_rules.decision import Decision

_KEY = ("year", "incoming_number", "file")
_ENTITY = ("start", "end", "label", "text", "confidence", "source", "reviewed")
_DECISION = (
    *("arrived", "kind", "number", "issued", "issuer", "subject", "status"),
    *("suggested", "confidence", "suggestion_status", "lead", "supporting", "due", "sent_on", "unchecked"),
)
_NO_SUGGESTION = (None, None, None)
_ENTRIES_AT_ONCE = 25  # each comes with all its text


def entities_csv(workspace: Workspace, first: date, last: date, path: Path) -> int:
    rows: list[tuple[Cell, ...]] = []
    for dossier in _dossiers(workspace, first, last):
        entry, text = dossier.entry, dossier.document.text
        by_people = {span for change in dossier.changes for span in change.added}
        for span in dossier.spans():
            place = (span.start, span.end, span.label, text[span.start : span.end])
            source = "person" if span in by_people else "model"
            rows.append((*_key(entry), *place, round(span.confidence, 4), source, int(entry.reviewed)))
    write_csv(path, _KEY + _ENTITY, rows)
    return len(rows)


def decisions_csv(workspace: Workspace, first: date, last: date, path: Path) -> int:
    rows: list[tuple[Cell, ...]] = []
    period = arrived_within(first, last)
    assignments = assignments_where(workspace, period)
    with workspace.database.reading() as connection:
        suggestions = {entry_id: _suggestion(each) for entry_id, each in decisions_where(connection, period)}
    for entry in _entries(workspace, first, last):
        names = [each.share.name for each in assignments[entry.id]]
        header = (entry.arrived, entry.kind, entry.symbol, entry.issued, entry.issuer, entry.subject, entry.status)
        suggestion = suggestions.get(entry.id, _NO_SUGGESTION)
        given = ("".join(names[:1]), "; ".join(names[1:]), entry.due, entry.sent_on)
        rows.append((*_key(entry), *header, *suggestion, *given, "; ".join(unchecked(entry))))
    write_csv(path, _KEY + _DECISION, rows)
    return len(rows)


def json_lines(workspace: Workspace, first: date, last: date, path: Path) -> int:
    """Each line is that of `vanthu route --json`, with corrections applied and the register's facts under `entry`."""
    count, context = 0, workspace.context()
    assignments = assignments_where(workspace, arrived_within(first, last))
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="\n") as file:
        for opened in _reviews(workspace, first, last):
            entry, analysis = opened.entry, opened.analysis
            fields = analysis_json(analysis, laws_cited(workspace, analysis.extraction, context))
            print(
                line({"file": entry.file_name, **fields, "entry": entry_json(entry, assignments[entry.id])}), file=file
            )
            count += 1
    return count


def entry_json(entry: Entry, assignments: Sequence[Assignment]) -> Json:
    names = ("id", "year", "arrived", "status", "cause", "due", "leader", "instruction", "sent_on", "note", "reviewed")
    return {
        **{name: getattr(entry, name) for name in names},
        "incoming_number": entry.incoming_number or None,
        "assignments": [
            {
                "id": each.share.destination_id,
                "name": each.share.name,
                "role": each.role,
                "due": each.share.due,
                "state": each.state,
            }
            for each in assignments
        ],
    }


def stored_citations(workspace: Workspace, entry: Entry) -> list[Json] | None:
    """Returns an entry's citations with their laws. None for one that is held, or not yet read."""
    if not entry.registered or entry.status in ("reading", *HELD):
        return None
    with workspace.database.reading() as connection:
        dossier = load_dossier(connection, entry.id)
    extraction = dossier.extraction()
    return citations_json(extraction.citations, laws_cited(workspace, extraction))


def _entries(workspace: Workspace, first: date, last: date) -> Iterator[Entry]:
    with workspace.database.reading() as connection:
        found = registered(connection, first, last)
    return (entry for entry in found if entry.status not in ("deleted", "secret"))


def _batches(workspace: Workspace, first: date, last: date) -> list[list[int]]:
    return batches((entry.id for entry in _entries(workspace, first, last)), _ENTRIES_AT_ONCE)


def _dossiers(workspace: Workspace, first: date, last: date) -> Iterator[Dossier]:
    for ids in _batches(workspace, first, last):
        with workspace.database.reading() as connection:
            dossiers = load_dossiers(connection, ids)
        yield from dossiers


def _reviews(workspace: Workspace, first: date, last: date) -> Iterator[review.Review]:
    for ids in _batches(workspace, first, last):
        yield from review.load_all(workspace, ids)


def _suggestion(decision: Decision) -> tuple[Cell, ...]:
    offer = decision.lead
    return (offer.name, round(offer.confidence, 4), decision.status) if offer else _NO_SUGGESTION


def _key(entry: Entry) -> tuple[Cell, ...]:
    return entry.year, entry.incoming_number, entry.file_name
