"""Which work the page lists: the views that suit the person, each with its count."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from app.gui.session import Session
from app.gui.widgets.basic import Link, column
from app.office.work import lists
from app.office.work.lists import WorkQuery
from app.office.workflow import Action
from nlp.records import replace


class Views(QWidget):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._views: dict[str, tuple[str, WorkQuery]] = {}
        self.view = QComboBox()
        self.view.setAccessibleName(self.tr("Xem việc nào"))
        self.unit = QComboBox()
        self.unit.setAccessibleName(self.tr("Đơn vị"))
        self.unit.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.unit.addItem(self.tr("Mọi đơn vị"))
        self.waiting = Link("", lambda: self.choose("requests"), "notice", "warning")
        self.waiting.hide()
        self.setLayout(column(self.view, self.unit, self.waiting, spacing=6))
        self.view.activated.connect(self._chosen)
        self.unit.activated.connect(self._chosen)

    def query(self) -> WorkQuery:
        return self._narrowed(self._views[self.view.currentData()][1])

    def choose(self, key: str) -> None:
        self.view.setCurrentIndex(self.view.findData(key))
        self._chosen()

    def follow_person(self) -> None:
        """Offers the views of the person's role and unit, and shows the first."""
        person, views = self._session.person, {}
        assert person
        oversees = self._session.may(Action.REDIRECT)
        if person.unit and self._session.may(Action.ACCEPT):
            mine = WorkQuery(unit=person.unit, person=person.login)
            views["mine"] = self.tr("Việc của tôi"), mine
            views["new"] = self.tr("Việc mới, chưa nhận"), replace(mine, states=("new",))
            views["unit"] = self.tr("Việc của cả đơn vị"), WorkQuery(unit=person.unit)
        if oversees:
            views["all"] = self.tr("Việc đang làm của cơ quan"), WorkQuery()
            views["requests"] = self.tr("Đề nghị chờ trả lời"), WorkQuery(requested=True)
        closed = WorkQuery(("closed",), None if oversees else person.unit, sort="closed")
        self._views = views | {"closed": (self.tr("Việc đã xong"), closed)}
        self.view.clear()
        for key, (title, _) in self._views.items():
            self.view.addItem(title, key)
        self.waiting.hide()
        self._chosen()

    def count(self) -> None:
        """Closed work is not counted: there is no end to it, and nobody waits for it."""
        session, oversees = self._session, self._session.may(Action.REDIRECT)
        queries = {key: self._narrowed(query) for key, (_, query) in self._views.items() if key != "closed"}

        def work(_: object) -> tuple[dict[str, int], dict[str, str]]:
            counts = {key: lists.count(session.workspace, query) for key, query in queries.items()}
            return counts, lists.units_at_work(session.workspace) if oversees else {}

        session.background.start(work, then=self._show_counts, failed=session.notified.emit, owner=self, queue="tally")

    def _narrowed(self, query: WorkQuery) -> WorkQuery:
        return replace(query, unit=query.unit or self.unit.currentData())

    def _chosen(self) -> None:
        self.unit.setVisible(self._views[self.view.currentData()][1].unit is None)
        self.changed.emit()

    def _show_counts(self, found: tuple[dict[str, int], dict[str, str]]) -> None:
        counts, units = found
        for key in counts.keys() & self._views.keys():
            self.view.setItemText(self.view.findData(key), f"{self._views[key][0]} ({counts[key]})")
        for unit_id, name in units.items():
            if self.unit.findData(unit_id) < 0:
                self.unit.addItem(name, unit_id)
        asked = counts.get("requests", 0)
        self.waiting.setText(self.tr("{count} đề nghị của đơn vị đang chờ trả lời").format(count=asked) + "\xa0↗")
        self.waiting.setVisible(asked > 0 and self.view.currentData() != "requests")
