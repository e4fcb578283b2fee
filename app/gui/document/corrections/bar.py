"""The bar for correcting spans. Each shortcut has a modifier, as Telex and VNI keyboards swallow plain keys."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from app.gui.document.corrections import edits
from app.gui.document.corrections.edits import Change
from app.gui.document.corrections.forms import ask_agency, ask_header
from app.gui.document.corrections.saving import Saver
from app.gui.document.highlights import Highlights
from app.gui.document.kinds import is_doubtful, kind_name
from app.gui.document.opened import Opened
from app.gui.document.reader.text import TextView
from app.gui.session import Session
from app.gui.widgets.basic import Line, action, row, tool
from nlp.records import replace
from nlp.spans import AGENCY, LABELS, Span


class CorrectionBar(QWidget):
    """Its shortcuts work while it is visible."""

    def __init__(self, session: Session, highlights: Highlights, text: TextView, saver: Saver) -> None:
        super().__init__()
        self._session, self._highlights, self._view, self._saver = session, highlights, text, saver
        self._opened: Opened | None = None
        self._last = Change()
        self.state = Line(kind="muted")
        self._make_actions()
        more = tool(
            action(self, self.tr("Mọi thao tác sửa"), lambda: self._pop_up(more, more.rect().bottomLeft()), icon="more")
        )
        icons = (self.undo, self.redo, self.delete, self.everywhere, self.next_doubtful)
        layout = row(*map(tool, icons), more, self.state, tool(self.reviewed, worded=True), spacing=2)
        layout.setStretch(len(icons) + 1, 1)
        layout.setContentsMargins(4, 0, 6, 4)
        self.state.setIndent(6)
        self.setLayout(layout)
        self.hide()
        saver.began.connect(self.refresh)
        highlights.changed.connect(self.refresh)
        text.selectionChanged.connect(self.refresh)
        text.resized_span.connect(self._resize)
        text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        text.customContextMenuRequested.connect(partial(self._pop_up, text.viewport()))

    def work_on(self, opened: Opened | None) -> None:
        if opened is not self._opened:
            self._opened, self._last = opened, Change()
        self.refresh()

    def refresh(self) -> None:
        opened, span = self._opened, self._span
        review, unsaved = (opened.review, opened.unsaved) if opened else (None, 0)
        for each in self.actions():
            each.setEnabled(bool(opened))
        for each in (self.delete, self.accept, *self._moves):
            each.setEnabled(bool(span))
        for each in self.labels.values():
            each.setEnabled(bool(span) or self._view.textCursor().hasSelection())
        self.everywhere.setEnabled(bool(span) or self._just_deleted() is not None)
        self.link.setEnabled(bool(span and span.label == AGENCY))
        self.undo.setEnabled(bool(unsaved or (review and review.can_undo)))
        self.redo.setEnabled(bool(unsaved or (review and review.can_redo)))
        if not unsaved:
            self.reviewed.setChecked(bool(review and review.reviewed))
        doubtful = sum(map(is_doubtful, self._highlights.spans)) if self.isVisible() else 0
        saved = self.tr("Đang lưu…") if unsaved else self.tr("Đã lưu") if review and review.can_undo else ""
        left = self.tr("còn {count} chỗ chưa chắc").format(count=doubtful) if doubtful else ""
        self.state.setText(" · ".join(filter(None, (saved, left))) or self.tr("Bôi đen chữ rồi chọn nhãn"))

    def label(self, name: str) -> None:
        """The selected words, or else the span at the caret."""
        span, (start, end) = self._highlights.current, self._view.selection()
        if start < end:
            self._apply(edits.label(self._text, self._highlights.spans, start, end, name))
        elif span:
            self._apply(Change((span,), (Span(span.start, span.end, name),)))
        else:
            self._session.notified.emit(self.tr("Bôi đen chữ rồi chọn nhãn"))

    def correct_header(self) -> None:
        if opened := self._opened:
            ask_header(self, self._session, opened, partial(self._saver.correct_header, opened))

    @property
    def _text(self) -> str:
        return self._opened.analysis.document.text if self._opened else ""

    @property
    def _span(self) -> Span | None:
        """The span at the caret, or else the only one that the selection touches."""
        start, end = self._view.selection()
        touched = self._highlights.within(start, end) if start < end else ()
        return self._highlights.current or (touched[0] if len(touched) == 1 else None)

    def _make_actions(self) -> None:
        add = partial(action, self)
        self.labels = {
            name: add(
                self.tr("Gán nhãn: {kind}").format(kind=kind_name(name)), partial(self.label, name), f"Ctrl+{key}"
            )
            for key, name in enumerate(LABELS, 1)
        }
        self.accept = add(self.tr("Nhãn này đúng"), self._accept, "Ctrl+K", "check")
        # Never Backspace: Telex sends it to rewrite a letter.
        self.delete = add(self.tr("Xóa nhãn"), self._delete, "Ctrl+D; Ctrl+Del; Del", "delete")
        self.everywhere = add(self.tr("Áp dụng cho mọi chỗ giống thế"), self._apply_everywhere, "Ctrl+M", "copy")
        self._moves = [
            add(self.tr("Thêm một chữ ở đầu"), partial(self._move, edits.move_start, -1), "Ctrl+["),
            add(self.tr("Bớt một chữ ở đầu"), partial(self._move, edits.move_start, 1), "Ctrl+]"),
            add(self.tr("Bớt một chữ ở cuối"), partial(self._move, edits.move_end, -1), "Alt+Left"),
            add(self.tr("Thêm một chữ ở cuối"), partial(self._move, edits.move_end, 1), "Alt+Right"),
        ]
        self.next_doubtful = add(self.tr("Tới chỗ chưa chắc tiếp theo"), self._go_to_doubtful, "Ctrl+J", "question")
        self._steps = [
            add(self.tr("Tới nhãn trước"), partial(self._go, -1), "Alt+Up"),
            add(self.tr("Tới nhãn sau"), partial(self._go, 1), "Alt+Down"),
        ]
        self.link = add(self.tr("Chọn cơ quan trong danh bạ…"), self._link, "Ctrl+L")
        self.header = add(self.tr("Sửa thông tin văn bản…"), self.correct_header, "Ctrl+H")
        self.undo = add(self.tr("Hoàn tác"), partial(self._retrace, back=True), "Ctrl+Z", "undo")
        self.redo = add(self.tr("Làm lại"), partial(self._retrace, back=False), "Ctrl+Y; Ctrl+Shift+Z", "redo")
        self.reviewed = add(self.tr("Đã soát xong"), self._mark_reviewed, "Ctrl+R", "sure")
        self.reviewed.setCheckable(True)
        self.reviewed.setToolTip(self.tr("Văn bản đã soát xong sẽ được dùng để huấn luyện mô hình (Ctrl+R)"))

    def _pop_up(self, over: QWidget, point: QPoint) -> None:
        menu = QMenu(self._view)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.addAction(self.tr("Sao chép"), self._view.copy).setEnabled(self._view.textCursor().hasSelection())
        groups: list[list[QAction]] = [
            list(self.labels.values()),
            [self.accept, self.delete, self.everywhere],
            self._moves,
            [self.next_doubtful, *self._steps],
            [self.link, self.header],
        ]
        for group in groups if self.isVisible() else []:
            menu.addSeparator()
            # The bar's menu teaches every shortcut; a right click offers only what can be done here.
            for each in (each for each in group if each.isEnabled() or over.parent() is self):
                each.setShortcutVisibleInContextMenu(True)
                menu.addAction(each)
        menu.popup(over.mapToGlobal(point))

    def _retrace(self, *, back: bool) -> None:
        if self._opened:
            self._last = Change()
            self._saver.retrace(self._opened, back=back)

    def _apply(self, change: Change, then_select: Span | None = None) -> None:
        """Shown at once; the destination follows as soon as the change is saved."""
        if change and self._opened:
            self._last = self._last.followed_by(change)
            self._highlights.set_spans(change.applied_to(self._highlights.spans))
            self._saver.replace_spans(self._opened, change)
        if span := then_select or next(iter(change.add), None):
            self._highlights.jump_to(span)

    def _accept(self) -> None:
        if span := self._span:
            self._apply(Change((span,), (Span(span.start, span.end, span.label),)))
            if is_doubtful(span):
                self._go_to_doubtful()

    def _delete(self) -> None:
        if span := self._span:
            self._apply(Change((span,)))

    def _move(self, move: Callable[..., Change], step: int) -> None:
        if span := self._span:
            self._apply(move(self._text, self._highlights.spans, span, step))

    def _resize(self, start: int, end: int) -> None:
        if (span := self._highlights.current) and (start, end) != (span.start, span.end):
            self._apply(edits.label(self._text, self._highlights.spans, start, end, span.label, span))

    def _just_deleted(self) -> Span | None:
        return self._last.remove[0] if self._last.remove and not self._last.add else None

    def _apply_everywhere(self) -> None:
        assert self._opened
        span = self._span
        extraction = replace(self._opened.analysis.extraction, spans=self._highlights.spans)
        if span:
            change = edits.label_everywhere(extraction, span, self._last.remove if span in self._last.add else ())
        elif deleted := self._just_deleted():
            change = edits.delete_everywhere(extraction, deleted)
        else:
            return
        self._apply(change, span and Span(span.start, span.end, span.label))
        count = len(change.add or change.remove)
        done = self.tr("Đã áp dụng cho {count} chỗ.").format(count=count)
        self._session.notified.emit(done if count else self.tr("Không còn chỗ nào khác giống thế."))

    def _go(self, step: int, among: list[Span] | None = None) -> None:
        spans, current = among or self._highlights.spans, self._highlights.current
        caret = current.start if current else self._view.selection()[0]
        beside = bisect_right if step > 0 and current else bisect_left
        if spans:
            index = beside(spans, caret, key=lambda span: span.start) + min(step, 0)
            self._highlights.jump_to(spans[index % len(spans)])

    def _go_to_doubtful(self) -> None:
        if doubtful := list(filter(is_doubtful, self._highlights.spans)):
            self._go(1, doubtful)
        else:
            self._session.notified.emit(self.tr("Không còn chỗ nào chưa chắc."))

    def _link(self) -> None:
        if (opened := self._opened) and (span := self._span):
            words = self._text[span.start : span.end]
            linked = opened.review.links.get(words) if opened.review else None
            ask_agency(self, self._session, words, linked, partial(self._saver.link_agency, opened, span))

    def _mark_reviewed(self) -> None:
        if self._opened:
            self._saver.mark_reviewed(self._opened, self.reviewed.isChecked())
