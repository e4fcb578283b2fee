"""Finds the procedures in a file: described field by field, listed in a table, or each under its own heading."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from nlp.facts.bodies import starts_a_body
from nlp.facts.fields import PROCEDURE, SUBSTANCE, Field, Fields, Label, find_labels, read_fields
from nlp.facts.lines import NUMBERING, SERIAL, Line, Row, rows_of
from nlp.grammar.patterns import loose

_HEADING_REACH = 8  # lines above a procedure's first label
_NAMING = {Field.TITLE, Field.CODE}
_PORTAL_HEADING = loose(r"chi tiết thủ tục hành chính")
_NUMBERED = loose(rf"(?:{NUMBERING}|điều \d+[a-z]?\.) ?(?=\w)")
_NAMED = loose(
    rf"(?:{_NUMBERED.pattern})?(?:tên )?(?:{PROCEDURE}|quy trình(?: nội bộ)?)(?: số)?(?: \d+)?(?P<colon> ?[:.])? "
)
_ABOUT_ONE = loose(  # "II. Phân quyền thực hiện thủ tục hành chính cấp lại ...", "Điều 5. Trình tự, thủ tục cấp ..."
    rf"{_NUMBERED.pattern}(?:(?:phân quyền|phân cấp|cắt giảm|đơn giản hóa|trình tự|hồ sơ|đối với)[a-z ,]{{0,40}}?)?"
    r"\b(?:thủ tục(?: hành chính)?+|tthc)(?: \d+)?:? (?!sau|được|thuộc|về|liên quan|có |trong|cấp (?:tỉnh|xã|huyện)\b)"
)
_NEW_CHAPTER = loose(r"nơi nhận|điều \d+\.|(?:mục|chương|phụ lục|mẫu số) [\divx]+\b")
_OUTLINE_NUMBER = re.compile(r"([IVX]+|\d+(?:\.\d+)*)\.? ")
_INDEX = attrgetter("index")
_GROUP = loose(rf"(?:{NUMBERING} ?|phần \w+\W+)?(?:danh mục |nội dung |các |quy trình |{PROCEDURE} |lĩnh vực)")
_IN_GROUP = {
    Field.SECTOR: loose(r"\blĩnh vực:? (.{3,80}?)(?= thuộc | ?\(| thực hiện theo|\W*$)"),
    Field.LEVEL: loose(r"\b(cấp (?:trung ương|bộ|tỉnh|thành phố|huyện|xã))\b"),
    Field.COMPETENT: loose(
        r"thẩm quyền (?:giải quyết )?của (?:.{0,60} ủy quyền cho )?(.{3,120}?)(?= ?\(| đủ điều kiện| thực hiện|\W*$)"
    ),
}
_COLUMNS = {
    **{field: loose(field.value) for field in (Field.SECTOR, Field.LEVEL, Field.METHODS, Field.FEES, Field.DECIDING)},
    Field.CODE: loose(r"mã\b|số hồ sơ"),
    Field.TITLE: loose(rf"{Field.TITLE.value}|(?:danh mục )?{PROCEDURE}$"),
    Field.TIME_LIMIT: loose(r"thời (?:hạn|gian)"),
    Field.COMPETENT: loose(Field.COMPETENT.value),
    Field.BASIS: loose(rf"{Field.BASIS.value}|tên (?:vbqppl|văn bản)"),
}


@dataclass(frozen=True, slots=True)
class Section:
    """One procedure's stretch of the text."""

    start: int
    end: int
    fields: Fields


def find_sections(lines: Sequence[Line], *, official: bool) -> list[Section]:
    """In an `official` document it takes more to make a procedure, since plans and reports use the same labels."""
    labels = list(find_labels(lines))
    described, headed = list(_described(lines, labels, official)), list(_headed(lines, labels))
    named = any(label.field in _NAMING for label in labels)
    if len(headed) >= max(3, 2 * len(described)) and not (described and named):
        return headed
    tabled = list(_tabled(lines))
    return tabled if len(tabled) > 1 and not described else described


def _described(lines: Sequence[Line], labels: Sequence[Label], official: bool) -> Iterator[Section]:
    groups = _label_groups(lines, labels)
    groups = [group for group in groups if _is_procedure(group, lenient=not official and len(groups) == 1)]
    floors = [0, *(group[-1].index + 1 for group in groups)]
    headings = [_heading(lines, group, floor) for group, floor in zip(groups, floors, strict=False)]
    starts = [_above_group_headings(lines, first, floor) for (first, _), floor in zip(headings, floors, strict=False)]
    inherited: Fields = {}
    ends = [*starts[1:], len(lines)]
    for group, (first, title), start, end in zip(groups, headings, starts, ends, strict=False):
        for line in lines[start:first]:
            inherited = _under(line, inherited)
        fields = read_fields(lines, group, end)
        known = {**inherited, Field.TITLE: title, **fields}
        if Field.DECIDING in fields and Field.COMPETENT not in fields:
            known.pop(Field.COMPETENT, None)
        yield Section(lines[first].start, lines[end - 1].end, known)


def _label_groups(lines: Sequence[Line], labels: Sequence[Label]) -> list[list[Label]]:
    """The next procedure starts where the label that opened this one comes again, or any does under a new heading."""
    groups: list[list[Label]] = []
    seen: set[Field] = set()
    openers: set[Field] = set()
    complete = True
    for label in labels:
        if complete and (
            not groups
            or label.field in openers
            or (label.field in seen and _follows_a_heading(lines, groups[-1][-1], label))
        ):
            groups.append([])
            seen, complete = set(), False
        groups[-1].append(label)
        if not seen & SUBSTANCE and label.field is not Field.OTHER:
            leading = (seen | {label.field}) & {*_NAMING, Field.PURPOSE}
            openers = leading | {Field.TITLE} if leading else {label.field, Field.STEPS, Field.TITLE, Field.PURPOSE}
        seen.add(label.field)
        named = Field.TITLE in seen and seen & SUBSTANCE
        complete = complete or label.heads_a_table or len(seen & SUBSTANCE) >= 3 or bool(named and openers <= _NAMING)
        if label.field is Field.CODE and seen & SUBSTANCE:
            openers.discard(Field.CODE)
    # What opens like a procedure and has no substance is the end of the one before, or a form.
    merged: list[list[Label]] = []
    for group in groups:
        if merged and not _is_procedure(group, lenient=False):
            merged[-1] += group
        else:
            merged.append(group)
    return merged


def _follows_a_heading(lines: Sequence[Line], previous: Label, label: Label) -> bool:
    above = lines[max(previous.index + 1, label.index - 3) : label.index]
    return any(_NUMBERED.match(line.bare) and _NAMED.match(line.bare) and not line.cell for line in above)


def _is_procedure(labels: Sequence[Label], *, lenient: bool) -> bool:
    fields = {label.field for label in labels}
    substance = len(fields & SUBSTANCE)
    if fields & _NAMING and (substance or (lenient and labels[0].index < 3)):
        return True
    if labels[0].heads_a_table or (any(label.heads_a_table for label in labels) and substance > 1):
        return True
    if lenient and (substance >= 2 or labels[0].index == 0) and fields & {Field.STEPS, Field.PAPERS}:
        return True
    if lenient and Field.COMPETENT in fields and fields & {Field.SECTOR, Field.LEVEL, Field.TIME_LIMIT}:
        return True
    return substance >= 4 and bool(fields & {Field.STEPS, Field.PAPERS})


def _heading(lines: Sequence[Line], labels: Sequence[Label], floor: int) -> tuple[int, list[Line]]:
    """The line on which a procedure starts, and the title that its heading gives."""
    first = next((label for label in labels if label.field in SUBSTANCE | _NAMING | {Field.PURPOSE}), labels[0]).index
    if any(label.field is Field.TITLE and label.index <= first + 6 for label in labels):
        first = min(first, labels[0].index) if not floor else first
        return first - bool(first > floor and _PORTAL_HEADING.match(lines[first - 1].bare)), []
    first = labels[0].index if floor else first
    if not floor and (boxed := _boxed_title(lines[:12])):
        return 0, boxed
    above = [index for index in range(first - 1, max(floor, first - _HEADING_REACH) - 1, -1) if _is_wordy(lines[index])]
    index = next((index for index in above if _is_heading(lines[index])), above[0] if above else first)
    if index == first:
        return first, []
    return index, [_title_in(lines[index]), *lines[index + 1 : first]]


def _boxed_title(lines: Sequence[Line]) -> list[Line]:
    """A quality-system procedure opens with a box, where its name stands under the word QUY TRÌNH."""
    box = next((line.cell for line in lines if line.bare == "quy trinh"), None)
    in_column = [
        line for line in lines if box and line.cell and (line.cell.table, line.cell.column) == (box.table, box.column)
    ]
    return in_column[1:]


def _is_heading(line: Line) -> bool:
    return bool(_NAMED.match(line.bare) or _NUMBERED.match(line.bare)) and not _is_group(line)


def _title_in(heading: Line) -> Line:
    """Without its number, and without a "Thủ tục" or "Quy trình" that is no part of the sentence."""
    prefix = _NAMED.match(heading.bare)
    if not (prefix and (prefix["colon"] or (heading.text[prefix.end()].isupper() and not heading.in_capitals))):
        prefix = _NUMBERED.match(heading.bare)
    return heading.cut(prefix.end() if prefix else 0)


def _is_wordy(line: Line) -> bool:
    return " " in line.text and len(line.text) < 700 and not SERIAL.match(line.bare)


def _is_group(line: Line) -> bool:
    """A heading over several procedures: "II. LĨNH VỰC HỘ TỊCH", "A. THỦ TỤC HÀNH CHÍNH CẤP XÃ"."""
    if len(line.text) > 400 or not _GROUP.match(line.bare):
        return False
    says = any(pattern.search(line.bare) for pattern in _IN_GROUP.values())
    return says and (line.in_capitals or line.unmarked().bare.startswith(("linh vuc", "thu tuc hanh chinh cap")))


def _above_group_headings(lines: Sequence[Line], first: int, floor: int) -> int:
    above = range(max(floor, first - 4), first)
    return next((index for index in above if _is_group(lines[index])), first)


def _under(line: Line, inherited: Fields) -> Fields:
    """What the procedures after this line inherit. A new level or agency leaves nothing of the old headings."""
    if not _is_group(line):
        return inherited
    found = {field: pattern.search(line.bare) for field, pattern in _IN_GROUP.items()}
    said = {field: [line.cut(*match.span(1))] for field, match in found.items() if match}
    if Field.COMPETENT in said and not starts_a_body(said[Field.COMPETENT][0]):
        del said[Field.COMPETENT]
    return {**inherited, **said} if set(said) == {Field.SECTOR} else said


def _tabled(lines: Sequence[Line]) -> Iterator[Section]:
    """A list of procedures (danh mục), one to a row."""
    columns: dict[int, Field] = {}
    inherited: Fields = {}
    for row in rows_of(lines):
        cells = [cell for cell in row.values() if not SERIAL.match(cell[0].bare) or len(cell) > 1]
        if len(row) > 1 and Field.TITLE in (headings := _columns(row)).values():
            columns = headings
        elif len(cells) == 1 and (_is_group(cells[0][0]) or not cells[0][0].cell):
            inherited = _under(cells[0][0], inherited)
            columns = columns if cells[0][0].cell else {}
        elif columns and len(row) > 1:
            fields = {field: row[column] for column, field in columns.items() if column in row}
            if (title := fields.get(Field.TITLE)) and _is_wordy(title[0]) and not _is_group(title[0]):
                yield Section(row[min(row)][0].start, row[max(row)][-1].end, {**inherited, **fields})


def _columns(row: Row) -> dict[int, Field]:
    headings = {column: " ".join(line.bare for line in cell[:4]) for column, cell in row.items()}
    return {
        column: field
        for column, heading in headings.items()
        for field, pattern in _COLUMNS.items()
        if len(heading) < 120 and pattern.match(heading)
    }


def _headed(lines: Sequence[Line], labels: Sequence[Label]) -> Iterator[Section]:
    """Acts that set, cut or hand down procedures give each a numbered heading and some paragraphs."""
    if not any("thu tuc" in line.bare for line in lines[:15] if line.in_capitals or len(line.text) < 300):
        return
    inherited: Fields = {}
    end = 0
    for start, heading in enumerate(lines):
        inherited = _under(heading, inherited)
        if start < end or not _heads_one(heading):
            continue
        end = next((later for later in range(start + 1, len(lines)) if _closes(heading, lines[later])), len(lines))
        if end > start + 1:
            own = labels[bisect_left(labels, start + 1, key=_INDEX) : bisect_left(labels, end, key=_INDEX)]
            fields = read_fields(lines, own, end) if own else {}
            yield Section(heading.start, lines[end - 1].end, {**inherited, **fields, Field.TITLE: [_title_in(heading)]})


def _heads_one(line: Line) -> bool:
    is_an_item = line.text[0].islower() or (line.text.endswith((";", ".")) and _rank(line) != "I")
    return not line.cell and not is_an_item and _ABOUT_ONE.match(line.bare) is not None and not _is_group(line)


def _rank(line: Line) -> str | None:
    """The shape of a heading's number: "I" for IV, "9" for 12, "9.9" for 2.1."""
    number = _OUTLINE_NUMBER.match(line.text)
    return re.sub(r"\d+", "9", re.sub("[IVX]+", "I", number[1])) if number else None


def _closes(heading: Line, line: Line) -> bool:
    """The next heading of the same rank, or of a higher one. Plain numbers are used for paragraphs too."""
    if line.cell:
        return False
    rank = _rank(line)
    sibling = rank is not None and rank == _rank(heading) and (rank != "9" or _heads_one(line))
    higher = rank == "I" and not heading.bare.startswith("dieu")
    return bool(sibling or higher or _NEW_CHAPTER.match(line.bare) or (line.in_capitals and len(line.text) > 12))
