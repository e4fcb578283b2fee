"""Hands stored files to other programs. They get a copy under its own name, never the original."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.office.dispatch.packets import file_name
from app.store.files import write_whole

# An attachment may be a program or a shortcut, which a click must not run. Anything else can only be saved.
_DOCUMENTS = {".pdf", ".docx", ".doc", ".rtf", ".odt", ".txt", ".xlsx", ".xls", ".ods", ".pptx", ".ppt"}
_PICTURES = {".png", ".jpg", ".jpeg", ".tif", ".tiff"}


class Copies:
    def __init__(self, session: Session, owner: QWidget) -> None:
        self._session = session
        self._owner = owner
        self._folders: list[tempfile.TemporaryDirectory[str]] = []
        session.closing.connect(self.clean_up)

    def open(self, name: str, content: Callable[[], bytes]) -> None:
        name = file_name(name, 120)
        if Path(name).suffix.lower() not in _DOCUMENTS | _PICTURES:
            dialogs.choose_target(self._owner, tr("Lưu bản sao"), name, partial(self._save, content))
            return
        self._folders.append(folder := tempfile.TemporaryDirectory(prefix="vanthu-", ignore_cleanup_errors=True))
        target = Path(folder.name, name)
        self._session.background.start(
            lambda _: write_whole(target, content()),
            then=lambda _: launch(self._owner, target),
            owner=self._owner,
        )

    def _save(self, content: Callable[[], bytes], target: Path) -> None:
        self._session.background.start(lambda _: write_whole(target, content()), essential=True)

    def clean_up(self) -> None:
        """Removes the copies that were handed out."""
        for folder in self._folders:
            folder.cleanup()


def launch(parent: QWidget, path: Path) -> None:
    """With the program that the system has for it."""
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        cause = tr("Không mở được “{path}”. Có thể tệp đã bị chuyển đi, hoặc máy chưa có chương trình để mở nó.")
        dialogs.tell(parent, cause.format(path=path))
