"""Collects runs of text into lines and tables. A story is the body, or one cell, note, header or text box."""

import re
from dataclasses import dataclass
from itertools import dropwhile, groupby, zip_longest

from nlp.document import BlockKind
from nlp.reading.flow.content import Line, Node, Slot, Table

OPTIONAL_HYPHEN = "\xad"  # kept until the encoding is known: it is TCVN3's ư

_DEEPEST_TABLE = 32
_SYMBOL_AREA = re.compile("[\uf020-\uf0ff]")
_SYMBOLS = dict(zip("£³´±°m®¹»¾", "≤≥×±°µ→≠≈—", strict=True))
_DINGBATS = (
    dict.fromkeys("opqr¨£", "☐") | dict.fromkeys("xýþRST", "☒") | dict.fromkeys("üP", "✓") | dict.fromkeys("àè", "→")
)
_NOTE_MARK = re.compile(r"\s*([1-9]\d{0,2})\s*")
_TAKES_RAISED_DIGITS = re.compile(r"(?:(?<![^\W\d])[cdkm]?m|\d ?[hg])$")  # 50 m², 7h³⁰


@dataclass(frozen=True, slots=True)
class Look:
    """The formatting that changes what a run says."""

    font: str = ""
    capitals: bool = False
    raised: bool = False
    hidden: bool = False


PLAIN = Look()


class Story:
    def __init__(self) -> None:
        self._runs: list[tuple[str, Look]] = []
        self._floating: list[Node] = []
        self._cells: list[list[Node]] = [[]]  # what is being filled at each depth; the first is the story itself
        self._rows: list[list[list[Node]]] = [[]]  # the finished cells of the open row at each depth

    def write(self, text: str, look: Look = PLAIN) -> None:
        if text and not look.hidden:
            self._runs.append((text, look))

    def anchor(self, nodes: list[Node]) -> None:
        """A text box follows the paragraph that holds it, so that it cuts no sentence."""
        self._floating += nodes

    def end_paragraph(self, kind: BlockKind = "paragraph", label: str = "", depth: int = 0) -> None:
        """`label` is its automatic number or bullet, and `depth` the number of tables around it."""
        self._reach(depth)
        line = _line(self._runs, kind)
        if label and (line.text.strip() or any(map(str.isalnum, label))):  # an empty cell may be numbered
            runs = dropwhile(lambda run: run[0] == "\n", self._runs)  # a page break may open the paragraph
            line = _line([(f"{label} ", PLAIN), *runs], kind)
        self._cells[-1] += [line, *self._floating] if line.text.strip() else self._floating
        self._runs, self._floating = [], []

    def end_cell(self) -> None:
        if len(self._cells) > 1:
            self._rows[-1].append(self._cells[-1])
            self._cells[-1] = []

    def end_row(self, depth: int, shapes: list[Slot]) -> None:
        """`shapes` are empty cells with the edges and merges, which DOC and RTF give apart from the text."""
        self._reach(max(depth, 1))
        self._close_row(shapes)

    def add(self, nodes: list[Node]) -> None:
        self.end_paragraph()
        self._cells[-1] += nodes

    def finish(self) -> list[Node]:
        self.end_paragraph()
        return self._cells[0]

    def _reach(self, depth: int) -> None:
        depth = min(max(depth, 0), _DEEPEST_TABLE)
        while len(self._cells) > depth + 1:
            self._close_row([])
            self._cells.pop()
            self._rows.pop()
        while len(self._cells) < depth + 1:
            self._cells[-1].append(Table())
            self._cells.append([])
            self._rows.append([])

    def _close_row(self, shapes: list[Slot]) -> None:
        if self._cells[-1]:
            self.end_cell()
        cells, self._rows[-1] = self._rows[-1], []
        table = self._cells[-2][-1]
        if cells and isinstance(table, Table):
            pairs = zip_longest(cells, shapes[: len(cells)], fillvalue=None)
            table.rows.append(
                [Slot(cell or [], *((shape.right, shape.continues) if shape else ())) for cell, shape in pairs]
            )


def _line(runs: list[tuple[str, Look]], kind: BlockKind) -> Line:
    texts: list[str] = []
    cases: list[str] = []
    for look, alike in groupby(runs, key=lambda run: run[1]):
        text = _from_symbol_font("".join(run[0] for run in alike), look.font.lower())
        mark = look.raised and _NOTE_MARK.fullmatch(text)
        if mark and not _TAKES_RAISED_DIGITS.search("".join(texts[-3:])[-8:]):
            text = f" [{mark[1]}] "  # or "Điều 5" with a typed note mark 2 would read "Điều 52"
        texts.append(text)
        capitals = look.capitals or (look.font.lower().startswith(".vn") and look.font.endswith("H"))  # .VnTimeH
        cases.append(re.sub(r"\S", "X", text) if capitals else text.replace("X", "x"))
    case = "".join(cases)
    return Line("".join(texts), kind, case if "X" in case else "")


def _from_symbol_font(text: str, font: str) -> str:
    """Word keeps the characters of Symbol and Wingdings in a private area, where they would show as boxes."""

    def shown(symbol: re.Match[str]) -> str:
        character = chr(ord(symbol[0]) - 0xF000)
        if font.startswith((".vn", "vni")) or character == " ":
            return character
        if "dings" in font:
            return _DINGBATS.get(character, "•")
        return _SYMBOLS.get(character, character if character.isascii() and not character.isalpha() else "•")

    return _SYMBOL_AREA.sub(shown, text)
