"""What a researcher asks a benchmark to do, and how long that would take on this machine."""

from math import inf
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from app.gui.background import Task
from app.gui.language import translated
from app.gui.preferences import recall
from app.gui.session import Session
from app.gui.widgets.basic import Label, column
from app.gui.widgets.dialogs import folder_row
from nlp.messages import UserError, say
from training import extra
from training.benchmark import estimate
from training.benchmark.presets import ENCODERS, HEADS, PRESETS
from training.benchmark.running import SEEDS, Request
from training.child import run_in_child
from training.events import duration


class ResearchForm(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._measuring: Task | None = None
        self._size: estimate.CorpusSize | None = None
        self._step_seconds: float | None = None
        self._waiting = ""  # what stands in the place of the time until it is known
        self.preset, self.tokens, self.rows = QComboBox(), QComboBox(), QListWidget()
        for name, preset in PRESETS.items():
            self.preset.addItem(preset.title, name)
        self.tokens.addItem(self.tr("Từ có sẵn"))
        self.tokens.addItem(self.tr("Âm tiết"), "syllables")
        self.tokens.addItem(self.tr("Từ theo pyvi"), "pyvi")
        self.seeds = QSpinBox(minimum=1, maximum=10, value=len(SEEDS))
        self.epochs = QSpinBox(maximum=200)
        self.epochs.setSpecialValueText(self.tr("Mặc định"))
        self.sentences = QSpinBox(maximum=10_000_000, singleStep=500)
        self.sentences.setSpecialValueText(self.tr("Tất cả"))
        self.rate = QLineEdit(placeholderText=self.tr("Mặc định"))
        self.rate.setToolTip(self.tr("Tốc độ học của bộ mã hóa, ví dụ 2e-5."))
        self.data = QLineEdit(placeholderText=self.tr("Có train, dev và test"))
        self.out = QLineEdit(recall("benchmark", str(session.workspace.folder / "benchmark")))
        self.encoders = QLineEdit(placeholderText=self.tr("Để trống để tải về"))
        self.encoders.setToolTip(self.tr("Mỗi bộ mã hóa là một thư mục con mang tên của nó, ví dụ xlm-r."))
        self.time = Label(kind="muted", wrap=True)
        self._lay_out()
        self.preset.currentIndexChanged.connect(self._list_rows)
        self.data.textChanged.connect(self._measure)
        for changed in (self.seeds.valueChanged, self.epochs.valueChanged, self.sentences.valueChanged):
            changed.connect(self._show_time)
        self.rows.itemChanged.connect(self._show_time)
        self._list_rows()
        self._measure()

    @property
    def out_folder(self) -> Path:
        return Path(self.out.text().strip())

    def to_train(self) -> Request:
        """Raises UserError for a field that is missing or wrong."""
        self._require_folders()
        if not self._chosen_rows():
            raise UserError(say("Hãy chọn ít nhất một hệ thống."))
        return self._request(self._rate())

    def to_score(self, model: Path) -> Request:
        """Raises UserError for a field that is missing."""
        self._require_folders()
        data = Path(self.data.text().strip())
        tokens = self.tokens.currentData()
        return Request(data, self.out_folder, self.preset.currentData(), segmenter=tokens, models=[model])

    def _lay_out(self) -> None:
        fields = QFormLayout(verticalSpacing=4)
        for title, field in (
            (self.tr("Tách từ"), self.tokens),
            (self.tr("Số lần"), self.seeds),
            (self.tr("Số lượt học"), self.epochs),
            (self.tr("Tốc độ học"), self.rate),
            (self.tr("Số câu học"), self.sentences),
        ):
            field.setAccessibleName(title)
            fields.addRow(Label(title), field)
        encoders, out = self.tr("Thư mục các bộ mã hóa"), self.tr("Thư mục kết quả")
        self.rows.setMinimumHeight(110)
        self.setLayout(
            column(
                *(Label(self.tr("Ngữ liệu"), "caption"), self.preset),
                folder_row(self.data, self.tr("Thư mục ngữ liệu")),
                *(Label(self.tr("Các hệ thống"), "caption"), self.rows),
                fields,
                *(Label(encoders, "caption"), folder_row(self.encoders, encoders)),
                *(Label(out, "caption"), folder_row(self.out, out)),
                spacing=4,
            )
        )

    def _list_rows(self) -> None:
        usual = PRESETS[self.preset.currentData()].rows
        self.rows.clear()
        for name in dict.fromkeys([*usual, *(f"{encoder}+{head}" for encoder in ENCODERS for head in HEADS)]):
            item = QListWidgetItem(name)
            item.setCheckState(Qt.CheckState.Checked if name in usual else Qt.CheckState.Unchecked)
            self.rows.addItem(item)
        self._show_time()

    def _chosen_rows(self) -> list[str]:
        items = map(self.rows.item, range(self.rows.count()))
        return [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]

    def _require_folders(self) -> None:
        if not (self.data.text().strip() and self.out.text().strip()):
            raise UserError(say("Hãy chọn thư mục ngữ liệu và thư mục kết quả."))

    def _rate(self) -> float | None:
        if not (text := self.rate.text().strip()):
            return None
        try:
            rate = float(text.replace(",", "."))
        except ValueError:
            rate = 0
        if not 0 < rate < inf:
            raise UserError(say("Tốc độ học cần là một số dương, ví dụ 2e-5."))
        return rate

    def _request(self, rate: float | None = None) -> Request:
        encoders = self.encoders.text().strip()
        changes = {"epochs": self.epochs.value(), "learning_rate": rate}
        return Request(
            Path(self.data.text().strip()),
            self.out_folder,
            self.preset.currentData(),
            self._chosen_rows(),
            range(SEEDS[0], SEEDS[0] + self.seeds.value()),
            {name: str(Path(encoders, name)) for name in ENCODERS if name != "bilstm" and encoders},
            self.tokens.currentData(),
            changes={name: value for name, value in changes.items() if value},
            sentences=self.sentences.value() or None,
        )

    def _measure(self) -> None:
        """Counts the corpus's words and, for the first corpus that can be read, times this machine."""
        if self._measuring:
            self._measuring.cancel()
        self._size, data, known = None, self.data.text().strip(), self._step_seconds
        if not extra.is_installed():
            self._wait(translated(extra.whom_to_ask()))
            return
        if not data:
            self._wait(self.tr("Chọn thư mục ngữ liệu để biết máy này cần bao lâu."))
            return

        def measure(task: Task) -> tuple[estimate.CorpusSize, float]:
            size = estimate.CorpusSize.of(Path(data))
            return size, known or run_in_child(estimate.step_seconds, cancelled=task.cancelled)

        self._wait(self.tr("Đang đo tốc độ của máy này…"))
        self._measuring = self._session.background.start(
            measure, then=self._measured, failed=self._wait, owner=self, queue="estimate"
        )

    def _measured(self, found: tuple[estimate.CorpusSize, float]) -> None:
        self._size, self._step_seconds = found
        self._show_time()

    def _wait(self, text: str) -> None:
        self._waiting = text
        self._show_time()

    def _show_time(self) -> None:
        if not (self._size and self._step_seconds):
            self.time.setText(self._waiting)
        elif not (rows := self._chosen_rows()):
            self.time.clear()
        else:
            seconds = estimate.seconds_for(self._request(), self._size, self._step_seconds)
            text = self.tr("Ước tính {runs} lần huấn luyện mất {time}, chưa kể thời gian tải.")
            self.time.setText(text.format(runs=len(rows) * self.seeds.value(), time=translated(duration(seconds))))
