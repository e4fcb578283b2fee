"""The researcher's tab: shows the shipped results of the papers' comparison, and runs it anew."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from app.gui.language import translated
from app.gui.models.progress import RunView
from app.gui.models.research_form import ResearchForm
from app.gui.models.results import ResultsView
from app.gui.preferences import remember
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, Panel, button, column, frame, row
from app.office.models.shelf import active_folder
from app.store.files import write_whole
from nlp.messages import UserError
from training import extra
from training.benchmark.reporting.report import html_report
from training.benchmark.reporting.summary import SHIPPED, Summary, read_summaries
from training.benchmark.running import Request, run_benchmark
from training.child import run_in_child

_OWN = 1  # the place of the researcher's folder among the sources


class ResearchTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._summaries: list[Summary] = []
        self.results: QWidget = QWidget()
        self.form = ResearchForm(session)
        self.source = QComboBox()
        self.source.addItems([self.tr("Kết quả kèm theo phần mềm"), self.tr("Kết quả trong thư mục của bạn")])
        self.source.setMinimumWidth(140)  # or its longest entry keeps the window from narrowing
        self.begin = button(self.tr("Chạy"), self._train, kind="primary")
        self.score = button(self.tr("Chấm mô hình đang dùng"), self._score)
        self.export = button(self.tr("Xuất báo cáo…"), self._export, "export")
        self.run = RunView(session)
        self.remarks = Label(kind="notice", tone="warning")
        self.remarks.hide()
        fields = Panel()
        fields.fill(self.form, margin=2)
        side = frame(column(fields, self.form.time, row(self.begin, self.score)))
        side.setFixedWidth(300)
        self._main = column(self.run, self.remarks, row(self.source, None, self.export), self.results)
        self.setLayout(row(side, self._main, spacing=16, margin=14))
        self.form.out.textChanged.connect(self._show_own)
        for changed in (self.form.preset.currentIndexChanged, self.source.currentIndexChanged, self.run.changed):
            changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.begin.setEnabled(extra.is_installed() and not self.run.is_running)
        self.score.setEnabled(not self.run.is_running)
        out = self.form.out_folder if self.source.currentIndex() == _OWN else SHIPPED
        preset = self.form.preset.currentData()

        def read(_: object) -> tuple[list[Summary], Summary]:
            summaries = read_summaries(out)
            return summaries, next((each for each in summaries if each.name == preset), None) or Summary(out / preset)

        self._session.background.start(read, then=self._show, owner=self, queue="benchmark")

    def _show_own(self) -> None:
        if self.source.currentIndex() == _OWN:
            self.refresh()
        else:
            self.source.setCurrentIndex(_OWN)

    def _train(self) -> None:
        self._start(self.tr("Đang so sánh các kiến trúc"), self.form.to_train)

    def _score(self) -> None:
        self._start(self.tr("Đang chấm mô hình"), lambda: self.form.to_score(active_folder(self._session.workspace)))

    def _start(self, title: str, ask: Callable[[], Request]) -> None:
        try:
            request = ask()
        except UserError as error:
            dialogs.tell(self, translated(str(error)))
            return
        remember("benchmark", str(request.out))
        self.remarks.hide()
        self.source.setCurrentIndex(_OWN)
        self.run.start(title, partial(run_in_child, partial(run_benchmark, request)), self._remark)

    def _remark(self, remarks: list[str]) -> None:
        self.remarks.setText("\n".join(map(translated, remarks)))
        self.remarks.setVisible(bool(remarks))

    def _show(self, found: tuple[list[Summary], Summary]) -> None:
        self._summaries, summary = found
        self.export.setEnabled(bool(self._summaries))
        self.results.deleteLater()
        self.results = ResultsView(summary)
        self._main.addWidget(self.results, 1)

    def _export(self) -> None:
        summaries = self._summaries

        def chosen(path: Path) -> None:
            self._session.background.start(
                lambda _: write_whole(path, html_report(summaries).encode()),
                then=lambda _: self._session.notified.emit(self.tr("Đã xuất vào {path}").format(path=path)),
            )

        dialogs.choose_target(self, self.tr("Xuất báo cáo"), "report.html", chosen)
