"""Plain text, as typed, copied from the portal with its tables of pipes or tabs, or wrapped by a mail program."""

import re
import unicodedata
from itertools import groupby

from nlp.document import Document
from nlp.reading import failures, legacy, limits
from nlp.reading.decoding import CONTROL, text_of
from nlp.reading.flow.content import Content, Line, Node, Slot, Table
from nlp.reading.flow.finishing import finish
from nlp.reading.flow.wrapping import unwrap

_LABEL = re.compile(r"((?:\w+,? ){2,7}\w+:) (.+)")  # Cách thức thực hiện: Trực tiếp | 5 ngày
_LONGEST_ROW = 5000
_RULE = re.compile(r"[\s|:-]+")  # |--|:-:|


def read_text(data: bytes) -> Content:
    limits.check_unpacked(len(data))
    text = text_of(data)
    limits.check_characters(len(text))
    if len(CONTROL.findall(text)) * 100 > len(text):
        raise failures.unsupported()
    return _content(text)


def text_document(text: str) -> Document:
    """Only white space changes, and the pipes of a table. A text of one line is never a table."""
    return finish(_content(text))


def _content(text: str) -> Content:
    # Notepad may save its own word wrap as CR CR LF, which is one break and not an empty line.
    typed = text.replace("\r\r\n", "\n").strip("\r\n").splitlines()
    # Decoded first, since the joining of lines goes by their letters.
    lines = _with_whole_rows([unicodedata.normalize("NFC", line) for line in legacy.repair(typed)])
    pipes = [0, *(line.count("|") if len(lines) > 1 else 0 for line in lines), 0]
    in_table = [
        here > 1 or (here == 1 and bool(before or after))
        for before, here, after in zip(pipes, pipes[1:], pipes[2:], strict=False)
    ]
    nodes: list[Node] = []
    for is_table, group in groupby(zip(in_table, lines, strict=True), key=lambda pair: pair[0]):
        texts = [line for _, line in group]
        nodes += _tables(texts) if is_table else _with_tabbed_tables(texts)
    return Content("text", nodes)


def _with_tabbed_tables(lines: list[str]) -> list[Node]:
    """Rows copied from Word or Excel have one tab between cells, under a row of heads of which none is empty."""
    nodes: list[Node] = []
    tabs = [0, *(line.count("\t") for line in lines), 0]
    in_table = [  # a section's heading is one merged cell after its number
        here > 1 or (here == 1 and before > 1 and after > 1)
        for before, here, after in zip(tabs, tabs[1:], tabs[2:], strict=False)
    ]
    for is_tabbed, group in groupby(zip(in_table, lines, strict=True), key=lambda pair: pair[0]):
        rows = [line for _, line in group]
        if is_tabbed and len(rows) > 1 and all(head.strip() for head in rows[0].split("\t")):
            nodes.append(Table([_slots(row.split("\t")) for row in rows]))
        else:
            nodes += map(Line, rows)
    return nodes


def _with_whole_rows(lines: list[str]) -> list[str]:
    """A wrapped row runs on in a line that has fewer pipes or more."""
    whole: list[str] = []
    for line in lines:
        above = whole[-1] if whole and len(whole[-1]) < _LONGEST_ROW else ""
        joined = unwrap([above, line]) if above.count("|") != line.count("|") and not above.endswith("|") else []
        if len(joined) == 1:
            whole[-1] = joined[0]
        else:
            whole.append(line)
    return whole


def _tables(lines: list[str]) -> list[Node]:
    nodes: list[Node] = []
    table = None
    for line in lines:
        if label := _LABEL.match(line):
            nodes.append(Line(label[1]))
            line, table = label[2], None
        if table is None:
            nodes.append(table := Table())
        if not _RULE.fullmatch(line):
            table.rows.append(_row(line))
    return nodes


def _row(line: str) -> list[Slot]:
    line = line.strip()
    return _slots((line[1:].removesuffix("|") if line.startswith("|") else line).split("|"))


def _slots(cells: list[str]) -> list[Slot]:
    return [Slot([Line(cell.replace("<br>", "\n"))] if cell.strip() else [], right) for right, cell in enumerate(cells)]
