"""Saving a report to a file that the person names, with a link that opens it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from app.gui.background import Task
from app.gui.inbox.copies import launch
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Link


class Exported(Link):
    """Hidden until a file is written."""

    def __init__(self, session: Session) -> None:
        super().__init__("", lambda: launch(self, self._path), "badge", "good")
        self._session = session
        self._path = Path()
        self.setWordWrap(False)
        self.hide()

    def export(self, name: str, write: Callable[[Path, Task], int]) -> None:
        """Asks where to save, proposing `name`. `write` runs in the background, and returns how many lines it wrote."""

        def save(path: Path) -> None:
            self.hide()
            self._session.background.start(
                partial(write, path),
                then=partial(self._show, path),
                title=self.tr("Đang xuất {name}").format(name=path.name),
                owner=self,
            )

        dialogs.choose_target(self.window(), self.tr("Xuất ra tệp"), name, save)

    def _show(self, path: Path, count: int) -> None:
        self._path = path
        self.setText(self.tr("Đã xuất {count} dòng vào {name} ↗").format(count=count, name=path.name))
        self.show()
