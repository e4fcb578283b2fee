"""Asks a person about an arrival date that the register makes implausible."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.gui.language import tr, translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.office.arrival import dates


def ask_about_date(parent: QWidget, session: Session, doubt: dates.DoubtfulDate, then: Callable[[], object]) -> None:
    """Calls `then` once the date is confirmed. Enter and Esc both leave it unconfirmed."""

    def confirm() -> None:
        session.background.start(
            lambda _: dates.confirm(session.workspace, doubt.day), then=lambda _: then(), owner=parent
        )

    question = f"{translated(doubt.reason)}\n\n{tr('Chưa có văn bản nào được cấp số theo yêu cầu này.')}"
    verb = tr("Đúng là ngày {day}, vào sổ").format(day=f"{doubt.day:%d/%m/%Y}")
    dialogs.ask(parent, question, verb, confirm)
