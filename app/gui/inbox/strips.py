"""What stands under the list: the work that is going on, and what was done last."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QPushButton

from app.gui.inbox import words
from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.writer import Outcome, Work
from app.gui.inbox.arrivals import Arrivals
from app.gui.inbox.copies import launch
from app.gui.inbox.date_question import ask_about_date
from app.gui.session import Session
from app.gui.widgets.basic import Label, Line, Link, action, button, column, frame, row, tool
from app.gui.widgets.theme import set_icon
from app.office.arrival import holds
from app.office.dispatch import orders
from app.office.dispatch.combined import take_back
from app.office.work import closing
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entry import UNDECIDED, Entry
from app.store.rows.history import history

_MOST_OPENED = 10  # documents at a click, as each draft is a window


class ProgressStrip(QFrame):
    def __init__(self, session: Session, arrivals: Arrivals) -> None:
        super().__init__()
        self._session = session
        self._arrivals = arrivals
        self._most = 0
        self.words = Line(kind="muted")
        self.progress = QProgressBar()
        self.trouble = Label(kind="notice", tone="danger")
        self.stop = action(self, self.tr("Dừng"), self._cancel, icon="close")
        self.stop.setToolTip(self.tr("Dừng nhận các tệp mà bạn đã thêm. Văn bản đã có số đến vẫn ở trong sổ."))
        self._running = frame(row(column(self.words, self.progress, spacing=3), tool(self.stop, worded=True)))
        self.ask_date = button(self.tr("Xem lại ngày…"), self._ask_date)
        self.ask_date.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setLayout(column(self.trouble, self.ask_date, self._running, spacing=4))
        arrivals.progressed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        left, outdated, troubles = self._arrivals.left, self._arrivals.outdated, self._arrivals.troubles
        self._most = max(self._most, left + outdated) if left + outdated else 0
        text = self.tr("Đang đọc, còn {count} văn bản") if left else self.tr("Đang cập nhật {count} gợi ý")
        self.words.setText(text.format(count=left or outdated))
        self.progress.setRange(0, self._most if self._most > 1 else 0)
        self.progress.setValue(self._most - left - outdated)
        self.stop.setEnabled(left > 0 and self._session.may(Action.STOP))
        self._running.setVisible(self._most > 0)
        self.trouble.setText("\n".join(dict.fromkeys(troubles.values())))
        self.trouble.setVisible(bool(troubles))
        self.ask_date.setVisible(self._arrivals.doubt is not None)
        self.setHidden(not (troubles or self._most))

    def _ask_date(self) -> None:
        if self._arrivals.doubt:
            ask_about_date(self, self._session, self._arrivals.doubt, self._arrivals.look_at_folder)

    def _cancel(self) -> None:
        session = self._session
        session.background.start(
            lambda _: holds.cancel(session.workspace), ended=session.look_for_changes, essential=True
        )


def _take_back(workspace: Workspace, entry: Entry) -> Entry:
    return closing.resume(workspace, entry) if entry.status == "done" else take_back(workspace, entry)


class LastMove(QFrame):
    """A document leaves the screen as it is decided, so this says what became of it and offers the way back."""

    def __init__(self, moves: Moves, undo: Work | None = None) -> None:
        super().__init__()
        self._moves = moves
        self._take_back = undo or _take_back
        self._entries: list[Entry] = []
        self.words = Label(kind="notice", tone="good")
        self.place = Link("", self._open_folder, "muted")
        self._folder: Path | None = None
        self.undo = action(moves.page, self.tr("Hoàn tác việc vừa làm"), self._undo, "Ctrl+U", "undo")
        self.undo.setAutoRepeat(False)
        layout = row(self.words, tool(self.undo), spacing=4)
        layout.setStretch(0, 1)
        self.setLayout(column(layout, self.place, spacing=2))
        self._show([])
        moves.writer.ended.connect(self._follow)

    def _follow(self, outcome: Outcome) -> None:
        """Only the very last move can be undone, or the key would undo one that the person no longer has in mind."""
        out = {entry.id for entry in outcome.asked if entry.status in ("pending", "dispatched", "recalling")}
        held_up = [entry for entry in outcome.done if entry.id in out and entry.status in ("pending", "recalling")]
        if outcome.decisive:
            self._show(outcome.done, undoable=True)
        else:
            self._show(held_up)

    def _show(self, entries: list[Entry], *, undoable: bool = False) -> None:
        self._entries = entries
        self.undo.setEnabled(undoable and bool(entries))
        self.setVisible(bool(entries))
        self.place.hide()
        stuck = [entry for entry in entries if entry.status in ("pending", "recalling")]
        if len(entries) == 1:
            [entry] = entries
            how = self.tr("Đã chuyển") if entry.status == "dispatched" else words.standing(entry).words
            text = " · ".join(filter(None, (f"{words.short_name(entry)}: {how}", words.whereabouts(entry))))
            if entry.status == "dispatched":
                self._find_folder(entry)
        elif stuck and stuck[0].status == "recalling":
            text = self.tr("{count} văn bản chưa thu hồi được.").format(count=len(stuck))
        elif stuck:
            text = self.tr("{count} trong {total} văn bản chưa chuyển được.")
            text = text.format(count=len(stuck), total=len(entries))
        else:
            text = self.tr("Đã xử lý {count} văn bản.").format(count=len(entries))
        self.words.setText(text)
        self.words.set_tone("danger" if stuck else "good")

    def _find_folder(self, entry: Entry) -> None:
        session = self._moves.session

        def show(given: list[orders.Assignment]) -> None:
            if given and self._entries == [entry]:
                self._folder = given[0].folder
                self.place.setText(self.tr("Tệp ở {folder}").format(folder=self._folder.parent) + "\xa0↗")
                self.place.show()

        session.background.start(
            lambda _: orders.assignments_of(session.workspace, entry),
            then=show,
            failed=session.notified.emit,
            owner=self,
            queue="drafts",
        )

    def _open_folder(self) -> None:
        if self._folder:
            launch(self, self._folder)

    def _undo(self) -> None:
        if self._moves.writer.busy:  # a later move is on its way, and is the one that the person means
            return
        entries = self._entries
        self._show([])
        self._moves.do(self._take_back, entries)
        self._moves.pane.entry_wanted.emit(entries[0].id)


class Drafts(QPushButton):
    """Gathers the e-mail drafts of one dispatch after another, until the clerk opens them to send."""

    def __init__(self, moves: Moves) -> None:
        super().__init__()
        self._session = moves.session
        self._waiting: dict[int, list[Path]] = {}
        set_icon(self, "mail")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()
        self.clicked.connect(self._open)
        moves.writer.ended.connect(self._follow)

    def _follow(self, outcome: Outcome) -> None:
        unsent = {entry.id for entry in outcome.asked if entry.status in (*UNDECIDED, "pending")}
        sent = [entry for entry in outcome.done if entry.status == "dispatched"]
        recalled: dict[int, list[Path]] = {
            entry.id: [] for entry in outcome.done if entry.status not in ("dispatched", "done")
        }

        def find(entry: Entry) -> list[Path]:
            workspace = self._session.workspace
            [latest] = history(workspace.database, entry.id, limit=1)
            if entry.id not in unsent and latest.action != "delivered":  # it was only annotated, say
                return self._waiting.get(entry.id, [])
            return [each.draft for each in orders.assignments_of(workspace, entry) if each.draft]

        self._session.background.start(
            lambda _: recalled | {entry.id: find(entry) for entry in sent},
            then=self._show,
            failed=self._session.notified.emit,
            owner=self,
            queue="drafts",
        )

    def _show(self, drafts: dict[int, list[Path]]) -> None:
        self._waiting = {entry_id: paths for entry_id, paths in (self._waiting | drafts).items() if paths}
        self.setText(self.tr("Mở thư nháp để gửi ({count})").format(count=sum(map(len, self._waiting.values()))))
        self.setVisible(bool(self._waiting))

    def _open(self) -> None:
        opening = list(self._waiting)[:_MOST_OPENED]
        for entry_id in opening:
            for draft in self._waiting[entry_id]:
                launch(self, draft)
        self._show({entry_id: [] for entry_id in opening})
