"""The letterhead and the signature block stand in two columns. Both are read left column first."""

import re
import unicodedata
from collections.abc import Sequence

from nlp.reading.flow.content import Line, Node, Slot, Table, lines_in
from nlp.text.spelling import fold, unaccented

_GAP = re.compile(r"\s{3,}|\s?\t\s?")
# The patterns are for unaccented text.
_MOTTO = (
    r"cong\s+hoa\s+xa\s+hoi\s+chu\s+nghia|dang\s+cong\s+san\s+viet\s+nam\s*$|doc\s+lap\W{1,9}tu\s+do|"
    r"doan\s+(?:tncs|thanh\s+nien\s+cong\s+san)\s+ho\s+chi\s+minh\s*$"
)
_DATE = r"ngay[\s\d.…]{0,40}thang[\s\d.…]{0,40}nam"  # ngày    tháng 3 năm 2026
_PLACE_AND_DATE = rf"(?:[a-z.-]{{1,12}} {{1,2}}){{0,5}}[a-z.…]{{1,12}} ?,\s{{0,9}}{_DATE}"
_RIGHT_OF_LETTERHEAD = re.compile(f"{_MOTTO}|{_PLACE_AND_DATE}")
_RIGHT_CELL = re.compile(rf"{_MOTTO}|^.{{0,40}}\bngay\b")
_LETTERHEAD_LINES = 8
_LETTERHEAD_ROWS = _SIGNATURE_ROWS = 5
_SIGNATURE_LINES = 25
_LONGEST_LINE = 400
_FAR_RIGHT = 24  # spaces of indent


def in_columns(nodes: Sequence[Node]) -> list[Node]:
    """Each such block becomes a table of one row, whether it was typed as rows or lined up with tabs and spaces."""
    result: list[Node] = []
    place = 0
    while place < len(nodes):
        node = nodes[place]
        if isinstance(node, Table):
            result += _letterhead_table(node) or _signature_table(node) or [node]
            place += 1
        elif rows := _typed_letterhead(nodes, place) or _typed_signature(nodes, place):
            sides = ([Line(text) for text in side if text.strip()] for side in zip(*rows, strict=True))
            result.append(Table([[Slot([*side]) for side in sides]]))
            place += len(rows)
        else:
            result.append(node)
            place += 1
    return result


def _letterhead_table(table: Table) -> list[Table]:
    rows = table.rows[:_LETTERHEAD_LINES]
    first = next((row for row in rows if any(map(_key, row))), [])
    if not any(re.match(_MOTTO, _key(slot)) for slot in first[1:]):
        return []
    divides = [next((n for n, slot in enumerate(row) if n and _RIGHT_CELL.search(_key(slot))), 0) for row in rows]
    last = max(
        number for number, divide in enumerate(divides) if divide and number < _LETTERHEAD_ROWS + rows.index(first)
    )
    left, right = Slot(), Slot()
    taken = 0
    for row, divide in zip(rows, divides, strict=True):
        # Below the date only the left column goes on, with the subject or a stamp.
        if taken > last and (len(row) < 2 or _key(row[-1]) or any(_key(slot).startswith("kinh gui") for slot in row)):
            break
        for number, slot in enumerate(row):
            (left if number < (divide or max(len(row) - 1, 1)) else right).content += slot.content
        taken += 1
    return [Table([[left, right]]), Table(table.rows[taken:])]


def _signature_table(table: Table) -> list[Table]:
    rows = [row for row in table.rows if row]
    if not (1 < len(rows) <= _SIGNATURE_ROWS and re.match("noi nhan ?:", _key(rows[0][0]))):
        return []
    left = Slot([node for row in rows for node in row[0].content])
    return [Table([[left, Slot([node for row in rows for slot in row[1:] for node in slot.content])]])]


def _key(slot: Slot) -> str:
    return _plain(" ".join(line.text for line in lines_in(slot.content))).strip()


def _plain(text: str) -> str:
    return unaccented(unicodedata.normalize("NFC", text))


def _following_texts(nodes: Sequence[Node], start: int, most: int) -> list[str]:
    texts = []
    for node in nodes[start : start + most]:
        if not isinstance(node, Line) or len(node.text) > _LONGEST_LINE:
            break
        texts.append(node.text.rstrip())
    return texts


def _typed_letterhead(nodes: Sequence[Node], start: int) -> list[tuple[str, str]]:
    first = "".join(_following_texts(nodes, start, 1))
    if not (_GAP.search(first.strip()) and re.search(_MOTTO, _plain(first)) and all(_letterhead_sides(first))):
        return []
    texts = _following_texts(nodes, start, _LETTERHEAD_LINES)
    last = max(
        number
        for number, text in enumerate(texts)
        if _letterhead_sides(text)[1] and (_RIGHT_OF_LETTERHEAD.search(_plain(text)) or fold(text).startswith("so "))
    )
    return [_letterhead_sides(text) for text in texts[: last + 1]]


def _letterhead_sides(text: str) -> tuple[str, str]:
    """Blanks left for the number and the day are gaps too, so the cut is where the right column's words begin."""
    plain = unaccented(text)
    starts = [len(text) - len(text.lstrip()), *(gap.end() for gap in _GAP.finditer(text))]
    for start in starts:
        if _RIGHT_OF_LETTERHEAD.match(plain, start) or (start != starts[0] and not any(map(str.isalnum, text[start:]))):
            return text[:start].strip(), text[start:]
    return text.strip(), ""


def _typed_signature(nodes: Sequence[Node], start: int) -> list[tuple[str, str]]:
    first = "".join(_following_texts(nodes, start, 1))
    if not unaccented(first.lstrip()[:8]).startswith("noi nhan"):
        return []
    rows: list[tuple[str, str]] = []
    texts = _following_texts(nodes, start, _SIGNATURE_LINES)
    filing = next((number for number, text in enumerate(texts) if fold(text).startswith("luu ")), 0)  # ends the list
    for number, text in enumerate(texts):
        gaps = [gap for gap in _GAP.finditer(text) if any(map(str.isalnum, text[: gap.start()]))]
        if gaps and not text[gaps[-1].end()].islower() and not text[: gaps[-1].start()].endswith("Lưu:"):
            rows.append((text[: gaps[-1].start()], text[gaps[-1].end() :]))
        elif text.expandtabs(8).startswith(" " * _FAR_RIGHT) and text.lstrip()[0] not in "-+":
            rows.append(("", text))
        elif number <= filing or text.lstrip().startswith(("-", "+")):
            rows.append((text, ""))
        else:
            break
    return rows if any(all(row) for row in rows) else []
