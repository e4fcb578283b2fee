"""Finds the procedures in a file: described field by field, listed in a table, or each under its own heading."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
_CHANGED = loose(
    rf"{_NUMBERED.pattern}(?:phân quyền|phân cấp|cắt giảm|đơn giản hóa|bãi bỏ)[a-z ,]{{0,40}}? {PROCEDURE} "
)
_GROUP = loose(rf"(?:{NUMBERING} ?|phần \w+\W+)?(?:danh mục |nội dung |các |quy trình |{PROCEDURE} |lĩnh vực)")
_IN_GROUP = {
    Field.SECTOR: loose(r"\blĩnh vực:? (.{3,80}?)(?= thuộc | ?\(| thực hiện theo|\W*$)"),
    Field.LEVEL: loose(r"\b(cấp (?:trung ương|bộ|tỉnh|thành phố|huyện|xã))\b"),
    Field.COMPETENT: loose(
        r"thẩm quyền (?:giải quyết )?của (?:.{0,60} ủy quyền cho )?(.{3,120}?)(?= ?\(| đủ điều kiện|\W*$)"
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
    described = list(_described(lines, official))
    return described or _at_least(2, list(_tabled(lines))) or _at_least(3, list(_headed(lines)))


def _at_least(count: int, sections: list[Section]) -> list[Section]:
    return sections if len(sections) >= count else []


def _described(lines: Sequence[Line], official: bool) -> Iterator[Section]:
    groups = _label_groups(list(find_labels(lines)))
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


def _label_groups(labels: Sequence[Label]) -> list[list[Label]]:
    """The next procedure starts where the label that opened this one comes again."""
    groups: list[list[Label]] = []
    seen: set[Field] = set()
    openers: set[Field] = set()
    complete = True
    for label in labels:
        if complete and (label.field in openers or not groups):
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
    above = [index for index in range(first - 1, max(floor, first - _HEADING_REACH) - 1, -1) if _is_wordy(lines[index])]
    named = (index for index in above if _NAMED.match(lines[index].bare) and not _is_group(lines[index]))
    numbered = (index for index in above if _NUMBERED.match(lines[index].bare) and not _is_group(lines[index]))
    index = next(named, next(numbered, above[0] if above else first))
    if index == first:
        return first, []
    prefix = _NAMED.match(lines[index].bare)
    prefix = prefix if prefix and (prefix["colon"] or "thu tuc" in prefix[0]) else _NUMBERED.match(lines[index].bare)
    return index, [lines[index].cut(prefix.end() if prefix else 0), *lines[index + 1 : first]]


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


def _headed(lines: Sequence[Line]) -> Iterator[Section]:
    """Resolutions that cut or hand down procedures give each a numbered heading and some paragraphs."""
    headings = [
        (index, prefix.end())
        for index, line in enumerate(lines)
        if not line.cell and _NUMBERED.match(line.bare) and not _is_group(line) and not line.text.endswith((";", "."))
        if (prefix := _CHANGED.match(line.bare) or _NAMED.match(line.bare)) and "quy trinh" not in prefix[0]
    ]
    if not any("thu tuc hanh chinh" in line.bare for line in lines[:15]):
        return
    ends = [*(index for index, _ in headings[1:]), len(lines)]
    for (index, title_start), end in zip(headings, ends, strict=False):
        end = next((later for later in range(index + 1, end) if _closes(lines[later])), end)
        if end > index + 1:
            yield Section(lines[index].start, lines[end - 1].end, {Field.TITLE: [lines[index].cut(title_start)]})


def _closes(line: Line) -> bool:
    return (line.in_capitals and len(line.text) > 12 and not line.cell) or line.bare.startswith("noi nhan")
