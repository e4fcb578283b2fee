"""The list of entries: narrow cards beside a document, or a table across the page. One selection serves both."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from app.gui.inbox.list.card import PADDING, Card, lines_in
from app.gui.inbox.list.listing import COLUMNS, Listing
from app.gui.widgets.grid import heading_width, share_out
from app.gui.widgets.theme import colours
from app.store.rows.entry import Entry

_WIDTHS = {"number": 76, "arrived": 84, "symbol": 124, "issuer": 150, "urgency": 80, "due": 116, "status": 136}
_DESTINATION_WIDTH = 190
_Select = QItemSelectionModel.SelectionFlag


class EntryTable(QTableView):
    picked = Signal()  # the selection changed, other than by a reload

    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self.listing = listing
        self.wide = False
        self.hint = ""  # shown while there is no row
        self._kept: tuple[int | None, set[int], int] = None, set(), 0
        self._restoring = False
        self.setModel(listing)
        self.setAccessibleName(self.tr("Danh sách văn bản đến"))
        self.setItemDelegateForColumn(0, Card(listing))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.sectionPressed.disconnect()  # a click sorts, and selects nothing
        for number, name in enumerate(COLUMNS):
            heading = listing.headerData(number, Qt.Orientation.Horizontal) or ""
            header.resizeSection(number, max(_WIDTHS.get(name, _DESTINATION_WIDTH), heading_width(self, heading)))
        header.setSectionResizeMode(COLUMNS.index("card"), QHeaderView.ResizeMode.Stretch)
        listing.modelAboutToBeReset.connect(self._keep_place)
        listing.modelReset.connect(self._restore_place)
        listing.loaded.connect(lambda: self.viewport().update())
        listing.snippets.loaded.connect(lambda: self.viewport().update())
        self.set_wide(False)

    @property
    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.listing.entries[index.row()] if index.isValid() else None

    @property
    def chosen(self) -> list[Entry]:
        ranges = self.selectionModel().selection()
        rows = {row for number in range(ranges.count()) for row in _rows(ranges, number)}
        return [self.listing.entries[row] for row in sorted(rows)]

    def set_wide(self, wide: bool) -> None:
        self.wide = wide
        for number in range(len(COLUMNS)):
            self.setColumnHidden(number, wide == (number == 0))
        self.horizontalHeader().setVisible(wide)
        self.setAlternatingRowColors(wide)
        self._fit_rows()
        self._fit_columns()
        if self.currentIndex().isValid():
            self.selectionModel().setCurrentIndex(index := self._index(self.currentIndex().row()), _Select.NoUpdate)
            self.scrollTo(index)

    def pick(self, row: int) -> None:
        self.selectionModel().setCurrentIndex(self._index(row), _Select.ClearAndSelect | _Select.Rows)

    def mark(self, entry_id: int | None) -> None:
        """Select it if it is listed, and nothing otherwise, without telling anyone."""
        self._select(entry_id, {entry_id} if entry_id else set())

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._restoring:
            self.picked.emit()

    def moveCursor(self, step: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        """Home and End go by rows, as there is nothing to choose within one."""
        if step in (QTableView.CursorAction.MoveHome, QTableView.CursorAction.MoveEnd):
            modifiers = Qt.KeyboardModifier.ControlModifier
        elif step == QTableView.CursorAction.MoveDown and not self.selectionModel().hasSelection():
            return self._index(0)
        return super().moveCursor(step, modifiers)

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not jump to another document."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.listing.entries:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(24, 0, -24, 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_rows(self) -> None:
        lines = 1 if self.wide else lines_in(self.listing)
        self.verticalHeader().setDefaultSectionSize(lines * self.fontMetrics().height() + 2 * PADDING)

    def _fit_columns(self) -> None:
        if self.wide:
            share_out(self, [COLUMNS.index("subject")])

    def _index(self, row: int) -> QModelIndex:
        return self.listing.index(row, int(self.wide))

    def _keep_place(self) -> None:
        current = self.current.id if self.current else None
        self._kept = current, {entry.id for entry in self.chosen}, self.verticalScrollBar().value()

    def _restore_place(self) -> None:
        current, chosen, top = self._kept
        self._fit_rows()
        self._select(current, chosen)
        self.updateGeometries()
        self.verticalScrollBar().setValue(top)

    def _select(self, current: int | None, chosen: set[int]) -> None:
        selection, row = QItemSelection(), self.listing.row_of(current)
        for number, entry in enumerate(self.listing.entries):
            if entry.id in chosen:
                selection.select(self.listing.index(number, 0), self.listing.index(number, len(COLUMNS) - 1))
        self._restoring = True
        self.selectionModel().setCurrentIndex(QModelIndex() if row is None else self._index(row), _Select.NoUpdate)
        self.selectionModel().select(selection, _Select.ClearAndSelect)
        self._restoring = False


def _rows(selection: QItemSelection, number: int) -> range:
    return range(selection.at(number).top(), selection.at(number).bottom() + 1)
