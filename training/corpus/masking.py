"""Puts placeholders where a text has personal details, and maps offsets between the two texts."""

from collections.abc import Iterable
from dataclasses import dataclass

from nlp.records import replace
from nlp.spans import Span
from training.corpus.details import details_in
from training.corpus.people import names_in


@dataclass(frozen=True, slots=True)
class Masked:
    """`details` are spans of the original text and `placeholders` the same in `text`."""

    text: str
    details: tuple[Span, ...]
    placeholders: tuple[Span, ...]

    def forward(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        """Spans of the original, in the masked text. One that takes part of a detail takes the whole placeholder."""
        return _moved(spans, self.details, self.placeholders)

    def back(self, spans: Iterable[Span]) -> tuple[Span, ...]:
        return _moved(spans, self.placeholders, self.details)


def mask(text: str) -> Masked:
    details: list[Span] = []
    for detail in sorted((*details_in(text), *names_in(text)), key=lambda span: (span.start, -span.end)):
        if details and details[-1].overlaps(detail):  # to drop either would leave the rest of it in the open
            details[-1] = replace(details[-1], end=max(details[-1].end, detail.end))
        else:
            details.append(detail)
    masked, placeholders, position = "", [], 0
    for detail in details:
        masked += text[position : detail.start]
        placeholders.append(Span(len(masked), len(masked) + len(detail.label) + 2, detail.label))
        masked += f"<{detail.label}>"
        position = detail.end
    return Masked(masked + text[position:], tuple(details), tuple(placeholders))


def _moved(spans: Iterable[Span], before: tuple[Span, ...], after: tuple[Span, ...]) -> tuple[Span, ...]:
    def move(offset: int, is_end: bool) -> int:
        shift = 0
        for old, new in zip(before, after, strict=True):
            if old.start < offset < old.end:
                return new.end if is_end else new.start
            if old.end <= offset:
                shift = new.end - old.end
        return offset + shift

    moved: list[Span] = []
    for span in sorted(spans):
        new = replace(span, start=move(span.start, False), end=move(span.end, True))
        if not (moved and moved[-1].overlaps(new)):  # two spans inside one detail
            moved.append(new)
    return tuple(moved)
