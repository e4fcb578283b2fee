"""What stands under the list: the work that is going on, and what was done last."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QProgressBar

from app.gui.contents import CLERKS
from app.gui.desk import words
from app.gui.desk.arrivals import Arrivals
from app.gui.desk.copies import launch
from app.gui.desk.deciding import take_back
from app.gui.desk.moves import Moves
from app.gui.desk.writer import Outcome
from app.gui.session import Session
from app.gui.widgets import Label, Line, action, button, column, frame, row, tip, tool
from app.office import dispatch, holds
from app.office.entry import Entry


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
        self.setLayout(column(self.trouble, self._running, spacing=4))
        arrivals.progressed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        left, outdated, troubles = self._arrivals.left, self._arrivals.outdated, self._arrivals.troubles
        self._most = max(self._most, left + outdated) if left + outdated else 0
        text = self.tr("Đang đọc, còn {count} văn bản") if left else self.tr("Đang cập nhật {count} gợi ý")
        self.words.setText(text.format(count=left or outdated))
        self.progress.setRange(0, self._most if self._most > 1 else 0)
        self.progress.setValue(self._most - left - outdated)
        self.stop.setEnabled(left > 0 and self._session.role in CLERKS)
        self._running.setVisible(self._most > 0)
        self.trouble.setText("\n".join(dict.fromkeys(troubles.values())))
        self.trouble.setVisible(bool(troubles))
        self.setHidden(not (troubles or self._most))

    def _cancel(self) -> None:
        session = self._session
        session.background.start(
            lambda _: holds.cancel(session.workspace), ended=session.look_for_changes, essential=True
        )


class LastMove(QFrame):
    """A document leaves the screen as it is decided, so this says what became of it and offers the way back."""

    def __init__(self, moves: Moves) -> None:
        super().__init__()
        self._moves = moves
        self._entries: list[Entry] = []
        self.words = Label(kind="notice", tone="good")
        self.undo = action(moves.page, self.tr("Hoàn tác việc vừa làm"), self._undo, "Ctrl+U", "undo")
        self.undo.setAutoRepeat(False)
        self.undo.setEnabled(False)
        self.drafts = column(spacing=4)
        line = row(self.words, tool(self.undo), spacing=4)
        line.setStretch(0, 1)
        self.setLayout(column(line, self.drafts, spacing=4))
        self.hide()
        moves.writer.ended.connect(self._follow)

    def _follow(self, outcome: Outcome) -> None:
        if not outcome.decisive:
            return
        self._show(outcome.done)
        session, sent = self._moves.session, [entry for entry in outcome.done if entry.status == "dispatched"]
        session.background.start(
            lambda _: [each for entry in sent for each in dispatch.assignments_of(session.workspace, entry)],
            then=partial(self._offer_drafts, outcome.done),
            failed=session.notified.emit,
            owner=self,
        )

    def _show(self, entries: list[Entry]) -> None:
        self._entries = entries
        self.undo.setEnabled(bool(entries))
        self.setVisible(bool(entries))
        while (item := self.drafts.takeAt(0)) and (old := item.widget()):
            old.deleteLater()
        stuck = [entry for entry in entries if entry.status == "pending"]
        if len(entries) == 1:
            [entry] = entries
            how = self.tr("Đã chuyển") if entry.status == "dispatched" else words.standing(entry).words
            text = " · ".join(filter(None, (f"{words.short_name(entry)}: {how}", words.whereabouts(entry))))
        elif stuck:
            text = self.tr("{count} trong {total} văn bản chưa chuyển được.")
            text = text.format(count=len(stuck), total=len(entries))
        else:
            text = self.tr("Đã xử lý {count} văn bản.").format(count=len(entries))
        self.words.setText(text)
        self.words.set_tone("danger" if stuck else "good")

    def _offer_drafts(self, entries: list[Entry], given: list[dispatch.Assignment]) -> None:
        drafts = [each.draft for each in given if each.draft]
        if drafts and entries is self._entries:
            text = self.tr("Mở {count} thư nháp để gửi").format(count=len(drafts))
            opener = button(text, partial(self._open, drafts), "mail")
            opener.setToolTip(tip("\n".join(dict.fromkeys(each.task.name for each in given if each.draft))))
            self.drafts.addWidget(opener)

    def _open(self, drafts: list[Path]) -> None:
        for draft in drafts:
            launch(self, draft)

    def _undo(self) -> None:
        entries = self._entries
        self._show([])
        self._moves.do(take_back, entries)
        self._moves.pane.entry_wanted.emit(entries[0].id)
