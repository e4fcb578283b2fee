"""A dialog that stays open until what it asks for is saved, so that a refusal never costs what was typed."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QDialogButtonBox, QFormLayout, QLayout, QWidget
from shiboken6 import isValid

from app.gui.background import explain
from app.gui.session import Session
from app.gui.widgets.basic import Label, column, literal
from nlp.messages import UserError

if TYPE_CHECKING:
    from app.office.workspace import Workspace

Row = tuple[str, QWidget | QLayout] | QWidget  # a field with its label, or something across the whole width
_LEAST_WIDTH = 560


class Form(QDialog):
    """`submit(form)` reads the fields and starts the work, which ends in `succeed` or `fail`."""

    def __init__(
        self, parent: QWidget, title: str, verb: str, rows: Sequence[Row], submit: Callable[["Form"], object]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self._submit = submit
        self.error = Label(kind="notice", tone="danger")
        self.error.hide()
        fields = QFormLayout()
        fields.setVerticalSpacing(8)
        for each in rows:
            if isinstance(each, tuple):
                fields.addRow(Label(each[0]), each[1])
            else:
                fields.addRow(each)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.cancel = buttons.button(QDialogButtonBox.StandardButton.Cancel)
        self.go = buttons.addButton(literal(verb), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(fields, self.error, buttons, spacing=12, margin=18))
        self.go.setDefault(True)
        bold = self.go.font()  # as the theme draws a default button, though it measures it in plain type
        bold.setBold(True)
        self.go.setFont(bold)
        self.go.installEventFilter(self)
        self.setMinimumWidth(width := max(_LEAST_WIDTH, self.minimumSizeHint().width()))
        self.resize(width, self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height())
        self.finished.connect(self.deleteLater)
        self.open()

    def accept(self) -> None:
        if self.go.isEnabled():
            if self.go.hasFocus():
                self.setFocus()  # or it would pass to Cancel, and Enter after a refusal would drop what was typed
            self.go.setEnabled(False)
            try:
                self._submit(self)
            except UserError as error:
                self.fail(explain(error))

    def save(self, session: Session, work: Callable[["Workspace"], object]) -> None:
        succeed, fail = self.answers(session.background.failed.emit)
        session.background.start(
            lambda _: work(session.workspace),
            then=lambda _: succeed(),
            failed=fail,
            ended=session.look_for_changes,
            essential=True,
        )

    def answers(self, tell: Callable[[str], object]) -> tuple[Callable[[], None], Callable[[str], object]]:
        """`succeed` and `fail` for work that goes on if the form is closed. A refusal then goes to `tell`."""

        def is_open() -> bool:
            return isValid(self) and self.isVisible()

        return (
            lambda: self.succeed() if is_open() else None,
            lambda cause: self.fail(cause) if is_open() else tell(cause),
        )

    def succeed(self) -> None:
        super().accept()

    def fail(self, cause: str) -> None:
        self.error.setText(cause)
        self.error.show()
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        self.go.setEnabled(True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and event.isAutoRepeat()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key that opened the form must not also send it by being held, whether in a field or on the button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            return
        elif isinstance(focused := self.focusWidget(), QAbstractButton) and not focused.isCheckable():
            focused.click()  # such as Bỏ beside a supporting unit, which must not send the document
        else:
            self.accept()
