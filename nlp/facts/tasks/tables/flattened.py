"""The tasks of a table that has lost its cells, as one copied from a web page has.

Its heads still stand first, and each row is still some work, then those in charge and a time, on one line or several.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from nlp.extraction import Excerpt, Task, Timing
from nlp.facts.lines import between
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.facts.tasks.tables.tables import DITTO, HEADS, TIME_CELL
from nlp.text.patterns import spelt

_FIRST_HEAD = spelt(r"(?:s?tt|số tt)\b|(?:tên )?(?:nhiệm vụ|nội dung)(?: \w+){0,3}(?:$| (?:cơ quan|đơn vị))")
_AFTER_THE_TABLE = spelt(r"nơi nhận|ghi chú:|trên đây là")
_SERIAL = re.compile(r"(?<!\S)(\d{1,2})(?:\.\d{1,2})?\.?(?=\s+[^\W\d])")
_COUNTS = spelt(r"(?:tháng|ngày|quý|số|án|điều|khoản|mục|lớp|cấp|mức độ|vực)\s$")
_LEADS_UP = spelt(
    r"(?:[,;:(]|\b(?:và|của|với|các|cho|thuộc|trình|do|tại|về|gửi|cáo|mưu|tịch|đốc|trưởng|phòng|bộ|sở|ban|cục|tâm|trực"
    r"|viên|ngày|tháng|năm|trước|giao))$"
)
_WORD = re.compile(r"(?<!\S)\w")
_LONGEST_HEADS = 260  # characters
_LONGEST_ROW = 2500


class FlatTable(Struct, frozen=True):
    start: int
    body: int  # where its rows start
    end: int
    roles: tuple[str, ...]  # of its columns, in order
    time_head: str
    has_starts: bool  # a column "Bắt đầu" comes before that of the deadline


def find_flat_tables(prose: Prose, items: Sequence[Item]) -> list[FlatTable]:
    """Returns the stretches outside any table that open with the heads of a table of tasks."""
    tables: list[FlatTable] = []
    for item in items:
        if (
            item.cell
            or (tables and item.start < tables[-1].end)
            or not _FIRST_HEAD.match(prose.low, item.start, item.end)
        ):
            continue
        reach = min(item.start + _LONGEST_HEADS, items[-1].end)
        serial = _SERIAL.search(prose.low, item.start, reach)
        heads = list(HEADS.finditer(prose.low, item.start, serial.start() if serial else reach))
        roles = tuple(dict.fromkeys(head.lastgroup or "" for head in heads))
        is_prose = heads and any(mark in prose.low[item.start : heads[-1].end()] for mark in ".:")
        if "lead" in roles and len(roles) > 2 and not is_prose:
            body = max(next(head.end() for head in heads if head.lastgroup == role) for role in roles)
            time_head = next((f"{head[0]} hoàn thành" for head in heads if head["time"]), "")
            ends = (each.start for each in between(prose.items, item.end, items[-1].end) if _ends_table(prose, each))
            has_starts = "bắt đầu" in prose.low[item.start : heads[-1].end()]
            tables.append(FlatTable(item.start, body, next(ends, items[-1].end), roles, time_head, has_starts))
    return tables


def opens_time_cell(prose: Prose, position: int) -> bool:
    """Whether a date in a flat table is a cell of its own, and no part of the words of the work."""
    line = prose.text.rfind("\n", max(position - len("Hoàn thành trước "), 0), position)
    return line >= 0 or prose.text[position].isupper() or not _LEADS_UP.search(prose.low, position - 20, position - 1)


def _ends_table(prose: Prose, item: Item) -> bool:
    is_a_heading = item.style in ("part", "article") or (
        item.style == "roman" and "tổ chức thực hiện" in prose.low[item.start : item.end]
    )
    return bool(is_a_heading or item.cell or _AFTER_THE_TABLE.match(prose.low, item.start))


class FlatTableReader:
    def __init__(self, prose: Prose, parties: Parties, deadlines: Sequence[Timing]) -> None:
        self._prose, self._parties, self._deadlines = prose, parties, deadlines

    def tasks(self, table: FlatTable) -> Iterator[Task]:
        above: Sequence[Timing] = ()
        for start, end in self._rows(table):
            cells = list(self._naming_cells(start, end))
            if not cells:
                continue
            lead, supporting = cells[0], tuple(party for cell in cells[1:] for party in cell)
            if "supporting" not in table.roles:
                lead, supporting = (*lead, *supporting), ()
            work = self._prose.excerpt(start, max(lead[0].start - 1, start))
            time_is_last = "time" in table.roles[table.roles.index("lead") :]
            deadlines = between(self._deadlines, lead[0].start if time_is_last else start, end)
            if table.has_starts:
                deadlines = deadlines[1:]
            if not deadlines and any(DITTO.fullmatch(line) for line in self._prose.low[start:end].split("\n")):
                deadlines = above
            above = deadlines
            for deadline in deadlines or (None,):
                yield Task(start, end, work, lead, supporting, timing=deadline)

    def _rows(self, table: FlatTable) -> Iterator[tuple[int, int]]:
        """Rows are told by their serial numbers, which count up. With none, a row ends with its time."""
        low, starts, last = self._prose.low, [], 0
        for serial in _SERIAL.finditer(low, table.body, table.end):
            number = int(serial[1])
            follows = number in (1, last + 1) or (number == last and "." in serial[0].rstrip("."))
            opens_line = self._prose.text[serial.start() - 1] == "\n"
            is_a_count = not opens_line and _COUNTS.search(low, serial.start() - 8, serial.start())
            if (follows or opens_line) and not is_a_count and self._prose.text[serial.end() + 1].isupper():
                starts.append((serial.start(), serial.end() + 1))
                last = number
        if not starts:
            items = between(self._prose.items, table.body, table.end)
            ends = [table.body, *(item.end for item in items if TIME_CELL.match(low, item.start))]
            starts = [(end, min(end + 1, table.end)) for end in ends]
        for (_, start), (end, _) in zip(starts, [*starts[1:], (table.end, table.end)], strict=True):
            if end == table.end and table.roles[-1] == "time":  # what follows the last row is prose again
                time = TIME_CELL.search(low, start, end)
                end = low.index("\n", time.start()) if time else end
            yield start, start + len(low[start : min(end, start + _LONGEST_ROW)].rstrip())

    def _naming_cells(self, start: int, end: int) -> Iterator[tuple[Excerpt, ...]]:
        """Yields the parties of each cell that holds only names. The first cell is the work, whatever it names."""
        text, low = self._prose.text, self._prose.low
        edges = [at for word in _WORD.finditer(text, start + 1, end) if self._opens_cell(at := word.start())]
        lines = [at for at in edges if text[at - 1] == "\n" and self._parties.names.is_public(at)]
        if lines:  # the cells have kept their own lines, so the names in the work's line are part of the work
            edges = [at for at in edges if at >= lines[0]]
        for first, last in zip(edges, [*edges[1:], end], strict=False):
            named = None if TIME_CELL.match(low, first) else self._parties.at(first, last)
            if named and (named.verb is None or named.verb in ("chủ trì", "phối hợp") or text[first - 1] == "\n"):
                yield named.parties

    def _opens_cell(self, position: int) -> bool:
        """A cell opens a line, or is a name or a time with a capital letter that no word leads up to."""
        text, low = self._prose.text, self._prose.low
        if text[position].islower():
            return False
        is_a_time = TIME_CELL.match(low, position) is not None
        before = low[max(position - 20, 0) : position].rstrip("-+ ")
        if text[position - 1] == "\n" or text[position - 3 : position] == "\n- ":
            return is_a_time or not before.rstrip().endswith((",", ";", " và", " các"))
        if is_a_time:
            return text[position].isupper() or not _LEADS_UP.search(before)
        return not _LEADS_UP.search(before) and self._parties.names.is_public(position)
