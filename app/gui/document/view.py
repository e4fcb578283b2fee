"""One document: the reader on the left, its destination and facts on the right. Any page can embed it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QStackedLayout, QWidget

from app.gui.document.corrections.bar import CorrectionBar
from app.gui.document.corrections.saving import Saver
from app.gui.document.corrections.task_editing import TaskEditing
from app.gui.document.files import Files
from app.gui.document.findings.side import Side
from app.gui.document.findings.tasks import TaskList
from app.gui.document.highlights import Highlights
from app.gui.document.laws.cited import CitedLaws
from app.gui.document.opened import Opened
from app.gui.document.reader.reader import Reader
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, Panel, action, column, frame, row, tool
from nlp.document import Document

if TYPE_CHECKING:
    from app.office.entries.review import Review
    from app.office.pipeline import Analysis

_NOTHING = Document("", ())
_SHARES = [600, 390]
_ROOM_SIDE_BY_SIDE = 720  # with less width, the findings go under the text


class DocumentView(QWidget):
    corrected = Signal(object)  # the fresh Review, once an edit is saved
    entry_wanted = Signal(int)  # a stored document that a law's card names

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.opened: Opened | None = None
        self._shown: tuple[Document, Path | None] = _NOTHING, None
        self.highlights = Highlights(self)
        self.reader = Reader(session, self.highlights)
        self.files = Files(session, self.reader, self.highlights)
        self.side = Side(session, self.highlights)
        self._saver = saver = Saver(session, self)
        self.corrections = CorrectionBar(session, self.highlights, self.reader.text, saver)
        self.reader.under_legend.addWidget(self.corrections)
        self.tasks = TaskList()
        self.tasks.place_wanted.connect(self.point_at)
        self.side.tabs.insertTab(0, self.tasks, self.tr("Việc"))
        self._task_editing = TaskEditing(self.tasks, self.files, saver)
        self.laws = CitedLaws(session, self.highlights, self)
        self.laws.card.entry_wanted.connect(self.entry_wanted)
        self.reader.under_legend.addWidget(self.laws.notice_area)
        self.reader.foot.addWidget(self.laws.card_area)
        self.files.addAction(self.corrections.header)  # its key works outside correcting too
        self.correct = action(self.reader, self.tr("Sửa"), self._toggle_correcting, "Ctrl+E", "edit")
        self.correct.setCheckable(True)
        self.correct.setToolTip(self.tr("Sửa nhãn, thông tin văn bản và cơ quan (Ctrl+E)"))
        self.reader.tools.addWidget(tool(self.correct, worded=True))

        self.splitter = QSplitter()
        self.splitter.setChildrenCollapsible(False)
        self.splitter.addWidget(self.files)
        self.splitter.addWidget(self.side)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.setSizes(_SHARES)
        self.notice = Panel()
        self._faces = QStackedLayout(self)
        self._faces.addWidget(self.splitter)
        self._faces.addWidget(frame(column(self.notice, margin=1), "card"))

        self.reader.legend.labelled.connect(self.corrections.label)
        self.side.header_wanted.connect(self.corrections.correct_header)
        saver.settled.connect(self._settled)
        saver.refused.connect(partial(dialogs.tell, self))
        self.clear()

    @property
    def review(self) -> "Review | None":
        """The stored document as it was last saved."""
        return self.opened.review if self.opened else None

    def show_review(self, review: "Review") -> None:
        """A stored document. A newer state of the one on screen keeps the place, the caret and the search."""
        opened = self.opened
        if opened and opened.review and opened.review.entry.id == review.entry.id:
            if not opened.unsaved and review.entry.version > opened.review.entry.version:
                self.renew(opened, review.analysis, review)
        else:
            self.show_opened(Opened.stored(review))

    def renew(self, opened: Opened, analysis: "Analysis", review: "Review | None") -> None:
        """Give an opened document its newer state, and show that if it is the one on screen."""
        same_text = analysis.document.text == opened.analysis.document.text
        opened.analysis, opened.review = analysis, review
        if opened is self.opened and same_text:
            self._show_analysis(opened, fresh=False)
        elif opened is self.opened:
            self.opened = None
            self.show_opened(opened)

    def show_opened(self, opened: Opened) -> None:
        if opened is not self.opened:
            self._show_document(opened.analysis.document, opened.name, opened.original)
            self.opened = opened
            self._show_analysis(opened, fresh=True)
            self._catch_up()

    def point_at(self, start: int, end: int, attachment: str | None) -> None:
        """Shows a stretch of the main file or of the named attachment."""
        if attachment is None:
            self.highlights.point_at(start, end)
        else:
            self.files.point_into(attachment, (start, end))

    def show_tasks(self) -> None:
        """Brings the list of our tasks to the front, if there are any."""
        if self.opened and self.opened.analysis.decision.tasks:
            self.side.tabs.setCurrentWidget(self.tasks)

    def show_unfinished(self, path: Path, preview: Document | None, words: str) -> None:
        """A file that is still being read, with as much of its text as there is."""
        growing = path == self._shown[1] and preview is not self._shown[0]
        place = self.reader.top_offset() if growing else 0
        self._show_document(preview or _NOTHING, path.name, path if preview else None)
        if place:
            self.reader.scroll_to(place)
        self.side.show_waiting(words)

    def show_failure(self, name: str, cause: str, buttons: Sequence[QWidget] = ()) -> None:
        """In place of a document: why there is none."""
        self.clear()
        title, notice = Label(name, "heading", wrap=True), Label(cause, "notice", "danger")
        notice.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.notice.fill(title, notice, row(*buttons, None), spacing=14, margin=48)

    def clear(self, words: str = "") -> None:
        self._show_document(_NOTHING, "", None)
        self.side.show_waiting("")
        hint = Label(words, "muted", wrap=True)
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.fill(hint, margin=96)
        self._faces.setCurrentIndex(1)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.reader.minimumSizeHint().width(), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        way = Qt.Orientation.Horizontal if self.width() >= _ROOM_SIDE_BY_SIDE else Qt.Orientation.Vertical
        if way != self.splitter.orientation():
            self.splitter.setOrientation(way)
            self.splitter.setSizes(_SHARES if way == Qt.Orientation.Horizontal else [self.height() // 2] * 2)

    def _show_document(self, document: Document, name: str, original: Path | None) -> None:
        self._faces.setCurrentIndex(0)
        self.opened = None
        self.corrections.work_on(None)
        self.files.show_files(None)
        self.laws.show_for(None)
        self.tasks.show_analysis(None, fresh=True)
        self.correct.setEnabled(False)
        if self.highlights.spans:
            self.highlights.set_spans(())
        self.reader.set_name(name)
        if document is not self._shown[0] or original != self._shown[1]:
            self._shown = document, original
            self.highlights.clear()
            self.side.entities.set_text(document.text)
            self.side.signatures.check(None)
            self.reader.show_document(document, original)

    def _show_analysis(self, opened: Opened, *, fresh: bool) -> None:
        self.highlights.set_spans(opened.analysis.extraction.spans)
        self.files.show_files(opened.review)
        self.laws.show_for(opened.analysis.extraction, opened.review.entry.id if opened.review else None)
        if fresh:
            self.side.signatures.check(opened.original if opened.analysis.document.format == "pdf" else None)
        self.side.show_analysis(opened.analysis, fresh=fresh)
        self._task_editing.work_on(opened)
        self.tasks.show_analysis(opened.analysis, fresh=fresh)
        count = len(opened.analysis.decision.tasks)
        title = self.tr("Việc ({count})").format(count=count) if count else self.tr("Việc")
        self.side.tabs.setTabText(self.side.tabs.indexOf(self.tasks), title)
        editable = opened.review is None or opened.review.can_edit
        self.correct.setEnabled(editable)
        self.corrections.work_on(opened if editable else None)

    def _settled(self, opened: Opened) -> None:
        if opened is self.opened:
            self._show_analysis(opened, fresh=False)
        if opened.review:
            self.corrected.emit(opened.review)

    def _toggle_correcting(self) -> None:
        correcting = self.correct.isChecked()
        self.corrections.setVisible(correcting)
        self.reader.set_correcting(correcting)
        self.laws.set_correcting(correcting)
        self._catch_up()

    def _catch_up(self) -> None:
        """Whoever corrects a document need not repeat what was corrected elsewhere since it was read."""
        if self.opened and self.correct.isChecked():
            self._saver.catch_up(self.opened)
