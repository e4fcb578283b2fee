"""Automatic numbers. "Điều 3." is often stored nowhere in the text, and other paragraphs cite it."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

_PLACEHOLDER = re.compile("%([1-9])")
_ROMAN = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_LARGEST_IN_LETTERS = 399
_LONGEST_TEMPLATE = 100


@dataclass(frozen=True, slots=True)
class Level:
    template: str  # "Điều %1.", "%1.%2", or a bullet
    style: str = "1"  # as in HTML and ODT: 1, a, A, i, I; also 01, "bullet", and "" for no number
    start: int = 1
    legal: bool = False  # the levels above are shown in digits, whatever their own style


class Counters:
    def __init__(self) -> None:
        self._counts: dict[Hashable, dict[int, int]] = {}

    def restart(self, sequence: Hashable, depth: int, start: int) -> None:
        self._counts.setdefault(sequence, {})[depth] = start - 1

    def next_label(self, sequence: Hashable, levels: Mapping[int, Level], depth: int) -> str:
        """Count one more item of a list, at a depth from 0."""
        level = levels.get(depth)
        if level is None:
            return ""
        counts = {above: count for above, count in self._counts.get(sequence, {}).items() if above <= depth}
        counts[depth] = counts.get(depth, level.start - 1) + 1
        self._counts[sequence] = counts
        if level.style == "bullet":
            return bullet(level.template)

        def number(placeholder: re.Match[str]) -> str:
            place = int(placeholder[1]) - 1
            shown = levels.get(place, level)
            return numeral(counts.setdefault(place, shown.start), "1" if level.legal else shown.style)

        return _PLACEHOLDER.sub(number, level.template[:_LONGEST_TEMPLATE])


def bullet(sign: str) -> str:
    """As offices type them: a dash, or a plus for the level below. The sign itself means little without its font."""
    return "+" if sign in {"+", "\uf02b"} else "-" if sign.strip() else ""


def numeral(number: int, style: str) -> str:
    if style in {"", "bullet"}:
        return ""
    if style.isdigit() or not 0 < number <= _LARGEST_IN_LETTERS:
        return str(number).zfill(len(style))
    if style in {"a", "A"}:
        rounds, letter = divmod(number - 1, 26)
        return chr(ord(style) + letter) * (rounds + 1)
    roman = ""
    for letters, value in _ROMAN.items():
        times, number = divmod(number, value)
        roman += letters * times
    return roman.upper() if style == "I" else roman
