"""Turns lines and tables into a Document: legacy fonts decoded, columns in order, each cell in its place."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, groupby

from nlp.assembly import Paragraph, Piece, assemble
from nlp.document import Cell, Document, Progress
from nlp.reading import legacy, limits
from nlp.reading.flow.columns import in_columns
from nlp.reading.flow.content import Content, Line, Node, Picture, Slot, Table, leaves_in, lines_in
from nlp.reading.flow.pasted import read_pictures
from nlp.reading.flow.wrapping import unwrap
from nlp.records import replace

# The portal's exports flatten a list into one paragraph, with two spaces where each line ended.
_LINE_END = re.compile(r"\n|(?<=[.;:]) {2,4}(?=[-+*] |Bước \d)")
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:trang|page)?[\W\d]*(?:of[\W\d]*)?")  # - 2 -, Trang 1/5


def finish(content: Content, progress: Progress | None = None) -> Document:
    """The document, with its pasted scans read by OCR."""
    pasted = read_pictures(content.body, progress)
    return replace(
        finish_text(content),
        ocr_pages=tuple(pasted.ocr_pages),
        unread_pages=tuple(pasted.unread_pages),
        warnings=tuple(pasted.warnings),
    )


def finish_text(content: Content) -> Document:
    """The document, without the pictures that have not been read."""
    nodes = [
        *(node for node in content.header if not (isinstance(node, Line) and _is_page_number(node.text))),
        *content.body,
        *(replace(line, kind="footnote") for line in lines_in(content.notes)),
    ]
    lines = list(lines_in(nodes))
    limits.check_characters(sum(len(line.text) for line in lines))
    for line, text in zip(lines, legacy.repair([line.text for line in lines]), strict=True):
        line.text = unicodedata.normalize("NFC", _as_drawn(text, line.case) if line.case else text).replace("Ð", "Đ")
    return assemble(_paragraphs(nodes, None, count()), content.format)


def _is_page_number(text: str) -> bool:
    return len(text := " ".join(text.split())) < 30 and bool(_PAGE_NUMBER.fullmatch(text))


def _as_drawn(text: str, case: str) -> str:
    """Word by word, as decoding may have changed the length of a word but not the number of words."""
    masks = iter(case.split())

    def drawn(word: re.Match[str]) -> str:
        mask = next(masks).ljust(len(word[0]))
        return "".join(letter.upper() if flag == "X" else letter for letter, flag in zip(word[0], mask, strict=False))

    return re.sub(r"\S+", drawn, text)


def _paragraphs(nodes: Sequence[Node], cell: Cell | None, table_numbers: Iterator[int]) -> Iterator[Paragraph]:
    parts = in_columns([part for node in nodes for part in _parted(node)])
    for kind, alike in groupby(parts, key=lambda part: part.kind if isinstance(part, Line) else None):
        if kind:
            yield from (
                Paragraph((Piece(text),), kind, cell) for text in unwrap([line.text for line in lines_in(alike)])
            )
            continue
        for part in alike:
            if isinstance(part, Picture):
                yield from _renumbered(part.paragraphs, cell, table_numbers)
            elif isinstance(part, Table) and any(leaves_in([part])):
                for place, content in _cells(part, next(table_numbers)):
                    yield from _paragraphs(content, place, table_numbers)


def _renumbered(scanned: Sequence[Paragraph], cell: Cell | None, table_numbers: Iterator[int]) -> Iterator[Paragraph]:
    """The tables of a picture take their turn among those of the file."""
    numbers: dict[int, int] = defaultdict(lambda: next(table_numbers))
    for paragraph in scanned:
        own = paragraph.cell
        yield replace(paragraph, cell=replace(own, table=numbers[own.table]) if own else cell)


def _parted(node: Node) -> list[Node]:
    """Typists end lines with Enter and Shift+Enter alike, so `unwrap` alone decides which of them end a block."""
    return [Line(text, node.kind) for text in _LINE_END.split(node.text)] if isinstance(node, Line) else [node]


def _cells(table: Table, number: int) -> list[tuple[Cell, list[Node]]]:
    grid = [slot.right for slot in max(table.rows, key=len)]
    cells: list[tuple[Cell, list[Node]]] = []
    above: dict[int, int] = {}  # column -> index in `cells`
    for row_number, row in enumerate(table.rows):
        here = {}
        for slot, (column, span) in zip(row, _columns(row, grid), strict=True):
            if slot.continues and column in above:
                cell, content = cells[above[column]]
                content += slot.content
                cells[above[column]] = replace(cell, row_span=cell.row_span + 1), content
                here[column] = above[column]
            else:
                here[column] = len(cells)
                cells.append((Cell(number, row_number, column, 1, span), [*slot.content]))
        above = here
    return cells


def _columns(row: list[Slot], grid: list[int]) -> Iterator[tuple[int, int]]:
    """The column and span of each cell. The fullest row is the grid: borders dragged by hand make no new columns."""
    column = 0
    for number, slot in enumerate(row):
        nearest = bisect_left(grid, slot.right)
        if nearest and (nearest == len(grid) or slot.right - grid[nearest - 1] < grid[nearest] - slot.right):
            nearest -= 1
        last = min(max(nearest, column), len(grid) - len(row) + number)
        yield column, last - column + 1
        column = last + 1
