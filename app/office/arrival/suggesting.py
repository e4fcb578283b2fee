"""Takes a registered entry through the pipeline and stores its suggestion. What is stored is not done again."""

import threading

from sqlalchemy import Connection, select, update

from app.office.arrival.screening import Incoming, Progress, screen
from app.office.entries.dossier import (
    Dossier,
    load_dossier,
    save_amendment,
    save_prediction,
    save_reading,
    settle,
    stored_suggestions,
)
from app.office.entries.late_files import bring_back, news_in, with_news
from app.office.entries.teaching import attachments_teachings
from app.office.knowledge import is_current
from app.office.laws.cited import fetcher
from app.office.pipeline import Analysis
from app.office.workspace import Workspace
from app.store import queue
from app.store.queue import Job
from app.store.rows import laws
from app.store.rows.entries import Columns, fetch
from app.store.rows.entry import UNDECIDED
from app.store.rows.history import record
from app.store.rows.routing_tables import AGENCY_NAMES, AgencyName
from app.store.tables import agency_names, files
from nlp.directory.directory import Directory
from nlp.messages import say
from nlp.reading.isolation import Readers
from nlp.records import replace

_LONGEST_NAME = 200


def suggest(workspace: Workspace, readers: Readers, job: Job, progress: Progress, cancel: threading.Event) -> None:
    """Does a job on a registered entry. Raises Secret or UnreadableFile only for files that format 0001 took in."""
    with workspace.database.reading() as connection:
        dossier = load_dossier(connection, job.entry_id)
        decision, part_decisions = stored_suggestions(connection, [job.entry_id])[job.entry_id]
    if not all(file.screened for file in dossier.files):
        _screen_late(workspace, readers, job, dossier, progress, cancel)
        return
    entry, context = dossier.entry, workspace.context()
    has_text = bool(dossier.document.text)
    tagger = workspace.tagger() if has_text and not entry.reviewed and job.kind != "relearn" else None
    analysis = dossier.analysis(context, tagger, lambda done, total: progress(done / max(total, 1)))
    undecided = entry.status in ("reading", *UNDECIDED)
    news = None
    if decision and not undecided:  # it only got a file: what was on offer when a person decided stays
        news = news_in(analysis, decision, dossier, context) if job.kind == "read" else None
        kept = with_news(decision, news) if news else decision
        analysis = replace(analysis, decision=kept, part_decisions=part_decisions)
    before, prediction = dossier.prediction, analysis.prediction
    same = prediction is before and (analysis.decision, analysis.part_decisions) == (decision, part_decisions)
    if job.kind == "relearn":  # nearly every decision moves a confidence a little
        same = decision is not None and analysis.decision.outcome == decision.outcome
    new_files = [file.document for file in dossier.files] if job.kind == "read" else []
    teachings = attachments_teachings(new_files, context, fetcher(workspace))
    with workspace.database.writing() as connection:
        queue.finish(connection, job)
        unchanged = fetch(connection, entry.id).version == entry.version
        if not unchanged or not is_current(connection, context):
            queue.put(connection, entry.id, job.kind)  # someone was quicker
            return
        if job.kind != "read" and same:
            return  # a new version would only get in the way of whoever has it open
        values: Columns = {"cause": None} if undecided else {}
        if prediction and (before is None or prediction.model != before.model):
            values["prediction_id"] = save_prediction(connection, dossier.files[0].reading_id, prediction)
        elif prediction and prediction is not before:
            save_amendment(connection, entry.id, prediction)
        entry = settle(connection, dossier, analysis, context, **values)
        if news:
            bring_back(connection, entry, analysis.decision, news)
        for teaching in teachings:
            laws.put_teaching(connection, entry.id, teaching)
        if undecided:
            lead = analysis.decision.lead
            text = say("Gợi ý nơi nhận: {name}", name=lead.name) if lead else say("Chưa gợi ý được nơi nhận")
            record(connection, entry.id, None, "suggested", text)
        _note_unknown_names(connection, analysis)


def _screen_late(
    workspace: Workspace, readers: Readers, job: Job, dossier: Dossier, progress: Progress, cancel: threading.Event
) -> None:
    """Screens and reads the files that format 0001 copied after a look at their first page, and queues the job anew."""
    entry = dossier.entry
    old = [file for file in dossier.files if not file.screened]
    incoming = [Incoming(file.name, workspace.originals.read(file.checksum or ""), file.document) for file in old]
    # What could not be looked into has been at the desk ever since, unless the entry was never read.
    waived = entry.waived if entry.status == "reading" else (*entry.waived, "unreadable")
    incoming = screen(readers, incoming, waived, progress=progress, cancel=cancel)
    with workspace.database.writing() as connection:
        queue.finish(connection, job)
        for stored, file in zip(old, incoming, strict=True):
            connection.execute(update(files).where(files.c.id == stored.id).values(screened=stored.checksum))
            if file.document and not stored.document:
                save_reading(connection, stored.id, file.document)
        queue.put(connection, entry.id, job.kind)


def _note_unknown_names(connection: Connection, analysis: Analysis) -> None:
    procedures = [each.procedure for each in (analysis.extraction, *analysis.extraction.parts) if each.procedure]
    for name in {agency.text for procedure in procedures for agency in procedure.competent_agencies}:
        link = Directory.bundled().link(name)
        if len(name) > _LONGEST_NAME or (link and link.bodies):
            continue
        if not connection.scalar(select(agency_names.c.name).where(agency_names.c.name == name)):
            AGENCY_NAMES.write(connection, AgencyName(name), "admin", None)
