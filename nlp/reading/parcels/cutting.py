"""Cuts a PDF or a TIFF between its pages. No page is drawn anew, and no picture loses a pixel."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pypdfium2 as pdfium
from PIL import Image

from nlp.reading.formats import kind_of
from nlp.reading.parcels.unwrapping import letter_in
from nlp.reading.pdf.opening import open_pdf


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
            with pdfium.PdfDocument.new() as piece:
                piece.import_pages(pdf, list(range(first, end)))
                piece.save(saved := io.BytesIO())
            files.append(saved.getvalue())
    return Cut(tuple(files), ".pdf")


def carries(parcel: bytes, stack: bytes) -> bool:
    """Says whether the two files come to the same pages."""
    return letter_in(parcel) == letter_in(stack)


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
