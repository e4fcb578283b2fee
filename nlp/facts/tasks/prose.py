"""The paragraphs, numbered items and sentences of a letter, whatever its lines and pages were broken for."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from nlp.directory.directory import Directory
from nlp.directory.heads import opens_name
from nlp.document import Block, Cell, Document
from nlp.extraction import Excerpt
from nlp.facts.tasks.verbs import VERBS, starts_work
from nlp.text.patterns import lowered, spelt
from nlp.text.sentences import ends_abbreviation
from nlp.text.spelling import unaccented

_MARKER = spelt(  # an item's style is the name of the group that matches
    r"(?:(?P<part>(?:phụ lục|phần|chương|mục)(?: số)?(?: \d+| [ivx]+| thứ \w+)?(?:[.:]|$))"
    r"|(?P<article>điều \d+[.:]?)(?= |$)(?! (?:của|và|nghị định|luật|thông tư)\b)"
    r"|(?P<roman>[ivx]{1,4} ?(?:\.-|[.-]))(?= )"
    r"|(?P<subsubnumber>\d{1,2}\.\d{1,2}\.\d{1,2}[.)]?)(?= )"
    r"|(?P<subnumber>\d{1,2}\.\d{1,2}[.)]?)(?= )"
    r"|(?P<number>\d{1,2}(?:\.-|[.)]|/\.?(?!\w+-)| ?-(?= )))(?!\d)"
    r"|(?P<letter>[a-z\u0111]\d?(?:\)|[./](?= )))"
    r"|(?P<bracket>\(\d{1,2}\)\.?)|(?P<small_roman>\(?[ivx]{1,4}\))"
    r"|(?P<dash>[-–—•·●\uf000-\uf0ff])|(?P<plus>\+)|(?P<star>\*)) ?"
)
BULLETS = ("dash", "plus", "star")
_STOP = spelt(
    r"(?P<point>[.;:] \((?:\d{1,2}|[ivx]{1,4})\) "  # …[; (2) ]Sở Y tế
    r"|; (?=(?:(?:cơ quan|đơn vị) )?(?:chủ trì|phối hợp|thực hiện) ?:))"  # …[; ]cơ quan phối hợp: Sở Y tế
    r"|(?<!\btr)\. "  # "tr. đồng" is millions
)
_FOOTNOTE = re.compile(r"\[\d{1,2}\] ")  # as a web page has it
_BREAK = re.compile("\n")
_QUOTATION = re.compile(r'“[^“”]{0,6000}”|"[^"]{0,3000}"')
_SHORTEST_QUOTATION = 40  # characters; anything shorter is a name
_CALLS_FOR_MORE = spelt(
    r"(?:,| [-–]|\b(?:và|của|với|các|về|cho|tại|thuộc|giao|ngày|tháng|trước|trong|(?<!cơ )sở|(?<!nội )bộ"
    r"|ubnd|ủy ban|công ty|tnhh"
    r"|(?:văn|định|báo|hoạch|bản|quyết|tư) số|\d năm|(?<!quan )(?<!vị )(?<!tác )(?<!chế )phối hợp))$"
)
_OPENING = spelt(
    r"(?:các|giao|đề nghị|yêu cầu|trên|trong|theo|để|về|đối với|ngày|thời|đơn vị|địa điểm|thành phần|sản phẩm|kết quả"
    r"|kính|xin|sau|từ|khi|việc|nhằm|người|trường hợp|trước|quý|quí|tháng|năm|hằng|hàng|nội dung|số)\b"
)
_FULL_LINE = 24  # characters; anything shorter is a heading or a field
_LONGEST_HEADING = 90
_LAST_WORDS = 20
_NAME = 60


@dataclass(frozen=True, slots=True)
class Item:
    """A paragraph, which may run over several lines."""

    start: int
    text_start: int  # after its number or bullet
    end: int
    style: str | None  # of its number or bullet
    cell: Cell | None = None
    is_a_footnote: bool = False


class Prose:
    """`flowed` is the text with a space for each line break inside a paragraph, and `low` is that in lower case."""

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
        self.flowed = _BREAK.sub(lambda found: self.low[found.start()], text[: len(self.low)]) + text[len(self.low) :]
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
        """Yields the ends of each sentence, without its number. Each point of a list in one paragraph is a sentence."""
        start = item.text_start
        for stop in _STOP.finditer(self.low, start, item.end):
            is_a_full_stop = not ends_abbreviation(self.low, stop.start()) and not self.text[stop.end()].islower()
            if stop["point"] or is_a_full_stop:
                yield start, stop.start() + stop[0].startswith(":")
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
        text_start, style = (marker.end(), marker.lastgroup) if marker else (first.start, None)
        is_a_footnote = first.kind == "footnote" or _FOOTNOTE.match(self.low, first.start) is not None
        return Item(first.start, text_start, end, style, first.cell, is_a_footnote)


def _runs_on(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether the next line goes on with this one's paragraph."""
    if block.cell != following.cell or text[block.end - 1] in ".:":
        return False
    if _MARKER.match(low, following.start, following.end) or low.startswith("nơi nhận", following.start):
        return False
    if text[following.start].islower() or text[following.start] == "(":
        return True
    if _CALLS_FOR_MORE.search(low, max(block.end - _LAST_WORDS, block.start), block.end):
        return True
    if not text[block.end - 1].isalnum():
        return False
    if _cuts_a_name(text, low, block, following):
        return True
    return _is_unfinished(text, low, block) and not _opens_anew(text, low, block, following)


def _cuts_a_name(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether the break falls inside the name of a body: "Sở Công" and then "Thương"."""
    opening = text[following.start : following.end][:_FULL_LINE]
    if not opening[0].isalpha() or _opens_sentence(opening):
        return False
    words = opening.split()[:2]
    is_a_proper_name = (
        len(words) == 2 and all(map(str.istitle, words)) and not opens_name(opening, unaccented(opening), 0)
    )
    if is_a_proper_name and _is_numbered(low, block) and not text[block.start : block.end].isupper():
        return True
    start, end = max(block.end - _NAME, block.start), min(following.start + _NAME, following.end)
    return any(link.start < block.end < link.end for link in Directory.bundled().mentions(text, start, end))


def _is_unfinished(text: str, low: str, block: Block) -> bool:
    """Whether a line with no full stop is prose, and no heading, field or cell."""
    line = text[block.start : block.end]
    is_a_heading = _is_numbered(low, block) and len(line) < _LONGEST_HEADING and not _gives_work(low, block)
    return not is_a_heading and block.cell is None and len(line) >= _FULL_LINE and not line.isupper()


def _gives_work(low: str, block: Block) -> bool:
    """Whether a line opens with a body and goes on to a verb, as no heading does."""
    marker = _MARKER.match(low, block.start, block.end)
    words = low[marker.end() if marker else block.start : block.end]
    if not opens_name(words, unaccented(words), 0):
        return "phối hợp" in words
    name = next(iter(Directory.bundled().mentions(words)), None)
    return name is not None and starts_work(words, name.end + len(" "))


def _opens_anew(text: str, low: str, block: Block, following: Block) -> bool:
    """Whether the next line opens as a sentence or a cell does. After a verb, a name or a noun is only its object."""
    line = text[following.start : following.end]
    is_prose = len(line) >= _LONGEST_HEADING or line[-1] in ".;"
    if line[0].isdigit():
        return not is_prose
    if not (line[0].isalpha() and text[block.end - 1].isalpha()) or line[:8].isupper():
        return True
    last_words = VERBS.finditer(low, max(block.end - _LAST_WORDS, block.start), block.end)
    if (
        is_prose
        and (_gives_work(low, block) or not _is_numbered(low, block))
        and any(verb.end() == block.end for verb in last_words)
    ):
        return False
    opening = line[:_FULL_LINE]
    return _opens_sentence(opening) or opens_name(opening, unaccented(opening), 0)


def _is_numbered(low: str, block: Block) -> bool:
    marker = _MARKER.match(low, block.start, block.end)
    return marker is not None and marker.lastgroup not in BULLETS


def _opens_sentence(words: str) -> bool:
    low = lowered(words)
    return starts_work(low, 0) or _OPENING.match(low) is not None
