"""The tasks of a plan's tables, where each row has some work, those in charge and a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from nlp.extraction import Excerpt, Task, Timing
from nlp.facts.lines import between
from nlp.facts.tasks.clauses import Clauses
from nlp.facts.tasks.parties import Parties
from nlp.facts.tasks.prose import Item, Prose
from nlp.text.patterns import spelt

HEADS = spelt(  # a column's role is the name of the group that matches
    r"(?P<time>thời hạn|tiến độ|thời gian|thời điểm|hạn hoàn thành|lộ trình)"
    r"|(?P<lead>(?:(?:cơ quan|đơn vị)(?:(?:, ?|/ ?)(?:đơn vị|cá nhân))? (?:được giao )?)?(?:chủ trì|chịu trách nhiệm)"
    r"|(?:cơ quan|đơn vị)(?:(?:, ?|/ ?)(?:đơn vị|cá nhân))? (?:thực hiện|tham mưu|soạn thảo|đầu mối|phụ trách|báo cáo)"
    r"|phân công|trách nhiệm|người thực hiện)"
    r"|(?P<supporting>(?:(?:cơ quan|đơn vị)(?:(?:, ?|/ ?)(?:đơn vị|cá nhân))? )?phối hợp)"
    r"|(?P<work>nhiệm vụ|nội dung|công việc|hoạt động|giải pháp|tên (?:đề án|văn bản|chương trình))"
)
_HEAD_ROWS = 3
_LONGEST_HEAD = 70  # characters

Row = dict[int, list[Item]]  # the items of each cell, by column


@dataclass(frozen=True, slots=True)
class TaskTable:
    columns: dict[str, int]  # by role
    time_head: str
    rows: list[Row]
    start: int
    end: int


def find_tables(prose: Prose, items: Sequence[Item]) -> list[TaskTable]:
    """Returns the tables whose heads say that they share work out, each with its rest on later pages."""
    tables: list[TaskTable] = []
    for number, group in groupby(items, lambda item: item.cell.table if item.cell else None):
        if number is None:
            continue
        cells = list(group)
        rows, start, end = _rows(cells), cells[0].start, cells[-1].end
        if table := _headed(prose, rows, start, end):
            tables.append(table)
        elif tables and start - tables[-1].end < _LONGEST_HEAD and _width(rows) == _width(tables[-1].rows):
            tables[-1] = replace(tables[-1], rows=[*tables[-1].rows, *rows], end=end)
    return tables


def _rows(items: list[Item]) -> list[Row]:
    """A cell that spans several rows is in each of them."""
    rows: dict[int, Row] = {}
    for item in items:
        assert item.cell
        for row in range(item.cell.row, item.cell.row + item.cell.row_span):
            rows.setdefault(row, {}).setdefault(item.cell.column, []).append(item)
    return [rows[number] for number in sorted(rows)]


def _width(rows: list[Row]) -> int:
    return max((max(row) for row in rows), default=0)


def _headed(prose: Prose, rows: list[Row], start: int, end: int) -> TaskTable | None:
    columns: dict[str, int] = {}
    time_head, body = "", 0
    for number, row in enumerate(rows[:_HEAD_ROWS]):
        heads = {column: prose.excerpt(cell[0].start, cell[-1].end).text for column, cell in row.items()}
        found = {column: HEADS.search(head.lower()) for column, head in heads.items() if len(head) <= _LONGEST_HEAD}
        roles = {column: head.lastgroup for column, head in found.items() if head and head.lastgroup}
        if len(set(roles.values())) < 2:
            continue
        body = number + 1
        for column, role in roles.items():
            is_the_end = role == "time" and "hoàn thành" in heads[column].lower()
            if role not in columns or is_the_end:
                columns[role] = column
                time_head = heads[column] if role == "time" else time_head
        if "lead" in columns:
            break
    shares_work = "lead" in columns or {"work", "time"} <= columns.keys()
    return TaskTable(columns, time_head, rows[body:], start, end) if shares_work and body < len(rows) else None


class TableReader:
    def __init__(self, prose: Prose, parties: Parties, clauses: Clauses, deadlines: Sequence[Timing]) -> None:
        self._prose, self._parties, self._clauses, self._deadlines = prose, parties, clauses, deadlines

    def tasks(self, table: TaskTable) -> Iterator[Task]:
        """Yields a task for each row. A row that names nobody is the task of the body that heads its section."""
        section: tuple[Excerpt, ...] = ()
        for row in table.rows:
            cells = {role: row[column] for role, column in table.columns.items() if column in row}
            longest = max(row.values(), key=lambda cell: cell[-1].end - cell[0].start)
            if not cells.keys() & {"lead", "time"} or len(row) == 1:
                heading = next(self._clauses.of(longest[0].text_start, longest[0].end))
                if heading.form in ("heading", "request") or any(cell[0].style == "roman" for cell in row.values()):
                    section = heading.lead
                    continue
            lead, helpers = self.in_charge(cells.get("lead", []))
            supporting = (*helpers, *self.in_charge(cells.get("supporting", []))[0])
            work = cells.get("work", longest)
            timed = cells.get("time", work)
            deadlines = between(self._deadlines, timed[0].start, timed[-1].end)
            if lead or section or deadlines:
                start = min(cell[0].start for cell in row.values() if cell[0].start >= work[0].start)
                end = max(cell[-1].end for cell in row.values())
                words = self._prose.excerpt(work[0].text_start, work[-1].end)
                for deadline in deadlines or (None,):
                    yield Task(start, end, words, lead or section, supporting, timing=deadline)

    def in_charge(self, cell: Sequence[Item]) -> tuple[tuple[Excerpt, ...], tuple[Excerpt, ...]]:
        """Returns those that a cell names, and apart from them those that it says are to help."""
        lead: list[Excerpt] = []
        supporting: list[Excerpt] = []
        for start, end in self._entries(cell):
            clause = next(self._clauses.of(start, end))
            if clause.lead:
                helps = self._prose.low.startswith("phối hợp", clause.work) and bool(lead)
                (supporting if helps else lead).extend(clause.lead)
            elif not clause.supporting and any(map(str.isalpha, self._prose.text[start:end])):
                lead += self._parties.listed(start, end)
            supporting += clause.supporting
        return tuple(lead), tuple(supporting)

    def _entries(self, cell: Sequence[Item]) -> list[tuple[int, int]]:
        """A narrow cell breaks a name over its lines, so a line starts an entry only if a name starts there."""
        entries: list[tuple[int, int]] = []
        for item in cell:
            if entries and item.style is None and self._parties.at(item.start, cell[-1].end) is None:
                entries[-1] = entries[-1][0], item.end
            else:
                entries.append((item.text_start, item.end))
        return entries
