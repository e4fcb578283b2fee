"""The sentences, paragraphs and numbered items of a letter."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from nlp.text.patterns import lowered
from nlp.text.sentences import ends_abbreviation
from nlp.text.spelling import unaccented

PLAIN = 9  # the depth of a paragraph that is no item of a list
_MARKER = re.compile(  # an item's depth is the number of the group that matches
    r"(?:([đd]i[ềe]u \d+[.:]?|[ivx]{1,4}\.)|(\d{1,2}[.)](?!\d))|(\d{1,2}\.\d{1,2}\.?(?= ))|([a-zđ]\))"
    r"|(\(\d{1,2}\))|(\([ivx]{1,4}\))|([-–•*])|(\+)) ?"
)
_FULL_STOP = re.compile(r"(?<!\btr)\. |\n")  # "tr. đồng" is millions
_LONGEST_SENTENCE = 1500  # characters
_FULL_LINE = 60  # characters, after which a line may have been broken for its width


def spelt(pattern: str) -> re.Pattern[str]:
    """A pattern for `Prose.low`. An accent may be missing but not another: "họp" is not "hợp", nor "mời" "mới"."""
    return re.compile(re.sub(r"[^\x00-\x7f–]", lambda letter: f"[{letter[0]}{unaccented(letter[0])}]", pattern))


@dataclass(frozen=True, slots=True)
class Item:
    text_start: int  # after its number or bullet
    depth: int


class Prose:
    """`low` is the text in lower case, at the same offsets, with a space for each line break inside a sentence."""

    def __init__(self, text: str) -> None:
        lines = text.split("\n")
        breaks = (
            " " if _runs_on(line, following) else "\n" for line, following in zip(lines, [*lines[1:], ""], strict=True)
        )
        self.low = lowered("".join(line + end for line, end in zip(lines, breaks, strict=True)))[: len(text)]
        self._stops = [stop.span() for stop in _FULL_STOP.finditer(self.low) if self._ends_sentence(stop)]
        self._starts = [0, *(end for _, end in self._stops)]

    def item(self, start: int) -> Item:
        marker = _MARKER.match(self.low, start) if start == 0 or self.low[start - 1] == "\n" else None
        return Item(marker.end(), marker.lastindex or PLAIN) if marker else Item(start, PLAIN)

    def sentence(self, position: int) -> tuple[int, int]:
        """Of one that runs on for pages, only the part near the position."""
        start, end = self._sentence(bisect_right(self._starts, position) - 1)
        return max(start, position - _LONGEST_SENTENCE), min(end, position + _LONGEST_SENTENCE)

    def sentences(self, start: int) -> Iterator[tuple[int, int]]:
        for number in range(bisect_right(self._starts, start) - 1, len(self._starts)):
            first, last = self._sentence(number)
            yield max(first, start), last

    def paragraph_start(self, position: int) -> int:
        return self.low.rfind("\n", 0, position) + 1

    def paragraphs_before(self, line: int, first: int, most: int) -> Iterator[tuple[int, int]]:
        """The nearest first."""
        for _ in range(most):
            if line <= first + 1:
                break
            end, line = line - 1, self.paragraph_start(line - 1)
            yield max(line, first), end

    def _sentence(self, number: int) -> tuple[int, int]:
        return self._starts[number], self._stops[number][0] if number < len(self._stops) else len(self.low)

    def _ends_sentence(self, stop: re.Match[str]) -> bool:
        if stop[0] == "\n":
            return True
        line = self.low.rfind("\n", max(stop.start() - len("điều 100"), 0), stop.start())
        numbers_an_item = line >= 0 and self.item(line + 1).text_start > stop.start()
        return not (numbers_an_item or ends_abbreviation(self.low, stop.start()))


def _runs_on(line: str, following: str) -> bool:
    if not following or line.endswith((".", ":")) or _MARKER.match(lowered(following[:12])):
        return False
    unfinished = line.endswith(",") or (
        len(line) >= _FULL_LINE and line[-1].islower() and not _MARKER.match(line.lower())
    )
    return following[0].islower() or (unfinished and not following.lower().startswith("nơi nhận"))
