"""The document's text, with its tables and highlights."""

from bisect import bisect_right

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QTextEdit, QToolTip

from app.gui.document.highlights import Highlights, Range
from app.gui.document.kinds import kind_colour, paint_found, paint_span, paint_tag, tag_font
from app.gui.document.marks import paint_mark, paint_words
from app.gui.document.reader.sheet import Sheet, sheet_ranges
from app.gui.widgets.basic import tip
from app.gui.widgets.theme import colours
from nlp.document import Block, Document

_POINTS = 10.5
_GRIP = 5
_PUSH_TO_TURN = 360  # three notches of the wheel past the end of a sheet


class TextView(QTextEdit):
    sheet_changed = Signal()
    resized_span = Signal(int, int)  # the current span was dragged to this start and end
    zoomed = Signal(int)

    def __init__(self, highlights: Highlights) -> None:
        super().__init__()
        self._highlights = highlights
        self._source = Document("", ())
        self._zoom = 1.0
        self._areas: list[tuple[Block, QRectF]] | None = None
        self._dragged: tuple[int, int] | None = None  # the end that stays, and the one under the mouse
        self._push = 0
        self._correcting = False
        self.ranges = [range(0)]
        self.index = 0
        self.setProperty("kind", "bare")
        self.setAccessibleName(self.tr("Nội dung văn bản"))
        self.setReadOnly(True)
        self.setAcceptDrops(False)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.viewport().setMouseTracking(True)
        self.sheet = Sheet(self._source, range(0), self.font())
        self.cursorPositionChanged.connect(self._follow_caret)
        highlights.changed.connect(self.viewport().update)
        highlights.wanted.connect(self.reveal)

    def show_document(self, document: Document) -> None:
        self._source, self.ranges = document, sheet_ranges(document)
        self.turn_to(0)

    def turn_to(self, index: int) -> None:
        font = self.font()
        font.setPointSizeF(_POINTS * self._zoom)
        self.index, self._areas, self._push = index, None, 0
        sheet = Sheet(self._source, self.ranges[index], font)
        sheet.fit(self._room())
        self.blockSignals(True)
        self.setDocument(sheet)
        self.blockSignals(False)
        self.sheet = sheet  # only now may the old one go
        sheet.documentLayout().documentSizeChanged.connect(self._forget_areas)
        self.verticalScrollBar().setValue(0)
        self.sheet_changed.emit()

    def set_zoom(self, zoom: float) -> None:
        top, self._zoom = self.top_offset(), zoom
        self.turn_to(self.index)
        self.scroll_to(top)

    def set_correcting(self, correcting: bool) -> None:
        self._correcting = correcting
        self.viewport().update()

    def selection(self) -> Range:
        cursor = self.textCursor()
        start, end = (self.sheet.offset(place) for place in (cursor.selectionStart(), cursor.selectionEnd()))
        return min(start, end), max(start, end)

    def top_offset(self) -> int:
        top = self.verticalScrollBar().value()
        return next((block.start for block, area in self._paragraph_areas() if area.bottom() > top), 0)

    def scroll_to(self, offset: int) -> None:
        if areas := self._bring(offset, offset + 1):
            self.verticalScrollBar().setValue(int(areas[0].top()) - 32)

    def reveal(self, start: int, end: int) -> None:
        """Put the caret at `start`, and scroll only if the stretch is out of sight."""
        top = self.verticalScrollBar().value() if self.sheet.holds(start) else 0
        areas = self._bring(start, end)
        cursor = QTextCursor(self.sheet)
        cursor.setPosition(self.sheet.position(start))
        self.blockSignals(True)
        self.setTextCursor(cursor)
        self.blockSignals(False)
        height = self.viewport().height()
        if areas and not top + 12 <= areas[0].top() <= areas[-1].bottom() <= top + height:
            top = int(areas[0].top()) - height // 4
        self.verticalScrollBar().setValue(top)

    def areas_of(self, start: int, end: int) -> list[QRectF]:
        """Where the stretch is drawn in the viewport."""
        return [area.translated(-self._scrolled()) for area in self.sheet.line_areas(start, end)]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheet.fit(self._room())
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        seen = QRectF(event.rect()).translated(self._scrolled()).adjusted(0, -16, 0, 16)
        blocks = [block for block, area in self._paragraph_areas() if area.intersects(seen)]
        if blocks:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(tag_font(self.font()))
                # Block by block, as a tall cell may begin many rows before its neighbours.
                for span in dict.fromkeys(s for b in blocks for s in self._highlights.within(b.start, b.end)):
                    if areas := self.areas_of(span.start, span.end):
                        for area in areas:
                            paint_span(painter, area, span.label, colours(), strong=span == self._highlights.current)
                        paint_tag(painter, areas[0], span, colours())
                for block in blocks:
                    self._paint_marks(painter, block)
                    self._paint_found(painter, block)
                self._paint_grips(painter)
        super().paintEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            span = self._highlights.at(self._offset_at(event.pos()))
            over = span and any(area.contains(event.pos()) for area in self.areas_of(span.start, span.end))
            QToolTip.showText(event.globalPos(), tip(self._highlights.told(span)) if span and over else "", self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (grip := self._grip_at(event.position())):
            self._dragged = grip
        elif event.button() == Qt.MouseButton.RightButton and not self.textCursor().hasSelection():
            self.setTextCursor(self.cursorForPosition(event.position().toPoint()))
        else:
            super().mousePressEvent(event)
            self._follow_caret()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged:
            self._dragged = self._dragged[0], self._offset_at(event.position().toPoint())
            self.viewport().update()
            return
        super().mouseMoveEvent(event)
        gripped = self._grip_at(event.position())
        self.viewport().setCursor(Qt.CursorShape.SizeHorCursor if gripped else Qt.CursorShape.IBeamCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if dragged := self._dragged:
            self._dragged = None
            self.viewport().update()
            self.resized_span.emit(min(dragged), max(dragged))
        else:
            super().mouseReleaseEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().y()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoomed.emit(1 if turn > 0 else -1)
            return
        step = -1 if turn > 0 else 1
        self._push = self._push + abs(turn) if self._can_turn(step) else 0
        if self._push >= _PUSH_TO_TURN:
            self._turn(step)
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}.get(Qt.Key(event.key()))
        if step and self._can_turn(step):
            self._turn(step)
        else:
            super().keyPressEvent(event)

    def _room(self) -> int:
        """The width beside a scroll bar, whether or not there is one: tables must not make it come and go."""
        return self.contentsRect().width() - self.verticalScrollBar().sizeHint().width()

    def _can_turn(self, step: int) -> bool:
        bar = self.verticalScrollBar()
        return bar.value() == (bar.maximum() if step > 0 else 0) and 0 <= self.index + step < len(self.ranges)

    def _turn(self, step: int) -> None:
        self.turn_to(self.index + step)
        if step < 0:
            self.scroll_to(self.sheet.blocks[-1].end - 1)

    def _bring(self, start: int, end: int) -> list[QRectF]:
        if self._source.blocks and not self.sheet.holds(start):
            blocks = self._source.blocks
            self.turn_to(max(0, bisect_right(self.ranges, start, key=lambda sheet: blocks[sheet.start].start) - 1))
        # Qt lays out lazily. Asking for the size finishes the work, and so gives the scroll bar its range.
        self.sheet.documentLayout().documentSizeChanged.emit(self.sheet.size())
        return self.sheet.line_areas(start, end)

    def _paint_marks(self, painter: QPainter, block: Block) -> None:
        for cited in self._highlights.marked_within(block.start, block.end):
            areas = self.areas_of(cited.start, cited.end)
            for area in areas:
                paint_mark(painter, area, cited, colours())
            if areas:
                has_a_tag = bool(self._highlights.within(cited.start, cited.end))
                indent = painter.fontMetrics().horizontalAdvance("VBPL ? ") if has_a_tag else 1
                paint_words(painter, areas[0], cited, colours(), indent, self.viewport().width())

    def _paint_found(self, painter: QPainter, block: Block) -> None:
        for match in self._highlights.matches_within(block.start, block.end):
            for area in self.areas_of(*match):
                paint_found(painter, area, colours())
        if pointed := (min(self._dragged), max(self._dragged)) if self._dragged else self._highlights.pointed:
            start, end = max(pointed[0], block.start), min(pointed[1], block.end)
            for area in self.areas_of(start, end) if start < end else ():
                paint_found(painter, area, colours(), strong=True)

    def _grips(self) -> list[tuple[QRectF, tuple[int, int]]]:
        span = self._highlights.current
        if not (self._correcting and span and (areas := self.areas_of(span.start, span.end))):
            return []
        first, last = areas[0], areas[-1]
        return [
            (QRectF(first.left() - 2, first.top(), 3, first.height()), (span.end, span.start)),
            (QRectF(last.right() - 1, last.top(), 3, last.height()), (span.start, span.end)),
        ]

    def _paint_grips(self, painter: QPainter) -> None:
        span = self._highlights.current
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(kind_colour(span.label, colours()) if span else QColor())
        for area, _ in self._grips():
            painter.drawRoundedRect(area, 1.5, 1.5)
            painter.drawEllipse(QPointF(area.center().x(), area.bottom() + 1), 3.5, 3.5)

    def _grip_at(self, point: QPointF) -> tuple[int, int] | None:
        near = (ends for area, ends in self._grips() if area.adjusted(-2, 0, 2, _GRIP).contains(point))
        return next(near, None)

    def _follow_caret(self) -> None:
        start, end = self.selection()
        self._highlights.select(self._highlights.at(start) if start == end else None)
        if start == end:  # while text is selected, the card must not come or go under the mouse
            self._highlights.choose_cited(start, by_caret=True)

    def _offset_at(self, point: QPoint) -> int:
        return self.sheet.offset(self.cursorForPosition(point).position())

    def _scrolled(self) -> QPointF:
        return QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def _paragraph_areas(self) -> list[tuple[Block, QRectF]]:
        if self._areas is None:
            self._areas = self.sheet.paragraph_areas()
        return self._areas

    def _forget_areas(self) -> None:
        self._areas = None
