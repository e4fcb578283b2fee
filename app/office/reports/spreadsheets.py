"""Writing tables for Excel, in which text stays text."""

import csv
import re
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from app.store.files import replacing

Cell = str | int | float | date | None

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def inert(text: str) -> str:
    """With an apostrophe before it, where a spreadsheet would run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def printable(text: str) -> str:
    """Returns the text with a space for each control character, which a workbook, Word file or calendar cannot hold."""
    return _NOT_IN_XML.sub(" ", text)


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """With the mark by which Excel knows UTF-8."""
    with replacing(path) as partial, partial.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)


def write_xlsx(
    path: Path, columns: dict[str, float], rows: Iterable[Sequence[Cell]], *, sheet: str, titles: Sequence[str] = ()
) -> None:
    """`columns` gives each heading its width. The table is set up to print on A4, with its headings on each page."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Border, Font, NamedStyle, Side
    from openpyxl.utils import get_column_letter

    book = Workbook()
    page = book.active
    page.title = sheet
    border = Border(*[Side("thin")] * 4)
    plain, bold = (Font("Times New Roman", 12, bold=weight) for weight in (False, True))
    centred = Alignment("center", "center", wrap_text=True)
    book.add_named_style(NamedStyle("title", bold, alignment=centred))
    book.add_named_style(NamedStyle("heading", bold, border=border, alignment=centred))
    book.add_named_style(NamedStyle("text", plain, border=border, alignment=Alignment(vertical="top", wrap_text=True)))
    for name, form in (("day", "dd/mm/yyyy"), ("figure", "General")):
        book.add_named_style(NamedStyle(name, plain, None, border, Alignment("center", "top"), form))

    def cell(value: Cell, style: str | None = None) -> Any:
        made = WriteOnlyCell(page, printable(value) if isinstance(value, str) else value)
        if isinstance(value, str):
            made.data_type = "s"
        made.style = style or (
            "day" if isinstance(value, date) else "figure" if isinstance(value, int | float) else "text"
        )
        return made

    for number, title in enumerate(titles, 1):
        page.append([cell(title, "title")])
        page.merge_cells(start_row=number, end_row=number, start_column=1, end_column=len(columns))
    page.append([cell(heading, "heading") for heading in columns])
    for row in rows:
        page.append([cell(value) for value in row])
    for number, width in enumerate(columns.values(), 1):
        page.column_dimensions[get_column_letter(number)].width = width
    page.freeze_panes = f"A{len(titles) + 2}"
    page.print_title_rows = f"{len(titles) + 1}:{len(titles) + 1}"
    page.page_setup.orientation, page.page_setup.paperSize, page.page_setup.fitToHeight = "landscape", 9, 0
    page.sheet_properties.pageSetUpPr.fitToPage = True
    with replacing(path) as partial, partial.open("wb") as file:
        book.save(file)
