"""The first screen of an officer who belongs to no unit yet."""

from PySide6.QtWidgets import QWidget

from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, action, button, column, frame, row
from app.gui.widgets.picker import Choice, Picker
from app.office.people import join_unit
from nlp.messages import UserError

_WIDTH = 520


class Joining(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.picker: Picker | None = None
        self._room = column()
        self._hint = Label(kind="muted", wrap=True)
        self.go = button(self.tr("Đây là đơn vị của tôi"), self._ask, kind="primary")
        self.go.setEnabled(False)
        action(self, self.go.text(), self.go.click, "Return; Enter")
        title = Label(self.tr("Bạn làm việc ở đơn vị nào?"), "title", wrap=True)
        card = frame(column(title, self._hint, self._room, row(None, self.go), spacing=12, margin=24), "card")
        card.setFixedWidth(_WIDTH)
        self.setLayout(column(None, row(None, card, None), None, None))

    def load(self) -> None:
        session = self._session
        session.background.start(
            lambda _: [
                Choice(each.id, each.name)
                for each in session.workspace.context().destinations
                if each.unit and each.active
            ],
            then=self._offer,
            owner=self,
        )

    def _offer(self, units: list[Choice]) -> None:
        if not units:
            self._hint.setText(self.tr("Cơ quan chưa có danh sách đơn vị. Hãy nhờ quản trị viên chọn cơ quan trước."))
        elif self.picker is None:
            self._hint.setText(self.tr("Chọn một lần. Từ đó trang này hiện việc của bạn, hạn gần nhất ở trên cùng."))
            self.picker = Picker(units, rows=min(len(units), 10))
            self._room.addWidget(self.picker)
            self.go.setEnabled(True)
            self.picker.setFocus()

    def _ask(self) -> None:
        assert self.picker
        try:
            unit, session = self.picker.chosen(), self._session
        except UserError as error:
            dialogs.tell(self, str(error))
            return

        def join() -> None:
            workspace = session.workspace
            session.background.start(
                lambda _: join_unit(workspace.database, workspace.login, unit.id), ended=session.reload, essential=True
            )

        question = self.tr("Bạn thuộc {unit}? Sau này chỉ quản trị viên mới đổi được.").format(unit=unit.name)
        dialogs.ask(self, question, self.tr("Đúng"), join)
