"""What people changed, laid over what a model found. Any model's spans can lie underneath."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from app.office.entries.task_edits import TaskEdit
from app.store.rows.entry import URGENCIES
from nlp.assembly import tidy
from nlp.extraction import Excerpt, Extraction, Header
from nlp.messages import UserError, say
from nlp.records import replace
from nlp.spans import Span
from nlp.text.spelling import with_late_tone

HeaderValues = Mapping[str, str | date | None]
HEADER_FIELDS = ("kind", "number", "issued", "issuer", "subject", "urgency")


@dataclass(frozen=True, slots=True)
class Change:
    """One step, which is undone as a whole. It is stored by these fields' names."""

    removed: tuple[Span, ...] = ()
    added: tuple[Span, ...] = ()
    header: dict[str, str | None] = field(default_factory=dict)  # `issued` in ISO form
    links: dict[str, str | None] = field(default_factory=dict)  # a name as written -> the id of what it means
    tasks: tuple[TaskEdit, ...] = ()
    initial: bool = False  # the header typed for an entry without a file, which no undo may blank


def header_change(values: HeaderValues) -> Change:
    texts = {name: None if value is None else tidy(str(value)) or None for name, value in values.items()}
    if unknown := texts.keys() - HEADER_FIELDS:
        raise ValueError(unknown)
    for name in texts.keys() & {"kind", "urgency"}:
        texts[name] = (texts[name] or "").lower() or None
    if texts.get("urgency") not in URGENCIES:
        raise UserError(say("Độ khẩn chỉ có thể là khẩn, thượng khẩn hoặc hỏa tốc."))
    if issued := texts.get("issued"):
        date.fromisoformat(issued)
    return Change(header=texts)


def corrected_spans(predicted: Iterable[Span], changes: Iterable[Change]) -> list[Span]:
    """Where a person has removed or put a span, the model has no say, whatever it finds there later."""
    spans = list(predicted)
    for change in changes:
        touched = {place for span in (*change.removed, *change.added) for place in range(span.start, span.end)}
        if touched:
            spans = [span for span in spans if touched.isdisjoint(range(span.start, span.end))] + list(change.added)
    return sorted(spans)


def corrected_header(header: Header, changes: Iterable[Change]) -> Header:
    for change in changes:
        values = {name: _field(header, name, text) for name, text in change.header.items()}
        header = replace(header, **values, doubtful=tuple(name for name in header.doubtful if name not in values))
    return header


def linked_names(changes: Iterable[Change]) -> dict[str, str]:
    links = {name: agency for change in changes for name, agency in change.links.items()}
    return {name: agency for name, agency in links.items() if agency}


def occurrences(extraction: Extraction, span: Span) -> list[Span]:
    """The span in each place where its words stand whole, in any case, its own place too.

    A place inside a longer span is left out: "Chính phủ" within a citation is part of that citation.
    """
    text = _comparable(extraction.document.text)
    words, found = text[span.start : span.end], []
    start = text.find(words) if words else -1
    while start >= 0:
        place = Span(start, start + len(words), span.label)
        whole = not (text[start - 1 : start].isalnum() or text[place.end : place.end + 1].isalnum())
        if start == span.start or (whole and not place.overlaps(span) and not _is_inside(place, extraction.spans)):
            found.append(place)
        start = text.find(words, place.end if found[-1:] == [place] else start + 1)
    return found


def _is_inside(place: Span, spans: tuple[Span, ...]) -> bool:
    near = spans[max(bisect_left(spans, place.start, key=_start) - 1, 0) : bisect_left(spans, place.end, key=_start)]
    return any(span.overlaps(place) and (span.start < place.start or place.end < span.end) for span in near)


def _start(span: Span) -> int:
    return span.start


def _comparable(text: str) -> str:
    """In lower case, on one line and with one placing of tones, letter for letter."""

    def same_length(word: re.Match[str]) -> str:
        changed = with_late_tone(word[0].lower())
        return changed if len(changed) == len(word[0]) else word[0]

    return re.sub(r"\w+", same_length, text.replace("\n", " "))


def _field(header: Header, name: str, text: str | None) -> Any:
    if text is None or name in ("kind", "urgency"):
        return text
    if name == "issued":
        return date.fromisoformat(text)
    old: Excerpt | None = getattr(header, name)
    return Excerpt(text, old.start if old else 0, old.end if old else 0)
