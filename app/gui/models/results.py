"""One corpus's benchmark results: tables, the plot, the transition matrix and the errors."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from app.gui.language import translated
from app.gui.models.charts import Chart, Matrix
from app.gui.models.tables import SentencePairs, table_card
from app.gui.widgets.basic import Label, Panel, column, row
from nlp.records import replace
from training.benchmark.reporting.notes import cost_notes, difference_notes, score_notes
from training.benchmark.reporting.plots import latency_points
from training.benchmark.reporting.summary import Summary
from training.scoring.cost import MOST_MILLISECONDS
from training.scoring.mistakes import kind_names


class ResultsView(QTabWidget):
    def __init__(self, summary: Summary) -> None:
        super().__init__()
        self.summary = summary
        notes = _notes([*score_notes(summary), *difference_notes(summary)])
        scores = _scrolled(table_card(summary.overview()), *notes, *map(table_card, summary.details()))
        self.addTab(scores, self.tr("Bảng điểm"))
        self.plot = Chart(self.tr("F1 theo số mili giây cho một câu; vạch đứt là mức của bài báo"), MOST_MILLISECONDS)
        self.plot.show_points([replace(point, name=translated(point.name)) for point in latency_points(summary)])
        self.plot.setMinimumHeight(320)
        self.errors = ErrorBrowser(summary)
        if (costs := summary.costs()).rows:
            speed = _scrolled(table_card(costs), *_notes(cost_notes(summary)), self.plot)
            self.addTab(speed, self.tr("Độ chính xác và tốc độ"))
        if matrices := _matrices(summary):
            about = Label(self.tr("Điểm mà CRF cho bước chuyển từ nhãn ở hàng sang nhãn ở cột."), "muted")
            self.addTab(_scrolled(about, *matrices), self.tr("Ma trận chuyển"))
        if summary.measured:
            self.addTab(self.errors, self.tr("Lỗi"))


def _scrolled(*parts: QWidget) -> Panel:
    panel = Panel()
    panel.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    panel.fill(*parts, spacing=8)
    return panel


def _notes(notes: list[str]) -> list[Label]:
    return [Label(translated(note), "muted", wrap=True) for note in notes]


def _matrices(summary: Summary) -> list[QWidget]:
    parts: list[QWidget] = []
    for each in summary.rows:
        if each.runs and (transitions := each.runs[0].transitions):
            parts += [Label(translated(each.label), "strong"), Matrix(each.runs[0].tags, transitions)]
    return parts


class ErrorBrowser(QWidget):
    def __init__(self, summary: Summary) -> None:
        super().__init__()
        self._summary = summary
        self.system, self.kind, self.label = QComboBox(), QComboBox(), QComboBox()
        for name, measured in summary.measured.items():
            self.system.addItem(translated(measured.label), name)
        self.kind.addItem(self.tr("Mọi kiểu lỗi"))
        for kind, name in kind_names().items():
            self.kind.addItem(translated(name), kind)
        self.label.addItem(self.tr("Mọi nhãn"))
        for label in summary.labels:
            self.label.addItem(label, label)
        self.count, self.pairs = Label(kind="muted"), SentencePairs()
        self.setLayout(column(row(self.system, self.kind, self.label, self.count, None), self.pairs, margin=12))
        for box in (self.system, self.kind, self.label):
            box.currentIndexChanged.connect(self._show)

    def showEvent(self, event: object) -> None:
        self._show()

    def _show(self) -> None:
        system, names = self.system.currentData(), kind_names()
        chosen = [
            (translated(names[each.kind]), each.text, each.right, each.found)
            for each in (self._summary.mistakes(system) if system else ())
            if self.kind.currentData() in (None, each.kind) and self.label.currentData() in (None, each.label)
        ]
        self.count.setText(self.tr("{count} lỗi").format(count=len(chosen)))
        self.pairs.show_pairs((self.tr("Đáp án"), self.tr("Mô hình")), chosen)
