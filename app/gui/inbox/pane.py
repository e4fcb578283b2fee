"""The entry that is being looked at. It stays on screen until the person leaves it, whatever the list does."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from app.gui.background import Task
from app.gui.inbox import words
from app.gui.inbox.decided import DECIDED, decided_card
from app.gui.inbox.details import Details
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Label, button, column, frame
from app.office.entries.matches import Match, matches_in
from app.office.reports.case import Case
from app.store.rows.entry import HELD, Entry

if TYPE_CHECKING:
    from app.gui.document.view import DocumentView

_SLOW_MILLISECONDS = 300


class Pane(QWidget):
    shown = Signal()  # `entry` is another, or newer
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.wanted: int | None = None
        self.case: Case | None = None
        self.details = Details(session)
        self.details.setParent(self)
        self.details.hide()
        self._room = column()
        self.notice = Label(kind="notice", tone="accent")
        self.notice.hide()
        self.foot = column()
        self._session = session
        self._task: Task | None = None
        self._outdated = False
        self._sought = ""
        self._matches: list[Match] = []
        self._ahead: Case | None = None
        self._looking_ahead: Task | None = None
        layout = column(self.notice, frame(self._room), self.foot, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.details.entry_wanted.connect(self.entry_wanted)
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MILLISECONDS)
        self._slow.timeout.connect(self._show_opening)

    @cached_property
    def view(self) -> "DocumentView":
        """Built when there is something to show in it, so that the list need not wait."""
        from app.gui.document.view import DocumentView

        view = DocumentView(self._session)
        view.side.tabs.insertTab(0, self.details, self.tr("Xử lý"))
        view.side.tabs.setCurrentIndex(0)
        view.entry_wanted.connect(self.entry_wanted)
        view.corrected.connect(lambda: self.shown.emit())
        self.details.header_wanted.connect(view.side.header_wanted)
        self.details.place_wanted.connect(view.files.point_at)
        view.files.outside_wanted.connect(self._open_outside)
        self._room.addWidget(view)
        view.show()
        return view

    @property
    def entry(self) -> Entry | None:
        """As the person sees it. None while another is on its way, so that nothing is decided unseen."""
        if not self.case or self.case.review.entry.id != self.wanted:
            return None
        return (self.view.review or self.case.review).entry

    @property
    def saving(self) -> bool:
        """A correction is on its way, and may yet change the destination."""
        return bool(self.case and self.view.opened and self.view.opened.unsaved)

    def show_entry(self, entry_id: int) -> None:
        if entry_id != self.wanted:
            self.wanted = entry_id
            self.notice.hide()
            if self._task:
                self._task.cancel()
            self.refresh()
            self._slow.start()
            self.shown.emit()

    def seek(self, sought: str) -> None:
        """Marks these words in the entry on screen, and in each that is opened until they change."""
        if sought != self._sought:
            self._sought = sought
            self._find()

    def prepare(self, entry_id: int) -> None:
        """Load the one that is likely to be wanted next, while this one is being read."""
        if self._looking_ahead:
            self._looking_ahead.cancel()

        def work(task: Task) -> None:
            self._ahead = Case.load(self._session.workspace, entry_id, self._ahead)

        # A failure is told if and when the entry is opened.
        self._looking_ahead = self._session.background.start(work, failed=lambda _: None, owner=self, queue="ahead")

    def clear(self, hint: str = "") -> None:
        if self._task:
            self._task.cancel()
        self.wanted = self.case = None
        self.notice.hide()
        self.view.clear(hint)
        self.shown.emit()

    def refresh(self) -> None:
        self._outdated = True
        if self._task is None:
            self._load()

    def _load(self) -> None:
        self._outdated, entry_id = False, self.wanted
        known = self.case if self.entry else self._ahead
        if entry_id is not None:
            self._task = self._session.background.start(
                lambda _: Case.load(self._session.workspace, entry_id, known),
                then=self._take,
                failed=self._fail,
                ended=self._ended,
                owner=self,
                queue="pane",
            )

    def _ended(self) -> None:
        self._task = None
        if self._outdated:
            self._load()

    def _show_opening(self) -> None:
        if self._task and not self.entry and self._room.count():
            self.case = None
            self.view.clear(self.tr("Đang mở…"))

    def _fail(self, cause: str) -> None:
        self.case = None
        self.view.show_failure(self.tr("Không mở được văn bản"), cause)
        self.shown.emit()

    def _take(self, case: Case | None) -> None:
        if case is None:
            self.clear(self.tr("Văn bản này không còn trong hộp đến."))
            return
        before, self.case = self.case, case
        same = before is not None and before.review.entry.id == case.review.entry.id
        if before and same:
            if before.review is case.review and (before.events, before.citing) == (case.events, case.citing):
                self.shown.emit()
                return
            self._tell_of_others(before, case)
        self._show(case)
        top = self.details.verticalScrollBar().value() if same else 0
        self._matches = self._matches if same and before and before.review.originals == case.review.originals else []
        self.details.show_case(case, self._matches)
        self.details.verticalScrollBar().setValue(top)
        if self._sought and not self._matches:
            self._find()
        self.shown.emit()

    def _find(self) -> None:
        if not (self.case and self.entry):
            return
        entry_id, files, sought = self.entry.id, self.case.review.dossier.files, self._sought

        def mark(matches: list[Match]) -> None:
            still_wanted = self.entry and (self.entry.id, self._sought) == (entry_id, sought)
            if self.case and still_wanted and self.view.review and matches != self._matches:
                self._matches = matches
                self.details.show_case(self.case, matches)
                self.view.files.mark(matches)

        self._session.background.start(lambda _: matches_in(files, sought), then=mark, owner=self, queue="pane")

    def _open_outside(self, file: int) -> None:
        if self.case:
            self.details.open_outside(self.case.review.originals[file])

    def _tell_of_others(self, before: Case, case: Case) -> None:
        me = self._session.workspace.login
        seen = before.events[0].id if before.events else 0
        others = (each for each in case.events if each.id > seen and each.login not in (None, me))
        if event := next(others, None):
            text = self.tr("{name} vừa thay đổi văn bản này: {what}")
            self.notice.setText(text.format(name=event.name, what=translated(event.text)))
            self.notice.show()

    def _show(self, case: Case) -> None:
        entry = case.review.entry
        if entry.status in HELD:
            twin = entry.duplicate_of
            look = [button(self.tr("Xem văn bản đã có"), partial(self.entry_wanted.emit, twin), "open")] if twin else []
            self.view.show_failure(entry.file_name or words.title(entry), translated(entry.cause or ""), look)
        elif entry.status in ("queued", "reading"):
            hint = f"{entry.file_name or words.title(entry)}\n\n{words.state(entry.status).words}…"
            if entry.status == "queued":
                hint += "\n\n" + self.tr("Văn bản được cấp số đến khi đã dò xong dấu mật ở mọi trang.")
            self.view.clear(hint)
        else:
            tab = self.view.side.tabs.currentWidget()
            if (shown := self.view.review) and shown.entry.id == entry.id and shown.original != case.review.original:
                self.view.clear()  # it has got its file, or lost it
            decided = partial(decided_card, entry, case.assignments, case.late)
            self.view.side.decided = decided if entry.status in DECIDED else None
            self.view.show_review(case.review)
            if tab is self.details:
                self.view.side.tabs.setCurrentWidget(tab)
            if not case.review.originals:
                deleted = entry.status == "deleted"
                self.view.reader.set_name(self.tr("Tệp đã bị xóa") if deleted else self.tr("Văn bản không có tệp"))
