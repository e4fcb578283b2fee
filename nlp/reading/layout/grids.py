"""Finds tables by their ruling lines."""

from bisect import bisect_right
from itertools import pairwise

from msgspec import Struct

from nlp.reading.layout.sheet import Rule, Word

_TOUCH = 3.0  # points between lines that count as meeting
_MOST_RULES = 600  # more is a map or a drawing


class GridCell(Struct):
    row: int
    row_span: int
    left: float
    right: float
    words: list[Word] = []


class Grid(Struct):
    """The part of a table that is on one page."""

    xs: list[float]
    ys: list[float]
    slots: dict[tuple[int, int], GridCell]  # by row and column; a merged cell fills several

    @property
    def cells(self) -> list[GridCell]:
        return list({id(cell): cell for _, cell in sorted(self.slots.items())}.values())

    def holds(self, x: float, y: float) -> bool:
        return self.xs[0] <= x < self.xs[-1] and self.ys[0] <= y < self.ys[-1]

    def take(self, words: list[Word]) -> list[Word]:
        """Puts the words that stand in the table into their cells, and returns the others."""
        others = []
        for word in words:
            x, y = word.middle
            if self.holds(x, y):
                self.slots[bisect_right(self.ys, y) - 1, bisect_right(self.xs, x) - 1].words.append(word)
            else:
                others.append(word)
        return others


def joined(rules: list[Rule]) -> list[Rule]:
    """Whole lines from the strokes that draw them, which are often one for each cell."""
    places = snapped([rule.at for rule in rules])
    whole: list[Rule] = []
    for rule in sorted(Rule(places[bisect_right(places, at) - 1], start, end) for at, start, end in rules):
        if whole and whole[-1].at == rule.at and rule.start <= whole[-1].end + _TOUCH:
            whole[-1] = Rule(rule.at, whole[-1].start, max(rule.end, whole[-1].end))
        else:
            whole.append(rule)
    return [rule for rule in whole if rule.end - rule.start > 2 * _TOUCH]


def snapped(places: list[float]) -> list[float]:
    """The places in order, keeping the first of those that lie together."""
    kept: list[float] = []
    for place in sorted(places):
        if not kept or place - kept[-1] > _TOUCH:
            kept.append(place)
    return kept


def grids_of(level: list[Rule], upright: list[Rule]) -> list[Grid]:
    """From top to bottom. A frame is no table, and a table inside another is read as the text of its cell."""
    level, upright = joined(level), joined(upright)
    if len(level) + len(upright) > _MOST_RULES:
        return []
    grids = [grid for group in _meeting(level, upright) if len((grid := _grid(*group)).cells) > 1]
    outer: list[Grid] = []
    for grid in sorted(grids, key=lambda grid: grid.ys[0]):
        if not any(other.holds(grid.xs[0], grid.ys[0]) for other in outer):
            outer.append(grid)
    return outer


def _meeting(level: list[Rule], upright: list[Rule]) -> list[tuple[set[Rule], set[Rule]]]:
    groups: list[tuple[set[Rule], set[Rule]]] = []
    for rule in level:
        met = {
            other
            for other in upright
            if rule.start - _TOUCH <= other.at <= rule.end + _TOUCH
            and other.start - _TOUCH <= rule.at <= other.end + _TOUCH
        }
        if met:
            touched = [group for group in groups if group[1] & met]
            groups = [group for group in groups if not group[1] & met]
            groups.append(({rule}.union(*(group[0] for group in touched)), met.union(*(group[1] for group in touched))))
    return groups


def _edges(parallel: set[Rule], across: set[Rule]) -> list[float]:
    """Where the lines are. A table with no outer border, or cut by the page, ends where the lines across it do."""
    places = sorted({rule.at for rule in parallel})
    first, last = min(rule.start for rule in across), max(rule.end for rule in across)
    return [first] * (first < places[0] - 2 * _TOUCH) + places + [last] * (last > places[-1] + 2 * _TOUCH)


def _drawn(rules: set[Rule], at: list[float], along: list[float]) -> set[tuple[int, int]]:
    """Which sides of slots the rules cover, as an index into each of the two lists of edges."""
    return {
        (at.index(rule.at), index)
        for rule in rules
        for index, (start, end) in enumerate(pairwise(along))
        if rule.start <= start + _TOUCH and rule.end >= end - _TOUCH
    }


def _grid(level: set[Rule], upright: set[Rule]) -> Grid:
    xs, ys = _edges(upright, level), _edges(level, upright)
    walls, floors = _drawn(upright, xs, ys), _drawn(level, ys, xs)
    slots: dict[tuple[int, int], GridCell] = {}
    for row in range(len(ys) - 1):
        edges = [column for column in range(len(xs)) if (column, row) in walls or column in (0, len(xs) - 1)]
        for first, last in pairwise(edges):
            above = slots.get((row - 1, first))
            open_above = not any((row, column) in floors for column in range(first, last))
            if above and open_above and (above.left, above.right) == (xs[first], xs[last]):
                cell = above
                cell.row_span += 1
            else:
                cell = GridCell(row, 1, xs[first], xs[last])
            slots.update({(row, column): cell for column in range(first, last)})
    return Grid(xs, ys, slots)
