"""The real pages of a PDF or a scan, with the highlights drawn on them. Only pages in sight are rendered."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from app.gui.background import Task
from app.gui.document.highlights import Highlights, Range
from app.gui.document.kinds import paint_chip, paint_found, paint_span
from app.gui.document.marks import paint_mark
from app.gui.session import Session
from app.gui.widgets.basic import tip
from app.gui.widgets.theme import LIGHT, colours
from nlp.document import Document
from nlp.spans import Span

_GAP = 12
_KEPT_PICTURES = 6
_WIDEST_PICTURE = 2600
_WIDTH_STEP = 40  # dragging a splitter does not render the page anew for every pixel


class PageView(QAbstractScrollArea):
    page_changed = Signal()
    zoomed = Signal(int)

    def __init__(self, session: Session, highlights: Highlights) -> None:
        super().__init__()
        self._session, self._highlights = session, highlights
        self._zoom = 1.0  # 1 fits the width
        self._tasks: dict[int | None, Task] = {}  # by page; None measures them all
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setAccessibleName(self.tr("Trang gốc"))
        self.verticalScrollBar().valueChanged.connect(lambda: self.page_changed.emit())
        highlights.changed.connect(self.viewport().update)
        highlights.wanted.connect(self.reveal)
        self.show_document(Document("", ()), None)

    def show_document(self, document: Document, original: Path | None) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._tasks = {}
        self._source, self._original = document, original
        self._shapes: list[float] = []  # each page's height over its width
        self._tops = [0.0]
        self._extents: dict[int, Range] | None = None
        self._failures: dict[int | None, str] = {}
        self._waiting: Range | None = None
        self.pictures: dict[int, tuple[int, QImage]] = {}  # with the width that was asked for
        self._arrange()

    @property
    def page(self) -> int:
        return self._page_at(self.verticalScrollBar().value() + self.viewport().height() / 3)

    def turn_to(self, page: int) -> None:
        if 0 <= page < len(self._shapes):
            self.verticalScrollBar().setValue(int(self._tops[page]) - _GAP)

    def set_zoom(self, zoom: float) -> None:
        self._zoom = zoom
        self._arrange()
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().maximum() // 2)

    def top_offset(self) -> int:
        return self._extent(self.page)[0]

    def reveal(self, start: int, end: int) -> None:
        if not (self._shapes and self.isVisible()):
            self._waiting = start, end
            return
        self._waiting = None
        first = self._source.stretches_in(start, end)[:1]
        if first and (areas := self.areas_of(start, end, first[0].box.page)):
            area, seen = areas[0], self.viewport().rect()
            across, down = self.horizontalScrollBar(), self.verticalScrollBar()
            if not 0 <= area.top() <= area.bottom() <= seen.height():
                down.setValue(down.value() + int(area.top()) - seen.height() // 4)
            if not 0 <= area.left() <= area.right() <= seen.width():
                across.setValue(across.value() + int(area.left()) - 4 * _GAP)

    def areas_of(self, start: int, end: int, page: int) -> list[QRectF]:
        """Where the stretch is drawn on one page, in the viewport. Neighbours on a line are joined."""
        paper = self._paper(page)
        areas: list[QRectF] = []
        for stretch in self._source.stretches_in(start, end):
            if (box := stretch.box).page != page:
                continue
            # A span may begin or end inside a word: "(Sở".
            letter = (box.right - box.left) / (stretch.end - stretch.start)
            left = box.left + letter * max(0, start - stretch.start)
            right = box.right - letter * max(0, stretch.end - end)
            area = QRectF(
                paper.left() + left * paper.width(),
                paper.top() + box.top * paper.height(),
                (right - left) * paper.width(),
                (box.bottom - box.top) * paper.height(),
            ).adjusted(-1, 0, 1, 2)
            if areas and area.left() > areas[-1].left() and areas[-1].top() < area.center().y() < areas[-1].bottom():
                areas[-1] = areas[-1].united(area)
            else:
                areas.append(area)
        return areas

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colours().hover))
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            if not self._shapes:
                self._measure()
                self._paint_notice(painter, QRectF(self.viewport().rect()), None, colours().muted)
                return
            if self._waiting:
                self.reveal(*self._waiting)
            top = self.verticalScrollBar().value()
            seen = range(self._page_at(top), self._page_at(top + self.viewport().height()) + 1)
            self._render(seen)
            for page in seen:
                paper = self._paper(page)
                painter.fillRect(paper, Qt.GlobalColor.white)
                if page in self.pictures:
                    painter.drawImage(paper, self.pictures[page][1])
                    self._paint_highlights(painter, page)
                else:
                    self._paint_notice(painter, paper, page, LIGHT.muted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoomed.emit(1 if event.angleDelta().y() > 0 else -1)
        else:
            super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if span := self._span_at(event.position()):
            self._highlights.jump_to(span)
            return
        page = self._page_at(self.verticalScrollBar().value() + event.position().y())
        for cited in self._highlights.cited_within(*self._extent(page)) if self._shapes else ():
            if any(area.contains(event.position()) for area in self.areas_of(cited.start, cited.end, page)):
                self._highlights.point_at(cited.start, cited.end)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            span = self._span_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip(self._highlights.told(span)) if span else "", self)
            return True
        return super().viewportEvent(event)

    def _span_at(self, point: QPointF) -> Span | None:
        page = self._page_at(self.verticalScrollBar().value() + point.y())
        for span in self._highlights.within(*self._extent(page)) if self._shapes else ():
            if any(area.contains(point) for area in self.areas_of(span.start, span.end, page)):
                return span
        return None

    def _paint_highlights(self, painter: QPainter, page: int) -> None:
        """Paper is white in both looks."""
        marks, extent = self._highlights, self._extent(page)
        for span in marks.within(*extent):
            if areas := self.areas_of(span.start, span.end, page):
                for area in areas:
                    paint_span(painter, area, span.label, LIGHT, strong=span == marks.current)
                if span == marks.current:  # a page has no room between its lines for every tag
                    paint_chip(painter, areas[0].left(), areas[0].top() - 10, span.label, LIGHT)
        for cited in marks.marked_within(*extent):
            for area in self.areas_of(cited.start, cited.end, page):
                paint_mark(painter, area, cited, LIGHT)
        for match in marks.matches_within(*extent):
            for area in self.areas_of(*match, page):
                paint_found(painter, area, LIGHT)
        for area in self.areas_of(*marks.pointed, page) if marks.pointed else ():
            paint_found(painter, area, LIGHT, strong=True)

    def _paint_notice(self, painter: QPainter, area: QRectF, page: int | None, colour: str) -> None:
        painter.setFont(self.font())
        painter.setPen(QColor(colour))
        notice = self._failures.get(page, self.tr("Đang tải trang…"))
        painter.drawText(area.adjusted(24, 0, -24, 0), Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, notice)

    def _measure(self) -> None:
        path, format = self._original, self._source.format
        if path is None or None in self._tasks:
            return

        def work(task: Task) -> list[tuple[float, float]]:
            from app.gui.document.reader import original

            return self._session.readers.call(original.sizes, path, format, cancel=task.cancelled)

        def measured(sizes: list[tuple[float, float]]) -> None:
            self._shapes = [min(height / max(width, 1), 20) for width, height in sizes]
            self._arrange()

        self._tasks[None] = self._session.background.start(
            work, then=measured, failed=partial(self._fail, None), owner=self, queue="pages"
        )

    def _render(self, seen: range) -> None:
        pixels = min(_WIDEST_PICTURE, int(self._width() * self.devicePixelRatioF()))
        for page in [page for page in self._tasks if page is not None and page not in seen]:
            self._tasks.pop(page).cancel()
        for page in sorted(self.pictures, key=lambda page: abs(page - seen.start))[len(seen) + _KEPT_PICTURES :]:
            del self.pictures[page]
        for page in seen:
            fresh = page in self.pictures and abs(self.pictures[page][0] - pixels) < _WIDTH_STEP
            if not fresh and page not in self._tasks and page not in self._failures and self._original:
                self._tasks[page] = self._session.background.start(
                    partial(self._draw, self._original, self._source, page, pixels),
                    then=partial(self._drawn, page, pixels),
                    failed=partial(self._fail, page),
                    owner=self,
                    queue="pages",
                )

    def _draw(self, path: Path, document: Document, page: int, pixels: int, task: Task) -> QImage:
        from app.gui.document.reader import original

        # Not given the task's cancel, which would end the process each time a page scrolls out of sight.
        drawn = self._session.readers.call(original.picture, path, document.format, page, pixels)
        image = QImage(drawn.rgb, drawn.width, drawn.height, 3 * drawn.width, QImage.Format.Format_RGB888)
        return image.convertToFormat(QImage.Format.Format_RGB32)

    def _drawn(self, page: int, pixels: int, image: QImage) -> None:
        del self._tasks[page]
        self.pictures[page] = pixels, image
        self.viewport().update()

    def _fail(self, page: int | None, message: str) -> None:
        self._failures[page] = message
        self.viewport().update()

    def _arrange(self) -> None:
        across, down, seen = self.horizontalScrollBar(), self.verticalScrollBar(), self.viewport().size()
        share = down.value() / self._tops[-1] if self._tops[-1] else 0
        self._tops = list(accumulate((shape * self._width() + _GAP for shape in self._shapes), initial=float(_GAP)))
        for bar, length, room in (
            (down, self._tops[-1], seen.height()),
            (across, self._width() + 2 * _GAP, seen.width()),
        ):
            bar.setRange(0, max(0, int(length) - room))
            bar.setPageStep(room)
            bar.setSingleStep(36)
        down.setValue(round(share * self._tops[-1]))
        self.viewport().update()

    def _width(self) -> int:
        return max(50, int((self.viewport().width() - 2 * _GAP) * self._zoom))

    def _paper(self, page: int) -> QRectF:
        left = max(_GAP, (self.viewport().width() - self._width()) // 2) - self.horizontalScrollBar().value()
        top = int(self._tops[page]) - self.verticalScrollBar().value()
        return QRectF(left, top, self._width(), round(self._shapes[page] * self._width()))

    def _page_at(self, y: float) -> int:
        return max(0, min(len(self._shapes), bisect_right(self._tops, y)) - 1)

    def _extent(self, page: int) -> Range:
        """The offsets between which a page's text lies. Pages overlap where a table cell runs over."""
        if self._extents is None:
            starts = {stretch.box.page: stretch.start for stretch in reversed(self._source.stretches)}
            self._extents = {s.box.page: (starts[s.box.page], s.end) for s in self._source.stretches}
        return self._extents.get(page, (0, 0))
