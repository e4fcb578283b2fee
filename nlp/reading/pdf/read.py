"""Reads a PDF."""

from collections.abc import Callable

import pypdfium2 as pdfium

from nlp.document import Document, Progress
from nlp.reading.layout.sheet import Sheet
from nlp.reading.pdf.opening import open_pdf
from nlp.reading.pdf.pages import read_page
from nlp.reading.scan.pages import read_pages
from nlp.reading.scan.scan import Scan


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

        return read_pages("pdf", len(pdf), load, progress, pages, first_page)
