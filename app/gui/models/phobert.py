"""Asks which full-size model to train on which corpus, and says what that will need."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from app.gui.background import Task
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Label, Tone, button, column, row
from app.gui.widgets.dialogs import folder_row
from app.office.models import training
from nlp.messages import UserError
from training.recipe.sources import DataFolder
from training.retraining.needs import CorpusSize, Pace, needs_of, unmeasured
from training.retraining.sources import PAP_NER, PAP_NER_SENTENCES, PHOBERT, XLM_R, PhoBertPlan

Result = TypeVar("Result")
_ENCODERS = (PHOBERT, XLM_R)
_AMOUNTS = (5000, PhoBertPlan.sentences, PAP_NER_SENTENCES)
_DATA_FOLDER = 1  # its place among the kinds of corpus


class PhoBertDialog(QDialog):
    def __init__(self, parent: QWidget, session: Session, begin: Callable[[PhoBertPlan], object]) -> None:
        super().__init__(parent)
        self._session, self._begin = session, begin
        # What has been measured so far, or why it could not be. A corpus that is being read has None.
        self._pace: Pace | str | None = None
        self._sizes: dict[str, CorpusSize | str | None] = {}
        self.model, self.corpus_kind, self.amount = QComboBox(), QComboBox(), QComboBox()
        self.model.addItems([f"{encoder.title} ({encoder.repository})" for encoder in _ENCODERS])
        self.corpus_kind.addItems(["PAP_NER", self.tr("Thư mục dữ liệu, như của mô hình kèm theo")])
        self.amount.addItems([self.tr("{count} câu").format(count=self.locale().toString(each)) for each in _AMOUNTS])
        self.amount.setCurrentIndex(1)
        self.encoder, self.corpus = QLineEdit(), QLineEdit()
        self.epochs = QSpinBox(minimum=1, maximum=10, value=PhoBertPlan.epochs)
        self.needs, self.unmeasured = Label(kind="notice"), Label(kind="notice", tone="warning")
        self.go = button(self.tr("Bắt đầu"), self._go, kind="primary")
        self.go.setDefault(True)
        self._lay_out()
        self.model.activated.connect(self.encoder.clear)
        self.corpus_kind.activated.connect(self.corpus.clear)
        for changed in (
            *(box.activated for box in (self.model, self.corpus_kind, self.amount)),
            *(line.textChanged for line in (self.encoder, self.corpus)),
            self.epochs.valueChanged,
        ):
            changed.connect(self._refresh)
        self._measure(lambda task: training.pace(task.cancelled), self._know_pace)
        self._refresh()
        self.finished.connect(self.deleteLater)

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        encoder, corpus = self.tr("Thư mục mô hình gốc"), self.tr("Thư mục ngữ liệu")
        form.addRow(Label(self.tr("Mô hình gốc")), self.model)
        form.addRow(Label(encoder), folder_row(self.encoder, encoder))
        form.addRow(Label(self.tr("Ngữ liệu")), self.corpus_kind)
        form.addRow(Label(corpus), folder_row(self.corpus, corpus))
        form.addRow(Label(self.tr("Lượng câu để học")), self.amount)
        form.addRow(Label(self.tr("Số lượt học")), row(self.epochs, None))
        about = self.tr(
            "Mô hình cỡ đầy đủ đọc chậm hơn mô hình kèm theo. Nó được huấn luyện ngay trên máy này, có thể dừng giữa "
            "chừng rồi tiếp tục; không văn bản nào của cơ quan được gửi đi. Nếu thắng khi so sánh, nó sẽ thay mô hình "
            "đang dùng."
        )
        buttons = row(None, button(self.tr("Hủy"), self.reject), self.go)
        self.setLayout(
            column(Label(about, wrap=True), form, self.needs, self.unmeasured, None, buttons, spacing=12, margin=18)
        )
        self.setWindowTitle(self.tr("Thiết lập PhoBERT-CRF"))
        self.setMinimumWidth(640)

    def _plan(self) -> PhoBertPlan:
        """Raises UserError where a folder is not what it was chosen as."""
        encoder, corpus = self.encoder.text().strip(), self.corpus.text().strip()
        if self.corpus_kind.currentIndex() == _DATA_FOLDER:
            if not corpus:
                raise UserError(self.tr("Hãy chọn thư mục dữ liệu."))
            DataFolder(Path(corpus))
        plan = PhoBertPlan(
            encoder or _ENCODERS[self.model.currentIndex()].repository,
            corpus or PAP_NER,
            _AMOUNTS[self.amount.currentIndex()],
            self.epochs.value(),
        )
        plan.check_folders()
        return plan

    def _refresh(self) -> None:
        try:
            plan = self._plan()
        except UserError as error:
            self._tell(translated(str(error)), "danger")
            self.unmeasured.hide()
        else:
            # A folder is what it is, whatever was chosen above it.
            self.model.setCurrentIndex(_ENCODERS.index(plan.pretrained()))
            self.corpus_kind.setCurrentIndex(_DATA_FOLDER if plan.has_data_folder else 0)
            self.unmeasured.setText(translated(unmeasured(plan)))
            self.unmeasured.show()
            self._show_needs(plan)
        size = self.locale().toString(_ENCODERS[self.model.currentIndex()].megabytes)
        self.encoder.setPlaceholderText(self.tr("Để trống để tải từ huggingface.co ({size} MB)").format(size=size))
        is_pap_ner = self.corpus_kind.currentIndex() != _DATA_FOLDER
        self.corpus.setPlaceholderText(self.tr("Để trống để tải từ zenodo.org") if is_pap_ner else "")
        self._form.setRowVisible(self.amount, is_pap_ner)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _show_needs(self, plan: PhoBertPlan) -> None:
        if plan.corpus not in self._sizes:
            self._sizes[plan.corpus] = None
            self._measure(lambda task: training.size_of(plan, task.cancelled), partial(self._know_size, plan.corpus))
        size, pace = self._sizes[plan.corpus], self._pace
        if isinstance(size, CorpusSize) and isinstance(pace, Pace):
            needs = needs_of(plan, size, pace)
            shortages = needs.shortages(self._session.workspace.folder)
            self._tell(" ".join(map(translated, (*needs.lines(), *shortages))), "warning" if shortages else "accent")
            self.go.setEnabled(True)
        elif cause := next((each for each in (pace, size) if isinstance(each, str)), None):
            self._tell(cause, "danger")
        else:
            self._tell(self.tr("Đang đo tốc độ của máy này và cỡ của ngữ liệu…"), "accent")

    def _tell(self, text: str, tone: Tone) -> None:
        self.needs.setText(text)
        self.needs.set_tone(tone)
        self.go.setEnabled(False)

    def _measure(self, work: Callable[[Task], Result], know: Callable[[Result | str], None]) -> None:
        """One at a time, or reading a corpus would slow the timing."""
        task = self._session.background.start(work, then=know, failed=know, owner=self, queue="estimates")
        self.finished.connect(lambda: task.cancel())

    def _know_pace(self, pace: Pace | str) -> None:
        self._pace = pace
        self._refresh()

    def _know_size(self, corpus: str, size: CorpusSize | str) -> None:
        self._sizes[corpus] = size
        self._refresh()

    def _go(self) -> None:
        try:
            plan = self._plan()
        except UserError:  # a folder has gone since it was read
            self._refresh()
            return
        self.accept()
        self._begin(plan)
