"""What stands on a page, whether a text layer or OCR found it.

Lengths are points from the top left of the page turned so that its text runs level. Only a word's `box` is on the
page as it is displayed.
"""

from typing import NamedTuple

from msgspec import Struct

from nlp.document import Box


class Word(Struct):
    text: str
    left: float
    right: float
    base: float  # the baseline
    size: float
    box: Box
    bold: bool = False
    doubtful: bool = False
    glued: bool = False  # to the word before it, with no space

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, self.base - 0.3 * self.size


class Rule(NamedTuple):
    """A level line at height `at`, or an upright one at that distance from the left."""

    at: float
    start: float
    end: float


class Sheet(Struct):
    index: int
    width: float
    height: float
    words: list[Word] = []
    level_rules: list[Rule] = []
    upright_rules: list[Rule] = []
    sideways: list[Word] = []  # words at right angles to the rest, in their own order
    note_marks: list[Word] = []  # raised numbers, which are no part of the text
    stamps: list[str] = []  # the marks pressed on it; looked for on the first page only
