"""What openpyxl tells of a sheet only with the whole workbook in memory, read from the sheet's own XML."""

import html
import re
from collections.abc import Iterator, Mapping

Place = tuple[int, int]  # a row and a column, from 0

_MERGED = re.compile(r'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_HIDDEN = r"(?=[^>]*\bhidden=\"(?:1|true)\")"
_HIDDEN_ROW = re.compile(rf'<(?:\w+:)?row{_HIDDEN}[^>]* r="(\d+)"')
_HIDDEN_COLUMNS = re.compile(rf'<(?:\w+:)?col{_HIDDEN}(?=[^>]* min="(\d+)")[^>]* max="(\d+)"')
_FILTERED = re.compile(r'autoFilter ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FILTER = re.compile(r'filterColumn colId="(\d+)"[^>]*><filters([^>]*)>((?:<filter [^>]*>)+)</filters>')
_UNSAVED = re.compile(r'<c r="([A-Z]+\d+)"(?![^>]*t="str")[^>]*><f[^>]*?(?:/>|>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>')


def spans_in(xml: str) -> dict[Place, tuple[int, int]]:
    """Returns how many rows and columns each merged cell covers."""
    ranges = map(_bounds, _MERGED.findall(xml))
    return {(top, left): (bottom - top + 1, right - left + 1) for left, top, right, bottom in ranges}


def hidden_columns(xml: str) -> set[int]:
    return {each for first, last in _HIDDEN_COLUMNS.findall(xml) for each in range(int(first) - 1, min(int(last), 999))}


def hidden_rows(xml: str, rows: Mapping[int, Mapping[int, str]]) -> set[int]:
    """Without those that the saved filter is known to leave out, by the values that are ticked in it."""
    return {int(number) - 1 for number in _HIDDEN_ROW.findall(xml)} - set(_filtered_out(xml, rows))


def unsaved_formulas(xml: str) -> dict[Place, str]:
    """Returns those that have no result, as when a program wrote the file."""
    found = ((_bounds(cell), formula) for cell, formula in _UNSAVED.findall(xml))
    return {(top, left): f"={html.unescape(formula)}" for (left, top, _, _), formula in found}


def _filtered_out(xml: str, rows: Mapping[int, Mapping[int, str]]) -> Iterator[int]:
    if filtered := _FILTERED.search(xml):
        left, top, _, bottom = _bounds(filtered[1])
        for offset, options, filters in _FILTER.findall(xml, filtered.end()):
            values = [*re.findall(r'val="([^"]*)"', filters), *([""] if 'blank="1"' in options else [])]
            shown = {html.unescape(value).strip().lower() for value in values}
            for number, cells in rows.items():
                if top < number <= bottom and cells.get(left + int(offset), "").strip().lower() not in shown:
                    yield number


def _bounds(cells: str) -> tuple[int, ...]:
    from openpyxl.utils import range_boundaries

    return tuple(each - 1 for each in range_boundaries(cells))
