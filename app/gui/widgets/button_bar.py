"""The row of buttons under a document. The one at the right is what Enter does, and it never moves."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QToolButton, QWidget

from app.gui.widgets.basic import action, button
from app.gui.widgets.theme import set_icon

SPACING = 6


class ButtonBar(QWidget):
    """A page's own bar lays out `buttons`, says which are `offered`, and fills `menu` when it is about to show."""

    def __init__(self, page: QWidget, name: str, go: Callable[[], object], beside: Mapping[str, QAction]) -> None:
        super().__init__()
        self.offered: list[str] = []
        self.go = action(page, name, go, "Ctrl+Return; Ctrl+Enter")
        self.go.setAutoRepeat(False)
        self.main = button("", go, kind="primary")
        self.main.setMinimumWidth(132)
        self.beside = {key: _button_for(each) for key, each in beside.items()}
        self.menu = QMenu(self)
        self.more = QToolButton()
        self.more.setText(self.tr("Việc khác"))
        self.more.setToolTip(self.more.text())
        set_icon(self.more, "more")
        self.more.setMenu(self.menu)
        self.more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.buttons = (self.more, *self.beside.values(), self.main)
        for each in self.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard where it was

    def show_offered(self, room: int) -> None:
        """Shows as many of the offered buttons as fit into `room` pixels. The menu has them all."""
        shown = []
        for key in self.offered:
            room -= self.beside[key].sizeHint().width() + SPACING
            if room >= 0:
                shown.append(key)
        for key, each in self.beside.items():
            each.setVisible(key in shown)


def _button_for(move: QAction) -> QPushButton:
    made = button(move.text(), move.trigger)
    made.setToolTip(move.toolTip())
    made.hide()
    return made
