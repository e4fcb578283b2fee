"""Work on the original file, which a reading process does: a file that crashes a parser cannot close the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from nlp.document import Format
from nlp.reading.pdf.pictures import Picture, page_picture, page_sizes
from nlp.reading.read import letter_of, load

if TYPE_CHECKING:
    from nlp.reading.pdf.signatures import Signature


def sizes(path: Path, format: Format) -> list[tuple[float, float]]:
    return page_sizes(letter_of(load(path)), format)


def picture(path: Path, format: Format, page: int, width: int) -> Picture:
    return page_picture(letter_of(load(path)), format, page, width)


def signatures(path: Path) -> "tuple[tuple[Signature, ...], str]":
    """With the note on trust, so that the window's own process need not load pyHanko."""
    from nlp.reading.pdf.signatures import read_signatures, trust_note

    return read_signatures(letter_of(load(path))), trust_note()
