"""The history page: who did what in the whole office, newest first."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.gui.background import Task
from app.gui.inbox import words
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Index, Label, button, column, row
from app.gui.widgets.grid import Grid
from app.office.entries import inbox
from app.store.rows.history import Event, history

_BATCH = 500


class HistoryPage(QWidget):
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._events: list[Event] = []
        self._limit = _BATCH
        self._task: Task | None = None
        widths: dict[str, int | None] = {
            self.tr("Lúc"): 128,
            self.tr("Người làm"): 130,
            self.tr("Văn bản"): 170,
            self.tr("Việc"): None,
        }
        self.grid = Grid(widths)
        self.older = button(self.tr("Xem cũ hơn"), self._show_older, "down")
        hint = Label(self.tr("Bấm đúp vào một dòng để mở văn bản."), "muted")
        heading = row(Label(self.tr("Nhật ký"), "heading"), hint, None, self.older, spacing=16)
        self.setLayout(column(heading, self.grid, margin=12))
        self.grid.activated.connect(self._open)
        session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        if self._task:
            self._task.cancel()
        session = self._session
        self._task = session.background.start(
            self._load, then=self._show, failed=session.notified.emit, owner=self, queue="history"
        )

    def _load(self, task: Task) -> tuple[list[Event], list[list[str]]]:
        workspace = self._session.workspace
        events = history(workspace.database, limit=self._limit)
        about = inbox.get_all(workspace, {event.entry_id for event in events if event.entry_id})
        names: dict[int | None, str] = {entry.id: words.short_name(entry) for entry in about}
        return events, [
            [
                f"{event.at:%d/%m/%Y %H:%M}",
                event.name or self.tr("Phần mềm"),
                names.get(event.entry_id, ""),
                translated(event.text),
            ]
            for event in events
        ]

    def _show(self, loaded: tuple[list[Event], list[list[str]]]) -> None:
        self._events, rows = loaded
        self.grid.show_rows(rows, hints=[words.basis(event) for event in self._events])
        self.older.setEnabled(len(rows) >= self._limit)

    def _show_older(self) -> None:
        self._limit += _BATCH
        self._refresh()

    def _open(self, index: Index) -> None:
        if entry_id := self._events[index.row()].entry_id:
            self.entry_wanted.emit(entry_id)
