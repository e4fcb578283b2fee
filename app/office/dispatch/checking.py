"""A number or a date that was read with doubt goes no further until a person has compared it with the page."""

from dataclasses import replace

from app.store.entry import Entry
from nlp.document import Box, Document
from nlp.extraction import Header
from nlp.messages import UserError, say
from nlp.text.spelling import fold

_FIELDS = ("number", "issued")
_LETTERHEAD = 0.35  # of the page's height
_MARGIN = 0.025  # of the page's height, above and below: handwriting stands out of its line
_COLUMNS = {"number": (0.04, 0.54), "issued": (0.42, 0.98)}  # of the page's width


def unchecked(entry: Entry) -> list[str]:
    """Which of the header's "number" and "issued" are still in doubt. Correcting the header with one confirms it."""
    return [field for field in _FIELDS if field in entry.doubtful]


def require_checked(entry: Entry) -> None:
    """Raises UserError while the number or the date is in doubt."""
    if unchecked(entry):
        raise UserError(say("Số hoặc ngày của văn bản chưa được đối chiếu với bản gốc."))


def place_of(field: str, document: Document, header: Header) -> Box:
    """The part of the page to show beside the field: its line or, where that was not found, its side of the head."""
    number = document.stretches_in(header.number.start, header.number.end) if header.number else ()
    page = number[0].box.page if number else 0
    line = [each.box for each in number if each.box.page == page] if field == "number" else _date_line(document, page)
    left, right = _COLUMNS[field]
    side = Box(page, left, 0.0, right, _LETTERHEAD)
    if not line:
        return side
    return replace(
        side,
        left=max(0.0, min(left, *(box.left - _MARGIN for box in line))),
        top=max(0.0, min(box.top for box in line) - _MARGIN),
        right=min(1.0, max(right, *(box.right + _MARGIN for box in line))),
        bottom=min(1.0, max(box.bottom for box in line) + _MARGIN),
    )


def _date_line(document: Document, page: int) -> list[Box]:
    """The first word of a date on the right of the letterhead."""
    for stretch in document.stretches:
        box = stretch.box
        in_letterhead = box.page == page and box.top < _LETTERHEAD and box.right > _COLUMNS["number"][1]
        if in_letterhead and {"ngay", "thang"} & set(fold(document.text[stretch.start : stretch.end]).split()):
            return [box]
    return []
