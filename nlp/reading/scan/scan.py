"""A page that is to be read by OCR."""

from typing import TYPE_CHECKING

from msgspec import Struct

from nlp.reading.layout.sheet import Word

if TYPE_CHECKING:
    from PIL.Image import Image

FEW_WORDS = 30  # as many as a stamp or a running header has, and no page of text


class Scan(Struct):
    """A page that needs OCR, and the words on it that are known without."""

    index: int
    picture: "Image"
    width: float  # in points
    exact: list[Word] = []
    fillings: list[list[Word]] = []
