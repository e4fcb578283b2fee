"""The dates, cycles and periods of a document, each with the probabilities of what it is."""

from collections.abc import Callable
from datetime import timedelta

from nlp.extraction import Excerpt, Extraction, Timing
from nlp.facts.tasks.timing.candidates import Candidate, find_candidates, likely_day
from nlp.facts.tasks.timing.features import Setting, features
from nlp.facts.tasks.timing.model import probabilities
from nlp.grammar.days import calendar_text
from nlp.text.patterns import loose

_PLACE = loose(r"\bđịa điểm[^:\n]{0,20}:\s(?:tại )?([^\n;]{3,200})|^[^\n.]{0,25}?\btại ([^\n;]{3,200})")
_PLACE_REACH = 400  # characters
_WORTH_A_PLACE = 0.1
_HISTORY = timedelta(366)  # before the day of writing. Most dates of a long file are older, and none binds anyone


def find_timings(
    extraction: Extraction, setting_at: Callable[[int], Setting] | None = None, flowed: str | None = None
) -> list[Timing]:
    """Returns all that could be a deadline or a meeting, in order.

    `setting_at` gives the structure around an offset, and `flowed` is the text with its broken lines joined.
    """
    text, header, start, end = flowed or extraction.document.text, extraction.header, extraction.start, extraction.end
    bare = calendar_text(text)
    written_on = header.issued or likely_day(bare, start, end)
    title = f"{header.kind or ''} {header.subject.text if header.subject else ''}"
    timings = []
    for candidate in find_candidates(text, bare, written_on, start, end):
        days = candidate.days
        if days and written_on and written_on - days.last > _HISTORY:
            continue
        setting = setting_at(candidate.start) if setting_at else Setting()
        deadline, own, meeting, _ = probabilities(features(text, candidate, written_on, title, setting))
        timings.append(
            Timing(
                candidate.start,
                candidate.end,
                deadline,
                own,
                meeting,
                day=days.last if days else None,
                first_day=days.first if days else None,
                at=days.at if days else None,
                cycle=candidate.cycle,
                period=candidate.period,
                origin=candidate.origin,
                unclear=candidate.unclear,
                place=_place(text, bare, candidate) if meeting >= _WORTH_A_PLACE else None,
            )
        )
    return timings


def _place(text: str, bare: str, candidate: Candidate) -> Excerpt | None:
    match = _PLACE.search(bare[candidate.end : candidate.end + _PLACE_REACH])
    if match is None:
        return None
    first, last = (candidate.end + offset for offset in match.span(match.lastindex or 0))
    words = text[first:last].rstrip(" .,")
    return Excerpt(words, first, first + len(words))
