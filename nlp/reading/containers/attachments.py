"""The files attached to a PDF: in its list of attachments, as a portfolio's are, or pinned to a page."""

import ctypes
from collections.abc import Iterator
from functools import partial

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from nlp.reading import limits
from nlp.reading.containers.enclosure import Enclosure
from nlp.reading.pdf.stamps import annotations


def attached_files(pdf: pdfium.PdfDocument) -> Iterator[Enclosure]:
    """They can be loaded while the PDF is open."""
    for index in range(pdf.count_attachments()):
        yield _enclosure(pdf.get_attachment(index))


def pinned_files(pdf: pdfium.PdfDocument, page: pdfium.PdfPage) -> Iterator[Enclosure]:
    for annotation in annotations(page):
        if attachment := raw.FPDFAnnot_GetFileAttachment(annotation):
            yield _enclosure(pdfium.PdfAttachment(attachment, pdf))


def _enclosure(attachment: pdfium.PdfAttachment) -> Enclosure:
    return Enclosure(attachment.get_name(), partial(_content, attachment))


def _content(attachment: pdfium.PdfAttachment) -> bytes:
    """Empty for a mere reference to a file elsewhere."""
    size = ctypes.c_ulong()
    raw.FPDFAttachment_GetFile(attachment, None, 0, size)
    limits.check_size(size.value)
    return bytes(attachment.get_data()) if size.value else b""
