"""Paints one entry as three lines: which it is, what it is about, and where it goes."""

from datetime import date

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.gui.document.findings.facts import stamp_name
from app.gui.inbox import words
from app.gui.inbox.list.listing import Listing
from app.gui.inbox.list.snippets import Snippet
from app.gui.widgets.basic import Index
from app.gui.widgets.days import day_text
from app.gui.widgets.theme import colours, icon
from app.office.reports.matters import number_in
from app.store.rows.entry import HELD, UNFINISHED, Entry

PADDING = 5
_GAP = 6
_MIDDLE = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip


def lines_in(listing: Listing) -> int:
    """Returns how many lines a card has. During a search, a fourth shows where it matched."""
    return 4 if listing.snippets.sought else 3


class Card(QStyledItemDelegate):
    def __init__(self, listing: Listing) -> None:
        super().__init__(listing)
        self._listing = listing

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(200, lines_in(self._listing) * option.fontMetrics.height() + 2 * PADDING)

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
        first, second, third, fourth = (
            QRect(area.left() + 11, area.top() + PADDING + line * height, area.width() - 19, height)
            for line in range(4)
        )

        if entry.urgency:
            paint_badge(painter, first, stamp_name(entry.urgency).upper(), "danger" if live else "muted", small)
        paint_text(painter, first, number_in(entry, today.year), "text", strong)
        paint_text(painter, first, entry.symbol or "", "muted", small)
        if entry.doubtful and live:
            paint_text(painter, first, "?", "warning", strong)
        source = words.brief(entry.issuer) or (entry.kind or "").capitalize() or day_text(entry.arrived)
        paint_text(painter, first, source, "muted", small)

        paint_text(painter, second, words.title(entry), "text", option.font)

        paint_badge(painter, third, *words.deadline(entry, today), small)
        icon(standing.icon, standing.tone).paint(painter, third.left(), third.center().y() - 7, 15, 15)
        third.setLeft(third.left() + 20)
        paint_text(painter, third, _last_line(entry, for_leader=bool(self._listing.query.leader)), standing.tone, small)
        if self._listing.snippets.sought:
            _snippet(painter, fourth, self._listing.snippets.of(entry), small)
        painter.restore()


def _snippet(painter: QPainter, line: QRect, snippet: Snippet, font: QFont) -> None:
    painter.setFont(font)
    metrics = painter.fontMetrics()
    if snippet.attachment:
        room = line.width() // 3 if snippet.passage else line.width()
        name = metrics.elidedText(snippet.attachment, Qt.TextElideMode.ElideMiddle, room)
        paint_text(painter, line, name, "accent", font)
    for text, matched in snippet.passage.runs if snippet.passage else ():
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, line.width())
        width = metrics.horizontalAdvance(shown)
        if matched:
            painter.fillRect(line.left(), line.top() + 1, width, line.height() - 2, QColor(colours().warning_wash))
        painter.setPen(QColor(colours().warning if matched else colours().muted))
        painter.drawText(line, _MIDDLE, shown)
        line.setLeft(line.left() + width)
        if shown != text:
            break


def _last_line(entry: Entry, *, for_leader: bool) -> str:
    """The icon says how sure a suggestion is, or that a unit has it, which leaves the room to the name."""
    if entry.status in ("routed", "review", "dispatched") and entry.lead_name and not entry.has_late_work:
        return words.brief(entry.lead_name)
    if for_leader and entry.lead_name:  # who knows that it waits, and for whom
        return words.brief(entry.lead_name)
    where = words.whereabouts(entry) if entry.status not in HELD or entry.status == "unreadable" else ""
    return " · ".join(filter(None, (words.standing(entry).words, where)))


def paint_text(painter: QPainter, line: QRect, text: str, tone: str, font: QFont) -> None:
    """At the left of `line`, which loses that much."""
    if not text:
        return
    painter.setFont(font)
    painter.setPen(QColor(getattr(colours(), tone)))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, _MIDDLE, shown)
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(shown) + _GAP)


def paint_badge(painter: QPainter, line: QRect, text: str, tone: str, font: QFont) -> None:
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
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
    line.setRight(box.left() - _GAP)
