"""What a table tells of its dates that their words do not."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from nlp.extraction import Timing
from nlp.facts.lines import between
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.facts.tasks.tables.tables import TaskTable, doubted
from nlp.grammar.dates import calendar_day

_YEAR_FIRST = re.compile(r"(20\d\d)[-/](\d\d?)[-/](\d\d?)(?:[ t][\d:]+)?")
_NO_DAY = re.compile(r"=.*|#[a-z/0]+[!?]?|\d{5}|\d\d?[-.]\d\d?[-.]\d\d|q[1-4iv]+[/.]20\d\d")


def with_cell_dates(
    found: Sequence[Timing], tables: Sequence[TaskTable], prose: Prose, issued: date | None
) -> list[Timing]:
    """Returns the timings and those that only their column shows to be dates, less those of examples and past work."""
    added = [
        timing for table in tables for cell in _time_cells(table, prose) if (timing := _timing(cell, prose, found))
    ]
    dropped = [(each.start, each.end) for each in added] + [span for table in tables for span in table.examples]
    dropped += [(each.start, each.end) for table in tables for each in _finished(table, prose)]
    replaced = {each.start for start, end in dropped for each in between(found, start, end)}
    timings = [each for each in found if each.start not in replaced]
    timings += (each for each in added if each.day and each.day >= (issued or date.min))
    timings.sort(key=lambda each: each.start)
    return [doubted(each) if prose.item_at(each.start).is_hidden else each for each in timings]


def _finished(table: TaskTable, prose: Prose) -> set[Item]:
    """The items of finished rows, but for a merged cell that reaches another row."""
    items: dict[bool, set[Item]] = {True: set(), False: set()}
    for row in table.rows:
        items[table.is_finished(row, prose)].update(*row.values())
    return items[True] - items[False]


def _time_cells(table: TaskTable, prose: Prose) -> Iterator[Item]:
    """Those of one paragraph, in rows that have some work. A merged one comes once."""
    rows = (table.cells(row) for row in table.rows if not table.is_finished(row, prose))
    yield from {cells["time"][0]: None for cells in rows if "work" in cells and len(cells.get("time", ())) == 1}


def _timing(cell: Item, prose: Prose, found: Sequence[Timing]) -> Timing | None:
    words = prose.low[cell.start : cell.end]
    if written := _YEAR_FIRST.fullmatch(words):
        day = calendar_day(*map(int, written.groups()))
    elif _NO_DAY.fullmatch(words) and (words.startswith("=") or not between(found, cell.start, cell.end)):
        day = None
    else:
        return None
    return Timing(cell.start, cell.end, 1.0, 0.0, 0.0, day or date.max, unclear=day is None)
