"""The form in which a person adds one of our tasks, or corrects it."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from app.gui.language import tr
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Form, Row
from app.office.entries.task_edits import cycle_from
from nlp.messages import UserError
from nlp.records import replace
from routing_rules.decision import OurTask

_AS_WRITTEN = "written"


def ask_task(parent: QWidget, title: str, task: OurTask, save: Callable[[OurTask, Form], object]) -> None:
    """Shows `task` to be changed, and gives `save` what the person makes of it."""
    said = QPlainTextEdit(task.work.text)
    said.setTabChangesFocus(True)
    said.setFixedHeight(7 * said.fontMetrics().height() + 12)
    role = QComboBox()
    role.addItem(tr("Chủ trì"), "lead")
    role.addItem(tr("Phối hợp"), "supporting")
    role.setCurrentIndex(role.findData(task.role))
    due = DayEdit(tr("Hạn"), task.due)
    repeats = QComboBox()
    if task.repeats:
        repeats.addItem(task.repeats.words, _AS_WRITTEN)
    repeats.addItem(tr("Không lặp lại"))
    for interval, name in (
        ("week", tr("Hằng tuần")),
        ("month", tr("Hằng tháng")),
        ("quarter", tr("Hằng quý")),
        ("year", tr("Hằng năm")),
    ):
        repeats.addItem(name, interval)

    def submit(form: Form) -> None:
        day, interval = due.day(), repeats.currentData()
        cycle = task.repeats if interval == _AS_WRITTEN else None
        if interval and interval != _AS_WRITTEN:
            if day is None:
                raise UserError(tr("Hãy nhập hạn của kỳ đầu tiên."))
            cycle = cycle_from(day, interval)
        work, at = replace(task.work, text=said.toPlainText()), task.at if day == task.due else None
        save(replace(task, role=role.currentData(), work=work, due=day, at=at, repeats=cycle), form)

    rows: list[Row] = [
        (tr("Việc phải làm"), said),
        (tr("Hạn"), due),
        (tr("Định kỳ"), repeats),
        (tr("Cơ quan ta"), role),
    ]
    Form(parent, title, tr("Lưu"), rows, submit)
    if task.work.text:
        due.setFocus()
        due.selectAll()
