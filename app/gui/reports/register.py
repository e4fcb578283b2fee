"""The register page: the incoming register or the follow-up register of a period, and their exports."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QTabBar

from app.gui.background import Task, explain
from app.gui.printing.register_pdf import cells, draw_follow_up, draw_register
from app.gui.reports.exporting import Exported
from app.gui.reports.period import PeriodPage
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Index, Label, button, column, menu_button, row
from app.gui.widgets.grid import Grid, Tones
from app.office.reports import exports, follow_up, register
from app.office.workspace import Workspace
from app.store.files import write_whole
from nlp.messages import UserError

Export = Callable[[Workspace, date, date, Path, Task], int]


@dataclass(frozen=True, slots=True)
class _Book:
    grid: Grid
    rows: list[list[str]]
    entry_ids: list[int]
    tones: Tones


class RegisterPage(PeriodPage[_Book]):
    entry_wanted = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._entry_ids: list[int] = []
        self._following, self._carried = False, True  # as the controls stand, for the thread that loads
        self.books = QTabBar(drawBase=False, expanding=False)
        self.books.addTab(self.tr("Sổ đăng ký"))
        self.books.addTab(self.tr("Sổ theo dõi giải quyết"))
        self.carry = QCheckBox(self.tr("Kèm việc chưa xong từ trước"))
        self.carry.setChecked(True)
        self.carry.hide()
        self.grid, self.followed = self._make_grids()
        self._grids = QStackedWidget()
        for grid in (self.grid, self.followed):
            self._grids.addWidget(grid)
            grid.activated.connect(self._open)
        self.count = Label(kind="muted")
        self.saved = Exported(session)
        self.pdf = button(self.tr("Xuất PDF…"), self._export_pdf, "print")
        self.xlsx = button(self.tr("Xuất Excel…"), self._export_xlsx, "export")
        kinds = (
            (self.tr("Thực thể (CSV)…"), "thuc-the", "csv", exports.entities_csv),
            (self.tr("Quyết định chuyển (CSV)…"), "quyet-dinh", "csv", exports.decisions_csv),
            (self.tr("Toàn bộ (JSON Lines)…"), "van-ban-den", "jsonl", exports.json_lines),
        )
        self.data = menu_button(
            self.tr("Xuất dữ liệu"),
            "down",
            {text: partial(self._choose, name, suffix, _plain(export)) for text, name, suffix, export in kinds},
        )
        heading = self.heading(self.tr("Sổ văn bản đến"))
        tools = row(self.books, None, self.pdf, self.xlsx, self.data)
        foot = row(self.count, self.carry, None, self.saved, spacing=16)
        self.setLayout(column(heading, tools, self.trouble, self._grids, foot, margin=12))
        self.books.currentChanged.connect(self._turn)
        self.carry.toggled.connect(self._turn)

    def load(self, workspace: Workspace, first: date, last: date) -> _Book:
        if not self._following:
            found = register.entries_and_lines(workspace, first, last)
            return _Book(self.grid, [cells(line) for _, line in found], [entry.id for entry, _ in found], {})
        today, rows, tones = date.today(), [], {}
        followed = follow_up.followed(workspace, first, last, carried=self._carried)
        for number, matter in enumerate(followed):
            rows.append([text.replace("\n", " · ") for text in cells(follow_up.line_of(matter, last.year, today))])
            if matter.is_overdue(today):
                tones[number, follow_up.Line._fields.index("progress")] = "danger"
        return _Book(self.followed, rows, [each.entry.id for each in followed], tones)

    def present(self, loaded: _Book) -> None:
        self._entry_ids = loaded.entry_ids
        self._grids.setCurrentWidget(loaded.grid)
        loaded.grid.show_rows(loaded.rows, loaded.tones)
        counted = self.tr("{count} văn bản") if loaded.grid is self.grid else self.tr("{count} việc")
        self.count.setText(counted.format(count=self.locale().toString(len(loaded.rows))))

    def _make_grids(self) -> tuple[Grid, Grid]:
        incoming: dict[str, int | None] = {
            self.tr("Ngày đến"): 84,
            self.tr("Số đến"): 60,
            self.tr("Tác giả"): 170,
            self.tr("Số, ký hiệu"): 130,
            self.tr("Ngày văn bản"): 104,
            self.tr("Tên loại và trích yếu"): None,
            self.tr("Nơi nhận"): 170,
            self.tr("Ngày chuyển"): 100,
            self.tr("Ký nhận"): 76,
            self.tr("Ghi chú"): 96,
        }
        followed: dict[str, int | None] = {
            self.tr("Số đến"): 76,
            self.tr("Văn bản"): None,
            self.tr("Đơn vị hoặc người nhận"): 180,
            self.tr("Thời hạn"): 88,
            self.tr("Tiến độ"): 150,
            self.tr("Văn bản trả lời"): 124,
            self.tr("Ghi chú"): None,
        }
        return Grid(incoming, lines=2), Grid(followed, lines=3)

    def _turn(self) -> None:
        self._following, self._carried = self.books.currentIndex() == 1, self.carry.isChecked()
        self.carry.setVisible(self._following)
        self.refresh()

    def _open(self, index: Index) -> None:
        self.entry_wanted.emit(self._entry_ids[index.row()])

    def _export_pdf(self) -> None:
        if self._following:
            self._choose("so-theo-doi", "pdf", partial(_follow_up_pdf, carried=self._carried))
        else:
            self._choose("so-van-ban-den", "pdf", _register_pdf)

    def _export_xlsx(self) -> None:
        if self._following:
            self._choose("so-theo-doi", "xlsx", _plain(partial(follow_up.export_xlsx, carried=self._carried)))
        else:
            self._choose("so-van-ban-den", "xlsx", _plain(register.export_xlsx))

    def _choose(self, name: str, suffix: str, export: Export) -> None:
        try:
            first, last = self.period()
        except UserError as error:
            dialogs.tell(self, explain(error))
            return
        self.saved.export(f"{name} {first} {last}.{suffix}", partial(export, self.session.workspace, first, last))


def _plain(export: Callable[[Workspace, date, date, Path], int]) -> Export:
    return lambda workspace, first, last, path, _: export(workspace, first, last, path)


def _register_pdf(workspace: Workspace, first: date, last: date, path: Path, task: Task) -> int:
    lines = register.lines(workspace, first, last)
    write_whole(path, draw_register(register.titles(workspace, first, last), lines, task.report))
    return len(lines)


def _follow_up_pdf(workspace: Workspace, first: date, last: date, path: Path, task: Task, *, carried: bool) -> int:
    lines = follow_up.lines(workspace, first, last, carried=carried)
    write_whole(path, draw_follow_up(follow_up.titles(workspace, first, last, carried=carried), lines, task.report))
    return len(lines)
