"""The paragraphs, numbered items and sentences of a letter, whatever its lines and pages were broken for."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from nlp.directory.heads import opens_name
from nlp.document import Block, Cell, Document
from nlp.extraction import Excerpt
from nlp.facts.tasks.verbs import starts_work
from nlp.text.patterns import lowered, spelt
from nlp.text.sentences import ends_abbreviation
from nlp.text.spelling import unaccented

_MARKER = spelt(  # an item's style is the name of the group that matches
    r"(?:(?P<part>(?:phụ lục|phần|chương|mục)(?: số)?(?: \d+| [ivx]+| thứ \w+)?(?:[.:]|$))"
    r"|(?P<article>điều \d+[.:]?)(?= |$)(?! (?:của|và|nghị định|luật|thông tư)\b)"
    r"|(?P<roman>[ivx]{1,4} ?[.-])(?= )"
    r"|(?P<subsubnumber>\d{1,2}\.\d{1,2}\.\d{1,2}[.)]?)(?= )"
    r"|(?P<subnumber>\d{1,2}\.\d{1,2}[.)]?)(?= )"
    r"|(?P<number>\d{1,2}(?:[.)]|/\.?| ?-(?= )))(?!\d)"
    r"|(?P<letter>[a-z\u0111]\d?(?:\)|[./](?= )))"
    r"|(?P<bracket>\(\d{1,2}\)\.?)|(?P<small_roman>\(?[ivx]{1,4}\))"
    r"|(?P<dash>[-–—•·●\uf000-\uf0ff])|(?P<plus>\+)|(?P<star>\*)) ?"
)
BULLETS = ("dash", "plus", "star")
_FULL_STOP = re.compile(r"(?<!\btr)\. ")  # "tr. đồng" is millions
_QUOTATION = re.compile(r'“[^“”]{0,6000}”|"[^"]{0,3000}"')
_SHORTEST_QUOTATION = 40  # characters; anything shorter is a name
_CALLS_FOR_MORE = spelt(r"(?:,|\b(?:và|của|với|các|về|cho|tại|thuộc|giao|ngày|tháng|trước|trong|sở|bộ|ubnd|ủy ban))$")
_OPENING = spelt(
    r"(?:các|giao|đề nghị|yêu cầu|trên|trong|theo|để|về|đối với|ngày|thời|đơn vị|địa điểm|thành phần|sản phẩm|kết quả"
    r"|kính|xin|sau|từ|khi|việc|nhằm|người|trường hợp|trước|quý|quí|tháng|năm|hằng|hàng|nội dung|số)\b"
)
_FULL_LINE = 24  # characters; anything shorter is a heading or a field
_LONGEST_HEADING = 90


@dataclass(frozen=True, slots=True)
class Item:
    """A paragraph, which may run over several lines."""

    start: int
    text_start: int  # after its number or bullet
    end: int
    style: str | None  # of its number or bullet
    cell: Cell | None = None


class Prose:
    """`low` is the text in lower case, at the same offsets, with a space for each line break inside a paragraph."""

    def __init__(self, document: Document, start: int, end: int) -> None:
        self.text = text = document.text
        low = lowered(text[:end]).replace("uỷ", "ủy")
        blocks = [block for block in document.blocks if start <= block.start < end]
        pieces, firsts = [low[: blocks[0].start] if blocks else low], blocks[:1]
        for block, following in pairwise([*blocks, None]):
            assert block
            joins = following is not None and _runs_on(text, low, block, following)
            pieces += [low[block.start : block.end], " " if joins else "\n"]
            if following and not joins:
                firsts.append(following)
        self.low = "".join(pieces)
        self.items = [self._item(block) for block in firsts]
        self._quotations = [
            found.span() for found in _QUOTATION.finditer(text, start, end) if len(found[0]) >= _SHORTEST_QUOTATION
        ]

    def excerpt(self, start: int, end: int) -> Excerpt:
        return Excerpt(" ".join(self.text[start:end].split()), start, end)

    def item_number(self, position: int) -> int:
        """Returns the place among `items` of the one that holds the position."""
        return max(bisect_right(self.items, position, key=lambda item: item.start) - 1, 0)

    def sentences(self, item: Item) -> Iterator[tuple[int, int]]:
        """Yields the ends of each sentence, without the item's number."""
        start = item.text_start
        for stop in _FULL_STOP.finditer(self.low, start, item.end):
            if not ends_abbreviation(self.low, stop.start()) and not self.text[stop.end()].islower():
                yield start, stop.start()
                start = stop.end()
        if start < item.end:
            yield start, item.end

    def is_quoted(self, position: int) -> bool:
        """Whether the position is inside words that are quoted from elsewhere."""
        number = bisect_right(self._quotations, position, key=lambda span: span[0])
        return number > 0 and position < self._quotations[number - 1][1]

    def _item(self, first: Block) -> Item:
        end = self.low.index("\n", first.start)
        marker = _MARKER.match(self.low, first.start, end)
        if marker is None:
            return Item(first.start, first.start, end, None, first.cell)
        return Item(first.start, marker.end(), end, marker.lastgroup, first.cell)


def _runs_on(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether the next line goes on with this one's paragraph."""
    if block.cell != following.cell or text[block.end - 1] in ".:":
        return False
    if _MARKER.match(low, following.start, following.end):
        return False
    if text[following.start].islower() or text[following.start] == "(":
        return True
    if low.startswith("nơi nhận", following.start):
        return False
    if _CALLS_FOR_MORE.search(low, max(block.end - len(" ủy ban"), block.start), block.end):
        return True
    # A line of prose with no full stop goes on, unless the next one opens as a sentence or a name does.
    line = text[block.start : block.end]
    is_marked = _MARKER.match(low, block.start, block.end) is not None
    is_a_heading = is_marked and len(line) < _LONGEST_HEADING and "phối hợp" not in line.lower()
    is_prose = (
        not is_a_heading
        and block.cell is None
        and len(line) >= _FULL_LINE
        and line[-1].isalpha()
        and not line.isupper()
    )
    opening = text[following.start : following.start + _FULL_LINE]
    opens_anew = starts_work(low, following.start) or _OPENING.match(low, following.start) or opening[:8].isupper()
    return is_prose and opening[0].isalpha() and not (opens_anew or opens_name(opening, unaccented(opening), 0))
