"""The moves that keep an entry's record: its number and arrival, its files, and holds."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QLineEdit

from app.gui.background import Task
from app.gui.inbox import words
from app.gui.inbox.actions.drafting import draft_answer
from app.gui.inbox.actions.moves import Moves, when
from app.gui.inbox.actions.writer import Work
from app.gui.language import translated
from app.gui.widgets import dialogs
from app.gui.widgets.days import DayEdit
from app.gui.widgets.form import Row
from app.office.arrival import dates, holds, intake, numbering, splitting
from app.office.arrival.screening import Secret, Unchecked
from app.office.dispatch import orders
from app.office.reports import copying
from app.office.workflow import Action
from app.office.workspace import Workspace
from app.store.rows.entry import HELD, UNDECIDED, Entry
from nlp.messages import UserError


class Keeping(QObject):
    def __init__(self, moves: Moves) -> None:
        super().__init__(moves)
        self._moves = moves
        add, overrule = moves.add, partial(moves.do, holds.overrule)
        add("misread", self.tr("Không phải văn bản mật…"), self._misread, Action.OVERRULE, suits=when("secret"))
        add("distinct", self.tr("Không trùng, vào sổ"), overrule, Action.OVERRULE, suits=when("duplicate"))
        merge = partial(moves.do, _merge, decisive=True)
        add("merge", self.tr("Đính kèm vào văn bản đã có"), merge, Action.MERGE)
        add("unread", self.tr("Vẫn vào sổ…"), self._vouch, Action.OVERRULE, suits=when("unreadable"))
        add("retry", self.tr("Đọc lại"), partial(moves.do, holds.retry), Action.RETRY, icon="redo", many=True)
        add("stop", self.tr("Dừng đọc"), partial(moves.do, _stop), Action.STOP, icon="close", many=True)
        dismiss = partial(moves.do, holds.dismiss, decisive=True)
        add(
            "dismiss",
            self.tr("Bỏ khỏi danh sách"),
            dismiss,
            Action.DISMISS,
            "Ctrl+W",
            "close",
            many=True,
            suits=when(*HELD),
        )
        add("arrival", self.tr("Số đến, ngày đến…"), self._arrival, Action.SET_ARRIVAL, "F2", "calendar", many=True)
        copy = self.tr("Chép thông tin văn bản")
        add("copy", copy, self._copy, Action.READ, "Ctrl+Shift+C", "copy", many=True, suits=_is_on_record)
        draft, answerable = self.tr("Soạn trả lời…"), when(*UNDECIDED, "dispatched", "done")
        add("draft", draft, self._draft, Action.READ, "Ctrl+Shift+R", "document", suits=answerable)
        add("attach", self.tr("Đính kèm tệp…"), self._choose_attachments, Action.ATTACH, icon="add")
        split = partial(moves.do, partial(splitting.split, readers=moves.session.readers))
        add("split", self.tr("Tách văn bản"), split, Action.SPLIT, "F12", suits=self._is_a_stack)
        add("annotate", self.tr("Ký nhận, ghi chú…"), self._annotate, Action.ANNOTATE, icon="edit")

    def _draft(self, entries: list[Entry]) -> None:
        draft_answer(self._moves.page, self._moves.session, entries[0])

    def _is_a_stack(self, entry: Entry) -> bool:
        """Only while it is on screen, with its letters listed."""
        pane = self._moves.pane
        shown = pane.view.review if pane.case else None
        return bool(shown and shown.entry.id == entry.id and shown.analysis.extraction.letters)

    def _misread(self, entries: list[Entry]) -> None:
        question = self.tr(
            "Bạn đã xem bản gốc và chắc rằng văn bản không có dấu Mật, Tối mật hay Tuyệt mật?\n\n"
            "Tệp sẽ được sao vào kho dữ liệu, và lịch sử ghi tên bạn là người xác nhận."
        )
        overrule = partial(self._moves.do, holds.overrule, entries)
        dialogs.ask(self._moves.page, question, self.tr("Không mật, vào sổ"), overrule)

    def _vouch(self, entries: list[Entry]) -> None:
        question = self.tr(
            "Bạn đã tự mở ra xem và chắc rằng văn bản không mật? Lịch sử sẽ ghi tên bạn là người xác nhận."
        )
        cause = translated(entries[0].cause or "")
        overrule = partial(self._moves.do, holds.overrule, entries)
        dialogs.ask(self._moves.page, f"{cause}\n\n{question}", self.tr("Không mật, vào sổ"), overrule)

    def _arrival(self, entries: list[Entry]) -> None:
        entries = sorted(entries, key=lambda entry: (entry.year, entry.number or 0))  # new numbers keep their order
        first, warned_of = entries[0], set[date]()
        day = DayEdit(self.tr("Ngày đến"), first.arrived, past=True)
        number = QLineEdit(first.their_number or "", maxLength=40)
        theirs = len(entries) == 1 and not first.number
        rows: list[Row] = [(self.tr("Số đến của hệ thống kia"), number)] if theirs else []

        def work() -> Work:
            arrived, typed = day.day(), number.text().strip()
            if arrived is None:
                raise UserError(self.tr("Hãy nhập ngày đến."))
            other_book = any(entry.year != arrived.year for entry in entries)
            if other_book and arrived not in warned_of:
                dates.check_bounds(arrived)
                warned_of.add(arrived)
                warning = self.tr(
                    "Ngày này thuộc năm {year}, nên văn bản sẽ chuyển sang sổ năm đó. Số đến do Văn Thư cấp sẽ bị hủy "
                    "và được thay bằng số mới. Nếu đúng, hãy bấm Lưu lần nữa."
                )
                raise UserError(warning.format(year=arrived.year))
            given = typed if theirs else None
            return partial(numbering.set_arrival, day=arrived, their_number=given, other_book=other_book)

        rows.append((self.tr("Ngày đến"), day))
        self._moves.ask(entries, self.tr("Số đến, ngày đến"), self.tr("Lưu"), rows, work)
        (number if theirs else day).selectAll()

    def _copy(self, entries: list[Entry]) -> None:
        QApplication.clipboard().setText(copying.rows_for_pasting(entries))
        names = "; ".join(map(translated, copying.header_for_copying(entries[0])))
        self._moves.session.notified.emit(self.tr("Đã chép: {fields}").format(fields=names))

    def _choose_attachments(self, entries: list[Entry]) -> None:
        title = self.tr("Đính kèm vào {name}").format(name=words.short_name(entries[0]))
        dialogs.choose_files(self._moves.page, title, partial(self._attach, entries), f"{self.tr('Mọi tệp')} (*)")

    def _attach(self, entries: list[Entry], paths: list[Path], waived: tuple[str, ...] = ()) -> None:
        """Not in the desk's queue, where screening a long scan would hold up every other move."""
        page, session = self._moves.page, self._moves.session

        def ask(cause: str, hold: str) -> None:
            again = partial(self._attach, entries, paths, (*waived, hold))
            dialogs.ask(page, translated(cause), self.tr("Tôi đã xem: không mật, đính kèm"), again)

        def work(task: Task) -> None:
            def progress(done: float) -> None:
                task.report(int(100 * done), 100)

            try:
                intake.attach(session.workspace, session.readers, entries[0], paths, waived=waived, progress=progress)
            except Secret as error:
                task.post(partial(ask, str(error), "secret"))
            except Unchecked as error:
                task.post(partial(ask, str(error), "unreadable"))

        title = self.tr("Đang kiểm tra tệp đính kèm")
        session.background.start(work, ended=session.look_for_changes, title=title, owner=self, queue="attaching")

    def _annotate(self, entries: list[Entry]) -> None:
        name = QLineEdit(entries[0].received_by or "", maxLength=200)
        note = QLineEdit(entries[0].note or "")
        self._moves.ask(
            entries,
            self.tr("Ký nhận, ghi chú"),
            self.tr("Lưu"),
            [(self.tr("Người ký nhận"), name), (self.tr("Ghi chú"), note)],
            lambda: partial(orders.annotate, received_by=name.text(), note=note.text()),
        )


def _is_on_record(entry: Entry) -> bool:
    return entry.registered and entry.status != "deleted"


def _merge(workspace: Workspace, entry: Entry) -> None:
    """Gives nothing back, as the twin is not what was decided."""
    holds.merge(workspace, entry)


def _stop(workspace: Workspace, entry: Entry) -> None:
    holds.cancel(workspace, [entry.id])
