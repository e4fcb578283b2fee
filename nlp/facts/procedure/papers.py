"""The checklist of papers that a procedure asks for."""

import re
from collections.abc import Sequence

from nlp.extraction import Paper
from nlp.facts.lines import MARKER, SERIAL, Line, Row, excerpt, rows_of
from nlp.records import replace
from nlp.text.patterns import loose

_FORMS = (r"bản (?:chính|gốc)", r"bản (?:sao|chụp)")  # originals, then copies
_COUNTS = [loose(rf"{form} ?: ?(\d{{1,2}})\b|\b(\d{{1,2}})(?: \([a-z]+\))? {form}") for form in _FORMS]
_COLUMNS = [loose(rf"{form}$") for form in _FORMS]
_LEADING_COUNT = loose(rf"(?:\d{{1,2}} (?:{'|'.join(_FORMS)})[ ,-]{{1,3}}){{1,2}}")  # 01 Bản chính - Đơn đề nghị
_TICK = loose(r"(\d{1,2})$|[x✓✔√v]$")
_COLUMN_HEADING = loose(r"(?:tên giấy tờ|loại giấy tờ|s?tt$|mẫu đơn, tờ khai|thành phần hồ sơ$)")
_NO_CASE = loose(r"(?:thành phần )?(?:hồ sơ )?(?:bao gồm|gồm(?: có)?)?\W*$")
_REMARK = loose(r"\(?(?:lưu ý|ghi chú|chú ý)")
_NO_PAPER = loose(r"không(?: có| quy định| yêu cầu)?(?: thông tin)?\W*$|số lượng|\d+ (?:\(\w+\) )?bộ\b")
_INTRODUCES = loose(r"(?::|\bgồm\W?)$")
_CASE = loose(r"(?:đối với|trường hợp|hồ sơ|giấy tờ phải)\b|.*các giấy tờ sau(?: đây)?:$")


def read_papers(lines: Sequence[Line]) -> tuple[Paper, ...]:
    rows = list(rows_of(lines))
    tabled = any(len(row) > 1 for row in rows)
    papers: list[Paper] = []
    columns: dict[int, int] = {}  # the column that is ticked for originals (0) and for copies (1)
    case: str | None = None
    in_remarks = False
    for row in rows:
        if headings := _tick_columns(row):
            columns = headings
            continue
        name = next((cell for cell in row.values() if not SERIAL.match(cell[0].bare) or len(cell) > 1), None)
        if not name or _COLUMN_HEADING.match(name[0].bare):
            continue
        first = name[0].unmarked()
        if _REMARK.match(first.bare):
            in_remarks = len(row) == 1
        elif len(row) == 1 and _is_case(name, tabled):
            heading = excerpt([first])
            if not (in_remarks and name[0].text[0] in "-+"):
                case, in_remarks = None if _NO_CASE.match(first.bare) or not heading else heading.text, False
        elif len(row) > 1:
            counts = _counts_in_row(row, name, columns)
            if not any(counts) and _INTRODUCES.search(name[-1].bare) and (heading := excerpt([first, *name[1:]])):
                case = heading.text  # the portal has no other place for a heading than a row with no copies
            else:
                papers += _paper(name, counts, case)
        elif not in_remarks:
            papers = _with_lines(papers, name, case)
    return tuple(papers)


def _tick_columns(row: Row) -> dict[int, int]:
    headings = {column: " ".join(line.bare for line in cell) for column, cell in row.items()}
    found = {
        form: column for column, text in headings.items() for form in (0, 1) if _COLUMNS[form].match(text) is not None
    }
    return found if len(found) == 2 else {}


def _is_case(cell: Sequence[Line], tabled: bool) -> bool:
    line = cell[0]
    if len(cell) > 1:
        return False
    between_tables = tabled and not line.cell and not line.text.startswith(("-", "+")) and len(line.text) < 300
    if _NO_CASE.match(line.unmarked().bare) or between_tables:
        return True
    introduces = line.text.endswith(":") or (line.text[0] == "*" and not line.text.endswith((".", ";")))
    return introduces and (line.text[0] not in "-+" or _CASE.match(line.unmarked().bare) is not None)


def _counts_in_row(row: Row, name: Sequence[Line], columns: dict[int, int]) -> list[int | None]:
    counts = _counts(" ".join(line.bare for cell in row.values() if cell is not name for line in cell))
    for form, column in columns.items():
        if column in row and (tick := _TICK.match(row[column][0].bare)):
            counts[form] = int(tick[1] or 1)
    return counts


def _counts(bare: str) -> list[int | None]:
    matches = [pattern.search(re.sub(r"(?<=\d) (?=ban \w+ ?:)", "; ", bare)) for pattern in _COUNTS]
    return [int(match[1] or match[2]) if match else None for match in matches]


def _with_lines(papers: list[Paper], lines: Sequence[Line], case: str | None) -> list[Paper]:
    """Papers listed as text: one for each line, unless the line only carries on the one before."""
    for line in lines:
        runs_on = papers and not MARKER.match(line.bare) and line.text[0].islower() and len(papers[-1].name.text) < 2000
        if runs_on and (rest := excerpt([line])):
            name = papers[-1].name
            papers[-1] = replace(papers[-1], name=replace(name, text=f"{name.text} {rest.text}", end=rest.end))
        else:
            papers += _paper([line], _counts(line.bare), case)
    return papers


def _paper(lines: Sequence[Line], counts: Sequence[int | None], case: str | None) -> list[Paper]:
    first = lines[0].unmarked()
    if count := _LEADING_COUNT.match(first.bare):
        first = first.cut(count.end()) if first.text[count.end() : count.end() + 1].isupper() else first
    name = excerpt([first, *lines[1:]])
    return [Paper(name, counts[0], counts[1], case)] if name and not _NO_PAPER.match(first.bare) else []
