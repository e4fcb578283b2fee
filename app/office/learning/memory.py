"""What routing has learned of this office, for the admin to see and to take back."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from app.office.arrival import intake
from app.office.setup.tables.names import Names
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows import precedents, verdicts
from app.store.rows.history import record
from app.store.rows.precedents import PastFile
from app.store.rows.verdicts import Audit
from nlp.messages import say
from routing_rules.letters.telling_words import telling_words


@dataclass(frozen=True, slots=True)
class UnitLearned:
    name: str
    letters: int
    words: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Decided:
    entry_id: int
    subject: str  # or a procedure's title
    issuer: str
    lead: str


@dataclass(frozen=True, slots=True)
class Memory:
    audit: Audit
    units: list[UnitLearned]  # the busiest first
    files: list[PastFile]  # these and the decisions are newest first
    decisions: list[Decided]


def recall_all(workspace: Workspace) -> Memory:
    """Returns all that was learned, and how the latest suggestions fared."""
    context = workspace.context()
    with workspace.database.reading() as connection:
        audit, files = verdicts.audit(connection), precedents.learned_files(connection)
    names = Names(context)
    name_of = {unit: names.name(unit) for unit in {each.destination for each in context.precedents}}
    words = telling_words(context)
    counts = Counter(each.destination for each in context.past_letters)
    units = [UnitLearned(name_of[unit], count, words.get(unit, ())) for unit, count in counts.most_common()]
    decisions = [
        Decided(each.entry, each.subject or each.title, each.issuer, name_of[each.destination])
        for each in reversed(context.precedents)
        if each.entry
    ]
    return Memory(audit, units, files, decisions)


def forget_files(workspace: Workspace, ids: Collection[int]) -> None:
    """Forgets the rows of these imported files."""
    with workspace.acting(Action.EDIT_TABLES, slow=True) as connection:
        precedents.forget_past_files(connection, ids)
        record(connection, None, workspace.login, "learned", say("Quên {count} tệp đã học", count=len(ids)))
    intake.reconsider(workspace)


def forget_decisions(workspace: Workspace, entry_ids: Collection[int]) -> None:
    """Stops learning from the decisions on these entries. The dispatches themselves stand."""
    with workspace.acting(Action.EDIT_TABLES) as connection:
        precedents.forget_entries(connection, entry_ids)
        text = say("Quên {count} lần chuyển đã học", count=len(entry_ids))
        record(connection, None, workspace.login, "learned", text)
    intake.reconsider(workspace)


def forget_all(workspace: Workspace) -> None:
    """Forgets every file and decision. The count of changed suggestions stays, and with it any caution."""
    with workspace.acting(Action.EDIT_TABLES, slow=True) as connection:
        precedents.forget_past_files(connection, [each.id for each in precedents.learned_files(connection)])
        precedents.forget_entries(connection, None)
        record(connection, None, workspace.login, "learned", say("Quên mọi điều đã học về cách phân văn bản"))
    intake.reconsider(workspace)
