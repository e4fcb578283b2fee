"""A table of plain text that is only read."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QTableView

from app.gui.widgets.basic import ROOT, Index, tip
from app.gui.widgets.theme import colours

Tones = Mapping[tuple[int, int], str]  # the colours of some cells, by row and column

_HEADING_PADDING = 20
_LEAST_FREE_WIDTH = 180


class _Rows(QAbstractTableModel):
    def __init__(self, headings: Sequence[str], parent: QTableView) -> None:
        super().__init__(parent)
        self.headings = headings
        self.rows: Sequence[Sequence[str]] = []
        self.tones: Tones = {}
        self.hints: Sequence[str] = ()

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
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(getattr(colours(), self.tones.get((index.row(), index.column()), "text")))
        if role == Qt.ItemDataRole.ToolTipRole:
            hint = self.hints[index.row()] if self.hints else ""
            return tip(f"{self.rows[index.row()][index.column()]}\n{hint}".strip())
        return None


class Grid(QTableView):
    def __init__(self, widths: dict[str, int | None], lines: int = 1) -> None:
        """`widths` by heading. A column without one takes the room that is left. None cuts its heading."""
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
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self._free = [number for number, width in enumerate(widths.values()) if not width]
        for number, (heading, width) in enumerate(widths.items()):
            header.resizeSection(number, max(width or 0, heading_width(self, heading)))

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        return self._rows.rows

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        share_out(self, self._free)

    def show_rows(self, rows: Sequence[Sequence[str]], tones: Tones | None = None, hints: Sequence[str] = ()) -> None:
        """`hints` has a line for the tooltips of each row."""
        self._rows.tones, self._rows.hints = tones or {}, hints
        if rows != self.rows:
            top = self.verticalScrollBar().value()
            self._rows.beginResetModel()
            self._rows.rows = rows
            self._rows.endResetModel()
            self.updateGeometries()
            self.verticalScrollBar().setValue(top)


def heading_width(table: QTableView, heading: str) -> int:
    """Returns the width that a column needs for its heading, as the theme draws it."""
    strong = QFont(table.font())
    strong.setWeight(QFont.Weight.DemiBold)
    return QFontMetrics(strong).horizontalAdvance(heading) + _HEADING_PADDING


def share_out(table: QTableView, free: Sequence[int]) -> None:
    """Gives these columns the room that the others leave. In a narrow window the table scrolls instead."""
    header = table.horizontalHeader()
    left = table.viewport().width() - header.length() + sum(map(header.sectionSize, free))
    for number in free:
        header.resizeSection(number, max(_LEAST_FREE_WIDTH, left // len(free)))
