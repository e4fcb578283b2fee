"""Tables with whole cells, from their parts on one page after another."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from msgspec import Struct

from nlp.assembly import Paragraph
from nlp.document import Cell
from nlp.reading.layout.columns import Column, columns_of
from nlp.reading.layout.grids import Grid, GridCell, snapped
from nlp.reading.layout.lines import lines_of
from nlp.reading.layout.paragraphs import paragraphs_of

_SAME_EDGE = 4.0
_ORDINAL = re.compile(r"(?:[-+*•]|\d+(?:\.\d+)*|[IVX]+|[a-zđ]|(?:B|Bước )\d+)[.):]?")  # 3.1, IV, b), Bước 2


class _WholeCell(Struct):
    row: int
    row_span: int
    left: float  # from the table's left edge, as the margins of facing pages differ
    right: float
    columns: list[Column] = []

    @property
    def text(self) -> str:
        return " ".join(line.text for column in self.columns for line in column.lines)


class Table:
    def __init__(self, grid: Grid, page_width: float) -> None:
        self._page_width = page_width
        self._width = grid.xs[-1] - grid.xs[0]
        self._cells = self._cells_of(grid)
        self._heading = [cell.text for cell in self._cells if cell.row == 0]
        self._rows = len(grid.ys) - 1
        self._last_row = [cell for cell in self._cells if cell.row + cell.row_span == self._rows]

    def extend(self, grid: Grid) -> bool:
        """Takes in the table that opens the next page, if it is the rest of this one."""
        cells = self._cells_of(grid)
        if abs(grid.xs[-1] - grid.xs[0] - self._width) > _SAME_EDGE or self._is_new_heading(cells):
            return False
        first = self._repeated_rows(cells)
        cells = [cell for cell in cells if cell.row >= first]
        if not cells:
            return True
        pairs = [(self._above(cell), cell) for cell in cells if cell.row == first]
        cut = [(above, cell) for above, cell in pairs if above]
        if len(cut) < len(pairs) or not _is_cut_row(cut):
            cut = []
        shift = self._rows - first - bool(cut)
        self._rows = len(grid.ys) - 1 + shift
        for above, cell in cut:
            above.columns += cell.columns
            above.row_span += cell.row_span - 1
        for cell in cells[len(cut) :]:
            cell.row += shift
        self._cells += cells[len(cut) :]
        candidates = [above for above, _ in cut] + cells[len(cut) :]
        self._last_row = [cell for cell in candidates if cell.row + cell.row_span == self._rows]
        return True

    def paragraphs(self, number: int) -> Iterator[Paragraph]:
        edges = snapped([edge for cell in self._cells for edge in (cell.left, cell.right)])
        for cell in self._cells:
            first, last = bisect_right(edges, cell.left) - 1, bisect_right(edges, cell.right) - 1
            place = Cell(number, cell.row, first, cell.row_span, max(1, last - first))
            yield from paragraphs_of(cell.columns, cell=place)

    def _cells_of(self, grid: Grid) -> list[_WholeCell]:
        left = grid.xs[0]
        return [
            _WholeCell(cell.row, cell.row_span, cell.left - left, cell.right - left, self._columns(cell))
            for cell in grid.cells
        ]

    def _columns(self, cell: GridCell) -> list[Column]:
        lines = lines_of(cell.words)
        if not lines:
            return []
        padding = min(min(line.left for line in lines) - cell.left, 10)
        right = max(cell.right - padding, *(line.right for line in lines))
        return columns_of(lines, self._page_width, (cell.left + padding, right))

    def _repeated_rows(self, cells: list[_WholeCell]) -> int:
        top = [cell for cell in cells if cell.row == 0]
        repeated = any(self._heading) and [cell.text for cell in top] == self._heading
        return max(cell.row_span for cell in top) if repeated else 0

    def _is_new_heading(self, cells: list[_WholeCell]) -> bool:
        """A row of short bold names over other columns than those that the last page ended with."""
        top = [cell for cell in cells if cell.row == 0]
        named = len(top) > 1 and all(cell.columns and cell.columns[0].lines[0].bold for cell in top)
        numbered = _ORDINAL.fullmatch(top[0].text)
        return named and not numbered and not self._repeated_rows(cells) and not all(map(self._above, top))

    def _above(self, cell: _WholeCell) -> _WholeCell | None:
        for above in self._last_row:
            if abs(above.left - cell.left) < _SAME_EDGE and abs(above.right - cell.right) < _SAME_EDGE:
                return above
        return None


def _is_cut_row(pairs: list[tuple[_WholeCell, _WholeCell]]) -> bool:
    """Whether the first row of a page is the rest of the last row of the page before."""
    texts = [(above.text, below.text) for above, below in pairs]
    key_above, key = texts[0]
    if not any(above for above, _ in texts):  # only the top of the row's frame fitted on the page
        return True
    if not key:
        return bool(key_above) or any(_runs_on(*pair) for pair in texts)
    if _ORDINAL.fullmatch(key):
        return False
    # A new row fills about the same cells as the last; what is left of a cut one fills only the long ones.
    ended = sum(bool(above) and not below for above, below in texts)
    begun = sum(bool(below) and not above for above, below in texts)
    only_key = ended > 0 and not begun and not any(below for _, below in texts[1:]) and len(key_above) > 80
    return only_key or any(_runs_on(*pair) for pair in texts)


def _runs_on(above: str, below: str) -> bool:
    if above[-1:] in ("-", "/") and above[-2:-1].isalnum():
        return bool(below)
    return len(above) > 3 and len(below) > 1 and below[0].islower() and above[-1] not in ".;" and above != below
