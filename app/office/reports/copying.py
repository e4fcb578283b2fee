"""An entry's header, to be pasted into the office's official system or a spreadsheet."""

from collections.abc import Iterable

from app.office.arrival.numbering import header_for_copying
from app.office.reports.spreadsheets import inert
from app.store.entry import Entry


def rows_for_pasting(chosen: Iterable[Entry]) -> str:
    """One line for each entry, which a spreadsheet takes as a row."""
    rows = [header_for_copying(entry).values() for entry in chosen]
    return "\n".join("\t".join(map(_cell, row)) for row in rows)


def _cell(value: str) -> str:
    """A spreadsheet drops the quotes around a pasted cell, and would then run what they hid."""
    return f"'{value}" if value.startswith('"') else inert(value)
