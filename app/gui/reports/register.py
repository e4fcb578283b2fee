"""The register page: the ten columns of a period, and its exports."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from app.gui.background import Task, explain
from app.gui.inbox.copies import launch
from app.gui.printing.register_pdf import cells, draw_register
from app.gui.reports.period import PeriodPage
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, Link, button, column, menu_button, row
from app.gui.widgets.grid import Grid
from app.office.reports import exports, register
from app.office.workspace import Workspace
from app.store.files import write_whole
from nlp.messages import UserError

Export = Callable[[Workspace, date, date, Path, Task], int]


class RegisterPage(PeriodPage[list[list[str]]]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._saved = Path()
        widths: dict[str, int | None] = {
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
        self.grid = Grid(widths, lines=2)
        self.count = Label(kind="muted")
        self.saved = Link("", lambda: launch(self, self._saved), "badge", "good")
        self.saved.setWordWrap(False)
        self.saved.hide()
        self.pdf = button(self.tr("Xuất PDF…"), partial(self._choose, "so-van-ban-den", "pdf", _pdf), "print")
        xlsx = partial(self._choose, "so-van-ban-den", "xlsx", _plain(register.export_xlsx))
        self.xlsx = button(self.tr("Xuất Excel…"), xlsx, "export")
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
        heading = self.heading(self.tr("Sổ văn bản đến"), self.pdf, self.xlsx, self.data)
        self.setLayout(column(heading, self.trouble, self.grid, row(self.count, None, self.saved), margin=12))

    def load(self, workspace: Workspace, first: date, last: date) -> list[list[str]]:
        return list(map(cells, register.lines(workspace, first, last)))

    def present(self, loaded: list[list[str]]) -> None:
        self.grid.show_rows(loaded)
        self.count.setText(self.tr("{count} văn bản").format(count=self.locale().toString(len(loaded))))

    def _choose(self, name: str, suffix: str, export: Export) -> None:
        try:
            first, last = self.period()
        except UserError as error:
            dialogs.tell(self, explain(error))
            return

        def save(path: Path) -> None:
            self.saved.hide()
            self.session.background.start(
                partial(export, self.session.workspace, first, last, path),
                then=partial(self._exported, path),
                title=self.tr("Đang xuất {name}").format(name=path.name),
                owner=self,
            )

        dialogs.choose_target(self, self.tr("Xuất ra tệp"), f"{name} {first} {last}.{suffix}", save)

    def _exported(self, path: Path, count: int) -> None:
        self._saved = path
        self.saved.setText(self.tr("Đã xuất {count} dòng vào {name} ↗").format(count=count, name=path.name))
        self.saved.show()


def _plain(export: Callable[[Workspace, date, date, Path], int]) -> Export:
    return lambda workspace, first, last, path, _: export(workspace, first, last, path)


def _pdf(workspace: Workspace, first: date, last: date, path: Path, task: Task) -> int:
    lines = register.lines(workspace, first, last)
    write_whole(path, draw_register(register.titles(workspace, first, last), lines, task.report))
    return len(lines)
