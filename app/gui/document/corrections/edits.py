"""What each correction does to the spans. Spans never overlap, so a new one replaces those that it touches."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nlp.extraction import Extraction
from nlp.records import replace
from nlp.spans import Span, overlapping

_WORD = re.compile(r"[\w%]+")
_TWO_LINES = re.compile(r".*\n?.*")
_CLOSING = {")": "(", "]": "["}


@dataclass(frozen=True, slots=True)
class Change:
    remove: tuple[Span, ...] = ()
    add: tuple[Span, ...] = ()

    def __bool__(self) -> bool:
        return set(self.remove) != set(self.add)

    def followed_by(self, later: "Change") -> "Change":
        """Both as one if `later` goes on with what this one made, as when an end is moved word by word."""
        if set(self.add).isdisjoint(later.remove):
            return later
        return Change((*self.remove, *(span for span in later.remove if span not in self.add)), later.add)

    def applied_to(self, spans: Sequence[Span]) -> list[Span]:
        gone = set(self.remove)
        return [span for span in spans if span not in gone] + list(self.add)


def label(text: str, spans: Sequence[Span], start: int, end: int, name: str, replacing: Span | None = None) -> Change:
    """Label the whole words of a selection, over as many lines as it has."""
    words = _words(text, start, end)
    if not words:
        return Change()
    start, end = words[0].start(), words[-1].end()
    opening = _CLOSING.get(text[end : end + 1])
    if opening and text.count(opening, start, end) > text.count(text[end], start, end):
        end += 1
    touched = _touching(spans, start, end)
    return Change(tuple(dict.fromkeys([*touched, *([replacing] if replacing else [])])), (Span(start, end, name),))


def move_start(text: str, spans: Sequence[Span], span: Span, step: int) -> Change:
    """By one word; a negative `step` makes the span longer."""
    starts = [word.start() for word in _words_around(text, span.start, span.end) if word.start() < span.end]
    beyond = [start for start in starts if (start - span.start) * step > 0]
    return label(text, spans, beyond[0 if step > 0 else -1], span.end, span.label, span) if beyond else Change()


def move_end(text: str, spans: Sequence[Span], span: Span, step: int) -> Change:
    """By one word; a positive `step` makes the span longer."""
    ends = [word.end() for word in _words_around(text, span.start, span.end) if word.end() > span.start]
    last = max((end for end in ends if end <= span.end), default=span.end)  # before a closing bracket
    beyond = [end for end in ends if (end - last) * step > 0]
    return label(text, spans, span.start, beyond[0 if step > 0 else -1], span.label, span) if beyond else Change()


def label_everywhere(extraction: Extraction, model: Span, replaced: Sequence[Span]) -> Change:
    """Label each place with the words of `model`, but for those inside a longer span.

    `replaced` are the spans that `model` took the place of. Their like gives way too, however long it is.
    """
    from app.office.entries.corrections import occurrences

    outgrown = {span for old in replaced for span in delete_everywhere(extraction, old).remove}
    rest = replace(extraction, spans=tuple(span for span in extraction.spans if span not in outgrown))
    add = sorted(set(occurrences(rest, model)) - set(extraction.spans))
    remove = {old for new in add for old in _touching(extraction.spans, new.start, new.end)}
    return Change(tuple(sorted(remove)), tuple(add))


def delete_everywhere(extraction: Extraction, deleted: Span) -> Change:
    from app.office.entries.corrections import occurrences

    places = set(occurrences(extraction, deleted))
    return Change(tuple(span for span in extraction.spans if replace(span, confidence=1.0) in places))


def _touching(spans: Sequence[Span], start: int, end: int) -> Sequence[Span]:
    return spans[overlapping(spans, start, end)]


def _words_around(text: str, start: int, end: int) -> list[re.Match[str]]:
    """Returns the words of the stretch's lines, and of the line before and the line after them."""
    first = text.rfind("\n", 0, max(text.rfind("\n", 0, start), 0)) + 1
    two_lines = _TWO_LINES.match(text, end)
    assert two_lines
    return list(_WORD.finditer(text, first, two_lines.end()))


def _words(text: str, start: int, end: int) -> list[re.Match[str]]:
    return [word for word in _words_around(text, start, end) if word.start() < end and start < word.end()]
