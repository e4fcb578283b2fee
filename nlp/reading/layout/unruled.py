"""Finds numbered tables that have no ruling lines, by the gutters that run down from between their heads."""

import re
from itertools import pairwise

from nlp.reading.layout.grids import Grid, GridCell
from nlp.reading.layout.lines import Line

Gutter = list[tuple[float, float]]  # the stretches between two heads on which no word has stood so far

_SERIAL_HEAD = ("STT", "TT", "Stt")
_SERIAL = re.compile(r"(?:\d{1,3}(?:\.\d{1,2})*|[IVX]{1,4})\.?")
_GAP = 0.5  # in font sizes; the words of one cell stand closer
_NEXT_LINE = 1.35  # in font sizes; the lines of one cell stand no further apart
_FURTHEST_ROW = 3.0
_FEWEST_COLUMNS = 3
_FOOT = 0.8  # of the page's height, below which a table may go on overleaf


class UnruledTables:
    """Is given the pages in order, since a table may go on without its heads."""

    def __init__(self) -> None:
        self._carried: list[Gutter] = []

    def grid(self, lines: list[Line], page_height: float) -> Grid | None:
        """Returns the empty grid of the page's first such table."""
        lines = [line for line in lines if not _is_page_number(line, lines)]
        heads = _heads(lines)
        gutters = _gutters(heads) if heads else self._carried
        self._carried = []
        if len(gutters) < _FEWEST_COLUMNS - 1:
            return None
        body, gutters = _body(lines[lines.index(heads[-1]) + 1 :] if heads else lines, gutters)
        edges = [sum(max(gutter, key=lambda free: free[1] - free[0])) / 2 for gutter in gutters]
        serials = [line for line in body if line.words[0].right < edges[0] and _SERIAL.fullmatch(line.words[0].text)]
        if not serials:
            return None
        if body[-1].base > _FOOT * page_height:
            self._carried = gutters
        tops = [*heads[:1], *_first_lines(body, serials)]
        ys = [line.base - 0.55 * line.size for line in tops] + [body[-1].base]
        xs = [min(line.left for line in (*heads, *body)) - 1, *edges, max(line.right for line in (*heads, *body)) + 1]
        slots = {
            (row, column): GridCell(row, 1, left, right)
            for row in range(len(tops))
            for column, (left, right) in enumerate(pairwise(xs))
        }
        return Grid(xs, ys, slots)


def _is_page_number(line: Line, lines: list[Line]) -> bool:
    return line.text.isdecimal() and line in (lines[0], lines[-1])


def _heads(lines: list[Line]) -> list[Line]:
    """Returns the lines of the row that opens with "STT". Its heads may be two or three lines deep."""
    middle = next((number for number, line in enumerate(lines) if line.words[0].text in _SERIAL_HEAD), None)
    if middle is None:
        return []
    serial_head = lines[middle].words[0]

    def goes_on(line: Line, neighbour: Line) -> bool:
        is_near = abs(line.base - neighbour.base) < _NEXT_LINE * line.size
        return is_near and line.left > serial_head.right and line.words[0].bold == serial_head.bold

    first = last = middle
    while first > 0 and goes_on(lines[first - 1], lines[first]) and len(_runs(lines[first - 1])) > 1:
        first -= 1
    while last + 1 < len(lines) and goes_on(lines[last + 1], lines[last]):
        last += 1
    return lines[first : last + 1]


def _runs(line: Line) -> list[tuple[float, float]]:
    """Returns the stretches that the line's words cover, with the spaces between them."""
    parts = line.cut(number + 1 for number, gap in enumerate(line.gaps()) if gap > _GAP * line.size)
    return [(part.left, part.right) for part in parts]


def _gutters(heads: list[Line]) -> list[Gutter]:
    free = [(min(line.left for line in heads), max(line.right for line in heads))]
    for line in heads:
        free = _narrowed(free, line)
    return [[stretch] for stretch in free]


def _narrowed(gutter: Gutter, line: Line) -> Gutter:
    for left, right in _runs(line):
        pieces = [piece for start, end in gutter for piece in ((start, min(end, left)), (max(start, right), end))]
        gutter = [(start, end) for start, end in pieces if end - start > _GAP * line.size]
    return gutter


def _body(lines: list[Line], gutters: list[Gutter]) -> tuple[list[Line], list[Gutter]]:
    """Returns the lines down to the first that runs across a gutter, and what they leave of the gutters."""
    body: list[Line] = []
    for line in lines:
        narrowed = [_narrowed(gutter, line) for gutter in gutters]
        opens_row = line.left < gutters[0][0][0]
        is_far = bool(body) and line.base - body[-1].base > _FURTHEST_ROW * line.size
        if is_far or (opens_row and not _SERIAL.fullmatch(line.words[0].text)):
            break
        if all(narrowed):
            gutters = narrowed
        elif not (opens_row and narrowed[0]):  # a section's heading may span its row
            break
        body.append(line)
    return body, gutters


def _first_lines(body: list[Line], serials: list[Line]) -> list[Line]:
    """Returns the line with which each row starts. Its number stands on that line, or else half-way down the row."""
    if all(len(line.words) > 1 and not line.words[1].text[0].islower() for line in serials):
        return list(dict.fromkeys([body[0], *serials]))
    firsts = [body[0]]
    for serial, following in pairwise(serials):
        bottom = 2 * serial.base - firsts[-1].base + 0.3 * serial.size
        below = next((line for line in body if line.base > max(bottom, serial.base)), following)
        firsts.append(below if below.base < following.base else following)
    return firsts
