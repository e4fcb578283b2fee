"""Marks of secrecy on a sheet: on its tab, in a cell or in a column kept for them, but not among a form's headings."""

import re
from collections.abc import Iterable, Iterator, Sequence

from nlp.extraction import Secrecy
from nlp.inspection.findings import Stamp
from nlp.inspection.sheet_words import is_secrecy_column, is_secret_title
from nlp.inspection.typed import mark_alone, mark_in_margins, may_hold_mark
from nlp.reading import limits
from nlp.reading.sheets import SERIAL_HEAD, Row, Sheet, first_rows
from nlp.text.patterns import lowered

_LEVEL = re.compile(r"(?i)(?:tối|tuyệt) mật|(?<!độ )(?<!bí )(?<!bảo )\bmật\b")
_NEVER_HONEY = re.compile(r"(?i):|(?:tối|tuyệt) mật")
_BRACKETED = re.compile(r"(?i)(?!(?<=\bong )(?-i:\(mật\)))[(\[](?:độ )?((?:tối |tuyệt )?mật)[)\]]")  # but "ong (mật)"
_SAMPLES = (["mật", "tối mật", "tuyệt mật"], ["tuyệt mật", "tối mật", "mật"])
_CODES: dict[str, Secrecy] = {"A": "tuyệt mật", "B": "tối mật", "C": "mật"}
_TICKS = ("x", "v", "có", *"✓✔☑☒√×")
_WIDEST_LETTERHEAD = 3  # cells
# Lowered headings and cells.
_OF_PAPERS = re.compile(r"trích yếu|ký hiệu|văn bản|tài liệu|hồ sơ|nội dung|nhiệm vụ|công việc")
_OF_SAFEKEEPING = re.compile(r"(?<!độ )(?<!cầu )(?<!cần )bảo mật|cam kết|tập huấn|soạn thảo")
_OF_BEES = re.compile(r"\b(?:ong|sáp(?! nhập)|phấn hoa)\b")
_OF_COUNTS = re.compile(r"số lượng|tổng số|đvt|đơn vị tính|chỉ tiêu")
_COUNT = re.compile(r"[\d\W]*|[a-zđ]\W?|văn bản|tài liệu|bản|vb")


def stamp_in_sheets(sheets: Iterable[Sheet], name: str) -> Stamp | None:
    """Returns the first mark in the file `name`. It looks at as many cells of each sheet as can be read of it."""
    for sheet in sheets:
        rows = first_rows(sheet.rows, limits.WORKBOOK_CELLS)[0]
        texts = (text for _, cells in rows for text in cells.values())
        if rows and any(map(may_hold_mark, (sheet.name, *texts))):
            for mark, cell in _marks(sheet.name, rows):
                return Stamp(mark, name, sheet=sheet.name, cell=cell)
    return None


def _marks(name: str, rows: Sequence[Row]) -> Iterator[tuple[Secrecy, str]]:
    """Yields each with its cell, which is empty for the tab."""
    if mark := mark_alone(name):
        yield mark, ""
    titles = [""] if is_secret_title(name) else []  # their cells
    headings: dict[int, str] = {}  # lowered
    columns: dict[int, str] = {}  # of secrecy, with their headings
    for number, cells in _without_samples(rows):
        if _are_headings(list(cells.values()), is_first=not headings):
            headings = {column: lowered(text.strip()) for column, text in cells.items()}
            columns = {column: text for column, text in cells.items() if is_secrecy_column(text)}
            marks = {column: _in_cell(text) for column, text in cells.items() if ":" in text}
            yield from ((mark, _cell(number, column)) for column, mark in marks.items() if mark)
            continue
        if not _is_a_count(cells, headings):
            yield from ((mark, _cell(number, column)) for column, mark in _in_row(cells, headings, columns))
        if titles and _is_an_entry(list(cells.values())):
            yield "mật", titles[0]
        if not headings:
            titles += (_cell(number, column) for column, text in cells.items() if is_secret_title(text))


def _in_row(cells: dict[int, str], headings: dict[int, str], columns: dict[int, str]) -> Iterator[tuple[int, Secrecy]]:
    """Adds to `columns` each label that it meets, since its value may be below it."""
    is_an_entry = _is_an_entry(list(cells.values()))
    for column, text in cells.items():
        is_a_given_name = (
            text.strip() == "MẬT" and headings.get(column) == "tên" and is_an_entry and column - 1 in cells
        )
        if not is_a_given_name and (mark := _in_cell(text)):
            yield column, mark
        if column in columns:
            if mark := mark_alone(text) or (_CODES.get(text) if is_an_entry else None):
                yield column, mark
            if text.strip().lower() in _TICKS and not _ticks_another_thing(column, headings):
                yield column, mark_alone(columns[column]) or "mật"
        if is_secrecy_column(text) and not mark_alone(text):
            columns[column] = text
            beside = next((each for each in cells if each > column), None)
            if beside and (mark := mark_alone(cells[beside])):
                yield beside, mark


def _ticks_another_thing(column: int, headings: dict[int, str]) -> bool:
    """Honey beside wax, or how people and machines keep secrets. In a list of papers, a tick is always a mark."""
    own, others = headings.get(column, ""), "\n".join(text for each, text in headings.items() if each != column)
    is_honey = own == "mật" and _OF_BEES.search(others)
    return bool(is_honey or _OF_SAFEKEEPING.search(own)) and not _OF_PAPERS.search(others)


def _is_a_count(cells: dict[int, str], headings: dict[int, str]) -> bool:
    """Whether it is a row of statistics, filled or blank: "- Tối mật | văn bản | 2"."""
    worded = [text for text in cells.values() if not _COUNT.fullmatch(lowered(text.strip()))]
    is_a_level = len(worded) == 1 < len(cells) and ":" not in worded[0] and mark_alone(worded[0])
    return bool(is_a_level) and any(map(_OF_COUNTS.search, headings.values()))


def _cell(number: int, column: int) -> str:
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(column + 1)}{number + 1}"


def _without_samples(rows: Sequence[Row]) -> list[Row]:
    """A legend, or a list to choose from, has the three levels in order and no other words beside them."""
    worded = ([text for text in cells.values() if any(map(str.isalpha, text))] for _, cells in rows)
    levels = [mark_alone(texts[0]) if len(texts) == 1 else None for texts in worded]
    samples = {start + each for start in range(len(rows)) if levels[start : start + 3] in _SAMPLES for each in range(3)}
    return [row for place, row in enumerate(rows) if place not in samples]


def _are_headings(texts: Sequence[str], *, is_first: bool) -> bool:
    has_serial = len(texts) > 1 and SERIAL_HEAD.match(lowered(texts[0].strip())) is not None
    is_wide = len(texts) > _WIDEST_LETTERHEAD and not any(re.search(r"\d|:|CỘNG H", text) for text in texts)
    return has_serial or len(set(map(mark_alone, texts)) - {None}) > 1 or (is_first and is_wide)


def _is_an_entry(texts: Sequence[str]) -> bool:
    """Unlike a blank form's "(1) (2) (3)" and "1 …"."""
    return any(text[0].isdigit() for text in texts) and any(re.search(r"[^\W\d]{2} \w", text) for text in texts[1:])


def _in_cell(text: str) -> Secrecy | None:
    """A cell may well say "Mật" of honey, and a form's note lists the levels to choose from."""
    if not may_hold_mark(text):
        return None
    lines = [line for line in text.splitlines() if len(set(_LEVEL.findall(line.lower()))) < 2]
    telling = "\n".join(line for line in lines if line.isupper() or _NEVER_HONEY.search(line))
    return mark_in_margins([telling, *_BRACKETED.findall("\n".join(lines))])
