"""Finds the lines of a letterhead that have blanks, the number's and the date's, by their printed words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from nlp.reading.scan.tesseract import Reading
from nlp.text.spelling import unaccented

# In widths of the page.
_LETTERHEAD = 0.45
_MIDDLE = 0.45
_USUAL_SIZE, _LARGEST_SIZE = 0.02, 0.026  # of print, from the top of an h to the foot of a g

_SIGN = re.compile(r"\W{0,2}(?:[Ss5][ốóôỗõốổồáéeẻoỐÓ06]|SỐ)(?![^\W\d]{2,}$)|S[ốó]")  # Số:, Só:4đ, sé:
_SYMBOL = re.compile(r"/ ?[A-ZĐ]{2}|[A-ZĐ]{2}/[A-ZĐ]|/20\d\d/")
_DATE_WORDS = re.compile(r"ng[ad]y|th[ad]ng|\bnam|20[0-4]\d\W?$")


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of a line, in pixels."""

    left: float
    right: float
    base: float
    size: float

    def holds(self, word: Reading) -> bool:
        """Whether the word stands here. Tesseract may have given handwriting a line of its own."""
        above = self.base - (word.top + word.bottom) / 2
        is_level = abs(word.base - self.base) < 0.6 * self.size or 0 < above < 0.8 * self.size
        return is_level and self.left < (word.left + word.right) / 2 < self.right


def number_places(words: list[Reading], width: int) -> Iterator[Place]:
    """Where the number may be, the likeliest first. An arrival stamp's number has no symbol after it."""
    found = []
    for line in _phrases(words, width):
        signs = [word for word in line[:3] if _SIGN.match(word.text) and word.left < _MIDDLE * width]
        symbols = [word for word in line[:6] if _SYMBOL.search(word.text)]
        small_words = sum(word.text.isalpha() and word.text.islower() and len(word.text) > 2 for word in line[:6])
        if not (signs or symbols) or line[0].left > _MIDDLE * width or small_words > 2:
            continue
        first = (signs or symbols)[0]
        size = _size(line, width)
        left = first.left - 0.4 * size if signs else min(first.left - 6 * size, line[0].left)
        right = min(max(line[-1].right + 0.5 * size, left + 9 * size), left + 20 * size)
        found.append((-bool(signs) - bool(symbols) + (small_words > 1), first.base, left, right, size))
    for _, base, left, right, size in sorted(found):
        yield Place(max(0, left), right, base, size)


def date_places(words: list[Reading], width: int, number: Place | None) -> Iterator[Place]:
    """Where the date may be, the likeliest first. Under a seal it is found by being level with the number."""
    found = []
    for line in _phrases(words, width):
        line = [word for word in line if word.right > _MIDDLE * width]
        cues = [word for word in line if _DATE_WORDS.search(unaccented(word.text)) and not word.text.isupper()]
        bare = unaccented(" ".join(word.text for word in line))
        if not cues or re.search(r"\bky\b|\d:\d\d", bare):
            continue
        size, base = _size(line, width), median(word.base for word in cues)
        is_level = number is not None and abs(base - number.base) < 2.5 * size
        is_prose = any(abs(word.base - base) < 0.4 * size and word.left < 0.4 * width < word.right for word in words)
        merit = min(3, len(_DATE_WORDS.findall(bare))) + 2 * is_level - 2 * (is_prose and not is_level)
        if merit > 1:
            found.append((-merit, base, size))
    for _, base, size in sorted(found):
        yield Place(_MIDDLE * width, 0.99 * width, base, size)
    if number:
        yield Place(_MIDDLE * width, 0.99 * width, number.base, number.size)


def _phrases(words: list[Reading], width: int) -> Iterator[list[Reading]]:
    """The lines of the letterhead, cut where the left column ends."""
    lines: list[list[Reading]] = []
    for word in sorted(words, key=lambda word: word.base):
        if word.base > _LETTERHEAD * width:
            break
        if lines and word.base - lines[-1][0].base < 0.4 * _USUAL_SIZE * width:
            lines[-1].append(word)
        else:
            lines.append([word])
    for line in lines:
        phrase: list[Reading] = []
        for word in sorted(line, key=lambda word: word.left):
            gap = word.left - phrase[-1].right if phrase else 0
            is_gutter = gap > 0.03 * width and phrase[-1].right < 0.55 * width and word.left > 0.42 * width
            if is_gutter or (gap > 0.04 * width and _SIGN.match(word.text) and word.left < _MIDDLE * width):
                yield phrase
                phrase = []
            phrase.append(word)
        yield phrase


def _size(line: list[Reading], width: int) -> float:
    """Handwriting makes Tesseract take a line for taller than it is."""
    return min(max(median(word.size for word in line), 0.8 * _USUAL_SIZE * width), _LARGEST_SIZE * width)
