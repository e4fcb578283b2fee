"""An attached workbook as a Document. Only the sheets that give work are read: the dates in data bind nobody."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from nlp.document import Document
from nlp.facts.tasks.tables.tables import HEADS
from nlp.messages import UserError, say
from nlp.reading import failures, legacy, limits
from nlp.reading.flow.content import Content, Line, Node, Table, table_from_spans
from nlp.reading.flow.finishing import finish_text
from nlp.reading.sheets import Row, Sheet, Spans, sheets_of
from nlp.records import replace
from nlp.text.patterns import lowered, spelt

_OF_DUTY = spelt(r"\b(?:nhiệm vụ|công việc|hạn|hoàn thành)\b")  # a ledger too has "Nội dung" and "Thời gian"
_BY_A_DAY = spelt(r"\b(?:trước|chậm nhất|hạn (?:nộp|gửi|báo cáo))\b[^.;\n]{0,25}?\d ?(?:/|tháng) ?\d")
_SERIAL_HEAD = spelt(r"(?:s|số\s)?tt$")
_SIGNING = spelt(r"[^,\d]{0,30}, ?ngày[\s\d.…]*tháng|người lập\b|nơi nhận ?:")
_LONGEST_HEAD = 70  # characters
_TOP_ROWS = 30  # among which a table of tasks starts


def read_task_sheets(data: bytes) -> Document | None:
    """Returns None where no sheet gives work. Each one that does counts as a page. Raises UnreadableFile."""
    body: list[Node] = []
    cut: dict[int, str] = {}
    cells_left = limits.WORKBOOK_CELLS
    try:
        for page, (sheet, rows, is_whole) in enumerate(_with_work(data)):
            kept = _within(iter(rows), cells_left)[0]
            cells_left -= sum(len(cells) for _, cells in kept)
            body += _nodes(kept, sheet.spans())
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
    for sheet in sheets_of(data):
        rows, is_whole = _within(sheet.rows, limits.WORKBOOK_CELLS)
        texts = iter(legacy.repair([text for _, cells in rows for text in cells.values()]))
        rows = [(number, {each: unicodedata.normalize("NFC", next(texts)) for each in cells}) for number, cells in rows]
        dated = [row for row in rows if any(_BY_A_DAY.search(lowered(text)) for text in row[1].values())]
        if any(_heads_tasks(cells.values()) for _, cells in rows[:_TOP_ROWS]) or any(
            len(cells) > 1 for _, cells in dated
        ):
            yield sheet, rows, is_whole
        elif dated:  # a form or a list, with a note on when to send it
            yield sheet, dated, True


def _within(rows: Iterator[Row], most_cells: int) -> tuple[list[Row], bool]:
    """Returns the first rows, and whether they are all."""
    taken: list[Row] = []
    for row in rows:
        most_cells -= len(row[1])
        if most_cells < 0:
            return taken, False
        taken.append(row)
    return taken, True


def _heads_tasks(cells: Iterable[str]) -> bool:
    short = (" ".join(lowered(cell).split()) for cell in cells if len(cell) <= _LONGEST_HEAD)
    heads = [head for head in map(HEADS.search, short) if head]
    roles = {head.lastgroup for head in heads}
    return len(roles) > 1 and ("lead" in roles or any(_OF_DUTY.search(head.string) for head in heads))


def _nodes(rows: Sequence[Row], spans: Spans) -> Iterator[Node]:
    """A table runs from its heads to its last full row. The titles, notes and signatures around it are paragraphs."""
    starts = [place for place, row in enumerate(rows) if _has(row, _SERIAL_HEAD)]
    heads = next((place for place, (_, cells) in enumerate(rows) if _heads_tasks(cells.values())), 0)
    if not any(start <= heads for start in starts):
        starts.insert(0, heads)
    yield from _lines(rows[: starts[0]])
    for start, after in pairwise([*starts, len(rows)]):
        end = next((place for place in range(start, after) if _has(rows[place], _SIGNING)), after)
        while end > start and len(rows[end - 1][1]) == 1 and not _is_under_a_merge(rows[end - 1][0], spans):
            end -= 1
        yield _table(rows[start:end], spans)
        yield from _lines(rows[end:after])


def _has(row: Row, opening: re.Pattern[str]) -> bool:
    return any(opening.match(lowered(text.strip())) for text in row[1].values())


def _is_under_a_merge(number: int, spans: Spans) -> bool:
    return any(top < number < top + height for (top, _), (height, _) in spans.items())


def _lines(rows: Sequence[Row]) -> list[Node]:
    """The empty line keeps one row from running on into the next."""
    return [Line(f"{text}\n") for _, cells in rows for text in cells.values()]


def _table(rows: Sequence[Row], spans: Spans) -> Table:
    """Without the rows and columns that are empty throughout."""
    numbers, columns = [number for number, _ in rows], sorted({column for _, cells in rows for column in cells})
    covered_until = dict.fromkeys(columns, 0)  # the first row that no merged cell reaches

    def slots(place: int, number: int, cells: dict[int, str]) -> Iterator[tuple[list[Node], int, int]]:
        for column in columns:
            if covered_until[column] <= number:
                height, width = spans.get((number, column), (1, 1))
                under = [each for each in columns if column <= each < column + width]
                covered_until.update(dict.fromkeys(under, number + height))
                content: list[Node] = [Line(cells[column])] if column in cells else []
                yield content, bisect_left(numbers, number + height) - place, len(under)

    return table_from_spans(slots(place, *row) for place, row in enumerate(rows))
