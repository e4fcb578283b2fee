"""What every format without fixed pages comes down to: lines and tables, in the order of the file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from nlp.document import BlockKind

_WIDEST_ROW = 256  # Word allows 63 columns; a span past this is a mistake or a trap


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


Node = Line | Table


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


def lines_in(nodes: Iterable[Node]) -> Iterator[Line]:
    for node in nodes:
        if isinstance(node, Line):
            yield node
        else:
            yield from lines_in(inner for row in node.rows for slot in row for inner in slot.content)
