"""The list behind one figure of the overview."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from app.gui.background import Task
from app.gui.inbox import words
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets.basic import Index, Label, Line, column, row
from app.gui.widgets.days import day_text
from app.gui.widgets.grid import Grid
from app.office.reports import overview
from app.office.reports.matters import Matter, described, number_in
from app.office.reports.overview import Pick

_BATCH = 300


class MatterList(QFrame):
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self._session = session
        self._pick: Pick | None = None
        self._found: list[Matter] = []
        self._limit = _BATCH
        self._task: Task | None = None
        self.title = Line(kind="strong")
        widths: dict[str, int | None] = {
            self.tr("Số đến"): 76,
            self.tr("Số, ký hiệu"): 130,
            self.tr("Việc"): None,
            self.tr("Đơn vị"): 210,
            self.tr("Thời hạn"): 88,
            self.tr("Tiến độ"): 170,
        }
        self.grid = Grid(widths, lines=2)
        self.grid.setProperty("kind", "bare")
        heading = row(self.title, Label(self.tr("Bấm đúp vào một dòng để mở văn bản."), "muted"))
        heading.setStretch(0, 1)
        self.setLayout(column(heading, self.grid, spacing=4, margin=10))
        self.grid.activated.connect(self._open)
        self.grid.verticalScrollBar().valueChanged.connect(self._scrolled)

    def show_pick(self, pick: Pick, title: str) -> None:
        """The same figure again is brought up to date where it stands."""
        if pick != self._pick:
            self._pick, self._limit, self._found = pick, _BATCH, []
            self.grid.show_rows([])
        self.title.setText(title)
        self._load(pick)

    def _load(self, pick: Pick) -> None:
        if self._task:
            self._task.cancel()
        session, limit = self._session, self._limit
        self._task = session.background.start(
            lambda _: overview.listed(session.workspace, pick, limit),
            then=self._show,
            failed=session.notified.emit,
            owner=self,
            queue="period",
        )

    def _show(self, found: list[Matter]) -> None:
        self._found, today = found, date.today()
        rows, tones = [], {}
        for number, each in enumerate(found):
            standing, tones[number, 5] = _standing(each, today)
            about = [number_in(each.entry, today.year), each.entry.symbol or "", each.words]
            rows.append([*about, words.brief(each.holder), day_text(each.due), standing])
        self.grid.show_rows(rows, tones, [described(each.entry) for each in found])

    def _scrolled(self, place: int) -> None:
        at_the_end = place == self.grid.verticalScrollBar().maximum()
        if self._pick and at_the_end and len(self._found) == self._limit:
            self._limit *= 2
            self._load(self._pick)

    def _open(self, index: Index) -> None:
        self.entry_wanted.emit(self._found[index.row()].entry.id)


def _standing(matter: Matter, today: date) -> tuple[str, str]:
    """The words and their tone."""
    piece, due = matter.piece, matter.due
    if piece and not piece.is_open and piece.closed_on:
        late = (piece.closed_on - due).days if due else 0
        if late > 0:
            return tr("Xong {day}, trễ {days} ngày").format(day=f"{piece.closed_on:%d/%m}", days=late), "warning"
        return tr("Xong {day}").format(day=f"{piece.closed_on:%d/%m}"), "good"
    if piece is None:
        stage = words.standing(matter.entry).words
        if matter.entry.status in ("review", "routed"):
            stage = tr("Chưa giao")
    elif piece.request:
        stage = tr("Đề nghị giao đơn vị khác") if piece.is_sent_back else tr("Xin gia hạn")
    else:
        stage = tr("Chưa nhận việc") if piece.state == "new" else tr("Đang giải quyết")
    if due and matter.is_overdue(today):
        return tr("Quá hạn {days} ngày").format(days=(today - due).days) + "\n" + stage, "danger"
    return stage, "text"
