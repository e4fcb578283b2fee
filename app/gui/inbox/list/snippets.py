"""For each row in sight, the first passage in which the search matched."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from app.gui.background import Task
from app.gui.session import Session
from app.office.entries.dossier import load_dossier
from app.office.entries.matches import Passage, matches_in
from app.office.workspace import Workspace
from app.store.rows.entry import Entry


@dataclass(frozen=True, slots=True)
class Snippet:
    attachment: str | None = None  # the name of the file, where that is not the main one
    passage: Passage | None = None  # None where only the header or a file's name matched


class Snippets(QObject):
    loaded = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.sought = ""
        self._session = session
        self._known: dict[int, Snippet] = {}
        self._tasks: list[Task] = []

    def seek(self, sought: str) -> None:
        """Forgets what was found for another search."""
        if sought != self.sought:
            for task in self._tasks:
                task.cancel()
            self.sought, self._known, self._tasks = sought, {}, []

    def of(self, entry: Entry) -> Snippet:
        """Returns an empty one until `loaded` says that it is there."""
        if entry.status == "secret":
            return Snippet()
        if entry.id not in self._known:
            self._known[entry.id], session, sought = Snippet(), self._session, self.sought
            task = session.background.start(
                lambda _: _first(session.workspace, entry.id, sought),
                then=partial(self._take, entry.id),
                failed=lambda _: None,  # it is told if and when the entry is opened
                owner=self,
                queue="snippets",
            )
            self._tasks.append(task)
        return self._known[entry.id]

    def _take(self, entry_id: int, snippet: Snippet) -> None:
        self._known[entry_id] = snippet
        self.loaded.emit()


def _first(workspace: Workspace, entry_id: int, sought: str) -> Snippet:
    with workspace.database.reading() as connection:
        files = load_dossier(connection, entry_id).files
    found = matches_in(files, sought)
    for match in found:
        if match.places:
            return Snippet(match.name if match.file else None, next(match.passages(lead_in=16)))
    return Snippet(found[0].name if found else None)
