"""A page that shows something of a period, and keeps it up to date while it is on screen."""

from datetime import date, timedelta
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from app.gui.background import Task, explain
from app.gui.session import Session
from app.gui.widgets.basic import Label, row
from app.gui.widgets.days import DayEdit, day_text
from app.office.workspace import Workspace
from nlp.messages import UserError

Shown = TypeVar("Shown")


def period_of(name: str, today: date) -> tuple[date, date]:
    month = today.replace(day=1)
    before = month - timedelta(1)
    return {
        "today": (today, today),
        "week": (today - timedelta(today.weekday()), today),
        "month": (month, today),
        "last month": (before.replace(day=1), before),
        "quarter": (month.replace(month=(today.month - 1) // 3 * 3 + 1), today),
        "year": (month.replace(month=1), today),
        "last year": (date(today.year - 1, 1, 1), date(today.year - 1, 12, 31)),
    }[name]


class PeriodPage(QWidget, Generic[Shown]):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._task: Task | None = None
        self.preset = QComboBox()
        self.preset.setAccessibleName(self.tr("Khoảng thời gian"))
        for name, text in {
            "today": self.tr("Hôm nay"),
            "week": self.tr("Tuần này"),
            "month": self.tr("Tháng này"),
            "last month": self.tr("Tháng trước"),
            "quarter": self.tr("Quý này"),
            "year": self.tr("Năm nay"),
            "last year": self.tr("Năm trước"),
            "": self.tr("Tự chọn"),
        }.items():
            self.preset.addItem(text, name)
        self.preset.setCurrentIndex(self.preset.findData("month"))
        self.first, self.last = DayEdit(self.tr("Từ ngày"), past=True), DayEdit(self.tr("Đến ngày"))
        self.trouble = Label(kind="notice", tone="danger")
        self.trouble.hide()
        self.preset.currentIndexChanged.connect(self.refresh)
        for edit in (self.first, self.last):
            edit.chosen.connect(self._typed)
        session.changed.connect(self.refresh)

    def load(self, workspace: Workspace, first: date, last: date) -> Shown:
        """Runs in the background."""
        raise NotImplementedError

    def present(self, loaded: Shown) -> None:
        raise NotImplementedError

    def heading(self, title: str, *tools: QWidget) -> QBoxLayout:
        name = Label(title, "heading")
        name.setContentsMargins(4, 0, 12, 0)
        return row(name, self.preset, self.first, Label("–"), self.last, None, *tools)

    def period(self) -> tuple[date, date]:
        """Raises UserError."""
        first, last = self.first.day(), self.last.day()
        if not (first and last):
            raise UserError(self.tr("Hãy nhập cả ngày bắt đầu và ngày kết thúc."))
        return first, last

    def refresh(self) -> None:
        if not self.isVisible():
            return
        if name := self.preset.currentData():  # worked out each time, as the window may stay open overnight
            for edit, day in zip((self.first, self.last), period_of(name, date.today()), strict=True):
                if not edit.isModified():
                    edit.set_day(day)
        if self._task:
            self._task.cancel()
        try:
            first, last = self.period()
        except UserError as error:
            self._fail(explain(error))
            return
        self._task = self.session.background.start(
            lambda _: self.load(self.session.workspace, first, last),
            then=self._take,
            failed=self._fail,
            owner=self,
            queue="period",
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _typed(self) -> None:
        name = self.preset.currentData()
        usual = [day_text(day) for day in period_of(name, date.today())] if name else None
        if usual and usual != [self.first.text(), self.last.text()]:
            self.preset.setCurrentIndex(self.preset.findData(""))
        elif not usual:
            self.refresh()

    def _take(self, loaded: Shown) -> None:
        self.trouble.hide()
        self.present(loaded)

    def _fail(self, cause: str) -> None:
        self.trouble.setText(cause)
        self.trouble.show()
