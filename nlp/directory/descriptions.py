"""A body that is named by its field: "cơ quan chuyên môn về y tế thuộc UBND cấp tỉnh"."""

import re
from collections.abc import Callable, Iterable

from nlp.directory.address import Address, read_address
from nlp.directory.bodies import Body
from nlp.directory.places import Places
from nlp.directory.words import Words, phrase_spelling
from nlp.text.spelling import fold

_DESCRIPTION = re.compile(  # cơ quan chuyên môn về y tế thuộc Ủy ban nhân dân [cấp tỉnh]
    r"co quan (?:chuyen mon |quan ly |co chuc nang quan ly |(?=dang ky))(?P<field>(?:[a-z]+ ){0,12}?)"
    r"(?:(?:truc thuoc |thuoc |cua |duoc )?(?:chu tich )?(?:uy ban nhan dan|ubnd) |(?=cap (?:tinh|xa|huyen)\b))"
)
_DESCRIPTION_WORDS = 24


def read_description(words: Words, at: int, bodies: Iterable[Body], places: Places) -> tuple[Body, Address, int] | None:
    """The body that is described from a word on, its address, and the position after them."""
    if words.skip(at, "co quan") == at:
        return None
    keys = " ".join(words.keys[at : at + _DESCRIPTION_WORDS]) + " "
    described = _DESCRIPTION.match(keys)
    if not described or not described["field"]:
        return None
    address, end = read_address(words, at + len(described[0].split()), places)
    if any(words.gap(inside) not in ("", ",", "-") for inside in range(at + 1, end)):
        return None
    first = at + keys.count(" ", 0, described.start("field"))
    field = words.written(first, first + len(described["field"].split()))
    spell = fold if words.written(at, end).isascii() else phrase_spelling  # "gia đình" is not "giá"
    body = _first_in_field(field, (body for body in bodies if body.level == address.level), spell)
    return (body, address, end) if body else None


def _first_in_field(field: str, bodies: Iterable[Body], spell: Callable[[str], str]) -> Body | None:
    """The body whose own field is named first."""
    written = f" {spell(field)} "
    first, earliest = None, len(written)
    for body in bodies:
        for name in body.fields:
            position = written.find(f" {spell(name)} ")
            if 0 <= position < earliest:
                first, earliest = body, position
    return first
