"""A file that was only opened for reading is stored once someone corrects it. It gets no number."""

from datetime import date
from pathlib import Path

from sqlalchemy import Connection, delete, select, update

from app.office.arrival.screening import Incoming, Unchecked, refuse_marked, screen
from app.office.entries import review
from app.office.entries.dossier import Dossier, add_file, save_prediction, settle
from app.office.entries.originals import keep_originals
from app.office.pipeline import Analysis
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows import remembered
from app.store.rows.entries import create, fetch, remove, store
from app.store.rows.history import record
from app.store.tables import corrections, entries, events, files, readings
from nlp.assembly import tidy
from nlp.messages import joined, say
from nlp.reading.isolation import Readers
from nlp.reading.read import load


def keep(workspace: Workspace, readers: Readers, path: Path, analysis: Analysis) -> review.Review:
    """Stores the file with the analysis that is on screen. Raises Secret or Unchecked, as only a clerk can waive."""
    assert analysis.prediction
    file = Incoming(tidy(path.name), load(path), analysis.document)
    with workspace.database.reading() as connection:
        refuse_marked(connection, [file])
    try:
        screen(readers, [file])
    except Unchecked as error:
        raise Unchecked(joined("\n", [error, say("Văn thư cần xem và vào sổ tệp này thì mới sửa được.")])) from None
    context = workspace.context()
    with keep_originals(workspace, [file.data], Action.KEEP) as (connection, [checksum]):
        entry_id = review.entry_with(connection, checksum)
        if not entry_id:
            entry_id = create(connection, "kept", file.name, workspace.login, date.today())
            stored = add_file(connection, entry_id, file.name, file.data, file.document)
            prediction_id = save_prediction(connection, stored.reading_id, analysis.prediction)
            dossier = Dossier(fetch(connection, entry_id), (stored,), analysis.prediction, ())
            settle(connection, dossier, analysis, context, prediction_id=prediction_id)
            record(connection, entry_id, workspace.login, "kept", say("Lưu để sửa, không vào sổ"))
    return review.load(workspace, entry_id)


def take_over(connection: Connection, entry_id: int, file_id: int, checksum: str) -> None:
    """Moves what an officer corrected before the file arrived to its entry, with the text that it points into."""
    kept = connection.execute(
        select(entries, files.c.id.label("file_id"))
        .join(files)
        .where(entries.c.status == "kept", files.c.checksum == checksum)
    ).first()
    if not kept:
        return
    connection.execute(delete(readings).where(readings.c.file_id == file_id))
    connection.execute(update(readings).where(readings.c.file_id == kept.file_id).values(file_id=file_id))
    for table in (corrections, events):
        connection.execute(update(table).where(table.c.entry_id == kept.id).values(entry_id=entry_id))
    remove(connection, kept.id)
    remembered.note_change(connection)
    store(connection, entry_id, prediction_id=kept.prediction_id, reviewed=kept.reviewed)
