"""The calendar page: a week's meetings and deadlines, day by day."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from app.gui.background import Task
from app.gui.inbox import words
from app.gui.inbox.copies import Copies
from app.gui.printing.weekly_pdf import draw_week
from app.gui.reports.exporting import Exported
from app.gui.session import Session
from app.gui.widgets.basic import Item, Label, Link, Panel, Tone, action, button, column, frame, row, rule, tip, tool
from app.gui.widgets.days import day_text
from app.office.reports import agenda, ics
from app.office.reports.agenda import Appointment

_MOST_A_DAY = 5  # deadlines, until the person asks for the rest
_LONGEST = 220  # characters of a task
_DAY_WIDTH, _BADGE_WIDTH, _HOLDER_WIDTH = 80, 120, 200


class WeekPage(QWidget):
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._task: Task | None = None
        self._weeks_ahead = 0  # of today, as the window may stay open over the weekend
        self._unfolded: set[date] = set()
        self._drawn: object = None
        self._copies = Copies(session, self)
        self.week: list[Appointment] = []
        self.span = Label(kind="strong")
        self.unit = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.unit.setMinimumContentsLength(12)
        self.unit.setAccessibleName(self.tr("Đơn vị"))
        self.unit.addItem(self.tr("Cả cơ quan"), None)
        self.days = Panel()
        self.saved = Exported(session)
        self.back = action(
            self, self.tr("Tuần trước"), lambda: self._turn(self._weeks_ahead - 1), "Alt+Left", "previous"
        )
        self.onward = action(self, self.tr("Tuần sau"), lambda: self._turn(self._weeks_ahead + 1), "Alt+Right", "next")
        self.print = button(self.tr("In lịch tuần"), self._print, "print")
        self.export = button(self.tr("Xuất lịch (.ics)…"), self._export, "export")
        self.export.setToolTip(self.tr("Mọi thời hạn và cuộc họp còn mở, cho Outlook, Google Lịch hoặc điện thoại"))
        action(self, self.tr("In lịch tuần"), self._print, "Ctrl+P")
        title = Label(self.tr("Lịch tuần"), "heading")
        title.setContentsMargins(4, 0, 12, 0)
        this_week = button(self.tr("Tuần này"), partial(self._turn, 0))
        heading = row(title, tool(self.back), self.span, tool(self.onward), this_week, None, self.unit)
        heading.setStretch(heading.count() - 1, 1)
        foot = row(self.saved, None, self.print, self.export)
        self.setLayout(column(heading, self.days, foot, margin=12))
        self.unit.currentIndexChanged.connect(self.refresh)
        session.changed.connect(self.refresh)

    @property
    def monday(self) -> date:
        today = date.today()
        return today + timedelta(weeks=self._weeks_ahead, days=-today.weekday())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        if self._task:
            self._task.cancel()
        session, monday, unit = self._session, self.monday, self.unit.currentData()

        def load(task: Task) -> tuple[list[Appointment], dict[str, str]]:
            units = {
                each.id: each.name for each in session.workspace.context().destinations if each.unit and each.active
            }
            return agenda.between(session.workspace, monday, monday + timedelta(6), unit), units

        self._task = session.background.start(
            load, then=partial(self._take, monday), failed=session.notified.emit, owner=self, queue="period"
        )

    def _turn(self, weeks_ahead: int) -> None:
        self._weeks_ahead = weeks_ahead
        self.refresh()

    def _take(self, monday: date, loaded: tuple[list[Appointment], dict[str, str]]) -> None:
        self.week, units = loaded
        with QSignalBlocker(self.unit):
            for unit_id, name in units.items():
                if self.unit.findData(unit_id) < 0:
                    self.unit.addItem(name, unit_id)
        self._draw(monday)

    def _draw(self, monday: date) -> None:
        state = (monday, date.today(), self.week, set(self._unfolded))
        if state == self._drawn:
            return
        span = f"{day_text(monday)} – {day_text(monday + timedelta(6))}"
        top = self.days.verticalScrollBar().value() if span == self.span.text() else 0
        self._drawn = state
        self.span.setText(span)
        self.days.fill(*(self._day(monday + timedelta(number)) for number in range(7)), spacing=6, margin=0)
        self.days.verticalScrollBar().setValue(top)

    def _day(self, day: date) -> QFrame:
        found = [each for each in self.week if each.day == day]
        meetings = sum(each.kind == "meeting" for each in found)  # which come first
        shown = found if day in self._unfolded else found[: meetings + _MOST_A_DAY]
        is_today = day == date.today()
        name = Label(f"{self.locale().dayName(day.isoweekday())}\n{day:%d/%m}", "strong", "accent" if is_today else "")
        if not found:
            name.setText(name.text().replace("\n", ", "))
        name.setMinimumWidth(_DAY_WIDTH if found else 0)
        lines: list[Item] = []
        for each in shown:
            lines += [rule(), self._line(each)] if lines else [self._line(each)]
        if len(found) > len(shown):
            rest = self.tr("Xem {count} mục nữa").format(count=len(found) - len(shown))
            lines.append(Link(rest, partial(self._unfold, day), tone="accent"))
        layout = row(column(name, None), column(*lines, None, spacing=5), margin=9)
        layout.setStretch(1, 1)
        card = frame(layout, "card")
        card.setProperty("today", is_today)
        return card

    def _line(self, appointment: Appointment) -> Item:
        entry = appointment.entry
        tone: Tone = "danger" if appointment.day < date.today() else "warning"
        kind = self.tr("Quá hạn") if tone == "danger" else self.tr("Hạn")
        if appointment.kind == "meeting":
            kind, tone = self.tr("Họp"), "accent"
        badge = Label(f"{kind} {appointment.at:%H:%M}" if appointment.at else kind, "badge", tone)
        when = frame(column(badge, None))
        when.setFixedWidth(_BADGE_WIDTH)
        text = words.shortened(appointment.words, _LONGEST)
        link = Link(text, partial(self.entry_wanted.emit, entry.id))
        link.setToolTip(tip(appointment.words) if text != appointment.words else "")
        lines: list[Item] = [link]
        if len(appointment.tasks) > 1:
            lines += [Label(f"– {words.shortened(task, _LONGEST)}", wrap=True) for task in appointment.tasks]
        if appointment.place:
            lines.append(Label(self.tr("Địa điểm: {place}").format(place=appointment.place), "strong", wrap=True))
        source = (words.short_name(entry), entry.symbol, words.brief(entry.issuer))
        if len(appointment.tasks) == 1:
            lines.append(Label(words.shortened(words.title(entry), _LONGEST), "muted", wrap=True))
        lines.append(Label(" · ".join(filter(None, source)), "muted", wrap=True))
        holders = Label(words.brief("\n".join(appointment.holders)), wrap=True)
        if not appointment.holders:
            holders = Label(self.tr("Chưa giao"), "muted")
        holders.setFixedWidth(_HOLDER_WIDTH)
        line = row(when, column(*lines, None, spacing=0), column(holders, None))
        line.setStretch(1, 1)
        return line

    def _unfold(self, day: date) -> None:
        self._unfolded.add(day)
        self._draw(self.monday)

    def _print(self) -> None:
        workspace, monday, unit = self._session.workspace, self.monday, self.unit.currentData()
        name = self.unit.currentText() if unit else ""

        def draw() -> bytes:
            return draw_week(workspace, monday, agenda.between(workspace, monday, monday + timedelta(6), unit), name)

        self._copies.open(f"lich-tuan {monday}.pdf", draw)

    def _export(self) -> None:
        workspace, unit = self._session.workspace, self.unit.currentData()
        self.saved.export(
            "lich-van-ban-den.ics", lambda path, _: ics.export_ics(workspace, date.min, date.max, path, unit)
        )
