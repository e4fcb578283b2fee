"""The tab that shows what routing has learned and how its sure suggestions fared, and lets the admin forget it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from app.gui.admin.learn import learn_from_file
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, button, column, row
from app.gui.widgets.days import day_text
from app.gui.widgets.grid import Grid
from app.office.learning import memory
from app.office.learning.memory import Decided, Memory
from app.office.setup.tables.names import Search
from app.office.workspace import Workspace
from app.store.rows.verdicts import Audit


class Learned(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._memory = Memory(Audit(0, 0, 0), [], [], [])
        self._search = Search(())
        self._shown: list[Decided] = []
        self._loading = self._stale = False
        self.audit = Label(kind="notice")
        self.units = Grid({self.tr("Đơn vị"): 280, self.tr("Số văn bản"): 90, self.tr("Từ ngữ đặc trưng"): None})
        self.files = Grid({self.tr("Tệp"): None, self.tr("Ngày học"): 96, self.tr("Số dòng"): 70})
        self.decisions = Grid({self.tr("Trích yếu"): None, self.tr("Chủ trì"): 220})
        self.filter = QLineEdit(placeholderText=self.tr("Tìm trong bảng"), clearButtonEnabled=True)
        self.filter.textChanged.connect(self._list_decisions)
        self._forget_everything = button(self.tr("Quên tất cả…"), self._forget_all, "delete")
        learn = button(self.tr("Học từ sổ cũ…"), partial(learn_from_file, self, session), "import", "primary")
        about = self.tr("Chương trình học từ mỗi lần chuyển văn bản, và từ sổ hoặc bảng theo dõi của những năm trước.")
        files = column(
            row(
                Label(self.tr("Tệp đã học"), "strong"),
                None,
                self._tool(self.tr("Quên tệp…"), self._forget_files, self.files),
            ),
            self.files,
        )
        decisions = column(
            row(
                Label(self.tr("Lần chuyển đã học"), "strong"),
                None,
                self.filter,
                self._tool(self.tr("Quên lần chuyển…"), self._forget_decisions, self.decisions),
            ),
            self.decisions,
        )
        sources = row(files, decisions, spacing=14)
        sources.setStretch(0, 2)
        sources.setStretch(1, 3)
        top = row(Label(about, "muted", wrap=True), learn, self._forget_everything)
        top.setStretch(0, 1)
        self.setLayout(column(top, self.audit, self.units, sources, spacing=10, margin=10))
        session.changed.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._load()

    def _tool(self, title: str, act: Callable[[], object], grid: Grid) -> QPushButton:
        """A button that acts on the rows selected in a grid."""
        tool, selection = button(title, act, "delete"), grid.selectionModel()
        grid.setSelectionMode(Grid.SelectionMode.ExtendedSelection)
        tool.setEnabled(False)
        for signal in (selection.selectionChanged, grid.model().modelReset):
            signal.connect(lambda *_: tool.setEnabled(selection.hasSelection()), Qt.ConnectionType.QueuedConnection)
        return tool

    def _load(self) -> None:
        def work(_: object) -> tuple[Memory, Search]:
            found = memory.recall_all(self._session.workspace)
            return found, Search(f"{each.subject} {each.issuer} {each.lead}" for each in found.decisions)

        def ended() -> None:
            self._loading = False
            if self._stale:
                self._load()

        self._stale = self._loading  # other desks may write faster than a long memory loads
        if self.isVisible() and not self._loading:
            self._loading = True
            self._session.background.start(
                work, then=self._show, failed=self._session.notified.emit, ended=ended, owner=self, queue="admin"
            )

    def _show(self, loaded: tuple[Memory, Search]) -> None:
        before = self._memory
        self._memory, self._search = loaded
        found = self._memory
        self.audit.setText(self._audit_text(found.audit))
        self.audit.set_tone("warning" if found.audit.caution else "accent")
        self.units.show_rows([(each.name, str(each.letters), "; ".join(each.words)) for each in found.units])
        self._forget_everything.setEnabled(bool(found.files or found.decisions))
        if found.files != before.files:
            self.files.show_rows([(each.name, day_text(each.learned_on), str(each.rows)) for each in found.files])
            self.files.clearSelection()
        if found.decisions != before.decisions:
            self._list_decisions()

    def _audit_text(self, audit: Audit) -> str:
        if not audit.sure:
            return self.tr("Gần đây chưa có gợi ý chắc chắn nào được chuyển, nên chưa có gì để đối chiếu.")
        counts = self.tr(
            "Trong {decided} lần chuyển gần nhất có {sure} gợi ý chắc chắn; người dùng đã đổi {changed} ({share}%)."
        ).format(
            decided=audit.decided, sure=audit.sure, changed=audit.changed, share=round(100 * audit.changed / audit.sure)
        )
        if not audit.caution:
            return counts
        care = self.tr("Vì vậy chương trình đang hỏi lại nhiều hơn (mức {level}/3), và sẽ tự bớt khi tỷ lệ này giảm.")
        return f"{counts} {care.format(level=audit.caution)}"

    def _list_decisions(self) -> None:
        self._shown = [self._memory.decisions[place] for place in self._search.places(self.filter.text())]
        rows = [(each.subject, each.lead) for each in self._shown]
        self.decisions.show_rows(rows, hints=[each.issuer for each in self._shown])
        self.decisions.clearSelection()

    def _forget_files(self) -> None:
        files = [self._memory.files[each.row()] for each in self.files.selectionModel().selectedRows()]
        question = self.tr("Quên {rows} dòng đã học từ {names}?").format(
            rows=sum(each.rows for each in files), names="; ".join(each.name for each in files)
        )
        self._ask(question, partial(memory.forget_files, ids=[each.id for each in files]))

    def _forget_decisions(self) -> None:
        ids = [self._shown[each.row()].entry_id for each in self.decisions.selectionModel().selectedRows()]
        question = self.tr("Không học từ {count} lần chuyển này nữa? Văn bản đã chuyển vẫn giữ nguyên.")
        self._ask(question.format(count=len(ids)), partial(memory.forget_decisions, entry_ids=ids))

    def _forget_all(self) -> None:
        question = self.tr("Quên mọi tệp và mọi lần chuyển đã học? Sổ văn bản đến, nơi nhận và quy tắc vẫn giữ nguyên.")
        self._ask(question, memory.forget_all)

    def _ask(self, question: str, forget: Callable[[Workspace], None]) -> None:
        session = self._session

        def go() -> None:
            session.background.start(
                lambda _: forget(session.workspace), ended=session.look_for_changes, essential=True
            )

        dialogs.ask(self, question, self.tr("Quên"), go)
