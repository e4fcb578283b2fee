"""What stands above and under the document on the work page: the piece in hand, and its buttons."""

from datetime import date
from typing import cast

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from app.gui.inbox import words, work_words
from app.gui.language import tr
from app.gui.widgets.basic import Label, Line, Link, Tone, column, row, tip
from app.gui.widgets.button_bar import SPACING, ButtonBar
from app.gui.work.moves import WorkMoves
from app.office.work.lists import WorkLine

_BESIDE = ("refuse", "close", "draft", "note", "hand", "reassign", "due", "reopen")
_BESIDE_FOR_OVERSEERS = ("refuse", "note", "reassign", "due", "reopen")
_MOST_BESIDE = 3
_LEAST_REST = 110  # for the menu and a word on the document
_MOST_LETTERS = 260


class PieceCard(QFrame):
    place_wanted = Signal()  # of the task's words in the document

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.what = Link("", self.place_wanted.emit, "strong")
        self.state, self.deadline = Label(kind="badge"), Label(kind="badge")
        self.terms = Line(kind="muted")
        self.request = Label(kind="notice", tone="warning")
        self.note = Label(wrap=True)
        under = row(self.state, self.deadline, self.terms, spacing=6)
        under.setStretch(2, 1)
        self.setLayout(column(self.what, under, self.request, self.note, spacing=4, margin=10))
        self.hide()

    def show_line(self, line: WorkLine | None) -> None:
        self.setVisible(line is not None)
        if line is None:
            return
        piece, standing = line.piece, work_words.standing(line.piece)
        said = work_words.what(piece, line.entry)
        self.what.setText(words.shortened(said, _MOST_LETTERS))
        self.what.setToolTip(tip(said) if len(said) > _MOST_LETTERS else "")
        self.state.set_tone(cast(Tone, standing.tone))
        when, tone = work_words.deadline(piece, line.entry, date.today())
        self.deadline.set_tone(cast(Tone, tone))
        note = self.tr("Ghi chú: {text}").format(text=piece.note) if piece.note and piece.is_open else ""
        for label, text in (
            (self.state, standing.words),
            (self.deadline, when if tone != "muted" else ""),
            (self.terms, work_words.terms(piece)),
            (self.request, work_words.request(piece)),
            (self.note, note or work_words.ending(piece)),
        ):
            label.setText(text)
            label.setVisible(bool(text))


class WorkBar(ButtonBar):
    """The button at the right is what Enter does."""

    def __init__(self, moves: WorkMoves) -> None:
        beside = {key: moves[key] for key in _BESIDE}
        super().__init__(moves.page, tr("Việc chính: nhận việc, hoàn thành…"), self._go, beside)
        self._moves = moves
        self._main: str | None = None
        self.about = Line(kind="muted")
        self.menu.aboutToShow.connect(self._fill_menu)
        layout = row(self.about, *self.buttons, spacing=SPACING)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFixedHeight(self.main.sizeHint().height())

    def follow(self, chosen: list[WorkLine]) -> None:
        moves, person = self._moves, self._moves.session.person
        moves.offer()
        is_ours = person is not None and all(line.piece.unit_id == person.unit for line in chosen)
        order = ["grant", "accept", "close"] if is_ours else ["grant", "close"]
        if any(line.piece.is_sent_back for line in chosen):
            order = ["reassign"]
        self._main = next((key for key in order if moves[key].isEnabled()), None)
        self.main.setVisible(self._main is not None)
        if self._main:
            self.main.setText(f"{moves[self._main].text()}  ↵")
        suited = _BESIDE if is_ours else _BESIDE_FOR_OVERSEERS
        self.offered = [key for key in suited if moves[key].isEnabled() and key != self._main][:_MOST_BESIDE]
        self._fit()
        self.more.setVisible(any(each.isEnabled() for each in moves.actions))
        text = self.tr("Đã chọn {count} việc").format(count=len(chosen)) if chosen else ""
        if len(chosen) == 1:
            entry = chosen[0].entry
            text = " · ".join(filter(None, (words.short_name(entry), entry.symbol, words.brief(entry.issuer))))
        self.about.setText(text)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.main.sizeHint().width() + _LEAST_REST, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.show_offered(self.width() - self.minimumSizeHint().width())

    def _go(self) -> None:
        if self._main:
            self._moves[self._main].trigger()

    def _fill_menu(self) -> None:
        self.menu.clear()
        self.menu.addActions([each for each in self._moves.actions if each.isEnabled()])
