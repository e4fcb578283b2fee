"""The work page: pieces of work on the left, by due date, and the chosen one's document beside them."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedLayout, QWidget

from app.gui.inbox import words
from app.gui.inbox.pane import Pane
from app.gui.session import Session
from app.gui.widgets.basic import Label, action, column, frame, row, tool
from app.gui.work.bar import PieceCard, WorkBar
from app.gui.work.directing import Directing
from app.gui.work.doing import Doing
from app.gui.work.joining import Joining
from app.gui.work.listing import WorkList
from app.gui.work.moves import WorkMoves
from app.gui.work.views import Views
from app.office.dispatch.division import place_of
from app.office.work import closing
from app.office.work.lists import WorkLine
from app.office.workflow import Person
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from app.store.rows.piece import Piece

_LIST_WIDTH = 340


class WorkPage(QWidget):
    entry_wanted = Signal(int)  # a linked letter, which is for the inbox to show

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._person: Person | None = None
        self._next_row: int | None = None  # where to go on if this desk's last move takes its piece off the list
        self._closed: list[WorkLine] = []
        self._pointed: Piece | None = None
        self.views = Views(session)
        self.listing = WorkList(session)
        self.pane = Pane(session)
        self.card = PieceCard()
        self.moves = WorkMoves(session, self, self.listing)
        Doing(self.moves, self.pane)
        Directing(self.moves)
        self.bar = WorkBar(self.moves)
        self.joining = Joining(session)
        self.last = Label(kind="notice", tone="good")
        self._make_actions()
        self._lay_out()

        self.views.changed.connect(self._ask)
        self.listing.loaded.connect(self._listed)
        self.listing.picked.connect(self._picked)
        self.listing.customContextMenuRequested.connect(self._show_menu)
        self.pane.shown.connect(self._point_once)
        self.pane.entry_wanted.connect(self.entry_wanted)
        self.card.place_wanted.connect(self._point)
        self.moves.done.connect(self._done)
        session.changed.connect(self.refresh)
        session.loaded.connect(self._follow_person)
        self._follow_person()

    def refresh(self) -> None:
        if self.isVisible() and self._faces.currentWidget() is self.joining:
            self.joining.load()
        elif self.isVisible():
            self.listing.refresh()
            self.pane.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.listing.is_fresh:  # else its first rows are on their way
            self.refresh()
        if not event.spontaneous():
            self.listing.setFocus()

    def _make_actions(self) -> None:
        listing = self.listing
        action(self, self.tr("Việc sau"), lambda: listing.pick(listing.currentIndex().row() + 1), "Ctrl+PgDown")
        action(self, self.tr("Việc trước"), lambda: listing.pick(listing.currentIndex().row() - 1), "Ctrl+PgUp")
        action(self, self.tr("Về danh sách"), listing.setFocus, "F5")
        enter = action(listing, self.tr("Việc chính, khi đang ở danh sách"), self.bar.go.trigger, "Return; Enter")
        enter.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        enter.setAutoRepeat(False)
        self.undo = action(self, self.tr("Mở lại việc vừa đóng"), self._undo, "Ctrl+U", "undo")
        self.undo.setEnabled(False)

    def _lay_out(self) -> None:
        self.listing.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        last = row(self.last, tool(self.undo), spacing=4)
        last.setStretch(0, 1)
        self._strip = frame(last)
        self._strip.hide()
        left, right = column(self.views, self.listing, self._strip, spacing=6), column(self.card, self.pane, spacing=6)
        for layout in (left, right):
            layout.setStretch(1, 1)
        self.pane.foot.addWidget(self.bar)
        splitter = QSplitter()
        splitter.setChildrenCollapsible(False)
        splitter.addWidget(frame(left))
        splitter.addWidget(frame(right))
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([_LIST_WIDTH, 900])
        self._faces = QStackedLayout(self)
        self._faces.addWidget(frame(row(splitter, margin=8)))
        self._faces.addWidget(self.joining)

    def _follow_person(self) -> None:
        person = self._session.person
        if person is None or person == self._person:
            return
        self._person = person
        is_unplaced = person.role == "officer" and not person.unit
        self._faces.setCurrentIndex(int(is_unplaced))
        if is_unplaced:
            self.joining.load()
        else:
            self.views.follow_person()
            self.listing.setFocus()
        self.bar.follow([])

    def _ask(self) -> None:
        self.listing.hint = self.tr("Không có việc nào.")
        self.listing.show_query(self.views.query())

    def _listed(self, fresh: bool) -> None:
        """Only the person's own move goes on to other work, as Enter would act on whichever is on screen."""
        row, self._next_row = 0 if fresh else self._next_row, None
        if row is not None and not self.listing.chosen:
            self.listing.pick(min(row, len(self.listing.lines) - 1))
        self._picked()
        self.views.count()

    def _picked(self) -> None:
        chosen = self.listing.chosen
        self.card.show_line(chosen[0] if len(chosen) == 1 else None)
        self.bar.follow(chosen)
        if chosen:
            self.pane.show_entry(chosen[0].entry.id)
            self._point_once()
        elif self.pane.wanted:
            self.pane.clear(self.tr("Hãy chọn một việc trong danh sách.") if self.listing.lines else "")

    def _point_once(self) -> None:
        """Shows a task's words when it is chosen, and after that leaves the reader where the person has scrolled."""
        chosen, shown = self.listing.chosen, self.pane.entry
        if len(chosen) == 1 and shown and shown.id == chosen[0].entry.id:
            piece = chosen[0].piece
            if not self._pointed or (self._pointed.entry_id, self._pointed.id) != (piece.entry_id, piece.id):
                self._point()

    def _point(self) -> None:
        for line in self.listing.chosen[:1]:
            if self.pane.entry and self.pane.entry.id == line.entry.id:
                self._pointed = line.piece
                if place := place_of(line.piece):
                    self.pane.view.point_at(*place)

    def _done(self, key: str, lines: list[WorkLine]) -> None:
        self._next_row = max(self.listing.currentIndex().row(), 0)
        self._closed = lines if key == "close" else []
        self.undo.setEnabled(bool(self._closed))
        self._strip.setVisible(bool(self._closed))
        if len(lines) > 1:
            self.last.setText(self.tr("Đã đóng {count} việc.").format(count=len(lines)))
        else:
            self.last.setText(self.tr("{name}: đã đóng việc.").format(name=words.short_name(lines[0].entry)))

    def _undo(self) -> None:
        if not self.moves.writer.busy:
            self.moves.do("reopen", _take_back, self._closed)

    def _show_menu(self, point: QPoint) -> None:
        if self.listing.chosen:
            self.bar.menu.popup(self.listing.viewport().mapToGlobal(point))


def _take_back(workspace: Workspace, pieces: Sequence[Piece]) -> Entry:
    return closing.reopen(workspace, closing.closed_with(workspace, pieces[0]))
