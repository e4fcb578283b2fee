"""The tasks of this office, with their words, role and date. Those of other bodies fold away under them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QToolButton

from app.gui.widgets.basic import Item, Label, Link, Panel, column, row, rule, tip
from app.gui.widgets.days import day_text
from app.gui.widgets.theme import set_icon
from nlp.extraction import Excerpt, Task
from routing_rules.decision import OurTask

if TYPE_CHECKING:
    from app.office.pipeline import Analysis

_MOST_LETTERS = 240
_OTHERS_AT_ONCE = 50


class TaskList(Panel):
    place_wanted = Signal(int, int, object)  # a stretch, and the name of its attachment or None
    edit_wanted = Signal(object, object)  # the task to correct or None, and what a new one starts from or None
    removal_wanted = Signal(object)
    undo_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.editable = self.undoable = False
        self._analysis: Analysis | None = None
        self._unfolded = 0  # how many of the others' tasks are shown
        self._outdated = False

    def show_analysis(self, analysis: "Analysis | None", *, fresh: bool) -> None:
        """The rows are built when they are looked at, so that going from document to document does not wait."""
        self._analysis, self._outdated = analysis, True
        if fresh:
            self._unfolded = 0
            self.verticalScrollBar().setValue(0)
        if self.isVisible():
            self._build()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._outdated:
            self._build()

    def _build(self) -> None:
        self._outdated, top = False, self.verticalScrollBar().value()
        self.fill(*(self._items(self._analysis) if self._analysis else ()), spacing=6, margin=8)
        self.verticalScrollBar().setValue(top)

    def _items(self, analysis: "Analysis") -> Iterator[Item]:
        ours, heading = analysis.decision.tasks, row(Label(self.tr("VIỆC CỦA CƠ QUAN TA"), "caption"), None, spacing=2)
        if self.editable and self.undoable:
            self._add_tool(heading, self.tr("Hoàn tác lần sửa việc vừa rồi"), self.undo_wanted.emit, "undo")
        if self.editable:
            hint = self.tr("Thêm việc; bôi đen câu giao việc trước để khỏi gõ")
            self._add_tool(heading, hint, partial(self.edit_wanted.emit, None, None), "add")
        yield heading
        for number, task in enumerate(ours, 1):
            yield self._ours(number, task)
        if not ours:
            yield Label(self.tr("Không thấy việc nào giao cho cơ quan ta."), "muted", wrap=True)
        taken = {task.number for task in ours if task.attachment is None}
        others = [(number, task) for number, task in enumerate(analysis.extraction.tasks) if number not in taken]
        if not others:
            return
        yield rule()
        title = self.tr("Việc của nơi khác ({count})").format(count=len(others))
        arrow, unfolded = ("▾", 0) if self._unfolded else ("▸", _OTHERS_AT_ONCE)
        yield Link(f"{arrow} {title}", partial(self._unfold, unfolded), "muted")
        for place, other in others[: self._unfolded]:
            yield self._other(place, other)
        if 0 < self._unfolded < len(others):
            yield Link(self.tr("Xem thêm"), partial(self._unfold, self._unfolded + _OTHERS_AT_ONCE), "muted")

    def _ours(self, number: int, task: OurTask) -> QLayout:
        is_lead = task.role == "lead"
        badge = Label(self.tr("Chủ trì") if is_lead else self.tr("Phối hợp"), "badge", "accent" if is_lead else "muted")
        when = self._when(task) if is_lead else ""
        terms = (when or self.tr("Không ghi hạn")) if is_lead else self._whose(task)
        under = row(badge, Label(terms, "strong" if when else "muted", wrap=True), spacing=6)
        under.setStretch(1, 1)
        if self.editable:
            self._add_tool(under, self.tr("Sửa việc này"), partial(self.edit_wanted.emit, task, None), "edit")
            self._add_tool(under, self.tr("Bỏ việc này"), partial(self.removal_wanted.emit, task), "close")
        layout = column(self._words(f"{number}. ", task.work, task.attachment), under, spacing=2)
        if task.attachment:
            layout.insertWidget(1, Label(self.tr("Trong tệp {name}").format(name=task.attachment), "muted", wrap=True))
        return layout

    def _other(self, number: int, task: Task) -> QLayout:
        as_ours = OurTask(number, "lead", task.work, task.due, repeats=task.repeats)
        who = ", ".join(party.text for party in task.lead)
        under = row(Label(_cut(" · ".join(filter(None, (who, self._when(as_ours))))), "muted", wrap=True), spacing=6)
        under.setStretch(0, 1)
        if self.editable:
            self._add_tool(under, self.tr("Đây là việc của ta"), partial(self.edit_wanted.emit, None, as_ours), "add")
        return column(self._words("", task.work, None), under, spacing=0)

    def _words(self, number: str, work: Excerpt, attachment: str | None) -> Label:
        text = number + _cut(work.text[:1].upper() + work.text[1:])
        if work.start == work.end:
            return Label(text, wrap=True)
        link = Link(f"{text}\xa0↗", partial(self.place_wanted.emit, work.start, work.end, attachment))
        link.setToolTip(tip(self.tr("Xem trong văn bản")))
        return link

    def _when(self, task: OurTask) -> str:
        day = day_text(task.due) + (f", {task.at:%H:%M}" if task.at else "")
        due = self.tr("Hạn {day}").format(day=day) if task.due else ""
        return " · ".join(filter(None, (due, f"↻ {task.repeats.words}" if task.repeats else "")))

    def _whose(self, task: OurTask) -> str:
        """The date of a task that we only help with is its lead's, and must not look like ours."""
        lead = self.tr("Do {who} chủ trì").format(who=_cut(", ".join(task.led_by)) or self.tr("nơi khác"))
        when = day_text(task.due) if task.due else task.repeats and task.repeats.words
        return self.tr("{lead}; hạn của nơi chủ trì: {when}").format(lead=lead, when=when) if when else lead

    def _add_tool(self, layout: QLayout, text: str, act: Callable[[], object], icon: str) -> None:
        made = QToolButton()
        made.setText(text)
        made.setToolTip(text)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_icon(made, icon)
        made.clicked.connect(lambda: act())
        layout.addWidget(made)

    def _unfold(self, count: int) -> None:
        self._unfolded = count
        self._build()


def _cut(text: str) -> str:
    return text if len(text) <= _MOST_LETTERS else text[:_MOST_LETTERS].rpartition(" ")[0] + "…"
