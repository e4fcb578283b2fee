"""Reads a page twice, in different ways, and keeps the better reading of each word.

Tesseract's confidence says little about digits. Two readings that differ say much more.
"""

import re
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from nlp.reading.legacy import is_syllable
from nlp.reading.scan.tesseract import Layout, Reading, read_lines

# Accents come out best at 180 dpi and small print at 300. As one block no word is lost; as a page, no column mixed.
_FIRST_SCALE = 0.6
_SURE, _SURE_IN_HEADER, _WORTH_KEEPING = 75, 90, 60
_HEADER = 0.25  # of the page, where the number and the day are often written by hand
_EDGES = "\"'“”‘’()[].,;:!?…"
_NUMBER = re.compile(r"\d{1,4}(?:[./-]\d{1,4}){0,2}|\d{1,3}(?:[.,]\d{3})+|\d\.\d{6}|\d+(?:,\d+)?%?")  # 05/3/2026
_CODE = re.compile(r"(?:\d{1,6}[a-z]?(?:-[A-ZĐ]+)?)?(?:/(?:19|20)\d\d)?/[A-ZĐ][A-ZĐa-z&\d]*(?:-[A-ZĐ\d&a-z]*)*")
_ABBREVIATION = re.compile(r"[A-ZĐ]{2,8}(?:[-&.][A-ZĐ]+)*|[Vv]/v|[a-zđ]/[a-z]|[-–+]")


def is_plausible(text: str) -> bool:
    core = text.strip(_EDGES)[:60]
    return is_syllable(core) or any(pattern.fullmatch(core) for pattern in (_NUMBER, _CODE, _ABBREVIATION))


def confidence(words: list[Reading]) -> float:
    return sum(word.confidence * len(word.text) for word in words) / max(1, sum(len(word.text) for word in words))


def first_reading(page: Image.Image) -> list[Reading]:
    size = max(1, round(page.width * _FIRST_SCALE)), max(1, round(page.height * _FIRST_SCALE))
    lines = read_lines(page.resize(size, Image.Resampling.LANCZOS), Layout.BLOCK)
    return [word.scaled(1 / _FIRST_SCALE) for line in lines for word in line]


def checked(page: Image.Image, first: list[Reading]) -> list[Reading]:
    """Reads again all of the page but the lines that are plain words, read well."""
    lines: dict[float, list[Reading]] = {}
    for word in first:
        lines.setdefault(word.base, []).append(word)
    rest = page.copy()
    settled, unsettled = [], []
    for line in lines.values():
        if len(line) > 4 and all(word.confidence >= _SURE and is_syllable(word.text.strip(_EDGES)) for word in line):
            settled += line
            top, bottom = min(word.top for word in line), max(word.bottom for word in line)
            ImageDraw.Draw(rest).rectangle(
                (line[0].left - 4, top - 2, max(word.right for word in line) + 4, bottom + 2), 255
            )
        else:
            unsettled += line
    second = [word for line in read_lines(rest, Layout.PAGE) for word in line]
    groups = _same_ink(settled + unsettled, second)
    return [word for pair in groups for word in _better(*pair, header=_HEADER * page.height)]


def _same_ink(first: list[Reading], second: list[Reading]) -> list[tuple[list[Reading], list[Reading]]]:
    """The words of the two readings in groups that lie over each other."""
    left, right, base, size = np.array([(w.left, w.right, w.base, w.size) for w in first]).reshape(-1, 4).T
    groups: list[tuple[set[int], list[Reading]]] = []
    for word in second:
        shared = np.minimum(right, word.right) - np.maximum(left, word.left)
        level = np.abs(base - word.base) < 0.55 * np.maximum(size, word.size)
        under = set(np.flatnonzero(level & (shared > 0.3 * np.minimum(right - left, word.right - word.left))).tolist())
        met = [group for group in groups if group[0] & under]
        groups = [group for group in groups if not group[0] & under]
        groups.append((under.union(*(group[0] for group in met)), [*(w for group in met for w in group[1]), word]))
    alone = set(range(len(first))).difference(*(indices for indices, _ in groups))
    pairs = [([first[index] for index in sorted(indices)], words) for indices, words in groups]
    return pairs + [([first[index]], []) for index in sorted(alone)]


def _merit(words: list[Reading]) -> float:
    letters = sum(len(word.text) for word in words)
    return confidence(words) + 30 * sum(len(word.text) for word in words if is_plausible(word.text)) / letters


def _better(first: list[Reading], second: list[Reading], header: float) -> list[Reading]:
    if not first and confidence(second) < _WORTH_KEEPING and not any(map(_has_digit, second)):
        return []
    widths = [sum(word.right - word.left for word in words) for words in (first, second)]
    # A reading that skipped part of the ink must not win for being sure of the rest.
    best = max(
        (first, widths[0]),
        (second, widths[1]),
        key=lambda c: _merit(c[0]) * (c[1] / max(*widths, 1)) ** 0.5 if c[0] else -1,
    )[0]
    keys = ["".join(word.text for word in words).strip(_EDGES) for words in (first, second)]
    digits = [re.sub(r"\D", "", key) for key in keys]
    result = []
    for word in best:
        if not any(digits):
            sure = word.confidence >= _SURE or (keys[0] == keys[1] and is_plausible(word.text))
        elif word.base < header and len(word.text.partition("/")[0]) and not re.fullmatch(r"(19|20)\d\d\W?", word.text):
            sure = digits[0] == digits[1] and min(confidence(first), confidence(second)) >= _SURE_IN_HEADER
        else:
            sure = digits[0] == digits[1] and (keys[0] == keys[1] or word.confidence >= _SURE) and word.confidence > 40
        result.append(replace(word, doubtful=not sure))
    return result


def _has_digit(word: Reading) -> bool:
    return any(map(str.isdigit, word.text))
