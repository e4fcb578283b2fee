"""The corpus tools, each behind one button."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QLineEdit, QPlainTextEdit, QWidget

from app.gui.background import Task
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, button, column, row
from app.office.models import corpus as tools
from training.corpus.suggestions import LanguageModel


class CorpusTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.format, self.helper = QComboBox(), QComboBox()
        for name, suffix in (("doccano", ".jsonl"), ("Label Studio", ".json"), ("CoNLL", ".conll")):
            self.format.addItem(name, suffix)
        self.helper.addItem(self.tr("Chỉ quy tắc"))
        self.helper.addItem(self.tr("Quy tắc và mô hình đang dùng"), "model")
        self.helper.addItem(self.tr("Quy tắc và một mô hình ngôn ngữ (chỉ gửi câu đã che)"), "language model")
        self.masked = QCheckBox(self.tr("Che thông tin cá nhân trong tệp ghi ra"))
        self.masked.setChecked(True)
        self.address, self.name, self.key = QLineEdit(), QLineEdit(), QLineEdit()
        for edit, hint in (
            (self.address, self.tr("Địa chỉ")),
            (self.name, self.tr("Tên mô hình")),
            (self.key, self.tr("Khóa, nếu có")),
        ):
            edit.setPlaceholderText(hint)
            edit.setAccessibleName(hint)
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.log = QPlainTextEdit(readOnly=True, placeholderText=self.tr("Kết quả hiện ở đây."))
        server = row(self.address, self.name, self.key)
        form = QFormLayout()
        form.addRow(Label(self.tr("Định dạng ghi ra")), row(self.format, self.masked, None))
        form.addRow(Label(self.tr("Gán nhãn sơ bộ bằng")), row(self.helper, None))
        form.addRow(Label(self.tr("Mô hình ngôn ngữ")), server)
        self.setLayout(column(form, self._tools(), self.log, spacing=14, margin=14))
        form.setRowVisible(server, False)
        self.helper.currentIndexChanged.connect(
            lambda: form.setRowVisible(server, self.helper.currentData() == "language model")
        )

    def _tools(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for line, (name, about, act) in enumerate((
            (self.tr("Xuất văn bản đã soát…"), self.tr("Ghi các câu đã soát thành một ngữ liệu."), self.export),
            (self.tr("Gán nhãn sơ bộ…"), self.tr("Gợi ý nhãn để người gán nhãn sửa lại."), self.suggest),
            (self.tr("Đổi định dạng…"), self.tr("Giữa CoNLL, doccano và Label Studio."), self.convert),
            (self.tr("Bỏ câu gần trùng…"), self.tr("Các câu giống nhau từ 80% chỉ giữ một."), self.dedupe),
            (self.tr("Chia theo thủ tục…"), self.tr("Thành ba phần train, dev và test."), self.split),
            (self.tr("Kiểm tra…"), self.tr("Tìm nhãn hỏng và câu trùng giữa các phần trong một thư mục."), self.check),
            (self.tr("Đo mức thống nhất…"), self.tr("Hệ số kappa của Cohen giữa hai tệp gán nhãn."), self.kappa),
        )):  # fmt: skip
            grid.addWidget(button(name, act), line, 0)
            grid.addWidget(Label(about, "muted", wrap=True), line, 1)
        return grid

    def export(self) -> None:
        workspace, mask = self._session.workspace, self.masked.isChecked()
        self._write(lambda _, target: tools.export_reviewed(workspace, target, mask=mask))

    def suggest(self) -> None:
        helper, mask = self.helper.currentData(), self.masked.isChecked()
        server = (self.address.text().strip(), self.name.text().strip(), self.key.text().strip())

        def work(sources: list[Path], task: Task, target: Path) -> list[str]:
            ours = self._session.workspace.tagger().tag if helper == "model" else None
            model = LanguageModel(*server) if helper == "language model" else ours
            return tools.suggest(sources, target, model, mask=mask, progress=task.report)

        dialogs.choose_files(self, self.tr("Chọn văn bản"), lambda paths: self._write(lambda *rest: work(paths, *rest)))

    def convert(self) -> None:
        mask = self.masked.isChecked()
        self._one(lambda source: self._write(lambda _, target: tools.convert(source, target, mask=mask)))

    def dedupe(self) -> None:
        mask = self.masked.isChecked()
        self._one(lambda source: self._write(lambda _, target: tools.deduplicate(source, target, mask=mask)))

    def split(self) -> None:
        mask = self.masked.isChecked()

        def chosen(source: Path) -> None:
            title = self.tr("Chọn thư mục kết quả")
            dialogs.choose_folder(
                self, title, lambda folder: self._run(lambda _: tools.split(source, folder, mask=mask))
            )

        self._one(chosen)

    def check(self) -> None:
        dialogs.choose_folder(
            self, self.tr("Thư mục ngữ liệu"), lambda folder: self._run(lambda _: tools.check([folder])[0])
        )

    def kappa(self) -> None:
        def second(first: Path) -> None:
            self._one(lambda other: self._run(lambda _: tools.agreement(first, other)), self.tr("Chọn tệp thứ hai"))

        self._one(second, self.tr("Chọn tệp thứ nhất"))

    def _one(self, then: Callable[[Path], object], title: str = "") -> None:
        def chosen(paths: list[Path]) -> None:
            if len(paths) == 1:
                then(paths[0])
            else:
                dialogs.tell(self, self.tr("Hãy chọn đúng một tệp."))

        kinds = self.tr("Ngữ liệu") + " (*.conll *.txt *.jsonl *.json seq.in)"
        dialogs.choose_files(self, title or self.tr("Chọn tệp ngữ liệu"), chosen, kinds)

    def _write(self, work: Callable[[Task, Path], list[str]]) -> None:
        name = f"corpus{self.format.currentData()}"
        dialogs.choose_target(
            self, self.tr("Ghi vào tệp"), name, lambda target: self._run(lambda task: work(task, target))
        )

    def _run(self, work: Callable[[Task], list[str]]) -> None:
        self._session.background.start(
            work,
            then=lambda lines: self.log.appendPlainText("\n".join(map(translated, lines))),
            failed=self.log.appendPlainText,
            title=self.tr("Đang xử lý ngữ liệu"),
            owner=self,
            queue="corpus",
        )
