"""From a document's citations to the laws that they point to."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.extraction import Citation, Extraction
from nlp.grammar.citations import NAMED_KINDS
from nlp.grammar.dates import YEAR
from routing_rules.laws.identity import CENTRAL, Seat, Seats, key_of
from routing_rules.laws.law import Law, merged
from routing_rules.laws.table import LawTable

_YEAR = re.compile(rf"\b{YEAR}")


@dataclass(frozen=True, slots=True)
class Stored:
    """What an office holds under one key."""

    row: Law | None = None  # an admin's, which stands in place of the bundled table's
    lessons: tuple[Law, ...] = ()  # from its post, oldest first


@dataclass(frozen=True, slots=True)
class Target:
    """A document that a citation may mean."""

    number: str
    key: str
    seat: Seat


Fetch = Callable[[Collection[str]], Mapping[str, Stored]]  # by key


class Resolver:
    """For the citations of one document, read at `office`."""

    def __init__(self, extraction: Extraction, directory: Directory, office: Agency | None) -> None:
        self._extraction = extraction
        self.seats = Seats(extraction, directory, office)

    def targets(self, citation: Citation) -> list[Target]:
        """Returns the documents that a citation may mean: two for a commune's "QĐ-UBND" with no issuer."""
        if citation.number:
            number, seats = citation.number, self.seats.of(citation)
        elif law := self._by_name(citation):
            number, seats = law.number, [CENTRAL]
        else:
            return []
        return [Target(number, key, seat) for seat in seats if (key := key_of(number, citation.issued, seat))]

    def resolve(self, fetch: Fetch) -> dict[Citation, tuple[str, Law]]:
        """Returns the key and the law of each citation that is known."""
        targets = {citation: self.targets(citation) for citation in self._extraction.citations}
        stored = fetch({target.key for each in targets.values() for target in each})
        resolved = {}
        for citation, candidates in targets.items():
            for target in candidates:
                law = known(target, stored.get(target.key, Stored()))
                if law and _fits(citation, law, target.seat, is_the_only_one=len(candidates) == 1):
                    resolved[citation] = target.key, law
                    break
        return resolved

    def _by_name(self, citation: Citation) -> Law | None:
        """A name with no year means the law that bore it when the citing document was written."""
        if citation.kind not in NAMED_KINDS or not citation.title:
            return None
        laws = [law for law in LawTable.bundled().named(citation.title) if law.issued]
        written = self._extraction.document.text[citation.start : citation.end]
        if year := _YEAR.search(written.partition(citation.title)[2]):
            return _only([law for law in laws if law.issued and law.issued.year == int(year[0])])
        day = self._extraction.header.issued or date.today()
        begun = [law for law in laws if (law.effective or law.issued or day) <= day]
        return _only([law for law in begun if law.standing(day) != "ended"])


def known(target: Target, stored: Stored) -> Law | None:
    """Returns all that is known of a document, from the table and from the office."""
    base = stored.row
    if base is None and target.seat == CENTRAL:
        base = LawTable.bundled().numbered(target.number)
    if base is None and not stored.lessons:
        return None
    return merged(base or Law(stored.lessons[0].number), stored.lessons)


def _fits(citation: Citation, law: Law, seat: Seat, is_the_only_one: bool) -> bool:
    """A central number settles it. A local one must not have another date, and must have the same if in doubt."""
    if seat == CENTRAL:
        return True
    if citation.issued and law.issued:
        return citation.issued == law.issued
    return is_the_only_one


def _only(laws: Sequence[Law]) -> Law | None:
    return laws[0] if len(laws) == 1 else None
