"""What each correction does to the spans. Spans never overlap, so a new one replaces those that it touches."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from nlp.spans import Span

_WORD = re.compile(r"[\w%]+")
_CLOSING = {")": "(", "]": "["}


@dataclass(frozen=True, slots=True)
class Change:
    remove: tuple[Span, ...] = ()
    add: tuple[Span, ...] = ()

    def __bool__(self) -> bool:
        return set(self.remove) != set(self.add)

    def applied_to(self, spans: Sequence[Span]) -> list[Span]:
        gone = set(self.remove)
        return [span for span in spans if span not in gone] + list(self.add)


def label(text: str, spans: Sequence[Span], start: int, end: int, name: str, replacing: Span | None = None) -> Change:
    """Label the whole words of a selection, up to the end of its first paragraph."""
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
    starts = [word.start() for word in _paragraph_words(text, span.start) if word.start() < span.end]
    beyond = [start for start in starts if (start - span.start) * step > 0]
    return label(text, spans, beyond[0 if step > 0 else -1], span.end, span.label, span) if beyond else Change()


def move_end(text: str, spans: Sequence[Span], span: Span, step: int) -> Change:
    """By one word; a positive `step` makes the span longer."""
    ends = [word.end() for word in _paragraph_words(text, span.start) if word.end() > span.start]
    last = max((end for end in ends if end <= span.end), default=span.end)  # before a closing bracket
    beyond = [end for end in ends if (end - last) * step > 0]
    return label(text, spans, span.start, beyond[0 if step > 0 else -1], span.label, span) if beyond else Change()


def label_everywhere(text: str, spans: Sequence[Span], model: Span, last: Change) -> Change:
    """Label each occurrence of the words of `model`, except inside or across a longer span.

    A longer span gives way if it reads like one that `last`, the change that made `model`, replaced.
    """
    outgrown = {_key(text, span) for span in last.remove} if model in last.add else set()
    remove: dict[Span, None] = {}
    add = []
    for match in re.finditer(rf"(?i)(?<!\w){re.escape(text[model.start : model.end])}(?!\w)", text):
        new = Span(*match.span(), model.label)
        touched = _touching(spans, new.start, new.end)
        replaceable = all(new.start <= old.start < old.end <= new.end or _key(text, old) in outgrown for old in touched)
        if replaceable and list(touched) != [new]:
            remove |= dict.fromkeys(touched)
            add.append(new)
    return Change(tuple(remove), tuple(add))


def delete_everywhere(text: str, spans: Sequence[Span], deleted: Span) -> Change:
    return Change(tuple(span for span in spans if _key(text, span) == _key(text, deleted)))


def _key(text: str, span: Span) -> tuple[str, str]:
    return text[span.start : span.end].lower(), span.label


def _touching(spans: Sequence[Span], start: int, end: int) -> Sequence[Span]:
    first = bisect_right(spans, start, key=lambda span: span.end)
    return spans[first : bisect_left(spans, end, key=lambda span: span.start)]


def _paragraph_words(text: str, offset: int) -> list[re.Match[str]]:
    end = text.find("\n", offset)
    return list(_WORD.finditer(text, text.rfind("\n", 0, offset) + 1, len(text) if end < 0 else end))


def _words(text: str, start: int, end: int) -> list[re.Match[str]]:
    first = _WORD.search(text, start, end)
    words = _paragraph_words(text, first.start()) if first else []
    return [word for word in words if word.start() < end and start < word.end()]
