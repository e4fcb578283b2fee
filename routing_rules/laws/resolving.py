"""From a document's citations to the laws that they point to."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import cached_property

from msgspec import Struct

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.extraction import Citation, Extraction
from nlp.grammar.citations import NAMED_KINDS
from nlp.grammar.dates import YEAR
from nlp.grammar.document_numbers import number_key
from nlp.records import replace
from routing_rules.laws.identity import CENTRAL, Mention, Seat, Seats, key_of, mention_of, seat_in
from routing_rules.laws.law import Law, merged
from routing_rules.laws.naming import bearers, of_the_day, of_the_year
from routing_rules.laws.table import LawTable, name_key, name_of

_YEAR = re.compile(rf"\b{YEAR}")


class Stored(Struct, frozen=True):
    """What an office holds under one key."""

    row: Law | None = None  # an admin's, which stands in place of the bundled table's
    lessons: tuple[Law, ...] = ()  # from its post, oldest first


class Target(Struct, frozen=True):
    """A document that a citation may mean."""

    number: str
    key: str
    seat: Seat


class Resolved(Struct, frozen=True):
    """One citation, and what it points to."""

    citation: Citation
    mentions: tuple[Mention, ...] = ()  # one for each document that it may mean
    key: str | None = None
    law: Law | None = None  # None where it is not known


Fetch = Callable[[Collection[str]], Mapping[str, Stored]]  # takes keys and laws' names, and answers by key
Laws = Mapping[int, Resolved]  # by the citation's start


class Resolver:
    """For the citations of one document, read at `office`. `fetch` gives what that office has stored."""

    def __init__(self, extraction: Extraction, directory: Directory, office: Agency | None, fetch: Fetch) -> None:
        self._extraction = extraction
        self._fetch = fetch
        self._meant: dict[Citation, tuple[str, list[Seat]]] = {}
        self.seats = Seats(extraction, directory, office)

    def targets(self, citation: Citation) -> list[Target]:
        """Returns the documents that a citation may mean: two for a commune's "QĐ-UBND" with no issuer."""
        citation = self._completed(citation)
        number, seats = self._number_and_seats(citation)
        return [Target(number, key, seat) for seat in seats if (key := key_of(number, citation.issued, seat))]

    def mentions(self, citation: Citation) -> tuple[Mention, ...]:
        """Returns what finds the other documents that cite the same one."""
        citation = self._completed(citation)
        number, seats = self._number_and_seats(citation)
        if number_key(number):
            return tuple(mention_of(number, citation.issued, seat, len(seats) == 1) for seat in seats)
        if citation.title and citation.kind in NAMED_KINDS:
            year = self._year_after_name(citation)
            return (Mention(f"{name_key(citation.title)}|{year or ''}", sure=year is not None),)
        return ()

    def resolve(self) -> Laws:
        """Returns every citation, with its law where that is known."""
        targets = {citation: self.targets(citation) for citation in self._extraction.citations}
        stored = self._fetch({target.key for each in targets.values() for target in each})
        laws: dict[Target, Law | None] = {}
        resolved = {}
        for citation, candidates in targets.items():
            found = Resolved(citation, self.mentions(citation))
            for target in candidates:
                if target not in laws:
                    laws[target] = known(target.key, target.number, stored)
                law = laws[target]
                if law and _fits(self._completed(citation), law, target.seat, is_the_only_one=len(candidates) == 1):
                    found = replace(found, key=target.key, law=law)
                    break
            resolved[citation.start] = found
        return resolved

    def _number_and_seats(self, citation: Citation) -> tuple[str, list[Seat]]:
        if not citation.number:
            law = self._by_name(citation)
            return (law.number, [CENTRAL]) if law else ("", [])
        alike = Citation(0, 0, citation.kind, citation.number, issuer=citation.issuer)
        if alike not in self._meant:
            self._meant[alike] = citation.number, [] if _has_a_laws_number(alike) else self.seats.of(alike)
        return self._meant[alike]

    def _completed(self, citation: Citation) -> Citation:
        """A number alone means the document that the text names in full elsewhere, if it names only one."""
        if citation.issuer or citation.issued or not citation.number:
            return citation
        namesakes = self._by_number[number_key(citation.number)]
        days = {each.issued for each in namesakes if each.issued}
        issuers = {tuple(self._number_and_seats(each)[1]): each.issuer for each in namesakes if each.issuer}
        if len(days) > 1 or len(issuers) > 1:
            return citation
        return replace(citation, issued=next(iter(days), None), issuer=next(iter(issuers.values()), None))

    @cached_property
    def _by_number(self) -> dict[str | None, set[Citation]]:
        found = defaultdict(set)
        for each in self._extraction.citations:
            found[number_key(each.number or "")].add(Citation(0, 0, None, each.number, each.issued, each.issuer))
        return found

    def _by_name(self, citation: Citation) -> Law | None:
        """A name with no year means the law that bore it when the citing document was written."""
        if citation.kind not in NAMED_KINDS or not citation.title:
            return None
        laws = self.namesakes.get(name_key(citation.title), [])
        day = self._extraction.header.issued
        if year := self._year_after_name(citation):
            return of_the_year(laws, year, citation.issued, day or date.today())
        numbered = [law for law in laws if number_key(law.number) in self._by_number]
        if day is None and numbered:  # a procedure may be old, and then its legal basis tells which law it means
            return numbered[0] if len(numbered) == 1 else None
        return of_the_day(laws, day or date.today())

    def _year_after_name(self, citation: Citation) -> int | None:
        written = self._extraction.document.text[citation.start : citation.end]
        year = _YEAR.search(written.partition(citation.title or "")[2])
        return int(year[0]) if year else None

    @cached_property
    def namesakes(self) -> dict[str, list[Law]]:
        """The laws that have borne each name that the text cites: the table's, and those that the office learned."""
        citations = self._extraction.citations
        names = {name_key(each.title) for each in citations if each.title and each.kind in NAMED_KINDS}
        listed = [law for name in names for law in LawTable.bundled().named(name)]
        numbers = {key_of(law.number, law.issued, CENTRAL) or "": law.number for law in listed}
        stored = self._fetch({*names, *numbers})
        found = defaultdict(list)
        for key in sorted({*numbers, *stored}):
            law = known(key, numbers.get(key), stored)
            if law and seat_in(key) == CENTRAL:
                found[name_of(law) or ""].append(law)
        return {name: bearers(laws) for name, laws in found.items()}


def known(key: str, number: str | None, stored: Mapping[str, Stored]) -> Law | None:
    """Returns all that is known of a document, from the table and from the office. A stored one needs no `number`."""
    ours = stored.get(key, Stored())
    if number is None and ours.lessons:
        number = ours.lessons[0].number
    base = ours.row
    if base is None and number and seat_in(key) == CENTRAL:
        base = LawTable.bundled().numbered(number)
    if base is None and not ours.lessons:
        return None
    return merged(base or Law(ours.lessons[0].number), ours.lessons)


def successors(key: str, law: Law, fetch: Fetch) -> list[Law]:
    """Returns the documents that replaced a law, then those that replaced them, and so on."""
    seat = seat_in(key)
    found, seen, numbers = [], {number_key(law.number)}, list(law.replaced_by)
    while numbers:
        number = numbers.pop(0)
        if number_key(number) in seen:
            continue
        seen.add(number_key(number))
        next_key = key_of(number, None, replace(seat, former=""))
        successor = known(next_key, number, fetch([next_key])) if next_key else None
        found.append(successor or Law(number))
        numbers += found[-1].replaced_by
    return found


def _has_a_laws_number(citation: Citation) -> bool:
    """Whether it is a resolution that shares its number with a law, as the two 49/2010/QH12 do."""
    law = LawTable.bundled().numbered(citation.number or "") if citation.kind == "nghị quyết" else None
    return law is not None and name_of(law) is not None


def _fits(citation: Citation, law: Law, seat: Seat, is_the_only_one: bool) -> bool:
    """A central number settles it. A local one must not have another date, and must have the same if in doubt."""
    if seat == CENTRAL:
        return True
    if citation.issued and law.issued:
        return citation.issued == law.issued
    return is_the_only_one
