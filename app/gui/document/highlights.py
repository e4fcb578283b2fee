"""What is marked in the document. The text, the pages and the list all draw from here, and so keep in step."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from nlp.spans import Span

Range = tuple[int, int]


class Highlights(QObject):
    spans_changed = Signal()
    changed = Signal()  # anything that is drawn
    wanted = Signal(int, int)  # scroll to this stretch of the text

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.spans: tuple[Span, ...] = ()
        self.shown: tuple[Span, ...] = ()
        self.only: str | None = None  # the one kind that is shown
        self.current: Span | None = None
        self.pointed: Range | None = None  # what a reason, a field or a search points at
        self.matches: list[Range] = []

    def clear(self) -> None:
        self.only = self.current = self.pointed = None
        self.matches = []
        self.set_spans(())

    def set_spans(self, spans: Iterable[Span]) -> None:
        self.spans = tuple(sorted(spans, key=lambda span: span.start))
        self.show_only(self.only)

    def show_only(self, label: str | None) -> None:
        self.only = label
        self.shown = tuple(span for span in self.spans if span.label == label) if label else self.spans
        self.current = self.at(self.current.start) if self.current else None
        self.spans_changed.emit()
        self.changed.emit()

    def set_matches(self, matches: list[Range]) -> None:
        self.matches, self.pointed = matches, None
        self.changed.emit()

    def select(self, span: Span | None) -> None:
        if (span, None) != (self.current, self.pointed):
            self.current, self.pointed = span, None
            self.changed.emit()

    def jump_to(self, span: Span) -> None:
        self.select(span)
        self.wanted.emit(span.start, span.end)

    def point_at(self, start: int, end: int) -> None:
        self.current, self.pointed = None, (start, end)
        self.changed.emit()
        self.wanted.emit(start, end)

    def within(self, start: int, end: int) -> tuple[Span, ...]:
        first = bisect_right(self.shown, start, key=lambda span: span.end)
        return self.shown[first : bisect_left(self.shown, end, key=lambda span: span.start)]

    def matches_within(self, start: int, end: int) -> list[Range]:
        first = bisect_right(self.matches, start, key=lambda match: match[1])
        return self.matches[first : bisect_left(self.matches, end, key=lambda match: match[0])]

    def at(self, offset: int) -> Span | None:
        """The span that holds `offset`, or else the one that ends there."""
        return next(iter(self.within(offset, offset + 1) or self.within(offset - 1, offset)), None)
