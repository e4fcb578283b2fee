"""Tells a sheet that was saved as CSV from other plain text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from nlp.reading.decoding import text_of

_OPENING = 40  # rows


def delimited_rows(data: bytes) -> Iterator[list[str]] | None:
    """Returns None unless most of its first rows have the same number of cells. Raises UnreadableFile."""
    text = text_of(data)
    delimiter = max(",;", key=lambda each: _alike(text, each))
    return _rows(text, delimiter) if _alike(text, delimiter) else None


def _rows(text: str, delimiter: str, *, skips_spaces: bool = True) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=skips_spaces)


def _alike(text: str, delimiter: str) -> int:
    """Returns the number of cells in those rows. In a sentence, a comma has a space or nothing after it."""
    try:
        typed, rows = (
            [row for row in islice(_rows(text, delimiter, skips_spaces=each), _OPENING) if row]
            for each in (False, True)
        )
    except csv.Error:
        return 0
    tight = Counter(len(row) for row in typed if len(row) > 1 and re.match(r"\S", "".join(row[1:])))
    widths = tight | Counter(len(row) for row in rows if _are_cells(row))
    return next((width * count for width, count in widths.most_common(1) if count > max(len(rows) / 2 - 1, 1)), 0)


def _are_cells(row: list[str]) -> bool:
    """Whatever spaces part them: the parts of a sentence mostly go on in small letters."""
    later = [cell for cell in row[1:] if cell]
    return len(later) > 1 and 2 * sum(cell[0].islower() for cell in later) < len(later)
