"""Plain text, as typed, copied from the portal with its pipe tables, or wrapped by a mail program."""

import json
import re
import unicodedata
from itertools import groupby

from nlp.document import Document, UnreadableFile
from nlp.messages import say
from nlp.reading import failures, legacy, limits
from nlp.reading.flow.content import Line, Node, Slot, Table
from nlp.reading.flow.finishing import finish
from nlp.reading.flow.wrapping import unwrap

_CONTROL = re.compile("[\0-\x08\x0e-\x19]")
_RULE = re.compile(r"[\s|:-]+")  # |--|:-:|


def read_text(data: bytes) -> Document:
    limits.check_unpacked(len(data))
    try:
        text = decode(data)
    except UnicodeDecodeError:
        text = _in_vietnamese_code_page(data)
    limits.check_characters(len(text))
    if len(_CONTROL.findall(text)) * 100 > len(text):
        raise failures.unsupported()
    return text_document(text)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark."""
    return data.decode(json.detect_encoding(data))


def text_document(text: str) -> Document:
    """Only white space changes, and the pipes of a table. A text of one line is never a table."""
    # Decoded first, since the joining of lines goes by their letters.
    lines = [unicodedata.normalize("NFC", line) for line in legacy.repair(text.strip().splitlines())]
    pipes = [0, *(line.count("|") for line in lines), 0]
    in_table = [
        len(lines) > 1 and (pipes[n + 1] > 1 or pipes[n + 1] == 1 in (pipes[n], pipes[n + 2]))
        for n in range(len(lines))
    ]
    nodes: list[Node] = []
    for is_table, group in groupby(zip(in_table, lines, strict=True), key=lambda pair: pair[0]):
        texts = [line for _, line in group]
        if is_table:
            nodes.append(Table([_row(line) for line in texts if not _RULE.fullmatch(line)]))
        else:
            nodes += [Line(line) for line in unwrap(texts) if line]
    return finish(nodes, "text")


def _row(line: str) -> list[Slot]:
    line = line.strip()
    cells = (line[1:].removesuffix("|") if line.startswith("|") else line).split("|")
    return [Slot([Line(cell.replace("<br>", "\n"))] if cell.strip() else [], right) for right, cell in enumerate(cells)]


def _in_vietnamese_code_page(data: bytes) -> str:
    if _CONTROL.search(data[:4096].decode("latin-1")):
        raise failures.unsupported()
    if text := legacy.from_bytes(data):
        return text
    raise UnreadableFile(say("Không nhận ra bảng mã của tệp. Hãy mở tệp và lưu lại với bảng mã UTF-8."))
