"""Words gathered into lines."""

from collections.abc import Iterable
from itertools import pairwise
from operator import attrgetter

from nlp.reading.layout.sheet import Word


class Line:
    """Words on one baseline, from left to right."""

    __slots__ = ("base", "left", "page", "right", "size", "text", "words")

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.text = " ".join([word.text for word in words])
        self.left, self.right = words[0].left, words[-1].right
        self.size = sorted([word.size for word in words])[len(words) // 2]
        self.base = words[len(words) // 2].base
        self.page = words[0].box.page

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def bold(self) -> bool:
        return all(word.bold or not word.text[0].isalpha() for word in self.words) and self.words[-1].bold

    def gaps(self) -> list[float]:
        return [after.left - before.right for before, after in pairwise(self.words)]

    def cut(self, places: Iterable[int]) -> list["Line"]:
        """The parts of the line when it is cut before the words with these indices."""
        edges = sorted({0, *places, len(self.words)})
        return [Line(self.words[start:end]) for start, end in pairwise(edges)]


def lines_of(words: Iterable[Word]) -> list[Line]:
    """From top to bottom."""
    rows: list[list[Word]] = []
    for word in sorted(words, key=attrgetter("base")):
        if rows and word.base - rows[-1][0].base < 0.45 * min(word.size, rows[-1][0].size):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [Line(sorted(row, key=attrgetter("left"))) for row in rows]
