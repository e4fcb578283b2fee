"""The list of entities, in the order of the text. Choosing one jumps to it."""

from bisect import bisect_left

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from app.gui.document.highlights import Highlights
from app.gui.document.kinds import is_doubtful, paint_chip, tag_font
from app.gui.widgets.basic import Index, tip
from app.gui.widgets.theme import colours, icon
from nlp.spans import Span


class _Spans(QAbstractListModel):
    text = ""
    spans: tuple[Span, ...] = ()

    def __init__(self, highlights: Highlights, parent: QTableView) -> None:
        super().__init__(parent)
        self.highlights = highlights

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.spans)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        span = self.spans[index.row()]
        words = " ".join(self.text[span.start : span.end].split())
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(f"{words}\n{self.highlights.told(span)}")
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self.highlights.told(span)
        return words if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole) else None


class _Row(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, area = index.model(), option.rect
        assert isinstance(model, _Spans)
        span = model.spans[index.row()]
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(colours().accent_wash))
        paint_chip(painter, area.left() + 12, area.center().y() + 1, span.label, colours(), width=38)
        room = area.adjusted(58, 0, -28 if is_doubtful(span) else -8, 0)
        for cited in model.highlights.marked_within(span.start, span.end)[:1]:
            painter.save()
            painter.setFont(tag_font(painter.font(), 10))
            painter.setPen(cited.colour(colours()))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, cited.tag)
            room.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(cited.tag) - 6, 0)
            painter.restore()
        painter.setPen(QColor(colours().text))
        words = option.fontMetrics.elidedText(index.data(), Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, words)
        if is_doubtful(span):
            icon("question", "warning").paint(painter, area.right() - 22, area.center().y() - 7, 16, 16)


class EntityList(QTableView):
    """A table of one column, as Qt's list asks for every row at once and a bundle has tens of thousands."""

    def __init__(self, highlights: Highlights) -> None:
        super().__init__()
        self._highlights = highlights
        self._spans = _Spans(highlights, self)
        self.setModel(self._spans)
        self.setItemDelegate(_Row(self))
        self.setProperty("kind", "bare")
        self.setAccessibleName(self.tr("Danh sách thực thể"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.horizontalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.verticalHeader().hide()
        self.clicked.connect(self._jump)
        self.selectionModel().selectionChanged.connect(self._chosen)
        highlights.spans_changed.connect(self._reload)
        highlights.changed.connect(self._follow)

    def set_text(self, text: str) -> None:
        self._spans.text = text

    def _reload(self) -> None:
        top = self.verticalScrollBar().value() if self._highlights.shown else 0
        self._spans.beginResetModel()
        self._spans.spans = self._highlights.shown
        self._spans.endResetModel()
        self.verticalScrollBar().setValue(top)

    def _chosen(self) -> None:
        for index in self.selectedIndexes():
            if self._spans.spans[index.row()] != self._highlights.current:
                self._jump(index)

    def _jump(self, index: QModelIndex) -> None:
        self._highlights.jump_to(self._spans.spans[index.row()])

    def _follow(self) -> None:
        self.viewport().update()  # the marks of laws come after the spans
        if span := self._highlights.current:
            self.setCurrentIndex(self._spans.index(bisect_left(self._spans.spans, span)))
        else:
            self.clearSelection()
