"""Opens a PDF with PDFium."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.document import UnreadableFile
from nlp.messages import say

# PDFium may be entered by one thread at a time, even for different files.
_PDFIUM = threading.RLock()


@contextmanager
def open_pdf(data: bytes) -> Iterator[pdfium.PdfDocument]:
    with _PDFIUM:
        try:
            pdf = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise UnreadableFile(
                    say("Tệp PDF được bảo vệ bằng mật khẩu. Hãy xin nơi gửi một bản không có mật khẩu.")
                ) from error
            raise damaged() from error
        try:
            yield pdf
        finally:
            pdf.close()


def damaged() -> UnreadableFile:
    return UnreadableFile(say("Tệp PDF bị hỏng hoặc chưa tải xong. Hãy tải lại tệp hoặc xin nơi gửi một bản khác."))
