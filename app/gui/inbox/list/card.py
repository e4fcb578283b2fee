"""Paints one entry as three lines: which it is, what it is about, and where it goes."""

from datetime import date

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui.document.findings.facts import stamp_name
from app.gui.inbox import words
from app.gui.inbox.list.listing import Listing
from app.gui.widgets.basic import Index
from app.gui.widgets.days import day_text
from app.gui.widgets.theme import colours, icon
from app.store.entry import HELD, UNFINISHED, Entry

LINES = 3
PADDING = 5
_GAP = 6
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine


class Card(QStyledItemDelegate):
    def __init__(self, listing: Listing) -> None:
        super().__init__(listing)
        self._listing = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, LINES * option.fontMetrics.height() + 2 * PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, area, today = self._listing.entries[index.row()], option.rect, date.today()
        live, standing = entry.status in UNFINISHED, words.standing(entry)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = option.state & QStyle.StateFlag.State_Selected
        painter.fillRect(area, QColor(colours().accent_wash if chosen else colours().surface))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(colours().hover))
        if entry.is_overdue(today) or (live and entry.urgency):
            painter.fillRect(area.left(), area.top(), 3, area.height() - 1, QColor(colours().danger))
        small, strong = QFont(option.font), QFont(option.font)
        small.setPointSizeF(option.font.pointSizeF() - 0.8)
        strong.setWeight(QFont.Weight.DemiBold)
        height = option.fontMetrics.height()
        first, second, third = (
            QRect(area.left() + 11, area.top() + PADDING + line * height, area.width() - 19, height)
            for line in range(LINES)
        )

        if entry.urgency:
            _badge(painter, first, stamp_name(entry.urgency).upper(), "danger" if live else "muted", small)
        _write(painter, first, entry.incoming_number, "text", strong)
        _write(painter, first, entry.symbol or "", "muted", small)
        if entry.doubtful and live:
            _write(painter, first, "?", "warning", strong)
        source = words.brief(entry.issuer) or (entry.kind or "").capitalize() or day_text(entry.arrived)
        _write(painter, first, source, "muted", small)

        _write(painter, second, words.title(entry), "text", option.font)

        _badge(painter, third, *words.deadline(entry, today), small)
        icon(standing.icon, standing.tone).paint(painter, third.left(), third.center().y() - 7, 15, 15)
        third.setLeft(third.left() + 20)
        _write(painter, third, _last_line(entry), standing.tone, small)
        painter.restore()


def _last_line(entry: Entry) -> str:
    """For a suggestion the icon says how sure it is, which leaves the room to the name."""
    if entry.status in ("routed", "review") and entry.lead_name:
        return words.brief(entry.lead_name)
    where = words.whereabouts(entry) if entry.status not in HELD or entry.status == "unreadable" else ""
    return " · ".join(filter(None, (words.standing(entry).words, where)))


def _write(painter: QPainter, line: QRect, text: str, tone: str, font: QFont) -> None:
    """At the left of `line`, which loses that much."""
    if not text:
        return
    painter.setFont(font)
    painter.setPen(QColor(getattr(colours(), tone)))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, _MIDDLE, shown)
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(shown) + _GAP)


def _badge(painter: QPainter, line: QRect, text: str, tone: str, font: QFont) -> None:
    """At the right of `line`, which loses that much."""
    if not text:
        return
    painter.setFont(font)
    box = line.adjusted(line.width() - painter.fontMetrics().horizontalAdvance(text) - 10, 1, 0, -1)
    if tone != "muted":
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(getattr(colours(), f"{tone}_wash")))
        painter.drawRoundedRect(box, 4, 4)
    painter.setPen(QColor(getattr(colours(), tone)))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    line.setRight(box.left() - _GAP)
