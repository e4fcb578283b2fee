"""What every format without fixed pages comes down to: lines, tables and pictures, in the order of the file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from nlp.assembly import Paragraph
from nlp.document import BlockKind, Format

_WIDEST_ROW = 256  # Word allows 63 columns; a span past this is a mistake or a trap
_LARGE_PICTURE = 80_000  # square points, or 100 cm²: more than a logo, a letterhead or a signature with its seal


@dataclass(slots=True)
class Line:
    """A paragraph as typed, with its tabs, its runs of spaces, and a line feed for each manual line break."""

    text: str
    kind: BlockKind = "paragraph"
    case: str = ""  # `text` with an X for each letter that is drawn as a capital, if any is


@dataclass(slots=True)
class Slot:
    """A table cell."""

    content: "list[Node]" = field(default_factory=list)
    right: int = 0  # its right edge, in any unit that the table shares
    continues: bool = False  # it is merged into the cell above


@dataclass(slots=True)
class Table:
    rows: list[list[Slot]] = field(default_factory=list)


@dataclass(slots=True)
class Picture:
    """One that is large enough to be a pasted scan."""

    height: float  # as it is shown, in points
    load: Callable[[], bytes | None]  # None where the file does not hold it
    paragraphs: Sequence[Paragraph] = ()  # once it has been read


Node = Line | Table | Picture


@dataclass(frozen=True, slots=True)
class Content:
    format: Format
    body: Sequence[Node]
    header: Sequence[Node] = ()  # the first page's, where a stamp or the letterhead may stand
    notes: Sequence[Node] = ()
    margins: Sequence[str] = ()  # of RTF, where only its reader can find them: the text of each header and footer


def if_large(width: float, height: float, load: Callable[[], bytes | None]) -> list[Node]:
    return [Picture(height, load)] if width * height >= _LARGE_PICTURE else []


def table_from_spans(rows: Iterable[Iterable[tuple[list[Node], int, int]]]) -> Table:
    """From cells with their row and column spans, where a merged cell is absent from the rows below it."""
    table = Table()
    hanging: dict[int, tuple[int, int]] = {}  # left edge -> right edge, last row
    for number, cells in enumerate(rows):
        slots: list[Slot] = []
        edge = 0
        for content, row_span, column_span in cells:
            while edge in hanging and hanging[edge][1] >= number:
                edge = hanging[edge][0]
                slots.append(Slot([], edge, continues=True))
            right = edge + min(max(column_span, 1), _WIDEST_ROW)
            if row_span > 1 and edge < _WIDEST_ROW:
                hanging[edge] = right, number + row_span - 1
            slots.append(Slot(content, right))
            edge = right
        slots += [
            Slot([], right, True) for left, (right, last) in sorted(hanging.items()) if left >= edge and last >= number
        ]
        table.rows.append(slots)
    return table


def leaves_in(nodes: Iterable[Node]) -> Iterator[Line | Picture]:
    for node in nodes:
        if isinstance(node, Table):
            yield from leaves_in(inner for row in node.rows for slot in row for inner in slot.content)
        else:
            yield node


def lines_in(nodes: Iterable[Node]) -> Iterator[Line]:
    return (leaf for leaf in leaves_in(nodes) if isinstance(leaf, Line))
