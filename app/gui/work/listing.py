"""The list of pieces of work. Only the rows scrolled to are loaded, and never in the window's thread."""

from datetime import date
from typing import Any

from PySide6.QtCore import QAbstractListModel, QItemSelection, QItemSelectionModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui.background import Task
from app.gui.document.findings.facts import stamp_name
from app.gui.inbox import words, work_words
from app.gui.inbox.list.card import PADDING, paint_badge, paint_text
from app.gui.session import Session
from app.gui.widgets.basic import ROOT, Index, tip
from app.gui.widgets.theme import colours, icon
from app.office.reports.matters import number_in
from app.office.work import lists
from app.office.work.lists import WorkLine, WorkQuery

_BATCH = 100
_LINES = 3
_Select = QItemSelectionModel.SelectionFlag


class _Rows(QAbstractListModel):
    more_wanted = Signal()

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.lines: list[WorkLine] = []
        self.wanted = _BATCH
        self.query = WorkQuery()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def canFetchMore(self, parent: Index) -> bool:
        return len(self.lines) == self.wanted

    def fetchMore(self, parent: Index) -> None:
        self.wanted += _BATCH
        self.more_wanted.emit()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        line = self.lines[index.row()]
        parts = (line.piece.task, words.title(line.entry), line.piece.unit_name, work_words.standing(line.piece).words)
        text = "\n".join(filter(None, parts))
        return tip(text) if role == Qt.ItemDataRole.ToolTipRole else text


class _Card(QStyledItemDelegate):
    """Paints a piece as three lines: which document, what is to be done, and how it stands."""

    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, _LINES * option.fontMetrics.height() + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, area, today = self._rows.lines[index.row()], option.rect, date.today()
        piece, entry, standing = line.piece, line.entry, work_words.standing(line.piece)
        is_urgent = piece.is_open and entry.urgency is not None
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.fillRect(area, QColor(colours().accent_wash if chosen else colours().surface))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours().hover))
        if is_urgent or piece.is_overdue(today):
            painter.fillRect(area.left(), area.top(), 3, area.height() - 1, QColor(colours().danger))
        small, strong = QFont(option.font), QFont(option.font)
        small.setPointSizeF(option.font.pointSizeF() - 0.8)
        strong.setWeight(QFont.Weight.DemiBold)
        height = option.fontMetrics.height()
        first, second, third = (
            QRect(area.left() + 11, area.top() + PADDING + number * height, area.width() - 19, height)
            for number in range(_LINES)
        )

        if is_urgent:
            paint_badge(painter, first, stamp_name(entry.urgency or "").upper(), "danger", small)
        paint_text(painter, first, number_in(entry, today.year), "text", strong)
        paint_text(painter, first, entry.symbol or "", "muted", small)
        paint_text(painter, first, words.title(entry) if piece.task else words.brief(entry.issuer), "muted", small)

        paint_text(
            painter, second, work_words.what(piece, entry), "text", strong if piece.state == "new" else option.font
        )

        paint_badge(painter, third, *work_words.deadline(piece, entry, today), small)
        icon(standing.icon, standing.tone).paint(painter, third.left(), third.center().y() - 7, 15, 15)
        third.setLeft(third.left() + 20)
        query = self._rows.query
        if query.unit or piece.request:  # among all the office's work the icon says it, and the unit needs the room
            paint_text(painter, third, standing.words, standing.tone, small)
        if piece.role == "supporting":
            paint_text(painter, third, self.tr("Phối hợp"), "text", small)
        if not query.person:
            holder = piece.person_name if query.unit else words.brief(piece.unit_name)
            paint_text(painter, third, holder or "", "muted", small)
        painter.restore()


class WorkList(QListView):
    loaded = Signal(bool)  # true for the first rows of another query
    picked = Signal()  # the selection changed, other than by a reload

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.hint = ""  # shown while there is no row
        self._session = session
        self._rows = _Rows(self)
        self._query: WorkQuery | None = None
        self._task: Task | None = None
        self.is_fresh = False  # another query was asked for, and its rows have not come yet
        self._restoring = False
        self.setModel(self._rows)
        self.setItemDelegate(_Card(self._rows))
        self.setAccessibleName(self.tr("Danh sách việc"))
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._rows.more_wanted.connect(self.refresh)

    @property
    def lines(self) -> list[WorkLine]:
        return self._rows.lines

    @property
    def chosen(self) -> list[WorkLine]:
        return [self.lines[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    def show_query(self, query: WorkQuery) -> None:
        self._query, self.is_fresh = query, True
        self._rows.wanted, self._rows.query = _BATCH, query
        self.refresh()

    def refresh(self) -> None:
        """A load that began earlier is dropped, as it may bring back rows that this desk has just changed."""
        if self._task:
            self._task.cancel()
        if query := self._query:
            session, limit = self._session, self._rows.wanted
            self._task = session.background.start(
                lambda _: lists.find(session.workspace, query, limit=limit),
                then=self._take,
                failed=session.notified.emit,
                owner=self,
                queue="work",
            )

    def pick(self, row: int) -> None:
        if 0 <= row < len(self.lines):
            self.selectionModel().setCurrentIndex(self._rows.index(row), _Select.ClearAndSelect)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._restoring:
            self.picked.emit()

    def keyboardSearch(self, search: str) -> None:
        """A stray letter must not jump to other work."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.lines and not self.is_fresh:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                area = self.viewport().rect().adjusted(24, 0, -24, 0)
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)

    def _take(self, lines: list[WorkLine]) -> None:
        fresh, self.is_fresh = self.is_fresh, False
        kept = set() if fresh else {(line.entry.id, line.piece.id) for line in self.chosen}
        top = 0 if fresh else self.verticalScrollBar().value()
        self._restoring = True
        self._rows.beginResetModel()
        self._rows.lines = lines
        self._rows.endResetModel()
        for row, line in enumerate(lines):
            if (line.entry.id, line.piece.id) in kept:
                self.selectionModel().setCurrentIndex(self._rows.index(row), _Select.Select)
        self._restoring = False
        self.doItemsLayout()
        self.verticalScrollBar().setValue(top)
        self.loaded.emit(fresh)
