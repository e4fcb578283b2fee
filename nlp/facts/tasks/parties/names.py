"""Where a body's name starts and ends."""

import re
from bisect import bisect_right

from nlp.directory.directory import Directory
from nlp.extraction import Excerpt, Extraction
from nlp.facts.lines import between
from nlp.facts.tasks.parties.kinds import NAME, PUBLIC, is_a_place
from nlp.facts.tasks.prose.prose import Prose
from nlp.spans import AGENCY

_SHORT_NAME = re.compile(r"[,.\n] ?(Sở|Bộ|Cục|Ban) $")
LONGEST_HEAD = 20  # characters of the words that open a name


class Names:
    """Reads names by the agency spans, so a corrected span corrects a task, and groups by their words."""

    def __init__(self, extraction: Extraction, prose: Prose) -> None:
        self._prose, self._low, self._text = prose, prose.low, prose.flowed
        self.agencies = [span for span in extraction.spans if span.label == AGENCY]

    def is_public(self, position: int) -> bool:
        """Whether a public body or group starts here."""
        agency = self.agency_at(position)
        if agency and agency[0] == position and " " in self._text[slice(*agency)]:
            return True
        return is_a_place(self._text[position : position + LONGEST_HEAD]) or self.has_head(position)

    def has_head(self, position: int) -> bool:
        name = NAME.match(self._low, position)
        return bool(PUBLIC.match(self._low, position) or (name and self._text[name.end()].isupper()))

    def agency_at(self, position: int) -> tuple[int, int] | None:
        number = bisect_right(self.agencies, position, key=lambda span: span.start)
        if number and position < self.agencies[number - 1].end:
            return self.agencies[number - 1].start, self.agencies[number - 1].end
        return None

    def agency_before(self, position: int) -> Excerpt | None:
        """Returns the agency whose name, or its first word alone, ends just before the word at the position."""
        short = _SHORT_NAME.search(self._text, max(position - len(", Ban "), 0), position)
        agency = self.agency_at(position - len(" x")) or (short and short.span(1))
        return self._prose.excerpt(*agency) if agency else None

    def last_agency(self, start: int, end: int) -> Excerpt | None:
        """Returns the last agency of a stretch that is not in brackets."""
        for agency in reversed(between(self.agencies, start, end)):
            if not self._prose.is_bracketed(start, agency.start):
                return self._prose.excerpt(agency.start, agency.end)
        return None

    def ends_at(self, position: int) -> bool:
        """Whether a name that the directory knows ends here. An agency's span may have stopped short."""
        agency = self.agency_at(position - 1)
        if agency is None or agency[1] != position:
            return False
        if "các " in self._low[slice(*agency)]:
            return False
        return any(link.bodies and link.end == position for link in Directory.bundled().mentions(self._text, *agency))
