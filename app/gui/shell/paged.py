"""A window that shows one of its pages at a time. It is all that the menu commands know of the main window."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from app.gui.session import Session
from app.office.workflow import Action


@dataclass(frozen=True, slots=True)
class Page:
    """Built when it is first shown. A page with a method `take_files(paths)` gets the files dropped on it."""

    key: str
    title: str
    icon: str
    build: Callable[[Session], QWidget]
    needs: Action = Action.READ
    keys: str = ""  # for a page that few have; the others are numbered from Alt+1


class PagedWindow(QMainWindow):
    def __init__(self, pages: list[Page]) -> None:
        super().__init__()
        self.session = Session()
        self.page_actions: dict[str, QAction] = {}
        self._listed = {page.key: page for page in pages}
        self._built: dict[str, QWidget] = {}
        self._stack = QStackedWidget()

    def page(self, key: str) -> QWidget:
        if key not in self._built:
            self._built[key] = self._listed[key].build(self.session)
            self._stack.addWidget(self._built[key])
        return self._built[key]

    def show_page(self, key: str) -> QWidget:
        page = self.page(key)
        self._stack.setCurrentWidget(page)
        self.page_actions[key].setChecked(True)
        self._current = key
        return page
