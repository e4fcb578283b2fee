"""From a PDF's own coordinates to those of the displayed page, and of the page turned so that its text runs level."""

import numpy as np
import pypdfium2 as pdfium
from msgspec import Struct
from numpy.typing import NDArray

Floats = NDArray[np.float64]


class View(Struct, frozen=True):
    """The visible part of a page after some quarter turns clockwise, measured in points from its top left."""

    bounds: tuple[float, float, float, float]  # left, bottom, right, top
    turns: int

    @classmethod
    def displayed(cls, page: pdfium.PdfPage) -> "View":
        return cls(page.get_bbox(), page.get_rotation() // 90)

    @property
    def size(self) -> tuple[float, float]:
        left, bottom, right, top = self.bounds
        width, height = max(1, right - left), max(1, top - bottom)
        return (height, width) if self.turns % 2 else (width, height)

    def points(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        left, bottom, right, top = self.bounds
        match self.turns:
            case 1:
                return y - bottom, x - left
            case 2:
                return right - x, y - bottom
            case 3:
                return top - y, right - x
        return x - left, top - y

    def rectangles(self, corners: Floats) -> Floats:
        """Rows of left, top, right and bottom, from rows of two opposite corners."""
        x, y = self.points(corners[:, ::2], corners[:, 1::2])
        return np.column_stack([x.min(axis=1), y.min(axis=1), x.max(axis=1), y.max(axis=1)])
