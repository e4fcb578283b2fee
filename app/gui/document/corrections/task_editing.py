"""Joins the list of tasks to its form, and to the saving of corrections."""

from functools import partial

from PySide6.QtCore import QObject

from app.gui.document.corrections.saving import Saver
from app.gui.document.files import Files
from app.gui.document.findings.tasks import TaskList
from app.gui.document.opened import Opened
from nlp.extraction import Excerpt
from routing_rules.decision import ADDED, OurTask


class TaskEditing(QObject):
    def __init__(self, tasks: TaskList, files: Files, saver: Saver) -> None:
        super().__init__(tasks)
        self._tasks, self._files, self._saver = tasks, files, saver
        self._opened: Opened | None = None
        tasks.edit_wanted.connect(self._edit)
        tasks.removal_wanted.connect(self._remove)
        tasks.undo_wanted.connect(self._undo)

    def work_on(self, opened: Opened) -> None:
        """Call it before the list is shown anew."""
        self._opened, review = opened, opened.review
        changes = review.dossier.changes if review else []
        self._tasks.editable = review is None or review.can_edit_tasks
        self._tasks.undoable = bool(changes and changes[-1].tasks)

    def _edit(self, old: OurTask | None, start_from: OurTask | None) -> None:
        from app.gui.document.corrections.task_form import ask_task  # it loads the use cases, which is slow

        if opened := self._opened:
            task = old or start_from or self._selected(opened)
            title = self.tr("Sửa việc") if old else self.tr("Thêm việc")
            ask_task(self._tasks, title, task, partial(self._saver.edit_task, opened, old))

    def _selected(self, opened: Opened) -> OurTask:
        (start, end), file = self._files.selection()
        if file and file.document and start < end:
            return OurTask(ADDED, "lead", Excerpt(file.document.text[start:end], start, end), attachment=file.name)
        return OurTask(ADDED, "lead", Excerpt(opened.analysis.document.text[start:end], start, end))

    def _remove(self, task: OurTask) -> None:
        if self._opened and not self._opened.unsaved:  # a double click is one removal
            self._saver.edit_task(self._opened, task, None)

    def _undo(self) -> None:
        if self._opened and not self._opened.unsaved:
            self._saver.retrace(self._opened, back=True)
