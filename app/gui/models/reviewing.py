"""The documents that are most worth reviewing next, and those that have been reviewed. Each row opens its document."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from app.gui.background import Task
from app.gui.inbox import words
from app.gui.session import Session
from app.gui.widgets.basic import Label, column
from app.gui.widgets.days import day_text
from app.gui.widgets.grid import Grid
from app.office.entries.worth_reviewing import Candidate, reviewed_entries, worth_reviewing
from app.store.rows.entry import Entry

_DOUBTS_SHOWN = 6


class ReviewLists(QWidget):
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._task: Task | None = None
        self._offered: list[Candidate] = []
        self._reviewed: list[Entry] = []
        naming: dict[str, int | None] = {self.tr("Văn bản"): 170, self.tr("Ngày đến"): 96, self.tr("Trích yếu"): None}
        self.offered = Grid({**naming, self.tr("Đã sửa"): 70, self.tr("Chưa chắc"): 80, self.tr("Chẳng hạn"): None})
        self.reviewed = Grid({**naming, self.tr("Tác giả"): None})
        self._offered_title, self._reviewed_title = Label(kind="strong"), Label(kind="strong")
        about = self.tr(
            "Mô hình học được nhiều nhất từ văn bản ngắn mà có nhiều chỗ chưa chắc. Bấm đúp vào một dòng để mở, "
            "sửa hết các nhãn rồi bấm “Đã soát xong”."
        )
        lists = self._offered_title, self.offered, self._reviewed_title, self.reviewed
        self.setLayout(column(Label(about, "muted", wrap=True), *lists, spacing=10, margin=10))
        self.offered.activated.connect(lambda index: self.entry_wanted.emit(self._offered[index.row()].entry.id))
        self.reviewed.activated.connect(lambda index: self.entry_wanted.emit(self._reviewed[index.row()].id))
        session.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        if self._task:
            self._task.cancel()
        session = self._session
        self._task = session.background.start(
            lambda _: (worth_reviewing(session.workspace), reviewed_entries(session.workspace)),
            then=self._show,
            failed=session.notified.emit,
            owner=self,
            queue="reviewing",
        )

    def _show(self, found: tuple[list[Candidate], list[Entry]]) -> None:
        self._offered, self._reviewed = found
        self.offered.show_rows([_offer(each) for each in self._offered])
        self.reviewed.show_rows([(*_naming(entry), entry.issuer or "") for entry in self._reviewed])
        nothing = self.tr("Chưa có văn bản nào cần soát")
        self._offered_title.setText(self.tr("Nên soát tiếp") if self._offered else nothing)
        self._reviewed_title.setText(self.tr("Đã soát: {count} văn bản").format(count=len(self._reviewed)))


def _naming(entry: Entry) -> tuple[str, str, str]:
    return words.short_name(entry), day_text(entry.arrived), words.title(entry)


def _offer(candidate: Candidate) -> tuple[str, ...]:
    counts = str(candidate.corrections or ""), str(len(candidate.doubts))
    return *_naming(candidate.entry), *counts, "; ".join(candidate.doubts[:_DOUBTS_SHOWN])
