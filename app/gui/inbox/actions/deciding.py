"""The moves that settle where a document goes."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLineEdit

from app.gui.inbox import words
from app.gui.inbox.actions.answer import AnswerFields
from app.gui.inbox.actions.checking import Checking
from app.gui.inbox.actions.following import Following
from app.gui.inbox.actions.moves import Moves, when
from app.gui.inbox.actions.order import OrderFields, load_order_fields
from app.gui.inbox.actions.submitting import Submitting
from app.gui.inbox.actions.writer import Work
from app.gui.printing.slip import draw_slip
from app.gui.widgets.basic import Label
from app.gui.widgets.form import Row
from app.gui.widgets.grid import Grid
from app.office.dispatch import combined, orders
from app.office.dispatch.sweeping import Sweep, sure_post
from app.office.work import closing
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entry import Entry


class Deciding(QObject):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves)
        self._moves = moves
        self._checking = Checking(moves)
        self._following = Following(moves)
        Submitting(moves, self._checking)
        add, checked = moves.add, self._checking.before
        add("confirm", self.tr("Chuyển"), self._confirm, Action.DISPATCH, icon="send", many=True, suits=when("routed"))
        add("order", self.tr("Giao việc…"), checked(self._order), Action.DISPATCH, "Ctrl+G", "edit")
        file = checked(partial(moves.do, orders.file_for_information, decisive=True))
        add("file", self.tr("Lưu để biết"), file, Action.FILE, "Ctrl+B", "register", many=True)
        add("return", self.tr("Trả lại nơi gửi…"), checked(self._return), Action.RETURN, icon="undo")
        add("done", self.tr("Đã giải quyết xong…"), self._finish, Action.FINISH, icon="check", many=True)
        resume = partial(moves.do, closing.resume)
        add("resume", self.tr("Mở lại"), resume, Action.RESUME, icon="undo", many=True)
        reopen = partial(moves.do, orders.reopen)
        add("reopen", self.tr("Mở lại"), reopen, Action.REOPEN, icon="undo", many=True)

    def confirm_all_sure(self) -> None:
        """All in the inbox, whatever the list is narrowed to, but for the procedures of other bodies."""
        session = self._moves.session

        def show(sweep: Sweep) -> None:
            if sweep.left:
                left = self.tr("Để lại {count} thủ tục của cơ quan khác; hãy xem và chuyển riêng từng thủ tục.")
                session.notified.emit(left.format(count=sweep.left))
            if sweep.entries:
                self._confirm_many(sweep.entries)
            elif not sweep.left:
                session.notified.emit(self.tr("Không có văn bản nào đang ở mức chắc chắn."))

        if session.may(Action.DISPATCH):
            session.background.start(
                lambda _: sure_post(session.workspace),
                then=show,
                owner=self,
                queue="desk",
            )

    def _confirm(self, entries: list[Entry]) -> None:
        if len(self._moves.chosen()) > 1:
            self._confirm_many(entries)
        else:
            self._checking.first(partial(self._confirm_one, entries[0]), entries)

    def _confirm_one(self, seen: Entry, checked: list[Entry]) -> None:
        """A corrected date can move the deadline, and then the person has not yet seen what would go out."""
        [entry] = checked
        if (entry.status, entry.lead_id, entry.due) == (seen.status, seen.lead_id, seen.due):
            self._moves.do(_as_suggested, checked, decisive=True)
        else:
            self._moves.session.notified.emit(self.tr("Gợi ý đã đổi theo chỗ vừa sửa. Hãy xem lại rồi chuyển."))

    def _confirm_many(self, entries: list[Entry]) -> None:
        self._checking.first(self._list_sure, entries, or_the_rest=True)

    def _list_sure(self, checked: list[Entry]) -> None:
        entries = [entry for entry in checked if entry.status == "routed"]
        if not entries:
            self._moves.session.notified.emit(self.tr("Gợi ý đã đổi theo chỗ vừa sửa. Hãy xem lại rồi chuyển."))
            return
        grid = Grid({self.tr("Số đến"): 64, self.tr("Trích yếu"): None, self.tr("Chủ trì"): 260})
        grid.show_rows([(each.incoming_number, words.title(each), words.brief(each.lead_name)) for each in entries])
        grid.setMinimumSize(760, 300)
        grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        also = self.tr("Các đơn vị phối hợp trong gợi ý cũng nhận được văn bản.")
        rows: list[Row] = [grid, Label(also, "muted", wrap=True)]
        title = self.tr("Chuyển các văn bản chắc chắn")
        self._moves.ask(entries, title, self.tr("Chuyển"), rows, lambda: _as_suggested, decisive=True)

    def _order(self, entries: list[Entry]) -> None:
        def ask(fields: OrderFields) -> None:
            def work() -> Work:
                order, leader, said = fields.order(), fields.leader.text(), fields.instruction.text()
                return partial(combined.confirm_as_told, draw_slip=draw_slip, order=order, leader=leader, said=said)

            self._moves.ask(entries, self.tr("Giao việc"), self.tr("Chuyển"), fields.rows(), work, decisive=True)
            fields.lead.setFocus()

        load_order_fields(self._moves, entries[0], ask)

    def _finish(self, entries: list[Entry]) -> None:
        fields = AnswerFields(self._moves.session)
        effect = self.tr("Đóng mọi việc còn mở của văn bản. Để đóng riêng từng việc, hãy vào trang Việc.")
        self._moves.ask(
            entries,
            self.tr("Đã giải quyết xong"),
            self.tr("Lưu"),
            [*fields.rows(), Label(effect, "muted", wrap=True)],
            lambda: partial(closing.finish, reply=fields.reply()),
            decisive=True,
        )
        fields.symbol.setFocus()

    def _return(self, entries: list[Entry]) -> None:
        reason = QLineEdit(placeholderText=self.tr("Ví dụ: gửi nhầm nơi nhận"), maxLength=500)
        self._moves.ask(
            entries,
            self.tr("Trả lại nơi gửi"),
            self.tr("Trả lại"),
            [(self.tr("Lý do"), reason)],
            lambda: partial(orders.return_to_sender, reason=reason.text()),
            decisive=True,
        )


def _as_suggested(workspace: Workspace, entry: Entry) -> Entry:
    return orders.confirm(workspace, entry, draw_slip)
