"""A unit's moves: from accepting its work to closing it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QCheckBox, QLineEdit

from app.gui.inbox import words, work_words
from app.gui.inbox.actions.answer import AnswerFields
from app.gui.inbox.actions.drafting import draft_answer
from app.gui.inbox.actions.order import choices
from app.gui.inbox.pane import Pane
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Row
from app.gui.widgets.picker import Choice, Picker
from app.gui.work.moves import Step, WorkMoves
from app.office.work import closing, handling
from app.office.work.lists import WorkLine
from app.office.workflow import Action, Person
from app.office.workspace import Workspace
from app.store.rows.entry import Entry
from app.store.rows.piece import Piece
from routing_rules.decision import Decision

LONGEST_REMARK = 500
_MOST_NAMED, _MOST_LETTERS = 5, 60


def units_but(workspace: Workspace, lines: Sequence[WorkLine]) -> list[Choice]:
    """Returns the destinations to choose from, without those that have these pieces."""
    theirs = {line.piece.unit_id for line in lines}
    return [choice for choice in choices(Decision(), workspace.context()) if choice.id not in theirs]


class Doing(QObject):
    def __init__(self, moves: WorkMoves, pane: Pane) -> None:
        super().__init__(moves)
        self._moves, self._pane = moves, pane
        add = moves.add
        accept = partial(moves.do, "accept", handling.accept)
        add("accept", self.tr("Nhận việc"), accept, Action.ACCEPT, icon="check", suits=lambda piece: not piece.request)
        add("close", self.tr("Hoàn thành…"), self._close, Action.CLOSE, "Ctrl+B", "sure")
        add("note", self.tr("Ghi chú…"), self._note, Action.NOTE, "F2", "edit")
        add("hand", self.tr("Chuyển đồng nghiệp…"), self._find_colleagues, Action.HAND_OVER, "Ctrl+T", "person")
        add("time", self.tr("Xin gia hạn…"), self._ask_for_time, Action.ASK, icon="clock")
        add("back", self.tr("Trả lại, không đúng đơn vị…"), self._find_units, Action.ASK, icon="undo")
        add("draft", self.tr("Soạn trả lời…"), self._draft, Action.CLOSE, "Ctrl+Shift+R", "document", many=False)
        reopen = partial(moves.do, "reopen", closing.reopen)
        add("reopen", self.tr("Mở lại"), reopen, Action.REOPEN_WORK, icon="undo", suits=_was_closed_by_hand)

    def _close(self, lines: list[WorkLine]) -> None:
        fields = AnswerFields(self._moves.session, lines[0].piece.answer)
        rows, others = fields.rows(), self._others_of_the_unit(lines)
        along = QCheckBox(self.tr("Đóng cả {count} việc khác của đơn vị trong văn bản này").format(count=len(others)))
        if others:
            rows += [("", along), ("", Label(_named(others, lines[0].entry), "muted", wrap=True))]
        last_round = QCheckBox(self.tr("Đây là kỳ cuối, không lặp lại nữa"))
        if any(line.piece.cycle for line in lines):
            rows.append(("", last_round))

        def step() -> Step:
            reply, is_last, also = fields.reply(), last_round.isChecked(), others if along.isChecked() else []

            def close(workspace: Workspace, pieces: Sequence[Piece]) -> Entry:
                return closing.close(workspace, [*pieces, *also], reply, last_round=is_last)

            return close

        self._moves.ask("close", lines, self.tr("Lưu"), rows, step)
        fields.symbol.setFocus()
        if self._is_only_to_be_read(lines):
            fields.unneeded.setChecked(True)
            fields.unneeded.setFocus()

    def _is_only_to_be_read(self, lines: list[WorkLine]) -> bool:
        case, piece = self._pane.case, lines[0].piece
        if len(lines) > 1 or case is None or case.review.entry.id != piece.entry_id:
            return False
        return case.review.analysis.decision.duty == "informed" and not (piece.task or piece.due or piece.answer)

    def _others_of_the_unit(self, lines: list[WorkLine]) -> list[Piece]:
        case, piece = self._pane.case, lines[0].piece
        if len(lines) > 1 or case is None or case.review.entry.id != piece.entry_id:
            return []
        ours = [each for each in case.pieces if each.unit_id == piece.unit_id and each.person in (None, piece.person)]
        return [each for each in ours if each.is_open and each.id != piece.id and not each.cycle]

    def _draft(self, lines: list[WorkLine]) -> None:
        draft_answer(self._moves.page, self._moves.session, lines[0].entry)

    def _note(self, lines: list[WorkLine]) -> None:
        said = QLineEdit(placeholderText=self.tr("Ví dụ: đã có dự thảo, chờ ký"), maxLength=LONGEST_REMARK)
        rows = [(self.tr("Ghi chú"), said)]
        self._moves.ask("note", lines, self.tr("Lưu"), rows, lambda: partial(handling.add_note, words=said.text()))

    def _find_colleagues(self, lines: list[WorkLine]) -> None:
        session = self._moves.session
        session.background.start(
            lambda _: handling.colleagues(session.workspace, lines[0].piece.unit_id),
            then=partial(self._hand_over, lines),
            owner=self,
        )

    def _hand_over(self, lines: list[WorkLine], people: list[Person]) -> None:
        me = self._moves.session.workspace.login
        offered = [Choice(each.login, each.name) for each in people if each.login != me]
        if not offered:
            nobody = self.tr("Đơn vị chưa có ai khác. Quản trị viên xếp người vào đơn vị ở Quản trị → Người dùng.")
            dialogs.tell(self._moves.page, nobody)
            return
        picker = Picker(offered, offered[0].id if len(offered) == 1 else None)
        said = QLineEdit(placeholderText=self.tr("Không bắt buộc"), maxLength=LONGEST_REMARK)
        self._moves.ask(
            "hand",
            lines,
            self.tr("Chuyển"),
            [(self.tr("Người nhận"), picker), (self.tr("Lời nhắn"), said)],
            lambda: partial(handling.hand_over, login=picker.chosen().id, words=said.text()),
        )
        picker.setFocus()

    def _ask_for_time(self, lines: list[WorkLine]) -> None:
        day, reason = DayEdit(self.tr("Hạn mới")), QLineEdit(maxLength=LONGEST_REMARK)
        effect = Label(self.tr("Hạn cũ vẫn giữ cho đến khi lãnh đạo hoặc văn thư đồng ý."), "muted", wrap=True)
        self._moves.ask(
            "time",
            lines,
            self.tr("Gửi đề nghị"),
            [(self.tr("Hạn mới"), day), (self.tr("Lý do"), reason), effect],
            lambda: partial(handling.ask_for_time, day=day.day(), reason=reason.text()),
        )

    def _find_units(self, lines: list[WorkLine]) -> None:
        session = self._moves.session
        session.background.start(
            lambda _: units_but(session.workspace, lines), then=partial(self._send_back, lines), owner=self
        )

    def _send_back(self, lines: list[WorkLine], offered: list[Choice]) -> None:
        reason, picker = QLineEdit(maxLength=LONGEST_REMARK), Picker([Choice("", self.tr("(chưa rõ)")), *offered], "")
        effect = self.tr("Lãnh đạo hoặc văn thư sẽ giao lại. Phần mềm học từ đây để lần sau gợi ý đúng hơn.")
        rows: list[Row] = [(self.tr("Lý do"), reason), (self.tr("Nên giao cho"), picker)]
        self._moves.ask(
            "back",
            lines,
            self.tr("Trả lại"),
            [*rows, Label(effect, "muted", wrap=True)],
            lambda: partial(handling.send_back, reason=reason.text(), unit_id=picker.chosen().id),
        )


def _named(pieces: Sequence[Piece], entry: Entry) -> str:
    named = [f"• {words.shortened(work_words.what(each, entry), _MOST_LETTERS)}" for each in pieces[:_MOST_NAMED]]
    return "\n".join([*named, "…"] if len(pieces) > _MOST_NAMED else named)


def _was_closed_by_hand(piece: Piece) -> bool:
    return piece.outcome != "lapsed"
