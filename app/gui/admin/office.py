"""The question of which office this is."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QToolBar, QWidget

from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets.basic import Label, button, frame, row
from app.gui.widgets.form import Form, Row
from app.office.workflow import Action


class OfficeQuestion(QToolBar):
    """A strip and not a dialog, so that someone who only came to read a file can go on."""

    def __init__(self, window: QMainWindow, session: Session) -> None:
        super().__init__(window, movable=False)
        self.hide()
        self._session = session
        self._answered = False
        question = Label(self.tr("Đây là cơ quan nào?"), "strong")
        why = Label(self.tr("Biết cơ quan, Văn Thư sẽ gợi ý đúng phòng, ban xử lý từng văn bản đến."), "muted")
        self.choose = button(self.tr("Chọn cơ quan…"), partial(ask_office, window, session), kind="primary")
        self.skip = button(self.tr("Để sau"), self._skip)
        for each in (self.choose, self.skip):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Space and Enter belong to the page; the menu asks it too
        self.addWidget(frame(row(question, why, None, self.choose, self.skip, margin=8), "card"))
        self.setStyleSheet("QToolBar { border: none; padding: 4px 6px 0 6px; }")
        window.addToolBar(self)
        session.changed.connect(self._look)
        self._look()

    def _look(self) -> None:
        def is_answered(_: object) -> bool:
            from app.office.setup import office

            return office.is_answered(self._session.workspace)

        if not self._answered:
            self._session.background.start(
                is_answered, then=self._follow, failed=self._session.notified.emit, owner=self
            )

    def _follow(self, answered: bool) -> None:
        self._answered = self._answered or answered
        self.setVisible(not self._answered and self._session.may(Action.SET_OFFICE))

    def _skip(self) -> None:
        from app.office.setup.office import put_off_choosing

        self._follow(True)
        self._session.background.start(lambda _: put_off_choosing(self._session.workspace), essential=True)
        self._session.notified.emit(self.tr("Khi cần, hãy vào menu Quản trị › Chọn cơ quan."))


def ask_office(parent: QWidget, session: Session) -> None:
    from app.gui.admin.fields import NameEdit
    from app.gui.admin.first_start import ask_units
    from app.office.setup.office import choose_office
    from app.office.setup.tables.names import offices

    def ask(loaded: tuple[str | None, list[str]]) -> None:
        current, names = loaded
        name = NameEdit(names, current or "")
        name.setAccessibleName(tr("Cơ quan"))
        name.setMinimumWidth(640)
        name.selectAll()

        def submit(form: Form) -> None:
            typed = name.text().strip()

            if typed or current:
                form.save(session, partial(choose_office, name=typed or None))
            else:
                form.fail(tr("Hãy gõ tên cơ quan, hoặc bấm Hủy để chọn sau."))

        hint = tr(
            "Gõ vài chữ, có dấu hay không đều được, rồi chọn trong danh sách. Ví dụ: “bao thang”, “y te lao cai”."
        )
        rows: list[Row] = [Label(tr("Đây là cơ quan nào?"), "heading"), Label(hint, "muted", wrap=True), name]
        if current:
            warning = tr("Đổi cơ quan thì các đơn vị bên trong đổi theo. Hãy xem lại nơi nhận và quy tắc sau khi lưu.")
            rows.append(Label(warning, "notice", "warning"))
        form = Form(parent, tr("Chọn cơ quan"), tr("Lưu"), rows, submit)
        if not current:
            form.accepted.connect(partial(ask_units, parent, session))

    session.background.start(lambda _: (session.workspace.office_name(), offices()), then=ask, owner=parent)
