"""Reads a page, then reads again what is in doubt, and keeps the better reading of each word.

Tesseract's confidence says little about digits. Two readings that differ say much more.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

import numpy as np
from PIL import Image, ImageDraw

from nlp.reading.scan.packing import pack
from nlp.reading.scan.stacking import stack_columns
from nlp.reading.scan.tesseract import Layout, Reading, read_lines
from nlp.records import replace
from nlp.text.spelling import unaccented
from nlp.text.syllables import is_syllable

# Accents come out best at 180 dpi and small print at 300. Read as one block, a page loses no word.
_FIRST_SCALE = 0.6
_SURE, _SURE_IN_HEADER, _WORTH_KEEPING = 75, 90, 60
_HEADER = 0.25  # of the page, where the number and the day are often written by hand
_EDGES = "\"'“”‘’()[].,;:!?…"
_NUMBER = re.compile(r"\d{1,4}(?:[./-]\d{1,4}){0,2}|\d{1,3}(?:[.,]\d{3})+|\d\.\d{6}|\d+(?:,\d+)?%?")  # 05/3/2026
_YEAR = re.compile(r"(?:19|20)\d\d\W?")
_CODE = re.compile(r"(?:\d{1,6}[a-z]?(?:-[A-ZĐ]+)?)?(?:/(?:19|20)\d\d)?/[A-ZĐ][A-ZĐa-z&\d]*(?:-[A-ZĐ\d&a-z]*)*")
_ABBREVIATION = re.compile(r"[A-ZĐ]{2,8}(?:[-&.][A-ZĐ]+)*|[Vv]/v|[a-zđ]/[a-z]|[-–+]")


def is_plausible(text: str) -> bool:
    core = text.strip(_EDGES)[:60]
    return is_syllable(core) or any(pattern.fullmatch(core) for pattern in (_NUMBER, _CODE, _ABBREVIATION))


def confidence(words: list[Reading]) -> float:
    return sum(word.confidence * len(word.text) for word in words) / max(1, sum(len(word.text) for word in words))


def first_reading(page: Image.Image) -> list[Reading]:
    size = max(1, round(page.width * _FIRST_SCALE)), max(1, round(page.height * _FIRST_SCALE))
    stacked = stack_columns(page.resize(size, Image.Resampling.LANCZOS))
    lines = read_lines(stacked.picture, Layout.BLOCK)
    return [stacked.restore(word).scaled(1 / _FIRST_SCALE) for line in lines for word in line]


def checked(page: Image.Image, first: list[Reading]) -> list[Reading]:
    """The words of the page, after a second reading of its numbers, its doubtful words and any ink that was skipped."""
    rest = page.copy()
    settled: list[Reading] = []
    for run in _settled_runs(first):
        base, size = run[0].base, run[0].size
        # A word's box often takes in part of the next line.
        top = max(base - 1.1 * size, min(word.top for word in run) - 4)
        bottom = min(base + 0.35 * size, max(word.bottom for word in run) + 3)
        ImageDraw.Draw(rest).rectangle(
            (run[0].left - 4, top, max(run[0].left, run[-1].right) + 4, max(top, bottom)), 255
        )
        settled += run
    erased = set(map(id, settled))
    first = [word for word in first if id(word) not in erased]
    packed = pack(rest)
    lines = read_lines(packed.picture, Layout.BLOCK, light_on_dark=False) if packed.rows else []
    second = [packed.restore(word) for line in lines for word in line]
    second = _clear_of(second, settled)
    pairs = _same_ink(_without_false_lines(first, second), _without_false_lines(second, first))
    return settled + [word for pair in pairs for word in _better(*pair, _HEADER * page.height)]


def _settled_runs(words: list[Reading]) -> Iterator[list[Reading]]:
    """Runs of plain words that were read well. A word beside a doubtful one is left out, as its context."""
    lines: dict[float, list[Reading]] = {}
    for word in words:
        lines.setdefault(word.base, []).append(word)
    for line in lines.values():
        plain = list(map(_is_plain, line))
        settled = [all(plain[max(0, index - 1) : index + 2]) for index in range(len(line))]
        for is_settled, indices in groupby(range(len(line)), settled.__getitem__):
            run = [line[index] for index in indices]
            if is_settled:
                yield run


def _is_plain(word: Reading) -> bool:
    return word.confidence >= _SURE and is_plausible(word.text) and not _has_digit(word)


def _clear_of(words: list[Reading], others: list[Reading]) -> list[Reading]:
    """The words whose middles lie over none of the others."""
    left, right, base, size = np.array([(w.left, w.right, w.base, w.size) for w in others]).reshape(-1, 4).T
    top, bottom = base - size, base + 0.3 * size

    def lies_over(word: Reading) -> bool:
        x, y = (word.left + word.right) / 2, (word.top + word.bottom) / 2
        return bool(((left < x) & (x < right) & (top < y) & (y < bottom)).any())

    return [word for word in words if not lies_over(word)]


def _is_on_its_line(word: Reading) -> bool:
    low = (word.bottom - word.base) / max(1, word.size)
    return -0.2 < low < 0.4 and word.bottom - word.top < 1.5 * word.size


def _without_false_lines(words: list[Reading], others: list[Reading]) -> list[Reading]:
    """Tesseract sometimes lays one line across two. Its words give way where the other reading found true lines."""
    sound = [other for other in others if len(other.text) > 1 and _is_on_its_line(other)]

    def is_covered(word: Reading) -> bool:
        return any(
            min(word.right, other.right) - max(word.left, other.left) > 0.3 * min(_width([word]), _width([other]))
            and word.top < (other.top + other.bottom) / 2 < word.bottom
            for other in sound
        )

    return [word for word in words if _is_on_its_line(word) or not is_covered(word)]


def _same_ink(first: list[Reading], second: list[Reading]) -> list[tuple[list[Reading], list[Reading]]]:
    """The words of the two readings in groups that lie over each other."""
    left, top, right, bottom = np.array([(w.left, w.top, w.right, w.bottom) for w in first]).reshape(-1, 4).T
    base = np.array([word.base for word in first])
    groups: list[tuple[set[int], list[Reading]]] = []
    for word in second:
        shared = np.minimum(right, word.right) - np.maximum(left, word.left)
        # Either the box or the baseline of a word may be wrong, but seldom both.
        middle = (word.top + word.bottom) / 2
        level = (np.abs(base - word.base) < 0.55 * word.size) | (
            (top < middle) & (middle < bottom) & (bottom - top < 2 * word.size)
        )
        under = set(np.flatnonzero(level & (shared > 0.3 * np.minimum(right - left, word.right - word.left))).tolist())
        met = [group for group in groups if group[0] & under]
        groups = [group for group in groups if not group[0] & under]
        groups.append((under.union(*(group[0] for group in met)), [*(w for group in met for w in group[1]), word]))
    alone = set(range(len(first))).difference(*(indices for indices, _ in groups))
    pairs = [([first[index] for index in sorted(indices)], words) for indices, words in groups]
    return pairs + [([first[index]], []) for index in sorted(alone)]


def _width(words: list[Reading]) -> float:
    return sum(word.right - word.left for word in words)


def _merit(words: list[Reading], widest: float) -> float:
    """A reading that skipped part of the ink must not win for being sure of the rest."""
    letters = max(1, sum(len(word.text) for word in words))
    plausible = sum(len(word.text) for word in words if is_plausible(word.text)) / letters
    return (confidence(words) + 1 + 30 * plausible) * math.sqrt(max(0, _width(words)) / widest)


def _better(first: list[Reading], second: list[Reading], header: float) -> list[Reading]:
    if not first and confidence(second) < _WORTH_KEEPING and not any(map(_has_digit, second)):
        return []
    widest = max(_width(first), _width(second), 1)
    best = max(first, second, key=lambda words: _merit(words, widest))
    texts = ["".join(word.text for word in words).strip(_EDGES) for words in (first, second)]
    same_letters = unaccented(texts[0]) == unaccented(texts[1])
    if same_letters and _marks(texts[0]) > _marks(texts[1]):
        best = first  # Tesseract drops accents, and seldom makes them up
    same_text, same_digits = texts[0] == texts[1], re.sub(r"\D", "", texts[0]) == re.sub(r"\D", "", texts[1])

    def is_sure(word: Reading) -> bool:
        if not any(map(_has_digit, first + second)):
            return word.confidence >= _SURE or (same_letters and is_plausible(word.text))
        if not same_digits or (_has_digit(word) and not is_plausible(word.text)):
            return False
        if word.base < header and not _YEAR.fullmatch(word.text):
            return min(confidence(first), confidence(second)) >= _SURE_IN_HEADER
        return word.confidence >= (_WORTH_KEEPING if same_text else _SURE)

    if best is first and len(second) == 1 and _is_on_its_line(second[0]):
        best = [replace(word, base=second[0].base) for word in best]  # as one block, neighbouring cells share a line
    return [replace(word, doubtful=not is_sure(word)) for word in best]


def _marks(text: str) -> int:
    return len(unicodedata.normalize("NFD", text)) - len(text)


def _has_digit(word: Reading) -> bool:
    return any(map(str.isdigit, word.text))
