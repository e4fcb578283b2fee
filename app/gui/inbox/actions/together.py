"""Giving several entries to one unit at once."""

from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QLineEdit

from app.gui.inbox import words
from app.gui.inbox.actions.checking import Checking
from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.order import choices
from app.gui.inbox.actions.writer import Work
from app.gui.printing.slip import draw_slip
from app.gui.widgets.basic import Label
from app.gui.widgets.days import DayEdit, day_text
from app.gui.widgets.form import Row
from app.gui.widgets.grid import Grid
from app.gui.widgets.picker import Choice, Picker
from app.office.dispatch import combined
from app.office.dispatch.division import Share
from app.office.reports.matters import number_in
from app.office.workflow import Action
from app.store.rows.entry import Entry
from routing_rules.decision import Decision


class Together(QObject):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves)
        self._moves = moves
        moves.add(
            "together",
            self.tr("Giao cùng một đơn vị…"),
            Checking(moves).before(self._load),
            Action.DISPATCH,
            "Ctrl+Shift+G",
            "edit",
            many=True,
            suits=lambda _: len(moves.table.selectionModel().selectedRows()) > 1,
        )

    def _load(self, entries: list[Entry]) -> None:
        session = self._moves.session
        session.background.start(
            lambda _: choices(Decision(), session.workspace.context()), then=partial(self._ask, entries), owner=self
        )

    def _ask(self, entries: list[Entry], offered: list[Choice]) -> None:
        grid = Grid({self.tr("Số đến"): 76, self.tr("Trích yếu"): None, self.tr("Thời hạn"): 90})
        year = date.today().year
        grid.show_rows([(number_in(each, year), words.title(each), day_text(each.due)) for each in entries])
        grid.setMinimumSize(620, 150)
        grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        lead = Picker(offered)
        due = DayEdit(self.tr("Hạn giải quyết"))
        said = QLineEdit(placeholderText=self.tr("Không bắt buộc"))
        note = self.tr("Để trống hạn thì mỗi văn bản giữ hạn của nó. Chỉ đơn vị chủ trì nhận văn bản.")
        rows: list[Row] = [grid, (self.tr("Chủ trì"), lead), (self.tr("Hạn giải quyết"), due)]
        rows += [(self.tr("Ý kiến chỉ đạo"), said), Label(note, "muted", wrap=True)]

        def work() -> Work:
            unit = lead.chosen()
            share = Share(unit.id, unit.name, due.day())
            return partial(combined.give_to, draw_slip=draw_slip, lead=share, said=said.text())

        self._moves.ask(entries, self.tr("Giao cùng một đơn vị"), self.tr("Chuyển"), rows, work, decisive=True)
        lead.setFocus()
