"""Several people at their own windows, on one workspace of either kind."""

import pytest
from PySide6.QtWidgets import QApplication

from app.office.workspace import Workspace
from tests.app.gui.conftest import PATIENCE
from tests.app.gui.inbox.conftest import Clerk
from tests.app.office.conftest import kind, office_home, running_server, server, templates  # noqa: F401
from tests.app.office.work.plans import hire


class Person(Clerk):
    """Works on whichever page is open."""

    @property
    def page(self):
        return self.window.page(self.opened)

    @property
    def opened(self):
        return next(key for key, each in self.window.page_actions.items() if each.isChecked())

    @property
    def listed(self):
        self.settle()
        return [line.piece for line in self.page.listing.lines]

    def press(self, *keys):
        for each in keys:
            self._turn_to()
            super().press(each)

    def type(self, text):
        self._turn_to()
        super().type(text)

    def _turn_to(self):
        """The windows share one keyboard, and a dialog that closes may hand it to any of them."""
        self.settle()
        window = self.form or self.window
        window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is window, timeout=PATIENCE)

    def go_to(self, key):
        self.window.page_actions[key].trigger()
        self.settle()

    def choose(self, text):
        self.page.bar.menu.aboutToShow.emit()
        [action] = (each for each in self.page.bar.menu.actions() if each.text() == text)
        action.trigger()
        self.settle()


@pytest.fixture
def sit_down(office_home, make_window, qtbot, press, tmp_path, monkeypatch):  # noqa: F811
    """`sit_down(login)` opens that person's window."""
    with Workspace.open(office_home, login="quantri") as admin:
        hire(admin)
    (tray := tmp_path / "đến").mkdir()

    def sit_down(login):
        monkeypatch.setenv("LOGNAME", login)
        person = Person(make_window(), qtbot, press, tray)
        person.settle()
        return person

    return sit_down
