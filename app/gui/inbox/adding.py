"""The ways in which a clerk hands documents in, and the settings of their arrival."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QRadioButton, QSpinBox, QWidget

from app.gui.background import Task, explain
from app.gui.document.corrections.forms import HeaderFields
from app.gui.inbox.date_question import ask_about_date
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Form, Row
from app.office.arrival import intake, numbering, watching
from app.office.arrival.dates import DoubtfulDate
from app.office.workspace import Workspace
from nlp.extraction import Header


class Adding(QObject):
    added = Signal()
    typed_in = Signal(int)  # the new entry

    def __init__(self, session: Session, page: QWidget) -> None:
        super().__init__(page)
        self._session = session
        self._page = page

    def add(self, paths: list[Path], *, together: bool = False) -> None:
        def work(task: Task) -> None:
            try:
                intake.add(session.workspace, paths, together=together)
            except DoubtfulDate as doubt:
                again = partial(self.add, paths, together=together)
                task.post(partial(ask_about_date, self._page, session, doubt, again))
            else:
                task.post(self.added.emit)

        session = self._session
        session.background.start(work, ended=session.look_for_changes, owner=self, queue="adding", essential=True)

    def choose_files(self) -> None:
        kinds = f"{self.tr('Văn bản và tệp nén')} ({dialogs.DOCUMENTS} *.zip)"
        dialogs.choose_files(self._page, self.tr("Thêm văn bản đến"), self.add, kinds)

    def choose_folder(self) -> None:
        dialogs.choose_folder(self._page, self.tr("Thêm mọi tệp trong thư mục"), lambda folder: self.add([folder]))

    def choose_with_attachments(self) -> None:
        title = self.tr("Chọn văn bản và các tệp đính kèm của nó")
        dialogs.choose_files(self._page, title, self._ask_main_file, f"{self.tr('Mọi tệp')} (*)")

    def ask_paper(self) -> None:
        header, arrived = HeaderFields(Header()), DayEdit(self.tr("Ngày đến"), date.today(), past=True)
        twin: list[object] = []  # the values that were found to be in the register already

        def submit(form: Form) -> None:
            values, day = header.corrections(), arrived.day()

            def warn(cause: str) -> None:
                twin.append(values)
                form.fail(self.tr("{cause} Nếu đây là văn bản khác, hãy bấm Vào sổ lần nữa.").format(cause=cause))

            def question(doubt: DoubtfulDate) -> None:
                form.fail(translated(doubt.reason))
                ask_about_date(form, session, doubt, form.accept)

            def succeed(entry_id: int) -> None:
                form.succeed()
                self.typed_in.emit(entry_id)
                session.look_for_changes()

            def work(task: Task) -> None:
                try:
                    entry = intake.add_without_file(session.workspace, values, arrived=day, anyway=values in twin)
                except intake.AlreadyRegistered as error:
                    task.post(partial(warn, explain(error)))
                except DoubtfulDate as doubt:
                    task.post(partial(question, doubt))
                else:
                    task.post(partial(succeed, entry.id))

            session.background.start(work, failed=form.fail, owner=form, essential=True)

        session = self._session
        header.rows.addRow(Label(self.tr("Ngày đến")), arrived)
        Form(self._page, self.tr("Vào sổ văn bản không có tệp"), self.tr("Vào sổ"), [header], submit)

    def ask_settings(self) -> None:
        workspace, year = self._session.workspace, date.today().year
        self._session.background.start(
            lambda _: (
                numbering.is_companion(workspace),
                numbering.next_number(workspace, year),
                watching.watched_folder(workspace),
            ),
            then=lambda now: self._show_settings(year, *now),
            owner=self,
        )

    def _ask_main_file(self, paths: list[Path]) -> None:
        main = QComboBox()
        main.addItems([path.name for path in paths])

        def submit(form: Form) -> None:
            first = paths[main.currentIndex()]
            self.add([first, *(path for path in paths if path != first)], together=True)
            form.succeed()

        hint = Label(self.tr("Các tệp còn lại là tệp đính kèm. Tất cả mang chung một số đến."), "muted", wrap=True)
        Form(
            self._page,
            self.tr("Văn bản có tệp đính kèm"),
            self.tr("Thêm"),
            [(self.tr("Tệp chính"), main), hint],
            submit,
        )

    def _show_settings(self, year: int, companion: bool, upcoming: int, watched: Path | None) -> None:
        ours = QRadioButton(self.tr("Văn Thư tự cấp số đến"))
        theirs = QRadioButton(self.tr("Lấy số đến từ hệ thống khác (iOffice, vOffice…)"))
        number = QSpinBox(minimum=1, maximum=99_999_999, value=upcoming)
        theirs.toggled.connect(number.setDisabled)
        (theirs if companion else ours).setChecked(True)
        folder = QLineEdit(str(watched or ""), placeholderText=self.tr("Không theo dõi"), clearButtonEnabled=True)

        def submit(form: Form) -> None:
            mode, first, typed = theirs.isChecked(), number.value(), folder.text().strip().strip('"')

            def save(workspace: Workspace) -> None:
                # Only what was changed here, as numbers go on being issued while the form is open.
                if not mode and first != upcoming:
                    numbering.set_next_number(workspace, year, first)
                if mode != companion:
                    numbering.set_companion(workspace, mode)
                if typed != str(watched or ""):
                    watching.watch(workspace, Path(typed) if typed else None)

            form.save(self._session, save)

        hint = self.tr(
            "Mọi tệp trong thư mục này, kể cả tệp đang có sẵn, sẽ tự vào sổ khi đã ghi xong. Tệp vẫn ở nguyên chỗ cũ."
        )
        rows: list[Row] = [
            ours,
            theirs,
            (self.tr("Số đến tiếp theo của năm {year}").format(year=year), number),
            (self.tr("Thư mục theo dõi trên máy này"), dialogs.folder_row(folder, self.tr("Thư mục theo dõi"))),
            Label(hint, "muted", wrap=True),
        ]
        Form(self._page, self.tr("Cấp số và thư mục theo dõi"), self.tr("Lưu"), rows, submit)
