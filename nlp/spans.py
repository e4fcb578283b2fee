"""The highlighted entities."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter

AGENCY, CITATION, TIME, QUANTITY, SUBJECT = LABELS = ("CQ", "VBPL", "NG", "SL", "ĐT")
DOUBTFUL_BELOW = 0.9


@dataclass(frozen=True, slots=True, order=True)
class Span:
    """Offsets count code points of the document's text. The spans of one document never overlap."""

    start: int
    end: int
    label: str
    confidence: float = 1.0

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


def overlapping(spans: Sequence[Span], start: int, end: int) -> slice:
    """Returns which of a document's spans, in the order of its text, touch a stretch."""
    return slice(bisect_right(spans, start, key=attrgetter("end")), bisect_left(spans, end, key=attrgetter("start")))


def unbroken(text: str, spans: Iterable[Span]) -> str:
    """Returns the text with a space for each line break that lies inside a span."""
    for span in spans:
        if "\n" in (words := text[span.start : span.end]):
            text = text[: span.start] + words.replace("\n", " ") + text[span.end :]
    return text
