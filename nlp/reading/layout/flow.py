"""Puts the words of all pages in reading order."""

from collections.abc import Iterator
from itertools import pairwise

from nlp.assembly import Paragraph, Piece
from nlp.reading.layout.columns import Column, columns_of
from nlp.reading.layout.grids import Grid, grids_of
from nlp.reading.layout.lines import Line, lines_of
from nlp.reading.layout.margins import drop_running_lines, take_footnotes
from nlp.reading.layout.paragraphs import paragraphs_of
from nlp.reading.layout.sheet import Sheet
from nlp.reading.layout.tables import Table
from nlp.reading.layout.unruled import UnruledTables

_Part = Table | list[Column]


def flow(sheets: list[Sheet]) -> Iterator[Paragraph]:
    """The body, and then the footnotes, which would otherwise cut into sentences and tables that cross a page."""
    unruled = UnruledTables()
    grids, pages = zip(*(_grids_and_lines(sheet, unruled) for sheet in sheets), strict=True) if sheets else ((), ())
    drop_running_lines(list(zip(sheets, pages, strict=True)))
    parts: list[_Part] = []
    notes: list[Paragraph] = []
    for sheet, page_grids, lines in zip(sheets, grids, pages, strict=True):
        margins = _margins(sheet, lines)
        for note in take_footnotes(sheet, lines):
            notes += paragraphs_of([Column(note, *margins)], "footnote")
        if sheet.sideways:
            notes.append(Paragraph(tuple(Piece(word.text, word.box) for word in sheet.sideways)))
        _add_page(parts, sheet, page_grids, lines, margins)
    tables = 0
    for part in parts:
        if isinstance(part, Table):
            yield from part.paragraphs(tables)
            tables += 1
        else:
            yield from paragraphs_of(part)
    yield from notes


def _grids_and_lines(sheet: Sheet, unruled: UnruledTables) -> tuple[list[Grid], list[Line]]:
    grids, words = grids_of(sheet.level_rules, sheet.upright_rules), sheet.words
    for grid in grids:
        words = grid.take(words)
    lines = lines_of(words)
    if not grids and (found := unruled.grid(lines, sheet.height)):
        grids, lines = [found], lines_of(found.take(words))
    return [grid for grid in grids if any(cell.words for cell in grid.slots.values())], lines


def _margins(sheet: Sheet, lines: list[Line]) -> tuple[float, float]:
    """Between which edges the body is set. Headers and stamps reach past them, so wrapped lines tell best."""
    wrapped = [(above, below) for above, below in pairwise(lines) if below.text[0].islower()]
    rights = sorted(above.right for above, _ in wrapped if above.right > 0.7 * sheet.width)
    if len(rights) >= 3:
        lefts = sorted(below.left for _, below in wrapped)
        return lefts[len(lefts) // 5], rights[-1 - len(rights) // 8]
    left = min((line.left for line in lines), default=0)
    return left, max([sheet.width - min(left, 0.15 * sheet.width), *(line.right for line in lines)])


def _add_page(
    parts: list[_Part], sheet: Sheet, grids: list[Grid], lines: list[Line], margins: tuple[float, float]
) -> None:
    for grid in grids:
        _add_text(parts, columns_of([line for line in lines if line.base < grid.ys[0]], sheet.width, margins))
        lines = [line for line in lines if line.base >= grid.ys[0]]
        last = parts[-1] if parts and grid is grids[0] else None
        if not (isinstance(last, Table) and last.extend(grid)):
            parts.append(Table(grid, sheet.width))
    _add_text(parts, columns_of(lines, sheet.width, margins))


def _add_text(parts: list[_Part], columns: list[Column]) -> None:
    if parts and isinstance(parts[-1], list):
        parts[-1] += columns
    elif columns:
        parts.append(columns)
