"""The Help menu's dialogs."""

from importlib.metadata import version

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from app.gui.language import tr
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, Panel, column, row


def show_shortcuts(window: QWidget, page: QWidget) -> None:
    """Read from the actions themselves, so that the list is never out of date."""
    own = window.findChildren(QAction, options=Qt.FindChildOption.FindDirectChildrenOnly)
    keys = {
        each.iconText(): each.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        for each in (*page.findChildren(QAction), *(each for each in own if each.isVisible()))
        if not each.shortcut().isEmpty()
    }
    panel = Panel()
    panel.fill(*(row(Label(name), None, Label(key, "badge", "muted")) for name, key in keys.items()), margin=4)
    panel.setMinimumHeight(min(520, 30 * len(keys)))
    dialogs.show(window, tr("Phím tắt trên trang này"), panel)


def show_about(window: QWidget) -> None:
    body = column(
        Label(f"Văn Thư {version('vanthu')}", "title"),
        Label(tr("Đọc văn bản hành chính, đánh dấu thông tin chính và đề xuất nơi xử lý."), wrap=True),
        Label(tr("Dùng Qt {version} qua PySide6, theo giấy phép LGPL 3.").format(version=qVersion()), "muted"),
    )
    dialogs.show(window, tr("Giới thiệu Văn Thư"), body)
