"""The inbox: the list on the left, the chosen document beside it, and the buttons that decide it."""

from collections.abc import Callable
from pathlib import Path
from typing import get_args

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from app.gui.inbox.actions.bar import Bar
from app.gui.inbox.actions.deciding import Deciding
from app.gui.inbox.actions.erasing import Erasing
from app.gui.inbox.actions.keeping import Keeping
from app.gui.inbox.actions.late_work import LateWork
from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.together import Together
from app.gui.inbox.actions.writer import Outcome
from app.gui.inbox.adding import Adding
from app.gui.inbox.arrivals import Arrivals
from app.gui.inbox.list.filters import Filters
from app.gui.inbox.list.listing import COLUMNS, Listing
from app.gui.inbox.list.table import EntryTable
from app.gui.inbox.pane import Pane
from app.gui.inbox.strips import Drafts, LastMove, ProgressStrip
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import action, column, frame, menu_button, row, tool
from app.office.entries.tally import Tally
from app.office.workflow import Action
from app.store.rows.entry import Status

_LIST_WIDTH = 340
_TALLY_MILLISECONDS = 1500
_UNREAD = ("queued", "reading")
_NOT_FOR_NOW = (*_UNREAD, "waiting", "pending", "recalling")


class InboxPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._uncounted = True  # the counts wait for the rows, as they would slow them
        self.filters = Filters()
        self.listing = Listing(session, self)
        self._ask()  # the first rows load while the rest of the page is built
        self.table = EntryTable(self.listing)
        self.pane = Pane(session)
        self.moves = Moves(session, self, self.table, self.pane)
        self.deciding = Deciding(self.moves)
        Keeping(self.moves)
        LateWork(self.moves)
        Erasing(self.moves)
        Together(self.moves)
        self.adding = Adding(session, self)
        self.bar = Bar(self.moves)
        self.last = LastMove(self.moves)
        self.drafts = Drafts(self.moves)
        arrivals = Arrivals.of(session)
        self.progress = ProgressStrip(session, arrivals)
        self._tallying = QTimer(self, singleShot=True, interval=_TALLY_MILLISECONDS)
        self._has_listed = False
        self._make_actions()
        self._lay_out()

        self.filters.changed.connect(self._ask)
        self.filters.search.returnPressed.connect(self.table.setFocus)
        self.listing.loaded.connect(self._listed)
        self.table.picked.connect(self._picked)
        self.table.doubleClicked.connect(lambda: self.set_wide(False))
        self.table.horizontalHeader().sectionClicked.connect(lambda number: self.filters.sort_by(COLUMNS[number]))
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.pane.shown.connect(self.bar.follow)
        self.pane.shown.connect(self._look_ahead)
        self.pane.entry_wanted.connect(self.open_entry)
        self.bar.numbered.connect(self.table.setFocus)
        self.moves.writer.began.connect(self._go_on)
        self.moves.writer.ended.connect(self._written)
        self.adding.added.connect(self._added)
        self.adding.typed_in.connect(self.open_entry)
        self._tallying.timeout.connect(self._count)
        arrivals.progressed.connect(self._progressed)
        session.changed.connect(self.refresh)
        session.loaded.connect(self._follow_role)
        session.closing.connect(self._tallying.stop)
        self._follow_role()

    def take_files(self, paths: list[Path]) -> None:
        if self._session.may(Action.ADD):
            self.adding.add(paths)
        else:
            dialogs.tell(self, self.tr("Chỉ văn thư mới thêm được văn bản đến. Để đọc tệp này, hãy thả vào trang Đọc."))

    def open_entry(self, entry_id: int) -> None:
        """Whether or not the list holds it."""
        self.table.mark(entry_id)
        self.pane.show_entry(entry_id)
        self.set_wide(False)

    def set_wide(self, wide: bool) -> None:
        self.widen.setChecked(wide)
        self.table.set_wide(wide)
        self.filters.set_wide(wide)
        self.pane.setVisible(not wide)
        (self._under_list if wide else self.pane.foot).addWidget(self.bar)
        self.table.setFocus()
        self._picked()

    def refresh(self) -> None:
        if self.isVisible():
            self.listing.refresh()
            self.pane.refresh()
            self._uncounted = True

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        if not event.spontaneous():
            self.table.setFocus()

    def _make_actions(self) -> None:
        self.widen = action(self, self.tr("Xem dạng bảng"), lambda: self.set_wide(not self.table.wide), "F4", "table")
        self.widen.setCheckable(True)
        action(self, self.tr("Văn bản sau"), lambda: self._step(1), "Ctrl+PgDown")
        action(self, self.tr("Văn bản trước"), lambda: self._step(-1), "Ctrl+PgUp")
        action(self, self.tr("Về danh sách"), self.table.setFocus, "F5")
        enter = action(self.table, self.tr("Việc chính, khi đang ở danh sách"), self._enter, "Return; Enter")
        enter.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        enter.setAutoRepeat(False)
        ways: dict[str, Callable[[], object]] = {
            self.tr("Tệp hoặc tệp nén…"): self.adding.choose_files,
            self.tr("Cả thư mục…"): self.adding.choose_folder,
            self.tr("Văn bản có tệp đính kèm…"): self.adding.choose_with_attachments,
            self.tr("Văn bản không có tệp…"): self.adding.ask_paper,
        }
        self.add = menu_button(self.tr("Thêm"), "add", ways)
        self.all_sure = action(
            self, self.tr("Chuyển mọi văn bản chắc chắn…"), self.deciding.confirm_all_sure, icon="sure"
        )
        self.filters.beside_search.addWidget(self.add)
        for each in (self.widen, self.all_sure):
            self.filters.beside_view.addWidget(tool(each))

    def _lay_out(self) -> None:
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._under_list = column(self.filters, self.table, self.progress, self.drafts, self.last, spacing=6)
        self._under_list.setStretch(1, 1)
        self.pane.foot.addWidget(self.bar)
        splitter = QSplitter()
        splitter.setChildrenCollapsible(False)
        splitter.addWidget(frame(self._under_list))
        splitter.addWidget(self.pane)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([_LIST_WIDTH, 900])
        self.setLayout(row(splitter, margin=8))

    def _follow_role(self) -> None:
        self.add.setVisible(self._session.may(Action.ADD))
        self.all_sure.setEnabled(self._session.may(Action.DISPATCH))
        self.bar.follow()

    def _ask(self) -> None:
        self.listing.show(self.filters.query())

    def _count(self) -> None:
        session = self._session
        session.background.start(
            lambda _: Tally.of(session.workspace),
            then=self.filters.show_tally,
            failed=session.notified.emit,
            owner=self,
            queue="tally",
        )

    def _progressed(self) -> None:
        if self.isVisible():
            self.listing.refresh()
            if not self._tallying.isActive():
                self._tallying.start()

    def _listed(self, fresh: bool) -> None:
        """Only the person moves the desk to another document, as Enter would decide whichever is on screen."""
        entries, shown = self.listing.entries, self.pane.entry
        place = self.listing.row_of(self.pane.wanted)
        if not self._has_listed and place is None and self.pane.wanted is not None:
            fresh = False  # another page opened this one for an entry that the list does not hold
        self._has_listed = True
        searching = self.filters.narrowed or self.filters.view.currentIndex() > 0
        self.table.hint = (
            self.tr("Không có văn bản nào như vậy.") if searching else self.tr("Không còn văn bản nào chờ.")
        )
        if place is not None:
            if not self.table.chosen:
                self.table.mark(self.pane.wanted)
            if fresh:
                self.table.scrollTo(self.table.currentIndex())
            if shown and entries[place].version > shown.version:
                self.pane.refresh()
        elif fresh and entries:
            self.table.pick(0)
            self.table.scrollToTop()
        elif fresh or self.pane.wanted is None:
            self._open_next(-1)
        self.pane.seek(self.listing.snippets.sought)
        self.bar.follow()
        if self._uncounted:
            self._uncounted = False
            self._count()

    def _picked(self) -> None:
        chosen = self.table.chosen
        if chosen and not self.table.wide:
            self.pane.show_entry((self.table.current if self.table.current in chosen else chosen[0]).id)
        self.bar.follow()

    def _look_ahead(self) -> None:
        place = self.table.currentIndex().row() + 1
        if self.pane.entry and place < len(self.listing.entries):
            self.pane.prepare(self.listing.entries[place].id)

    def _enter(self) -> None:
        """In the wide table no document is on screen, so Enter opens the row instead of deciding it."""
        if self.table.wide and len(self.table.chosen) == 1:
            self.set_wide(False)
        else:
            self.bar.go.trigger()

    def _step(self, step: int) -> None:
        place = self.table.currentIndex().row() + step if self.table.chosen else 0
        if 0 <= place < len(self.listing.entries):
            self.table.pick(place)

    def _go_on(self, outcome: Outcome) -> None:
        decided = {entry.id for entry in outcome.asked}
        if self.pane.wanted in decided or decided & {entry.id for entry in self.table.chosen}:
            self._open_next(self.table.currentIndex().row(), decided)

    def _open_next(self, after: int, decided: set[int] | frozenset[int] = frozenset()) -> None:
        """The next row that can be worked on now, going round to the top."""
        entries, skipped = self.listing.entries, decided | self.moves.writer.busy
        wanted = self.listing.query.statuses or get_args(Status)  # a row may be about to leave the list
        for place in (*range(after + 1, len(entries)), *range(after + 1)):
            entry = entries[place]
            if after < 0 and entry.status in _UNREAD:
                overtaken = entry.status == "queued" and any(later.registered for later in entries[place + 1 :])
                if not overtaken:
                    break  # a new batch is opened from its first document, unless that is a scan that has stepped aside
            is_wanted = entry.status in wanted or entry.has_late_work
            if entry.id not in skipped and is_wanted and entry.status not in _NOT_FOR_NOW:
                self.table.pick(place)
                self._picked()
                return
        if after >= 0 or not self.table.chosen:
            self.table.mark(None)
            drop = self.tr("Thả tệp, thư mục hoặc tệp ZIP vào đây, hoặc bấm Ctrl+I, để vào sổ văn bản đến.")
            soon = self.tr("Văn bản sẽ hiện ở đây khi đọc xong.")
            reading = any(entry.status in _UNREAD for entry in entries)
            self.pane.clear(soon if reading else drop if self._session.may(Action.ADD) else "")

    def _written(self, outcome: Outcome) -> None:
        if outcome.decisive and outcome.refused and not outcome.asked[1:]:
            self.open_entry(outcome.asked[0].id)
        elif outcome.decisive:
            self._go_on(outcome)
        self.listing.take_note(outcome.done)
        self.refresh()
        self.bar.follow()

    def _added(self) -> None:
        self._session.look_for_changes()
        if self.filters.narrowed or self.filters.view.currentIndex() > 0:
            self.filters.show_view("desk")
        self.refresh()

    def _show_menu(self, point: QPoint) -> None:
        if self.table.chosen:
            self.bar.menu.popup(self.table.viewport().mapToGlobal(point))
