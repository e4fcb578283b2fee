"""What an admin keeps, as the plain values that routing takes."""

from datetime import date
from typing import Literal

from msgspec import Struct

CONDITIONS = ("agency", "citation", "sector", "keyword", "issuer", "kind")
HINT = 0


class Destination(Struct, frozen=True):
    """A place that documents can be sent to: a body, or a unit of this office. Its id is that of its Offers."""

    id: str
    name: str
    unit: bool = False  # takes this office's incoming documents
    aliases: tuple[str, ...] = ()  # other names by which a text may call it
    subjects: tuple[str, ...] = ()  # a unit's work: ids from the table of subjects, or the admin's own phrases
    active: bool = True


class Rule(Struct, frozen=True):
    """Sends a document to a destination when all its filled conditions hold. A rule with none never holds.

    A condition is whole words, in any case, and "|" separates alternatives. The highest priority wins. A rule of
    priority HINT, as the default ones are, only offers a candidate where the program is not sure.
    """

    id: str
    destination: str  # a Destination's id
    agency: str = ""  # a body that the text names
    citation: str = ""  # a cited number, the end of one ("TT-BYT"), or a law's name
    sector: str = ""  # a procedure's sector, or the subject of a letter
    keyword: str = ""  # anywhere in the text
    issuer: str = ""
    kind: str = ""  # "công văn", "giấy mời"
    role: Literal["lead", "supporting"] = "lead"
    priority: int = 10
    active: bool = True

    @property
    def is_hint(self) -> bool:
        return self.priority <= HINT


class CalendarDay(Struct, frozen=True):
    """An amendment to the national calendar: a further day off, or a day that is worked after all."""

    day: date
    working: bool = False
    name: str = ""


class CatalogueEntry(Struct, frozen=True):
    """A procedure in the portal's catalogue."""

    code: str  # "1.013226"; may be empty
    title: str
    agencies: tuple[str, ...]  # as the portal spells them
    sector: str = ""


class Delegation(Struct, frozen=True):
    """A dated decision that gives procedures to another body. It holds where all its filled conditions do.

    One with no code, title or sector never holds. "|" separates alternatives in each of the three.
    """

    id: str
    to: str  # an Agency's id, or the id of a destination that the admin added
    code: str = ""
    title: str = ""  # whole words of the procedure's title
    sector: str = ""
    since: date | None = None
    until: date | None = None  # its last day
    basis: str = ""  # "Quyết định 123/QĐ-UBND"

    def is_in_force(self, day: date) -> bool:
        return (self.since or day) <= day <= (self.until or day)
