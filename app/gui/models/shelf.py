"""The list of models, with what can be done to each."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QWidget

from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, button, column
from app.gui.widgets.theme import icon
from app.office.models import shelf
from app.office.models.shelf import Installed
from app.office.models.verdicts import KeptVerdict, kept
from app.office.workspace import Workspace

_VERDICTS_SHOWN = 2


class Shelf(QWidget):
    comparison_wanted = Signal(str)  # a model's name
    switched = Signal()  # another model is in use, or one is gone

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._models: list[Installed] = []
        self._verdicts: list[list[KeptVerdict]] = []  # of each model
        self._can_roll_back = False
        self._locked = False
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setAccessibleName(self.tr("Các mô hình"))
        self.list.currentRowChanged.connect(self._enable)
        self.scores = Label(kind="muted", wrap=True)
        self.use = button(self.tr("Dùng"), lambda: self.activate(self._chosen), "check")
        self.compare = button(self.tr("So sánh"), lambda: self.comparison_wanted.emit(self._chosen.name), "chart")
        self.export = button(self.tr("Xuất…"), self._export, "export")
        self.remove = button(self.tr("Xóa"), self._remove, "delete")
        self.add = button(self.tr("Nhập mô hình…"), self._import, "import")
        self.back = button(self.tr("Quay lại mô hình trước"), self._roll_back, "undo")
        buttons = QGridLayout()
        for index, each in enumerate((self.use, self.compare, self.export, self.remove)):
            buttons.addWidget(each, *divmod(index, 2))
        heading = Label(self.tr("Các mô hình"), "heading")
        self.setLayout(column(heading, self.list, self.scores, buttons, self.add, self.back))
        self.setFixedWidth(290)
        self._enable()

    def refresh(self) -> None:
        workspace = self._session.workspace

        def look(_: object) -> tuple[list[Installed], list[list[KeptVerdict]], bool]:
            models = shelf.installed(workspace)
            return models, [kept(workspace, model) for model in models], bool(shelf.predecessors(workspace))

        self._session.background.start(look, then=lambda found: self._show(*found), owner=self, queue="models")

    def lock(self, locked: bool) -> None:
        """While a run starts from the active model, or will be compared with it."""
        self._locked = locked
        self._enable()

    def activate(self, model: Installed) -> None:
        self._switch(lambda workspace: shelf.activate(workspace, model.name))

    @property
    def _chosen(self) -> Installed:
        return self._models[self.list.currentRow()]

    def _show(self, installed: list[Installed], verdicts: list[list[KeptVerdict]], can_roll_back: bool) -> None:
        self._can_roll_back = can_roll_back
        if (installed, verdicts) != (self._models, self._verdicts):
            row = self.list.currentRow() if installed == self._models else 0
            self.list.clear()
            self._models, self._verdicts = installed, verdicts
            for model, its_verdicts in zip(installed, verdicts, strict=True):
                origin = f"{model.added:%d/%m/%Y %H:%M}" if model.added else self.tr("Kèm theo phần mềm")
                state = self.tr("Đang dùng") + " · " if model.is_active else ""
                picture = icon("check", "good") if model.is_active else icon("model")
                verdict = f"\n{translated(its_verdicts[0].word)}" if its_verdicts else ""
                self.list.addItem(QListWidgetItem(picture, f"{translated(model.title)}\n{state}{origin}{verdict}"))
            self.list.setCurrentRow(row)
        self._enable()

    def _enable(self) -> None:
        model = self._chosen if self.list.currentRow() >= 0 else None
        verdicts = self._verdicts[self.list.currentRow()][:_VERDICTS_SHOWN] if model else []
        self.scores.setText("\n\n".join(translated(each.summary()) for each in verdicts))
        self.scores.setVisible(bool(verdicts))
        spare = bool(model and not model.is_active and not self._locked)
        for each in (self.use, self.compare):
            each.setEnabled(spare)
        self.remove.setEnabled(spare and self._chosen.name != shelf.BUNDLED_NAME)
        self.export.setEnabled(bool(model))
        self.add.setEnabled(not self._locked)
        self.back.setEnabled(self._can_roll_back and not self._locked)

    def _roll_back(self) -> None:
        self._switch(shelf.roll_back)

    def _remove(self) -> None:
        model = self._chosen
        question = self.tr("Xóa hẳn mô hình “{name}”?").format(name=model.title)
        dialogs.ask(self, question, self.tr("Xóa"), lambda: self._switch(lambda at: shelf.remove(at, model.name)))

    def _import(self) -> None:
        def imported(model: Installed) -> None:
            if model.is_active:
                self._session.reload()  # the import may have mended it
                self._session.notified.emit(self.tr("Đây chính là mô hình đang dùng."))
            else:
                self.comparison_wanted.emit(model.name)

        def chosen(folder: Path) -> None:
            self._session.background.start(
                lambda _: shelf.import_model(self._session.workspace, folder),
                then=imported,
                ended=self.refresh,
                title=self.tr("Đang nhập mô hình"),
                owner=self,
                queue="models",
            )

        dialogs.choose_folder(self, self.tr("Chọn thư mục mô hình"), chosen)

    def _export(self) -> None:
        model = self._chosen

        def chosen(folder: Path) -> None:
            target = folder / f"vanthu-{model.name}"
            self._session.background.start(
                lambda _: shelf.export_model(self._session.workspace, model.name, target),
                then=lambda _: self._session.notified.emit(self.tr("Đã xuất vào {path}").format(path=target)),
                title=self.tr("Đang xuất mô hình"),
                queue="models",
            )

        dialogs.choose_folder(self, self.tr("Chọn nơi đặt bản xuất"), chosen)

    def _switch(self, change: Callable[[Workspace], object]) -> None:
        def done(_: object) -> None:
            self._session.reload()
            self._session.look_for_changes()
            self.switched.emit()

        self._session.background.start(
            lambda _: change(self._session.workspace),
            then=done,
            ended=self.refresh,
            owner=self,
            queue="models",
            essential=True,
        )
