"""The last look at a change before it is saved."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from PySide6.QtWidgets import QProgressBar, QWidget

from app.gui.background import Task
from app.gui.inbox import words
from app.gui.language import tr, translated
from app.gui.session import Session
from app.gui.widgets.basic import Label, column
from app.gui.widgets.form import Form, Row
from app.gui.widgets.grid import Grid
from app.office.setup.tables.book import Book, Plan
from app.office.setup.tables.preview import Preview
from app.store.rows.entry import UNDECIDED
from routing_rules.decision import Decision

_SECONDS_BETWEEN_UPDATES = 0.3
_SEEN_BEFORE_SAVING = 50  # documents; the rest are tried for as long as the dialog stays open


def confirm(parent: QWidget, session: Session, book: Book[Any], plan: Plan[Any], verb: str, *extra: QWidget) -> Form:
    rows: list[Row] = [*extra]
    if plan.notes:
        rows.insert(0, Label(_first_lines([translated(note) for note in plan.notes]), "notice", "accent"))
    if book.has_preview(plan):
        trial = Trial()
        rows.append(trial)
    form = Form(
        parent, tr("Xem lại trước khi lưu"), verb, rows, lambda form: form.save(session, lambda _: book.save(plan))
    )
    if book.has_preview(plan):
        form.go.setEnabled(False)
        task = trial.start(session, book, plan, ready=partial(form.go.setEnabled, True), failed=form.fail)
        form.finished.connect(lambda: task.cancel())
    return form


class Trial(QWidget):
    """Shows which stored documents a change of rules or units would have sent elsewhere."""

    def __init__(self) -> None:
        super().__init__()
        self.summary = Label(self.tr("Đang thử trên các văn bản đã lưu…"), "strong", wrap=True)
        self.progress = QProgressBar(maximum=0)
        headings = self.tr("Văn bản"), self.tr("Gợi ý hiện nay"), self.tr("Gợi ý sau khi lưu"), self.tr("Thực tế")
        self.grid = Grid(dict(zip(headings, (None, 215, 215, 170), strict=True)), lines=3)
        self.grid.setMinimumSize(940, 220)
        promise = Label(self.tr("Văn bản đã chuyển vẫn giữ nguyên. Chỉ văn bản đang chờ mới được gợi ý lại."), "muted")
        self.setLayout(column(self.summary, self.progress, self.grid, promise))

    def start(
        self,
        session: Session,
        book: Book[Any],
        plan: Plan[Any],
        ready: Callable[[], object],
        failed: Callable[[str], object],
    ) -> Task:
        def work(task: Task) -> None:
            shown = monotonic()
            for preview in book.preview(plan):
                task.report(preview.seen, preview.total)
                enough = preview.seen == min(preview.total, _SEEN_BEFORE_SAVING)
                if enough or preview.seen == preview.total or monotonic() - shown > _SECONDS_BETWEEN_UPDATES:
                    shown = monotonic()
                    task.post(partial(self._show, preview))
                if enough:
                    task.post(ready)

        return session.background.start(work, failed=failed, ended=self.progress.hide, owner=self)

    def _show(self, preview: Preview) -> None:
        self.progress.setMaximum(preview.total)
        self.progress.setValue(preview.seen)
        if preview.matched < preview.seen:
            template = self.tr("Đã thử {seen}/{total} văn bản đã lưu: {matched} khớp điều kiện, {changed} đổi gợi ý.")
        else:
            template = self.tr("Đã thử {seen}/{total} văn bản đã lưu: {changed} đổi gợi ý.")
        counts = template.format(
            seen=preview.seen, total=preview.total, matched=preview.matched, changed=len(preview.differences)
        )
        self.summary.setText(counts if preview.total else self.tr("Chưa có văn bản nào đã lưu để thử."))
        rows = []
        for each in preview.differences:
            entry = each.entry
            sent = entry.lead_name if entry.sent_on and entry.status not in UNDECIDED else None
            title = " · ".join(filter(None, (entry.incoming_number, words.title(entry))))
            rows.append((title, _told(each.before), _told(each.after), sent or self.tr("Chưa chuyển")))
        self.grid.show_rows(rows)


def _told(decision: Decision) -> str:
    lead = decision.lead.name if decision.lead else tr("Không có gợi ý")
    if decision.lead and decision.status == "review":
        lead = tr("{name} (cần xem lại)").format(name=lead)
    if not decision.supporting:
        return lead
    return tr("{lead}; phối hợp: {others}").format(
        lead=lead, others=", ".join(each.name for each in decision.supporting)
    )


def _first_lines(lines: list[str], most: int = 6) -> str:
    rest = [tr("Và {count} lưu ý khác.").format(count=len(lines) - most)] if len(lines) > most else []
    return "\n".join([*lines[:most], *rest])
