"""The places in an XLSX workbook where a stamp is put. The product reads no more of a spreadsheet than this."""

import io
import re
import warnings

from nlp.reading import failures
from nlp.reading.markup import Package

_TOP_ROWS = 8
_COLUMNS = 100
_HEADER_CODE = re.compile(r'&(?:"[^"]*"|K.{6}|\d+|.)')  # &R&"Times New Roman,Bold"&14&KFF0000


def lines_on_top(data: bytes) -> list[str]:
    """Of every sheet: its first rows, its printed header and its text boxes. Raises UnreadableFile."""
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
            texts = [
                cell
                for sheet in sheets
                for row in sheet.iter_rows(max_row=_TOP_ROWS, max_col=_COLUMNS, values_only=True)
                for cell in row
                if isinstance(cell, str)
            ]
        package = Package(data)
        texts += ["".join(paragraph.itertext()) for paragraph in package.elements("xl/drawings/*.xml", "p")]
        for header in package.elements("xl/worksheets/*.xml", "oddHeader", "firstHeader"):
            texts.append(_HEADER_CODE.sub("\n", header.text or ""))
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise failures.damaged() from error
    return [line.strip() for text in texts for line in text.splitlines() if line.strip()]
