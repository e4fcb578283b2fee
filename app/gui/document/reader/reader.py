"""The left of the document view: the text, the real pages or both, under one bar for find and zoom."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QActionGroup, QResizeEvent
from PySide6.QtWidgets import QFrame, QSpinBox, QSplitter

from app.gui.document.highlights import Highlights
from app.gui.document.legend import Legend
from app.gui.document.reader.find import FindBar
from app.gui.document.reader.pages import PageView
from app.gui.document.reader.text import TextView
from app.gui.preferences import recall, remember
from app.gui.session import Session
from app.gui.widgets.basic import Label, Line, action, column, frame, row, rule, tip, tool
from nlp.document import Document

_ZOOMS = (0.5, 0.67, 0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0)
_ROOM_FOR_WORDS = 740


class Reader(QFrame):
    def __init__(self, session: Session, highlights: Highlights) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._highlights = highlights
        self._document = Document("", ())
        self._has_pages = self._correcting = False
        self._zoom = _ZOOMS.index(1.0)
        self.name = Line(kind="strong")
        self.text = TextView(highlights)
        self.pages = PageView(session, highlights)
        self.legend = Legend(highlights)
        self.find_bar = FindBar(highlights, self.top_offset, self.setFocus)
        self.tools = row(spacing=2)
        self.under_legend = column()
        self.foot = column()

        self.modes = {
            "text": action(self, self.tr("Nội dung"), lambda: self.set_mode("text"), "F6", "text"),
            "pages": action(self, self.tr("Trang gốc"), lambda: self.set_mode("pages"), "F7", "page"),
            "both": action(self, self.tr("Song song"), lambda: self.set_mode("both"), "F8", "split"),
        }
        group = QActionGroup(self)
        for mode in self.modes.values():
            group.addAction(mode).setCheckable(True)
        self._mode_buttons = [tool(mode, worded=True) for mode in self.modes.values()]
        self._switch = frame(row(*self._mode_buttons, spacing=2))
        search = action(self, self.tr("Tìm trong văn bản"), self.find_bar.begin, "Ctrl+F", "search")
        smaller = action(self, self.tr("Thu nhỏ"), lambda: self._zoom_by(-1), "Ctrl+-", "zoom-out")
        larger = action(self, self.tr("Phóng to"), lambda: self._zoom_by(1), "Ctrl++; Ctrl+=", "zoom-in")
        action(self, self.tr("Cỡ ban đầu"), lambda: self._zoom_by(_ZOOMS.index(1.0) - self._zoom), "Ctrl+0")
        bar = row(self.name, self._switch, tool(search), tool(smaller), tool(larger), self.tools, spacing=2)
        bar.setContentsMargins(12, 5, 6, 5)
        bar.setStretch(0, 1)

        self._views = QSplitter()
        self._views.setChildrenCollapsible(False)
        self._views.addWidget(self.text)
        self._views.addWidget(self.pages)
        self._pager = self._make_pager()
        layout = column(bar, rule(), self.legend, self.under_legend, self.find_bar, rule(), spacing=0)
        layout.addWidget(self._views, 1)
        layout.addWidget(self._pager)
        layout.addLayout(self.foot)
        layout.setContentsMargins(0, 0, 0, 5)
        self.setLayout(layout)
        for view in (self.text, self.pages):
            view.zoomed.connect(self._zoom_by)
        self.text.sheet_changed.connect(self._show_place)
        self.pages.page_changed.connect(self._show_place)

    def set_name(self, name: str) -> None:
        self.name.setText(name)
        self.name.setToolTip(tip(name))

    def show_document(self, document: Document, original: Path | None) -> None:
        self._document = document
        self._has_pages = bool(original and document.format in ("pdf", "image"))
        self.find_bar.set_text(document.text)
        self.pages.show_document(document, original if self._has_pages else None)
        self._switch.setVisible(self._has_pages)
        # What OCR made of a scan is no match for its picture.
        mode = recall("view", "pages" if document.ocr_pages else "text") if document.text else "pages"
        self._arrange("both" if mode == "pages" and self._correcting else mode)
        self.text.show_document(document)

    def set_mode(self, mode: str) -> None:
        """`mode` is "text", "pages" or "both". The view that appears opens at the place that was in sight."""
        if not self._has_pages:
            return
        remember("view", mode)
        top, had_text, had_pages = self.top_offset(), not self.text.isHidden(), not self.pages.isHidden()
        self._arrange(mode)
        span = self._highlights.current
        place = (span.start, span.end) if span else self._highlights.pointed or (top, top + 1)
        if not had_text:
            self.text.reveal(*place)
        if not had_pages:
            self.pages.reveal(*place)

    def set_correcting(self, correcting: bool) -> None:
        """Spans are corrected in the text, so it is brought into sight."""
        self._correcting = correcting
        self.legend.set_correcting(correcting)
        self.text.set_correcting(correcting)
        if correcting:
            if self.text.isHidden():
                self._arrange("both")
            self.text.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        style = Qt.ToolButtonStyle
        for each in self._mode_buttons:
            wide = self.width() >= _ROOM_FOR_WORDS
            each.setToolButtonStyle(style.ToolButtonTextBesideIcon if wide else style.ToolButtonIconOnly)

    def minimumSizeHint(self) -> QSize:
        return QSize(380, 200)

    def _arrange(self, mode: str) -> None:
        mode = mode if self._has_pages and mode in self.modes else "text"
        self.modes[mode].setChecked(True)
        had_focus = self.text.hasFocus() or self.pages.hasFocus()
        self.text.setVisible(mode != "pages")
        self.pages.setVisible(mode != "text")
        self.setFocusProxy(self.pages if mode == "pages" else self.text)
        if had_focus:
            self.setFocus()
        self._views.setSizes([self.width(), self.width()])
        self._show_place()

    def top_offset(self) -> int:
        return self.pages.top_offset() if self.text.isHidden() else self.text.top_offset()

    def scroll_to(self, offset: int) -> None:
        self.text.scroll_to(offset)
        self.pages.reveal(offset, offset + 1)

    def _zoom_by(self, steps: int) -> None:
        self._zoom = max(0, min(len(_ZOOMS) - 1, self._zoom + steps))
        self.text.set_zoom(_ZOOMS[self._zoom])
        self.pages.set_zoom(_ZOOMS[self._zoom])

    def _make_pager(self) -> QFrame:
        self._unit, self._total = Label(kind="muted"), Label(kind="muted")
        self.number = QSpinBox()
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.setKeyboardTracking(False)
        self.number.setStyleSheet("padding: 1px 4px")
        self.number.valueChanged.connect(lambda number: self._paged().turn_to(number - 1))
        back = action(self, self.tr("Lùi lại"), self.number.stepDown, "Alt+PgUp", "previous")
        onward = action(self, self.tr("Đọc tiếp"), self.number.stepUp, "Alt+PgDown", "next")
        controls = row(None, tool(back), self._unit, self.number, self._total, tool(onward), None, spacing=6)
        return frame(column(rule(), controls, spacing=4))

    def _paged(self) -> TextView | PageView:
        """The view that the pager turns: a long text needs it more, as the pages can be scrolled through."""
        text_is_paged = not self.text.isHidden() and len(self.text.ranges) > 1
        return self.text if self.pages.isHidden() or text_is_paged else self.pages

    def _show_place(self) -> None:
        if self._paged() is self.pages:
            unit, number, count, pages = self.tr("Trang"), self.pages.page, self._document.page_count, ""
        else:
            unit, number, count, pages = self.tr("Đoạn"), self.text.index, len(self.text.ranges), ""
            if numbers := [block.page + 1 for block in self.text.sheet.blocks if block.page is not None]:
                pages = " · " + self.tr("trang {first}–{last}").format(first=min(numbers), last=max(numbers))
        self._unit.setText(unit)
        self._total.setText(f"/ {count}{pages}")
        self.number.blockSignals(True)
        self.number.setRange(1, max(1, count))
        self.number.setValue(number + 1)
        self.number.blockSignals(False)
        self._pager.setVisible(count > 1)
