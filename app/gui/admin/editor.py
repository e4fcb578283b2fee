"""The one editor of all the admin's tables: a list to search, a form for a row, and spreadsheets in and out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from app.gui.admin.confirm import confirm
from app.gui.admin.fields import field_for
from app.gui.admin.namesakes import ask_namesakes
from app.gui.background import explain
from app.gui.language import translated
from app.gui.session import Session
from app.gui.widgets import dialogs
from app.gui.widgets.basic import Label, Link, action, button, column, menu_button, row
from app.gui.widgets.form import Form, Row
from app.gui.widgets.grid import Grid
from app.office.setup.tables.book import Book, Cells, Plan
from app.office.setup.tables.columns import Column
from app.office.setup.tables.destinations import Destinations
from app.office.setup.tables.exchange import Exchanged
from app.office.setup.tables.names import Search
from app.office.setup.tables.namesakes import Namesake
from app.office.setup.tables.rules import Rules
from app.store.rows.routing_tables import Saved
from nlp.messages import UserError

_LISTED_BEFORE_SAVING = 1000
_REASONS_SHOWN = 2
_Loaded = tuple[Book[Any], list[list[str]], Search, Plan[Any]]  # with its lines, and what it offers


@dataclass(frozen=True, slots=True)
class Table:
    book: type[Book[Any]]
    title: str
    about: str
    editable: bool = True
    removable: bool = True


class Editor(QWidget):
    def __init__(self, session: Session, table: Table) -> None:
        super().__init__()
        self._session, self._table = session, table
        self._columns = [each for each in table.book.columns if each.kind != "key"]
        self._listed = [each for each in self._columns if each.listed]
        self._book: Book[Any] | None = None
        self._lines: list[list[str]] = []
        self._search = Search(())
        self._shown: list[Saved[Any]] = []
        self.filter = QLineEdit(placeholderText=self.tr("Tìm trong bảng"), clearButtonEnabled=True)
        self.filter.setMaximumWidth(260)
        self.filter.textChanged.connect(self._list)
        self.count = Label(kind="muted")
        self.grid = self._make_grid()
        self.grid.setSelectionMode(Grid.SelectionMode.ExtendedSelection)
        self.grid.selectionModel().selectionChanged.connect(self._follow_selection)
        self.tools = row(self.filter, self.count, None)
        self.tools.setStretch(0, 10)
        self._needing_rows: list[QPushButton] = []
        if table.editable:
            self.tools.addWidget(button(self.tr("Thêm…"), self.add, "add", "primary"))
            self.add_tool(self.tr("Sửa…"), self._edit, "edit", "Return; Enter")
            self.grid.doubleClicked.connect(self._edit)
        if table.removable:
            self.add_tool(self.tr("Xóa…"), self._remove, "delete", "Del")
        if issubclass(table.book, Exchanged):
            self._add_exchange()
        self.offer = Link("", self._take_offer, "notice", "warning")
        self.offer.hide()
        about = Label(table.about, "muted", wrap=True)
        self.setLayout(column(about, self.offer, self.tools, self.grid, spacing=10, margin=10))
        action(self, self.tr("Tìm trong bảng"), self.filter.setFocus, "Ctrl+F")
        session.changed.connect(self._load)

    def add_tool(self, title: str, act: Callable[[], object], icon: str, keys: str = "") -> None:
        """A button that acts on the selected rows."""
        tool = button(title, act, icon)
        self._needing_rows.append(tool)
        self.tools.addWidget(tool)
        tool.setEnabled(False)
        if keys:
            action(self.grid, title, tool.click, keys).setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

    def selected(self) -> list[Saved[Any]]:
        return [
            self._shown[place] for place in sorted(each.row() for each in self.grid.selectionModel().selectedRows())
        ]

    def add(self, cells: Cells | None = None) -> None:
        self._with_book(lambda book: self._ask(book, None, {**book.cells(book.blank), **(cells or {})}))

    def propose(self, make: Callable[[Any], Plan[Any]], verb: str) -> None:
        """Shows the rows that `make(book)` would change, and saves them if the admin agrees."""

        def work(_: object) -> tuple[Book[Any], Plan[Any]]:
            book = self._fresh()
            return book, make(book)

        def ask(made: tuple[Book[Any], Plan[Any]]) -> None:
            book, plan = made
            if plan.changed:
                self._confirm_rows(book, plan, plan.changed, verb)
            elif plan.notes:
                dialogs.tell(self, "\n".join(map(translated, plan.notes)), warning=False)

        self._session.background.start(work, then=ask, title=self.tr("Đang đọc bảng"), owner=self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._load()

    def _make_grid(self) -> Grid:
        widths = {translated(each.heading): self._width(each) for each in self._listed}
        return Grid(widths, lines=2 if len(self._listed) > 3 else 1)

    def _width(self, column: Column) -> int | None:
        """None for a column of free text, as those share the room that is left."""
        if column.key in ("number", "replaced_by", "by"):  # the numbers of documents
            return 24 + self.fontMetrics().horizontalAdvance("000/0000/TT-BLĐTBXH")
        if column.kind not in ("choice", "number", "day") and column.key != "code":
            return None
        words = (column.heading, *map(column.written, column.choices), "00/00/0000" if column.kind == "day" else "")
        return 24 + max(self.fontMetrics().horizontalAdvance(translated(each)) for each in words)

    def _add_exchange(self) -> None:
        kinds = f"{self.tr('Bảng tính')} (*.xlsx *.csv *.tsv *.txt *.jsonl *.jsonl.gz)"
        choose = partial(dialogs.choose_files, self, self.tr("Nhập từ tệp"), self._take, kinds)
        self.tools.addWidget(button(self.tr("Nhập từ tệp…"), choose, "import"))
        target = partial(dialogs.choose_target, self, self.tr("Xuất ra tệp"), then=self._export)
        formats: dict[str, Callable[[], object]] = {
            f"{suffix.upper()}…": partial(target, f"{self._table.title}.{suffix}") for suffix in ("xlsx", "csv")
        }
        self.tools.addWidget(menu_button(self.tr("Xuất ra tệp"), "export", formats))

    def _with_book(self, then: Callable[[Book[Any]], object]) -> None:
        self._session.background.start(lambda _: self._fresh(), then=then, owner=self)

    def _fresh(self) -> Book[Any]:
        return self._table.book(self._session.workspace)

    def _load(self) -> None:
        def work(_: object) -> _Loaded:
            book = self._fresh()
            lines = self._lines_of(book, book.rows)
            return book, lines, Search(map(" ".join, lines)), book.offer()

        def show(loaded: _Loaded) -> None:
            self._book, self._lines, self._search, offered = loaded
            reasons = " ".join(map(translated, offered.notes[:_REASONS_SHOWN]))
            self.offer.setText(self.tr("{reasons} Bấm vào đây để cập nhật…").format(reasons=reasons))
            self.offer.setVisible(bool(offered.changed))
            self._list()

        if self.isVisible():
            self._session.background.start(
                work, then=show, failed=self._session.notified.emit, owner=self, queue="admin"
            )

    def _lines_of(self, book: Book[Any], rows: Sequence[Saved[Any]]) -> list[list[str]]:
        words = {word: translated(word) for each in self._columns for word in map(each.written, each.choices)}
        return [
            [words[cells[each.key]] if each.choices else cells[each.key] for each in self._listed]
            for cells in (book.cells(each.value) for each in rows)
        ]

    def _list(self) -> None:
        if self._book:
            places = self._search.places(self.filter.text())
            self._shown = [self._book.rows[place] for place in places]
            self.grid.show_rows([self._lines[place] for place in places])
            self.count.setText(self.tr("{count} dòng").format(count=len(places)))
            self._follow_selection()

    def _follow_selection(self) -> None:
        for tool in self._needing_rows:
            tool.setEnabled(self.grid.selectionModel().hasSelection())

    def _edit(self) -> None:
        if self._book and (rows := self.selected()):
            self._ask(self._book, rows[0], self._book.cells(rows[0].value))

    def _ask(self, book: Book[Any], saved: Saved[Any] | None, cells: Cells) -> None:
        fields = {each.key: field_for(each, cells[each.key], book.names.offered()) for each in self._columns}
        rows: list[Row] = [Label(self._table.about, "muted", wrap=True)]
        for each in self._columns:
            field = fields[each.key]
            field.input.setAccessibleName(translated(each.heading))
            field.input.setEnabled(not (each.fixed and saved))
            rows.append((translated(each.heading), field.around or field.input))

        def submit(form: Form) -> None:
            typed = {key: field.cell() for key, field in fields.items()}

            def plan(_: object) -> tuple[Book[Any], Plan[Any]]:
                fresh = self._fresh()
                return fresh, fresh.edit(saved, typed)

            self._session.background.start(
                plan,
                then=lambda made: self._save(form, *made),
                failed=form.fail,
                owner=form,
            )

        verb = self.tr("Xem trước…") if isinstance(book, Rules) else self.tr("Lưu")
        Form(self, self._table.title, verb, rows, submit)

    def _save(self, form: Form, book: Book[Any], plan: Plan[Any]) -> None:
        if plan.notes or book.has_preview(plan):
            last_look = confirm(form, self._session, book, plan, self.tr("Lưu"))
            last_look.accepted.connect(form.succeed)
            last_look.rejected.connect(partial(form.go.setEnabled, True))
        else:
            form.save(self._session, lambda _: book.save(plan))

    def _remove(self) -> None:
        rows = self.selected()

        def ask(book: Book[Any]) -> None:
            try:
                plan = book.remove(rows)
            except UserError as error:
                dialogs.tell(self, explain(error))
            else:
                self._confirm_rows(book, plan, rows, self.tr("Xóa {count} dòng").format(count=len(rows)))

        self._with_book(ask)

    def _take(self, paths: list[Path]) -> None:
        if len(paths) > 1:
            dialogs.tell(self, self.tr("Mỗi lần chỉ nhập được một tệp."))
        elif self._table.book is Destinations:
            self._take_destinations(paths[0])
        else:
            self.propose(lambda book: book.take(paths[0]), self.tr("Nhập"))

    def _take_destinations(self, path: Path) -> None:
        def take(same: list[Namesake]) -> None:
            self.propose(lambda book: book.take(path, same), self.tr("Nhập"))

        self._session.background.start(
            lambda _: Destinations(self._session.workspace).namesakes(path),
            then=lambda found: ask_namesakes(self, found, take) if found else take([]),
            title=self.tr("Đang đọc bảng"),
            owner=self,
        )

    def _take_offer(self) -> None:
        self.propose(lambda book: book.offer(), self.tr("Lưu"))

    def _confirm_rows(self, book: Book[Any], plan: Plan[Any], rows: Sequence[Saved[Any]], verb: str) -> None:
        grid = self._make_grid()
        grid.show_rows(self._lines_of(book, rows[:_LISTED_BEFORE_SAVING]))
        grid.setFixedHeight(140 if book.has_preview(plan) or len(rows) < 3 else 300)
        grid.setMinimumWidth(min(1240, 220 * len(self._listed)))
        confirm(self, self._session, book, plan, verb, grid)

    def _export(self, path: Path) -> None:
        def work(_: object) -> None:
            book = self._fresh()
            assert isinstance(book, Exchanged)
            book.export(path)

        done = self.tr("Đã xuất ra {name}").format(name=path.name)
        self._session.background.start(work, then=lambda _: self._session.notified.emit(done), essential=True)
