"""Joins lines that were broken only to fit a width, so that a name or a citation is in one block."""

import re
from collections.abc import Sequence
from itertools import pairwise

_ITEM = re.compile(
    r"""[-–—+*•●▪☐☒]
      | \(?(?:[a-zđ]|[ivx]{1,4}|\d{1,2})(?:\.?\d{1,2}){0,3}(?:\)|[./](?!\d))   # a)  đ.  (ii)  1.  2.1.  b1)
      | \d{1,2}(?:\.\d{1,2})+\s[A-ZĐ]                                          # 2.1 Hồ sơ
      | [IVX]{1,4}[.)]
      | (?:Bước|Điều|Chương|Mục)\s[\dIVX]+\s?[.:]
      | https?: | www\. | \S{1,64}@
    """,
    re.VERBOSE,
)
_FIELD = re.compile(r"[^\W\d][^:.,;\d]{1,45}:")  # Cơ quan thực hiện:
_OPEN_END = re.compile(r"(?:,|\(|\s(?:của|và|tại|theo|các|với|hoặc|thuộc))$")
_BEFORE_NUMBER = re.compile(r"(?:\ssố|\sĐiều|\skhoản|\D\s(?:ngày|tháng|năm))$")
_BROKEN_NUMBER = re.compile(r"\d/(?:[\w-]{1,12}[/-]){0,3}$")  # 61/2018/NĐ-
_WIDTHS = range(50, 133)
_FULL_LINES = 3


def unwrap(lines: Sequence[str]) -> list[str]:
    """Only white space changes. An empty line always parts two paragraphs."""
    width = _wrapping_width(lines)
    paragraphs: list[list[str]] = []
    previous = ""
    for line in map(str.strip, lines):
        if previous and line[:1].isalnum() and _BROKEN_NUMBER.search(previous[-60:]) and not _ITEM.match(line):
            paragraphs[-1].append(line)
        elif previous and line and _continues(previous, line, width):
            paragraphs[-1] += " ", line
        else:
            paragraphs.append([line])
        previous = line
    return ["".join(parts) for parts in paragraphs]


def _continues(previous: str, line: str, width: int | None) -> bool:
    if _ITEM.match(line) or previous[-1] in ".:!?" or re.search(r"\t|\s{4}", line):
        return False
    if line[0].islower():
        return previous[-1] != ";" and not previous.isupper() and any(map(str.isalnum, previous))
    if line[0].isdigit() and _BEFORE_NUMBER.search(previous[-12:]):
        return True
    if (line.isupper() and not line[0].isdigit()) or previous.isupper() or previous[-1] == ";" or _FIELD.match(line):
        return False
    if _OPEN_END.search(previous[-12:]):
        return not (previous[-1] == "," and previous.startswith(("Kính ", "Thưa ")))
    return width is not None and len(previous) + 1 + len(line.split()[0]) > width


def _wrapping_width(lines: Sequence[str]) -> int | None:
    """The width at which a text was wrapped: several lines come close to it and run on in a small letter."""
    lengths = [len(line.strip()) for line in lines]
    width = max((length for length in lengths if length in _WIDTHS), default=0)
    if not width or sum(length > width for length in lengths) * 20 > len(lines):  # a long address is not wrapped
        return None
    full = sum(len(line) > width - 10 and after.lstrip()[:1].islower() for line, after in pairwise(lines))
    return width if full >= _FULL_LINES else None
