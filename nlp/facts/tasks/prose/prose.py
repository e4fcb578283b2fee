"""The paragraphs, numbered items and sentences of a letter, whatever its lines and pages were broken for."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from nlp.document import Block, Cell, Document
from nlp.extraction import Excerpt
from nlp.facts.tasks.prose.line_breaks import runs_on
from nlp.facts.tasks.prose.markers import MARKER
from nlp.text.patterns import lowered, spelt
from nlp.text.sentences import ends_abbreviation

_STOP = spelt(
    r"(?P<point>[.;:] \((?:\d{1,2}|[ivx]{1,4})\) "  # …[; (2) ]Sở Y tế
    r"|; (?=(?:(?:cơ quan|đơn vị) )?(?:chủ trì|phối hợp|thực hiện|thời gian) ?:))"  # …[; ]cơ quan phối hợp: Sở Y tế
    r"|(?<!\btr)\. "  # "tr. đồng" is millions
)
_BARE_HEAD = re.compile(  # Giao [Sở]. Y tế, where OCR took a speck for a full stop
    r"(?:(?<=[\n.)-] )|(?<=\n)|(?<=[Gg]iao )|(?<=nghị )|(?<=hợp với ))(?:Sở|Bộ|Cục|Phòng)$"
)
_FOOTNOTE = re.compile(r"\[\d{1,2}\] ")  # as a web page has it
_BREAK = re.compile("\n")
_QUOTATION = re.compile(r'“[^“”]{0,6000}”|"[^"]{0,3000}"')
_SHORTEST_QUOTATION = 40  # characters; anything shorter is a name


class Item(Struct, frozen=True):
    """A paragraph, which may run over several lines."""

    start: int
    text_start: int  # after its number or bullet
    end: int
    style: str | None  # of its number or bullet
    cell: Cell | None = None
    is_a_footnote: bool = False
    is_hidden: bool = False


class Prose:
    """`flowed` is the text with a space for each line break inside a paragraph, and `low` is that in lower case."""

    def __init__(self, document: Document, start: int, end: int) -> None:
        self.text = text = document.text
        low = lowered(text[:end]).replace("uỷ", "ủy")
        blocks = [block for block in document.blocks if start <= block.start < end]
        pieces, firsts = [low[: blocks[0].start] if blocks else low], blocks[:1]
        for block, following in pairwise([*blocks, None]):
            assert block
            joins = following is not None and runs_on(text, low, block, following)
            pieces += [low[block.start : block.end], " " if joins else "\n"]
            if following and not joins:
                firsts.append(following)
        self.low = "".join(pieces)
        self.flowed = _BREAK.sub(lambda found: self.low[found.start()], text[: len(self.low)]) + text[len(self.low) :]
        self.items = [self._item(block) for block in firsts]
        self._quotations = [
            found.span() for found in _QUOTATION.finditer(text, start, end) if len(found[0]) >= _SHORTEST_QUOTATION
        ]

    def excerpt(self, start: int, end: int) -> Excerpt:
        return Excerpt(" ".join(self.text[start:end].split()), start, end)

    def item_at(self, position: int) -> Item:
        return self.items[self.item_number(position)]

    def item_number(self, position: int) -> int:
        """Returns the place among `items` of the one that holds the position."""
        return max(bisect_right(self.items, position, key=lambda item: item.start) - 1, 0)

    def sentences(self, item: Item) -> Iterator[tuple[int, int]]:
        """Yields the ends of each sentence, without its number. Each point of a list in one paragraph is a sentence."""
        start = item.text_start
        for stop in _STOP.finditer(self.low, start, item.end):
            is_a_full_stop = not ends_abbreviation(self.low, stop.start()) and not self.text[stop.end()].islower()
            is_a_speck = _BARE_HEAD.search(self.flowed, stop.start() - len("Phòng"), stop.start()) is not None
            if stop["point"] or (is_a_full_stop and not is_a_speck):
                yield start, stop.start() + stop[0].startswith(":")
                start = stop.end()
        if start < item.end:
            yield start, item.end

    def is_bracketed(self, start: int, position: int) -> bool:
        """Whether the position is inside brackets that were opened after `start`."""
        return self.low.count("(", start, position) > self.low.count(")", start, position)

    def is_quoted(self, position: int) -> bool:
        """Whether the position is inside words that are quoted from elsewhere."""
        number = bisect_right(self._quotations, position, key=lambda span: span[0])
        return number > 0 and position < self._quotations[number - 1][1]

    def _item(self, first: Block) -> Item:
        end = self.low.index("\n", first.start)
        marker = MARKER.match(self.low, first.start, end)
        text_start, style = (marker.end(), marker.lastgroup) if marker else (first.start, None)
        if style == "letter" and self.text[first.start].isupper():  # "A." stands above "1." and "a)"
            style = "roman" if self.text[first.start] == "H" else "capital"  # as OCR reads "II."
        is_a_footnote = first.kind == "footnote" or _FOOTNOTE.match(self.low, first.start) is not None
        return Item(first.start, text_start, end, style, first.cell, is_a_footnote, first.kind == "hidden")
