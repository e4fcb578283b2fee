"""Finds the procedures that a file describes field by field."""

from collections.abc import Iterator, Sequence

from nlp.facts.lines import Line
from nlp.facts.procedure.fields import NAMING, SUBSTANCE, Field, Fields, Label, Section, read_fields
from nlp.facts.procedure.headings import NAMED, NUMBERED, inherited_under, is_group, is_heading, is_wordy, title_in
from nlp.text.patterns import loose

_HEADING_REACH = 8  # lines above a procedure's first label
_PORTAL_HEADING = loose(r"chi tiết thủ tục hành chính")


def described_sections(lines: Sequence[Line], labels: Sequence[Label], official: bool) -> Iterator[Section]:
    groups = _label_groups(lines, labels)
    groups = [group for group in groups if _is_procedure(group, lenient=not official and len(groups) == 1)]
    floors = [0, *(group[-1].index + 1 for group in groups)]
    headings = [_heading(lines, group, floor) for group, floor in zip(groups, floors, strict=False)]
    starts = [_above_group_headings(lines, first, floor) for (first, _), floor in zip(headings, floors, strict=False)]
    inherited: Fields = {}
    ends = [*starts[1:], len(lines)]
    for group, (first, title), start, end in zip(groups, headings, starts, ends, strict=False):
        for line in lines[start:first]:
            inherited = inherited_under(line, inherited)
        fields = read_fields(lines, group, end)
        known = {**inherited, Field.TITLE: title, **fields}
        if Field.DECIDING in fields and Field.COMPETENT not in fields:
            known.pop(Field.COMPETENT, None)
        yield Section(lines[first].start, lines[end - 1].end, known)


def _label_groups(lines: Sequence[Line], labels: Sequence[Label]) -> list[list[Label]]:
    """The next procedure starts where the label that opened this one comes again, or any does under a new heading."""
    groups: list[list[Label]] = []
    seen: list[Field] = []  # the last group's fields, in the order in which they first came
    for label in labels:
        if not groups or _starts_the_next(lines, groups[-1], seen, label):
            groups.append([])
            seen = []
        groups[-1].append(label)
        if label.field not in seen:
            seen.append(label.field)
    # What opens like a procedure and has no substance is the end of the one before, or a form.
    merged: list[list[Label]] = []
    for group in groups:
        if merged and not _is_procedure(group, lenient=False):
            merged[-1] += group
        else:
            merged.append(group)
    return merged


def _starts_the_next(lines: Sequence[Line], group: Sequence[Label], seen: Sequence[Field], label: Label) -> bool:
    substance = [field for field in seen if field in SUBSTANCE]
    if not substance:
        return False
    leading = {*seen[: seen.index(substance[0])]} & {*NAMING, Field.PURPOSE}
    if len(substance) < 3 and Field.TITLE not in leading and not group[0].heads_a_table:
        return False
    openers = leading or {substance[0], Field.STEPS, Field.PURPOSE}
    if label.field is Field.TITLE or label.field in openers:
        return True
    return label.field in seen and _follows_a_heading(lines, group[-1], label)


def _follows_a_heading(lines: Sequence[Line], previous: Label, label: Label) -> bool:
    above = lines[max(previous.index + 1, label.index - 3) : label.index]
    return any(NUMBERED.match(line.bare) and NAMED.match(line.bare) and not line.cell for line in above)


def _is_procedure(labels: Sequence[Label], *, lenient: bool) -> bool:
    fields = {label.field for label in labels}
    substance = len(fields & SUBSTANCE)
    if fields & NAMING and (substance or (lenient and labels[0].index < 3)):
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
    first = next((label for label in labels if label.field in SUBSTANCE | NAMING | {Field.PURPOSE}), labels[0]).index
    if any(label.field is Field.TITLE and label.index <= first + 6 for label in labels):
        first = min(first, labels[0].index) if not floor else first
        return first - bool(first > floor and _PORTAL_HEADING.match(lines[first - 1].bare)), []
    first = labels[0].index if floor else first
    if not floor and (boxed := _boxed_title(lines[:12])):
        return 0, boxed
    above = [index for index in range(first - 1, max(floor, first - _HEADING_REACH) - 1, -1) if is_wordy(lines[index])]
    index = next((index for index in above if is_heading(lines[index])), above[0] if above else first)
    if index == first:
        return first, []
    return index, [title_in(lines[index]), *lines[index + 1 : first]]


def _boxed_title(lines: Sequence[Line]) -> list[Line]:
    """A quality-system procedure opens with a box, where its name stands under the word QUY TRÌNH."""
    box = next((line.cell for line in lines if line.bare == "quy trinh"), None)
    in_column = [
        line for line in lines if box and line.cell and (line.cell.table, line.cell.column) == (box.table, box.column)
    ]
    return in_column[1:]


def _above_group_headings(lines: Sequence[Line], first: int, floor: int) -> int:
    above = range(max(floor, first - 4), first)
    return next((index for index in above if is_group(lines[index])), first)
