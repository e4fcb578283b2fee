"""The receiving office stamps the margin beside the subject, so OCR reads its remains among the subject's lines."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from nlp.document import Document
from nlp.facts.header.letterhead import BODY
from nlp.facts.lines import MARKER, Line
from nlp.text.patterns import loose
from nlp.text.syllables import is_syllable

_ABOUT = loose(r"\b(?:về việc|v/v)\b")
_PRINTED = loose(  # ĐẾN, Số: 12, Chuyển: ...
    r"\W*(?:(?:công văn |văn bản )?đến\W*$|(?:đến )?(?:số|ngày|chuyển|lưu hồ sơ(?: số)?) ?(?::|\.\.|…))"
)
_MOST_LETTERS = 50  # in one line of a stamp
_MARGIN, _GAP = 0.35, 0.04  # of the page's width


def without_receipt(document: Document, lines: Sequence[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in (piece for whole in lines for piece in _beside_the_margin(document, whole)):
        about = _ABOUT.search(line.bare, 0, _MOST_LETTERS)
        if about and document.is_doubtful(line.start, line.start + about.start()):
            kept.append(line.cut(about.start()))
        elif about or len(line.text) > _MOST_LETTERS or not (_PRINTED.match(line.bare) or _is_specks(document, line)):
            kept.append(line)
    return kept


def _beside_the_margin(document: Document, line: Line) -> Iterator[Line]:
    """The stretches of a paragraph, less the stamp's words that stand level with it and well to its left."""
    words = document.stretches_in(line.start, line.end)
    start = row = 0  # in the paragraph: of what is yet to be given, and of the row of print
    for before, word in pairwise(words):
        if word.box.left < before.box.left:
            row = word.start - line.start
        elif before.box.right < _MARGIN and word.box.left - before.box.right > _GAP:
            margin = line.cut(row, before.end - line.start)
            is_text = BODY.match(margin.bare) or MARKER.match(margin.bare) or _ABOUT.search(margin.bare)
            if not is_text and (_PRINTED.match(margin.bare) or document.is_doubtful(margin.start, margin.end)):
                if row > start:
                    yield line.cut(start, row)
                start = row = word.start - line.start
    yield line.cut(start)


def _is_specks(document: Document, line: Line) -> bool:
    """Doubtful words, few of which Vietnamese can spell."""
    words = re.findall(r"[^\W\d]+", line.text)
    spelt = sum(len(word) > 1 and is_syllable(word) for word in words)
    return document.is_doubtful(line.start, line.end) and 2 * spelt <= len(words) > 0
