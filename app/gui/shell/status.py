"""The status bar: what runs in the background, who is at the desk, and which model is in use."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from app.gui.background import Task
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets.basic import Label, Line, action, frame, row, tool

_REMARK_MILLISECONDS = 6000


class StatusBar(QStatusBar):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setSizeGripEnabled(False)
        self.setContentsMargins(8, 0, 8, 0)
        self.work = Line(kind="muted")
        self.work.setMaximumWidth(420)
        self.progress = QProgressBar()
        self.progress.setFixedWidth(140)
        self.stop = action(self, self.tr("Dừng"), self._cancel, icon="close")
        self._running = frame(row(self.work, self.progress, tool(self.stop, worded=True)))
        self._running.hide()
        self.person = Label(kind="muted")
        self.model = Label(kind="badge", tone="muted")
        self.plain_text = Label(self.tr("Kết nối không mã hóa"), "badge", "warning")
        for widget in (self._running, self.plain_text, self.person, self.model):
            self.addPermanentWidget(widget)
        self.setMinimumHeight(30)

        # Progress is read on a clock, so that a task may report as often as it likes.
        self._clock = QTimer(self, interval=100)
        self._clock.timeout.connect(self._show_work)
        session.background.changed.connect(self._show_work)
        session.loaded.connect(self._show_session)
        session.failed.connect(self._show_failure)
        session.notified.connect(self._remark)
        session.closing.connect(self._clock.stop)
        self._show_session()

    def _remark(self, text: str) -> None:
        self.showMessage(text, _REMARK_MILLISECONDS)

    def _show_session(self) -> None:
        session = self._session
        roles = {
            "clerk": self.tr("văn thư"),
            "leader": self.tr("lãnh đạo"),
            "officer": self.tr("chuyên viên"),
            "admin": self.tr("quản trị viên"),
        }
        person = session.person
        self.person.setText(f"{person.name} · {roles[person.role]}" if person else "")
        name = translated(session.model) if session.model else self.tr("đang nạp…")
        self.model.setText(self.tr("Mô hình: {name}").format(name=name))
        self.model.set_tone("muted")
        warning = session.workspace.location.plain_text_warning() if person else None
        self.plain_text.setVisible(warning is not None)
        self.plain_text.setToolTip(translated(warning) if warning else "")

    def _show_failure(self) -> None:
        self.model.setText(self.tr("Chưa nạp được mô hình"))
        self.model.set_tone("danger")

    def _shown_tasks(self) -> list[Task]:
        return [task for task in self._session.background.tasks if task.title and not task.cancelled.is_set()]

    def _show_work(self) -> None:
        tasks = self._shown_tasks()
        self._running.setVisible(bool(tasks))
        if not tasks:
            self._clock.stop()
            return
        first, more = tasks[0], self.tr("và {count} việc nữa").format(count=len(tasks) - 1)
        self.work.setText(f"{first.title} {more}" if len(tasks) > 1 else first.title)
        self.stop.setEnabled(any(task.stoppable for task in tasks))
        self.progress.setRange(0, first.total)
        self.progress.setValue(first.done)
        self._clock.start()

    def _cancel(self) -> None:
        for task in self._shown_tasks():
            if task.stoppable:
                task.cancel()
        self._show_work()
