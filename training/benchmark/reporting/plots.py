"""The geometry of the charts, shared by the report's SVG and the window's painter."""

from dataclasses import dataclass
from math import ceil, floor, log10

from training.benchmark.reporting.summary import Summary


@dataclass(frozen=True)
class Axis:
    """Runs between round numbers."""

    ticks: tuple[float, ...]

    @classmethod
    def covering(cls, low: float, high: float) -> "Axis":
        if low == high:  # the room is made below, since an F1 ends at 100
            low *= 0.9
        rough = (abs(high - low) or 1) / 5
        power = 10.0 ** floor(log10(rough))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
        first = floor(low / step)
        return cls(tuple(round(n * step, 10) for n in range(first, max(ceil(high / step), first + 1) + 1)))

    def share(self, value: float) -> float:
        return (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    name: str = ""


def latency_points(summary: Summary) -> list[Point]:
    """Leaves out scored models, whose F1 is for other boundaries."""
    costs = ((row, summary.cost(row)) for row in summary.rows if not row.scored)
    return [Point(cost.milliseconds, row.f1.mean, row.label) for row, cost in costs if row.f1 and cost]


def apart(heights: list[float], gap: float) -> list[float]:
    """Heights for labels, each moved down as far as it must be to clear the one above."""
    placed, lowest = list(heights), float("-inf")
    for index in sorted(range(len(heights)), key=heights.__getitem__):
        placed[index] = lowest = max(heights[index], lowest + gap)
    return placed


def shades(matrix: list[list[float]]) -> list[list[float]]:
    """Each value as a share of the largest, from -1 to 1."""
    peak = max(abs(value) for row in matrix for value in row) or 1
    return [[value / peak for value in row] for row in matrix]
