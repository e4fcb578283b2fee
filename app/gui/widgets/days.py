"""A date that is typed as people write it, or picked from a calendar. It may be left blank."""

import re
from contextlib import suppress
from datetime import date, timedelta

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCalendarWidget, QLineEdit

from app.gui.language import tr
from app.gui.widgets.theme import set_icon
from nlp.messages import UserError

_WRITTEN = re.compile(r"(\d\d?)[ /.-]+(\d\d?)(?:[ /.-]+(\d\d|(?:19|20)\d\d))?")  # 5/3, 05.03.26, 5-3-2026
_FROM_TODAY = re.compile(r"[+-]\d{1,3}")  # +7


def day_text(day: date | None) -> str:
    return f"{day:%d/%m/%Y}" if day else ""


def parse_day(text: str, today: date, *, past: bool = False) -> date | None:
    """Without a year it is the nearest such day: on 30 December, "5/1" is next week, unless it must be `past`."""
    if not (text := text.strip()):
        return None
    if _FROM_TODAY.fullmatch(text):
        return today + timedelta(int(text))
    days = []
    if found := _WRITTEN.fullmatch(text):
        year = found[3]
        for each in [int(year if year[2:] else f"20{year}")] if year else range(today.year - 1, today.year + 2):
            with suppress(ValueError):
                days.append(date(each, int(found[2]), int(found[1])))
    if not days:
        raise UserError(tr("“{text}” không phải là một ngày. Hãy gõ như 15/3, 15/03/2026 hoặc +7.").format(text=text))
    return min(days, key=lambda each: (past and each > today, abs(each - today)))


class DayEdit(QLineEdit):
    chosen = Signal()

    def __init__(self, name: str, day: date | None = None, *, past: bool = False) -> None:
        super().__init__(day_text(day))
        self._given, self._past = day, past
        self.setAccessibleName(name)
        self.setPlaceholderText(self.tr("ngày/tháng"))
        self.setToolTip(self.tr("Gõ 15/3, 15/03/2026, hoặc +7 cho bảy ngày nữa"))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("00/00/0000") + 58)
        calendar = QAction(self.tr("Chọn trên lịch"), self)
        set_icon(calendar, "calendar")
        calendar.triggered.connect(self._open_calendar)
        self.addAction(calendar, QLineEdit.ActionPosition.TrailingPosition)
        self.editingFinished.connect(self._spell_out)

    def day(self) -> date | None:
        """Raises UserError for what is no date."""
        if self.text() == day_text(self._given):  # a misread year must not keep the rest of a form from being saved
            return self._given
        return parse_day(self.text(), date.today(), past=self._past)

    def set_day(self, day: date | None) -> None:
        self.setText(day_text(day))

    def _spell_out(self) -> None:
        with suppress(UserError):
            self.set_day(self.day())
        self.chosen.emit()

    def _open_calendar(self) -> None:
        calendar = QCalendarWidget(self)
        calendar.setWindowFlags(Qt.WindowType.Popup)
        calendar.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        with suppress(UserError):
            calendar.setSelectedDate(QDate(*(self.day() or date.today()).timetuple()[:3]))

        def take(day: QDate) -> None:
            self.set_day(date(day.year(), day.month(), day.day()))
            calendar.close()
            self.chosen.emit()

        calendar.clicked.connect(take)
        calendar.activated.connect(take)
        calendar.move(self.mapToGlobal(self.rect().bottomLeft()))
        calendar.show()
