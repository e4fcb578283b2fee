"""A table of plain text that is only read."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from app.gui.widgets.basic import ROOT, Index, tip


class _Rows(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], parent: QTableView) -> None:
        super().__init__(parent)
        self.headings = headings
        self.rows: Sequence[Sequence[str]] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        named = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self.headings[section] if named else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.rows[index.row()][index.column()]
        return tip(self.rows[index.row()][index.column()]) if role == Qt.ItemDataRole.ToolTipRole else None


class Grid(QTableView):
    def __init__(self, widths: dict[str, int | None], lines: int = 1) -> None:
        """`widths` by heading. A column without one takes the room that is left."""
        super().__init__()
        self._rows = _Rows(list(widths), self)
        self.setModel(self._rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setWordWrap(lines > 1)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(lines * self.fontMetrics().height() + 10)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setHighlightSections(False)
        for number, width in enumerate(widths.values()):
            if width:
                header.resizeSection(number, width)
            else:
                header.setSectionResizeMode(number, QHeaderView.ResizeMode.Stretch)

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        return self._rows.rows

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        if rows != self.rows:
            top = self.verticalScrollBar().value()
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
            self.updateGeometries()
            self.verticalScrollBar().setValue(top)
