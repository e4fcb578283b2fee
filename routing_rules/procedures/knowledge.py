"""What an office knows about procedures beyond their text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from nlp.directory.bodies import Agency


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """A procedure in the portal's catalogue."""

    code: str  # "1.013226"; may be empty
    title: str
    agencies: tuple[str, ...]  # as the portal spells them
    sector: str = ""


@dataclass(frozen=True, slots=True)
class Delegation:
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


@dataclass(frozen=True, slots=True)
class Confirmed:
    """A procedure whose destination a person confirmed or changed."""

    title: str
    destination: str  # the Offer's id
    sector: str = ""
    citations: tuple[str, ...] = ()  # numbers
    code: str = ""


@dataclass(frozen=True, slots=True)
class Knowledge:
    home: Agency | None = None  # this office
    catalogue: tuple[CatalogueEntry, ...] = ()
    delegations: tuple[Delegation, ...] = ()
    confirmed: tuple[Confirmed, ...] = ()  # oldest first
    names: Mapping[str, str] = field(default_factory=dict)  # a name as written -> the id that a person linked it to
    added: Mapping[str, str] = field(default_factory=dict)  # id -> name, of the destinations that the admin added
    day: date = field(default_factory=date.today)  # on which delegations must be in force
