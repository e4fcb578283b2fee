"""One corpus's benchmark results: tables, the plot, the transition matrix and the errors."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QScrollArea, QTabWidget, QWidget

from app.gui.language import translated
from app.gui.models.charts import Chart, Matrix
from app.gui.models.tables import SentencePairs, table_card
from app.gui.widgets.basic import Label, Panel, column, frame, row
from training.benchmark.plots import latency_points
from training.benchmark.summary import Summary
from training.scoring.cost import MOST_MILLISECONDS
from training.scoring.mistakes import kind_names


class ResultsView(QTabWidget):
    def __init__(self, summary: Summary) -> None:
        super().__init__()
        tables = Panel()
        tables.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        tables.fill(*map(table_card, summary.tables()), spacing=10)
        self.plot = Chart(self.tr("F1 theo số mili giây cho một câu; vạch đứt là mức của bài báo"), MOST_MILLISECONDS)
        self.plot.show_points(latency_points(summary))
        self.errors = ErrorBrowser(summary)
        self.addTab(tables, self.tr("Bảng điểm"))
        self.addTab(frame(column(self.plot, margin=12)), self.tr("Độ chính xác và tốc độ"))
        self.addTab(self._matrices(summary), self.tr("Ma trận chuyển"))
        self.addTab(self.errors, self.tr("Lỗi"))

    def _matrices(self, summary: Summary) -> QWidget:
        parts: list[QWidget] = [Label(self.tr("Điểm mà CRF cho bước chuyển từ nhãn ở hàng sang nhãn ở cột."), "muted")]
        for name, measured in summary.measured.items():
            if transitions := measured.runs[0].transitions:
                parts += [Label(name, "strong"), Matrix(measured.runs[0].tags, transitions)]
        scroll = QScrollArea()
        scroll.setWidgetResizable(True)
        scroll.setWidget(frame(column(*parts, None, margin=12)))
        return scroll


class ErrorBrowser(QWidget):
    def __init__(self, summary: Summary) -> None:
        super().__init__()
        self._summary = summary
        self.system, self.kind, self.label = QComboBox(), QComboBox(), QComboBox()
        self.system.addItems(list(summary.measured))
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
        system, names = self.system.currentText(), kind_names()
        chosen = [
            (translated(names[each.kind]), each.text, each.right, each.found)
            for each in (self._summary.mistakes(system) if system else ())
            if self.kind.currentData() in (None, each.kind) and self.label.currentData() in (None, each.label)
        ]
        self.count.setText(self.tr("{count} lỗi").format(count=len(chosen)))
        self.pairs.show_pairs((self.tr("Đáp án"), self.tr("Mô hình")), chosen)
