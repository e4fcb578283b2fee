"""Finds the procedures in a file: described field by field, listed in a table, or each under its own heading."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from operator import attrgetter

from nlp.facts.lines import SERIAL, Line, Row, rows_of
from nlp.facts.procedure.described import described_sections
from nlp.facts.procedure.fields import NAMING, PROCEDURE, Field, Fields, Label, Section, find_labels, read_fields
from nlp.facts.procedure.headings import NUMBERED, inherited_under, is_group, is_wordy, title_in
from nlp.records import replace
from nlp.text.patterns import loose
from nlp.text.spelling import fold

_ABOUT_ONE = loose(  # "II. Phân quyền thực hiện thủ tục hành chính cấp lại ...", "Điều 5. Trình tự, thủ tục cấp ..."
    rf"{NUMBERED.pattern}(?:(?:phân quyền|phân cấp|cắt giảm|đơn giản hóa|trình tự|hồ sơ|đối với|quy trình|căn cứ,|"
    r"thời (?:hạn|gian)(?![^:]{0,50}:))[a-z ,]{0,40}?)?"
    r"\b(?:thủ tục(?: hành chính)?+|tthc)(?: \d+)?:? (?!sau|được|thuộc|về|liên quan|có |trong|cấp (?:tỉnh|xã|huyện)\b)"
)
_NEW_CHAPTER = loose(r"nơi nhận|điều \d+\.|(?:mục|chương|phụ lục|mẫu số) [\divx]+\b")
_OUTLINE_NUMBER = re.compile(r"([IVX]+|\d+(?:\.\d+)*)\.? ")
_PROCEDURE_CODE = loose(rf"mã (?:số )?{PROCEDURE}$")
_NAME = loose(r"tên\b(?! (?:cơ quan|đơn vị|giấy tờ))")
_INDEX = attrgetter("index")
_COLUMNS = {
    **{field: loose(field.value) for field in (Field.SECTOR, Field.LEVEL, Field.METHODS, Field.FEES, Field.DECIDING)},
    Field.CODE: loose(r"mã\b|số hồ sơ"),
    Field.TITLE: loose(rf"{Field.TITLE.value}|(?:danh mục )?{PROCEDURE}$"),
    Field.TIME_LIMIT: loose(r"thời (?:hạn|gian)"),
    Field.COMPETENT: loose(Field.COMPETENT.value),
    Field.BASIS: loose(rf"{Field.BASIS.value}|tên (?:vbqppl|văn bản)"),
}


def find_sections(lines: Sequence[Line], *, official: bool) -> list[Section]:
    """In an `official` document it takes more to make a procedure, since plans and reports use the same labels."""
    labels = list(find_labels(lines))
    described, headed = list(described_sections(lines, labels, official)), list(_headed(lines, labels))
    named = any(label.field in NAMING for label in labels)
    if len(headed) >= max(3, 2 * len(described)) and not (described and named):
        return headed
    tabled = list(_tabled(lines))
    if not described:
        return tabled if len(tabled) > 1 else []
    # A decision first lists its procedures, and the code or the agency may stand only in that list.
    titles = Counter(map(_title_key, tabled))
    listed = {_title_key(section): section.fields for section in tabled if titles[_title_key(section)] == 1}
    return [replace(section, fields=listed.get(_title_key(section), {}) | section.fields) for section in described]


def _title_key(section: Section) -> str:
    return "".join(fold(line.text) for line in section.fields[Field.TITLE][:1]).removeprefix("thu tuc ")


def _tabled(lines: Sequence[Line]) -> Iterator[Section]:
    """A list of procedures (danh mục), one to a row."""
    columns: dict[int, Field] = {}
    inherited: Fields = {}
    for row in rows_of(lines):
        cells = [cell for cell in row.values() if not SERIAL.match(cell[0].bare) or len(cell) > 1]
        if len(row) > 1 and Field.TITLE in (headings := _columns(row)).values():
            columns = headings
        elif len(cells) == 1 and (is_group(cells[0][0]) or not cells[0][0].cell):
            inherited = inherited_under(cells[0][0], inherited)
            columns = columns if cells[0][0].cell else {}
        elif columns and len(row) > 1:
            fields = {field: row[column] for column, field in columns.items() if column in row}
            if (title := fields.get(Field.TITLE)) and is_wordy(title[0]) and not is_group(title[0]):
                yield Section(row[min(row)][0].start, row[max(row)][-1].end, {**inherited, **fields})


def _columns(row: Row) -> dict[int, Field]:
    headings = {column: " ".join(line.bare for line in cell[:4]) for column, cell in row.items()}
    columns = {
        column: field
        for column, heading in headings.items()
        for field, pattern in _COLUMNS.items()
        if len(heading) < 120 and pattern.match(heading)
    }
    if Field.TITLE not in columns.values() and any(map(_PROCEDURE_CODE.match, headings.values())):
        # Beside the procedures' codes, the first column of names holds their titles, however it is worded.
        named = [column for column, heading in headings.items() if column not in columns and _NAME.match(heading)]
        columns |= dict.fromkeys(named[:1], Field.TITLE)
    return columns


def _headed(lines: Sequence[Line], labels: Sequence[Label]) -> Iterator[Section]:
    """Acts that set, cut or hand down procedures give each a numbered heading and some paragraphs."""
    if not any("thu tuc" in line.bare for line in lines[:15] if line.in_capitals or len(line.text) < 300):
        return
    inherited: Fields = {}
    end, previous = 0, None
    for start, heading in enumerate(lines):
        inherited = inherited_under(heading, inherited)
        if start < end or not _heads_one(heading, previous if start == end else None):
            continue
        previous = heading
        end = next((later for later in range(start + 1, len(lines)) if _closes(heading, lines[later])), len(lines))
        if end > start + 1:
            own = labels[bisect_left(labels, start + 1, key=_INDEX) : bisect_left(labels, end, key=_INDEX)]
            fields = read_fields(lines, own, end) if own else {}
            yield Section(heading.start, lines[end - 1].end, {**inherited, **fields, Field.TITLE: [title_in(heading)]})


def _heads_one(line: Line, previous: Line | None) -> bool:
    """What ends like a sentence is an item of a list, unless its number follows that of the `previous` heading."""
    before, serial = (re.match(r"\d{1,3}(?=\. )", each.text) if each else None for each in (previous, line))
    in_turn = before and serial and int(serial[0]) == int(before[0]) + 1 and line.text.endswith(".")
    is_an_item = line.text[0].islower() or (line.text.endswith((";", ".")) and _rank(line) != "I" and not in_turn)
    return not line.cell and not is_an_item and _ABOUT_ONE.match(line.bare) is not None and not is_group(line)


def _rank(line: Line) -> str | None:
    """The shape of a heading's number: "I" for IV, "9" for 12, "9.9" for 2.1."""
    number = _OUTLINE_NUMBER.match(line.text)
    return re.sub(r"\d+", "9", re.sub("[IVX]+", "I", number[1])) if number else None


def _closes(heading: Line, line: Line) -> bool:
    """The next heading of the same rank, or of a higher one. Plain numbers are used for paragraphs too."""
    if line.cell:
        return False
    rank = _rank(line)
    sibling = rank is not None and rank == _rank(heading) and (rank != "9" or _heads_one(line, heading))
    higher = rank == "I" and not heading.bare.startswith("dieu")
    return bool(sibling or higher or _NEW_CHAPTER.match(line.bare) or (line.in_capitals and len(line.text) > 12))
