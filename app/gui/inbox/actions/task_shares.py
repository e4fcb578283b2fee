"""The dispatch form's list of our tasks, each with its unit and its deadline. A suggested unit is one click away."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout

from app.gui.language import tr
from app.gui.widgets.basic import Label, Link, Panel, column, tip
from app.gui.widgets.days import DayEdit, day_text
from app.gui.widgets.picker import Choice
from app.office.dispatch.division import Share, TaskShare, shortened_task
from app.store.rows.piece import Piece
from nlp.records import replace

_WIDTH, _MOST_HEIGHT = 760, 250
_UNIT_WIDTH = 220
_MOST_LETTERS = 150


class TaskShares(Panel):
    """Where the tasks are `optional`, each can also be given to nobody.

    `given` has, for each task, the piece that a unit already has for it. An open one can only get another deadline.
    """

    def __init__(
        self,
        tasks: Sequence[TaskShare],
        units: Sequence[Choice],
        hints: Sequence[str | None],
        *,
        optional: bool = False,
        given: Sequence[Piece | None] = (),
    ) -> None:
        super().__init__()
        self.lines: list[tuple[TaskShare, QComboBox, DayEdit]] = []
        self._units, self._optional, self._given = units, optional, given or [None] * len(tasks)
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for number, (task, hint) in enumerate(zip(tasks, hints, strict=True), 1):
            self._add(grid, number, task, hint)
        self.fill(grid, margin=8)
        self.setMinimumWidth(_WIDTH)
        self._fit(grid)

    def shares(self, lead: Choice) -> tuple[TaskShare, ...]:
        """Raises UserError for a deadline that is no date."""
        found = []
        for (task, box, due), piece in zip(self.lines, self._given, strict=True):
            units = [Choice(piece.unit_id, piece.unit_name)] if piece and piece.is_open else [lead, *self._units]
            if unit := [*units, None][box.currentIndex()]:
                found.append(replace(task, share=Share(unit.id, unit.name, due.day())))
        return tuple(found)

    def give_up(self, height: int) -> None:
        """Makes room for another row in a form that must fit a small screen."""
        self.setFixedHeight(min(self.height(), _MOST_HEIGHT - height))

    def _add(self, grid: QGridLayout, number: int, task: TaskShare, hint: str | None) -> None:
        text = shortened_task(task.words[:1].upper() + task.words[1:], _MOST_LETTERS)
        if task.cycle:
            text += " ↻" if task.cycle.words in text else f" ↻ {task.cycle.words}"
        said = Label(f"{number}. {text}", wrap=True)
        said.setToolTip(tip(task.words))
        box = QComboBox()
        box.setAccessibleName(self.tr("Đơn vị làm việc {number}").format(number=number))
        piece = self._given[number - 1]
        if piece and piece.is_open:
            box.addItems([self.tr("Đổi hạn thành"), self.tr("(giữ hạn cũ)")])
            hint = None
        else:
            box.addItems([self.tr("(đơn vị chủ trì)"), *(unit.name for unit in self._units)])
            if self._optional:
                box.addItem(self.tr("(không giao)"))
        box.setFixedWidth(_UNIT_WIDTH)
        box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + 24)
        due = DayEdit(self.tr("Hạn của việc {number}").format(number=number), task.share.due)
        about = column(said, spacing=0)
        if piece:
            about.addWidget(Label(self._as_given(piece), "strong", wrap=True))
        for place, unit in enumerate(self._units, 1):
            if unit.id == hint:
                offer = self.tr("Gợi ý: {unit}").format(unit=unit.name)
                about.addWidget(Link(offer, partial(box.setCurrentIndex, place), tone="accent"))
        grid.addLayout(about, number - 1, 0)
        grid.addWidget(box, number - 1, 1)
        grid.addWidget(due, number - 1, 2)
        self.lines.append((task, box, due))

    def _as_given(self, piece: Piece) -> str:
        text = self.tr("Đã giao cho {unit}") if piece.is_open else self.tr("{unit} đã làm xong việc này")
        due = tr(", hạn {day}").format(day=day_text(piece.due)) if piece.due else ""
        return text.format(unit=piece.unit_name) + due

    def _fit(self, grid: QLayout) -> None:
        self.setFixedHeight(min(grid.heightForWidth(_WIDTH - 40) + 24, _MOST_HEIGHT))
