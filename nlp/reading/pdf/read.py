"""Reads a PDF."""

from collections.abc import Callable
from dataclasses import replace

from nlp.assembly import Paragraph, Piece, assemble
from nlp.document import Document
from nlp.reading.pdf.opening import open_pdf
from nlp.reading.scan.read import recognise


def read_pdf(data: bytes, progress: Callable[[int, int], None] | None = None, pages: range | None = None) -> Document:
    paragraphs = []
    with open_pdf(data) as pdf:
        for index in range(len(pdf)):
            if pages is None or index in pages:
                lines = pdf[index].get_textpage().get_text_range().splitlines()
                paragraphs += [Paragraph((Piece(line),)) for line in lines] or recognise(pdf[index].render(3).to_pil())
                if progress:
                    progress(index + 1, len(pdf))
        return replace(assemble(paragraphs, "pdf"), page_count=len(pdf))
