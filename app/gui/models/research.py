"""The researcher's tab: runs the papers' comparison and shows its results."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLineEdit, QListWidget, QListWidgetItem, QSpinBox, QWidget

from app.gui.language import translated
from app.gui.models.progress import RunView
from app.gui.models.results import ResultsView
from app.gui.preferences import recall, remember
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, button, column, frame, row
from app.store.files import write_whole
from training import extra
from training.benchmark.presets import ENCODERS, HEADS, PRESETS
from training.benchmark.report import html_report
from training.benchmark.running import SEEDS, Request, run_benchmark
from training.benchmark.summary import Summary, read_summaries
from training.child import run_in_child


class ResearchTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._summaries: list[Summary] = []
        self.results: QWidget = QWidget()
        self.preset, self.tokens, self.seeds, self.rows = QComboBox(), QComboBox(), QSpinBox(), QListWidget()
        for name, preset in PRESETS.items():
            self.preset.addItem(preset.title, name)
        self.tokens.addItem(self.tr("Từ có sẵn"))
        self.tokens.addItem(self.tr("Âm tiết"), "syllables")
        self.tokens.addItem(self.tr("Từ theo pyvi"), "pyvi")
        self.seeds.setRange(1, 10)
        self.seeds.setValue(len(SEEDS))
        self.data = QLineEdit(placeholderText=self.tr("Có train, dev và test"))
        self.out = QLineEdit(recall("benchmark", str(session.workspace.folder / "benchmark")))
        self.encoders = QLineEdit(placeholderText=self.tr("Để trống để tải về"))
        self.encoders.setToolTip(self.tr("Mỗi bộ mã hóa là một thư mục con mang tên của nó, ví dụ xlm-r."))
        self.begin = button(self.tr("Chạy"), self._run, kind="primary")
        self.export = button(self.tr("Xuất báo cáo…"), self._export, "export")
        self.run = RunView(session)
        self.remarks = Label(kind="notice", tone="warning")
        self.remarks.hide()
        self._main = column(self.run, self.remarks, self.results)
        self.setLayout(row(self._form(), self._main, spacing=20, margin=14))
        self.preset.currentIndexChanged.connect(self._choose_preset)
        self.out.textChanged.connect(self.refresh)
        self.run.changed.connect(self.refresh)
        self._choose_preset()

    def refresh(self) -> None:
        self.begin.setEnabled(extra.is_installed() and not self.run.is_running)
        out = Path(self.out.text().strip())
        self._session.background.start(lambda _: read_summaries(out), then=self._show, owner=self, queue="benchmark")

    def _form(self) -> QWidget:
        encoders, out = self.tr("Thư mục các bộ mã hóa"), self.tr("Thư mục kết quả")
        form = frame(
            column(
                *(Label(self.tr("Ngữ liệu"), "caption"), self.preset),
                dialogs.folder_row(self.data, self.tr("Thư mục ngữ liệu")),
                *(Label(self.tr("Các hệ thống"), "caption"), self.rows),
                row(self.tokens, Label(self.tr("Số lần")), self.seeds),
                *(Label(encoders, "caption"), dialogs.folder_row(self.encoders, encoders)),
                *(Label(out, "caption"), dialogs.folder_row(self.out, out)),
                row(self.begin, self.export),
                spacing=6,
            )
        )
        form.setFixedWidth(290)
        return form

    def _choose_preset(self) -> None:
        usual = PRESETS[self.preset.currentData()].rows
        self.rows.clear()
        for name in dict.fromkeys([*usual, *(f"{encoder}+{head}" for encoder in ENCODERS for head in HEADS)]):
            item = QListWidgetItem(name, self.rows)
            item.setCheckState(Qt.CheckState.Checked if name in usual else Qt.CheckState.Unchecked)
        self.refresh()

    def _run(self) -> None:
        items = map(self.rows.item, range(self.rows.count()))
        rows = [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]
        data, out, encoders = (line.text().strip() for line in (self.data, self.out, self.encoders))
        if not (rows and data and out):
            dialogs.tell(self, self.tr("Hãy chọn thư mục ngữ liệu, thư mục kết quả và ít nhất một hệ thống."))
            return
        remember("benchmark", out)
        local = {name: str(Path(encoders, name)) for name in ENCODERS if name != "bilstm" and encoders}
        seeds = range(SEEDS[0], SEEDS[0] + self.seeds.value())
        request = Request(
            Path(data), Path(out), self.preset.currentData(), rows, seeds, local, self.tokens.currentData()
        )
        work = partial(run_in_child, partial(run_benchmark, request))
        self.run.start(self.tr("Đang so sánh các kiến trúc"), work, self._remark)

    def _remark(self, remarks: list[str]) -> None:
        self.remarks.setText("\n".join(map(translated, remarks)))
        self.remarks.setVisible(bool(remarks))

    def _show(self, summaries: list[Summary]) -> None:
        self._summaries = summaries
        self.export.setEnabled(bool(summaries))
        view: QWidget
        if summary := next((each for each in summaries if each.name == self.preset.currentData()), None):
            view = ResultsView(summary)
        else:
            hint = self.tr(
                "Chưa có kết quả cho ngữ liệu này. Mỗi hệ thống được huấn luyện rồi chấm điểm; không có GPU thì việc "
                "này mất nhiều giờ. Mô hình đang dùng của cơ quan không bị ảnh hưởng."
            )
            text = hint if extra.is_installed() else translated(extra.whom_to_ask())
            view = frame(column(Label(text, "muted", wrap=True), None))
        self.results.deleteLater()
        self.results = view
        self._main.addWidget(view, 1)

    def _export(self) -> None:
        summaries = self._summaries

        def chosen(path: Path) -> None:
            self._session.background.start(
                lambda _: write_whole(path, html_report(summaries).encode()),
                then=lambda _: self._session.notified.emit(self.tr("Đã xuất vào {path}").format(path=path)),
            )

        dialogs.choose_target(self, self.tr("Xuất báo cáo"), "report.html", chosen)
