"""What the pages of one window share. The slow parts are loaded on first use, after the window is on screen."""

from threading import Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from app.gui.background import Background, Task
from app.office.workflow import Action, Person
from app.store.rows.entry import Entry
from app.store.rows.piece import Piece

if TYPE_CHECKING:
    from app.office.workspace import Workspace
    from nlp.reading.isolation import Readers

_POLL_MILLISECONDS = 2000
# Two for opened files, one to draw pages and one for each lane of the queue. Each starts only when it is needed.
_READING_PROCESSES = 7


class Session(QObject):
    loaded = Signal()  # `person` or `model` is new; from the first time on, `workspace` answers at once
    changed = Signal()  # something was written to the workspace, at this desk or another
    failed = Signal(str)  # the workspace or the model cannot be used
    notified = Signal(str)  # emit a passing remark for the status bar
    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.background = Background(self)
        self.person: Person | None = None  # None until the workspace is open
        self.leaders: list[Person] = []
        self.model: str | None = None
        self._workspace: Workspace | None = None
        self._readers: Readers | None = None
        self._opening, self._starting = Lock(), Lock()
        self._changes: int | None = None
        self._poll = QTimer(self, singleShot=True, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self.look_for_changes)

    @property
    def workspace(self) -> "Workspace":
        with self._opening:
            if self._workspace is None:
                from app.office.workspace import Workspace

                self._workspace = Workspace.open()
            return self._workspace

    @property
    def readers(self) -> "Readers":
        with self._starting:
            if self._readers is None:
                from nlp.reading.isolation import Readers

                self._readers = Readers(_READING_PROCESSES)
                self._readers.warm_up()
            return self._readers

    def may(self, action: Action, entry: Entry | None = None, piece: Piece | None = None) -> bool:
        """Whether to offer it. The use case checks for itself."""
        return self.person is not None and action.allows(self.person, entry, piece)

    def reload(self) -> None:
        """Read again who is at the desk and which model is in use."""

        def work(task: Task) -> str:
            from app.office.people import leaders

            person, known = self.workspace.person, leaders(self.workspace.database)
            task.post(lambda: self._know_people(person, known))
            return self.workspace.tagger().card.name

        self.background.start(work, then=self._know_model, failed=self.failed.emit, queue="session")

    def look_for_changes(self) -> None:
        """Runs every few seconds. Call it after a write, for the other pages to follow at once."""
        self._poll.stop()
        self.background.start(
            lambda _: self.workspace.changes(),
            then=self._count_changes,
            failed=self.notified.emit,
            ended=self._poll.start,
            queue="session",
        )

    def close(self) -> None:
        self.closing.emit()
        self._poll.stop()
        self.background.close()
        for resource in (self._readers, self._workspace):
            if resource:
                resource.close()

    def _know_people(self, person: Person, leaders: list[Person]) -> None:
        self.leaders = leaders
        if self.person is None:
            self.look_for_changes()
        if person != self.person:
            self.person = person
            self.loaded.emit()

    def _know_model(self, name: str) -> None:
        if name != self.model:
            self.model = name
            self.loaded.emit()

    def _count_changes(self, changes: int) -> None:
        before, self._changes = self._changes, changes
        if before not in (None, changes):
            self.reload()
            self.changed.emit()
