"""A file as it was read. Everything else points into its text, which is never altered."""

from bisect import bisect_right
from collections.abc import Callable
from datetime import date
from typing import Literal

from msgspec import Struct

from nlp.messages import Message, UserError

Format = Literal["pdf", "docx", "doc", "rtf", "odt", "html", "text", "image", "workbook"]
BlockKind = Literal["paragraph", "heading", "footnote", "hidden"]  # the last is a cell that its sheet does not show
Progress = Callable[[int, int], None]  # pages done, pages in all


class UnreadableFile(UserError):
    """The file gives no Document."""


# There is a Box and a Stretch for every word, and a Struct is made and pickled far faster than a frozen dataclass.
class Box(Struct, frozen=True, gc=False):
    """A rectangle on a page as it is displayed, in fractions of its width and height from the top left."""

    page: int  # from 0
    left: float
    top: float
    right: float
    bottom: float


class Stretch(Struct, frozen=True, gc=False):
    """A word, or a run of words on one line, and where it stands."""

    start: int
    end: int
    box: Box
    doubtful: bool = False  # OCR was not sure of it


class Cell(Struct, frozen=True):
    """A place in a table. Tables are numbered through the document, and all three count from 0."""

    table: int
    row: int
    column: int
    row_span: int = 1
    column_span: int = 1


class Block(Struct, frozen=True):
    """One paragraph, which is one line of the text. A cell holds one block for each of its paragraphs."""

    start: int
    end: int
    kind: BlockKind = "paragraph"
    cell: Cell | None = None
    page: int | None = None  # where it starts, from 0


class Document(Struct, frozen=True):
    """`text` is NFC: the blocks in reading order, joined by line feeds, with single plain spaces inside them.

    Tables run row by row. The two columns of an official header come left column first.
    """

    text: str
    blocks: tuple[Block, ...]
    format: Format = "text"
    page_count: int = 0  # of a PDF or a scan
    stretches: tuple[Stretch, ...] = ()  # in text order; only PDFs and scans, pasted ones too, have them
    ocr_pages: tuple[int, ...] = ()
    unread_pages: tuple[int, ...] = ()
    warnings: tuple[Message, ...] = ()
    stamps: tuple[str, ...] = ()  # marks that are pressed on the first page, and so are no part of the text
    signed_on: tuple[date, ...] = ()  # the days that a PDF's signatures state, unverified

    def stretches_in(self, start: int, end: int) -> tuple[Stretch, ...]:
        first = bisect_right(self.stretches, start, key=lambda stretch: stretch.end)
        last = bisect_right(self.stretches, end - 1, key=lambda stretch: stretch.start)
        return self.stretches[first:last]

    def is_doubtful(self, start: int, end: int) -> bool:
        return any(stretch.doubtful for stretch in self.stretches_in(start, end))
