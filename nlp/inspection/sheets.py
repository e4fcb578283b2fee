"""Marks of secrecy on a sheet: on its tab, in a cell or in a column kept for them, but not among a form's headings."""

import re
from collections.abc import Iterable, Iterator, Sequence

from nlp.extraction import Secrecy
from nlp.inspection.sheet_words import is_secrecy_column, is_secret_title
from nlp.inspection.typed import mark_alone, mark_in_margins, may_hold_mark
from nlp.reading import limits
from nlp.reading.sheets import SERIAL_HEAD, Row, Sheet, first_rows
from nlp.text.patterns import lowered

_LEVEL = re.compile(r"(?i)(?:tối|tuyệt) mật|(?<!độ )(?<!bí )(?<!bảo )\bmật\b")
_NEVER_HONEY = re.compile(r"(?i):|(?:tối|tuyệt) mật")
_BRACKETED = re.compile(r"(?i)[(\[](?:độ )?((?:tối |tuyệt )?mật)[)\]]")
_SAMPLES = (["mật", "tối mật", "tuyệt mật"], ["tuyệt mật", "tối mật", "mật"])
_CODES: dict[str, Secrecy] = {"A": "tuyệt mật", "B": "tối mật", "C": "mật"}
_TICKS = ("x", "v", "có", *"✓✔☑☒√×")
_WIDEST_LETTERHEAD = 3  # cells


def mark_in_sheets(sheets: Iterable[Sheet]) -> Secrecy | None:
    """Returns the first mark. It looks at as many cells of each sheet as can be read of it."""
    for sheet in sheets:
        rows = first_rows(sheet.rows, limits.WORKBOOK_CELLS)[0]
        texts = (text for _, cells in rows for text in cells.values())
        if rows and any(map(may_hold_mark, (sheet.name, *texts))) and (mark := next(_marks(sheet.name, rows), None)):
            return mark
    return None


def _marks(name: str, rows: Sequence[Row]) -> Iterator[Secrecy]:
    if mark := mark_alone(name):
        yield mark
    titled = is_secret_title(name)
    columns: dict[int, str] = {}  # of secrecy, with their headings
    has_headings = False
    for _, cells in _without_samples(rows):
        if _are_headings(list(cells.values()), is_first=not has_headings):
            has_headings = True
            columns = {column: text for column, text in cells.items() if is_secrecy_column(text)}
            yield from filter(None, (_in_cell(text) for text in cells.values() if ":" in text))
            continue
        is_an_entry = _is_an_entry(list(cells.values()))
        for column, text in cells.items():
            if mark := _in_cell(text) or (_in_column(columns[column], text) if column in columns else None):
                yield mark
            if column in columns and is_an_entry and text in _CODES:
                yield _CODES[text]
            if is_secrecy_column(text) and not mark_alone(text):  # a label, with its value beside or below it
                columns[column] = text
                if mark := mark_alone(next((cells[each] for each in cells if each > column), "")):
                    yield mark
        if titled and is_an_entry:
            yield "mật"
        titled = titled or (not has_headings and any(map(is_secret_title, cells.values())))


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


def _in_column(heading: str, text: str) -> Secrecy | None:
    """A number under "Tối mật" only counts such papers."""
    return mark_alone(text) or ((mark_alone(heading) or "mật") if text.strip().lower() in _TICKS else None)
