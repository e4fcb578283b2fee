"""Takes a list of parties apart: each item is its own span, but for the fixed pair "tổ chức, cá nhân"."""

import re
from collections.abc import Iterator

from nlp.records import replace
from nlp.spans import SUBJECT, Span
from nlp.text.spelling import unaccented

_AND = r"(?: ?[,/] ?| va | hoac )"
_PAIR = rf"(?:to chuc{_AND}ca nhan|ca nhan{_AND}to chuc)"
_PARTY = r"(?:co quan|don vi|to chuc|ca nhan|doanh nghiep|thuong nhan|ho gia dinh|hop tac xa|cong dan)"
_ITEM_WITH_MORE = re.compile(rf"((?>{_PAIR}|{_PARTY})){_AND}(?={_PARTY}\b)")  # "cơ quan, " before "tổ chức"


def listed_parties(text: str, span: Span) -> Iterator[Span]:
    """The words that follow the last item stay with it."""
    position = 0
    if span.label == SUBJECT:
        bare = unaccented(text[span.start : span.end])
        while item := _ITEM_WITH_MORE.match(bare, position):
            yield replace(span, start=span.start + position, end=span.start + item.end(1))
            position = item.end()
    yield replace(span, start=span.start + position)
