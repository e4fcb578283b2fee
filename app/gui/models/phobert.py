"""Asks where PhoBERT and PAP_NER come from, and says how long this machine will need."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Label, button, column, row
from app.gui.widgets.dialogs import folder_row
from app.office.models import training
from nlp.messages import UserError
from training.events import duration
from training.retraining.sources import PAP_NER_SENTENCES, PhoBertPlan

_PLANS = (PhoBertPlan(sentences=5000), PhoBertPlan(), PhoBertPlan(sentences=PAP_NER_SENTENCES))


class PhoBertDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, begin: Callable[[PhoBertPlan], object]) -> None:
        super().__init__(parent)
        self._begin = begin
        self._seconds: list[float] = []
        self.encoder = QLineEdit(placeholderText=self.tr("Để trống để tải từ huggingface.co (540 MB)"))
        self.corpus = QLineEdit(placeholderText=self.tr("Để trống để tải từ zenodo.org"))
        self.amount = QComboBox()
        self.amount.addItems(
            [self.tr("{count} câu").format(count=self.locale().toString(plan.sentences)) for plan in _PLANS]
        )
        self.amount.setCurrentIndex(1)
        self.amount.currentIndexChanged.connect(self._show_time)
        self.time = Label(self.tr("Đang đo tốc độ của máy này…"), "notice", "accent")
        self.go = button(self.tr("Bắt đầu"), self._go, kind="primary")
        self.go.setEnabled(False)
        self.go.setDefault(True)
        form = QFormLayout()
        for line, title in ((self.encoder, self.tr("Thư mục PhoBERT")), (self.corpus, self.tr("Thư mục PAP_NER"))):
            form.addRow(Label(title), folder_row(line, title))
            line.textChanged.connect(self._show_time)  # in the place of a complaint about the folder
        form.addRow(Label(self.tr("Lượng câu để học")), self.amount)
        about = self.tr(
            "PhoBERT-CRF là mô hình cỡ đầy đủ, đọc chậm hơn mô hình kèm theo. Nó được huấn luyện ngay trên máy này; "
            "không văn bản nào của cơ quan được gửi đi. Nếu thắng khi so sánh, nó sẽ thay mô hình đang dùng."
        )
        buttons = row(None, button(self.tr("Hủy"), self.reject), self.go)
        self.setLayout(column(Label(about, wrap=True), form, self.time, buttons, spacing=14, margin=18))
        self.setWindowTitle(self.tr("Thiết lập PhoBERT-CRF"))
        self.setMinimumWidth(600)
        task = session.background.start(
            lambda task: training.estimate(_PLANS, task.cancelled),
            then=self._measured,
            failed=self._refuse,
            owner=self,
        )
        self.finished.connect(lambda: task.cancel())
        self.finished.connect(self.deleteLater)

    def _measured(self, seconds: list[float]) -> None:
        self._seconds = seconds
        self.go.setEnabled(True)
        self._show_time()

    def _show_time(self) -> None:
        if self._seconds:
            text = self.tr("Máy này cần {time}, chưa kể thời gian tải. Có thể dừng giữa chừng rồi tiếp tục sau.")
            self.time.setText(text.format(time=translated(duration(self._seconds[self.amount.currentIndex()]))))
            self.time.set_tone("accent")

    def _refuse(self, cause: str) -> None:
        self.time.setText(cause)
        self.time.set_tone("danger")

    def _go(self) -> None:
        plan = _PLANS[self.amount.currentIndex()]
        encoder, corpus = self.encoder.text().strip(), self.corpus.text().strip()
        plan = replace(plan, encoder=encoder or plan.encoder, corpus=corpus or plan.corpus)
        try:
            plan.check_folders()
        except UserError as error:
            self._refuse(translated(str(error)))
            return
        self.accept()
        self._begin(plan)
