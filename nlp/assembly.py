"""Puts what a reader found together as a Document. All text, training text too, passes through here."""

import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from nlp.document import Block, BlockKind, Box, Cell, Document, Format, Stretch
from nlp.text.patterns import deferred

_LOOKALIKES = str.maketrans("ÐðƢƣ", "ĐđƯư")
_INVISIBLE = deferred(
    "[\x00-\x08\x0e-\x1b\x7f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffe\uffff\ud800-\udfff]"
)
_ODD = deferred(f"{_INVISIBLE.pattern}|[{''.join(map(chr, _LOOKALIKES))}]")


class Piece(Struct, frozen=True, gc=False):
    """Whole words that stand in one place. The pieces of a paragraph are joined by spaces."""

    text: str
    box: Box | None = None
    doubtful: bool = False
    glued: bool = False  # no space before it, as in a number broken over two lines


class Paragraph(Struct, frozen=True):
    pieces: tuple[Piece, ...]
    kind: BlockKind = "paragraph"
    cell: Cell | None = None


def tidy(text: str) -> str:
    """One NFC line with single spaces, no invisible characters, and Vietnamese letters for their lookalikes."""
    if _ODD.search(text):
        text = _INVISIBLE.sub("", text).translate(_LOOKALIKES)
    return " ".join(unicodedata.normalize("NFC", text).split())


def assemble(paragraphs: Iterable[Paragraph], format: Format) -> Document:
    """Paragraphs without text are dropped."""
    lines: list[str] = []
    blocks: list[Block] = []
    stretches: list[Stretch] = []
    position = 0
    for paragraph in paragraphs:
        start, first_stretch = position, len(stretches)
        texts: list[str] = []
        for piece in paragraph.pieces:
            if text := tidy(piece.text):
                if piece.glued and texts:
                    position -= 1
                elif texts:
                    texts.append(" ")
                if piece.box:
                    stretches.append(Stretch(position, position + len(text), piece.box, piece.doubtful))
                texts.append(text)
                position += len(text) + 1
        if texts:
            page = stretches[first_stretch].box.page if len(stretches) > first_stretch else None
            lines.append("".join(texts))
            blocks.append(Block(start, position - 1, paragraph.kind, paragraph.cell, page))
    return Document("\n".join(lines), tuple(blocks), format, stretches=tuple(stretches))


def from_text(text: str) -> Document:
    """A Document with one block for each line."""
    return assemble((Paragraph((Piece(line),)) for line in text.splitlines()), "text")
