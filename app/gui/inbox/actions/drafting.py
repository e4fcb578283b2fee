"""The window's "Soạn trả lời"."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.gui.background import Task
from app.gui.inbox.copies import launch
from app.gui.language import tr
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.office.dispatch.packets import file_name
from app.store.rows.entry import Entry


def draft_answer(parent: QWidget, session: Session, entry: Entry) -> None:
    """Asks where to keep the draft, writes it, and opens it. In a temporary folder, what is typed would be lost."""

    def save(path: Path) -> None:
        def write(task: Task) -> None:
            from app.office.reports.drafts.answer import write_answer  # python-docx is slow to import

            write_answer(session.workspace, entry, path)

        session.background.start(write, then=lambda _: launch(parent, path), owner=parent, essential=True)

    about = (entry.symbol or entry.incoming_number).replace("/", "-")
    dialogs.choose_target(parent, tr("Lưu dự thảo trả lời"), file_name(f"Trả lời {about}".strip() + ".docx", 120), save)
