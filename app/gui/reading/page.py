"""The reading page: the open files on the left, and the chosen one beside them."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from app.gui.background import Task
from app.gui.language import tr
from app.gui.reading.welcome import SAMPLES, Welcome
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, action, button, column, frame, row, tool
from app.gui.widgets.status_list import Status, StatusList
from app.office.workflow import Action

if TYPE_CHECKING:
    from app.gui.document.opened import Opened
    from app.gui.document.view import DocumentView
    from app.office.entries.review import Review
    from app.office.pipeline import Analysis
    from nlp.document import Document


@dataclass(eq=False)
class File:
    path: Path
    task: Task | None = None
    stage: str = ""
    preview: "Document | None" = None  # its first page, and then its text, while the rest is worked out
    opened: "Opened | None" = None
    error: str | None = None

    @property
    def status(self) -> Status:
        if self.error:
            return Status("warning", "danger", self.error)
        if self.opened:
            return Status.of(self.opened.analysis.decision)
        return Status("clock", "muted", self.stage or tr("Đang chờ…"))


class ReadingPage(QWidget):
    view: "DocumentView"  # built with the first file

    registering_wanted = Signal(object)  # the file's path
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.files: list[File] = []
        self.welcome = Welcome(self.take_files)
        self._faces = QStackedLayout(self)
        self._faces.addWidget(self.welcome)
        session.changed.connect(self._reconsider)

    @property
    def current(self) -> File | None:
        return self.files[self.list.currentRow()] if self.files and self.list.currentRow() >= 0 else None

    def take_files(self, paths: list[Path]) -> None:
        """A folder stands for the files in it."""

        def expand(task: Task) -> list[Path]:
            from app.office.arrival.sources import files_in

            return list(files_in(paths))

        if any(path.is_dir() for path in paths):
            self._session.background.start(expand, then=self._add, title=self.tr("Đang tìm tệp…"), owner=self)
        else:
            self._add(paths)

    def close_current(self) -> None:
        if file := self.current:
            self._drop(file)
            self._show_current()

    def close_all(self) -> None:
        for file in reversed(self.files.copy()):
            self._drop(file)
        self._show_current()

    def showEvent(self, event: QShowEvent) -> None:
        self._reconsider()

    def _add(self, paths: list[Path]) -> None:
        if not paths:
            self._session.notified.emit(self.tr("Thư mục không có văn bản nào."))
            return
        known = {file.path: file for file in self.files}
        files = [known.setdefault(path.absolute(), File(path.absolute())) for path in paths]
        # Reading starts before the view is built, so that the two go on side by side.
        for file in dict.fromkeys(files):
            self._read(file)
        if self._faces.count() == 1:
            self._build()
        self.list.blockSignals(True)
        for file in list(known.values())[len(self.files) :]:
            self.files.append(file)
            self.list.add(file.path.name, file.status)
        self.list.setCurrentRow(self.files.index(files[0]))
        self.list.blockSignals(False)
        self._show_statuses()
        self._show_current()
        self.view.reader.setFocus()

    def _drop(self, file: File) -> None:
        if file.task:
            file.task.cancel()
        self.list.blockSignals(True)
        self.list.takeItem(self.files.index(file))
        self.files.remove(file)
        self.list.blockSignals(False)

    def _read(self, file: File) -> None:
        """A file that is opened again is read again, as it may have changed."""
        if file.task:
            file.task.cancel()
        file.stage, file.preview, file.opened, file.error = "", None, None, None
        task = file.task = self._session.background.start(
            partial(self._work, file),
            then=lambda opened: self._update(file, opened=opened, preview=None),
            failed=lambda message: self._update(file, error=message),
            ended=lambda: self._ended(file, task),
            title=self.tr("Đang đọc {name}").format(name=file.path.name),
            owner=self,
            queue="reading",
            abreast=2,
        )

    def _work(self, file: File, task: Task) -> "Opened":
        def progress(stage: str, done: int, total: int) -> None:
            task.report(done, total)
            if stage == "reading":
                words = self.tr("Đang đọc trang {done}/{total}…").format(done=done, total=total)
            else:
                words = self.tr("Đang nhận diện, {percent}%…").format(percent=100 * done // max(total, 1))
            if words != file.stage:
                task.post(partial(self._update, file, stage=words))

        def preview(document: "Document") -> None:
            task.post(lambda: self._update(file, preview=document))

        task.post(partial(self._update, file, stage=self.tr("Đang đọc…")))
        from app.gui.document.opened import open_file

        return open_file(self._session, file.path, progress, preview, task.cancelled)

    def _ended(self, file: File, task: Task) -> None:
        if file.task is task:
            file.task = None
            if not (file.opened or file.error):
                self._update(file, error=self.tr("Đã dừng trước khi đọc xong."))

    def _update(self, file: File, **fields: object) -> None:
        vars(file).update(fields)
        if file in self.files:
            self.list.set_status(self.files.index(file), file.status)
            if file is self.current:
                self._show_current()

    def _show_statuses(self) -> None:
        for index, file in enumerate(self.files):
            self.list.set_status(index, file.status)

    def _show_current(self) -> None:
        file = self.current
        self._faces.setCurrentIndex(1 if file else 0)
        self._shelf.setVisible(len(self.files) > 1)
        self._count.setText(self.tr("{count} TỆP").format(count=len(self.files)))
        self._offer_registering()
        if file is None:
            self.view.clear()
        elif file.error:
            self.view.show_failure(file.path.name, file.error, self._failure_buttons(file))
        elif file.opened:
            self.view.show_opened(file.opened)
            self._reconsider()
        else:
            self.view.show_unfinished(file.path, file.preview, file.status.words)

    def _reconsider(self) -> None:
        """The file on screen follows a change of office or rules, and corrections made elsewhere."""
        opened = self.current.opened if self.current else None
        if not (opened and self.isVisible()) or opened.unsaved:
            return
        from app.gui.document.opened import reconsidered

        seen = opened.review

        def show(newer: "tuple[Analysis, Review | None] | None") -> None:
            if newer and not opened.unsaved and opened.review is seen:
                self.view.renew(opened, *newer)
                self._show_statuses()

        self._session.background.start(
            lambda _: reconsidered(self._session.workspace, opened),
            then=show,
            failed=self._session.notified.emit,
            owner=self,
            queue="reconsidering",
        )

    def _offer_registering(self) -> None:
        """Never for a sample, as an incoming number cannot be taken back."""
        file = self.current
        opened = file.opened if file and file.path.parent != SAMPLES else None
        unregistered = opened and not (opened.review and opened.review.entry.registered)
        self.register.setVisible(bool(unregistered) and self._session.may(Action.ADD))

    def _register(self) -> None:
        if file := self.current:
            self.close_current()
            self.registering_wanted.emit(file.path)

    def _failure_buttons(self, file: File) -> list[QWidget]:
        return [
            button(self.tr("Đọc lại"), partial(self._add, [file.path]), "redo"),
            button(self.tr("Đóng tệp"), self.close_current, "close"),
        ]

    def _step(self, step: int) -> None:
        self.list.setCurrentRow((self.list.currentRow() + step) % len(self.files))

    def _build(self) -> None:
        from app.gui.document.view import DocumentView

        self.view = DocumentView(self._session)
        self.view.entry_wanted.connect(self.entry_wanted)
        self.list = StatusList(self.tr("Các tệp đang mở"))
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self._count = Label(kind="caption")
        self._count.setIndent(8)
        face = QWidget()
        choose = partial(dialogs.choose_files, self, self.tr("Mở văn bản để đọc"), self.take_files)
        more = action(face, self.tr("Mở thêm tệp"), choose, icon="add")
        close_all = action(face, self.tr("Đóng tất cả"), self.close_all, "Ctrl+Shift+W", "close")
        action(face, self.tr("Tệp sau"), partial(self._step, 1), "Ctrl+PgDown")
        action(face, self.tr("Tệp trước"), partial(self._step, -1), "Ctrl+PgUp")
        self.register = tool(action(face, self.tr("Vào sổ"), self._register, icon="inbox"), worded=True)
        self.view.reader.tools.addWidget(self.register)
        self.view.reader.tools.addWidget(tool(action(face, self.tr("Đóng tệp"), self.close_current, "Ctrl+W", "close")))
        self._shelf = frame(
            column(row(self._count, None, tool(more), tool(close_all), spacing=0), self.list, spacing=4)
        )
        self._shelf.setFixedWidth(220)
        face.setLayout(row(self._shelf, self.view, margin=8))
        self._faces.addWidget(face)
        self.list.currentRowChanged.connect(self._show_current)
        self.view.corrected.connect(self._show_statuses)
        self._session.loaded.connect(self._offer_registering)
