"""What a document's citations point to. It is worked out whenever it is shown, and so is never out of date."""

from collections.abc import Collection, Iterable
from datetime import date

from msgspec import Struct
from sqlalchemy import Connection, select

from app.office.entries.inbox import Link
from app.office.workspace import Workspace
from app.store import tables
from app.store.rows import laws
from app.store.rows.entries import ENTRIES, entry_of
from app.store.rows.entry import Entry
from app.store.tables import entries, lessons, mentions
from nlp.extraction import Extraction
from routing_rules.context import Context
from routing_rules.laws.identity import Mention
from routing_rules.laws.law import Law
from routing_rules.laws.resolving import Fetch, Laws, Resolved, Resolver, Stored, successors

MOST_LISTED = 500


class Holdings(Struct, frozen=True):
    """What the office has on one cited document."""

    itself: tuple[Link, ...] = ()  # the entries that hold it
    citing: tuple[Link, ...] = ()  # the newest, up to MOST_LISTED
    citing_count: int = 0
    teacher: Entry | None = None  # the entry from which its end was learned
    successors: tuple[Law, ...] = ()
    saved_on: date | None = None  # when an admin last corrected or imported its row


def laws_cited(workspace: Workspace, extraction: Extraction, context: Context | None = None) -> Laws:
    """Returns every citation with its law. A `context` is needed only to read as another office."""
    context = context or workspace.context()
    return Resolver(extraction, context.directory, context.office, fetcher(workspace)).resolve()


def fetcher(workspace: Workspace) -> Fetch:
    def fetch(wanted: Collection[str]) -> dict[str, Stored]:
        with workspace.database.reading() as connection:
            return laws.fetch(connection, wanted)

    return fetch


def holdings(workspace: Workspace, cited: Resolved, seen_in: int | None = None) -> Holdings:
    """`seen_in` is the id of the entry that the citation stands in, which is left out of the lists."""
    key, law = cited.key, cited.law
    later = successors(key, law, fetcher(workspace)) if key and law else []
    with workspace.database.reading() as connection:
        itself, citing = (_matches(connection, cited.mentions, own) for own in (True, False))
        for found in (itself, citing):
            found.pop(seen_in or 0, None)
        return Holdings(
            _links(connection, itself),
            _links(connection, citing),
            len(citing),
            _teacher(connection, key, law) if key and law and law.basis == "post" else None,
            tuple(later),
            connection.scalar(select(tables.laws.c.saved_on).where(tables.laws.c.key == key)),
        )


def _matches(connection: Connection, wanted: Iterable[Mention], own: bool) -> dict[int, bool]:
    """Returns the ids of the entries that are or cite the document, and whether that is certain."""
    certain: dict[int, bool] = {}
    for mention in wanted:
        same_series = select(mentions).join(entries).where(mentions.c.series == mention.series, mentions.c.own == own)
        for row in connection.execute(same_series.where(laws.IN_THE_REGISTER)):
            agrees = mention.agrees(Mention(row.series, row.issued, row.sure))
            if agrees is not False:
                certain[row.entry_id] = certain.get(row.entry_id, False) or agrees is True
    return certain


def _links(connection: Connection, certain: dict[int, bool]) -> tuple[Link, ...]:
    ids = sorted(certain, key=lambda entry_id: (certain[entry_id], entry_id), reverse=True)[:MOST_LISTED]
    found = {row.id: entry_of(row) for row in connection.execute(ENTRIES.where(entries.c.id.in_(ids)))}
    return tuple(Link(found[entry_id], certain[entry_id]) for entry_id in ids)


def _teacher(connection: Connection, key: str, law: Law) -> Entry | None:
    taught = select(lessons).where(lessons.c.key == key, ~lessons.c.rejected).order_by(lessons.c.id)
    ids = [row.entry_id for row in connection.execute(taught) if row.law["evidence"] == law.evidence]
    row = connection.execute(ENTRIES.where(entries.c.id.in_(ids), laws.IN_THE_REGISTER).order_by(entries.c.id)).first()
    return entry_of(row) if row else None
