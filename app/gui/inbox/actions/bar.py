"""The inbox's row of buttons, with the chosen entry's state and the other system's number."""

from functools import partial
from typing import cast

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from app.gui.inbox import words
from app.gui.inbox.actions.moves import Moves
from app.gui.inbox.actions.writer import Outcome
from app.gui.language import tr, translated
from app.gui.widgets.basic import Label, Line, Tone, literal, row, tip, tool
from app.gui.widgets.button_bar import SPACING, ButtonBar
from app.gui.widgets.days import day_text
from app.office.arrival import numbering
from app.office.reports import copying
from app.store.rows.entry import Entry

# In order of precedence. Enter never lifts a hold or drops a file: a clerk in the swing of it would not notice.
_MAIN = ("confirm", "order", "repeat", "late", "retry")
_BESIDE = (
    "misread",
    "distinct",
    "merge",
    "unread",
    "dismiss",
    "stop",
    "split",
    "order",
    "together",
    "wait",
    "file",
    "done",
    "recall",
    "resume",
    "reopen",
)
_MENU = (
    ("confirm", "order", "together", "wait", "blank", "instruct", "file", "return", "repeat"),
    ("late", "supplement", "draft", "done", "recall", "resume", "reopen"),
    ("misread", "distinct", "merge", "unread", "retry", "stop", "dismiss"),
    ("split", "arrival", "due", "attach", "annotate", "copy"),
    ("secret", "delete"),
)
_MOST_BESIDE = 3
_LEAST_WIDTH = 360  # for the state, the menu and the main button


class Bar(ButtonBar):
    numbered = Signal()  # the other system's number is in, so the keyboard can go back to the list

    def __init__(self, moves: Moves) -> None:
        beside = {key: moves[key] for key in _BESIDE}
        super().__init__(moves.page, tr("Việc chính: chuyển, giao việc…"), self._go, beside)
        self._moves = moves
        self._main: str | None = None
        self._numbering: Entry | None = None
        self.state = Label(kind="badge")
        self.about = Line(kind="muted")
        self.number = QLineEdit(placeholderText=self.tr("Nhập số đến"), maxLength=40)
        self.number.setAccessibleName(self.tr("Số đến của hệ thống kia"))
        self.number.setFixedWidth(104)
        self.copy = tool(moves["copy"])
        self.menu.aboutToShow.connect(self._fill_menu)
        layout = row(self.state, self.number, self.copy, self.about, *self.buttons, spacing=SPACING)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self.setFixedHeight(self.main.sizeHint().height())
        self.number.returnPressed.connect(self.numbered)
        self.number.editingFinished.connect(self._save_number)

    def follow(self) -> None:
        moves, chosen = self._moves, self._moves.chosen()
        moves.offer()
        if not chosen and moves.pane.wanted and not moves.table.wide:
            return  # the next document is on its way; until then the buttons keep still and do nothing
        self._main = next((key for key in _MAIN if moves[key].isEnabled()), None)
        self.main.setVisible(self._main is not None)
        if self._main:
            opens = moves.table.wide and len(chosen) == 1
            self.main.setText(f"{moves[self._main].text()}  {'Ctrl+' if opens else ''}↵")
        self.offered = [key for key in _BESIDE if moves[key].isEnabled() and key != self._main][:_MOST_BESIDE]
        self._fit()
        self.more.setVisible(bool(chosen))
        self._describe(chosen)

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.show_offered(self.width() - _LEAST_WIDTH + (0 if self._main else self.main.minimumWidth()))

    def _describe(self, chosen: list[Entry]) -> None:
        entry = chosen[0] if len(chosen) == 1 else None
        self.state.setVisible(entry is not None)
        theirs = entry if entry and not entry.number and self._moves["arrival"].isEnabled() else None
        same = theirs and self._numbering and theirs.id == self._numbering.id
        if not same:
            self._save_number()
        if not (same and self.number.isModified()):
            self.number.setText((theirs and theirs.their_number) or "")
        self._numbering = theirs
        self.number.setVisible(theirs is not None)
        self.copy.setVisible(theirs is not None)
        text = self.tr("Đã chọn {count} văn bản").format(count=len(chosen)) if chosen else ""
        if entry:
            standing = words.standing(entry)
            self.state.setText(standing.words)
            self.state.set_tone(cast(Tone, standing.tone))
            arrived = self.tr("Đến ngày {day}").format(day=day_text(entry.arrived))
            given = entry.lead_name if entry.status in ("pending", "dispatched", "done") else None
            cause = translated(entry.cause) if entry.cause and entry.status in ("pending", "recalling") else None
            name = words.short_name(entry) if entry.number else None
            text = cause or " · ".join(filter(None, (name, self._route(entry) or arrived, words.brief(given))))
        self.about.setText(text)
        self.about.setToolTip(tip(text))

    def _route(self, entry: Entry) -> str | None:
        """Everyone who gets a sure document at the press of the key, as the card may have no room for them all."""
        shown = self._moves.pane.case and self._moves.pane.view.review
        if entry.status != "routed" or not shown or shown.entry.id != entry.id:
            return None
        others = ", ".join(offer.name for offer in shown.analysis.decision.supporting)
        text = self.tr("Chuyển cho {lead}; phối hợp: {others}") if others else self.tr("Chuyển cho {lead}")
        return words.brief(text.format(lead=entry.lead_name, others=others))

    def _go(self) -> None:
        """A number that is typed but not yet saved goes first, so that the slip bears it."""
        if not self._save_number(go_on=True) and self._main:
            self._moves[self._main].trigger()

    def _save_number(self, *, go_on: bool = False) -> bool:
        entry, typed = self._numbering, self.number.text().strip()
        if not (entry and self.number.isModified() and typed != (entry.their_number or "")):
            return False
        self.number.setModified(False)

        def then(outcome: Outcome) -> None:
            self._moves.report(outcome)
            if go_on and outcome.done:
                self.numbered.emit()
                self._moves.go_on_with(outcome.done[0], self._main)

        self._moves.writer.run([entry], partial(numbering.set_their_number, number=typed), then)
        return True

    def _fill_menu(self) -> None:
        self.menu.clear()
        for group in _MENU:
            self.menu.addActions([self._moves[key] for key in group if self._moves[key].isEnabled()])
            if "copy" in group and self._moves["copy"].isEnabled() and len(chosen := self._moves.chosen()) == 1:
                self._add_fields(chosen[0])
            self.menu.addSeparator()

    def _add_fields(self, entry: Entry) -> None:
        """For a form in which each field is pasted by itself."""
        fields = self.menu.addMenu(self.tr("Chép từng mục"))
        self.menu.aboutToShow.connect(fields.deleteLater)
        for name, value in copying.header_for_copying(entry).items():
            if value:
                each = fields.addAction(literal(f"{translated(name)}: {value[:60]}"))
                each.triggered.connect(lambda _=False, value=value: QApplication.clipboard().setText(value))
