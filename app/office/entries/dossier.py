"""All that is stored about one entry's content, and the facts that follow from it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Unpack

import msgspec
from sqlalchemy import ColumnElement, Connection, Integer, bindparam, delete, func, insert, select, update

from app.office import pipeline
from app.office.entries.corrections import Change, corrected_header, corrected_spans, linked_names
from app.office.entries.task_edits import TaskEdit, answers_in, corrected_tasks, first_due, without_copies
from app.office.entries.teaching import teaching_of
from app.office.knowledge import topic_of
from app.office.pipeline import Analysis, Prediction, Progress
from app.office.remembering import remember
from app.store import search
from app.store.originals import checksum_of
from app.store.packing import from_json, pack, to_json, unpack
from app.store.rows import laws, stacks
from app.store.rows.entries import Columns, HeaderColumns, SuggestedColumns, fetch_all, store
from app.store.rows.entry import URGENCIES, Entry
from app.store.rows.stacks import Stack
from app.store.tables import AnyRow, citations, corrections, entries, files, predictions, readings, suggestions
from nlp.assembly import from_text
from nlp.directory.directory import Directory
from nlp.document import Document
from nlp.extraction import Extraction, Header
from nlp.facts.header.issuer import registered_issuer
from nlp.grammar.document_numbers import number_key
from nlp.records import replace
from nlp.spans import AGENCY, Span
from nlp.text.spelling import fold
from routing_rules.context import Context
from routing_rules.decision import Decision
from routing_rules.letters.answers import Answers

if TYPE_CHECKING:
    from nlp.tagging.tagger import Tagger

_IDS = bindparam("ids", type_=Integer, expanding=True)
_FILES = (
    select(files, readings.c.id.label("reading_id"), readings.c.document)
    .outerjoin_from(files, readings)
    .where(files.c.entry_id.in_(_IDS))
    .order_by(files.c.position, readings.c.id)
)
_PREDICTIONS = (
    select(predictions, entries.c.id.label("entry_id"))
    .join(entries, entries.c.prediction_id == predictions.c.id)
    .where(entries.c.id.in_(_IDS))
)
_CORRECTIONS = select(corrections).where(corrections.c.entry_id.in_(_IDS)).order_by(corrections.c.id)
_SUGGESTIONS = select(suggestions.c.entry_id, suggestions.c.decision, suggestions.c.parts).where(
    suggestions.c.entry_id.in_(_IDS)
)


class Suggestion(NamedTuple):
    """The decisions that are stored for an entry."""

    decision: Decision | None
    part_decisions: tuple[Decision, ...]


@dataclass(frozen=True, slots=True)
class File:
    id: int
    name: str
    checksum: str | None  # None until it is taken in
    reading_id: int | None = None
    document: Document | None = None  # without text, for an attachment that could not be read
    screened: bool = True  # False until it is taken in, and for what format 0001 took in


@dataclass(frozen=True, slots=True)
class Step:
    id: int
    change: Change
    undone: bool


@dataclass(frozen=True, slots=True)
class _Corrections:
    """An entry's changes, as the pipeline asks for them."""

    changes: list[Change]

    def spans(self, predicted: Sequence[Span]) -> list[Span]:
        return corrected_spans(predicted, self.changes)

    def header(self, read: Header) -> Header:
        # A document with a stamp is stored only once a person has said that the stamp was misread.
        return corrected_header(replace(read, secrecy=None), self.changes)

    def names(self) -> dict[str, str]:
        return linked_names(self.changes)

    def tasks(self, found: Decision) -> Decision:
        return corrected_tasks(without_copies(found), self._task_edits())

    def answers(self) -> Answers:
        return answers_in(self._task_edits())

    def _task_edits(self) -> list[TaskEdit]:
        return [edit for change in self.changes for edit in change.tasks]


@dataclass(frozen=True, slots=True)
class Dossier:
    entry: Entry
    files: tuple[File, ...]  # the main one first
    prediction: Prediction | None
    steps: tuple[Step, ...]  # oldest first; those that are undone come last
    stacks: tuple[Stack, ...] = ()  # from which it was split

    @property
    def document(self) -> Document:
        """Empty for an entry whose main file is missing or unread."""
        return (self.files[0].document if self.files else None) or from_text("")

    @property
    def changes(self) -> list[Change]:
        return [step.change for step in self.steps if not step.undone]

    @property
    def _file_name(self) -> str:
        return self.files[0].name if self.files else ""

    def spans(self) -> list[Span]:
        return corrected_spans(self.prediction.offered if self.prediction else (), self.changes)

    def extraction(self) -> Extraction:
        corrections = _Corrections(self.changes)
        return pipeline.extract(self.document, self.prediction, corrections, self._file_name, self.entry.arrived)

    def analysis(self, context: Context, tagger: "Tagger | None" = None, progress: Progress | None = None) -> Analysis:
        """Decides anew. With a `tagger`, a text that this model has not seen is tagged first."""
        return pipeline.run(
            self.document,
            replace(context, entry=self.entry.id),
            tagger,
            prediction=self.prediction,
            corrections=_Corrections(self.changes),
            file_name=self._file_name,
            attachments=[(file.name, file.document) for file in self.files[1:] if file.document],
            received=self.entry.arrived,
            progress=progress,
        )


def load_dossier(connection: Connection, entry_id: int) -> Dossier:
    return load_dossiers(connection, [entry_id])[0]


def load_dossiers(connection: Connection, entry_ids: Sequence[int]) -> list[Dossier]:
    """Returns them in the order given, with as few queries as one takes."""
    wanted = {"ids": entry_ids}
    latest: defaultdict[int, dict[int, AnyRow]] = defaultdict(dict)  # each file's last reading
    for row in connection.execute(_FILES, wanted):
        latest[row.entry_id][row.id] = row
    predicted = {row.entry_id: _prediction(row) for row in connection.execute(_PREDICTIONS, wanted)}
    steps = defaultdict(list)
    for row in connection.execute(_CORRECTIONS, wanted):
        steps[row.entry_id].append(Step(row.id, msgspec.convert(row.change, Change), row.undone))
    wholes = stacks.of_entries(connection, entry_ids)
    return [
        Dossier(
            entry,
            tuple(map(_file, latest[entry.id].values())),
            predicted.get(entry.id),
            tuple(steps[entry.id]),
            tuple(wholes[entry.id]),
        )
        for entry in fetch_all(connection, entry_ids)
    ]


def stored_decision(connection: Connection, entry_id: int) -> Decision | None:
    return dict(decisions_where(connection, entries.c.id == entry_id)).get(entry_id)


def stored_suggestions(connection: Connection, entry_ids: Sequence[int]) -> dict[int, Suggestion]:
    """Returns one for each id, which is empty where nothing is stored."""
    found = dict.fromkeys(entry_ids, Suggestion(None, ()))
    for entry_id, decision, parts in connection.execute(_SUGGESTIONS, {"ids": entry_ids}):
        whole = from_json(decision, Decision) if decision else None
        found[entry_id] = Suggestion(whole, from_json(parts or (), tuple[Decision, ...]))
    return found


def decisions_where(connection: Connection, wanted: ColumnElement[bool]) -> Iterator[tuple[int, Decision]]:
    """Yields the id and the stored decision of every entry that meets a condition."""
    stored = select(suggestions.c.entry_id, suggestions.c.decision).join(entries).where(wanted)
    for entry_id, decision in connection.execute(stored):
        yield entry_id, from_json(decision, Decision)


def save_part_decisions(connection: Connection, entry_id: int, decisions: Sequence[Decision]) -> None:
    connection.execute(update(suggestions).where(suggestions.c.entry_id == entry_id).values(parts=to_json(decisions)))


def add_file(connection: Connection, entry_id: int, name: str, data: bytes, document: Document | None) -> File:
    """Lists a file that has been screened and copied in, after the entry's others."""
    position = connection.scalar(select(func.count()).where(files.c.entry_id == entry_id))
    checksum = checksum_of(data)
    values = insert(files).values(
        entry_id=entry_id, position=position, name=name, checksum=checksum, screened=checksum, size=len(data)
    )
    file_id = connection.execute(values.returning(files.c.id)).scalar_one()
    reading_id = save_reading(connection, file_id, document) if document else None
    return File(file_id, name, checksum, reading_id, document)


def save_reading(connection: Connection, file_id: int, document: Document) -> int:
    values = insert(readings).values(file_id=file_id, document=pack(document))
    return int(connection.execute(values.returning(readings.c.id)).scalar_one())


def save_prediction(connection: Connection, reading_id: int | None, prediction: Prediction) -> int:
    values = insert(predictions).values(
        reading_id=reading_id, model=prediction.model, spans=pack(prediction.spans), amended=_amended(prediction)
    )
    return int(connection.execute(values.returning(predictions.c.id)).scalar_one())


def save_amendment(connection: Connection, entry_id: int, prediction: Prediction) -> None:
    """Stores what the remembered names now make of the entry's prediction."""
    own = select(entries.c.prediction_id).where(entries.c.id == entry_id).scalar_subquery()
    connection.execute(update(predictions).where(predictions.c.id == own).values(amended=_amended(prediction)))


def settle(
    connection: Connection, dossier: Dossier, analysis: Analysis, context: Context, **values: Unpack[Columns]
) -> Entry:
    """Stores what follows from a new reading, model, rule or correction. A person's decision is left as it is."""
    entry, extraction, decision = dossier.entry, analysis.extraction, analysis.decision
    for table in (suggestions, citations):
        connection.execute(delete(table).where(table.c.entry_id == entry.id))
    connection.execute(
        insert(suggestions).values(
            entry_id=entry.id,
            decision=to_json(decision),
            parts=to_json(analysis.part_decisions),
            model=analysis.prediction and analysis.prediction.model,
            rules=str(context.revision),
            topic=topic_of(extraction, context),
        )
    )
    cited = {(number_key(each.number or ""), each.issued) for each in extraction.citations}
    if rows := [{"entry_id": entry.id, "symbol_key": key, "issued": day} for key, day in cited if key]:
        connection.execute(insert(citations), rows)
    if any(step.change.removed or step.change.added for step in dossier.steps):
        remember(connection, entry.id, dossier.document.text)
    if entry.status != "kept":
        search.put(connection, entry.id, _terms(dossier, analysis))
        laws.put_teaching(connection, entry.id, teaching_of(extraction, context, partial(laws.fetch, connection)))
    if entry.status in ("reading", "review", "routed", "waiting", "kept"):
        values = {**suggested_columns(entry, decision), **values}
    values = {**values, **header_columns(extraction.header)}
    return store(connection, entry.id, **values)


def suggested_columns(entry: Entry, decision: Decision) -> SuggestedColumns:
    lead = decision.lead
    days = {kind: [each.day for each in decision.deadlines if each.kind == kind] for kind in ("due", "meeting")}
    cycles = (task for task in decision.tasks if task.repeats and task.role == "lead")
    days["due"] += filter(None, (first_due(task, entry.arrived) for task in cycles))
    sure = decision.status == "routed" and "suggestion" not in entry.waived
    return {
        "status": entry.status if entry.status in ("waiting", "kept") else "routed" if sure else "review",
        "lead_id": lead.id if lead else None,
        "lead_name": lead.name if lead else None,
        "confidence": float(lead.confidence) if lead else None,
        "due": entry.due if "due" in entry.waived else min(days["due"], default=None),
        "meeting": min(days["meeting"], default=None),
    }


def header_columns(header: Header) -> HeaderColumns:
    symbol, subject = (each.text if each else None for each in (header.number, header.subject))
    issuer = registered_issuer(header)
    return {
        "kind": header.kind,
        "symbol": symbol,
        "symbol_key": number_key(symbol or ""),
        "issued": header.issued,
        "issuer": issuer,
        "issuer_key": fold(issuer or "").replace("uy ban nhan dan", "ubnd") or None,
        "subject": subject,
        "urgency": URGENCIES.index(header.urgency),
        "doubtful": header.doubtful,
    }


def _file(row: AnyRow) -> File:
    document = unpack(row.document, Document) if row.document else None
    screened = row.checksum is not None and row.screened == row.checksum
    return File(row.id, row.name, row.checksum, row.reading_id, document, screened)


def _amended(prediction: Prediction) -> bytes | None:
    return None if prediction.amended is None else pack(prediction.amended)


def _prediction(row: AnyRow) -> Prediction:
    amended = unpack(row.amended, tuple[Span, ...]) if row.amended else None
    return Prediction(row.model, unpack(row.spans, tuple[Span, ...]), amended)


def _terms(dossier: Dossier, analysis: Analysis) -> set[str]:
    extraction, text = analysis.extraction, analysis.document.text
    header = extraction.header
    written = [each.text for each in (header.number, header.issuer, header.subject) if each]
    texts = [part for file in dossier.files for part in (file.name, file.document.text if file.document else "")]
    cited = [f"{text[each.start : each.end]} {each.title or ''}" for each in extraction.citations]
    cited += [f"{each.kind or ''} {each.number}" for each in extraction.citations if each.number]  # without "số"
    agencies = [text[span.start : span.end] for span in extraction.spans if span.label == AGENCY]
    agencies += [header.issuer.text] if header.issuer else []
    return (
        search.terms_of("text", (*written, *texts, *set(cited)))
        | search.terms_of("cited", set(cited))
        | search.terms_of("agency", _with_todays_names(set(agencies)))
    )


def _with_todays_names(names: set[str]) -> set[str]:
    """So that "Sở Tài chính" finds "Sở KH&ĐT", and "Ủy ban nhân dân" finds "UBND"."""
    directory = Directory.bundled()
    links = filter(None, map(directory.link, names))
    return names | {agency.name for link in links if (agency := directory.today(link).settled)}
