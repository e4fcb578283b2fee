"""A list whose rows have an icon, a title, and under it a few words on how the thing stands."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui.language import tr
from app.gui.widgets.basic import Index, tip
from app.gui.widgets.theme import colours, icon

if TYPE_CHECKING:
    from routing_rules.decision import Decision

_ICON, _TONE, _WORDS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1, Qt.ItemDataRole.AccessibleDescriptionRole


class Status(NamedTuple):
    icon: str
    tone: str
    words: str

    @classmethod
    def of(cls, decision: "Decision") -> "Status":
        words = decision.lead.name if decision.lead else tr("Chưa xác định được nơi xử lý")
        return cls("sure", "good", words) if decision.status == "routed" else cls("question", "warning", words)


class _Row(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, 2 * option.fontMetrics.height() + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, metrics, palette = option.rect, option.fontMetrics, colours()
        chosen = option.state & QStyle.StateFlag.State_Selected
        if chosen or option.state & QStyle.StateFlag.State_MouseOver:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.accent_wash if chosen else palette.hover))
            painter.drawRoundedRect(area.adjusted(0, 1, 0, -1), 8, 8)
        icon(index.data(_ICON), index.data(_TONE)).paint(painter, area.left() + 8, area.top() + 7, 18, 18)
        line = QRect(area.left() + 32, area.top() + 7, area.width() - 38, metrics.height())
        under = palette.danger if index.data(_TONE) == "danger" else palette.muted
        for text, colour, cut in (
            (index.data(), palette.text, option.textElideMode),
            (index.data(_WORDS), under, Qt.TextElideMode.ElideRight),
        ):
            painter.setPen(QColor(colour))
            painter.drawText(line, Qt.TextFlag.TextSingleLine, metrics.elidedText(text, cut, line.width()))
            line.translate(0, metrics.height())


class StatusList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setProperty("kind", "bare")
        self.setAccessibleName(name)
        self.setItemDelegate(_Row(self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def add(self, title: str, status: Status) -> None:
        self.addItem(title)
        self.set_status(self.count() - 1, status)

    def set_status(self, row: int, status: Status) -> None:
        item = self.item(row)
        for role, value in zip((_ICON, _TONE, _WORDS), status, strict=True):
            item.setData(role, value)
        item.setToolTip(tip(f"{item.text()}\n{status.words}"))
