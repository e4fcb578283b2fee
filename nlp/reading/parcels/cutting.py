"""Cuts a PDF or a TIFF between its pages. No page is drawn anew, and no picture loses a pixel."""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

from nlp.reading.formats import kind_of
from nlp.reading.parcels.unwrapping import letter_in
from nlp.reading.pdf.opening import open_pdf

_PIXELS_COMPARED = 600  # on a page's longer side


@dataclass(frozen=True, slots=True)
class Cut:
    files: tuple[bytes, ...]
    suffix: str


def cut(data: bytes, first_pages: Sequence[int]) -> Cut:
    """A file for each run of pages. The first of `first_pages` is 0, and the last run goes to the end."""
    stack = letter_in(data)
    if kind_of(stack) == "image":
        return Cut(_of_tiff(stack, first_pages), ".tif")
    files = []
    with open_pdf(stack) as pdf:
        for first, end in pairwise([*first_pages, len(pdf)]):
            files.append(_without_unused(_pages_of(pdf, range(first, end))))
    return Cut(tuple(files), ".pdf")


def carries(parcel: bytes, stack: bytes) -> bool:
    """Says whether the two files come to the same pages."""
    return letter_in(parcel) == letter_in(stack)


def _pages_of(pdf: pdfium.PdfDocument, indices: range) -> bytes:
    with pdfium.PdfDocument.new() as piece:
        piece.import_pages(pdf, list(indices))
        piece.save(saved := io.BytesIO())
    return saved.getvalue()


def _without_unused(data: bytes) -> bytes:
    """Some programs list the pictures of all pages on each, so that the other letters' scans would come along.

    PDFium strikes out what a page does not use when something is added to it, here a shape that paints nothing.
    """
    with open_pdf(data) as pdf:
        for page in pdf:
            raw.FPDFPage_InsertObject(page, raw.FPDFPageObj_CreateNewRect(0, 0, 0, 0))
            page.gen_content()
            page.close()
        lighter = _pages_of(pdf, range(len(pdf)))
    return lighter if len(lighter) < len(data) and _looks(lighter) == _looks(data) else data


def _looks(data: bytes) -> list[int]:
    """A checksum of each page as it is drawn."""
    checksums = []
    with open_pdf(data) as pdf:
        for page in pdf:
            checksums.append(zlib.crc32(page.render(scale=_PIXELS_COMPARED / max(page.get_size())).to_pil().tobytes()))
            page.close()
    return checksums


def _of_tiff(data: bytes, first_pages: Sequence[int]) -> tuple[bytes, ...]:
    from PIL.TiffImagePlugin import AppendingTiffWriter

    files = []
    with Image.open(io.BytesIO(data), formats=("TIFF",)) as image:
        for first, end in pairwise([*first_pages, getattr(image, "n_frames", 1)]):
            saved = io.BytesIO()
            with AppendingTiffWriter(saved) as writer:
                for index in range(first, end):
                    image.seek(index)
                    options = {"dpi": image.info["dpi"]} if "dpi" in image.info else {}
                    compression = "group4" if image.mode == "1" else "tiff_adobe_deflate"
                    image.copy().save(writer, "TIFF", compression=compression, **options)
                    writer.newFrame()
            files.append(saved.getvalue())
    return tuple(files)
