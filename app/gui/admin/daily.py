"""Makes the daily backup while the window is open, and shows the admin how it stands."""

from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from app.gui.background import Task
from app.gui.language import tr, translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, Link, Tone
from app.gui.widgets.form import Form, Row
from app.office.workflow import Action

if TYPE_CHECKING:
    from app.office.upkeep.daily_backup import Daily
    from app.office.upkeep.places import Backup, Chosen, State

_FIRST_MILLISECONDS, _LATER_MILLISECONDS = 3000, 15_000  # the first look leaves the start to more urgent work


class BackupBadge(Link):
    """For the status bar. It does its work for every role, and shows itself only to an admin."""

    def __init__(self, session: Session) -> None:
        super().__init__("", self.ask, "badge")
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(0)
        self.hide()
        self._session = session
        self._daily: Daily | None = None
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self.look)
        self._clock.start(_FIRST_MILLISECONDS)
        session.closing.connect(self._clock.stop)
        session.loaded.connect(self.refresh)

    def look(self) -> None:
        """Makes the backup if it is due."""

        def work(task: Task) -> None:
            from app.office.upkeep.daily_backup import Daily

            self._daily = self._daily or Daily(self._session.workspace)
            self._daily.poll(task.cancelled)

        def ended() -> None:
            self.refresh()
            self._clock.start(_LATER_MILLISECONDS)

        self._clock.stop()
        notify = self._session.notified.emit
        self._session.background.start(work, failed=notify, ended=ended, owner=self, queue="backups")

    def refresh(self) -> None:
        if self._session.may(Action.KEEP_BACKUPS):
            notify = self._session.notified.emit
            self._session.background.start(self._load, then=self._show, failed=notify, owner=self)
        else:
            self.hide()

    def ask(self) -> None:
        """Opens the form that tells of the last backups, and takes a folder for the daily ones."""
        self._session.background.start(self._load, then=lambda found: self._open_form(*found), owner=self)

    def _load(self, _: Task) -> "tuple[State, Chosen | None]":
        from app.office.upkeep.places import chosen_folder, state_of

        workspace = self._session.workspace
        return state_of(workspace.folder), chosen_folder(workspace)

    def _show(self, found: "tuple[State, Chosen | None]") -> None:
        state, tone = found[0], _verdict(found[0])[1]
        if state.trouble:
            text = tr("Sao lưu gặp lỗi")
        elif not state.last:
            text = tr("Chưa có bản sao lưu")
        elif state.is_safe:
            text = tr("Sao lưu: {when}").format(when=_when(state.last))
        else:
            text = tr("Sao lưu: {when} · hãy chọn ổ đĩa khác").format(when=_when(state.last))
        self.setText(text)
        self.set_tone(tone)
        self.setVisible(self._session.may(Action.KEEP_BACKUPS))

    def _open_form(self, state: "State", chosen: "Chosen | None") -> None:
        from app.office.upkeep import daily_backup, places

        is_ours = chosen is not None and chosen.host == self._session.workspace.host
        shown = str(chosen.folder.parent) if chosen and is_ours else ""
        folder = QLineEdit(shown, placeholderText=tr("Ổ đĩa thứ hai, ổ USB hoặc thư mục mạng"))

        def submit(form: Form) -> None:
            typed, workspace = folder.text().strip(), self._session.workspace
            succeed, fail = form.answers(self._session.background.failed.emit)

            def work(task: Task) -> "Backup":
                if typed:
                    places.choose_folder(workspace, Path(typed))
                return daily_backup.back_up_now(workspace, task.cancelled)

            def ended() -> None:
                succeed()
                self.refresh()

            self._session.background.start(
                work, then=lambda _: ended(), failed=fail, title=tr("Đang sao lưu"), stoppable=False, queue="backups"
            )

        verdict, tone = _verdict(state)
        rows: list[Row] = [Label(verdict, "notice", tone)]
        for title, made in ((tr("Bản hằng ngày"), state.daily), (tr("Bản tự làm"), state.by_hand)):
            if made:
                rows.append((title, Label(f"{_when(made)}\n{made.path}", wrap=True)))
        if chosen and not is_ours:
            elsewhere = tr("Máy {host} đang sao lưu vào {folder}. Nếu chọn thư mục ở đây, máy này sẽ làm thay.")
            rows.append(Label(elsewhere.format(host=chosen.host, folder=chosen.folder), "muted", wrap=True))
        rows.append((tr("Sao lưu vào"), dialogs.folder_row(folder, tr("Thư mục sao lưu"))))
        habit = tr(
            "Mỗi ngày phần mềm tự sao lưu một lần, và giữ các bản của 7 ngày và 4 tuần gần nhất. "
            "Bản sao lưu không được mã hóa, nên hãy giữ ổ đĩa như hồ sơ của cơ quan."
        )
        rows.append(Label(habit, "muted", wrap=True))
        Form(self.window(), tr("Sao lưu hằng ngày"), tr("Sao lưu ngay"), rows, submit)


def _verdict(state: "State") -> tuple[str, Tone]:
    if state.trouble:
        return translated(state.trouble), "danger"
    if state.is_safe:
        return tr("Đã có bản sao lưu gần đây ở một ổ đĩa khác."), "good"
    risk = tr("Chưa có bản sao lưu gần đây ở ổ đĩa khác. Nếu ổ này hỏng, cả sổ đến lẫn các bản sao lưu trên đó sẽ mất.")
    return risk, "warning"


def _when(made: "Backup") -> str:
    at = made.at.astimezone()
    days = {date.today(): tr("hôm nay"), date.today() - timedelta(days=1): tr("hôm qua")}
    return f"{at:%H:%M} {days.get(at.date(), f'{at:%d/%m/%Y}')}"
