"""An attached workbook as a Document. Only the sheets that give work are read: the dates in data bind nobody."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise

from nlp.directory.heads import opens_name
from nlp.document import BlockKind, Document
from nlp.facts.tasks.tables.tables import HEADS, THE_END
from nlp.messages import UserError, say
from nlp.reading import failures, limits
from nlp.reading.flow.content import Content, Line, Node, Table, table_from_spans
from nlp.reading.flow.finishing import finish_text
from nlp.reading.sheets import SERIAL_HEAD, Layout, Row, Sheet, Spans, first_rows, sheets_of
from nlp.records import replace
from nlp.text.patterns import lowered, spelt
from nlp.text.spelling import unaccented

_OF_DUTY = spelt(r"\b(?:nhiệm vụ|công việc|chủ trì|hạn)\b")  # a ledger too has "Nội dung" and "Thời gian"
_OF_DATA = spelt(r"(?:nhiệm vụ|nội dung) chi\b(?! tiết)|^số tiền|^họ(?: và|,)? tên|^(?:ngày|năm) sinh")
_DUE = spelt(  # the whole head, unlike "Thời hạn bổ nhiệm"
    r"(?:(?:mốc|thời (?:hạn|gian|điểm)|hạn(?: chót| cuối)?|tiến độ|lộ trình|dự kiến|yêu cầu|phải|(?:ngày )?hoàn thành"
    r"|thực hiện|triển khai|xử lý|báo cáo|nộp|gửi|trình\b.*|ban hành|kết thúc|nhiệm vụ|công việc|\([^)]*\))[ ,/]*)+"
)
_NOTE = spelt(r"\W*(?:ghi chú|lưu ý|chú ý)")
_BY_A_DAY = spelt(r"\b(?:trước|chậm nhất|hạn (?:nộp|gửi|báo cáo))\b[^.;\n]{0,25}?\d ?(?:/|tháng) ?\d")
_SIGNING = spelt(r"[^,\d]{0,30}, ?ngày[\s\d.…]*tháng|người lập\b|nơi nhận ?:")
_TAB_NUMBER = re.compile(r"^\d+\W+")
_SERIAL_DAY = re.compile(r"(?:4[4-9]|5[0-4])\d{3}")  # from 2020 to 2050
_DAY_ZERO = date(1899, 12, 30)
_LONGEST_HEAD = 70  # characters
_TOP_ROWS = 30  # among which a table of tasks starts


def read_task_sheets(data: bytes) -> Document | None:
    """Returns None where no sheet gives work. Each one that does counts as a page. Raises UnreadableFile."""
    body: list[Node] = []
    cut: dict[int, str] = {}
    cells_left = limits.WORKBOOK_CELLS
    try:
        for page, (sheet, rows, is_whole) in enumerate(_with_work(data)):
            kept = first_rows(iter(rows), cells_left)[0]
            cells_left -= sum(len(cells) for _, cells in kept)
            body += _nodes(sheet.name, kept, sheet.layout(kept))
            if not is_whole or len(kept) < len(rows):
                cut[page] = sheet.name
    except (UserError, MemoryError, ImportError):
        raise
    except Exception as error:  # each parser has its own ways of failing on a broken file
        raise failures.damaged() from error
    if not body:
        return None
    warnings = (say("Trang tính “{name}” quá dài nên chưa được đọc hết.", name=name) for name in cut.values())
    return replace(finish_text(Content("workbook", body)), unread_pages=tuple(cut), warnings=tuple(warnings))


def _with_work(data: bytes) -> Iterator[tuple[Sheet, list[Row], bool]]:
    """Yields a sheet, the rows that are to be read, and whether no more of them follow."""
    for sheet in (each for each in sheets_of(data) if each.is_visible):
        rows, is_whole = first_rows(sheet.rows, limits.WORKBOOK_CELLS)
        if any(_heads_tasks(cells.values()) for _, cells in rows[:_TOP_ROWS]):
            yield sheet, rows, is_whole
        elif notes := [(number, {each: cells[each]}) for number, cells in rows for each in _dated_notes(cells)]:
            yield sheet, notes, True


def _dated_notes(cells: dict[int, str]) -> list[int]:
    """Returns the columns of a note on when to send a form or a list. A remark in one of the list's rows is none."""
    is_a_note = len(cells) == 1 or _NOTE.match(lowered(cells[min(cells)]))
    return [column for column, text in cells.items() if is_a_note and _BY_A_DAY.search(lowered(text))]


def _heads_tasks(cells: Iterable[str]) -> bool:
    """Work, a lead and a time are enough. Two of them must speak of duty, and have no heads of data beside them."""
    heads = [" ".join(lowered(cell).split()) for cell in cells if len(cell) <= _LONGEST_HEAD]
    roles = {head: role for head in heads if (role := _role(head))}
    if {"work", "lead", "time"} <= set(roles.values()):
        return True
    roles = {head: role for head, role in roles.items() if role != "time" or _DUE.fullmatch(head)}
    is_of_duty = any(_OF_DUTY.search(head) or ("work" in roles.values() and THE_END.search(head)) for head in roles)
    return len(set(roles.values())) > 1 and is_of_duty and not any(map(_OF_DATA.search, heads))


def _role(head: str) -> str | None:
    if found := HEADS.search(head):
        return found.lastgroup
    return "time" if _OF_DUTY.match(head) and _DUE.fullmatch(head) else None  # Hạn nộp


def _nodes(name: str, rows: Sequence[Row], layout: Layout) -> Iterator[Node]:
    """A table runs from its heads to its last full row. The titles, notes and signatures around it are paragraphs."""
    starts = [place for place, row in enumerate(rows) if _has(row, SERIAL_HEAD)]
    heads = next((place for place, (_, cells) in enumerate(rows) if _heads_tasks(cells.values())), 0)
    if not any(start <= heads for start in starts):
        starts.insert(0, heads)
    yield from _lines(rows[: starts[0]], layout)
    for start, after in pairwise([*starts, len(rows)]):
        end = next((place for place in range(start, after) if _has(rows[place], _SIGNING)), after)
        while end > start and len(rows[end - 1][1]) == 1 and not _is_under_a_merge(rows[end - 1][0], layout.spans):
            end -= 1
        roles = _roles(rows[start:end][:2])
        body = _TAB_NUMBER.sub("", name).strip()
        if roles and "lead" not in roles.values() and opens_name(body, unaccented(body), 0):
            yield Line(f"{body}\n")  # a sheet for each body
        times = [column for column, role in roles.items() if role == "time"]
        yield _table([_with_times(row, times, layout) for row in rows[start:end]], layout)
        yield from _lines(rows[end:after], layout)


def _roles(rows: Sequence[Row]) -> dict[int, str]:
    """Returns what each column is for, by the rows that are heads."""
    heads = (each for row in rows if _heads_tasks(row[1].values()) for each in row[1].items())
    return {column: role for column, text in heads if (role := _role(" ".join(lowered(text).split())))}


def _with_times(row: Row, columns: Iterable[int], layout: Layout) -> Row:
    """In a column of times, a date that has lost its format is a date, and a formula with no result is shown."""
    number, cells = row[0], dict(row[1])
    for column in columns:
        if _SERIAL_DAY.fullmatch(cells.get(column, "")):
            cells[column] = f"{_DAY_ZERO + timedelta(int(cells[column])):%d/%m/%Y}"
        elif formula := layout.unsaved.get((number, column)):
            cells[column] = formula
    return number, cells


def _has(row: Row, opening: re.Pattern[str]) -> bool:
    return any(opening.match(lowered(text.strip())) for text in row[1].values())


def _is_under_a_merge(number: int, spans: Spans) -> bool:
    return any(top < number < top + height for (top, _), (height, _) in spans.items())


def _lines(rows: Sequence[Row], layout: Layout) -> list[Node]:
    """The empty line keeps one row from running on into the next."""
    return [Line(f"{text}\n", _kind(number, each, layout)) for number, cells in rows for each, text in cells.items()]


def _kind(number: int, column: int, layout: Layout) -> BlockKind:
    return "hidden" if number in layout.hidden_rows or column in layout.hidden_columns else "paragraph"


def _table(rows: Sequence[Row], layout: Layout) -> Table:
    """Without the rows and columns that are empty throughout."""
    numbers, columns = [number for number, _ in rows], sorted({column for _, cells in rows for column in cells})
    covered_until = dict.fromkeys(columns, 0)  # the first row that no merged cell reaches

    def slots(place: int, number: int, cells: dict[int, str]) -> Iterator[tuple[list[Node], int, int]]:
        for column in columns:
            if covered_until[column] <= number:
                height, width = layout.spans.get((number, column), (1, 1))
                under = [each for each in columns if column <= each < column + width]
                covered_until.update(dict.fromkeys(under, number + height))
                content: list[Node] = [Line(cells[column], _kind(number, column, layout))] if column in cells else []
                yield content, bisect_left(numbers, number + height) - place, len(under)

    return table_from_spans(slots(place, *row) for place, row in enumerate(rows))
