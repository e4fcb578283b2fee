"""The leader's page: what was submitted, each with its suggestion. Enter approves it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QSplitter, QWidget

from app.gui.inbox import words
from app.gui.inbox.actions.checking import Checking
from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.order import OrderFields, load_order_fields
from app.gui.inbox.actions.submitting import ask_for_leader
from app.gui.inbox.actions.writer import Outcome, Work
from app.gui.inbox.list.listing import Listing
from app.gui.inbox.list.table import EntryTable
from app.gui.inbox.pane import Pane
from app.gui.inbox.strips import Drafts, LastMove
from app.gui.printing.slip import draw_slip
from app.gui.session import Session
from app.gui.widgets.basic import Label, action, button, column, frame, row, tool
from app.gui.widgets.days import day_text
from app.gui.widgets.form import Row
from app.gui.widgets.grid import Grid
from app.office.dispatch import for_leaders
from app.office.entries.inbox import Query
from app.office.workflow import Action
from app.store.rows.entry import Entry

_LIST_WIDTH = 340


class LeaderPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._name: str | None = None
        self._instructed: int | None = None  # the entry for which the instruction is being typed
        self.whose = QComboBox()
        self.whose.setAccessibleName(self.tr("Xem văn bản nào"))
        self.whose.addItems([self.tr("Trình tôi"), self.tr("Trình mọi lãnh đạo")])
        self.listing = Listing(session, self)
        self.table = EntryTable(self.listing)
        self.table.hint = self.tr("Không còn văn bản nào chờ duyệt.")
        self.pane = Pane(session)
        self.moves = Moves(session, self, self.table, self.pane)
        self._checking = Checking(self.moves)
        self.last = LastMove(self.moves, for_leaders.take_back)
        self.route = Label(kind="strong", wrap=True)
        self.instruction = QLineEdit(placeholderText=self.tr("Ý kiến chỉ đạo, nếu có (F2)"), maxLength=2000)
        self.instruction.setAccessibleName(self.tr("Ý kiến chỉ đạo"))
        self.instruction.setMinimumWidth(140)
        self._make_actions()
        self._lay_out()

        self.whose.activated.connect(self._ask)
        self.listing.loaded.connect(self._listed)
        self.table.picked.connect(self._picked)
        self.pane.shown.connect(self._follow)
        self.pane.entry_wanted.connect(self._open_entry)
        self.instruction.returnPressed.connect(self._go)
        self.moves.writer.began.connect(self._go_on)
        self.moves.writer.ended.connect(self._written)
        session.changed.connect(self.refresh)
        session.loaded.connect(self._follow_person)
        self._follow_person()

    def refresh(self) -> None:
        if self.isVisible():
            self.listing.refresh()
            self.pane.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        if not event.spontaneous():
            self.table.setFocus()

    def _make_actions(self) -> None:
        moves, checked = self.moves, self._checking.before
        add = partial(moves.add, needs=Action.APPROVE)
        add("approve", self.tr("Duyệt"), self._approve, many=True, suits=lambda entry: entry.lead_id is not None)
        add("order", self.tr("Giao khác…"), checked(self._order), keys="Ctrl+G")
        add("file", self.tr("Lưu để biết"), checked(self._file), keys="Ctrl+B", many=True)
        add(
            "pass",
            self.tr("Trình lãnh đạo khác…"),
            partial(ask_for_leader, moves),
            keys="Ctrl+T",
            icon="person",
            many=True,
        )
        action(self, self.tr("Ghi ý kiến chỉ đạo"), self.instruction.setFocus, "F2")
        action(self, self.tr("Về danh sách"), self.table.setFocus, "F5")
        action(self, self.tr("Duyệt như gợi ý"), self._go, "Ctrl+Return; Ctrl+Enter").setAutoRepeat(False)
        enter = action(self.table, self.tr("Duyệt, khi đang ở danh sách"), self._go, "Return; Enter")
        enter.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        enter.setAutoRepeat(False)

    def _lay_out(self) -> None:
        self.buttons = {key: button(self.moves[key].text(), self.moves[key].trigger) for key in ("file", "order")}
        self.buttons["approve"] = button(f"{self.tr('Duyệt')}  ↵", self._go, kind="primary")
        for key, each in self.buttons.items():
            each.setToolTip(self.moves[key].toolTip())
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._pass_on = tool(self.moves["pass"])
        line = row(self.instruction, self._pass_on, *self.buttons.values(), spacing=6)
        line.setStretch(0, 1)
        self._bar = frame(column(self.route, line, spacing=6))
        self._bar.hide()
        self.pane.foot.addWidget(self._bar)
        left = column(self.whose, self.table, Drafts(self.moves), self.last, spacing=6)
        left.setStretch(1, 1)
        splitter = QSplitter()
        splitter.setChildrenCollapsible(False)
        splitter.addWidget(frame(left))
        splitter.addWidget(self.pane)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([_LIST_WIDTH, 900])
        self.setLayout(row(splitter, margin=8))

    def _follow_person(self) -> None:
        if self._session.person and self._session.person.name != self._name:
            self._name = self._session.person.name
            self._ask()

    def _ask(self) -> None:
        leader = self._name if self.whose.currentIndex() == 0 else None
        self.listing.show(Query(("waiting",), leader=leader, sort="urgency"))

    def _listed(self, fresh: bool) -> None:
        """Only the leader moves on to another document, as Enter would approve whichever is on screen."""
        if self.listing.row_of(self.pane.wanted) is not None:
            if not self.table.chosen:
                self.table.mark(self.pane.wanted)
        elif fresh or self.pane.wanted is None:
            self._open_next(0)
        self._follow()

    def _picked(self) -> None:
        if chosen := self.table.chosen:
            self.pane.show_entry((self.table.current if self.table.current in chosen else chosen[0]).id)
        self._follow()

    def _open_entry(self, entry_id: int) -> None:
        self.table.mark(entry_id)
        self.pane.show_entry(entry_id)

    def _follow(self) -> None:
        self.moves.offer()
        chosen = self.moves.chosen()
        if self._instructed != self.pane.wanted:
            self.instruction.clear()
        if not chosen and self.pane.wanted:
            return  # the next document is on its way; until then the buttons keep still and do nothing
        if self._instructed != self.pane.wanted and self.pane.entry:
            self.pane.view.show_tasks()
            self.instruction.setText(self.pane.entry.instruction or "")
        self._instructed = self.pane.wanted
        self._bar.setVisible(any(entry.status == "waiting" for entry in chosen))
        for key, each in self.buttons.items():
            each.setEnabled(self.moves[key].isEnabled())
        self._pass_on.setVisible(len(self._session.leaders) > 1)
        if len(chosen) > 1:
            self.route.setText(self.tr("Đã chọn {count} văn bản").format(count=len(chosen)))
        elif chosen:
            self.route.setText(self._route(chosen[0]))

    def _route(self, entry: Entry) -> str:
        """All that goes out at the press of the key."""
        shown = self.pane.view.review
        if not entry.lead_name or not shown:
            return self.tr("Chưa có gợi ý. Hãy chọn đơn vị chủ trì.")
        decision = shown.analysis.decision
        is_sure = decision.status == "routed"
        lead = self.tr("Gợi ý: giao {name} chủ trì") if is_sure else self.tr("Gợi ý (chưa chắc): giao {name} chủ trì")
        parts = [lead.format(name=entry.lead_name)]
        if others := ", ".join(offer.name for offer in decision.supporting):
            parts.append(self.tr("phối hợp: {names}").format(names=others))
        if entry.due:
            parts.append(self.tr("hạn {day}").format(day=day_text(entry.due)))
        return words.brief("; ".join(parts))

    def _go(self) -> None:
        self.moves["approve" if self.moves["approve"].isEnabled() else "order"].trigger()

    def _approve(self, seen: list[Entry]) -> None:
        said = self.instruction.text()
        approve = partial(
            for_leaders.approve, draw_slip=draw_slip, instruction=said if said or len(seen) == 1 else None
        )

        def go(checked: list[Entry]) -> None:
            if [(each.lead_id, each.due) for each in checked] != [(each.lead_id, each.due) for each in seen]:
                self._session.notified.emit(self.tr("Gợi ý đã đổi theo chỗ vừa sửa. Hãy xem lại rồi chuyển."))
            elif len(checked) > 1:
                rows = self._summary(checked, said)
                self.moves.ask(checked, self.tr("Duyệt"), self.tr("Duyệt"), rows, lambda: approve, decisive=True)
            else:
                self._decide(approve, checked)

        self._checking.first(go, seen)

    def _summary(self, entries: list[Entry], said: str) -> list[Row]:
        grid = Grid({self.tr("Số đến"): 64, self.tr("Trích yếu"): None, self.tr("Chủ trì"): 260})
        grid.show_rows([(each.incoming_number, words.title(each), words.brief(each.lead_name)) for each in entries])
        grid.setMinimumSize(700, 240)
        grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        rows: list[Row] = [grid, Label(self.tr("Mỗi văn bản được giao đúng như gợi ý của nó."), "muted", wrap=True)]
        if said:
            rows.append((self.tr("Ý kiến chỉ đạo"), Label(said, wrap=True)))
        return rows

    def _file(self, entries: list[Entry]) -> None:
        self._decide(partial(for_leaders.file_for_information, instruction=self.instruction.text()), entries)

    def _decide(self, work: Work, entries: list[Entry]) -> None:
        """The page goes on at once, unless a refusal would then cost an instruction that was typed."""
        self.moves.writer.run(entries, work, self.moves.report, decisive=True, at_once=not self.instruction.text())
        self.moves.offer()

    def _order(self, entries: list[Entry]) -> None:
        def ask(fields: OrderFields) -> None:
            def work() -> Work:
                order, said = fields.order(), fields.instruction.text()
                return partial(for_leaders.approve, draw_slip=draw_slip, order=order, instruction=said)

            fields.instruction.setText(self.instruction.text() or fields.instruction.text())
            rows = fields.rows(for_leader=True)
            self.moves.ask(entries, self.tr("Giao việc"), self.tr("Duyệt"), rows, work, decisive=True)
            fields.lead.setFocus()

        load_order_fields(self.moves, entries[0], ask)

    def _go_on(self, outcome: Outcome) -> None:
        decided = {entry.id for entry in outcome.asked}
        if self.pane.wanted in decided:
            self._open_next(max(self.table.currentIndex().row(), 0), decided)

    def _open_next(self, start: int, decided: set[int] | None = None) -> None:
        entries, skipped = self.listing.entries, (decided or set()) | self.moves.writer.busy
        for place in (*range(start, len(entries)), *range(min(start, len(entries)))):
            if entries[place].id not in skipped and entries[place].status == "waiting":
                self.table.pick(place)
                self._picked()
                break
        else:
            self.table.mark(None)
            self.pane.clear(self.tr("Văn bản mà văn thư trình sẽ hiện ở đây."))
        self.table.setFocus()

    def _written(self, outcome: Outcome) -> None:
        if outcome.decisive and not outcome.refused:
            self._go_on(outcome)
        self.listing.take_note(outcome.done)
        self.refresh()
        self._follow()
