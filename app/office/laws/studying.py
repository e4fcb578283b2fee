"""Goes over the entries that were registered before they could teach, or under another office's name.

It works from the stored text and spans, so it needs no model, and it leaves the entries as they are.
"""

import time
from contextlib import suppress

from sqlalchemy import delete, select

from app.office.entries.dossier import load_dossier
from app.office.entries.teaching import attachments_teachings, teaching_of
from app.office.laws.cited import fetcher
from app.office.pipeline import own_fault
from app.office.workspace import Workspace
from app.store.rows import laws
from app.store.rows.entries import fetch
from app.store.rows.entry import Conflict, Entry
from app.store.rows.laws import Teaching
from app.store.tables import unstudied
from nlp.messages import UserError

_MOST_AT_ONCE = 200
_SECONDS_AT_ONCE = 0.5


def study_some(workspace: Workspace) -> bool:
    """Studies the newest such entries for about half a second. Returns False once none is left."""
    with workspace.database.reading() as connection:
        newest = select(unstudied.c.entry_id).order_by(unstudied.c.entry_id.desc()).limit(_MOST_AT_ONCE)
        ids = connection.scalars(newest).all()
    if not ids:
        return False
    office = workspace.context().office
    studied, until = [], time.monotonic() + _SECONDS_AT_ONCE
    for entry_id in ids:
        with suppress(Conflict):  # it was removed meanwhile
            studied.append(_study(workspace, entry_id))
        if time.monotonic() > until:
            break
    if workspace.context().office != office:
        return True
    with workspace.database.writing() as connection:
        for entry, teachings in studied:
            with suppress(Conflict):
                if fetch(connection, entry.id).version == entry.version:  # else it waits for the next turn
                    connection.execute(delete(unstudied).where(unstudied.c.entry_id == entry.id))
                    for teaching in teachings:
                        laws.put_teaching(connection, entry.id, teaching)
    return True


def _study(workspace: Workspace, entry_id: int) -> tuple[Entry, list[Teaching]]:
    with workspace.database.reading() as connection:
        dossier = load_dossier(connection, entry_id)
    context, stored = workspace.context(), fetcher(workspace)
    try:
        main = teaching_of(dossier.extraction(), context, stored)
        return dossier.entry, [main, *attachments_teachings([each.document for each in dossier.files], context, stored)]
    except UserError:
        raise
    except Exception as error:  # a fault of ours costs one document's lessons, not those of all the rest
        own_fault(error)
        return dossier.entry, []
