"""The labelled fields of a procedure, as the portal, publishing decisions and internal procedures name them."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import takewhile

from msgspec import Struct

from nlp.facts.lines import MARKER, SERIAL, Line
from nlp.text.patterns import loose

PROCEDURE = r"(?:thủ tục hành chính|thủ tục|tthc)"


class Field(Enum):
    """Each value is the pattern of the field's label."""

    CODE = rf"mã (?:số )?(?:hồ sơ )?{PROCEDURE}|số hồ sơ tthc|mã hiệu"
    TITLE = rf"tên (?:{PROCEDURE}|quy trình(?: nội bộ)?|dịch vụ công)"
    SECTOR = r"lĩnh vực"
    LEVEL = r"cấp (?:thực hiện|giải quyết)"
    PURPOSE = r"mục đích"
    STEPS = (
        r"trình tự(?:(?:,| và) (?:cách thức|thời gian|thủ tục)){0,2} (?:thực hiện|giải quyết|xử lý)|các bước thực hiện|"
        r"quy trình (?:các bước )?(?:xử lý|giải quyết|thực hiện)(?: công việc)?"
    )
    METHODS = r"cách thức (?:thực hiện|nộp hồ sơ)"
    PAPERS = (
        r"thành phần(?: hồ sơ)?(?:(?:,| và) số lượng(?: bộ)?)? hồ sơ|hồ sơ (?:bao )?gồm|số (?:lượng|bộ)(?: bộ)? hồ sơ"
    )
    TIME_LIMIT = r"(?:tổng )?thời (?:hạn|gian) (?:giải quyết|xử lý)(?: hồ sơ)?"
    FEES = r"(?:mức )?(?:phí(?:,| và|/) ?lệ phí|lệ phí(?:(?:,| và) phí)?|phí)"
    COMPETENT = (
        r"(?:cơ quan|đơn vị)(?:,? đơn vị)? (?:trực tiếp |chủ trì )?(?:thực hiện|giải quyết)|"
        r"cơ quan tiếp nhận(?:,| và) giải quyết"
    )
    DECIDING = (
        r"(?:cơ quan(?:[/,] ?người)?|người) có thẩm quyền(?: quyết định| giải quyết)?|"
        r"thẩm quyền (?:quyết định|giải quyết)"
    )
    CONSULTED = r"(?:cơ quan|đơn vị) phối hợp(?: thực hiện| giải quyết)?"
    APPLICANTS = r"đối tượng (?:thực hiện|giải quyết)"
    RESULTS = r"kết quả (?:của việc )?(?:thực hiện|giải quyết|xử lý)"
    BASIS = r"(?:căn cứ|cơ sở) pháp lý"
    # These only end the field before them.
    OTHER = (
        r"số quyết định|loại thủ tục|từ khóa|mô tả|phạm vi|tài liệu viện dẫn|"
        r"(?:yêu cầu(?:,| và| hoặc| -) )?điều kiện(?: thực hiện)?|(?:tên )?mẫu đơn,? (?:mẫu )?tờ khai|biểu mẫu|"
        r"(?:địa chỉ|địa điểm|nơi) (?:tiếp nhận|thực hiện|nộp)(?: hs| hồ sơ)?(?: và trả kết quả)?|hồ sơ (?:cần )?lưu|"
        r"cơ quan(?: hoặc người có thẩm quyền)? được (?:ủy quyền|phân cấp)[a-z ,]{0,30}?|nội dung quy trình|"
        r"cơ quan tiếp nhận(?: hồ sơ)?|nơi nhận"
    )


NAMING = frozenset({Field.TITLE, Field.CODE})
SUBSTANCE = frozenset(Field) - {Field.CODE, Field.TITLE, Field.SECTOR, Field.LEVEL, Field.PURPOSE, Field.OTHER}
Fields = dict[Field, list[Line]]

_LABEL = loose(
    rf"(?P<marker>{MARKER.pattern}|[a-z] |\d{{1,2}} ?)?\**(?:về )?(?:"
    + "|".join(f"(?P<{field.name}>{field.value})" for field in Field)
    + rf")(?: (?:của )?{PROCEDURE})?(?: ?\((?:nếu có|tthc)[^()]{{0,30}}\))?(?P<colon>\** ?:\**|\.?\**$|(?= ))"
)
# The portal's PDF copied as text has no colons, so that only a capital or a digit shows where the value starts.
_WITHOUT_COLON = {Field.CODE, Field.TITLE, Field.SECTOR, Field.LEVEL, Field.APPLICANTS, Field.DECIDING, Field.CONSULTED}
_STEP_TABLE = loose(r"(?:thứ tự(?: các bước| công việc| thực hiện)?|(?:các |trình tự (?:các )?)?bước(?: thực hiện)?)$")


class Label(Struct, frozen=True):
    field: Field
    index: int  # of its line
    rest: Line  # what follows it there
    style: str = ""  # the shape of its bullet or number: "-", "a", "9.9"
    heads_a_table: bool = False  # the first cell of a table of steps, which stands for the label


class Section(Struct, frozen=True):
    """One procedure's stretch of the text."""

    start: int
    end: int
    fields: Fields


def find_labels(lines: Sequence[Line]) -> Iterator[Label]:
    colonless = False  # the procedure is a table without borders or copied as text, as its name shows
    for index, line in enumerate(lines):
        match = _LABEL.match(line.bare)
        if match and ":" not in match["colon"] and _heads_a_column(lines, index):
            continue
        if match and (_leads_its_row(lines, index) or (match["CODE"] and ":" in match["colon"])):
            field = next(field for field in Field if match[field.name])
            rest = line.cut(match.end())
            begins = line.text[match.start(field.name)]
            beside = not match["colon"] and _is_value(line, rest) and (colonless or field in _WITHOUT_COLON)
            colonless = beside if field in NAMING else colonless
            if match["colon"] or (not rest.text and not begins.islower()) or beside:
                yield Label(field, index, rest, _style(match["marker"] or ""))
        elif line.cell and line.cell.row == 0 and _STEP_TABLE.match(line.bare) and _leads_its_row(lines, index):
            yield Label(Field.STEPS, index, line, heads_a_table=True)


def _heads_a_column(lines: Sequence[Line], index: int) -> bool:
    """In a table that was copied with a line for each cell, the headings follow its first one."""
    earlier = reversed(lines[max(0, index - 8) : index])
    above = list(takewhile(lambda line: len(line.text) < 70 and not line.cell, earlier))
    return any(line.bare in ("stt", "tt") for line in above) or any(
        line.bare.endswith("hinh thuc nop") for line in above[:3]
    )


def _style(marker: str) -> str:
    return re.sub(r"\d+", "9", re.sub("[a-z]+", "a", marker)).strip(" .)")


def _is_value(line: Line, rest: Line) -> bool:
    first = rest.unmarked().text[:1] if rest.text.startswith(("-", "+")) else rest.text[:1]
    starts_afresh = first.isupper() or first.isdigit()
    return starts_afresh and not line.in_capitals and not MARKER.match(line.bare)


def _leads_its_row(lines: Sequence[Line], index: int) -> bool:
    """Further along a row, the same words are a column's heading or a remark."""
    cell = lines[index].cell
    if not cell or cell.column == 0:
        return True
    for earlier in reversed(lines[max(0, index - 40) : index]):
        if not earlier.cell or (earlier.cell.table, earlier.cell.row) != (cell.table, cell.row):
            break
        if earlier.cell != cell and not SERIAL.match(earlier.bare):
            return False
    return cell.column == 1


def read_fields(lines: Sequence[Line], labels: Sequence[Label], end: int) -> Fields:
    """The lines of each field. The last field runs up to line `end`."""
    labels = _without_remarks(labels)
    fields: Fields = {}
    stops = [label.index for label in labels[1:]]
    for label, stop in zip(labels, [*stops, end], strict=True):
        value = [line for line in (label.rest, *lines[label.index + 1 : stop]) if line.text.strip(" .…_")]
        if value and value[-1].cell and SERIAL.match(value[-1].bare) and stop < end and value[-1].cell.column == 0:
            value.pop()  # the next label's number
        if label.heads_a_table:  # a row of it may be the time limit
            value = list(takewhile(lambda line: line.cell, lines[label.index : end]))
        if label.field in (Field.PAPERS, Field.METHODS, Field.FEES, Field.BASIS):
            fields.setdefault(label.field, []).extend(value)
        elif value and (label.field not in fields or label.field is Field.COMPETENT):
            fields[label.field] = value  # the agency's own field comes after any mention of it in the steps
    return fields


def _without_remarks(labels: Sequence[Label]) -> list[Label]:
    """Steps and ways have bullets of their own, such as "- Thời hạn giải quyết: 2 ngày" under one step."""
    styles = {(label.field, label.style) for label in labels}
    kept = list(labels[:1])
    for label in labels[1:]:
        outer = kept[-1]
        inside = outer.field in (Field.STEPS, Field.METHODS) and label.style not in (outer.style, "")
        if not (inside and ((label.field, outer.style) in styles or label.field is Field.OTHER)):
            kept.append(label)
    return kept
