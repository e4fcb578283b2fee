"""Finds the parts of a page that are read column by column: the header, the foot, and prose set in two columns.

Other wide gaps, as between a label and its value, are read across. So columns are found by what they say.
"""

import re
from typing import Literal

from msgspec import Struct

from nlp.reading.layout.lines import Line, lines_of
from nlp.text.spelling import unaccented

Role = Literal["body", "header", "recipients", "signer"]

# CỘNG HÒA XÃ HỘI, and what the Party and the Youth Union put in its place; on unaccented text.
MOTTO = re.compile(r"\b(?:c[oq]ng ?h\w\w xa h\wi|dang cong san viet|doan (?:tncs|thanh nien cong san) ho chi minh$)")
_DATE = re.compile(r"ngay.*(?:thang|nam)|thang.*nam|ngay.*/\d{4}")  # Hà Nội, ngày 5 tháng 3 năm 2026
_RECIPIENTS = re.compile(r"\W{0,3}n[oa]i nh[ae]n\b\W*(?:$|[A-Z:])|\W{0,3}noi nhan ?[:;]")  # Nơi nhận:
_SALUTATION = re.compile(r"\W{0,3}kinh (?:gui|trinh|chuyen)")
_LEAST_PROSE_LINES = 8


class Column(Struct):
    """Lines that are read downwards, and the edges between which they were set."""

    lines: list[Line]
    left: float
    right: float
    role: Role = "body"


def columns_of(lines: list[Line], width: float, margins: tuple[float, float]) -> list[Column]:
    columns: list[Column] = []
    body: list[Line] = []
    position = 0
    while position < len(lines):
        found = _header(lines, position, width) or _foot(lines, position, width) or _prose(lines, position, margins)
        if found:
            position, pair = found
            columns += [Column(body, *margins), *pair]
            body = []
        else:
            _add_to_body(body, lines[position])
            position += 1
    return [column for column in (*columns, Column(body, *margins)) if column.lines]


def _add_to_body(body: list[Line], line: Line) -> None:
    """A salutation that is set halfway down its list of addressees goes before the list."""
    listed = len(body)
    if body and body[-1].text[0] == "-" and len(line.words) > 1 and _SALUTATION.match(unaccented(line.text[:16])):
        while listed and body[listed - 1].text[0] == "-" and body[listed - 1].left > line.words[1].right:
            listed -= 1
    if listed < len(body):
        salutation, *addressee = line.cut([2])
        body[listed:] = [salutation, *body[listed:], *addressee]
    else:
        body.append(line)


def _column(parts: list[Line], role: Role) -> Column:
    lines = lines_of(word for part in parts for word in part.words)
    left, right = min((line.left for line in lines), default=0), max((line.right for line in lines), default=0)
    return Column(lines, left, right, role)


def _sides(line: Line, gutter: float, slack: float) -> tuple[list[Line], list[Line]] | None:
    """The line's words on each side of a gutter that is known to within `slack`; None if it runs across."""
    if line.left >= gutter - slack and line.centre > gutter:
        return [], [line]
    gaps = [
        (gap, index)
        for index, gap in enumerate(line.gaps(), 1)
        if line.words[index].left >= gutter - slack and line.words[index - 1].right <= gutter + slack
    ]
    usual = sorted(line.gaps())[len(line.words) // 3 - 1] if len(line.words) > 3 else 0
    if gaps and max(gaps)[0] > max(0.7 * line.size, 2 * usual):
        left, right = line.cut([max(gaps)[1]])
        return [left], [right]
    return ([line], []) if line.right <= gutter + slack else None


def _header(lines: list[Line], start: int, width: float) -> tuple[int, list[Column]] | None:
    first = lines[start]
    motto = MOTTO.search(unaccented(first.text))
    if not motto:
        return None
    *left, name = first.cut([first.text.count(" ", 0, motto.start())])
    # A motto in the middle of the page heads a form, and one in mixed case is part of a sentence.
    if name.centre < 0.58 * width or not name.words[0].text[:4].isupper() or (left and left[0].text.islower()):
        return None
    right, dated, end = [name], False, start + 1
    for line in lines[start + 1 :]:
        sides = _sides(line, name.left, 0.09 * width)
        if not sides or _SALUTATION.match(unaccented(line.text)) or line.base - lines[end - 1].base > 5 * line.size:
            break
        # The right column ends with the date. What comes under it, or is far off its axis, is the title.
        if sides[1] and (dated or (not sides[0] and line.centre < name.centre - 0.1 * width)):
            break
        if not sides[1] and line.centre > 0.42 * width:
            break
        dated = dated or any(_DATE.search(unaccented(part.text)) for part in sides[1])
        left += sides[0]
        right += sides[1]
        end += 1
    return end, [_column(left, "header"), _column(right, "header")]


def _foot(lines: list[Line], start: int, width: float) -> tuple[int, list[Column]] | None:
    # The signer's title may stand a line or two higher than "Nơi nhận".
    anchor = start
    while anchor < min(start + 3, len(lines) - 1) and lines[anchor].left > 0.42 * width:
        if not lines[anchor].text.isupper():
            return None
        anchor += 1
    if not _RECIPIENTS.match(unaccented(lines[anchor].text[:40])) and not _starts_recipients(lines[anchor]):
        return None
    left: list[Line] = []
    right: list[Line] = []
    end = start
    for line in lines[start:]:
        sides = _sides(line, 0.5 * width, 0.14 * width)
        if end > anchor and line.base - lines[end - 1].base > 4 * line.size and not (sides and sides[1]):
            break
        if not sides and not line.text.startswith("-"):
            break
        left += sides[0] if sides else [line]
        right += sides[1] if sides else []
        end += 1
    return (end, [_column(left, "recipients"), _column(right, "signer")]) if end > anchor else None


def _starts_recipients(line: Line) -> bool:
    """The words "Nơi nhận" without their colon, and the signer's title further along the line."""
    return unaccented(line.text[:9]) == "noi nhan " and line.gaps()[1] > 3 * line.size


def _prose(lines: list[Line], start: int, margins: tuple[float, float]) -> tuple[int, list[Column]] | None:
    centre, slack = sum(margins) / 2, 0.03 * (margins[1] - margins[0])
    left: list[Line] = []
    right: list[Line] = []
    end = start
    for line in lines[start : start + 200]:
        if any(word.left < centre + 2 and word.right > centre - 2 for word in line.words):
            break
        sides = _sides(line, centre, slack)
        if not sides:
            break
        left += sides[0]
        right += sides[1]
        end += 1
    # Lines of prose fill their column, as the cells of a table without borders do not.
    for side in (left, right):
        full = sum(line.right - line.left > 0.8 * (centre - margins[0]) for line in side)
        if full < max(_LEAST_PROSE_LINES, 0.6 * len(side)):
            return None
    return end, [_column(left, "body"), _column(right, "body")]
