"""Asks for a doubtful number or date, with that part of the page beside it, before the document is decided."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLineEdit
from shiboken6 import isValid

from app.gui.document.corrections.crops import UNREAD, crop_label, crops_of, enter
from app.gui.inbox import words
from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.writer import Outcome
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets.basic import Label, column, frame, row
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Form, Row
from app.office.dispatch.checking import unchecked
from app.office.entries import editing, review
from app.store.rows.entry import Entry
from nlp.messages import UserError, say

_FIELD_WIDTH = 200
_NONE = "-"  # typed where the original has none, since an empty field would pass with a mere Enter


@dataclass(frozen=True, slots=True)
class _Doubt:
    review: review.Review
    crops: dict[str, QImage]  # by field; none where the file has no pages, or they cannot be drawn


class CheckForm(Form):
    """Enter confirms one field and goes to the next. What is usually handwritten is selected, to be typed over."""

    def __init__(self, moves: Moves, doubt: _Doubt, left: int, submit: Callable[["CheckForm"], object]) -> None:
        entry, fields = doubt.review.entry, unchecked(doubt.review.entry)
        names = {"number": tr("Số, ký hiệu"), "issued": tr("Ngày văn bản")}
        dated = doubt.review.analysis.extraction.header.dated
        editors: dict[str, QLineEdit] = {}
        rows: list[Row] = [Label(f"{words.short_name(entry)}: {words.title(entry)[:200]}", "strong", wrap=True)]
        for field in fields:
            editor = (
                QLineEdit(entry.symbol or "") if field == "number" else DayEdit(names[field], entry.issued, past=True)
            )
            if field == "issued" and not entry.issued and dated and UNREAD.search(dated.text):
                editor.setText(dated.text)
            editor.setAccessibleName(names[field])
            editor.setFixedWidth(_FIELD_WIDTH)
            editors[field] = editor
            beside = column(None, Label(names[field], "muted"), editor, None, spacing=2)
            rows.append(frame(row(crop_label(doubt.crops.get(field)), beside, spacing=14)))
        hint = tr("Đúng thì bấm Enter; sai thì gõ lại. Bản gốc không ghi thì gõ dấu trừ (-).")
        rows.append(Label(hint, "muted", wrap=True))
        title = tr("Đối chiếu với bản gốc (còn {count} văn bản)") if left > 1 else tr("Đối chiếu với bản gốc")
        super().__init__(moves.page, title.format(count=left), tr("Đúng như bản gốc"), rows, lambda _: submit(self))
        self.editors = editors
        enter(editors[fields[0]])

    def accept(self) -> None:
        first, *others = self.editors.values()
        if others and self.focusWidget() is first:
            enter(others[0])
        else:
            super().accept()

    def values(self) -> dict[str, str | date | None]:
        """Raises UserError for what is no date, for an empty field, and for digits that are still missing."""
        values: dict[str, str | date | None] = {}
        for field, editor in self.editors.items():
            if UNREAD.search(editor.text()):
                enter(editor)
                raise UserError(say("Hãy gõ các chữ số vào chỗ dấu “…”, hoặc xóa dấu đó nếu bản gốc để trống."))
            if not editor.text().strip():
                enter(editor)
                raise UserError(say("Hãy gõ theo bản gốc, hoặc gõ dấu trừ (-) nếu bản gốc không ghi."))
            if editor.text().strip() == _NONE:
                values[field] = None
            else:
                values[field] = editor.day() if isinstance(editor, DayEdit) else editor.text()
        return values


class Checking(QObject):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves)
        self._moves = moves

    def before(self, act: Callable[[list[Entry]], object]) -> Callable[[list[Entry]], None]:
        """Returns a move that asks first, and then does `act`."""
        return partial(self.first, act)

    def first(self, act: Callable[[list[Entry]], object], entries: list[Entry], *, or_the_rest: bool = False) -> None:
        """Asks about each doubtful entry in turn, then gives them all to `act` as they now are.

        Closing the form ends it all or, with `or_the_rest`, goes on with those that are not in doubt.
        """
        doubtful = [entry for entry in entries if unchecked(entry)]
        if not doubtful:
            act(entries)
            return
        entry, session, busy = doubtful[0], self._moves.session, self._moves.writer.busy

        def go_on(checked: Entry) -> None:
            self.first(act, [checked if each is entry else each for each in entries], or_the_rest=or_the_rest)

        def ask(doubt: _Doubt) -> None:
            if doubt.review.entry.version != entry.version:
                session.notified.emit(self.tr("Văn bản này vừa được cập nhật. Hãy xem bản mới rồi làm lại."))
                session.look_for_changes()
                return
            form = CheckForm(self._moves, doubt, len(doubtful), partial(self._save, doubt.review, go_on))
            if or_the_rest and len(entries) > len(doubtful):
                form.rejected.connect(lambda: act([each for each in entries if not unchecked(each)]))

        def free() -> None:
            busy.discard(entry.id)
            self._moves.offer()

        busy.add(entry.id)  # or a second press would open a second form
        session.background.start(lambda _: _load(session, entry), then=ask, ended=free, owner=self)

    def _save(self, shown: review.Review, go_on: Callable[[Entry], object], form: CheckForm) -> None:
        values, session = form.values(), self._moves.session
        succeed, fail = form.answers(session.background.failed.emit)

        def then(outcome: Outcome) -> None:
            if outcome.refused:
                fail(outcome.refused[0][1])
            elif isValid(form) and form.isVisible():  # closed meanwhile, it decides nothing
                succeed()
                go_on(outcome.done[0])

        self._moves.writer.run(
            [shown.entry], lambda workspace, _: editing.correct_header(workspace, shown, values).entry, then
        )


def _load(session: Session, entry: Entry) -> _Doubt:
    shown = review.load(session.workspace, entry.id)
    return _Doubt(shown, crops_of(session, shown.original, shown.analysis.extraction, unchecked(entry)))
