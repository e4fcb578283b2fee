"""The main window: a rail of pages, the menus and the status bar. What they hold is listed in `contents`."""

from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from app.gui.language import LANGUAGES
from app.gui.preferences import recall, remember
from app.gui.shell import contents
from app.gui.shell.paged import PagedWindow
from app.gui.shell.status import StatusBar
from app.gui.widgets import dialogs, theme
from app.gui.widgets.basic import Label, action, column, frame, row, tool
from app.office.workflow import Action


class MainWindow(PagedWindow):
    reopening = Signal()  # in another language

    def __init__(self, files: list[Path] | None = None) -> None:
        super().__init__(contents.pages())
        self.setWindowTitle("Văn Thư")
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._files = files or []
        self._painted = self._opened = False
        self._by_role: list[tuple[QAction, Action]] = []
        self.trouble = Label(kind="notice", tone="danger")
        self.trouble.hide()
        self.setCentralWidget(frame(row(self._make_rail(), column(self.trouble, self._stack, spacing=0), spacing=0)))
        self._make_menus()
        self.status = StatusBar(self.session)
        self.setStatusBar(self.status)

        self.session.loaded.connect(self._follow_role)
        self.session.failed.connect(self._show_trouble)
        self.session.background.failed.connect(partial(dialogs.tell, self))
        self._follow_role()
        self.show_page(contents.READING)
        if not self.restoreGeometry(QByteArray.fromHex(recall("geometry").encode())):
            self.resize(QSize(1366, 820).boundedTo(self.screen().availableSize() - QSize(0, 32)))

    def open_files(self, paths: list[Path]) -> None:
        """Read them, without registering anything."""
        self._hand_over(self.show_page(contents.READING), paths)

    def opened_files(self) -> list[Path]:
        from app.gui.reading.page import ReadingPage

        page = self.page(contents.READING)
        assert isinstance(page, ReadingPage)
        return [file.path for file in page.files]

    def follow_system_look(self) -> None:
        if recall("look", "system") == "system":
            theme.apply("system")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self._begin)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            # Never a move, which would make the file manager delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._hand_over(self.page(self._current), paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        remember("geometry", bytes(self.saveGeometry().data()).hex())
        remember("page", self._current)
        self.hide()
        self.session.close()

    def _begin(self) -> None:
        if self._files:
            self.open_files(self._files)
        self.session.reload()

    def _hand_over(self, page: QWidget, paths: list[Path]) -> None:
        if take_files := getattr(page, "take_files", None):
            take_files(paths)
        else:
            self.open_files(paths)

    def _show_trouble(self, message: str) -> None:
        self.trouble.setText(message)
        self.trouble.show()

    def _follow_role(self) -> None:
        """Until the role is known, what everyone sees is in place but waits for the workspace."""
        person = self.session.person
        for each, needs in self._by_role:
            each.setVisible(needs.allows(person) if person else needs.is_for_everyone)
            each.setEnabled(self.session.may(needs))
        for key, button in self._rail_buttons.items():
            button.setVisible(self.page_actions[key].isVisible())
        for menu in self.menus.values():
            menu.menuAction().setVisible(any(each.isVisible() for each in menu.actions()))
        if self.session.model:
            self.trouble.hide()
            contents.warm_up()
        if person and not self._opened:
            self._opened = True
            last = self.page_actions.get(contents.first_page(person) or recall("page"))
            if last and last.isVisible() and not self.opened_files():
                last.trigger()
            contents.on_opened(self)
        elif person and not self.page_actions[self._current].isVisible():
            self.show_page(contents.READING)

    def _make_rail(self) -> QWidget:
        group = QActionGroup(self)
        self._rail_buttons = {}
        numbers = count(1)
        for key, page in self._listed.items():
            keys = page.keys or f"Alt+{next(numbers)}"
            each = action(self, page.title, partial(self.show_page, key), keys, page.icon)
            group.addAction(each).setCheckable(True)
            self.page_actions[key] = each
            if key != contents.READING:
                self._by_role.append((each, page.needs))
            self._rail_buttons[key] = button = tool(each)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setIconSize(QSize(22, 22))
            button.setFixedWidth(68)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        rail = frame(column(*self._rail_buttons.values(), None, spacing=4, margin=6))
        rail.setObjectName("navigation")
        return rail

    def _make_menus(self) -> None:
        titles = {
            "file": self.tr("Tệp"),
            "office": self.tr("Văn bản đến"),
            "view": self.tr("Hiển thị"),
            "admin": self.tr("Quản trị"),
            "help": self.tr("Trợ giúp"),
        }
        self.menus = menus = {key: self.menuBar().addMenu(title) for key, title in titles.items()}
        choose = partial(dialogs.choose_files, self, self.tr("Mở văn bản để đọc"), self.open_files)
        menus["file"].addAction(action(self, self.tr("Mở để đọc…"), choose, "Ctrl+O"))
        for command in contents.commands():
            each = action(self, command.title, partial(command.run, self), command.keys)
            menus[command.menu].addAction(each)
            self._by_role.append((each, command.needs))
        menus["file"].addSeparator()
        menus["file"].addAction(action(self, self.tr("Thoát"), self.close, "Ctrl+Q"))

        menus["view"].addActions(list(self.page_actions.values()))
        menus["view"].addSeparator()
        looks = {"system": self.tr("Theo hệ thống"), "light": self.tr("Sáng"), "dark": self.tr("Tối")}
        self._add_choice(menus["view"].addMenu(self.tr("Giao diện")), "look", looks)
        # In both languages, for someone who cannot read the one that is on.
        self._add_choice(menus["view"].addMenu("Ngôn ngữ / Language"), "language", LANGUAGES)

        menus["help"].addAction(action(self, self.tr("Phím tắt"), self._show_shortcuts, "F1"))
        menus["help"].addAction(action(self, self.tr("Giới thiệu Văn Thư"), self._show_about))

    def _add_choice(self, menu: QMenu, preference: str, choices: dict[str, str]) -> None:
        group = QActionGroup(menu)
        for value, title in choices.items():
            each = group.addAction(action(menu, title, partial(self._choose, preference, value)))
            each.setCheckable(True)
            each.setChecked(value == recall(preference, next(iter(choices))))

    def _choose(self, preference: str, value: str) -> None:
        remember(preference, value)
        if preference == "look":
            theme.apply(value)
        else:
            question = self.tr("Ngôn ngữ sẽ đổi ở lần mở sau. Mở lại cửa sổ ngay bây giờ?")
            dialogs.ask(self, question, self.tr("Mở lại"), self.reopening.emit)

    def _show_shortcuts(self) -> None:
        from app.gui.shell.about import show_shortcuts

        show_shortcuts(self, self.page(self._current))

    def _show_about(self) -> None:
        from app.gui.shell.about import show_about

        show_about(self)
