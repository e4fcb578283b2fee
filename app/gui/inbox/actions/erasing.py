"""The moves that remove an entry's content for good: marking it secret, and deleting it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.writer import Work
from app.gui.language import translated
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label
from app.gui.widgets.form import Row
from app.office.arrival import secrecy
from app.office.entries import deletion
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from nlp.messages import UserError


class Erasing(QObject):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves)
        self._moves = moves
        moves.add("secret", self.tr("Đánh dấu mật…"), self._mark_secret, Action.MARK_SECRET, icon="lock")
        delete = self.tr("Xóa văn bản…")
        moves.add("delete", delete, self._delete, Action.DELETE, icon="delete", suits=lambda entry: entry.registered)

    def _mark_secret(self, entries: list[Entry]) -> None:
        effect = self.tr(
            "Tệp, nội dung và trích yếu sẽ bị xóa hẳn ngay, kể cả ở văn bản khác chứa cùng tệp và trong thư mục của "
            "các đơn vị đã nhận. Không lấy lại được."
        )
        rows: list[Row] = [Label(effect, "notice", "warning")]
        if entries[0].registered:
            left = self.tr("Sổ đến vẫn giữ số đến, ngày đến, tác giả, số và ngày của văn bản.")
            rows.append(Label(left, "muted", wrap=True))
        work = self._telling(secrecy.mark_secret, self.tr("Đã đánh dấu mật và xóa nội dung."))
        self._moves.ask(entries, self.tr("Đánh dấu mật"), self.tr("Mật, xóa nội dung"), rows, lambda: work)

    def _delete(self, entries: list[Entry]) -> None:
        reason = QLineEdit(maxLength=500)
        effect = self.tr(
            "Tệp gốc, nội dung và các chỗ đã sửa sẽ bị xóa hẳn, không lấy lại được. Dòng trong sổ đến vẫn còn. "
            "Bản đã chuyển cho các đơn vị và các bản sao lưu làm bằng tay không bị xóa."
        )

        def work() -> Work:
            if not reason.text().strip():
                raise UserError(self.tr("Hãy ghi lý do xóa."))
            return self._telling(partial(deletion.delete_document, reason=reason.text()), self.tr("Đã xóa văn bản."))

        rows: list[Row] = [Label(effect, "notice", "warning"), (self.tr("Lý do"), reason)]
        self._moves.ask(entries, self.tr("Xóa văn bản"), self.tr("Xóa hẳn"), rows, work)

    def _telling(self, erase: Callable[[Workspace, Entry], list[str]], heading: str) -> Work:
        """Returns work that erases, and then tells what else went and what was out of reach."""

        def tell(notes: list[str]) -> None:
            self._moves.pane.details.copies.clean_up()
            if notes:
                dialogs.tell(self._moves.page, "\n\n".join((heading, *map(translated, notes))), warning=False)

        def work(workspace: Workspace, entry: Entry) -> None:
            notes = erase(workspace, entry)
            self._moves.session.background.posted.emit(partial(tell, notes))

        return work
