"""A page that is to be read by OCR."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nlp.reading.layout.sheet import Word

if TYPE_CHECKING:
    from PIL.Image import Image

FEW_WORDS = 30  # as many as a stamp or a running header has, and no page of text


@dataclass(slots=True)
class Scan:
    """A page that needs OCR, and the words on it that are known without."""

    index: int
    picture: "Image"
    width: float  # in points
    exact: list[Word] = field(default_factory=list)
    fillings: list[list[Word]] = field(default_factory=list)
