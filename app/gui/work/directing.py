"""A leader's or a clerk's moves on work that is out, which also answer what units have asked."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from app.gui.inbox import work_words
from app.gui.printing.slip import draw_slip
from app.gui.widgets.basic import Label
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Row
from app.gui.widgets.picker import Choice, Picker
from app.gui.work.doing import LONGEST_REMARK, units_but
from app.gui.work.moves import Step, WorkMoves
from app.office.dispatch.division import Share
from app.office.work import requests
from app.office.work.lists import WorkLine
from app.office.workflow import Action
from app.store.rows.piece import Piece


class Directing(QObject):
    def __init__(self, moves: WorkMoves) -> None:
        super().__init__(moves)
        self._moves = moves
        add = partial(moves.add, needs=Action.REDIRECT)
        add("grant", self.tr("Gia hạn…"), self._grant, icon="clock", many=False, suits=_asks_for_time)
        add("refuse", self.tr("Không đồng ý…"), self._refuse, icon="close", suits=lambda piece: bool(piece.request))
        add("reassign", self.tr("Giao đơn vị khác…"), self._reassign, keys="Ctrl+G", icon="send")
        set_due = partial(self._set_due, "due")
        add("due", self.tr("Đổi hạn…"), set_due, icon="calendar", suits=lambda piece: not _asks_for_time(piece))
        add("more", self.tr("Giao thêm việc…"), self._add_task, icon="add", many=False)
        add("withdraw", self.tr("Thôi giao việc này…"), self._withdraw, icon="delete")

    def _grant(self, lines: list[WorkLine]) -> None:
        self._set_due("grant", lines)

    def _set_due(self, key: str, lines: list[WorkLine]) -> None:
        piece = lines[0].piece
        day = DayEdit(self.tr("Hạn mới"), (piece.request and piece.request.due) or piece.due)
        rows = [*_asked(lines), (self.tr("Hạn mới"), day), self._effect()]
        self._moves.ask(
            key, lines, self.tr("Lưu"), rows, lambda: partial(requests.move_due, day=day.day(), draw_slip=draw_slip)
        )
        day.selectAll()

    def _refuse(self, lines: list[WorkLine]) -> None:
        reason = QLineEdit(placeholderText=self.tr("Không bắt buộc"), maxLength=LONGEST_REMARK)
        rows = [*_asked(lines), (self.tr("Lý do"), reason)]
        verb = self.tr("Không đồng ý")
        self._moves.ask("refuse", lines, verb, rows, lambda: partial(requests.refuse, reason=reason.text()))

    def _reassign(self, lines: list[WorkLine]) -> None:
        request = lines[0].piece.request
        named = request.unit_id if request else None

        def ask(offered: list[Choice]) -> None:
            first = [Choice(each.id, each.name, self.tr("đơn vị đề nghị")) for each in offered if each.id == named]
            picker = Picker([*first, *(each for each in offered if each.id != named)], named)

            def step() -> Step:
                unit = picker.chosen()
                return partial(requests.reassign, unit=Share(unit.id, unit.name), draw_slip=draw_slip)

            rows = [*_asked(lines), (self.tr("Giao cho"), picker), self._effect()]
            self._moves.ask("reassign", lines, self.tr("Giao"), rows, step)
            picker.setFocus()

        self._with_units(lines, ask)

    def _add_task(self, lines: list[WorkLine]) -> None:
        def ask(offered: list[Choice]) -> None:
            said, picker, day = QLineEdit(maxLength=LONGEST_REMARK), Picker(offered), DayEdit(self.tr("Hạn giải quyết"))

            def step() -> Step:
                unit = Share(picker.chosen().id, picker.chosen().name, day.day())
                return partial(requests.add_task, words=said.text(), unit=unit, draw_slip=draw_slip)

            rows: list[Row] = [(self.tr("Việc phải làm"), said), (self.tr("Giao cho"), picker)]
            rows += [(self.tr("Hạn giải quyết"), day), self._effect()]
            self._moves.ask("more", lines, self.tr("Giao"), rows, step)

        self._with_units([], ask)

    def _withdraw(self, lines: list[WorkLine]) -> None:
        effect = self.tr("Việc này sẽ không còn là của ai. Đơn vị không còn việc nào sẽ bị thu hồi tệp.")
        rows = [*_asked(lines), Label(effect, "muted", wrap=True)]
        verb = self.tr("Thôi giao")
        self._moves.ask("withdraw", lines, verb, rows, lambda: partial(requests.withdraw, draw_slip=draw_slip))

    def _with_units(self, but: Sequence[WorkLine], then: Callable[[list[Choice]], object]) -> None:
        session = self._moves.session
        session.background.start(lambda _: units_but(session.workspace, but), then=then, owner=self)

    def _effect(self) -> Label:
        return Label(self.tr("Các đơn vị đã nhận văn bản sẽ có phiếu mới và thông báo thay đổi."), "muted", wrap=True)


def _asks_for_time(piece: Piece) -> bool:
    return piece.request is not None and not piece.is_sent_back


def _asked(lines: list[WorkLine]) -> list[Row]:
    said = work_words.request(lines[0].piece) if len(lines) == 1 else ""
    return [Label(said, "notice", "warning")] if said else []
