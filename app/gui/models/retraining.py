"""The admin's tab: retrain, see whether it got better, and go back."""

from collections.abc import Callable
from functools import partial
from threading import Event

from PySide6.QtWidgets import QScrollArea, QWidget

from app.gui.language import translated
from app.gui.models.labelled import LabelledFiles
from app.gui.models.outcome import OutcomeView
from app.gui.models.phobert import PhoBertDialog
from app.gui.models.progress import RunView
from app.gui.models.shelf import Shelf
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, button, column, frame, row
from app.office.models import labelled, training
from app.office.models.labelled import LabelledFile
from app.office.models.training import Outcome, Unfinished
from training import extra
from training.events import Report
from training.retraining.sources import PhoBertPlan

Work = Callable[[Report, Event], Outcome]


class RetrainingTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._can_train = extra.is_installed()
        self._has_lessons = False
        self._unfinished: Unfinished | None = None
        self.outcome: OutcomeView | None = None
        self.shelf, self.run = Shelf(session), RunView(session)
        self.files = LabelledFiles(session)
        self.status = Label(wrap=True)
        self.missing = Label(translated(extra.whom_to_ask()), "notice", "warning")
        self.begin = button(self.tr("Huấn luyện lại"), self.retrain, "model", "primary")
        self.phobert = button(self.tr("Thiết lập PhoBERT-CRF…"), self.set_up_phobert)
        self.resume, self.discard = button(self.tr("Tiếp tục"), self._resume), button(self.tr("Bỏ"), self._discard)
        self.broken_off = Label(kind="strong")
        self.interrupted = frame(row(self.broken_off, None, self.resume, self.discard, margin=12), "card")
        heading = Label(self.tr("Học từ những chỗ đã sửa"), "heading")
        self._main = column(
            heading,
            self.status,
            self.missing,
            row(self.begin, self.phobert, None),
            self.files,
            self.interrupted,
            self.run,
            None,
            spacing=10,
        )
        content, scroll = QWidget(), QScrollArea()
        content.setObjectName("content")
        content.setLayout(self._main)
        scroll.setWidget(content)
        scroll.setWidgetResizable(True)
        self.setLayout(row(self.shelf, scroll, spacing=20, margin=14))
        self.missing.setHidden(self._can_train)
        self.shelf.comparison_wanted.connect(self._compare)
        self.shelf.switched.connect(self._clear_outcome)
        self.run.changed.connect(self.refresh)
        session.changed.connect(self.refresh)
        self._enable()

    def showEvent(self, event: object) -> None:
        self.refresh()

    def refresh(self) -> None:
        workspace = self._session.workspace
        self._enable()
        self.shelf.refresh()
        self._session.background.start(
            lambda _: (
                training.reviewed_count(workspace),
                labelled.imported(workspace),
                training.unfinished(workspace),
            ),
            then=lambda found: self._know(*found),
            owner=self,
            queue="models",
        )

    def retrain(self) -> None:
        self._train(partial(training.retrain, self._session.workspace))

    def set_up_phobert(self) -> None:
        def begin(plan: PhoBertPlan) -> None:
            self._train(partial(training.set_up_phobert, self._session.workspace, plan))

        if self.phobert.isEnabled():
            PhoBertDialog(self, self._session, begin).open()

    def _know(self, reviewed: int, files: list[LabelledFile], unfinished: Unfinished | None) -> None:
        self._has_lessons, self._unfinished = bool(reviewed or files), unfinished
        self.files.show_files(files)
        some = self.tr(
            "Có {count} văn bản đã soát. Việc học chạy trên máy này, không cần mạng, thường mất vài phút. "
            "Mô hình đang dùng chỉ thay đổi khi bạn chọn."
        )
        none = self.tr("Chưa có văn bản nào được soát. Hãy sửa các cụm từ của một văn bản rồi bấm “Đã soát xong”.")
        self.status.setText(some.format(count=reviewed) if self._has_lessons else none)
        self.broken_off.setText(
            self.tr("Việc thiết lập PhoBERT-CRF chưa xong.")
            if unfinished and unfinished.is_phobert
            else self.tr("Lần huấn luyện trước chưa xong.")
        )
        self._enable()

    def _enable(self) -> None:
        free = self._can_train and not self.run.is_running
        self.begin.setEnabled(free and self._has_lessons)
        self.phobert.setEnabled(free)
        self.interrupted.setVisible(free and self._unfinished is not None)
        self.shelf.lock(self.run.is_running)

    def _resume(self) -> None:
        if self._unfinished:
            self._train(self._unfinished.resume)

    def _discard(self) -> None:
        def discard() -> None:
            self.run.hide()  # it may still say that the run can go on
            workspace = self._session.workspace
            self._session.background.start(
                lambda _: training.discard_unfinished(workspace), ended=self.refresh, owner=self, queue="models"
            )

        dialogs.ask(self, self.tr("Bỏ phần đã học của lần huấn luyện chưa xong?"), self.tr("Bỏ"), discard)

    def _train(self, work: Work) -> None:
        self._start(self.tr("Đang huấn luyện mô hình"), work)

    def _compare(self, name: str) -> None:
        workspace = self._session.workspace
        self._start(self.tr("Đang so sánh mô hình"), lambda *_: training.compare_with_active(workspace, name))

    def _start(self, title: str, work: Work) -> None:
        if not self.run.is_running:
            self._clear_outcome()
            self.run.start(title, work, self._show_outcome)

    def _show_outcome(self, outcome: Outcome) -> None:
        self.outcome = OutcomeView(outcome, self.shelf.activate)
        self._main.insertWidget(
            self._main.count() - 1, self.outcome, 100 * bool(self.outcome.changes.isVisibleTo(self.outcome))
        )
        self._session.reload()
        self._session.notified.emit(self.outcome.advice.text())

    def _clear_outcome(self) -> None:
        if self.outcome:
            self.outcome.deleteLater()
            self.outcome = None
