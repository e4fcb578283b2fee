"""The right of the document view: the destination on top, and under it what was found."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QSplitter, QTabWidget

from app.gui.document.findings.checklist import Checklist
from app.gui.document.findings.destination import destination_card
from app.gui.document.findings.entities import EntityList
from app.gui.document.findings.facts import fact_rows, stamps
from app.gui.document.findings.signatures import Signatures
from app.gui.document.highlights import Highlights
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Item, Label, Panel, button, column, frame, row
from app.gui.widgets.status_list import Status, StatusList
from app.gui.widgets.theme import icon
from nlp.extraction import Extraction, Procedure

if TYPE_CHECKING:
    from app.office.pipeline import Analysis

_CARD_SHARE = 0.6
_CARD_EDGES = 4  # a border and a margin, above and below
_SHARE_BESIDE_TASKS = 0.45


class Side(QSplitter):
    header_wanted = Signal()  # to correct it

    def __init__(self, session: Session, highlights: Highlights) -> None:
        super().__init__(Qt.Orientation.Vertical)
        self._dragged_share: float | None = None
        self._highlights = highlights
        self._analysis: Analysis | None = None
        self._waiting: Label | None = None
        self.decided: Callable[[], Iterable[Item]] | None = None  # fills the card in place of the whole's suggestion
        self.card = Panel()
        self.entities = EntityList(highlights)
        self.facts = Panel()
        self.checklist = Checklist(session, highlights.point_at)
        self.parts = StatusList(self.tr("Các thủ tục trong tệp"))
        self.signatures = Signatures(session)
        self.tabs = QTabWidget()
        for page, title in (
            (self.entities, self.tr("Thực thể")),
            (self.facts, self.tr("Thông tin")),
            (self.checklist, self.tr("Hồ sơ")),
            (self.parts, self.tr("Thủ tục")),
            (self.signatures, self.tr("Chữ ký")),
        ):
            self.tabs.addTab(page, title)
        self.setChildrenCollapsible(False)
        self.addWidget(frame(column(self.card, margin=1), "card"))
        self.addWidget(frame(column(self.tabs, margin=4), "card"))
        self.splitterMoved.connect(self._keep_share)
        self.setMinimumWidth(320)
        self.parts.currentRowChanged.connect(self._choose_part)
        self.signatures.checked.connect(self._show_card)

    def show_waiting(self, words: str) -> None:
        if self._waiting:
            self._waiting.setText(words)
            return
        self._analysis, self._waiting = None, Label(words, "muted", wrap=True)
        busy = QProgressBar()
        busy.setRange(0, 0)
        self.card.fill(Label(self.tr("NƠI XỬ LÝ"), "caption"), self._waiting, busy, spacing=10)
        self.facts.fill()
        self.parts.clear()
        self._offer_tabs(Procedure())
        self._fit_card()

    def show_analysis(self, analysis: "Analysis", *, fresh: bool) -> None:
        """`fresh` for another document; after a correction the chosen part and the scroll positions stay."""
        self._analysis, self._waiting = analysis, None
        chosen = 0 if fresh else max(0, self.parts.currentRow())
        self.parts.blockSignals(True)
        self.parts.clear()
        is_stack = bool(analysis.extraction.letters)
        self.tabs.setTabText(self.tabs.indexOf(self.parts), self.tr("Văn bản") if is_stack else self.tr("Thủ tục"))
        if parts := analysis.extraction.parts:
            whole = self.tr("Cả tệp ({count} văn bản)") if is_stack else self.tr("Cả tệp ({count} thủ tục)")
            self.parts.add(whole.format(count=len(parts)), Status.of(analysis.decision))
        for number, (part, decision) in enumerate(zip(parts, analysis.part_decisions, strict=True), 1):
            self.parts.add(f"{number}. {self._name(part)}", Status.of(decision))
        self.parts.setCurrentRow(min(chosen, self.parts.count() - 1))
        self.parts.blockSignals(False)
        top = 0 if fresh else self.facts.verticalScrollBar().value()
        self._show_part()
        self.facts.verticalScrollBar().setValue(top)
        if fresh and parts:
            self.tabs.setCurrentWidget(self.parts)

    def _name(self, part: Extraction) -> str:
        """A letter is listed with its page and number, which is what the clerk checks before splitting the file."""
        title = (part.procedure and part.procedure.title) or part.header.subject
        names = [title.text if title else self.tr("(không có tên)")]
        if not part.procedure:
            number = [part.header.number.text] if part.header.number else []
            names = [self.tr("Trang {page}").format(page=part.first_page + 1), *number, *names]
        return " · ".join(names)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_card()

    def _choose_part(self, index: int) -> None:
        if self._analysis and index >= 0:
            self._show_part()
            if index:
                part = self._analysis.extraction.parts[index - 1]
                end = part.document.text.find("\n", part.start, part.end)
                self._highlights.point_at(part.start, end if end > 0 else part.end)

    def _show_part(self) -> None:
        assert self._analysis
        whole, index = self._analysis.extraction, self.parts.currentRow()
        extraction = whole.parts[index - 1] if index > 0 else whole
        rows = list(fact_rows(extraction, self._highlights.point_at))
        if not rows:
            rows.append(Label(self.tr("Không thấy phần đầu văn bản hay thông tin thủ tục."), "muted", wrap=True))
        if extraction is whole:
            rows.append(row(button(self.tr("Sửa thông tin văn bản…"), self.header_wanted.emit, "edit"), None))
        self.facts.fill(*rows)
        self.checklist.show_procedure(extraction.procedure or Procedure())
        mark = icon("question", "warning") if extraction.header.doubtful else QIcon()
        self.tabs.setTabIcon(self.tabs.indexOf(self.facts), mark)
        self._show_card()

    def _show_card(self) -> None:
        if not self._analysis:
            return
        extraction, decision, index = self._analysis.extraction, self._analysis.decision, self.parts.currentRow()
        marks = stamps(extraction.header)
        warnings = (*self.signatures.alarms, *extraction.warnings)
        if index > 0:
            place = self.tr("VĂN BẢN {number}/{count}") if extraction.letters else self.tr("THỦ TỤC {number}/{count}")
            marks.append(Label(place.format(number=index, count=len(extraction.parts)), "badge", "accent"))
            extraction, decision = extraction.parts[index - 1], self._analysis.part_decisions[index - 1]
        top: list[Item] = [row(*marks, None, spacing=4)] if marks else []
        if self.decided and index <= 0:
            alarms = [Label(translated(alarm), "notice", "warning") for alarm in self.signatures.alarms]
            self.card.fill(*top, *self.decided(), *alarms, spacing=5)
        else:
            self.card.fill(*top, *destination_card(decision, warnings, self._highlights.point_at), spacing=5)
        self._offer_tabs(extraction.procedure or Procedure())
        self._fit_card()

    def _offer_tabs(self, procedure: Procedure) -> None:
        signed = bool(self._analysis) and self.signatures.worth_showing
        for page, offered in (
            (self.checklist, procedure.papers),
            (self.parts, self.parts.count()),
            (self.signatures, signed),
        ):
            if not offered and self.tabs.currentWidget() is page:
                self.tabs.setCurrentWidget(self.entities)
            self.tabs.setTabVisible(self.tabs.indexOf(page), bool(offered))

    def _keep_share(self) -> None:
        self._dragged_share = self.sizes()[0] / max(1, sum(self.sizes()))

    def _fit_card(self) -> None:
        """As tall as its content, up to a share of the height, until the person drags it."""
        room = self.height() - self.handleWidth()
        has_many_tasks = self._analysis is not None and len(self._analysis.decision.tasks) > 1
        most = int(room * (_SHARE_BESIDE_TASKS if has_many_tasks else _CARD_SHARE))
        content = self.card.widget()
        narrowest = self.card.width() - self.card.verticalScrollBar().sizeHint().width()
        needed = content.heightForWidth(narrowest) if content else 0
        # It keeps still while parts are stepped through, or the list would move under the mouse.
        height = _CARD_EDGES + (most * 3 // 4 if self.parts.count() else min(most, needed))
        height = int(self._dragged_share * room) if self._dragged_share else height
        self.setSizes([height, room - height])
