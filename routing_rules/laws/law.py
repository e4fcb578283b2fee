"""What is known of one cited document."""

from collections.abc import Iterable
from datetime import date
from typing import Literal

from msgspec import Struct

from nlp.records import replace

# There is no "in force": the table misses about half of all repeals.
Standing = Literal["ended", "ends later", "suspended", "no end known"]
Basis = Literal["text", "second-hand", "post", "admin", "imported"]


class Law(Struct, frozen=True):
    """Any cited document, from an act of the National Assembly to a commune's decision."""

    number: str
    title: str = ""
    issuer: str = ""
    issued: date | None = None
    effective: date | None = None
    ended: date | None = None  # the first day without it, which may lie ahead
    exceptions: bool = False  # some of its articles outlive that day
    suspended: bool = False
    replaced_by: tuple[str, ...] = ()  # the numbers of those that ended it, also where the day is not known
    amended_by: tuple[str, ...] = ()
    basis: Basis | None = None  # of its end; "text" is the ending document's own, "second-hand" a third party's note
    evidence: str = ""  # the sentence from which the office's post taught its end

    @property
    def has_an_end(self) -> bool:
        return self.ended is not None or bool(self.replaced_by)

    def standing(self, today: date) -> Standing:
        if self.ended and self.ended > today:
            return "ends later"
        if self.has_an_end:
            return "ended"
        return "suspended" if self.suspended else "no end known"


def merged(law: Law, lessons: Iterable[Law]) -> Law:
    """Returns the law with what the office's post taught of it. A lesson fills gaps, and overrules only hearsay."""
    for lesson in lessons:
        law = replace(
            law,
            title=law.title or lesson.title,
            issuer=law.issuer or lesson.issuer,
            issued=law.issued or lesson.issued,
            effective=law.effective or lesson.effective,
            amended_by=tuple(dict.fromkeys(law.amended_by + lesson.amended_by)),
        )
        if not lesson.has_an_end:
            continue
        successors = tuple(dict.fromkeys(law.replaced_by + lesson.replaced_by))
        if law.ended is None or (law.basis == "second-hand" and lesson.ended):
            law = replace(law, ended=lesson.ended, exceptions=lesson.exceptions, basis="post", evidence=lesson.evidence)
        law = replace(law, replaced_by=successors)
    return law
