"""Reads a PDF."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from ctypes import create_string_buffer
from datetime import date

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.document import Document, Progress
from nlp.reading.layout.sheet import Sheet
from nlp.reading.pdf.opening import open_pdf
from nlp.reading.pdf.pages import read_page
from nlp.reading.scan.pages import read_pages
from nlp.reading.scan.scan import Scan
from nlp.records import replace


def read_pdf(
    data: bytes,
    progress: Progress | None = None,
    pages: range | None = None,
    first_page: Callable[[Document], None] | None = None,
) -> Document:
    with open_pdf(data) as pdf:

        def load(index: int) -> Sheet | Scan | None:
            try:
                return read_page(pdf, index)
            except pdfium.PdfiumError:
                return None

        document = read_pages("pdf", len(pdf), load, progress, pages, first_page)
        return replace(document, signed_on=tuple(_signing_days(pdf)))


def _signing_days(pdf: pdfium.PdfDocument) -> Iterator[date]:
    """From times such as D:20260305091500+07'00'."""
    for index in range(raw.FPDF_GetSignatureCount(pdf)):
        time = create_string_buffer(64)
        raw.FPDFSignatureObj_GetTime(raw.FPDF_GetSignatureObject(pdf, index), time, len(time))
        with suppress(ValueError):
            yield date.fromisoformat(time.value.decode().removeprefix("D:")[:8])
