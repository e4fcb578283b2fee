"""Learning from a past register: its columns, its units, a trial, and then the saving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox, QWidget

from app.gui.background import Task
from app.gui.language import tr, translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label
from app.gui.widgets.form import Form, Row
from app.gui.widgets.grid import Grid
from app.office.learning import importing
from app.office.learning.importing import Matched
from app.office.learning.past_sheet import COLUMNS, PastSheet
from app.office.learning.unit_names import UnitNames
from nlp.messages import UserError

_NAMES_LISTED = 500


def learn_from_file(parent: QWidget, session: Session, done: Callable[[], object] = lambda: None) -> None:
    """Asks for a file and takes the admin through learning from it. `done` is called once it is saved."""

    def read(paths: list[Path]) -> tuple[PastSheet, UnitNames]:
        if len(paths) > 1:
            raise UserError(tr("Mỗi lần chỉ nhập được một tệp."))
        names = importing.unit_names(session.workspace.context())
        return PastSheet(paths[0]), names

    def take(paths: list[Path]) -> None:
        session.background.start(
            lambda _: read(paths),
            then=lambda both: Learning(parent, session, *both, done),
            failed=partial(dialogs.tell, parent),
            title=tr("Đang đọc bảng"),
            owner=parent,
        )

    dialogs.choose_files(parent, tr("Học từ sổ cũ"), take, f"{tr('Bảng tính')} (*.xlsx *.csv *.tsv *.txt)")


class Learning(QObject):
    """The form. Each change of a column or a unit matches the rows and tries them anew."""

    def __init__(
        self, parent: QWidget, session: Session, sheet: PastSheet, names: UnitNames, done: Callable[[], object]
    ) -> None:
        super().__init__()
        self._session, self._sheet, self._names, self._done = session, sheet, names, done
        self._chosen: dict[str, str | None] = {}
        self._matched: Matched | None = None
        self._task: Task | None = None
        self._columns = {column.key: self._column_box(column.key) for column in COLUMNS}
        self._grid = Grid({self.tr("Tên ghi trong tệp"): None, self.tr("Số dòng"): 80, self.tr("Là đơn vị"): None})
        self._grid.setMinimumSize(700, 230)
        self._grid.selectionModel().currentRowChanged.connect(self._follow_name)
        self._unit = QComboBox()
        self._unit.setEnabled(False)
        self._unit.setAccessibleName(self.tr("Tên đang chọn là"))
        self._unit.addItem(self.tr("(bỏ qua)"), None)
        for unit in names.units:
            self._unit.addItem(unit.name, unit.id)
        self._unit.activated.connect(self._choose_unit)
        self._summary = Label(kind="notice", tone="accent")
        self._summary.setMinimumHeight(7 * self._summary.fontMetrics().lineSpacing() + 16)
        about = self.tr("Chương trình học từ {name} xem loại việc nào thường giao cho đơn vị nào.")
        rows: list[Row] = [Label(about.format(name=sheet.name), "muted", wrap=True)]
        for column in COLUMNS:
            self._columns[column.key].setAccessibleName(translated(column.heading))
            rows.append((translated(column.heading), self._columns[column.key]))
        rows += [self._grid, (self._unit.accessibleName(), self._unit), self._summary]
        self._form = Form(parent, self.tr("Học từ sổ cũ"), self.tr("Học"), rows, self._save)
        self.setParent(self._form)
        self._form.finished.connect(self._stop)
        self._match()

    def _column_box(self, key: str) -> QComboBox:
        box = QComboBox()
        box.addItem(self.tr("(không có)"), None)
        for place, label in self._sheet.labels().items():
            box.addItem(label, place)
        box.setCurrentIndex(max(0, box.findData(self._sheet.guessed.get(key))))
        box.currentIndexChanged.connect(self._match)
        return box

    def _match(self) -> None:
        self._stop()
        self._matched = None
        self._form.go.setEnabled(False)
        places = {key: box.currentData() for key, box in self._columns.items() if box.currentData()}
        chosen = dict(self._chosen)
        if not all(column.key in places for column in COLUMNS if column.required):
            self._refuse(self.tr("Hãy chọn cột ghi trích yếu và cột ghi đơn vị chủ trì."))
            return

        def work(task: Task) -> list[str]:
            matched = importing.match(self._sheet, places, self._names, chosen)
            task.post(partial(self._show_names, matched))
            trial = importing.try_out(matched, self._session.workspace.context())
            return [*matched.notes(), *importing.trial_notes(trial)]

        self._task = self._session.background.start(
            work, then=self._say, failed=self._refuse, owner=self, queue="learning"
        )

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _refuse(self, cause: str) -> None:
        self._grid.show_rows([])
        self._unit.setEnabled(False)
        self._summary.setText(cause)

    def _say(self, notes: list[str]) -> None:
        self._summary.setText(" ".join(map(translated, notes)))

    def _show_names(self, matched: Matched) -> None:
        self._matched = matched
        listed = matched.names[:_NAMES_LISTED]
        rows = [(each.name, str(each.rows), self._unit.itemText(self._place_of(each.unit))) for each in listed]
        unknown = {(place, 2): "warning" for place, each in enumerate(listed) if each.unit is None}
        self._grid.show_rows(rows, unknown)
        self._grid.selectRow(0)
        self._follow_name()
        self._say([*matched.notes(), self.tr("Đang thử…")])
        self._form.go.setEnabled(bool(matched.rows))

    def _place_of(self, unit: str | None) -> int:
        return self._unit.findData(unit) if unit else 0

    def _follow_name(self) -> None:
        place = self._grid.currentIndex().row()
        self._unit.setEnabled(place >= 0)
        if self._matched and place >= 0:
            self._unit.setCurrentIndex(self._place_of(self._matched.names[place].unit))

    def _choose_unit(self) -> None:
        self._chosen[self._grid.rows[self._grid.currentIndex().row()][0]] = self._unit.currentData()
        self._match()

    def _save(self, form: Form) -> None:
        matched, session, done = self._matched, self._session, self._done
        assert matched  # or the button would be off
        succeed, fail = form.answers(session.background.failed.emit)

        def finish(text: str) -> None:
            succeed()
            session.notified.emit(translated(text))
            done()

        session.background.start(
            lambda _: importing.learn(session.workspace, matched),
            then=finish,
            failed=fail,
            ended=session.look_for_changes,
            essential=True,
        )
