"""Opens a PDF with PDFium."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.reading import limits
from nlp.reading.failures import damaged, password_protected

# PDFium may be entered by one thread at a time, even for different files.
_PDFIUM = threading.RLock()


@contextmanager
def open_pdf(data: bytes) -> Iterator[pdfium.PdfDocument]:
    with _PDFIUM:
        try:
            pdf = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise password_protected() from error
            raise damaged() from error
        try:
            limits.check_pages(len(pdf))
            yield pdf
        finally:
            pdf.close()
