"""What stands on a page, whether a text layer or OCR found it.

Lengths are points from the top left of the page turned so that its text runs level. Only a word's `box` is on the
page as it is displayed.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from nlp.document import Box


@dataclass(slots=True)
class Word:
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


@dataclass(slots=True)
class Sheet:
    index: int
    width: float
    height: float
    words: list[Word] = field(default_factory=list)
    level_rules: list[Rule] = field(default_factory=list)
    upright_rules: list[Rule] = field(default_factory=list)
    sideways: list[Word] = field(default_factory=list)  # words at right angles to the rest, in their own order
    note_marks: list[Word] = field(default_factory=list)  # raised numbers, which are no part of the text
    stamps: list[str] = field(default_factory=list)  # the marks pressed on it; looked for on the first page only
