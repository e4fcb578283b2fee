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
from app.office.upkeep import backup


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

        def tell(made: backup.Backup) -> None:
            lines = [tr("Đã sao lưu vào {path}").format(path=made.path)]
            if made.missing:
                lines.append(
                    tr("Bản này thiếu {count} bản gốc đã mất. Hãy kiểm tra dữ liệu.").format(count=made.missing)
                )
            dialogs.tell(self.parent, "\n\n".join(lines), warning=bool(made.missing))

        name = f"vanthu-{datetime.now():%Y%m%d-%H%M%S}.zip"
        dialogs.choose_target(self.parent, tr("Sao lưu, nên chọn một ổ đĩa khác"), name, start)

    def restore(self) -> None:
        kinds = f"{tr('Bản sao lưu')} (*.zip)"
        dialogs.choose_files(self.parent, tr("Chọn bản sao lưu"), lambda paths: self._ask_to_restore(paths[0]), kinds)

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

    def _ask_to_restore(self, source: Path) -> None:
        understood = QCheckBox(tr("Tôi hiểu rằng mọi việc làm sau lúc sao lưu sẽ bị bỏ"))

        def submit(form: Form) -> None:
            if not understood.isChecked():
                form.fail(tr("Hãy đánh dấu ô xác nhận trước."))
                return
            form.succeed()
            self.session.background.start(
                lambda _: backup.restore(self.session.workspace, source),
                then=self._tell_restored,
                title=tr("Đang khôi phục"),
                stoppable=False,
                ended=self.session.look_for_changes,
                essential=True,
            )

        consequence = tr(
            "Sổ đến, số đến tiếp theo và mọi thiết lập, ở tất cả các máy, sẽ trở về lúc sao lưu. "
            "Dữ liệu hiện tại được giữ lại thành một bản sao lưu khác."
        )
        rows: list[Row] = [Label(source.name, "strong", wrap=True), Label(consequence, "notice", "warning"), understood]
        Form(self.parent, tr("Khôi phục từ bản sao lưu"), tr("Khôi phục"), rows, submit)

    def _tell_restored(self, before: Path) -> None:
        done = tr("Đã khôi phục. Văn bản đến sau lúc sao lưu cần được vào sổ lại, theo đúng thứ tự cũ.")
        kept = tr("Dữ liệu ngay trước khi khôi phục được giữ ở {path}").format(path=before)
        dialogs.tell(self.parent, f"{done}\n\n{kept}", warning=False)
