"""The inbox's rows. Only those scrolled to are loaded, and never in the window's thread."""

from datetime import date
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt, Signal
from PySide6.QtGui import QColor

from app.gui.background import Task
from app.gui.document.findings.facts import stamp_name
from app.gui.inbox import words
from app.gui.inbox.list.snippets import Snippets
from app.gui.session import Session
from app.gui.widgets.basic import ROOT, Index, tip
from app.gui.widgets.days import day_text
from app.gui.widgets.theme import colours, icon
from app.office.entries import inbox
from app.office.entries.inbox import Page, Query
from app.office.reports.matters import number_in
from app.store.rows.entry import UNFINISHED, Entry

# The first column is the whole entry as a card. The others make up the wide table.
COLUMNS = ("card", "number", "arrived", "symbol", "issuer", "subject", "urgency", "due", "status", "destination")
_BATCH = 200
_LARGEST_BATCH = 2000


class Listing(QAbstractTableModel):
    loaded = Signal(bool)  # true for the first rows of another query

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self.total = 0
        self.query = Query()
        self.snippets = Snippets(session, self)
        self._session = session
        self._shown: Query | None = None
        self._wanted = _BATCH
        self._task: Task | None = None
        self._outdated = False

    def show(self, query: Query) -> None:
        self.query, self._wanted, self._shown = query, _BATCH, None
        if self._task:
            self._task.cancel()
        self.refresh()

    def refresh(self) -> None:
        """However often this is called, one load runs and at most one waits."""
        self._outdated = True
        if self._task is None:
            self._load()

    def take_note(self, changed: list[Entry]) -> None:
        """Of this desk's own writes, at once. A load that began before them would bring the old rows back."""
        by_id = {entry.id: entry for entry in changed}
        self.entries = [by_id.get(entry.id, entry) for entry in self.entries]
        if self._task:
            self._task.cancel()
        self.refresh()

    def row_of(self, entry_id: int | None) -> int | None:
        return next((row for row, entry in enumerate(self.entries) if entry.id == entry_id), None)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(COLUMNS)

    def canFetchMore(self, parent: Index) -> bool:
        return self._wanted <= len(self.entries) < self.total

    def fetchMore(self, parent: Index) -> None:
        self._wanted = len(self.entries) + _BATCH
        self.refresh()

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        return {
            "number": self.tr("Số đến"),
            "arrived": self.tr("Ngày đến"),
            "symbol": self.tr("Số, ký hiệu"),
            "issuer": self.tr("Tác giả"),
            "subject": self.tr("Trích yếu"),
            "urgency": self.tr("Độ khẩn"),
            "due": self.tr("Thời hạn"),
            "status": self.tr("Trạng thái"),
            "destination": self.tr("Nơi xử lý"),
        }.get(COLUMNS[section])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in _ROLES:
            return None
        entry, column = self.entries[index.row()], COLUMNS[index.column()]
        if role == Qt.ItemDataRole.DecorationRole:
            return icon(*words.standing(entry)[:2]) if column == "status" else None
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(getattr(colours(), _tone(entry, column)))
        return tip(_text(entry, column)) if role == Qt.ItemDataRole.ToolTipRole else _text(entry, column)

    def _load(self) -> None:
        self._outdated = False
        query, wanted = self.query, self._wanted

        def work(task: Task) -> Page:
            found: dict[int, Entry] = {}  # by id, as a row may move from one batch into the next meanwhile
            for offset in range(0, wanted, _LARGEST_BATCH):
                page = inbox.page(self._session.workspace, query, offset, min(_LARGEST_BATCH, wanted - offset))
                found |= {entry.id: entry for entry in page.entries}
            return Page(list(found.values()), page.total)

        self._task = self._session.background.start(
            work, then=self._take, failed=self._session.notified.emit, ended=self._ended, owner=self, queue="listing"
        )

    def _take(self, page: Page) -> None:
        fresh, self._shown, self.total = self._shown is None, self.query, page.total
        had = len(self.entries)
        self.snippets.seek(self.query.text or self.query.cited or self.query.agency)
        if fresh or [each.id for each in page.entries[:had]] != [each.id for each in self.entries]:
            self.beginResetModel()
            self.entries = page.entries
            self.endResetModel()
        else:
            if len(page.entries) > had:
                self.beginInsertRows(ROOT, had, len(page.entries) - 1)
                self.entries = page.entries
                self.endInsertRows()
            self.entries = page.entries
        self.loaded.emit(fresh)

    def _ended(self) -> None:
        self._task = None
        if self._outdated:
            self._load()


_ROLES = {
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.DecorationRole,
    Qt.ItemDataRole.ForegroundRole,
    Qt.ItemDataRole.ToolTipRole,
}


def _text(entry: Entry, column: str) -> str:
    match column:
        case "card":
            lines = (entry.symbol, entry.issuer, words.title(entry), words.standing(entry).words)
            return "\n".join(filter(None, (*lines, words.whereabouts(entry))))
        case "number":
            return number_in(entry, date.today().year)
        case "arrived":
            return day_text(entry.arrived)
        case "symbol":
            return (entry.symbol or "") + (" ?" if "number" in entry.doubtful else "")
        case "issuer":
            return words.brief(entry.issuer)
        case "subject":
            return words.title(entry)
        case "urgency":
            return stamp_name(entry.urgency or "").capitalize()
        case "due":
            return words.deadline(entry, date.today())[0]
        case "status":
            return words.standing(entry).words
        case _:
            return words.whereabouts(entry)


def _tone(entry: Entry, column: str) -> str:
    match column:
        case "urgency":
            return "danger" if entry.status in UNFINISHED else "muted"
        case "due":
            return words.deadline(entry, date.today())[1]
        case "status":
            return words.standing(entry).tone
        case "arrived" | "issuer":
            return "muted"
        case _:
            return "text"
