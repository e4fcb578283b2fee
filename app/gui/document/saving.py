"""Saves each edit as it is made, in order, without ever making the keyboard wait."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from app.gui.background import Task
from app.gui.document.opened import Opened
from app.gui.session import Session

if TYPE_CHECKING:
    from app.office.review import Review
    from app.office.workspace import Workspace

Edit = Callable[["Workspace", "Review"], "Review"]


class Saver(QObject):
    settled = Signal(object)  # this Opened has no edit under way, and its analysis is what the workspace holds
    refused = Signal(str)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session

    def save(self, opened: Opened, edit: Edit) -> None:
        opened.unsaved += 1
        self._session.background.start(
            partial(self._work, opened, edit),
            failed=self.refused.emit,
            ended=partial(self._ended, opened),
            owner=self,
            queue="edits",
            essential=True,
        )

    def _work(self, opened: Opened, edit: Edit, task: Task) -> None:
        """`opened.review` is set here and not in the window's thread, as the next edit may start at once."""
        from app.office import review
        from app.office.entry import Conflict

        workspace = self._session.workspace
        if opened.review is None:
            assert opened.original
            opened.review = review.keep(workspace, opened.original, opened.analysis)
        try:
            opened.review = edit(workspace, opened.review)
        except Conflict:
            opened.review = review.load(workspace, opened.review.entry.id)
            raise

    def _ended(self, opened: Opened) -> None:
        opened.unsaved -= 1
        if not opened.unsaved:
            if opened.review:
                opened.analysis = opened.review.analysis
            self.settled.emit(opened)
            self._session.look_for_changes()
