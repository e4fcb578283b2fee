"""Which document a number means. One province's 14/2024/QĐ-UBND is not another's, and 381/QĐ-BTC comes every year."""

import re
from datetime import date

from msgspec import Struct

from nlp.directory.bodies import Agency
from nlp.directory.directory import Directory
from nlp.directory.linking import Link
from nlp.extraction import Citation, Extraction
from nlp.grammar.dates import YEAR
from nlp.grammar.document_numbers import number_key
from nlp.records import replace
from nlp.text.spelling import fold
from routing_rules.laws.law import Law
from routing_rules.laws.table import LawTable
from routing_rules.letterhead import letterhead

_YEAR_IN_NUMBER = re.compile(rf"/({YEAR})\b")
_ONLY_CENTRAL = re.compile(r"\b(?:nd|tt|ttlt|ttlb|pl|cp|ttg|ctn|tw|qh\d*|ubtvqh\d*)\b")
_KIND_OF_PLACE = re.compile(r"\b(?:tinh|thanh pho|tp) ")


class Seat(Struct, frozen=True):
    """Where an issuer sits, as the place was named then. A central body has none of the three."""

    province: str = ""  # today's code
    commune: str = ""  # today's code
    former: str = ""  # the name of a place that has since gone into those

    def covers(self, other: "Seat") -> bool:
        """Whether a body here could end a document that was issued there."""
        return self.province in ("", other.province) and self.commune in ("", other.commune)


CENTRAL = Seat()


def key_of(number: str, issued: date | None, seat: Seat) -> str | None:
    """Returns the text under which a document is stored. None for a number that tells no year, without its date."""
    in_number = _YEAR_IN_NUMBER.search(number)
    if not number_key(number) or not (in_number or issued):
        return None
    year = issued.year if issued and not in_number else ""
    return f"{_number_key(number)}|{year}|{seat.province}|{seat.commune}|{seat.former}"


class Mention(Struct, frozen=True):
    """A document as far as one citation, or its own header, tells. Unlike a key, it may leave the year open."""

    series: str  # its number and seat, or else its name
    issued: date | None = None
    sure: bool = True  # the series alone settles which document it is

    def agrees(self, other: "Mention") -> bool | None:
        """Whether both mean one document. None where they may."""
        if self.series != other.series:
            return False
        if self.issued and other.issued:
            return self.issued == other.issued
        return True if self.sure and other.sure else None


def mention_of(number: str, issued: date | None, seat: Seat, is_the_only_seat: bool = True) -> Mention:
    """A central number with its year needs no date, and a wrong one does not make it another document."""
    sure = is_the_only_seat and _YEAR_IN_NUMBER.search(number) is not None
    series = f"{_number_key(number)}|{seat.province}|{seat.commune}|{seat.former}"
    return Mention(series, None if sure and seat == CENTRAL else issued, sure)


def seat_in(key: str) -> Seat:
    """Returns the seat that `key_of` was given."""
    return Seat(*key.split("|")[2:])


def year_of(law: Law) -> int | None:
    """Returns the year of issue, which the number tells where the date is not known."""
    in_number = _YEAR_IN_NUMBER.search(law.number)
    if law.issued:
        return law.issued.year
    return int(in_number[1]) if in_number else None


def is_central(number: str, directory: Directory) -> bool:
    """Whether the codes of a number name a central body."""
    if _ONLY_CENTRAL.search(fold(number)):
        return True
    body = directory.issuer_of(number)
    return body.level == "central" if body else LawTable.bundled().numbered(number) is not None


class Seats:
    """The seats of one document's issuer and of the issuers that it cites. `office` is the one that reads it."""

    def __init__(self, extraction: Extraction | None, directory: Directory, office: Agency | None) -> None:
        self._directory = directory
        self._office = _seat_of_agency(office)
        self.own = self._own_seat(extraction) if extraction else None

    def of(self, citation: Citation) -> list[Seat]:
        """Returns where the cited document's issuer may sit. Two places are a commune and its province."""
        if is_central(citation.number or "", self._directory):
            return [CENTRAL]
        home = self.own or self._office
        link = self._directory.link(citation.issuer) if citation.issuer else None
        if link and (link.address.province or link.address.communes or link.address.unknown):
            return _listed(_named_seat(link, home))
        if not home or home == CENTRAL:
            return []
        province = Seat(home.province) if home.commune else home
        level = link.body.level if link and link.body else None
        if level == "province":
            return [province]
        if level == "commune":
            return [home] if home.commune else []
        return list(dict.fromkeys([home, province])) if level is None else []

    def key(self, number: str, issuer: str = "", issued: date | None = None) -> str | None:
        """Returns the key of a document that a person names. None unless that settles which one it is."""
        seats = self.of(Citation(0, 0, number=number, issuer=issuer))
        return key_of(number, issued, seats[0]) if len(seats) == 1 else None

    def _own_seat(self, extraction: Extraction) -> Seat | None:
        number = extraction.header.number
        if number and is_central(number.text, self._directory):
            return CENTRAL
        links = letterhead(extraction, self._directory)
        if links and all(link.body and link.body.level == "central" for link in links):
            return CENTRAL
        seat = None
        for link in reversed(links):  # the body above first, as it may tell in which province a commune lies
            if link.address.province or link.address.communes or link.address.unknown:
                seat = _named_seat(link, seat or self._office)
        return seat


def _number_key(number: str) -> str | None:
    """Leading zeros count only where the table has both 01/2025/TT-BNV and 001/2025/TT-BNV."""
    table = LawTable.bundled()
    has_a_twin = number.startswith("00") and table.numbered(number) != table.numbered(number[1:])
    return f"00{number_key(number)}" if has_a_twin else number_key(number)


def _named_seat(link: Link, near: Seat | None) -> Seat | None:
    """A commune's name that several provinces have is taken for the one `near`."""
    address = link.address
    former = _KIND_OF_PLACE.sub("", fold(address.former or ""))
    communes = list(address.communes)
    if len(communes) > 1 and near:
        communes = [commune for commune in communes if commune.province.code == near.province]
    if len(communes) == 1:
        return Seat(communes[0].province.code, communes[0].code, former)
    if address.province and not address.unknown and (former or not address.communes):
        seat = Seat(address.province.code, former=former)
        return replace(seat, commune="former") if address.communes else seat
    return None


def _seat_of_agency(agency: Agency | None) -> Seat | None:
    if agency is None or agency.province is None:
        return None
    return Seat(agency.province.code, agency.commune.code if agency.commune else "")


def _listed(seat: Seat | None) -> list[Seat]:
    return [seat] if seat else []
