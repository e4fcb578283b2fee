"""Connected components of a mask, and the rectangles that their moments give."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Integers = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Runs:
    """The level runs of a mask, each with the number of the blob that it belongs to."""

    rows: Integers
    starts: Integers
    ends: Integers  # one past the last pixel
    blobs: Integers

    def moments(self) -> Floats:
        """For each blob, in columns: the sums of 1, x, y, xx, xy and yy over its pixels."""
        count = (self.ends - self.starts).astype(float)
        x, y = (self.starts + self.ends) / 2, self.rows + 0.5
        sums = (
            count,
            count * x,
            count * y,
            count * (x * x + count * count / 12),
            count * x * y,
            count * (y * y + 1 / 12),
        )
        return np.array([np.bincount(self.blobs, each) for each in sums], float)


@dataclass(frozen=True, slots=True)
class Shapes:
    """For each blob, the solid rectangle with the same centre and spread."""

    area: Floats
    x: Floats
    y: Floats
    angle: Floats  # of the long side, in radians clockwise
    length: Floats
    thickness: Floats

    @property
    def fill(self) -> Floats:
        return self.area / (self.length * self.thickness)


def shapes_of(moments: Floats) -> Shapes:
    area = np.maximum(moments[0], 1e-9)
    x, y = moments[1] / area, moments[2] / area
    xx, xy, yy = moments[3] / area - x * x, moments[4] / area - x * y, moments[5] / area - y * y
    mean, spread = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
    length, thickness = (np.sqrt(12 * np.maximum(mean + sign * spread, 1 / 12)) for sign in (1, -1))
    return Shapes(area, x, y, np.arctan2(2 * xy, xx - yy) / 2, length, thickness)


def runs_of(mask: Mask, *, diagonal: bool = True) -> Runs:
    """Labels the mask. With `diagonal`, pixels that meet at a corner are connected."""
    width = mask.shape[1] + 2
    padded = np.zeros((mask.shape[0], width), bool)
    padded[:, 1:-1] = mask
    flat = padded.ravel()
    edges = np.flatnonzero(flat[1:] != flat[:-1])
    starts, ends = edges[::2], edges[1::2]
    # The runs that touch a run from above are consecutive.
    first = np.searchsorted(ends, starts - width - diagonal, "right")
    touching = np.maximum(np.searchsorted(starts, ends - width + diagonal, "left") - first, 0)
    lower = np.repeat(np.arange(len(starts)), touching)
    upper = ranges(first, touching)
    rows = starts // width
    return Runs(rows, starts - rows * width, ends - rows * width, components(len(starts), upper, lower))


def ranges(starts: Integers, counts: Integers) -> Integers:
    """All the ranges of these starts and lengths, end to end."""
    return np.repeat(starts - np.cumsum(counts) + counts, counts) + np.arange(counts.sum())


def components(count: int, one: Integers, other: Integers) -> Integers:
    """Union-find over all edges at once. Numbers the components from 0."""
    parents = np.arange(count)
    while len(one):
        parents[np.maximum(one, other)] = np.minimum(one, other)
        while not np.array_equal(grandparents := parents[parents], parents):
            parents = grandparents
        one, other = parents[one], parents[other]
        apart = one != other
        one, other = one[apart], other[apart]
    is_root = parents == np.arange(count)
    numbers: Integers = np.cumsum(is_root) - 1
    return numbers[parents]
