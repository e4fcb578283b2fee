"""Saves each edit as it is made, in order, without ever making the keyboard wait.

The use cases are imported late, so that the view can show a first page while the workspace is still loading.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from app.gui.background import Task
from app.gui.document.corrections.edits import Change
from app.gui.document.opened import Opened
from app.gui.session import Session
from app.gui.widgets.form import Form
from nlp.messages import UserError, say
from nlp.spans import Span

if TYPE_CHECKING:
    from app.office.entries.corrections import HeaderValues
    from app.office.entries.review import Review
    from app.office.workspace import Workspace
    from routing_rules.decision import OurTask

Edit = Callable[["Workspace", "Review"], "Review"]


class Saver(QObject):
    began = Signal()
    settled = Signal(object)  # this Opened has no edit under way, and its analysis is what the workspace holds
    refused = Signal(str)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session

    def replace_spans(self, opened: Opened, change: Change) -> None:
        from app.office.entries.editing import replace_spans

        self._save(opened, partial(replace_spans, remove=change.remove, add=change.add))

    def correct_header(self, opened: Opened, values: "HeaderValues", form: Form) -> None:
        from app.office.entries.editing import correct_header

        self._save(opened, partial(correct_header, values=values), form)

    def link_agency(self, opened: Opened, span: Span, agency_id: str | None, form: Form) -> None:
        from app.office.entries.editing import link_agency

        self._save(opened, partial(link_agency, span=span, agency_id=agency_id), form)

    def edit_task(self, opened: Opened, old: "OurTask | None", new: "OurTask | None", form: Form | None = None) -> None:
        from app.office.entries.editing import edit_task

        self._save(opened, partial(edit_task, old=old, new=new), form)

    def mark_reviewed(self, opened: Opened, reviewed: bool) -> None:
        from app.office.entries.review import mark_reviewed

        self._save(opened, partial(mark_reviewed, reviewed=reviewed))

    def catch_up(self, opened: Opened) -> None:
        from app.office.entries.review import catch_up

        if opened.review:
            self._save(opened, catch_up)

    def retrace(self, opened: Opened, *, back: bool) -> None:
        from app.office.entries.editing import redo, undo

        self._save(opened, undo if back else redo)

    def _save(self, opened: Opened, edit: Edit, form: Form | None = None) -> None:
        succeed, fail = form.answers(self.refused.emit) if form else (lambda: None, self.refused.emit)
        opened.unsaved += 1
        self._session.background.start(
            partial(self._work, opened, edit),
            then=lambda _: succeed(),
            failed=fail,
            ended=partial(self._ended, opened),
            owner=self,
            queue="edits",
            essential=True,
        )
        self.began.emit()

    def _work(self, opened: Opened, edit: Edit, task: Task) -> None:
        """`opened.review` is set here and not in the window's thread, as the next edit may start at once."""
        from app.office.arrival import kept
        from app.office.dispatch.amending import release_due, send_on
        from app.office.entries import review
        from app.store.rows.entry import Conflict

        if opened.overtaken:
            return  # it was made without sight of the other desk's change, and an undo would take that back
        workspace = self._session.workspace
        if opened.review is None:
            assert opened.original
            if opened.original.stat().st_mtime_ns != opened.modified:
                raise UserError(say("Tệp đã thay đổi sau khi mở. Hãy mở lại tệp rồi sửa."))
            opened.review = kept.keep(workspace, self._session.readers, opened.original, opened.analysis)
        try:
            edited = edit(workspace, opened.review)
            opened.review = send_on(workspace, release_due(workspace, opened.review, edited))
        except Conflict:
            opened.overtaken = True
            opened.review = review.load(workspace, opened.review.entry.id)
            raise

    def _ended(self, opened: Opened) -> None:
        opened.unsaved -= 1
        if not opened.unsaved:
            opened.overtaken = False
            if opened.review:
                opened.analysis = opened.review.analysis
            self.settled.emit(opened)
            self._session.look_for_changes()
