"""The bodies and the units of ours that a letter names."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from nlp.directory.bodies import Body
from nlp.directory.linking import Link
from nlp.directory.titles import TITLE
from nlp.extraction import Excerpt
from nlp.text.patterns import loose
from nlp.text.spelling import fold
from routing_rules.destination_id import DestinationId
from routing_rules.letters.letter import Letter
from routing_rules.letters.units import Units
from routing_rules.office.subjects import remit

BodySource = Literal["titled", "issuer", "proposer", "lead", "named"]

_TOO_COMMON = {"", "van phong", "van phong so"}
_PROPOSAL = loose(r"\b(?:theo|xét|trên cơ sở) (?:đề nghị|đề xuất|tờ trình|báo cáo)\b[^;\n]{0,200}")
_LEADS = loose(  # Sở Xây dựng [chủ trì]
    r"[ ,:]{0,2}(?:(?:có|chịu) trách nhiệm )?(?:chủ trì|(?:là|làm) (?:cơ quan |đơn vị )?(?:đầu mối|thường trực|chủ trì)"
    r"|\(cơ quan thường trực|(?:để )?tổng hợp|theo dõi, đôn đốc)"
)
_GIVEN = loose(rf"(?:\bgiao(?: cho)?|\bqua|chủ trì:|(?:gửi|phản ánh|báo cáo) về) (?:{TITLE} )?$")  # [giao] Sở X


class Call(Struct, frozen=True):
    """A unit of ours that the letter speaks to."""

    unit: str
    share: float  # less than 1 where it is one addressee of several
    words: Excerpt


def named_bodies(letter: Letter) -> dict[BodySource, list[tuple[Body, Excerpt]]]:
    """Returns the bodies that a letter names, by the part that each plays."""

    def named(links: Iterable[Link]) -> list[tuple[Body, Excerpt]]:
        return [(link.body, letter.excerpt(link.start, link.end)) for link in links if link.body]

    bare, (copy_start, copy_end) = letter.bare, letter.copy_list
    links = [link for link in letter.links_in(letter.body_start, letter.end) if not copy_start <= link.start < copy_end]
    proposers = [
        link
        for found in _PROPOSAL.finditer(bare, letter.body_start, copy_start)
        for link in letter.links_in(*found.span())
    ]
    leads = [link for link in links if _is_given_lead(letter, link.start, link.end)]
    titled = letter.directory.mentions(letter.title.text)
    author = letter.header.issuer or letter.header.number
    return {
        "titled": [(link.body, letter.in_title(link.start, link.end)) for link in titled if link.body],
        "issuer": [(letter.issuing_body, author)] if letter.issuing_body and author else [],
        "proposer": [each for each in named(proposers) if remit(each[0], letter.directory)][:1],
        "lead": named(leads),
        "named": named(links),
    }


def called_units(letter: Letter, units: Units) -> Iterator[Call]:
    """Yields each unit of ours that is named under Kính gửi, and each inner one that is given the lead by name."""
    addressees = letter.header.addressees
    # Departments have rooms of the same names, so "giao Phòng Kế hoạch" in the letter of one means its own.
    speaks_of_ours = units.office.body.id == "ubnd-xa" or letter.issuing_body == units.office.body
    for unit in units.active.values():
        body = units.body(unit.id)
        names = {fold(name) for name in (unit.name, *unit.aliases, *((body.name,) if body else ()))} - _TOO_COMMON
        pattern = "|".join(r"\W{1,3}".join(name.split()) for name in sorted(names, key=len, reverse=True))
        inner = speaks_of_ours and not (
            body and (remit(body, letter.directory) or body.level != units.office.body.level)
        )
        end = letter.copy_list[0] if inner else addressees[-1].end if addressees else 0
        found = re.finditer(rf"\b(?:{pattern})\b", letter.bare[:end]) if pattern else ()
        written = (letter.excerpt(*each.span()) for each in found)
        unlinked = (
            words for words in written if not any(name.start <= words.start < name.end for name in letter.linked)
        )
        for words in (*unlinked, *(name for name, meant in letter.linked.items() if _is_unit(meant, unit.id))):
            if any(each.start <= words.start < each.end for each in addressees):
                yield Call(unit.id, 1 / len(addressees), words)
            elif inner and _is_given_lead(letter, words.start, words.end):
                yield Call(unit.id, 1, words)


def _is_unit(meant: str, unit: str) -> bool:
    """A body that was chosen without a place is this office's own."""
    return DestinationId.parse(meant).covers(DestinationId.parse(unit))


def _is_given_lead(letter: Letter, start: int, end: int) -> bool:
    return bool(_LEADS.match(letter.bare, end) or _GIVEN.search(letter.bare, max(start - 30, 0), start))
