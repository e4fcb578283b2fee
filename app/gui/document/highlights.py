"""What is marked in the document. The text, the pages and the list all draw from here, and so keep in step."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from app.gui.document.kinds import describe
from app.gui.document.marks import Cited
from nlp.spans import Span

Range = tuple[int, int]


class Highlights(QObject):
    spans_changed = Signal()
    changed = Signal()  # anything that is drawn
    cited_chosen = Signal()
    wanted = Signal(int, int)  # scroll to this stretch of the text

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.spans: tuple[Span, ...] = ()
        self.shown: tuple[Span, ...] = ()
        self.only: str | None = None  # the one kind that is shown
        self.current: Span | None = None
        self.pointed: Range | None = None  # what a reason, a field or a search points at
        self.matches: list[Range] = []
        self.cited: tuple[Cited, ...] = ()  # in the order of the text, once their laws have been looked up
        self.chosen_cited: Cited | None = None  # the one whose card is shown
        self.chosen_by_caret = False  # and so the text must not move
        self._chosen_offset: int | None = None

    def clear(self) -> None:
        self.only = self.current = self.pointed = None
        self.matches = []
        self.choose_cited(None)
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
        self.choose_cited(span.start)
        self.wanted.emit(span.start, span.end)

    def point_at(self, start: int, end: int) -> None:
        self.current, self.pointed = None, (start, end)
        is_a_citation = any((each.start, each.end) == (start, end) for each in self.cited_within(start, end))
        self.choose_cited(start if is_a_citation else None)
        self.changed.emit()
        self.wanted.emit(start, end)

    def set_cited(self, cited: Iterable[Cited]) -> None:
        self.cited = tuple(sorted(cited, key=lambda each: each.start))
        self.choose_cited(self._chosen_offset, by_caret=self.chosen_by_caret)
        self.changed.emit()

    def choose_cited(self, offset: int | None, *, by_caret: bool = False) -> None:
        """Chooses the citation that holds `offset`, if there is one."""
        found = self.cited_within(offset, offset + 1) if offset is not None else ()
        before, self.chosen_cited = self.chosen_cited, next(iter(found), None)
        self._chosen_offset, self.chosen_by_caret = offset, by_caret
        if self.chosen_cited != before:
            self.cited_chosen.emit()

    def cited_within(self, start: int, end: int) -> tuple[Cited, ...]:
        first = bisect_right(self.cited, start, key=lambda each: each.end)
        return self.cited[first : bisect_left(self.cited, end, key=lambda each: each.start)]

    def marked_within(self, start: int, end: int) -> list[Cited]:
        """Returns the citations there whose law has a known end, or is suspended."""
        return [each for each in self.cited_within(start, end) if each.tag]

    def told(self, span: Span) -> str:
        """Returns what a tooltip says of a span."""
        verdicts = (each.verdict for each in self.marked_within(span.start, span.end))
        return "\n".join((describe(span), *verdicts))

    def within(self, start: int, end: int) -> tuple[Span, ...]:
        first = bisect_right(self.shown, start, key=lambda span: span.end)
        return self.shown[first : bisect_left(self.shown, end, key=lambda span: span.start)]

    def matches_within(self, start: int, end: int) -> list[Range]:
        first = bisect_right(self.matches, start, key=lambda match: match[1])
        return self.matches[first : bisect_left(self.matches, end, key=lambda match: match[0])]

    def at(self, offset: int) -> Span | None:
        """The span that holds `offset`, or else the one that ends there."""
        return next(iter(self.within(offset, offset + 1) or self.within(offset - 1, offset)), None)
