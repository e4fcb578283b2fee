"""Reading, tagging and routing a registered entry. Whatever is already stored is not done again."""

import threading
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, insert, select

from app.office.arrival.admission import refuse_stamp
from app.office.entries.dossier import Dossier, File, Prediction, load_dossier, settle, stored_decision
from app.office.pipeline import Analysis, Progress
from app.office.workspace import Workspace
from app.store import queue, settings
from app.store.entries import Columns, fetch
from app.store.entry import UNDECIDED
from app.store.history import record
from app.store.packing import pack
from app.store.queue import Job
from app.store.routing_tables import AGENCY_NAMES, AgencyName
from app.store.tables import agency_names, predictions, readings
from nlp.directory.directory import Directory
from nlp.document import UnreadableFile
from nlp.facts.header.header import read_header
from nlp.messages import say
from nlp.reading.isolation import Readers

_LONGEST_NAME = 200


def process(workspace: Workspace, readers: Readers, job: Job, progress: Progress, cancel: threading.Event) -> None:
    """Raises Stamped or UnreadableFile for a document that must be held."""
    with workspace.database.reading() as connection:
        stored = load_dossier(connection, job.entry_id)
    dossier = _tagged(workspace, _read(workspace, readers, stored, progress, cancel), progress)
    known = workspace.knowledge.current()
    analysis = dossier.analysis(known)
    with workspace.database.writing() as connection:
        queue.finish(connection, job)
        reading_ids = [_reading_id(connection, file) for file in dossier.files]
        unchanged = fetch(connection, job.entry_id).version == stored.entry.version
        if not unchanged or settings.count(connection, settings.ROUTING) != known.rules:
            queue.put(connection, job.entry_id, job.kind)  # someone was quicker; the readings are not lost
            return
        before = stored_decision(connection, job.entry_id)
        if job.kind == "reconsider" and dossier == stored and before == analysis.decision:
            return  # a new version would only get in the way of whoever has it open
        values: Columns = {"cause": None} if stored.entry.status in ("reading", *UNDECIDED) else {}
        if dossier.prediction and dossier.prediction is not stored.prediction:
            values["prediction_id"] = save_prediction(connection, reading_ids[0], dossier.prediction)
        settle(connection, dossier, analysis, known, **values)
        lead = analysis.decision.lead
        text = say("Gợi ý nơi nhận: {name}", name=lead.name) if lead else say("Chưa gợi ý được nơi nhận")
        record(connection, job.entry_id, None, "suggested", text)
        _note_unknown_names(connection, analysis)


def save_prediction(connection: Connection, reading_id: int | None, prediction: Prediction) -> int:
    values = insert(predictions).values(reading_id=reading_id, model=prediction.model, spans=pack(prediction.spans))
    return int(connection.execute(values.returning(predictions.c.id)).scalar_one())


def save_reading(connection: Connection, file: File) -> int:
    values = insert(readings).values(file_id=file.id, document=pack(file.document))
    return int(connection.execute(values.returning(readings.c.id)).scalar_one())


def _reading_id(connection: Connection, file: File) -> int | None:
    return file.reading_id or (save_reading(connection, file) if file.document else None)


def _read(
    workspace: Workspace, readers: Readers, dossier: Dossier, progress: Progress, cancel: threading.Event
) -> Dossier:
    files, entry = list(dossier.files), dossier.entry
    for place, file in enumerate(files):
        if file.document or not file.checksum:
            continue
        try:
            data = workspace.originals.read(file.checksum)
            document = readers.read(data, progress=partial(progress, "reading"), cancel=cancel)
            if "secret" not in entry.waived:
                refuse_stamp(file.name, read_header(document))
        except UnreadableFile:
            if place == 0 and entry.status == "reading":
                raise
        else:
            files[place] = replace(file, document=document)
    return replace(dossier, files=tuple(files))


def _tagged(workspace: Workspace, dossier: Dossier, progress: Progress) -> Dossier:
    if dossier.entry.reviewed or not (dossier.files and dossier.files[0].document):
        return dossier
    from nlp.tagging.entities import find_spans

    tagger = workspace.tagger()
    if dossier.prediction and dossier.prediction.model == tagger.card.id:
        return dossier
    spans = find_spans(dossier.document, tagger, partial(progress, "tagging"))
    return replace(dossier, prediction=Prediction(tagger.card.id, spans))


def _note_unknown_names(connection: Connection, analysis: Analysis) -> None:
    procedures = [each.procedure for each in (analysis.extraction, *analysis.extraction.parts) if each.procedure]
    for name in {agency.text for procedure in procedures for agency in procedure.competent_agencies}:
        link = Directory.bundled().link(name)
        if len(name) > _LONGEST_NAME or (link and link.bodies):
            continue
        if not connection.scalar(select(agency_names.c.name).where(agency_names.c.name == name)):
            AGENCY_NAMES.write(connection, AgencyName(name), "admin", None)
