"""The fields with which work is closed: its answer's number, date and file, or that it needed none."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from app.gui.background import Task
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, Line, action, button, column, row, tool
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Row
from app.office.arrival.screening import Secret, Unchecked
from app.office.work.closing import AnswerFile, Reply, screen_answer
from app.office.workflow import Action
from app.store.rows.piece import Answer
from nlp.messages import UserError


class AnswerFields(QWidget):
    """Holds the fields, which `rows` hands out. It shows the file itself, and screens one as soon as it is chosen."""

    def __init__(self, session: Session, earlier: Answer | None = None) -> None:
        super().__init__()
        self._session = session
        self._attached: AnswerFile | None = None
        self._screening: Task | None = None
        self.symbol = QLineEdit(earlier.symbol if earlier else "", maxLength=100)
        self.symbol.setPlaceholderText(self.tr("Ví dụ: 125/UBND-KT"))
        self.issued = DayEdit(self.tr("Ngày văn bản"), earlier.issued if earlier else date.today(), past=True)
        self.unneeded = QCheckBox(self.tr("Đã xong, không cần văn bản trả lời (Ctrl+K)"))
        action(self.unneeded, self.unneeded.text(), self.unneeded.toggle, "Ctrl+K")
        self._no_file = (earlier and earlier.file_name) or self.tr("Nếu có; phần mềm tự đọc số và ngày")
        self.name = Line(self._no_file, "muted")
        self.trouble = Label(kind="notice", tone="danger")
        self.trouble.hide()
        self.choose = button(self.tr("Chọn tệp…"), self._choose)
        self.choose.setAutoDefault(False)
        self._drop = tool(action(self, self.tr("Bỏ"), self._forget, icon="close"))
        self._drop.hide()
        line = row(self.choose, self.name, self._drop)
        line.setStretch(1, 1)
        self.setLayout(column(line, self.trouble, spacing=4))
        for field in (self.symbol, self.issued, self):
            self.unneeded.toggled.connect(field.setDisabled)

    def rows(self) -> list[Row]:
        return [
            (self.tr("Số, ký hiệu trả lời"), self.symbol),
            (self.tr("Ngày văn bản"), self.issued),
            (self.tr("Tệp"), self),
            ("", self.unneeded),
        ]

    def reply(self) -> Reply | None:
        """None where no answer was needed. Raises UserError."""
        if self.unneeded.isChecked():
            return None
        if self._screening:
            raise UserError(self.tr("Tệp đang được dò dấu mật. Hãy chờ một chút rồi bấm lại."))
        if not self.symbol.text().strip():
            raise UserError(self.tr("Hãy nhập số của văn bản trả lời, hoặc đánh dấu là không cần trả lời."))
        return Reply(self.symbol.text(), self.issued.day(), self._attached)

    def _choose(self) -> None:
        dialogs.choose_files(self.window(), self.tr("Văn bản trả lời"), lambda paths: self._screen(paths[0]))

    def _forget(self) -> None:
        if self._screening:
            self._screening.cancel()
        self._attached = self._screening = None
        self.name.setText(self._no_file)
        self.trouble.hide()
        self._drop.hide()

    def _screen(self, path: Path, waived: tuple[str, ...] = ()) -> None:
        self._forget()
        self.name.setText(self.tr("Đang dò dấu mật: {name}").format(name=path.name))
        self._drop.show()
        session = self._session

        def work(task: Task) -> None:
            try:
                found = screen_answer(
                    session.workspace, session.readers, path, waived, lambda done: task.report(int(100 * done), 100)
                )
            except (Secret, Unchecked) as error:
                hold = "secret" if isinstance(error, Secret) else "unreadable"
                task.post(partial(self._held, path, (*waived, hold), translated(str(error))))
            else:
                task.post(partial(self._take, found))

        self._screening = session.background.start(work, failed=self._refuse, owner=self, queue="attaching")
        self.destroyed.connect(self._screening.cancelled.set)

    def _take(self, found: AnswerFile) -> None:
        self._attached, self._screening = found, None
        self.name.setText(found.file.name)
        if found.symbol and not self.symbol.isModified():
            self.symbol.setText(found.symbol)
        if found.issued and not self.issued.isModified():
            self.issued.set_day(found.issued)
        self.symbol.setFocus()

    def _held(self, path: Path, waived: tuple[str, ...], cause: str) -> None:
        """Only those who may lift a hold on what arrives may do so here."""
        if self._session.may(Action.OVERRULE):
            self._forget()
            verb = self.tr("Tôi đã xem: không mật, đính kèm")
            dialogs.ask(self.window(), cause, verb, partial(self._screen, path, waived))
        elif waived[-1] == "secret":
            self._refuse(self.tr("Tệp {name} có dấu mật hoặc đã bị đánh dấu mật.").format(name=path.name))
        else:
            self._refuse(cause)

    def _refuse(self, cause: str) -> None:
        self._forget()
        advice = self.tr("Tệp không được sao chép. Bạn vẫn có thể ghi số và ngày mà không kèm tệp.")
        self.trouble.setText(f"{cause}\n{advice}")
        self.trouble.show()
        form = self.window()
        form.resize(form.width(), max(form.height(), form.heightForWidth(form.width())))
