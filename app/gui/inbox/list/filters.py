"""What the inbox is asked for: a view, a search, filters and an order."""

from datetime import date, timedelta
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QLineEdit, QWidget

from app.gui.document.findings.facts import stamp_name
from app.gui.inbox import words
from app.gui.widgets.basic import Link, action, column, frame, row, tool
from app.office.entries.inbox import Query, Sort
from app.office.entries.tally import Tally
from app.store.rows.entry import AT_THE_DESK, HELD, URGENCIES, Status

VIEWS: dict[str, tuple[Status, ...]] = {
    "desk": AT_THE_DESK,
    "routed": ("routed",),
    "review": ("review",),
    "waiting": ("waiting",),
    "held": HELD,
    "pending": ("pending", "recalling"),
    "dispatched": ("dispatched",),
    "done": ("done",),
    "filed": ("filed",),
    "returned": ("returned",),
    "all": (),
}
_SORTS: tuple[Sort, ...] = ("added", "number", "arrived", "issued", "urgency", "due", "status", "destination")
_TYPING_MILLISECONDS = 200


def _count(tally: Tally, view: str) -> int:
    if view == "desk":
        return tally.at_the_desk
    return sum(tally.by_status.get(status, 0) for status in VIEWS[view] or tally.by_status)


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._descending = False
        self._widened = False  # the view became "all" only for the sake of a search
        self._names = {key: words.state(statuses[0]).words for key, statuses in VIEWS.items() if statuses}
        self._names |= {"desk": self.tr("Cần xử lý"), "held": self.tr("Bị giữ lại"), "all": self.tr("Tất cả")}
        self.search = QLineEdit(placeholderText=self.tr("Tìm, có dấu hoặc không dấu"), clearButtonEnabled=True)
        self.view = self._box(self.tr("Trạng thái"), self._names)
        scopes = {"text": self.tr("Tìm trong toàn văn"), "cited": self.tr("Tìm văn bản viện dẫn")}
        self.scope = self._box(self.tr("Phạm vi tìm"), scopes | {"agency": self.tr("Tìm theo cơ quan")})
        self.destination = self._box(self.tr("Nơi xử lý"), {"": self.tr("Mọi nơi xử lý")})
        levels = {level: self.tr("Từ {level}").format(level=stamp_name(level)) for level in URGENCIES if level}
        self.urgency = self._box(self.tr("Độ khẩn"), {"": self.tr("Mọi độ khẩn"), **levels})
        dues = {"": self.tr("Mọi thời hạn"), "overdue": self.tr("Quá hạn"), "0": self.tr("Hạn đến hôm nay")}
        dues |= {"3": self.tr("Hạn trong 3 ngày"), "7": self.tr("Hạn trong 7 ngày")}
        self.due = self._box(self.tr("Thời hạn"), dues)
        names = (self.tr("thứ tự đến"), self.tr("số đến"), self.tr("ngày đến"), self.tr("ngày văn bản"))
        more = (self.tr("độ khẩn"), self.tr("thời hạn"), self.tr("trạng thái"), self.tr("nơi xử lý"))
        orders = (self.tr("Xếp theo {key}").format(key=name) for name in (*names, *more))
        self.sort = self._box(self.tr("Sắp xếp"), dict(zip(_SORTS, orders, strict=True)))
        self.reverse = action(self, self.tr("Đảo thứ tự"), lambda: self.sort_by(self.sort.currentData()), icon="sort")
        self.unfold = action(self, self.tr("Lọc và sắp xếp"), self._toggle, "Ctrl+Shift+L", "filter")
        self.unfold.setCheckable(True)
        action(self, self.tr("Tìm trong hộp đến"), self._begin_search, "Ctrl+Shift+F")
        self.alerts = {
            "urgent": Link("", partial(self.show_view, "desk", urgency="khẩn"), "badge", "danger"),
            "overdue": Link("", partial(self.show_view, "all", due="overdue"), "badge", "danger"),
            "pending": Link("", partial(self.show_view, "pending"), "badge", "danger"),
            "clear": Link(self.tr("Bỏ lọc ✕"), partial(self.show_view, "desk"), "badge", "accent"),
        }
        for alert in self.alerts.values():
            alert.setWordWrap(False)
            alert.hide()
        self.beside_search, self.beside_view = row(spacing=2), row(tool(self.unfold), spacing=2)
        self._lay_out()

        self._pause = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._pause.timeout.connect(self._searched)
        self.search.textChanged.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self._searched)
        self.view.currentIndexChanged.connect(self._view_chosen)
        self.sort.currentIndexChanged.connect(self._sort_chosen)
        for box in (self.scope, self.destination, self.urgency, self.due):
            box.currentIndexChanged.connect(self._tell)

    def query(self) -> Query:
        due = self.due.currentData()
        searched: dict[str, Any] = {self.scope.currentData(): self.search.text().strip()}
        return Query(
            VIEWS[self.view.currentData()],
            or_late_work=self.view.currentData() == "desk",
            destination=self.destination.currentData() or None,
            urgency=self.urgency.currentData() or None,
            overdue=due == "overdue",
            due_by=date.today() + timedelta(int(due)) if due.isdecimal() else None,
            sort=self.sort.currentData(),
            descending=self._descending,
            **searched,
        )

    @property
    def narrowed(self) -> bool:
        filled = any(box.currentIndex() for box in (self.destination, self.urgency, self.due))
        return filled or bool(self.search.text().strip())

    def set_wide(self, wide: bool) -> None:
        way = QBoxLayout.Direction.LeftToRight if wide else QBoxLayout.Direction.TopToBottom
        for layout in (self._main, self._finer):
            layout.setDirection(way)
            for number in range(layout.count()):
                layout.setStretch(number, int(wide))

    def show_view(self, view: str, *, urgency: str = "", due: str = "") -> None:
        """With these filters alone, and no search."""
        wanted = {self.view: view, self.urgency: urgency, self.due: due, self.destination: ""}
        for box, value in wanted.items():
            _set_quietly(box, value)
        self.search.clear()
        self._pause.stop()
        self._view_chosen()

    def sort_by(self, key: str) -> None:
        """The same key again reverses the order."""
        if key == self.sort.currentData():
            self._descending = not self._descending
            self._tell()
        elif key in _SORTS:
            self.sort.setCurrentIndex(self.sort.findData(key))

    def show_tally(self, tally: Tally) -> None:
        for number, key in enumerate(self._names):
            self.view.setItemText(number, f"{self._names[key]} ({self.locale().toString(_count(tally, key))})")
        for destination, name in tally.leads.items():
            if self.destination.findData(destination) < 0:
                self.destination.addItem(name, destination)
        for key, text, count in (
            ("urgent", self.tr("{count} khẩn"), tally.urgent),
            ("overdue", self.tr("{count} quá hạn"), tally.overdue),
            ("pending", self.tr("{count} chuyển dở"), _count(tally, "pending")),
        ):
            self.alerts[key].setText(text.format(count=count))
            self.alerts[key].setVisible(count > 0)

    def _box(self, name: str, choices: dict[Any, str]) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name)
        box.setMaxVisibleItems(16)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setMinimumContentsLength(6)
        for value, text in choices.items():
            box.addItem(text, value)
        return box

    def _lay_out(self) -> None:
        pairs = ((self.scope, self.destination), (self.urgency, self.due), (self.sort, tool(self.reverse)))
        self._finer = column(*(row(*pair, spacing=6) for pair in pairs), spacing=6)
        self._more = frame(self._finer)
        self._more.hide()
        searching = row(self.search, self.beside_search, spacing=6)
        viewing = row(self.view, self.beside_view, spacing=4)
        viewing.setStretch(0, 1)
        self._main = column(searching, viewing, row(*self.alerts.values(), None, spacing=4), spacing=6)
        self.setLayout(column(self._main, self._more, spacing=6))

    def _toggle(self) -> None:
        self._more.setVisible(self.unfold.isChecked())

    def _begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _searched(self) -> None:
        """Who searches from the default view wants dispatched documents too."""
        self._pause.stop()
        searching = bool(self.search.text().strip())
        if searching != self._widened and self.view.currentData() == ("desk" if searching else "all"):
            _set_quietly(self.view, "all" if searching else "desk")
            self._widened = searching
            self._sort_chosen()
        else:
            self._tell()

    def _view_chosen(self) -> None:
        self._widened = False
        self._sort_chosen()

    def _sort_chosen(self) -> None:
        """Work that waits is taken from the oldest on. What is past is looked at from the newest."""
        statuses, key = self.query().statuses, self.sort.currentData()
        past = not statuses or statuses[0] not in AT_THE_DESK
        self._descending = key == "urgency" or (past and key in ("added", "number", "arrived", "issued"))
        self._tell()

    def _tell(self) -> None:
        self.alerts["clear"].setVisible(self.narrowed)
        self.changed.emit()


def _set_quietly(box: QComboBox, value: str) -> None:
    with QSignalBlocker(box):
        box.setCurrentIndex(max(0, box.findData(value)))
