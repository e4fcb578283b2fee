"""The tasks of a plan's tables, where each row has some work, those in charge and a time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from nlp.extraction import Excerpt, Task, Timing
from nlp.facts.lines import between
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.facts.tasks.running.clauses import Clauses
from nlp.facts.tasks.tables.titles import owners, titled
from nlp.records import replace
from nlp.text.patterns import spelt

HEADS = spelt(  # a column's role is the name of the group that matches
    r"(?P<time>thời hạn|tiến độ|thời gian|thời điểm|hạn (?:hoàn thành|xử lý|báo cáo)|lộ trình|kết thúc"
    r"|^(?:ngày )?hoàn thành)"
    r"|(?P<lead>(?:(?:cơ quan|đơn vị)(?:(?:, ?|/ ?)(?:đơn vị|cá nhân))? (?:được giao )?)?(?:chủ trì|chịu trách nhiệm)"
    r"|(?:cơ quan|đơn vị)(?:(?:, ?|/ ?)(?:đơn vị|cá nhân))? (?:thực hiện|tham mưu|soạn thảo|đầu mối|phụ trách|báo cáo"
    r"|trình|xây dựng|chuẩn bị|triển khai|được giao)"
    r"|phân công|trách nhiệm|người thực hiện|đầu mối)"
    r"|(?P<supporting>(?:(?:cơ quan|đơn vị)(?:(?:, ?|/ ?)(?:đơn vị|cá nhân))? )?phối hợp)"
    r"|(?P<work>nhiệm vụ|nội dung|công việc|hoạt động|giải pháp|tên (?:đề án|văn bản|chương trình))"
)
_HELPERS = spelt(r"(?:(?<=\))[;,] |(?<=\n))(?P<names>[^()\n]+) \(phối hợp\)")  # Sở Y tế (chủ trì)[; các xã (phối hợp)]
_OF_PROCEDURES = spelt(
    r"^(?:tên|mã(?: số)?) (?:thủ tục|tthc)|lệ phí|^(?:các )?bước|^trình tự|thời (?:hạn|gian) giải quyết"
)
TIME_CELL = spelt(
    r"(?:(?:quý|quí) (?:[ivx]+|\d)\b|tháng \d|năm 20|(?:từ|trước|trong) (?:ngày|tháng|quý|năm|\d)|(?:hằng|hàng) (?:năm"
    r"|tháng|quý)"
    r"|thường xuyên|giai đoạn 20|ngày \d|\d{1,2}/\d|20\d\d\b)"
)
THE_END = spelt(r"hoàn thành|kết thúc")
DITTO = spelt(r"-? ?(?:nt|như trên) ?-?")
_SERIAL_HEAD = spelt(r"(?:s|số )?tt")
_SUBHEAD = spelt(r"(?:(?:cơ quan|đơn vị) )?(?:chủ trì|phối hợp)|bắt đầu|kết thúc")
_LIMIT = spelt(r"\b(?:hạn|xong|trước|chậm nhất|mốc)\b")
_STATE_HEAD = spelt(r"tình trạng|trạng thái|tình hình|^đánh giá|^kết quả thực hiện")
_FINISHED = spelt(  # but not "Đã hoàn thành dự thảo"
    r"(?P<past>đã )?(?:hoàn thành|hoàn tất|(?:thực hiện |xử lý )?xong|(?<=đã )thực hiện)"
    r"(?:[ ,(]+(?:(?:đúng|trước|trong|quá|trễ) (?:thời )?hạn|đúng tiến độ|100 ?%|(?:ngày |tháng )?\d+/[\d/]+)\)?)*\.?"
)
_UNFINISHED = spelt(r"(?:chưa|đang) ")
_EXAMPLE = spelt(r"\(?(?:dòng )?(?:ví dụ|vd)(?: \d| minh họa| mẫu)? ?(?:[:)]|\.?$)")
_ASKED = 0.4  # a probability at which a date is asked about, and not entered
_HEAD_ROWS = 3
_LONGEST_HEAD = 70  # characters

Row = dict[int, list[Item]]  # the items of each cell, by column


class TaskTable(Struct, frozen=True):
    columns: dict[str, int]  # by role
    headed: list[int]  # all the columns that have a head or a role, in order
    time_head: str
    rows: list[Row]
    start: int
    end: int
    owners: tuple[Excerpt, ...] = ()  # whose work it all is, where no column says
    examples: tuple[tuple[int, int], ...] = ()  # the ends of the cells that only show how to fill it in
    states: tuple[int, ...] = ()  # the columns that tell how far the work has come

    def role_of(self, column: int) -> str | None:
        """A scan's lines shift from page to page, so a column with no head is the nearest that has one."""
        nearest = min(self.headed, key=lambda each: abs(each - column))
        return next((role for role, each in self.columns.items() if each == nearest), None)

    def cells(self, row: Row) -> dict[str, list[Item]]:
        """Returns a row's cells by role."""
        shifted = {role: row[column] for column in sorted(row, reverse=True) if (role := self.role_of(column))}
        return shifted | {role: row[column] for role, column in self.columns.items() if column in row}

    def is_finished(self, row: Row, prose: Prose) -> bool:
        """Whether a cell says that the work is done. Outside `states`, a bare "Hoàn thành" is what is asked for."""
        said = {column: _FINISHED.fullmatch(prose.low, cell[0].start, cell[-1].end) for column, cell in row.items()}
        is_done = any(each["past"] or (at in self.states and "/" not in each[0]) for at, each in said.items() if each)
        return is_done and not any(_UNFINISHED.match(prose.low, cell[0].start) for cell in row.values())


def find_tables(prose: Prose, parties: Parties, items: Sequence[Item]) -> list[TaskTable]:
    """Returns the tables whose heads say that they share work out, each with its rest on later pages."""
    tables: list[TaskTable] = []
    for number, group in groupby(items, lambda item: item.cell.table if item.cell else None):
        if number is None:
            continue
        cells = list(group)
        rows, start, end = _rows(cells), cells[0].start, cells[-1].end
        if table := _headed(prose, parties, rows, start, end):
            if "lead" not in table.columns:
                first = max(cell[0].start for cell in table.rows[0].values())
                above = between(prose.items, tables[-1].end if tables else 0, first)
                table = replace(table, owners=owners(prose, parties, above, start))
            tables.append(table)
        elif tables and start - tables[-1].end < _LONGEST_HEAD and _width(rows) == _width(tables[-1].rows):
            tables[-1] = replace(tables[-1], rows=[*tables[-1].rows, *rows], end=end)
    return [_without_examples(prose, table) for table in tables]


def doubted(timing: Timing) -> Timing:
    """Returns it as one to ask about."""
    return replace(timing, deadline=min(timing.deadline, _ASKED), own=0.0, meeting=min(timing.meeting, _ASKED))


def _without_examples(prose: Prose, table: TaskTable) -> TaskTable:
    """A row is one if it opens with "Ví dụ", if a cell says no more, or if a row that says no more is over it."""
    rows, examples, is_announced = [], [], False
    for row in table.rows:
        marks = {column: _EXAMPLE.match(prose.low, cell[0].start, cell[-1].end) for column, cell in row.items()}
        is_marked = any(
            mark and (column <= table.columns.get("work", 0) or mark.end() == row[column][-1].end)
            for column, mark in marks.items()
        )
        if is_marked or is_announced:
            examples += [(cell[0].start, cell[-1].end) for cell in row.values()]
        else:
            rows.append(row)
        is_announced = is_marked and len(row) == 1
    return replace(table, rows=rows, examples=tuple(examples))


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


def _headed(prose: Prose, parties: Parties, rows: list[Row], start: int, end: int) -> TaskTable | None:
    """The heads say what each column is for. Where they use other words, its cells do."""
    columns: dict[str, int] = {}
    heads: dict[int, str] = {}
    body = 0
    for number, row in enumerate(rows[:_HEAD_ROWS]):
        words = {column: prose.low[cell[0].start : cell[-1].end].replace("\n", " ") for column, cell in row.items()}
        words = {column: head for column, head in words.items() if len(head) <= _LONGEST_HEAD}
        if not body and any(map(_OF_PROCEDURES.search, words.values())):
            return None
        found = {column: HEADS.search(head) for column, head in words.items()}
        roles = {column: head.lastgroup for column, head in found.items() if head and head.lastgroup}
        if "lead" in columns and not any(map(_SUBHEAD.fullmatch, words.values())):
            break
        is_numbered = any(map(_SERIAL_HEAD.fullmatch, words.values()))
        if len(set(roles.values())) + is_numbered < 2 or not roles:
            continue
        body, heads = number + 1, heads | words
        shown = {role for column, role in roles.items() if not row[column][0].is_hidden}
        for column, role in roles.items():
            if row[column][0].is_hidden and role in shown:
                continue
            if role not in columns or (role == "time" and THE_END.search(words[column])):
                columns[role] = column
    if not body or body == len(rows):
        return None
    headed, rows = [column for row in rows[:body] for column in row], rows[body:]
    columns |= _by_content(prose, parties, rows, columns, heads)
    if "lead" not in columns and not {"work", "time"} <= columns.keys():
        return None
    time_head = heads.get(columns.get("time", -1), "")
    time_head = time_head if time_head.startswith("thời") else "thời gian hoàn thành"
    states = tuple(column for column, head in heads.items() if _STATE_HEAD.search(head))
    return TaskTable(columns, sorted({*headed, *columns.values()}), time_head, rows, start, end, states=states)


def _by_content(
    prose: Prose, parties: Parties, rows: list[Row], columns: dict[str, int], heads: dict[int, str]
) -> dict[str, int]:
    """Returns the columns of the time and the lead where the heads left them open, by what their cells hold."""
    others = [column for column in range(_width(rows) + 1) if column not in columns.values()]
    times = [column for column in others if _mostly(rows, column, lambda cell: _is_a_time(prose, cell))]
    found = {}
    if "time" in columns:
        after = columns["time"] + 1  # one head may stand over the start and the end
        found["time"] = after if after in times and after not in heads else columns["time"]
    elif limits := [column for column in times if _LIMIT.search(heads.get(column, ""))]:
        found["time"] = limits[-1]
    if found and "lead" not in columns:
        naming = [column for column in others if _mostly(rows, column, lambda cell: _is_a_party(parties, cell))]
        if naming:  # those before the work are more often whom it is about
            found["lead"] = next((column for column in naming if column > columns.get("work", 0)), naming[0])
    return found


def _mostly(rows: list[Row], column: int, holds: Callable[[list[Item]], bool]) -> bool:
    """Whether it is true of most of a column's cells. The titles of sections are not counted."""
    full = [row for row in rows if len(row) > 2]
    return 2 * sum(column in row and holds(row[column]) for row in full) > len(full)


def _is_a_party(parties: Parties, cell: list[Item]) -> bool:
    named = parties.at(cell[0].text_start, cell[-1].end)
    return named is not None and named.public and named.verb is None


def _is_a_time(prose: Prose, cell: list[Item]) -> bool:
    return TIME_CELL.match(prose.low, cell[0].text_start) is not None


class TableReader:
    def __init__(self, prose: Prose, parties: Parties, clauses: Clauses, deadlines: Sequence[Timing]) -> None:
        self._prose, self._parties, self._clauses, self._deadlines = prose, parties, clauses, deadlines

    def tasks(self, table: TaskTable, *, may_be_anothers: bool) -> Iterator[Task]:
        """Yields a task for each row. A row that names nobody is the task of the body that heads its section.

        Each of several sheets `may_be_anothers`, under a name such as "SYT", so such a row's date is then in doubt.
        """
        section = table.owners
        above: tuple[Excerpt, ...] = ()
        for row in table.rows:
            cells = table.cells(row)
            longest = max(row.values(), key=lambda cell: cell[-1].end - cell[0].start)
            if not cells.keys() & {"lead", "time"} or len(row) == 1:
                if named := titled(self._prose, self._parties, longest[0]):
                    section = named
                    continue
                heading = next(self._clauses.of(longest[0].text_start, longest[0].end))
                if heading.form in ("heading", "request") or any(cell[0].style == "roman" for cell in row.values()):
                    section = heading.lead or table.owners
                    continue
            lead, helpers = self.in_charge(cells.get("lead", []))
            lead = above if len(lead) == 1 and DITTO.fullmatch(self._prose.low, lead[0].start, lead[0].end) else lead
            above = lead
            if table.is_finished(row, self._prose):
                continue
            supporting = (*helpers, *self.in_charge(cells.get("supporting", []))[0])
            work = cells.get("work", longest)
            timed = cells.get("time", work)
            deadlines = between(self._deadlines, timed[0].start, timed[-1].end)
            if may_be_anothers and not (section or "lead" in table.columns):
                deadlines = [each if each.unclear or not each.day else doubted(each) for each in deadlines]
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
            if helps_only := _HELPERS.search(self._prose.low, start, end):
                supporting += self._parties.lists.members(*helps_only.span("names"))
                end = helps_only.start()
            clause = next(self._clauses.of(start, end))
            if clause.lead:
                helps = self._prose.low.startswith("phối hợp", clause.work) and bool(lead)
                (supporting if helps else lead).extend(clause.lead)
            elif not clause.supporting and any(map(str.isalpha, self._prose.text[start:end])):
                lead += self._parties.lists.members(start, end)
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
