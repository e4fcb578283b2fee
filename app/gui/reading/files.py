"""The files that are open, each with how far it has come."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui.background import Task
from app.gui.language import tr
from app.gui.theme import colours, icon

if TYPE_CHECKING:
    from app.gui.document.opened import Opened
    from nlp.document import Document

Index = QModelIndex | QPersistentModelIndex


@dataclass(eq=False)
class File:
    path: Path
    task: Task | None = None
    stage: str = ""
    preview: "Document | None" = None  # its text, or its first page, before the rest is known
    opened: "Opened | None" = None
    error: str | None = None

    def summary(self) -> tuple[str, str, str]:
        """An icon, its tone, and a few words."""
        if self.error:
            return "warning", "danger", self.error
        if self.opened is None:
            return "clock", "muted", self.stage or tr("Đang chờ…")
        decision = self.opened.analysis.decision
        words = decision.lead.name if decision.lead else tr("Chưa xác định được nơi xử lý")
        return ("sure", "good", words) if decision.status == "routed" else ("question", "warning", words)


class _Row(QStyledItemDelegate):
    def __init__(self, files: list[File], parent: QListWidget) -> None:
        super().__init__(parent)
        self._files = files

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, 2 * option.fontMetrics.height() + 18)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        file, area, metrics = self._files[index.row()], option.rect, option.fontMetrics
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            chosen = option.state & QStyle.StateFlag.State_Selected
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().accent_wash if chosen else colours().hover))
            painter.drawRoundedRect(area.adjusted(0, 1, 0, -1), 8, 8)
        picture, tone, words = file.summary()
        icon(picture, tone).paint(painter, area.left() + 8, area.top() + 9, 18, 18)
        line = QRect(area.left() + 32, area.top() + 8, area.width() - 38, metrics.height())
        painter.setPen(QColor(colours().text))
        painter.drawText(line, metrics.elidedText(file.path.name, Qt.TextElideMode.ElideMiddle, line.width()))
        painter.setPen(QColor(colours().danger if file.error else colours().muted))
        line.translate(0, metrics.height() + 1)
        painter.drawText(line, metrics.elidedText(words, Qt.TextElideMode.ElideRight, line.width()))


class FileList(QListWidget):
    """Has a row for each of `files`."""

    def __init__(self, files: list[File]) -> None:
        super().__init__()
        self.setProperty("kind", "bare")
        self.setAccessibleName(self.tr("Các tệp đang mở"))
        self.setItemDelegate(_Row(files, self))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
