"""The files that were labelled elsewhere and imported to learn from."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, button, column, row
from app.office.models import labelled
from app.office.models.labelled import LabelledFile


class LabelledFiles(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._files: list[LabelledFile] = []
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Các tệp đã gán nhãn"))
        self.list.setMaximumHeight(90)
        self.add = button(self.tr("Nhập tệp đã gán nhãn…"), self._import, "import")
        self.remove = button(self.tr("Bỏ tệp"), self._remove, "delete")
        self.remarks = Label(self.tr("Từ doccano, Label Studio hoặc CoNLL."), "muted", wrap=True)
        buttons = row(self.add, self.remove, self.remarks)
        buttons.setStretch(2, 1)
        self.setLayout(column(buttons, self.list))
        self.show_files([])

    def show_files(self, files: list[LabelledFile]) -> None:
        if files != self._files:
            self._files = files
            self.list.clear()
            for file in files:
                count = self.tr("{count} câu").format(count=self.locale().toString(file.sentences))
                self.list.addItem(f"{file.name} · {count} · {file.added_on:%d/%m/%Y}")
            self.list.setCurrentRow(len(files) - 1)
        for widget in (self.list, self.remove):
            widget.setVisible(bool(files))

    def _import(self) -> None:
        def chosen(paths: list[Path]) -> None:
            self._change(lambda: labelled.import_files(self._session.workspace, paths))

        kinds = self.tr("Ngữ liệu") + " (*.jsonl *.json *.conll *.txt)"
        dialogs.choose_files(self, self.tr("Chọn tệp đã gán nhãn"), chosen, kinds)

    def _remove(self) -> None:
        file = self._files[self.list.currentRow()]

        def remove() -> list[str]:
            labelled.remove(self._session.workspace, file.id)
            return []

        question = self.tr("Thôi học từ tệp “{name}”? Các mô hình đã học từ tệp này không thay đổi.")
        dialogs.ask(self, question.format(name=file.name), self.tr("Bỏ tệp"), lambda: self._change(remove))

    def _change(self, change: Callable[[], list[str]]) -> None:
        def done(remarks: list[str]) -> None:
            self.remarks.setText(" ".join(map(translated, remarks)))
            self._session.look_for_changes()

        self._session.background.start(lambda _: change(), then=done, owner=self, queue="models", essential=True)
