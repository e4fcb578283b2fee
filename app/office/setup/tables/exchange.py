"""Tables that go to and come from spreadsheets. A file is taken whole or not at all."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from app.office.reports.spreadsheets import write_csv, write_xlsx
from app.office.setup.tables.book import Book, Cells, Plan
from app.office.setup.tables.columns import YES_OR_NO, Column, items
from app.office.setup.tables.sheets import Line, Sheet, read_sheet
from app.store.rows.routing_tables import Saved, T
from nlp.messages import UserError, joined, say

Result = TypeVar("Result")
_FAULTS_NAMED = 12
_OVERWRITTEN_NAMED = 40
_WIDTHS = {"choice": 13, "number": 10}
_TICKS = ("x", "✓", "✔")
_OUR_ID = re.compile(r"[a-z]+[-:][a-z0-9:@/-]+")  # "rule-3d65451e", "so-y-te@15"; an office's own "Mã" is "01" or "KT"


class Exchanged(Book[T]):
    def export(self, path: Path) -> None:
        """As CSV or XLSX, by the path's suffix."""
        rows = [list(self.cells(row.value).values()) for row in self.rows]
        if path.suffix.lower() == ".csv":
            write_csv(path, [column.heading for column in self.columns], rows)
        else:
            write_xlsx(path, {each.heading: _WIDTHS.get(each.kind, 34) for each in self.columns}, rows, sheet="Văn Thư")

    def take(self, path: Path) -> Plan[T]:
        """The file's rows are added or replace their twins. Nothing is removed."""
        return self._plan(read_sheet(path, self.columns))

    def _plan(self, sheet: Sheet) -> Plan[T]:
        ticked = {key for line in sheet.lines for key, cell in line.cells.items() if cell.casefold() in _TICKS}
        first_lines: dict[object, int] = {}

        def take_line(line: Line) -> tuple[Saved[T] | None, Saved[T]]:
            old, cells = self._twin(self._said(line.cells, ticked))
            new = self.edited(old, cells)
            first = first_lines.setdefault(self._identity(new.value), line.number)
            if first != line.number:
                raise UserError(say("Trùng với dòng {number}.", number=first))
            first = first_lines.setdefault(self.table.key_of(new.value), line.number)
            if first != line.number:
                raise UserError(say("Cùng mã với dòng {number}. Ở dòng mới, hãy để trống cột “Mã”.", number=first))
            return old, new

        taken = each_line(sheet.lines, take_line)
        changes = [(old, new) for old, new in taken if old != new]
        added = sum(old is None for old, _ in changes)
        summary = say(
            "Thêm {added} dòng, sửa {changed} dòng; {same} dòng đã có sẵn như trong tệp.",
            added=added,
            changed=len(changes) - added,
            same=len(taken) - len(changes),
        )
        notes = (note for old, new in changes for note in self.notes(new.value, old.value if old else None))
        opening = (summary, *self._overwritten(changes), *unused_columns(sheet))
        return Plan(tuple(new for _, new in changes), notes=(*opening, *dict.fromkeys(notes)))

    def _overwritten(self, changes: list[tuple[Saved[T] | None, Saved[T]]]) -> list[str]:
        """Names each stored row that would lose something, with the columns in which it would."""
        named = []
        for old, new in changes:
            before, after = self.cells(old.value) if old else {}, self.cells(new.value)
            lost = [each.heading for each in self.columns if _loses(each, before.get(each.key, ""), after[each.key])]
            if lost:
                named.append(joined("", (before[self.columns[0].key], " (", joined(", ", lost), ")")))
        if not named:
            return []
        more = ["…"] if len(named) > _OVERWRITTEN_NAMED else []
        return [say("Sẽ ghi đè: {rows}.", rows=joined("; ", [*named[:_OVERWRITTEN_NAMED], *more]))]

    def _said(self, cells: Cells, ticked: set[str]) -> Cells:
        """A blank number or choice says nothing, except in a column of ticks, where it says no."""
        said = dict(cells)
        key = said.get("id")
        if key and not _OUR_ID.fullmatch(key) and not self._with_id(key):
            del said["id"]
        for column in self.columns:
            if column.kind in ("key", "number", "choice") and said.get(column.key) == "":
                del said[column.key]
                if column.key in ticked and column.choices is YES_OR_NO:
                    said[column.key] = column.written(False)
        return said

    def _twin(self, cells: Cells) -> tuple[Saved[T] | None, Cells]:
        """The stored row that a line stands for, and the cells to lay over it."""
        return self._with_id(cells.get("id")), cells

    def _with_id(self, key: str | None) -> Saved[T] | None:
        return next((row for row in self.rows if self.table.key_of(row.value) == key), None)

    def _identity(self, value: T) -> object:
        """What no two rows may share, apart from their ids."""
        return value


def _loses(column: Column, before: str, after: str) -> bool:
    if column.kind in ("list", "subjects"):
        return not set(items(before)) <= set(items(after))
    return before not in ("", after)


def each_line(lines: Iterable[Line], take: Callable[[Line], Result]) -> list[Result]:
    """Raises one UserError that names the bad rows, so that they can all be mended at once."""
    taken, faults = [], []
    for line in lines:
        try:
            if line.fault:
                raise UserError(line.fault)
            taken.append(take(line))
        except UserError as error:
            faults.append(say("Dòng {number}: {fault}", number=line.number, fault=error))
    if faults:
        refusal = say("Chưa nhập dòng nào, vì tệp có {count} dòng cần sửa.", count=len(faults))
        more = ["…"] if len(faults) > _FAULTS_NAMED else []
        raise UserError(joined("\n", [refusal, *faults[:_FAULTS_NAMED], *more]))
    return taken


def unused_columns(sheet: Sheet) -> list[str]:
    return [say("Không dùng đến các cột: {names}.", names="; ".join(sheet.unused))] if sheet.unused else []
