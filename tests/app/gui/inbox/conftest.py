"""A clerk at the inbox of a commune, who uses only the keyboard and what is on screen."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from app.gui.widgets.form import Form
from app.office.entries import inbox
from app.office.people import save_person
from app.office.setup import routing_tables
from app.office.workflow import Person
from app.office.workspace import Workspace
from app.store.rows.routing_tables import DESTINATIONS, RULES, Saved
from nlp.records import replace
from routing_rules.office.settings import Rule
from tests.app.gui.conftest import PATIENCE, wait_until_idle
from tests.app.office.desks import CULTURE, OFFICE


@pytest.fixture(scope="session")
def commune(tmp_path_factory):
    """With a rule, so that which letters are sure does not hang on the model."""
    home = tmp_path_factory.mktemp("commune") / "home"
    with Workspace.open(home) as workspace:
        workspace.set_office(OFFICE)
        [unit] = (each for each in workspace.context().destinations if each.name == CULTURE)
        routing_tables.save(workspace, RULES, [Saved(Rule("dịch", unit.id, keyword="sốt xuất huyết"))])
    return home


@pytest.fixture
def clerk(commune, home, make_window, qtbot, press, tmp_path):
    shutil.copytree(commune, home)
    clerk = Clerk(make_window(), qtbot, press, tmp_path / "đến")
    clerk.tray.mkdir()
    clerk.window.page_actions["inbox"].trigger()
    clerk.settle()
    return clerk


@pytest.fixture
def colleague(clerk, home):
    with Workspace.open(home) as admin:
        save_person(admin.database, admin.person, Person("b", "b", "clerk"))
    with Workspace.open(home, login="b", host="may-2") as workspace:
        yield workspace


def text_of(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)).split())


@dataclass
class Clerk:
    window: object
    qtbot: object
    keys: object
    tray: Path

    @property
    def page(self):
        return self.window.page("inbox")

    @property
    def workspace(self):
        return self.window.session.workspace

    @property
    def shown(self):
        return self.page.pane.entry

    @property
    def listed(self):
        return [entry.number for entry in self.page.listing.entries]

    @property
    def form(self):
        return self.dialog(Form)

    def dialog(self, kind):
        return next((each for each in reversed(self.window.findChildren(kind)) if each.isVisible()), None)

    def entry(self, number):
        [found] = (each for each in inbox.page(self.workspace, inbox.Query()).entries if each.number == number)
        return found

    def settle(self):
        self.window.session.look_for_changes()
        wait_until_idle(self.qtbot, self.window)

    def wait_for(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)
        self.settle()

    def file(self, content, name=None):
        path = self.tray / (name or f"văn bản {len(list(self.tray.iterdir())) + 1}.txt")
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def drop(self, *contents):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(each if isinstance(each, Path) else self.file(each)) for each in contents])
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(200, 200), *how))
        self.settle()

    def press(self, *keys):
        for each in keys:
            self.keys(self.form or self.window, each)
            self.settle()

    def type(self, text):
        """As an input method delivers it: QTest cannot press a key that has an accent."""
        if form := self.form:
            form.activateWindow()
            self.qtbot.waitUntil(form.isActiveWindow)
        field = QApplication.focusWidget()
        field.selectAll()
        field.insert(text)

    def choose(self, text):
        """From the bar's menu or the window's."""
        self.page.bar.menu.aboutToShow.emit()
        actions = (*self.page.bar.menu.actions(), *self.window.menus["office"].actions())
        [action] = (each for each in actions if each.text() == text and each.isVisible())
        action.trigger()
        self.settle()

    def answer(self, verb=None):
        """Closes the message on screen, and returns its text."""
        box = self.dialog(QMessageBox)
        text = box.text()
        next(each for each in box.buttons() if verb in (None, each.text())).click()
        self.settle()
        return text

    def pick_files(self, *paths):
        dialog = self.dialog(QFileDialog)
        dialog.reject()
        dialog.filesSelected.emit(list(map(str, paths)))
        self.settle()

    def view(self, name):
        box = self.page.filters.view
        box.setCurrentIndex(box.findData(name))
        self.settle()

    def address(self, name, **changes):
        [row] = (row for row in routing_tables.rows(self.workspace, DESTINATIONS) if row.value.name == name)
        routing_tables.save(self.workspace, DESTINATIONS, [replace(row, value=replace(row.value, **changes))])
