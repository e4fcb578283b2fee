"""Reads who must do what by when out of a document: its running text, its tables and its annexes."""

from collections.abc import Iterator

from nlp.extraction import Extraction, Task, Timing
from nlp.facts.lines import between
from nlp.facts.procedure.procedure import KIND as PROCEDURE
from nlp.facts.tasks.body import INVITATIONS, body_items, end_of_preamble, only_advises, outside, start_of_proposals
from nlp.facts.tasks.formulas import without_formulas
from nlp.facts.tasks.leads import in_full, with_own_leads, with_readers
from nlp.facts.tasks.parties.parties import Parties
from nlp.facts.tasks.parties.sender import Sender
from nlp.facts.tasks.prose.prose import Item, Prose
from nlp.facts.tasks.running.clauses import Clauses
from nlp.facts.tasks.running.passages import Passages
from nlp.facts.tasks.running.running import RunningText
from nlp.facts.tasks.tables.dates import with_cell_dates
from nlp.facts.tasks.tables.flattened import FlatTable, FlatTableReader, find_flat_tables, opens_time_cell
from nlp.facts.tasks.tables.tables import TableReader, TaskTable, find_tables
from nlp.facts.tasks.timing.binding import (
    may_bind,
    possible_deadlines,
    possible_meetings,
    whoever_is_named,
)
from nlp.facts.tasks.timing.features import Setting
from nlp.facts.tasks.timing.timings import find_timings
from nlp.records import replace


def with_tasks(extraction: Extraction) -> Extraction:
    """Returns the extraction with its tasks and meetings. What describes a procedure gives nobody a task."""
    if extraction.header.kind == PROCEDURE:
        return extraction
    prose = Prose(extraction.document, extraction.start, extraction.end)
    parties = Parties(extraction, prose)
    sender = Sender(extraction.header)
    clauses = Clauses(sender, prose, parties)
    items = body_items(extraction, prose)
    tables, flat_tables = find_tables(prose, parties, items), find_flat_tables(prose, items)
    found = find_timings(extraction, lambda position: _setting(position, prose, tables, flat_tables), prose.flowed)
    found = [timing for timing in found if may_bind(timing, extraction, prose, items)]
    timings = [whoever_is_named(timing, prose, clauses) for timing in found]
    timings = with_cell_dates(timings, tables, prose, extraction.header.issued)
    deadlines, meetings = possible_deadlines(timings), possible_meetings(timings, prose)

    tabled = sorted([(each.start, each.end) for each in tables] + [(each.start, each.end) for each in flat_tables])
    running, in_grids = _by_layout(outside(items, tabled))
    advises = only_advises(extraction, sender, prose)
    orders_from = start_of_proposals(items, prose) if advises else end_of_preamble(items, prose)
    tasks = list(RunningText(prose, Passages(sender, prose, parties, clauses), deadlines, orders_from).tasks(running))
    tasks = with_own_leads(tasks, prose, parties)
    is_one_of_several = extraction.document.format == "workbook" and len(tables) > 1
    for table in tables:
        tasks += TableReader(prose, parties, clauses, deadlines).tasks(table, may_be_anothers=is_one_of_several)
    for flat_table in flat_tables:
        tasks += FlatTableReader(prose, parties, deadlines).tasks(flat_table)
    if extraction.header.kind == "báo cáo":  # it tells of other people's dates, and asks only in so many words
        tasks = [task for task in tasks if task.lead or task.for_readers]
    addressees = tuple(party for line in extraction.header.addressees for party in parties.lists.addressed(line))
    implied = not advises and extraction.header.kind not in INVITATIONS
    tasks = with_readers(without_formulas(tasks, prose), addressees, prose, implied=implied)
    tasks = in_full(tasks, extraction.spans, prose)
    tasks += _unplaced(in_grids, deadlines, prose)
    tasks.sort(key=lambda task: task.start)
    given = {task.timing.start for task in tasks if task.timing}
    retold = (each for each in deadlines if each.day and each.is_deadline and each.start not in given)
    return replace(extraction, tasks=tuple(tasks), meetings=tuple(meetings), retold_deadlines=tuple(retold))


def _by_layout(items: list[Item]) -> tuple[list[Item], list[Item]]:
    """Returns the items of running text, which a table may only lay out, and those in tables of rows and columns."""
    grids = {item.cell.table for item in items if item.cell and item.cell.column > 1 and item.cell.row > 0}
    running: list[Item] = []
    in_grids: list[Item] = []
    for item in items:
        (in_grids if item.cell and item.cell.table in grids else running).append(item)
    return running, in_grids


def _unplaced(cells: list[Item], deadlines: list[Timing], prose: Prose) -> Iterator[Task]:
    """Yields a task with no lead for each deadline in a table whose heads were not understood."""
    for cell in cells:
        for deadline in between(deadlines, cell.start, cell.end):
            if deadline.day and deadline.is_deadline:
                yield Task(cell.start, cell.end, prose.excerpt(cell.start, cell.end), timing=deadline)


def _setting(position: int, prose: Prose, tables: list[TaskTable], flat_tables: list[FlatTable]) -> Setting:
    cell = prose.item_at(position).cell
    for table in tables:
        if cell and table.start <= position < table.end and table.role_of(cell.column) == "time":
            return Setting(column=table.time_head)
    for flat_table in flat_tables:
        if flat_table.body <= position < flat_table.end and opens_time_cell(prose, position):
            return Setting(column=flat_table.time_head)
    return Setting()
