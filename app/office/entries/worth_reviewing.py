"""Which documents a model would learn most from, for the time that they take to review."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from app.office.entries.dossier import load_dossier
from app.office.workflow import TABLE, Action
from app.office.workspace import Workspace
from app.store.packing import unpack
from app.store.rows.entries import ENTRIES, entry_of
from app.store.rows.entry import Conflict, Entry
from app.store.tables import corrections, entries, predictions
from nlp.directory.words import phrase_spelling
from nlp.spans import DOUBTFUL_BELOW, Span

_NEWEST = 500  # entries whose spans are counted
_READ = 60  # of those, the ones whose text is loaded
_OFFERED = 20
_OPENING = 2000  # what it costs to take up any document, in letters of reading


@dataclass(frozen=True, slots=True)
class Candidate:
    entry: Entry
    doubts: tuple[str, ...]  # the different words of which the model is unsure, the least sure first
    corrections: int  # steps that people have taken in it
    letters: int


def worth_reviewing(workspace: Workspace) -> list[Candidate]:
    """Returns unreviewed documents, the best first: uncertainty sampling, with a greedy choice for variety.

    A doubt counts once for each of the documents that share it, and not at all once an earlier offer has it. So of
    ten letters from one template, only one is offered. A correction shows a sure mistake, and counts as a doubt.
    """
    candidates = [each for entry_id in _most_doubtful(workspace) if (each := _candidate(workspace, entry_id))]
    left = {each: set(map(phrase_spelling, each.doubts)) for each in candidates}
    weights = Counter(doubt for doubts in left.values() for doubt in doubts)

    def worth(candidate: Candidate) -> float:
        gain = sum(weights[doubt] for doubt in left[candidate]) + candidate.corrections
        return gain / (candidate.letters + _OPENING)

    offered: list[Candidate] = []
    while left and len(offered) < _OFFERED and worth(best := max(left, key=worth)):
        offered.append(best)
        for doubt in left.pop(best):
            weights[doubt] = 0
    return offered


def reviewed_entries(workspace: Workspace) -> list[Entry]:
    """Returns the entries that are marked as reviewed, newest first."""
    with workspace.database.reading() as connection:
        return list(map(entry_of, connection.execute(ENTRIES.where(entries.c.reviewed).order_by(entries.c.id.desc()))))


def _most_doubtful(workspace: Workspace) -> list[int]:
    """Returns the ids of the entries with the most doubts for their length, judged from their spans alone."""
    is_begun = entries.c.id.in_(select(corrections.c.entry_id).where(corrections.c.reading_id.is_not(None)))
    tagged = (
        select(entries.c.id, predictions.c.spans, predictions.c.amended, is_begun.label("is_begun"))
        .join_from(entries, predictions, entries.c.prediction_id == predictions.c.id)
        .where(~entries.c.reviewed, entries.c.status.in_(TABLE[Action.CORRECT].starts))
    )
    with workspace.database.reading() as connection:
        rows = connection.execute(tagged.order_by(entries.c.id.desc()).limit(_NEWEST)).all()
    density = {}
    for row in rows:
        spans = unpack(row.amended or row.spans, tuple[Span, ...])
        doubts = sum(span.confidence < DOUBTFUL_BELOW for span in spans) + row.is_begun
        if doubts:
            density[row.id] = doubts / ((spans[-1].end if spans else 0) + _OPENING)
    return sorted(density, key=lambda entry_id: -density[entry_id])[:_READ]


def _candidate(workspace: Workspace, entry_id: int) -> Candidate | None:
    """None where it was removed meanwhile."""
    with suppress(Conflict), workspace.database.reading() as connection:
        dossier = load_dossier(connection, entry_id)
        text = dossier.document.text
        unsure = sorted((span.confidence, span) for span in dossier.spans() if span.confidence < DOUBTFUL_BELOW)
        doubts = dict.fromkeys(text[span.start : span.end].replace("\n", " ") for _, span in unsure)
        steps = sum(bool(change.removed or change.added) for change in dossier.changes)
        return Candidate(dossier.entry, tuple(doubts), steps, len(text))
    return None
