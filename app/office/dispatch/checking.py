"""A number or a date that was read with doubt goes no further until a person has compared it with the page."""

from app.store.rows.entry import Entry
from nlp.document import Box, Document
from nlp.extraction import Header
from nlp.messages import UserError, say
from nlp.text.spelling import fold

_FIELDS = ("number", "issued")
# In widths of the page, which mean the same on a whole sheet and on a photograph of its top.
_LETTERHEAD = 0.42
_MARGIN = 0.035  # around a line, as handwriting stands out of it
_COLUMNS = {"number": (0.04, 0.54), "issued": (0.42, 0.98)}
_CUES = {"number": {"so"}, "issued": {"ngay", "thang"}}


def unchecked(entry: Entry) -> list[str]:
    """Which of the header's "number" and "issued" are still in doubt. Correcting the header with one confirms it."""
    return [field for field in _FIELDS if field in entry.doubtful]


def require_checked(entry: Entry) -> None:
    """Raises UserError while the number or the date is in doubt."""
    if unchecked(entry):
        raise UserError(say("Số hoặc ngày của văn bản chưa được đối chiếu với bản gốc."))


def page_of(document: Document, header: Header) -> int:
    """The page that bears the letterhead."""
    for excerpt in filter(None, (header.number, header.dated, header.issuer)):
        for stretch in document.stretches_in(excerpt.start, excerpt.end):
            return stretch.box.page
    return 0


def place_of(field: str, document: Document, header: Header, aspect: float) -> Box:
    """What to show beside the field: its line or, where that is not found, its side of the letterhead.

    `aspect` is the page's width over its height.
    """
    left, right = _COLUMNS[field]
    side = Box(page_of(document, header), left, 0.0, right, min(1.0, _LETTERHEAD * aspect))
    read = header.number if field == "number" else header.dated
    line = [each.box for each in document.stretches_in(read.start, read.end)] if read else []
    line = line or _cue(field, document, side)
    if not line:
        return side
    return Box(
        side.page,
        left=max(0.0, min(left, *(box.left - _MARGIN for box in line))),
        top=max(0.0, min(box.top for box in line) - _MARGIN * aspect),
        right=min(1.0, max(right, *(box.right + _MARGIN for box in line))),
        bottom=min(1.0, max(box.bottom for box in line) + _MARGIN * aspect),
    )


def _cue(field: str, document: Document, side: Box) -> list[Box]:
    """The first printed word of the field's line on this side of the letterhead: "Số", or "ngày"."""
    for stretch in document.stretches:
        box = stretch.box
        if box.page == side.page and box.top < side.bottom and side.left < (box.left + box.right) / 2 < side.right:
            written = document.text[stretch.start : stretch.end]
            # Without its accents "Số" is also the "Sở" of the issuer's name, which has no colon.
            is_label = field != "number" or ":" in written or written.lower().startswith("số")
            if is_label and _CUES[field] & set(fold(written).split()):
                return [box]
    return []
