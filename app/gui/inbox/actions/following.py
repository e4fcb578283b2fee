"""The moves that follow a dispatch up: trying again, a new deadline, more units or words, and a recall."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.order import choices
from app.gui.inbox.actions.submitting import leader_field
from app.gui.inbox.actions.writer import Outcome, Work
from app.gui.printing.slip import draw_slip
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Row
from app.gui.widgets.picker import Choice, Picker
from app.office.dispatch import amending, orders
from app.office.dispatch.delivery import empty_folders
from app.office.dispatch.division import Share
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entry import UNDECIDED, Entry
from routing_rules.decision import Decision


class Following(QObject):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves)
        self._moves = moves
        add = moves.add
        add("repeat", self.tr("Thử lại"), self._repeat, Action.REPEAT, icon="redo", many=True)
        add("due", self.tr("Đặt hạn giải quyết…"), self._due, Action.SET_DUE, icon="clock")
        add("supplement", self.tr("Thêm đơn vị phối hợp, ý kiến…"), self._supplement, Action.SUPPLEMENT, icon="add")
        add("recall", self.tr("Thu hồi…"), self._recall, Action.RECALL, icon="undo")

    def _repeat(self, entries: list[Entry]) -> None:
        moves, empty = self._moves, set[Path]()

        def work(workspace: Workspace, entry: Entry) -> Entry:
            entry = orders.repeat(workspace, entry)
            empty.update(empty_folders(workspace, entry.id))
            return entry

        def then(outcome: Outcome) -> None:
            moves.report(outcome)
            if empty:
                self._ask_if_emptied(
                    [entry for entry in outcome.done if entry.status in ("pending", "recalling")], empty
                )

        moves.writer.run(entries, work, then)
        moves.offer()

    def _ask_if_emptied(self, entries: list[Entry], folders: set[Path]) -> None:
        question = self.tr(
            "Thư mục sau trống trơn, giống như khi ổ mạng chưa kết nối:\n\n{folders}\n\n"
            "Nếu ổ mạng chưa kết nối, đơn vị sẽ không thấy những gì ghi vào đây. "
            "Bạn có chắc đây là thư mục mà đơn vị vẫn dùng?"
        ).format(folders="\n".join(sorted(map(str, folders))))
        go_on = partial(self._moves.do, partial(orders.repeat, emptied=folders), entries)
        dialogs.ask(self._moves.page, question, self.tr("Đúng thư mục này"), go_on)

    def _due(self, entries: list[Entry]) -> None:
        due = DayEdit(self.tr("Hạn giải quyết"), entries[0].due)
        rows: list[Row] = [
            (self.tr("Hạn giải quyết"), due),
            Label(self.tr("Để trống nếu văn bản không có hạn."), "muted"),
        ]
        if entries[0].status not in UNDECIDED:
            rows.append(self._effect())
        self._moves.ask(
            entries,
            self.tr("Hạn giải quyết"),
            self.tr("Lưu"),
            rows,
            lambda: partial(amending.set_due, day=due.day(), draw_slip=draw_slip),
        )
        due.selectAll()

    def _supplement(self, entries: list[Entry]) -> None:
        [entry], session, busy = entries, self._moves.session, self._moves.writer.busy

        def load(workspace: Workspace) -> list[Choice]:
            given = {each.share.destination_id for each in orders.assignments_of(workspace, entry)}
            return [choice for choice in choices(Decision(), workspace.context()) if choice.id not in given]

        busy.add(entry.id)  # or a second press would open a second form
        session.background.start(
            lambda _: load(session.workspace),
            then=partial(self._ask_supplement, entry),
            ended=partial(busy.discard, entry.id),
            owner=self,
        )

    def _ask_supplement(self, entry: Entry, offered: list[Choice]) -> None:
        nobody = Choice("", self.tr("(không thêm đơn vị nào)"))
        unit = Picker([nobody, *offered], nobody.id)
        due = DayEdit(self.tr("Hạn của đơn vị phối hợp"), entry.due)
        leader, said = leader_field(self._moves.session, entry.leader), QLineEdit(entry.instruction or "")

        def work() -> Work:
            chosen = unit.chosen()
            added = [Share(chosen.id, chosen.name, due.day())] if chosen.id else []
            return partial(
                amending.supplement,
                draw_slip=draw_slip,
                supporting=added,
                leader=leader.text(),
                instruction=said.text(),
            )

        rows: list[Row] = [
            (self.tr("Phối hợp"), unit),
            (self.tr("Hạn giải quyết"), due),
            (self.tr("Lãnh đạo"), leader),
            (self.tr("Ý kiến chỉ đạo"), said),
            self._effect(),
        ]
        self._moves.ask([entry], self.tr("Thêm đơn vị phối hợp, ý kiến"), self.tr("Chuyển"), rows, work)
        unit.setFocus()

    def _effect(self) -> Label:
        return Label(self.tr("Các đơn vị đã nhận văn bản sẽ có phiếu mới và thông báo thay đổi."), "muted", wrap=True)

    def _recall(self, entries: list[Entry]) -> None:
        reason = QLineEdit(maxLength=500)
        if entries[0].status == "recalling":
            effect = self.tr("Phần mềm sẽ thôi chờ các tệp chưa lấy lại được. Bạn cần tự báo cho nơi đã nhận.")
        else:
            effect = self.tr("Tệp sẽ được lấy ra khỏi thư mục của nơi nhận. Thư điện tử đã gửi thì không lấy lại được.")
        self._moves.ask(
            entries,
            self.tr("Thu hồi"),
            self.tr("Thu hồi"),
            [Label(effect, "muted", wrap=True), (self.tr("Lý do"), reason)],
            lambda: partial(orders.recall, reason=reason.text()),
        )
