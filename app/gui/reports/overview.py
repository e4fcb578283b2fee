"""The overview page: what is late, how each unit stands, and how much came in. Each figure opens its list."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSplitter, QTableView, QTabWidget

from app.gui.inbox import words
from app.gui.inbox.copies import Copies
from app.gui.printing.weekly_pdf import draw_overview
from app.gui.reports.charts import Bar, Bars, Columns, stretches
from app.gui.reports.matters import MatterList
from app.gui.reports.period import PeriodPage
from app.gui.session import Session
from app.gui.widgets.basic import Index, Label, Line, Panel, action, button, column, frame, row
from app.gui.widgets.days import day_text
from app.gui.widgets.grid import Grid
from app.office.reports import overview
from app.office.reports.overview import Figure, Overview, Pick
from app.office.workspace import Workspace
from app.store.rows.entry import Status
from nlp.records import replace

# The figure behind each column of the units' table. A name opens the unit's open work, and its rate what was late.
_COLUMNS: tuple[Figure, ...] = ("open", "open", "overdue", "soon", "closed", "on_time", "late", "late")
_ALARMS: dict[Figure, str] = {"overdue": "danger", "late": "warning"}


class Tile(QPushButton):
    """One figure of the whole office."""

    def __init__(self, name: str, act: Callable[[], object]) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setProperty("kind", "tile")
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.figure, self.remark = Label(kind="title"), Line(kind="muted")
        figures = row(self.figure, self.remark, spacing=4)
        figures.setStretch(1, 1)
        self.setLayout(column(Label(name, "caption", wrap=True), None, figures, spacing=0, margin=8))
        self.setMinimumWidth(84)
        self.setMinimumHeight(self.sizeHint().height())
        self.clicked.connect(lambda: act())

    def sizeHint(self) -> QSize:
        return QSize(120, 2 * self.fontMetrics().height() + self.figure.sizeHint().height() + 16)


class OverviewPage(PeriodPage[Overview]):
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: Overview | None = None
        self._pick = Pick("overdue", date.today(), date.today())
        self._copies = Copies(session, self)
        self._names: dict[Figure, str] = {
            "overdue": self.tr("Quá hạn"),
            "soon": self.tr("Hạn trong 7 ngày"),
            "open": self.tr("Đang giải quyết"),
            "desk": self.tr("Chưa chuyển"),
            "closed": self.tr("Xong trong kỳ"),
            "on_time": self.tr("Xong đúng hạn"),
            "late": self.tr("Xong trễ hạn"),
            "arrived": self.tr("Đến trong kỳ"),
            "changed": self.tr("Gợi ý bị đổi"),
        }
        shown: tuple[Figure, ...] = ("overdue", "soon", "open", "desk", "arrived", "on_time", "changed")
        self.tiles = {key: Tile(self._names[key].upper(), partial(self._choose, key)) for key in shown}
        todays = (self.tr("Đang làm"), self.tr("Quá hạn"), self.tr("Sắp đến hạn"))
        headings = dict.fromkeys((*todays, self.tr("Đã xong"), self.tr("Đúng hạn"), self.tr("Trễ hạn")), 72)
        self.units = Grid({self.tr("Đơn vị"): None, **headings, self.tr("Tỷ lệ đúng hạn"): 120})
        self.units.setProperty("kind", "bare")
        self.units.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.units.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.by_time, self.by_status, self.by_change = Columns(), Bars(), Bars()
        self.matters = MatterList(session)
        self.print = button(self.tr("In giao ban"), self._print, "print")
        action(self, self.tr("In báo cáo giao ban"), self._print, "Ctrl+P")
        self._lay_out()

        self.units.clicked.connect(self._choose_cell)
        self.units.activated.connect(self._choose_cell)
        self.by_time.chosen.connect(self._choose_days)
        self.by_status.chosen.connect(self._choose_status)
        self.by_change.chosen.connect(self._choose_lead)
        self.matters.entry_wanted.connect(self.entry_wanted)

    def load(self, workspace: Workspace, first: date, last: date) -> Overview:
        return overview.overview(workspace, first, last)

    def present(self, loaded: Overview) -> None:
        before, self._shown = self._shown, loaded
        self._show_tiles(loaded.figures)
        self._show_units(loaded)
        self._show_charts(loaded)
        if before is None or (before.first, before.last) != (loaded.first, loaded.last):
            self._pick = replace(self._pick, first=loaded.first, last=loaded.last)
        self._list(self._pick)

    def _lay_out(self) -> None:
        self.tabs = QTabWidget()
        self.tabs.addTab(self.units, self.tr("Theo đơn vị"))
        self.tabs.addTab(self.by_time, self.tr("Văn bản đến"))
        for bars, title in ((self.by_status, self.tr("Theo trạng thái")), (self.by_change, self._names["changed"])):
            panel = Panel()
            panel.fill(bars, margin=8)
            self.tabs.addTab(panel, title)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        halves.addWidget(frame(column(self.tabs, margin=6), "card"))
        halves.addWidget(self.matters)
        halves.setSizes([1000, 1100])
        heading = self.heading(self.tr("Tổng quan"), self.print)
        layout = column(heading, self.trouble, row(*self.tiles.values()), halves, margin=12)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def _show_tiles(self, figures: dict[Figure, int]) -> None:
        rates = {"on_time": overview.on_time_rate(figures)}
        rates["changed"] = overview.share(figures["changed"], figures["suggested"])
        for key, tile in self.tiles.items():
            figure, _, remark = rates.get(key, "").partition(" ")
            tile.figure.setText(figure or self.locale().toString(figures[key]))
            tile.remark.setText(remark)
            tile.setAccessibleDescription(tile.figure.text())
        self.tiles["overdue"].figure.set_tone("danger" if figures["overdue"] else "")

    def _show_units(self, whole: Overview) -> None:
        rows, tones = [], {}
        for number, load in enumerate(whole.by_unit):
            counts = [self.locale().toString(load.figures[key]) for key in _COLUMNS[1:-1]]
            rows.append([words.brief(load.name), *counts, overview.on_time_rate(load.figures)])
            for place, key in enumerate(_COLUMNS[1:-1], 1):
                tones[number, place] = _ALARMS.get(key, "text") if load.figures[key] else "disabled"
        if any(whole.unassigned.values()):
            counts = [str(whole.unassigned.get(key, "")) for key in _COLUMNS[1:-1]]
            for key, count in whole.unassigned.items():
                tones[len(rows), _COLUMNS.index(key)] = _ALARMS.get(key, "text") if count else "disabled"
            rows.append([self.tr("Chưa giao đơn vị nào"), *counts, ""])
        self.units.show_rows(rows, tones)

    def _show_charts(self, whole: Overview) -> None:
        counts = {}
        for name, (first, last) in stretches(whole.first, whole.last).items():
            counts[name] = sum(count for day, count in whole.by_day.items() if first <= day <= last)
        self.by_time.show_counts(counts)
        bars = []
        for status, count in whole.by_status.items():
            state = words.state(status)
            bars.append(Bar(state.words, ((count, state.tone),), self.locale().toString(count)))
        self.by_status.show_bars(bars)
        bars = []
        for load in whole.by_lead:
            changed, total = load.figures["changed"], load.figures["suggested"]
            parts = (changed, "warning"), (total - changed, "border")
            bars.append(Bar(words.brief(load.name), parts, f"{changed}/{total}"))
        self.by_change.show_bars(bars)

    def _choose(self, figure: Figure, unit: str | None = None, status: Status | None = None) -> None:
        if self._shown:
            self._list(Pick(figure, self._shown.first, self._shown.last, unit, status))

    def _choose_cell(self, index: Index) -> None:
        assert self._shown
        figure, loads = _COLUMNS[index.column()], self._shown.by_unit
        if index.row() < len(loads):
            self._choose(figure, loads[index.row()].unit_id)
        elif figure in self._shown.unassigned:
            self._choose(figure, overview.NOBODY)

    def _choose_days(self, number: int) -> None:
        assert self._shown
        self._list(Pick("arrived", *list(stretches(self._shown.first, self._shown.last).values())[number]))

    def _choose_status(self, number: int) -> None:
        assert self._shown
        self._choose("arrived", status=list(self._shown.by_status)[number])

    def _choose_lead(self, number: int) -> None:
        assert self._shown
        self._choose("changed", self._shown.by_lead[number].unit_id)

    def _list(self, pick: Pick) -> None:
        assert self._shown
        self._pick, whole = pick, self._shown
        narrowed = [load.name for load in (*whole.by_unit, *whole.by_lead) if load.unit_id == pick.unit][:1]
        if pick.unit == overview.NOBODY:
            narrowed.append(self.tr("Chưa giao đơn vị nào"))
        if pick.status:
            narrowed.append(words.state(pick.status).words)
        if (pick.first, pick.last) != (whole.first, whole.last):
            narrowed.append(" – ".join(dict.fromkeys(map(day_text, (pick.first, pick.last)))))
        for key, tile in self.tiles.items():
            tile.setChecked(key == pick.figure and not narrowed)
        if pick.unit is None:
            self.units.clearSelection()
        self.matters.show_pick(pick, " · ".join((self._names[pick.figure], *narrowed)))

    def _print(self) -> None:
        if whole := self._shown:
            draw = partial(draw_overview, self.session.workspace, whole.first, whole.last)
            self._copies.open(f"bao-cao-giao-ban {date.today()}.pdf", draw)
