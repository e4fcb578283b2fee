"""A training run as it goes: its stage, the time left, its curves, and a button that stops it."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from app.gui.background import Task
from app.gui.language import translated
from app.gui.models.charts import Chart
from app.gui.session import Session
from app.gui.widgets.basic import Label, button, column, row
from training import events
from training.benchmark.reporting.plots import Point

Result = TypeVar("Result")
_MOST_POINTS = 600  # of the loss curve; a run of days reports every second


class RunView(QFrame):
    changed = Signal()  # a run began or ended

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._task: Task | None = None
        self.stage, self.left = Label(kind="strong", wrap=True), Label(kind="muted")
        self.stop = button(self.tr("Dừng"), self._cancel)
        self.loss, self.f1 = (
            Chart(self.tr("Sai số theo bước (càng thấp càng tốt)")),
            Chart(self.tr("Điểm F1 theo lượt học")),
        )
        self._bar = QProgressBar()
        heading = row(self.stage, self.left, self.stop)
        heading.setStretch(0, 1)
        self.setProperty("kind", "card")
        self.setLayout(column(heading, self._bar, row(self.loss, self.f1, spacing=20), margin=12))
        self.hide()

    @property
    def is_running(self) -> bool:
        return self._task is not None

    def start(
        self, title: str, work: Callable[[events.Report, Event], Result], then: Callable[[Result], object]
    ) -> None:
        def run(task: Task) -> Result:
            def report(event: events.Event) -> None:
                task.report(*((0, 0) if isinstance(event, str) else (event.step, event.steps)))
                task.post(partial(self._show, event))

            return work(report, task.cancelled)

        def finished(result: Result) -> None:
            self.hide()
            then(result)

        self._clear_curves()
        self._show(title)
        self.stage.set_tone("")
        for widget in (self, self.stop, self._bar):
            widget.show()
        self._task = self._session.background.start(
            run, then=finished, failed=self._fail, ended=self._end, title=title, owner=self
        )
        self.changed.emit()

    def _show(self, event: events.Event) -> None:
        if isinstance(event, str):
            self.stage.setText(translated(event))
            self.left.clear()
            self._bar.setRange(0, 0)
            return
        if self.loss.points and event.step <= self.loss.points[-1].x:  # the next model's run
            self._clear_curves()
        self._bar.setRange(0, event.steps)
        self._bar.setValue(event.step)
        self.left.setText(self.tr("Còn {time}").format(time=translated(events.duration(event.seconds_left))))
        for chart in (self.loss, self.f1):
            chart.show()
        if not self.loss.points or event.step - self.loss.points[-1].x >= event.steps / _MOST_POINTS:
            self.loss.show_points([*self.loss.points, Point(event.step, event.loss)], event.steps)
        if event.f1 is not None:
            self.f1.show_points([*self.f1.points, Point(event.epoch, event.f1)], event.epoch * event.steps / event.step)

    def _clear_curves(self) -> None:
        for chart in (self.loss, self.f1):
            chart.show_points(())
            chart.hide()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self.stage.setText(self.tr("Đang dừng…"))
            self.left.clear()
            self.stop.hide()

    def _fail(self, cause: str) -> None:
        self.stage.setText(cause)
        self.stage.set_tone("danger")

    def _end(self) -> None:
        if self._task and self._task.cancelled.is_set():
            self.stage.setText(self.tr("Đã dừng."))
        self._task = None
        self.left.clear()
        self.stop.hide()
        self._bar.hide()
        self.changed.emit()
