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


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)


def _alike(text: str, delimiter: str) -> int:
    """Returns the number of cells in those rows. In a sentence, a comma has a space or nothing after it."""
    try:
        rows = [row for row in islice(_rows(text, delimiter), _OPENING) if row]
    except csv.Error:
        return 0
    widths = Counter(len(row) for row in rows if len(row) > 1 and re.match(r"\S", "".join(row[1:])))
    return next((width * count for width, count in widths.most_common(1) if count > max(len(rows) / 2 - 1, 1)), 0)
