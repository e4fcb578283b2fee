"""The highlighted entities."""

from dataclasses import dataclass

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
