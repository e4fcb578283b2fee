"""The overview page: how much came in, who has it, what is late, and how often a suggestion was changed."""

from datetime import date, timedelta

from PySide6.QtWidgets import QFrame, QWidget

from app.gui.inbox import words
from app.gui.reports.charts import Bar, Bars, Columns
from app.gui.reports.period import PeriodPage
from app.gui.session import Session
from app.gui.widgets.basic import Label, Panel, column, frame, row
from app.office.reports import register
from app.office.reports.register import Load, Overview
from app.office.workspace import Workspace
from app.store.entry import AT_THE_DESK

_MOST_DESTINATIONS = 8
_MOST_DAYS, _MOST_MONTHS = 31, 24


class OverviewPage(PeriodPage[tuple[Overview, dict[str, int]]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        names = {
            "total": self.tr("VĂN BẢN ĐẾN"),
            "desk": self.tr("CHƯA CHUYỂN"),
            "dispatched": self.tr("ĐANG GIẢI QUYẾT"),
            "overdue": self.tr("QUÁ HẠN"),
            "changed": self.tr("GỢI Ý BỊ ĐỔI"),
        }
        self.figures = {key: Label(kind="title") for key in names}
        self.by_time, self.by_destination, self.by_status, self.by_change = Columns(), Bars(), Bars(), Bars()
        legend = (
            Label(self.tr("Quá hạn"), "badge", "danger"),
            Label(self.tr("Đang giải quyết"), "badge", "accent"),
            Label(self.tr("Đã xong"), "badge", "good"),
        )
        changes = _card(self.tr("GỢI Ý BỊ ĐỔI, THEO NƠI ĐƯỢC GIAO"), self.by_change)
        loads = row(_card(self.tr("THEO ĐƠN VỊ CHỦ TRÌ"), self.by_destination, *legend), changes)
        arrivals = row(
            _card(self.tr("SỐ VĂN BẢN ĐẾN"), self.by_time), _card(self.tr("THEO TRẠNG THÁI"), self.by_status)
        )
        for line in (loads, arrivals):
            line.setStretch(0, 3)
            line.setStretch(1, 2)
        panel = Panel()
        tiles = row(*(_card(name, self.figures[key]) for key, name in names.items()))
        panel.fill(tiles, loads, arrivals, spacing=8, margin=0)
        self.setLayout(column(self.heading(self.tr("Tổng quan")), self.trouble, panel, margin=12))

    def load(self, workspace: Workspace, first: date, last: date) -> tuple[Overview, dict[str, int]]:
        overview = register.overview(workspace, first, last)
        return overview, along_time(overview.by_day, first, last)

    def present(self, loaded: tuple[Overview, dict[str, int]]) -> None:
        overview, counts = loaded
        statuses, written = overview.by_status, self.locale().toString
        for key, text in {
            "total": written(overview.total),
            "desk": written(sum(statuses.get(status, 0) for status in AT_THE_DESK)),
            "dispatched": written(statuses.get("dispatched", 0)),
            "overdue": written(overview.overdue),
            "changed": _share(overview.changed, overview.suggested),
        }.items():
            self.figures[key].setText(text)
        loads = self._busiest(overview.by_destination)
        self.by_time.show_counts(counts)
        self.by_destination.show_bars([self._load_bar(load) for load in loads])
        self.by_change.show_bars(list(map(_change_bar, loads)))
        states = [(words.state(status), count) for status, count in sorted(statuses.items(), key=lambda x: -x[1])]
        self.by_status.show_bars([Bar(state.words, ((count, state.tone),), written(count)) for state, count in states])

    def _busiest(self, loads: list[Load]) -> list[Load]:
        if len(loads) <= _MOST_DESTINATIONS:
            return loads
        rest = [(each.total, each.unfinished, each.overdue, each.changed) for each in loads[_MOST_DESTINATIONS - 1 :]]
        return [*loads[: _MOST_DESTINATIONS - 1], Load("", self.tr("Các nơi khác"), *map(sum, zip(*rest, strict=True)))]

    def _load_bar(self, load: Load) -> Bar:
        late = self.tr(" ({count} quá hạn)").format(count=load.overdue) if load.overdue else ""
        counts = (load.overdue, load.unfinished - load.overdue, load.total - load.unfinished)
        return Bar(
            words.brief(load.name), tuple(zip(counts, ("danger", "accent", "good"), strict=True)), f"{load.total}{late}"
        )


def along_time(by_day: dict[date, int], first: date, last: date) -> dict[str, int]:
    """By day, month or year, whichever gives few enough columns. Those with nothing are there too."""
    days = (last - first).days + 1
    form = "%d/%m" if days <= _MOST_DAYS else "%m/%Y" if days <= _MOST_MONTHS * 30 else "%Y"
    counts = dict.fromkeys((f"{first + timedelta(number):{form}}" for number in range(days)), 0)
    for day, count in by_day.items():
        counts[f"{day:{form}}"] += count
    return counts


def _change_bar(load: Load) -> Bar:
    parts = (load.changed, "warning"), (load.total - load.changed, "border")
    return Bar(words.brief(load.name), parts, f"{load.changed}/{load.total}")


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part}/{whole})" if whole else "—"


def _card(title: str, content: QWidget, *legend: QWidget) -> QFrame:
    layout = column(row(Label(title, "caption"), None, *legend, spacing=4), content, spacing=6, margin=12)
    layout.setStretch(1, 1)
    return frame(layout, "card")
