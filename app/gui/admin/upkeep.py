"""Backing up, restoring and checking the workspace from the menu."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from app.gui.language import tr, translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, column
from app.gui.widgets.form import Form, Row
from app.gui.widgets.grid import Grid
from app.office.upkeep import backup
from app.office.upkeep.merging import Plan
from app.office.upkeep.places import Backup
from app.office.upkeep.restore import Restored, preview, restore


@dataclass(frozen=True, slots=True)
class Upkeep:
    parent: QWidget
    session: Session

    def back_up(self) -> None:
        def start(path: Path) -> None:
            self.session.background.start(
                lambda _: backup.back_up(self.session.workspace, path),
                then=tell,
                title=tr("Đang sao lưu"),
                stoppable=False,
                essential=True,
            )

        def tell(made: Backup) -> None:
            lines = [tr("Đã sao lưu vào {path}").format(path=made.path)]
            if made.missing:
                lines.append(
                    tr("Bản này thiếu {count} bản gốc đã mất hoặc bị hỏng. Hãy kiểm tra dữ liệu.").format(
                        count=made.missing
                    )
                )
            dialogs.tell(self.parent, "\n\n".join(lines), warning=bool(made.missing))

        name = f"vanthu-{datetime.now():%Y%m%d-%H%M%S}.zip"
        dialogs.choose_target(self.parent, tr("Sao lưu, nên chọn một ổ đĩa khác"), name, start)

    def restore(self) -> None:
        kinds = f"{tr('Bản sao lưu')} (*.zip)"
        dialogs.choose_files(self.parent, tr("Chọn bản sao lưu"), lambda paths: self._preview(paths[0]), kinds)

    def check(self) -> None:
        def tell(findings: backup.Findings) -> None:
            counts = tr("Đã kiểm tra {entries} văn bản và {originals} tệp.").format(
                entries=findings.entries, originals=findings.originals
            )
            if not findings.problems:
                dialogs.tell(self.parent, f"{counts} {tr('Không có lỗi.')}", warning=False)
                return
            verdict = Label(
                f"{counts} {tr('Có {count} lỗi:').format(count=len(findings.problems))}", "notice", "danger"
            )
            problems = QPlainTextEdit("\n\n".join(map(translated, findings.problems)), readOnly=True)
            problems.setMinimumWidth(680)
            dialogs.show(self.parent, tr("Kiểm tra dữ liệu"), column(verdict, problems))

        self.session.background.start(
            lambda _: backup.check(self.session.workspace), then=tell, title=tr("Đang kiểm tra dữ liệu")
        )

    def _preview(self, source: Path) -> None:
        self.session.background.start(
            lambda _: preview(self.session.workspace, source),
            then=lambda plan: self._ask_to_restore(source, plan),
            title=tr("Đang so sánh với bản sao lưu"),
        )

    def _ask_to_restore(self, source: Path, plan: Plan) -> None:
        understood = QCheckBox(tr("Tôi hiểu rằng các sửa đổi sau lúc sao lưu sẽ bị bỏ"))

        def submit(form: Form) -> None:
            if not understood.isChecked():
                form.fail(tr("Hãy đánh dấu ô xác nhận trước."))
                return
            form.succeed()
            self.session.background.start(
                lambda _: restore(self.session.workspace, source),
                then=self._tell_restored,
                title=tr("Đang khôi phục"),
                stoppable=False,
                ended=self.session.look_for_changes,
                essential=True,
            )

        consequence = tr(
            "Các văn bản và mọi thiết lập, ở tất cả các máy, sẽ trở về lúc sao lưu. Số đến đã cấp không bị cấp lại. "
            "Dữ liệu hiện tại được giữ lại thành một bản sao lưu khác."
        )
        rows: list[Row] = [Label(source.name, "strong", wrap=True), Label(consequence, "notice", "warning")]
        lines = [(each.number, f"{each.arrived:%d/%m/%Y}", each.title, translated(fate)) for each, fate in plan.fates()]
        if lines:
            grid = Grid({tr("Số đến"): 70, tr("Ngày đến"): 100, tr("Văn bản"): None, tr("Sau khi khôi phục"): 290})
            grid.show_rows(lines)
            grid.setMinimumSize(860, 220)
            rows += [Label(tr("{count} văn bản khác với lúc sao lưu:").format(count=len(lines))), grid]
        else:
            rows.append(Label(tr("Không văn bản nào khác với lúc sao lưu.")))
        Form(self.parent, tr("Khôi phục từ bản sao lưu"), tr("Khôi phục"), [*rows, understood], submit)

    def _tell_restored(self, restored: Restored) -> None:
        sentences = filter(None, (*restored.report(), restored.trouble()))
        dialogs.tell(self.parent, "\n\n".join(map(translated, sentences)), warning=bool(restored.lost))
